package syntax

import "github.com/gomlir/gomlir/ir"

// HasExtraAttrs reports whether op has discardable attributes. It is for the GenericIf of a syntax with no
// attribute dictionary.
func HasExtraAttrs(op *ir.Operation) bool { return op.NumDiscardableAttrs() > 0 }

// HasBodyArgs reports whether op's first region has arguments. It is for the GenericIf of a syntax with no
// place for them.
func HasBodyArgs(op *ir.Operation) bool {
	entry := entryOf(op)
	return entry != nil && entry.NumArgs() > 0
}

// HasEmptyBlock reports whether op's first region starts with an empty block. It is for the GenericIf of a
// syntax that would read that as no block.
func HasEmptyBlock(op *ir.Operation) bool {
	entry := entryOf(op)
	return entry != nil && entry.First() == nil
}

func entryOf(op *ir.Operation) *ir.Block {
	if op.NumRegions() == 0 {
		return nil
	}
	return op.Region(0).Entry()
}
