package kernel

// Gather reads slices of an operand at the places that a tensor of indices gives, and scatter writes them. All the
// slices together are one tensor: the result of gather, or the updates of scatter. Its window dimensions run along
// one slice, and its batch dimensions are those of the indices.

import (
	"slices"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/hlo"
	"github.com/gomlir/gomlir/ir"
)

// An indexing is the dimension numbers of gather or scatter.
type indexing struct {
	// window and batch are dimensions of the slices, and along has the operand's for each of window.
	window, batch, along []int
	// indicesBatch has the dimension of the indices for each of batch, and vector is the one along an index.
	indicesBatch []int
	vector       int
	// indexed has the dimension of the operand for each number in an index.
	indexed []int
	// Each dimension of the operand in operandBatching goes with one of the indices.
	operandBatching, indicesBatching []int
	index                            element
}

func indexingOf(numbers ir.Attribute, operand, indices *ir.Value) *indexing {
	list := func(i int) []int { return dense.Ints(hlo.ListParam(numbers, i)) }
	x := &indexing{
		window: list(0), operandBatching: list(2), indicesBatching: list(3), indexed: list(4),
		vector: int(hlo.NumberParam(numbers, 5)), index: elementOf(indices),
	}
	return x.complete(list(1), operand, indices)
}

// complete works out the lists that follow from the others. No slice has the dropped dimensions of the operand.
func (x *indexing) complete(dropped []int, operand, indices *ir.Value) *indexing {
	x.along = others(rankOf(operand), dropped, x.operandBatching)
	x.indicesBatch = slices.DeleteFunc(others(rankOf(indices)), func(d int) bool { return d == x.vector })
	x.batch = others(len(x.window)+len(x.indicesBatch), x.window)
	return x
}

// slicesShape returns the shape of all slices, if each has these sizes in the operand.
func (x *indexing) slicesShape(c *Call, operand, indices, sizes []int) []int {
	if x.vector < len(indices) && indices[x.vector] != len(x.indexed) {
		c.Failf("an index has %d numbers, not %d", indices[x.vector], len(x.indexed))
	}
	c.needShape("the batch of the indices", c.pick(indices, x.indicesBatching), c.pick(operand, x.operandBatching))
	shape := c.ints(len(x.window) + len(x.batch))
	for i, d := range x.window {
		shape[d] = sizes[x.along[i]]
	}
	for i, d := range x.batch {
		shape[d] = indices[x.indicesBatch[i]]
	}
	return shape
}

// A walk goes through the slices, of which there is at least one.
type walk struct {
	*indexing
	indices []byte
	// shape is the batch. The three lists after it are how far a step along it moves in each tensor.
	shape, inIndices, inSlices, inOperand []int
	vectorStride                          int
	// For each number in an index: the stride in the operand, and the greatest that leaves room for a slice.
	strides, limits []int
}

func (x *indexing) walk(c *Call, operand, all *dense.View, indices *dense.Tensor, sizes []int) walk {
	strides := c.strides(indices.Shape)
	w := walk{
		indexing: x, indices: indices.Data, shape: c.pick(all.Shape, x.batch),
		inIndices: c.pick(strides, x.indicesBatch), inSlices: c.pick(all.Strides, x.batch),
		strides: c.pick(operand.Strides, x.indexed), limits: c.pick(operand.Shape, x.indexed),
	}
	if x.vector < len(strides) {
		w.vectorStride = strides[x.vector]
	}
	clear(strides)
	for i, d := range x.indicesBatching {
		strides[d] = operand.Strides[x.operandBatching[i]]
	}
	w.inOperand = c.pick(strides, x.indicesBatch)
	for i, d := range x.indexed {
		w.limits[i] -= max(sizes[d], 1)
	}
	for last := len(w.shape) - 1; last > 0 && w.shape[last] == 1; last-- { // since starts works along the last
		w.shape = w.shape[:last]
	}
	return w
}

// A start is where a slice begins in the operand, once it is moved inside, and among all slices.
type start struct {
	inOperand, inSlices int
	wasOutside          bool
}

