package hlo

// A convolution is a product of matrices for each group. A row of the left one is a window of the input, and the
// right one is the kernel. The left one is never whole in memory: the product asks for a block at a time, which
// convwindows.go gathers. Tensors are copied unless they are laid out as that needs, with their features last.

import (
	"math"
	"slices"

	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/hlo"
	"github.com/gomlir/gomlir/interp/internal/plan"
	"github.com/gomlir/gomlir/ir"
)

// convolving is what convolution and dynamic_conv share.
type convolving interface {
	ir.Op
	DimensionNumbers() stablehlo.ConvDimensions
	WindowStrides() []int64
	LhsDilation() []int64
	RhsDilation() []int64
	WindowReversal() []bool
	FeatureGroupCount() int64
	BatchGroupCount() int64
}

type convolution struct {
	factors
	dims                       stablehlo.ConvDimensions
	featureGroups, batchGroups int
	// axes has what the op's attributes say.
	axes []convAxis
	// multiply and add work on the element type, or are nil.
	multiply, add dense.Loop
}

// A convAxis is a spatial dimension.
type convAxis struct {
	stride, inputDilation, kernelDilation, low, high int
	isReversed                                       bool
	// These are the sizes of the input, the kernel and the result, and then the bytes between elements of the input.
	input, kernel, places, step int
}

func compileConvolution(c *plan.Compiler, op stablehlo.ConvolutionOp) {
	v, scratch := convolutionOf(c, op), plan.NewScratch[convState](c)
	padding := paddingOf(op)
	for i := range v.axes {
		v.axes[i].low, v.axes[i].high = int(padding[2*i]), int(padding[2*i+1])
	}
	c.Emit(func(f *plan.Frame) {
		s := scratch.Of(f)
		if !s.isFor(f, &v.factors) {
			s.axes = append(s.axes[:0], v.axes...)
			s.arrange(f, v)
		}
		s.run(f, v)
	})
}

// paddingOf returns what is added before and after each spatial dimension.
func paddingOf(op stablehlo.ConvolutionOp) []int64 {
	padding := make([]int64, 2*len(op.DimensionNumbers().InputSpatial))
	if table, ok := op.Padding().(ir.DenseAttr); ok {
		given, _ := ir.Elements[int64](table)
		copy(padding, given)
	}
	return padding
}

func compileDynamicConv(c *plan.Compiler, op stablehlo.DynamicConvOp) {
	v, table, scratch := convolutionOf(c, op), c.Tensor(op.Padding()), plan.NewScratch[convState](c)
	isUnsigned := hlo.KindOf(ir.ElementTypeOf(table.Type))&hlo.Unsigned != 0
	c.Emit(func(f *plan.Frame) {
		s, padding := scratch.Of(f), table.Of(f).Int
		if isUnsigned {
			padding = func(i int) int { return int(min(table.Of(f).Word(i), math.MaxInt)) }
		}
		s.isReady, s.axes = false, append(s.axes[:0], v.axes...)
		s.isFor(f, &v.factors)
		for i := range s.axes {
			s.axes[i].low, s.axes[i].high = padding(2*i), padding(2*i+1)
		}
		s.arrange(f, v)
		s.run(f, v)
	})
}

func convolutionOf(c *plan.Compiler, op convolving) *convolution {
	v := &convolution{
		factors: factorsOf(c, op.Op()), dims: op.DimensionNumbers(),
		featureGroups: int(op.FeatureGroupCount()), batchGroups: int(op.BatchGroupCount()),
	}
	v.multiply, v.add = multiplyAndAdd(v.tensors[ofResult].Elem)
	n := len(v.dims.InputSpatial)
	perAxis := func(name string, list []int64) []int { // The verifier skips them if the padding is no constant.
		if len(list) == 0 {
			return slices.Repeat([]int{1}, n)
		}
		if len(list) != n || slices.Min(list) < 1 {
			c.Refusef("%s must have %d positive numbers, not %v", name, n, list)
		}
		return dense.Ints(list)
	}
	strides, reversal := perAxis("window_strides", op.WindowStrides()), op.WindowReversal()
	inputDilation := perAxis("lhs_dilation", op.LhsDilation())
	kernelDilation := perAxis("rhs_dilation", op.RhsDilation())
	for i := range n {
		v.axes = append(v.axes, convAxis{
			stride: strides[i], inputDilation: inputDilation[i], kernelDilation: kernelDilation[i],
			isReversed: len(reversal) > 0 && reversal[i],
		})
	}
	return v
}

// A convState is what a frame keeps for a convolution.
type convState struct {
	arrangement
	convWindows
}

