package kernel

// A reduction takes the elements in order, after the initial value. A long sum or product of floats would lose much
// that way, so it is a tree: of pairs along a row of f32 or f64, and otherwise of runs of 32, as in XLA.

import (
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// runLength is the most floats that are added one after the other along a dimension.
const runLength = 32

func reduce(op *ir.Operation) Kernel {
	n, reduced := op.NumResults(), intsOf(op, "dimensions")
	b, kept := reducerOf(op, 0, op.Operands()[n:], op.Operands()[:n]), others(rankOf(op.Operand(0)), reduced)
	if b == nil {
		return nil
	}
	extreme := extremeOf(b, op.Region(0).Entry())
	return func(c *Call) {
		shape := c.sameShape(c.In[:n])
		views, keptShape := c.views(3*n), c.pick(shape, kept)
		for i := range n {
			out := c.New(i, keptShape)
			dense.Fill(out.Data, c.In[n+i].Data)
			views[i], views[n+i] = dense.View{Data: out.Data, Size: out.Elem.Size}, c.view(c.In[i])
		}
		switch {
		case dense.IsEmpty(shape):
			return
		case b.isMonoid && b.wide == nil && hasLongRows(shape, reduced, kept):
			b.reduceRows(c, views[0].Data, views[1].Data)
			return
		case extreme != nil && hasLongRows(shape, reduced, kept):
			extreme.reduceRows(c, views[0].Data, views[1].Data)
			return
		}
		for _, d := range reduced {
			for b.rounds && shape[d] > runLength {
				views[1] = b.shorten(c, views[1], d)
				shape = views[1].Shape
			}
		}
		strides := c.ints(len(shape))
		for i, stride := range c.strides(keptShape) {
			strides[kept[i]] = stride
		}
		for i := range n {
			views[i].Strides = strides
			views[2*n+i] = views[i]
		}
		b.run(c, shape, views)
	}
}

// hasLongRows reports whether the elements for each result lie side by side, and are more than a run.
func hasLongRows(shape, reduced, kept []int) bool {
	first, length := len(shape), 1
	for _, d := range reduced {
		if length *= shape[d]; shape[d] > 1 {
			first = min(first, d)
		}
	}
	for _, d := range kept {
		if d > first && shape[d] > 1 {
			return false
		}
	}
	return length > runLength
}

// shorten reduces each run along a dimension to one element. The runs at both ends share what is missing.
func (b *body) shorten(c *Call, from dense.View, d int) dense.View {
	n, shape := from.Shape[d], c.clone(from.Shape)
	shape[d] = (n + runLength - 1) / runLength
	runs, firstLength := shape[d], runLength-(shape[d]*runLength-n)/2
	shorter := c.temporary(b.args[0].Elem, shape)
	whole := c.view(&shorter)
	// A group is runs of one length. Their elements are one more dimension, after the others.
	group := func(firstRun, count, start, length int) {
		views, rank := c.views(3), len(shape)
		in, out := from, whole
		in.Strides, out.Strides = append(c.ints(rank + 1)[:0], in.Strides...), c.ints(rank+1)
		in.Strides = append(in.Strides, in.Strides[d])
		copy(out.Strides, whole.Strides)
		in.Offset, out.Offset = start*in.Strides[d], firstRun*out.Strides[d]
		in.Strides[d] *= runLength
		out.Shape = append(append(c.ints(rank + 1)[:0], shape...), 1)
		out.Shape[d] = count
		c.copy(&out, &in)
		in.Offset, out.Shape[rank] = in.Offset+in.Strides[rank], length-1
		views[0], views[1], views[2] = out, in, out
		b.run(c, out.Shape, views)
	}
	lastStart := firstLength + (runs-2)*runLength
	group(0, 1, 0, firstLength)
	group(1, runs-2, firstLength, runLength)
	group(runs-1, 1, lastStart, n-lastStart)
	return whole
}

// A row is halved in blocks of at most blockBytes. Each level above them keeps one element, of at most levelBytes.
const blockBytes, levelBytes = 16 << 10, 16

// reduceRows combines each element of out with a row of data.
func (b *body) reduceRows(c *Call, out, data []byte) {
	size, w := b.args[0].Size, c.Workers()
	rows := len(out) / size
	c.Poll(len(data) / size)
	if count := w.For(rows, len(data)/rows/16+50); count > 1 {
		w.Run(dense.JobFunc(func(worker, start, end int) { b.reduceSomeRows(w, worker, out, data, start, end) }), rows, count)
	} else {
		b.reduceSomeRows(w, 0, out, data, 0, rows)
	}
	c.Poll(0)
}

func (b *body) reduceSomeRows(w *dense.Workers, worker int, out, data []byte, start, end int) {
	size := b.args[0].Size
	length, room := len(data)/(len(out)/size), w.Scratch(worker, blockBytes/2+64*levelBytes)
	if length <= blockBytes/8 {
		b.reduceShortRows(w, w.Scratch(worker, 3*blockBytes), out[start*size:end*size], data[start*length:end*length])
		return
	}
	for row := start; row < end; row++ {
		b.reduceRow(w, room, data[row*length:][:length])
		result := out[row*size:][:size]
		b.combine(result, result, room[:size], nil)
	}
}

// reduceShortRows halves many rows with each call of the loop, having copied the halves to where they have no gaps.
func (b *body) reduceShortRows(w *dense.Workers, room, out, data []byte) {
	size := b.args[0].Size
	length := len(data) / (len(out) / size)
	lower, other, upper := room[:blockBytes], room[blockBytes:][:blockBytes], room[2*blockBytes:]
	for len(out) > 0 && !w.Stopped() {
		rows, from := min(len(out)/size, blockBytes/length), data
		for n := length; n > size; lower, other = other, lower {
			half := n / size / 2 * size
			rest := n - half
			dense.CopyRows(lower, from, rest, n, rows, rest)
			dense.CopyRows(upper, from[half:], rest, n, rows, rest)
			b.combine(lower[:rows*rest], lower, upper, nil)
			dense.CopyRows(lower[half:], from[2*half:], rest, n, rows, rest-half) // the last, if it has no partner
			from, n = lower, rest
		}
		b.combine(out[:rows*size], out, from, nil)
		out, data = out[rows*size:], data[rows*length:]
	}
}

// reduceRow leaves the reduction of at least two elements at the start of room.
func (b *body) reduceRow(w *dense.Workers, room, row []byte) {
	size := b.args[0].Size
	if w.Stopped() {
		return
	}
	if len(row) > blockBytes {
		half := len(row) / size / 2 * size
		b.reduceRow(w, room, row[:half])
		b.reduceRow(w, room[levelBytes:], row[half:])
		b.combine(room[:size], room[:size], room[levelBytes:][:size], nil)
		return
	}
	for n := len(row) / size; n > 1; n -= n / 2 {
		half, rest := n/2*size, (n-n/2)*size
		b.combine(room[:half], row[:half], row[rest:][:half], nil)
		copy(room[half:rest], row[half:rest]) // the one in the middle, if there is one
		row = room
	}
}
