package hlo

import (
	"slices"

	"github.com/gomlir/gomlir/dialect/chlo"
	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/ir"
)

// slice(sort(x, iota)) => top_k(x), which is how it began before it was exported, and which need not sort all of x
func restoreTopK(b *ir.Builder, op *ir.Operation) {
	if op.NumOperands() != 2 || !op.Result(0).HasUses() && !op.Result(1).HasUses() || !ordersLikeTopK(op) {
		return
	}
	last, k := rankOf(op.Operand(0))-1, int64(0)
	var users []stablehlo.SliceOp
	for _, result := range op.Results() {
		for use := range result.Uses() {
			slice, ok := ir.As[stablehlo.SliceOp](use.Op())
			if !ok {
				return
			}
			users, k = append(users, slice), max(k, slice.LimitIndices()[last])
		}
	}
	top := chlo.TopK(b, op.Operand(0), k).Op()
	for _, slice := range users {
		slice.Op().SetOperand(0, top.Result(slice.Operand().Index()))
	}
	op.Erase()
}

// ordersLikeTopK reports whether a sort puts floats in descending total order along the last dimension of a static
// shape, together with their indices.
func ordersLikeTopK(op *ir.Operation) bool {
	sort, _ := ir.As[stablehlo.SortOp](op)
	values, comparator := op.Operand(0).Type().(ir.TensorType), op.Region(0).Entry()
	last := int64(values.Rank() - 1)
	indices, isIota := ir.As[stablehlo.IotaOp](op.Operand(1).DefiningOp())
	compare, isCompare := ir.As[stablehlo.CompareOp](comparator.Last().Operand(0).DefiningOp())
	if _, isFloat := values.ElementType().(ir.FloatType); !isFloat || !isIota || !isCompare || !values.HasStaticShape() {
		return false
	}
	order, _ := compare.CompareType()
	return (sort.Dimension() == last || sort.Dimension() == -1) && indices.IotaDimension() == last &&
		ir.ElementTypeOf(op.Operand(1).Type()) == ir.I32 && comparator.NumOps() == 2 &&
		slices.Equal(compare.Op().Operands(), comparator.Args()[:2]) &&
		compare.ComparisonDirection() == stablehlo.GT && order == stablehlo.CompareTotalOrder
}