// starts fills room, or some of it, for the slices from number first on.
func (w *walk) starts(room []start, first int) []start {
	var list [8]int
	at := dense.IndexAt(list[:], w.shape, first)
	inIndices, inSlices, inOperand := dense.Dot(at, w.inIndices), dense.Dot(at, w.inSlices), dense.Dot(at, w.inOperand)
	n, indicesStep, slicesStep, operandStep := 1, 0, 0, 0
	if last := len(at) - 1; last >= 0 {
		n, indicesStep, slicesStep, operandStep = w.shape[last]-at[last], w.inIndices[last], w.inSlices[last], w.inOperand[last]
	}
	room = room[:min(n, len(room))]
	for i := range room {
		room[i] = start{inOperand: inOperand + i*operandStep, inSlices: inSlices + i*slicesStep}
	}
	for d, limit := range w.limits {
		stride, from := w.strides[d], inIndices+d*w.vectorStride
		for i := range room {
			index := w.index.index(w.indices, from+i*indicesStep)
			if index < 0 || index > limit {
				index, room[i].wasOutside = max(0, min(index, limit)), true
			}
			room[i].inOperand += index * stride
		}
	}
	return room
}

// startsAtOnce is enough that the processor can fetch several slices at a time.
const startsAtOnce = 64

// narrow changes views of the whole operand and of all slices to views of the first slice.
func (x *indexing) narrow(c *Call, operand, all *dense.View) {
	all.Shape, all.Strides = c.pick(all.Shape, x.window), c.pick(all.Strides, x.window)
	operand.Shape, operand.Strides = all.Shape, c.pick(operand.Strides, x.along)
}

func gather(op *ir.Operation) Kernel {
	x := indexingOf(op.Attr("dimension_numbers"), op.Operand(0), op.Operand(1))
	if op.NumOperands() == 2 {
		sizes := intsOf(op, "slice_sizes")
		return func(c *Call) { x.gather(c, sizes) }
	}
	e, rank := elementOf(op.Operand(2)), rankOf(op.Operand(0))
	dropped := others(rank, x.along)
	return func(c *Call) {
		sizes := c.list(2, e, rank)
		for _, d := range dropped {
			if sizes[d] > 1 {
				c.Failf("the slices lose dimension %d, so its size must be at most 1, not %d", d, sizes[d])
			}
		}
		x.gather(c, sizes)
	}
}

func (x *indexing) gather(c *Call, sizes []int) {
	from, indices := c.view(c.In[0]), c.In[1]
	c.needRoom(sizes, from.Shape)
	to := c.view(c.New(0, x.slicesShape(c, from.Shape, indices.Shape, sizes)))
	if len(to.Data) == 0 || len(from.Data) == 0 {
		clear(to.Data)
		return
	}
	w := x.walk(c, &from, &to, indices, sizes)
	x.narrow(c, &from, &to)
	n, workers := dense.Count(w.shape), c.Workers()
	c.Poll(len(to.Data) / to.Size)
	if count := workers.For(n, 4+len(to.Data)/n/8); count > 1 {
		w, to, from := w, to, from // so that a small gather allocates nothing
		workers.Run(dense.JobFunc(func(_, first, end int) { w.gather(workers, to, from, first, end) }), n, count)
	} else {
		w.gather(workers, to, from, 0, n)
	}
	c.Poll(0)
}

// gather takes views of the first slice, and copies those from first to end.
func (w *walk) gather(workers *dense.Workers, to, from dense.View, first, end int) {
	var room [startsAtOnce]start
	isRun, n, size := from.IsContiguous() && to.IsContiguous(), dense.Count(to.Shape), to.Size
	for first < end && !workers.Stopped() {
		starts := w.starts(room[:min(len(room), end-first)], first)
		switch first += len(starts); {
		case n == 1 && size == 4:
			out, in := dense.As[uint32](to.Data), dense.As[uint32](from.Data)
			for _, s := range starts {
				out[s.inSlices] = in[s.inOperand]
			}
		case isRun:
			for _, s := range starts {
				copy(to.Data[s.inSlices*size:][:n*size], from.Data[s.inOperand*size:])
			}
		default:
			for _, s := range starts {
				to.Offset, from.Offset = s.inSlices, s.inOperand
				dense.Copy(&to, &from)
			}
		}
	}
}

