package kernel

// A window slides over an operand that is dilated and padded. As in XLA, the holes and the padding are passed over.

import (
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// A windowAxis is a window along one dimension.
type windowAxis struct{ size, stride, baseDilation, dilation, low, high int }

// windowOf takes lists that are either empty, for the default, or have an item for each size. Padding has two.
func windowOf(sizes, strides, baseDilations, dilations, padding []int) []windowAxis {
	item := func(list []int, i, otherwise int) int {
		if len(list) == 0 {
			return otherwise
		}
		return list[i]
	}
	axes := make([]windowAxis, len(sizes))
	for d, size := range sizes {
		axes[d] = windowAxis{
			size, item(strides, d, 1), item(baseDilations, d, 1), item(dilations, d, 1),
			item(padding, 2*d, 0), item(padding, 2*d+1, 0),
		}
	}
	return axes
}

func declaredWindow(op *ir.Operation) []windowAxis {
	var padding []int64
	if a, ok := ir.AttrOf[ir.DenseAttr](op, "padding"); ok {
		padding, _ = ir.Elements[int64](a)
	}
	return windowOf(intsOf(op, "window_dimensions"), intsOf(op, "window_strides"), intsOf(op, "base_dilations"),
		intsOf(op, "window_dilations"), dense.Ints(padding))
}

// places returns how many places a window has along each dimension of a shape.
func (c *Call) places(window []windowAxis, shape []int) []int {
	places := c.ints(len(shape))
	for d, a := range window {
		if min(a.size, a.stride, a.baseDilation, a.dilation) < 1 {
			c.Failf("the size, stride and dilations of the window must be positive in dimension %d", d)
		}
		c.mulAdd(0, 0, max(a.stride, a.baseDilation, a.dilation))
		room := c.mulAdd(max(shape[d]-1, 0), a.baseDilation, min(shape[d], 1)) + c.mulAdd(1, a.low, a.high)
		if reach := c.mulAdd(a.size-1, a.dilation, 1); reach <= room {
			places[d] = (room-reach)/a.stride + 1
		}
	}
	return places
}

// A tap is the places of a window at which one of its positions meets an element: count of them, from place on in
// steps of placeStep. The elements are from index on, in steps of indexStep.
type tap struct{ count, place, placeStep, index, indexStep int }

// tap is for a dimension of n elements, along which the window has so many places.
func (a *windowAxis) tap(position, n, places int) tap {
	start := position*a.dilation - a.low
	first, end := within(start, a.stride, places, (n-1)*a.baseDilation+1)
	common := a.stride
	for rest := a.baseDilation; rest != 0; {
		common, rest = rest, common%rest
	}
	step := a.baseDilation / common
	for place := first; place < min(end, first+step) && start%common == 0; place++ {
		if at := start + place*a.stride; at%a.baseDilation == 0 {
			return tap{(end-place-1)/step + 1, place, min(step, places), at / a.baseDilation, min(a.stride/common, n)}
		}
	}
	return tap{}
}

// positions returns the range of those that may meet an element.
func (a *windowAxis) positions(n, places int) (first, end int) {
	slide := (places - 1) * a.stride
	return within(slide-a.low, a.dilation, a.size, slide+(n-1)*a.baseDilation+1)
}

func reduceWindow(op *ir.Operation) Kernel {
	n, window := op.NumResults(), declaredWindow(op)
	b := reducerOf(op, 0, op.Operands()[n:], op.Operands()[:n])
	if b == nil {
		return nil
	}
	return func(c *Call) { b.reduceWindow(c, window) }
}

func (b *body) reduceWindow(c *Call, window []windowAxis) {
	n := len(b.results)
	shape := c.sameShape(c.In[:n])
	places, views := c.places(window, shape), c.views(3*n)
	for i := range n {
		views[i], views[n+i] = c.view(c.New(i, places)), c.view(c.In[i])
		dense.Fill(views[i].Data, c.In[n+i].Data)
	}
	if dense.IsEmpty(shape) || dense.IsEmpty(places) {
		return
	}
	d, isBackward := scanOf(window, shape)
	isScan := d >= 0 && (!isBackward || b.isMonoid)
	run := func(b *body) {
		if isScan {
			b.scan(c, views, d, isBackward)
		} else {
			b.slide(c, window, views)
		}
	}
	// XLA rounds after each term of a short sum, and makes a tree of a long one. That comes nearer to a sum in f32.
	const shortScan, shortWindow = 16, 256
	terms := 1.0
	for d, a := range window {
		terms *= float64(min(a.size, shape[d]))
	}
	if b.wide != nil && (terms > shortWindow || isScan && terms > shortScan) {
		b.widened(c, views, run)
	} else {
		run(b)
	}
}

// slide runs the body once for each position in the window, on all the places where that meets an element. Views has
// the results and the inputs, and room for the results again.
func (b *body) slide(c *Call, window []windowAxis, views []dense.View) {
	n, rank := len(b.results), len(window)
	out, in := views[0], views[n]
	firsts, positions, at := c.ints(rank), c.ints(rank), c.ints(rank)
	for d := range window {
		first, end := window[d].positions(in.Shape[d], out.Shape[d])
		firsts[d], positions[d] = first, max(end-first, 0)
	}
	shape, outStrides, inStrides := c.ints(rank), c.ints(rank), c.ints(rank)
	for more := !dense.IsEmpty(positions); more; more = dense.Next(at, positions) {
		outOffset, inOffset := 0, 0
		for d := range window {
			t := window[d].tap(firsts[d]+at[d], in.Shape[d], out.Shape[d])
			shape[d], outStrides[d], inStrides[d] = t.count, t.placeStep*out.Strides[d], t.indexStep*in.Strides[d]
			outOffset, inOffset = outOffset+t.place*out.Strides[d], inOffset+t.index*in.Strides[d]
		}
		for i := range n {
			views[i].Offset, views[i].Strides, views[n+i].Offset, views[n+i].Strides = outOffset, outStrides, inOffset, inStrides
			views[2*n+i] = views[i]
		}
		c.Poll(rank)
		b.run(c, shape, views)
	}
}

// scanOf returns the dimension along which each window has all the elements up to its place, or all from there on,
// which is how JAX writes a cumulative sum. It is -1 for any other window.
func scanOf(window []windowAxis, shape []int) (along int, isBackward bool) {
	along = -1
	for d, a := range window {
		n := shape[d]
		switch {
		case a == windowAxis{1, 1, 1, 1, 0, 0}:
		case along < 0 && (a == windowAxis{n, 1, 1, 1, n - 1, 0} || a == windowAxis{n, 1, 1, 1, 0, n - 1}):
			along, isBackward = d, a.low == 0
		default:
			return -1, false
		}
	}
	return along, isBackward
}

// scan computes each result from the one before it. Its views are those of [body.slide].
func (b *body) scan(c *Call, views []dense.View, d int, isBackward bool) {
	n, shape := len(b.results), c.clone(views[0].Shape)
	length, first, step := shape[d], 0, views[0].Strides[d]
	if shape[d] = 1; isBackward {
		first, step = (length-1)*step, -step
	}
	copy(views[2*n:], views[:n])
	if b.combine != nil && dense.Count(shape) == 1 {
		out, in, size := views[0].Data, views[1].Data, views[0].Size
		for i, before := 0, first; i < length; i, before = i+1, first+i*step {
			at := (first + i*step) * size
			b.combine(out[at:][:size], out[before*size:][:size], in[at:][:size], nil)
			c.Poll(1)
		}
		return
	}
	for i := range length {
		for j := range n {
			views[j].Offset = first + max(i-1, 0)*step
			views[n+j].Offset, views[2*n+j].Offset = first+i*step, first+i*step
		}
		b.run(c, shape, views)
	}
}

// widened calls run with the body and the first two views changed to f32.
func (b *body) widened(c *Call, views []dense.View, run func(wide *body)) {
	narrow, out := b.args[0], views[0].Data
	for i := range views[:2] {
		data := c.Temporary(views[i].Shape, 4)
		conversion(narrow, float32Type())(data, views[i].Data, nil, nil)
		views[i].Data, views[i].Size = data, 4
	}
	run(b.wide)
	conversion(float32Type(), narrow)(out, views[0].Data, nil, nil)
}
