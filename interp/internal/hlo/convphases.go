package hlo

// A convolution whose input is dilated, as a transposed one's is, would mostly multiply the zeros between elements.
// With a dilation of 2, the even places of the result meet elements only at every other tap, and the odd places at
// the rest. So each of these phases is a plain convolution with a part of the kernel.

import (
	"slices"

	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/ir"
)

// maxPhases bounds the ops that one convolution becomes.
const maxPhases = 64

func splitIntoPhases(b *ir.Builder, op *ir.Operation) {
	conv, _ := ir.As[stablehlo.ConvolutionOp](op)
	axis := axisToSplit(conv)
	if axis < 0 {
		return
	}
	shape, dim := shapeOf(conv.Result()), int(conv.DimensionNumbers().OutputSpatial[axis])
	phases := make([]*ir.Value, conv.LhsDilation()[axis])
	count := int64(len(phases))
	places := (shape[dim] + count - 1) / count
	for i := range phases {
		phase := phaseOf(b, conv, axis, int64(i), places)
		phases[i] = stablehlo.Reshape(b, phase, slices.Insert(shapeOf(phase), dim+1, 1)...)
	}
	rounded := slices.Clone(shape)
	rounded[dim] = places * count
	whole := stablehlo.Reshape(b, stablehlo.Concatenate(b, phases, int64(dim+1)), rounded...)
	op.ReplaceAllUsesWith(sliceAlong(b, whole, int64(dim), 0, shape[dim], 1))
	op.Erase()
}

// axisToSplit returns a spatial dimension whose input is dilated and whose window is plain, or -1.
func axisToSplit(conv stablehlo.ConvolutionOp) int {
	for _, v := range []*ir.Value{conv.Lhs(), conv.Rhs(), conv.Result()} {
		if !v.Type().(ir.TensorType).HasStaticShape() || slices.Contains(shapeOf(v), 0) {
			return -1
		}
	}
	phases, axis := int64(1), -1
	strides, dilations, reversal := conv.WindowStrides(), conv.RhsDilation(), conv.WindowReversal()
	for i, count := range conv.LhsDilation() {
		if phases *= min(count, maxPhases+1); phases > maxPhases {
			return -1
		}
		taps := shapeOf(conv.Rhs())[conv.DimensionNumbers().KernelSpatial[i]]
		if count > 1 && count <= taps && (len(strides) == 0 || strides[i] == 1) &&
			(len(dilations) == 0 || dilations[i] == 1) && (len(reversal) == 0 || !reversal[i]) {
			axis = i
		}
	}
	return axis
}

// phaseOf builds the convolution that gives so many places along an axis: phase, and those a dilation apart from it.
func phaseOf(b *ir.Builder, conv stablehlo.ConvolutionOp, axis int, phase, places int64) *ir.Value {
	dims, dilations, padding := conv.DimensionNumbers(), conv.LhsDilation(), paddingOf(conv)
	count, along, before := dilations[axis], dims.KernelSpatial[axis], padding[2*axis]-phase
	firstTap := (before%count + count) % count
	kernel := sliceAlong(b, conv.Rhs(), along, firstTap, shapeOf(conv.Rhs())[along], count)
	low, reach := (before-firstTap)/count, places-1+shapeOf(kernel)[along]
	dilations[axis], padding[2*axis], padding[2*axis+1] = 1, low, reach-low-shapeOf(conv.Lhs())[dims.InputSpatial[axis]]

	part, _ := ir.As[stablehlo.ConvolutionOp](conv.Op().Clone())
	part.SetRhs(kernel)
	part.SetLhsDilation(dilations)
	part.SetPadding(ir.Dense(ir.TensorOf(ir.I64, int64(len(dilations)), 2), padding))
	shape := shapeOf(conv.Result())
	shape[dims.OutputSpatial[axis]] = places
	part.Result().SetType(ir.TensorOf(ir.ElementTypeOf(conv.Result().Type()), shape...))
	b.Insert(part)
	return part.Result()
}

func sliceAlong(b *ir.Builder, v *ir.Value, dim, start, limit, stride int64) *ir.Value {
	limits := shapeOf(v)
	starts, strides := make([]int64, len(limits)), slices.Repeat([]int64{1}, len(limits))
	starts[dim], limits[dim], strides[dim] = start, limit, stride
	return stablehlo.Slice(b, v, starts, limits, strides)
}

func shapeOf(v *ir.Value) []int64 { return v.Type().(ir.TensorType).Shape() }
