package linalg

import "github.com/gomlir/gomlir/ir"

// An impliedBody is the body that a named op's syntax stands for, given these attributes
// and the types of the block's arguments.
type impliedBody struct {
	cast, kind ir.Attribute
	block      *ir.Block
}

// differsFromItsName reports whether op has a body, operands or indexing maps of its own, which its
// syntax would replace with the usual ones.
func (n *namedOp) differsFromItsName(op *ir.Operation) bool {
	if memo := op.Attr(memoAttr); memo != nil && n.loops != "" && (n.ownMaps || memo != n.tableMaps(windowOf(op.Attr))) {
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
	if n.fillBody(ir.Detached(ir.NewContext()), r, op.Operands(), op.Attr) != nil {
		return true
	}
	n.lastBody.Store(&impliedBody{cast, kind, r.Entry()})
	return !sameBody(body, r.Entry())
}

// sameBody reports whether a is the short block usual, or that with repeated ops merged and
// constants moved out, as cse and canonicalize leave it. The ops of usual are pure, and have no regions and at most one result.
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

// constantLike returns the first constant of block that equals v, or nil.
func constantLike(v *ir.Value, block *ir.Block) *ir.Value {
	if outer := v.DefiningOp(); outer != nil && outer.HasTrait(ir.ConstantLike) && outer.NumOperands() == 0 {
		for op := block.First(); op != nil; op = op.Next() {
			if sameOp(outer, op, nil) {
				return op.Result(0)
			}
		}
	}
	return nil
}

func sameOp(x, y *ir.Operation, firstOf func(*ir.Value) *ir.Value) bool {
	if x.Def() != y.Def() || x.NumOperands() != y.NumOperands() || x.NumResults() != y.NumResults() || x.NumDiscardableAttrs() > 0 {
		return false
	}
	for i := range x.Def().Attrs {
		if x.InherentAttr(i) != y.InherentAttr(i) {
			return false
		}
	}
	for i := range x.NumOperands() {
		if firstOf(x.Operand(i)) != firstOf(y.Operand(i)) {
			return false
		}
	}
	return x.NumResults() == 0 || x.Result(0).Type() == y.Result(0).Type()
}
