package vector

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

const kindAttr = "kind"

// checkKind checks that the way in which op combines elements exists for those of t.
func checkKind(op *ir.Operation, t ir.Type) error {
	kind, _ := op.Attr(kindAttr).(CombiningKindAttr)
	if op.Attr(kindAttr) == nil {
		kind = NewCombiningKindAttr(CombiningKindADD)
	}
	element := ir.ElementTypeOf(t)
	ok, float := is[ir.IntegerType](element) || element == ir.Index, is[ir.FloatType](element)
	switch kind.Value() {
	case CombiningKindADD, CombiningKindMUL:
		ok = ok || float
	case CombiningKindMINNUMF, CombiningKindMAXNUMF, CombiningKindMINIMUMF, CombiningKindMAXIMUMF:
		ok = float
	}
	if !ok {
		return op.Errorf("cannot combine %s by %s", element, kind.Value())
	}
	return nil
}

func verifyReduction(op *ir.Operation) error {
	if source := vectorOf(op.Operand(0)); source.Rank() > 1 {
		return op.Errorf("cannot reduce %s, which has several dimensions", source)
	}
	if dest := op.Result(0).Type(); is[ir.ShapedType](dest) {
		return op.Errorf("must give a scalar, not %s", dest)
	}
	return checkKind(op, op.Result(0).Type())
}

// without returns the extents of t other than the given dimensions.
func without(t ir.VectorType, dims ...int64) (rest []extent) {
	for i := range t.Rank() {
		if !slices.Contains(dims, int64(i)) {
			rest = append(rest, extentOf(t, i))
		}
	}
	return rest
}

func verifyMultiReduction(op *ir.Operation) error {
	source := vectorOf(op.Operand(0))
	want := source.ElementType()
	if rest := without(source, intsOf(op, "reduction_dims")...); len(rest) > 0 {
		want = vectorWith(want, rest)
	}
	if got := op.Result(0).Type(); got != want {
		return op.Errorf("its result must be %s, not %s", want, got)
	}
	return nil
}

func verifyScan(op *ir.Operation) error {
	source, initial, dim := vectorOf(op.Operand(0)), vectorOf(op.Operand(1)), ScanOp{ir.ViewOf(op)}.ReductionDim()
	if dim < 0 || dim >= int64(source.Rank()) {
		return op.Errorf("%s has no dimension %d", source, dim)
	}
	if want := vectorWith(initial.ElementType(), without(source, dim)); !sameSizes(initial, want) {
		return op.Errorf("its initial value must be %s, not %s", want, initial)
	}
	return checkKind(op, source)
}
