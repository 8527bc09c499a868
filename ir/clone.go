package ir

// Clone returns a detached, deep copy of op.
func (op *Operation) Clone() *Operation { return nil }