// indexSelect is a gather along one dimension, whose indices share their first dimensions with the operand.
func indexSelect(op *ir.Operation) Kernel {
	operand, indices := op.Operand(0), op.Operand(1)
	along, shared := intOf(op, "dim"), intOf(op, "batch_dims")
	if along < 0 {
		along += rankOf(operand)
	}
	if shared < 0 {
		shared += rankOf(indices)
	}
	if shared < 0 || shared > min(along, rankOf(indices)) || along >= rankOf(operand) ||
		!elementOf(indices).isInteger() || elementOf(operand) != elementOf(op.Result(0)) {
		return nil
	}
	x := &indexing{
		operandBatching: others(shared), indicesBatching: others(shared), indexed: []int{along},
		vector: rankOf(indices), index: elementOf(indices),
	}
	for d := shared; d < rankOf(operand); d++ {
		if d < along {
			x.window = append(x.window, d)
		} else if d > along {
			x.window = append(x.window, d-1+rankOf(indices)-shared)
		}
	}
	x.complete(x.indexed, operand, indices)
	return func(c *Call) {
		sizes := c.clone(c.In[0].Shape)
		sizes[along] = min(sizes[along], 1)
		x.gather(c, sizes)
	}
}

// scatter applies the updates in order. As in XLA, it drops all of a slice that is partly outside.
func scatter(op *ir.Operation) Kernel {
	n, b := op.NumResults(), reducerOf(op, 0, op.Operands()[:op.NumResults()], op.Operands()[op.NumResults()+1:])
	x := indexingOf(op.Attr("scatter_dimension_numbers"), op.Operand(0), op.Operand(n))
	if b == nil || !x.index.isInteger() {
		return nil
	}
	return func(c *Call) {
		shape, indices, updates := c.sameShape(c.In[:n]), c.In[n], c.sameShape(c.In[n+1:])
		sizes := c.ints(len(shape))
		for i, d := range x.along {
			sizes[d] = updates[x.window[i]]
		}
		c.needRoom(sizes, shape)
		c.needShape("an update", updates, x.slicesShape(c, shape, indices.Shape, sizes))
		views := c.views(3 * n)
		for i := range n {
			views[i], views[n+i] = c.view(c.Update(i, i)), c.view(c.In[n+1+i])
		}
		if dense.IsEmpty(shape) || dense.IsEmpty(updates) {
			return
		}
		w := x.walk(c, &views[0], &views[n], indices, sizes)
		for i := range n {
			x.narrow(c, &views[i], &views[n+i])
			views[2*n+i] = views[i]
		}
		b.scatter(c, &w, views)
	}
}

// scatter takes views of the first slice: in each result, in each update, and again in each result.
func (b *body) scatter(c *Call, w *walk, views []dense.View) {
	n, to, from := len(views)/3, &views[0], &views[len(views)/3]
	isRun, count := b.combine != nil && to.IsContiguous() && from.IsContiguous(), dense.Count(to.Shape)
	var room [startsAtOnce]start
	for first, end := 0, dense.Count(w.shape); first < end; {
		starts := w.starts(room[:], first)
		first += len(starts)
		c.Poll(len(starts) * count)
		for _, s := range starts {
			switch {
			case s.wasOutside:
			case isRun:
				old := to.Data[s.inOperand*to.Size:][:count*to.Size]
				b.combine(old, old, from.Data[s.inSlices*to.Size:][:len(old)], nil)
			default:
				for i := range n {
					views[i].Offset, views[n+i].Offset, views[2*n+i].Offset = s.inOperand, s.inSlices, s.inOperand
				}
				b.run(c, to.Shape, views)
			}
		}
	}
}