// measure sets the sizes of the axes, and the shape of the result.
func (s *convState) measure(f *plan.Frame, v *convolution) {
	d, input, kernel := &v.dims, s.shapes[ofLHS], s.shapes[ofRHS]
	if input[d.InputBatch]%v.batchGroups != 0 || kernel[d.KernelOutputFeature]%(v.batchGroups*v.featureGroups) != 0 ||
		input[d.InputFeature]%v.featureGroups != 0 ||
		input[d.InputFeature]/v.featureGroups != kernel[d.KernelInputFeature] {
		f.Failf("operands of the shapes %v and %v do not fit each other and the groups", input, kernel)
	}
	shape := make([]int, len(input))
	shape[d.OutputBatch], shape[d.OutputFeature] = input[d.InputBatch]/v.batchGroups, kernel[d.KernelOutputFeature]
	for i := range s.axes {
		a := &s.axes[i]
		if a.input, a.kernel = input[d.InputSpatial[i]], kernel[d.KernelSpatial[i]]; a.kernel == 0 {
			f.Failf("the kernel has the size 0 in its spatial dimension %d", i)
		}
		if float64(a.input-1)*float64(a.inputDilation)+float64(a.kernel-1)*float64(a.kernelDilation)+
			math.Abs(float64(a.low))+math.Abs(float64(a.high)) > math.MaxInt/2 {
			f.Failf("the padding or the dilation of the spatial dimension %d is too large", i)
		}
		if spare := a.low + a.inputExtent() + a.high - a.kernelExtent(); spare >= 0 {
			a.places = spare/a.stride + 1
		}
		shape[d.OutputSpatial[i]] = a.places
	}
	s.shapes[ofResult] = shape
}

func (a *convAxis) inputExtent() int  { return max(0, (a.input-1)*a.inputDilation+1) }
func (a *convAxis) kernelExtent() int { return (a.kernel-1)*a.kernelDilation + 1 }

// loopsOver returns a loop for each of some dimensions of tensor i.
func (a *arrangement) loopsOver(i int, dims ...int64) []productLoop {
	loops, strides := make([]productLoop, len(dims)), dense.RowMajor(nil, a.shapes[i])
	for j, dim := range dims {
		loops[j].n, loops[j].strides[i] = a.shapes[i][dim], strides[dim]
	}
	return loops
}

// lineUp has tensor i copied, unless the loops go through it as it lies.
func (a *arrangement) lineUp(i int, loops []productLoop) {
	if stride, merges := mergedStride(i, loops); !merges || stride != 1 {
		a.copyInOrder(i, loops)
	}
}

func (s *convState) arrange(f *plan.Frame, v *convolution) {
	s.measure(f, v)
	v.tensors[ofResult].NewShaped(f, s.shapes[ofResult]) // After this, no count of places can overflow.
	if s.isZero = slices.ContainsFunc(s.shapes[:], dense.IsEmpty); s.isZero {
		return
	}
	d := &v.dims
	input := s.loopsOver(ofLHS, slices.Concat([]int64{d.InputBatch}, d.InputSpatial, []int64{d.InputFeature})...)
	s.lineUp(ofLHS, input)
	places := s.loopsOver(ofResult, slices.Concat([]int64{d.OutputBatch}, d.OutputSpatial, []int64{d.OutputFeature})...)
	s.lineUp(ofResult, places)
	taps := s.loopsOver(ofRHS, slices.Concat(d.KernelSpatial, []int64{d.KernelInputFeature, d.KernelOutputFeature})...)
	for i, a := range s.axes {
		if l := &taps[i]; a.isReversed {
			s.copied[ofRHS].Offset += (l.n - 1) * l.strides[ofRHS]
			l.strides[ofRHS] *= -1
		}
	}
	s.lineUp(ofRHS, taps)

	last, groups := len(taps)-1, v.featureGroups*v.batchGroups
	outputs, features := taps[last].n, taps[last-1].n
	if s.isDepthwise = v.featureGroups > 1 && features == 1 && outputs == groups && v.add != nil; s.isDepthwise {
		s.layOut(v, s.shapes[ofLHS], groups)
		return
	}
	s.layOut(v, s.shapes[ofLHS], features)
	weights := dense.Matrix{BatchStride: outputs / groups, RowStride: outputs, ColumnStride: 1}
	s.product = dense.Product{
		Multiplier: v.multiplier, Batches: groups, M: stepsOf(places[:last]), N: outputs / groups,
		K: stepsOf(taps[:last]), B: weights, C: weights, Rows: s.gather,
	}
	s.product.Plan(f.Workers())
}

func (s *convState) run(f *plan.Frame, v *convolution) {
	data, isLeft := s.open(f, &v.factors)
	if !isLeft {
		return
	}
	if s.input = data[ofLHS]; s.isDepthwise {
		s.convolveEach(f.Workers(), v, data[ofResult], data[ofRHS])
	} else {
		s.product.Run(f.Workers(), data[ofResult], nil, data[ofRHS])
	}
	s.close(f, &v.factors, data[ofResult])
}
