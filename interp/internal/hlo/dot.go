package hlo

// Every product of two tensors is a nest of loops, each of which moves through some of lhs, rhs and the result. For
// "hts,shk->thk", h is a batch, t makes rows, k makes columns, and s is summed over. If the loops of each role merge
// into one, the tensors are matrices where they lie. A tensor for which they do not is copied first, or last.

import (
	"cmp"
	"slices"

	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/hlo"
	"github.com/gomlir/gomlir/interp/internal/plan"
	"github.com/gomlir/gomlir/ir"
)

func addProducts(t *plan.Table) {
	t.Prepare("stablehlo.unary_einsum", multiplyByOne)
	t.Prepare("stablehlo.dot_general", absorbTransposes)
	for _, name := range []string{"dot", "dot_general", "einsum", "convolution", "dynamic_conv"} {
		t.Prepare("stablehlo."+name, inSummableType)
	}
	t.Prepare("stablehlo.convolution", splitIntoPhases)
	plan.On(t, func(c *plan.Compiler, op stablehlo.DotOp) {
		last := int64(rankOf(op.Lhs()) - 1)
		d := stablehlo.DotDimensions{LHSContracting: []int64{last}, RHSContracting: []int64{0}}
		compileContraction(c, op.Op(), labelDot(op.Op(), d))
	})
	plan.On(t, func(c *plan.Compiler, op stablehlo.DotGeneralOp) {
		compileContraction(c, op.Op(), labelDot(op.Op(), op.DotDimensionNumbers()))
	})
	plan.On(t, compileEinsum)
	plan.On(t, compileConvolution)
	plan.On(t, compileDynamicConv)
}

func rankOf(v *ir.Value) int { return len(dense.ShapeOf(v.Type())) }

// The tensors of a product.
const ofLHS, ofRHS, ofResult = 0, 1, 2

// loopLabels has the loop that each dimension of each tensor belongs to.
type loopLabels [3][]int

// labelDot numbers the loops as the dimensions of the result, and then those that are summed over.
func labelDot(op *ir.Operation, d stablehlo.DotDimensions) (labels loopLabels) {
	next, rank := len(d.LHSBatching), rankOf(op.Result(0))
	for side, lists := range [][2][]int64{{d.LHSBatching, d.LHSContracting}, {d.RHSBatching, d.RHSContracting}} {
		labels[side] = make([]int, rankOf(op.Operand(side)))
		for i, dim := range lists[0] {
			labels[side][dim] = i
		}
		for i, dim := range lists[1] {
			labels[side][dim] = rank + i
		}
		for _, dim := range hlo.Others(len(labels[side]), lists[0], lists[1]) {
			labels[side][dim], next = next, next+1
		}
	}
	for i := range rank {
		labels[ofResult] = append(labels[ofResult], i)
	}
	return labels
}

func compileContraction(c *plan.Compiler, op *ir.Operation, labels loopLabels) {
	x, scratch := factorsOf(c, op), plan.NewScratch[arrangement](c)
	lhs, rhs, out := x.tensors[ofLHS], x.tensors[ofRHS], x.tensors[ofResult]
	c.Emit(func(f *plan.Frame) {
		a := scratch.Of(f)
		if !a.isFor(f, &x) {
			a.contract(f, &x, labels)
		}
		if a.isPlain {
			a.product.Run(f.Workers(), out.New(f).Data, lhs.Of(f).Data, rhs.Of(f).Data)
			f.Poll()
		} else if data, isLeft := a.open(f, &x); isLeft {
			a.product.Run(f.Workers(), data[ofResult], data[ofLHS], data[ofRHS])
			a.close(f, &x, data[ofResult])
		}
	})
}

// loopsFor also sets the shape of the result. It fails if the operands do not fit each other.
func (a *arrangement) loopsFor(f *plan.Frame, labels loopLabels) map[int]productLoop {
	loops := map[int]productLoop{}
	for i := range labels {
		if i == ofResult {
			for _, label := range labels[i] {
				a.shapes[i] = append(a.shapes[i], loops[label].n)
			}
		}
		for dim, stride := range dense.RowMajor(nil, a.shapes[i]) {
			l, isSeen := loops[labels[i][dim]]
			if isSeen && l.n != a.shapes[i][dim] {
				f.Failf("operands of the shapes %v and %v do not fit each other", a.shapes[ofLHS], a.shapes[ofRHS])
			}
			l.n = a.shapes[i][dim]
			l.strides[i] += stride
			loops[labels[i][dim]] = l
		}
	}
	return loops
}

func (a *arrangement) contract(f *plan.Frame, x *factors, labels loopLabels) {
	loops := a.loopsFor(f, labels)
	x.tensors[ofResult].NewShaped(f, a.shapes[ofResult]) // After this, no count of steps can overflow.
	if a.isZero = dense.IsEmpty(a.shapes[ofLHS]) || dense.IsEmpty(a.shapes[ofRHS]); a.isZero {
		return
	}
	var batch, rows, columns, depth []productLoop
	for _, label := range slices.Concat(labels[ofResult], labels[ofLHS], labels[ofRHS]) {
		switch l := loops[label]; {
		case l.n <= 1:
		case l.strides[ofResult] == 0:
			depth = append(depth, l)
		case l.strides[ofRHS] == 0:
			rows = append(rows, l)
		case l.strides[ofLHS] == 0:
			columns = append(columns, l)
		default:
			batch = append(batch, l)
		}
		delete(loops, label)
	}
	// Weights are usually on the right, and should stay where they are.
	slices.SortStableFunc(depth, func(k, l productLoop) int { return cmp.Compare(l.strides[ofRHS], k.strides[ofRHS]) })
	a.product = dense.Product{
		Multiplier: x.multiplier, Batches: stepsOf(batch), M: stepsOf(rows), N: stepsOf(columns), K: stepsOf(depth),
		A: a.matrixOf(ofLHS, batch, rows, depth), B: a.matrixOf(ofRHS, batch, depth, columns),
		C: a.matrixOf(ofResult, batch, rows, columns),
	}
	a.product.Plan(f.Workers())
	a.isPlain = x.isStatic && !slices.ContainsFunc(a.copied[:], func(v dense.View) bool { return v.Shape != nil })
}
