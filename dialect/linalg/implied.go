package linalg

import (
	"sync"

	"github.com/gomlir/gomlir/ir"
)

// An impliedBody is the body that a named op's syntax stands for, given these attributes
// and the types of the block's arguments.
type impliedBody struct {
	cast, kind ir.Attribute
	block      *ir.Block
}

// differsFromItsName reports whether op has a body, operands or indexing maps of its own, which its
// syntax would replace with the usual ones.
func (n *namedOp) differsFromItsName(op *ir.Operation) bool {
	if memo := op.Attr(memoAttr); memo != nil && n.loops != "" &&
		(n.ownMaps || memo != n.tableMaps(windowOf(op.Attr))) {
		return true
	}
	if op.NumOperands() != n.numOperands(op.Attr) {
		return true
	}
	body := op.Region(0).Entry()
	// Neighbouring ops mostly have the same types, so one body is worth keeping.
	usual, cast, kind := n.lastBody.Load(), op.Attr("cast"), op.Attr("kind")
	if usual != nil && usual.cast == cast && usual.kind == kind && sameBody(body, usual.block) {
		return false
	}
	r := ir.NewRegion()
	if n.fillBody(ir.Detached(scratchContext()), r, op.Operands(), op.Attr) != nil {
		return true
	}
	n.lastBody.Store(&impliedBody{cast, kind, r.Entry()})
	return !sameBody(body, r.Entry())
}

// sameBody reports whether a is the short block usual, or that with repeated ops merged, constants folded and moved
// out, and commutative operands swapped, as cse and canonicalize leave it.
// The ops of usual are pure, and have no regions and at most one result.
func sameBody(a, usual *ir.Block) bool {
	if a.NumOps() > usual.NumOps() || a.NumArgs() != usual.NumArgs() {
		return false
	}
	// twins pairs each value of either block with the first value of usual that equals it.
	type twin struct{ value, first *ir.Value }
	twins := make([]twin, 0, 32)
	firstOf := func(v *ir.Value) *ir.Value {
		for _, t := range twins {
			if t.value == v {
				return t.first
			}
		}
		return constantLike(v, usual)
	}
	for i := range a.NumArgs() {
		if a.Arg(i).Type() != usual.Arg(i).Type() {
			return false
		}
		twins = append(twins, twin{a.Arg(i), usual.Arg(i)}, twin{usual.Arg(i), usual.Arg(i)})
	}
	for _, block := range [...]*ir.Block{usual, a} {
		for x := block.First(); x != nil; x = x.Next() {
			y := usual.First()
			for y != nil && !sameOp(x, y, firstOf) {
				y = y.Next()
			}
			if y == nil {
				return false
			}
			if x.NumResults() > 0 {
				twins = append(twins, twin{x.Result(0), y.Result(0)})
			}
		}
	}
	return true
}

// constantLike returns the first value of block that is the constant v, or a cast that folds to it, or nil.
func constantLike(v *ir.Value, block *ir.Block) *ir.Value {
	outer := v.DefiningOp()
	if outer == nil || !outer.HasTrait(ir.ConstantLike) || outer.NumOperands() > 0 {
		return nil
	}
	for op := block.First(); op != nil; op = op.Next() {
		if sameOp(outer, op, nil) || castsConstantTo(op, ir.ConstantOf(v)) {
			return op.Result(0)
		}
	}
	return nil
}

func castsConstantTo(op *ir.Operation, want ir.Attribute) bool {
	if op.NumOperands() != 1 || ir.ConstantOf(op.Operand(0)) == nil {
		return false
	}
	var f ir.Folder
	folded := f.Ask(op, []ir.Attribute{ir.ConstantOf(op.Operand(0))})
	return len(folded) == 1 && folded[0].Constant == want
}

func sameOp(x, y *ir.Operation, firstOf func(*ir.Value) *ir.Value) bool {
	if x.Def() != y.Def() || x.NumOperands() != y.NumOperands() || x.NumResults() != y.NumResults() ||
		x.NumDiscardableAttrs() > 0 {
		return false
	}
	for i := range x.Def().Attrs {
		if x.InherentAttr(i) != y.InherentAttr(i) {
			return false
		}
	}
	same := func(i, j int) bool { return firstOf(x.Operand(i)) == firstOf(y.Operand(j)) }
	swapped := x.HasTrait(ir.Commutative) && x.NumOperands() == 2 && same(0, 1) && same(1, 0)
	for i := range x.NumOperands() {
		if !swapped && !same(i, i) {
			return false
		}
	}
	return x.NumResults() == 0 || x.Result(0).Type() == y.Result(0).Type()
}

// scratchContext is for the bodies that are only made to be compared.
var scratchContext = sync.OnceValue(func() *ir.Context { return ir.NewContext() })
