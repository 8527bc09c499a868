package linalg

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// An impliedBody is the body that a named op's syntax stands for, given these attributes
// and the types of the block's arguments.
type impliedBody struct {
	cast, kind ir.Attribute
	block      *ir.Block
}

// differsFromItsName reports whether op has a body or indexing maps of its own, which its
// syntax would replace with the usual ones.
func (n *namedOp) differsFromItsName(op *ir.Operation) bool {
	if memo := op.Attr(memoAttr); memo != nil && n.loops != "" && (n.ownMaps || memo != n.tableMaps(windowOf(op.Attr))) {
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

// sameBody is [ir.EqualBlocks] without its tables, for a short block b with no regions.
func sameBody(a, b *ir.Block) bool {
	if a.NumOps() != b.NumOps() || a.NumArgs() != b.NumArgs() {
		return false
	}
	var roomA, roomB [32]*ir.Value
	inA, inB := roomA[:0], roomB[:0]
	for i := range a.NumArgs() {
		inA, inB = append(inA, a.Arg(i)), append(inB, b.Arg(i))
	}
	for x, y := a.First(), b.First(); x != nil; x, y = x.Next(), y.Next() {
		if x.Def() != y.Def() || x.NumOperands() != y.NumOperands() || x.NumResults() != y.NumResults() || x.NumDiscardableAttrs() > 0 {
			return false
		}
		for i := range x.Def().Attrs {
			if x.InherentAttr(i) != y.InherentAttr(i) {
				return false
			}
		}
		for i := range x.NumOperands() {
			if slices.Index(inA, x.Operand(i)) != slices.Index(inB, y.Operand(i)) {
				return false
			}
		}
		for i := range x.NumResults() {
			inA, inB = append(inA, x.Result(i)), append(inB, y.Result(i))
		}
	}
	return slices.EqualFunc(inA, inB, func(x, y *ir.Value) bool { return x.Type() == y.Type() })
}
