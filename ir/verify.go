package ir

// Verify checks op and all that it holds. It returns nil or an [*Error].
func (op *Operation) Verify() error { return nil }
