package linalg

import (
	"slices"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// checkContraction checks that an op with three operands and valid maps sums products.
func checkContraction(op *ir.Operation, maps []affine.Map) error {
	if numInputs(op) != 2 || op.NumOperands() != 3 {
		return op.Errorf("needs two inputs and one destination")
	}
	for i, m := range maps {
		if !m.IsProjectedPermutation(false) {
			return op.Errorf("indexing map %d must pick distinct loops, but is %s", i, m)
		}
	}
	if !sumsProducts(op.Region(0).Entry()) {
		return op.Errorf("its body must add the product of the inputs to the destination")
	}
	return nil
}

func sumsProducts(body *ir.Block) bool {
	if body.Last().NumOperands() != 1 {
		return false
	}
	add, sum, product := binarySource(body.Last().Operand(0))
	if product == body.Arg(2) {
		sum, product = product, sum
	}
	if sum != body.Arg(2) {
		return false
	}
	mul, a, b := binarySource(product)
	if a == body.Arg(1) {
		a, b = b, a
	}
	adds, muls := &functions[ElementwiseKindAdd], &functions[ElementwiseKindMul]
	return a == body.Arg(0) && b == body.Arg(1) &&
		(add == adds.float && mul == muls.float || add == adds.integer && mul == muls.integer ||
			add == adds.boolean && mul == muls.boolean || add == adds.complex && mul == muls.complex)
}

// binarySource returns the op of two operands behind v and the sources of those, or nothing.
func binarySource(v *ir.Value) (name string, lhs, rhs *ir.Value) {
	op := skipConversions(v).DefiningOp()
	if op == nil || op.NumOperands() != 2 || op.NumResults() != 1 {
		return "", nil, nil
	}
	return op.Name(), skipConversions(op.Operand(0)), skipConversions(op.Operand(1))
}

// skipConversions looks through ops that have one operand and no effects. It gives up in the
// end, because dominance has not been checked yet and they may form a cycle.
func skipConversions(v *ir.Value) *ir.Value {
	for range 1 << 10 {
		op := v.DefiningOp()
		if op == nil || op.NumOperands() != 1 || !op.HasTrait(ir.NoMemoryEffect) {
			break
		}
		v = op.Operand(0)
	}
	return v
}

// verifyMatmul checks that the maps of a matrix product only transpose or broadcast.
func (n *namedOp) verifyMatmul(op *ir.Operation) error {
	own, usual := op.Attr(mapsAttr), n.defaultMaps()
	if own == nil || own == usual {
		return nil
	}
	maps, defaults := appendMaps(nil, own), appendMaps(nil, usual)
	if len(maps) != len(defaults) {
		return op.Errorf("needs %d indexing maps, not %d", len(defaults), len(maps))
	}
	batched := n.loops[0] == 'b'
	for i := range 2 {
		if !isInputMap(maps[i].Results(), defaults[i].Results(), batched, affine.Dim(len(n.loops)-1)) {
			return op.Errorf("indexing map %d, %s, is no transposition or broadcast of %s", i, maps[i], defaults[i])
		}
	}
	if batched && !slices.Equal(maps[2].Results(), defaults[2].Results()) {
		return op.Errorf("the indexing map of its destination must be %s", defaults[2])
	}
	return nil
}

// isInputMap reports whether indices are the usual ones with the batch still first, or some
// of them, in order, with the loop that is summed.
func isInputMap(indices, usual []affine.Expr, batched bool, summed affine.Expr) bool {
	inOrder, previous := true, -1
	for _, e := range indices {
		at := slices.Index(usual, e)
		if at < 0 {
			return false
		}
		inOrder, previous = inOrder && at > previous, at
	}
	if len(indices) < len(usual) {
		return inOrder && slices.Contains(indices, summed)
	}
	return !batched || len(indices) == len(usual) && indices[0] == usual[0]
}

func verifyContract(op *ir.Operation) error {
	maps := appendMaps(make([]affine.Map, 0, 3), op.Attr(mapsAttr))
	if len(maps) != 3 || op.NumOperands() != 3 {
		return op.Errorf("needs three operands and an indexing map for each")
	}
	results := 0
	for i, m := range maps {
		if !m.IsProjectedPermutation(false) || m.NumDims() != maps[0].NumDims() {
			return op.Errorf("indexing map %d must pick distinct loops out of %d, but is %s", i, maps[0].NumDims(), m)
		}
		if t := op.Operand(i).Type(); m.NumResults() != rankOf(t) {
			return op.Errorf("indexing map %d has %d results, which do not index %s", i, m.NumResults(), t)
		}
		results += m.NumResults()
	}
	contracts := false
	for loop := range min(maps[0].NumDims(), results+1) {
		switch lhs, rhs, out := maps[0].UsesDim(loop), maps[1].UsesDim(loop), maps[2].UsesDim(loop); {
		case lhs && rhs && !out:
			contracts = true
		case !out:
			return op.Errorf("loop %d must index the destination or both inputs", loop)
		}
	}
	if !contracts {
		return op.Errorf("needs a loop that indexes both inputs and not the destination")
	}
	return nil
}
