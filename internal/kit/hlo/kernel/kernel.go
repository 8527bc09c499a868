// Package kernel says what the ops of StableHLO compute, for the interpreter and for folding.
//
// An op that works element by element has a [Loop]. Any other has a [Kernel], which is made once from the op's
// attributes and then runs on any number of goroutines. A kernel gets its memory from a [Host], so it does not know
// who runs it. It works out the shapes of its results from those of its operands, and checks all that the verifier
// could not, since sizes may be dynamic.
//
// Where the specification leaves a choice, the result is that of XLA's CPU back end.
//
// Package stablehlo imports this one, so ops are known by their names here.
package kernel

import (
	"slices"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/hlo"
	"github.com/gomlir/gomlir/ir"
)

// A Kernel gives a value to each result of an op.
type Kernel func(c *Call)

// A Host is what runs a kernel. A method that fails does not return.
type Host interface {
	// New returns memory for a result, which holds anything. It fails unless shape fits the result's type.
	New(result int, shape []int) *dense.Tensor
	// Update is New for a result that starts with the elements of an operand.
	Update(result, operand int) *dense.Tensor
	// Alias makes a result the bytes of an operand. It fails unless they fill shape.
	Alias(result, operand int, shape []int)
	// Temporary returns memory that holds anything, and is good until the kernel returns.
	Temporary(shape []int, elementSize int) []byte
	// RunRegion runs a region whose arguments and results are single elements. See [HostRegions].
	RunRegion(region int, args, results [][]byte)
	Workers() *dense.Workers
	// Poll says that so many elements have been computed. It fails if the kernel should stop.
	Poll(work int)
	Failf(format string, args ...any)
}

// A Call is the operands of a kernel, and its host. It may be used again and again, by one goroutine.
type Call struct {
	Host
	In []*dense.Tensor
	// The lists that a kernel asks for are cut from these, so that one which has run before allocates nothing.
	intRoom  []int
	viewRoom []dense.View
}

// Run runs a kernel.
func (c *Call) Run(k Kernel) {
	c.intRoom, c.viewRoom = c.intRoom[:0], c.viewRoom[:0]
	k(c)
}

// cut returns n zero items from the end of room.
func cut[T any](room *[]T, n int) []T {
	if len(*room)+n > cap(*room) {
		*room = make([]T, 0, 2*(cap(*room)+n))
	}
	start := len(*room)
	*room = (*room)[:start+n]
	items := (*room)[start : start+n : start+n]
	clear(items)
	return items
}

func (c *Call) ints(n int) []int         { return cut(&c.intRoom, n) }
func (c *Call) views(n int) []dense.View { return cut(&c.viewRoom, n) }
func (c *Call) clone(list []int) []int   { return append(c.ints(len(list))[:0], list...) }

// pick returns the items of list at some places.
func (c *Call) pick(list, places []int) []int {
	picked := c.ints(len(places))
	for i, place := range places {
		picked[i] = list[place]
	}
	return picked
}

func (c *Call) strides(shape []int) []int       { return dense.RowMajor(c.ints(len(shape)), shape) }
func (c *Call) view(t *dense.Tensor) dense.View { return t.View(c.ints(len(t.Shape))) }

func (c *Call) copy(to, from *dense.View) {
	c.Workers().Copy(to, from)
	c.Poll(0)
}

// temporary returns a tensor that holds anything.
func (c *Call) temporary(e dense.Elem, shape []int) dense.Tensor {
	return dense.Tensor{Elem: e, Shape: shape, Data: c.Temporary(shape, e.Size)}
}

// converted returns a copy of t, whose elements are from, with other elements.
func (c *Call) converted(t *dense.Tensor, from, to element) dense.Tensor {
	copied := c.temporary(to.Elem, t.Shape)
	c.apply(conversion(from, to), &copied, t)
	return copied
}

// apply runs a loop of one operand.
func (c *Call) apply(loop dense.Loop, out, in *dense.Tensor) {
	const piece = 1 << 12
	to, toSize, from, fromSize := out.Data, out.Elem.Size, in.Data, in.Elem.Size
	n, w := in.Len(), c.Workers()
	c.Poll(n)
	w.Run(dense.JobFunc(func(_, start, end int) {
		for ; start < end && !w.Stopped(); start += piece {
			stop := min(start+piece, end)
			loop(to[start*toSize:stop*toSize], from[start*fromSize:stop*fromSize], nil, nil)
		}
	}), n, w.For(n, 1))
	c.Poll(0)
}

// give makes a result of t, with its elements converted.
func (c *Call) give(result int, t *dense.Tensor, from, to element) {
	c.apply(conversion(from, to), c.New(result, t.Shape), t)
}

// list returns the integers of an operand that has n, whose type is e.
func (c *Call) list(operand int, e element, n int) []int {
	t := c.In[operand]
	if t.Len() != n {
		c.Failf("operand %d must have %d numbers, not %d", operand, n, t.Len())
	}
	list := c.ints(n)
	for i := range list {
		list[i] = e.index(t.Data, i)
	}
	return list
}

// sameShape returns the shape of some operands, and fails if they differ.
func (c *Call) sameShape(operands []*dense.Tensor) []int {
	for _, t := range operands[1:] {
		c.needShape("an operand", t.Shape, operands[0].Shape)
	}
	return operands[0].Shape
}

func (c *Call) needShape(what string, got, want []int) {
	if !slices.Equal(got, want) {
		c.Failf("%s has the shape %v, not %v", what, slices.Clone(got), slices.Clone(want))
	}
}

// mulAdd returns a*b + d, and fails if a size or a position is so large that sums of a few could overflow.
func (c *Call) mulAdd(a, b, d int) int {
	const most = 1 << 60
	if product := float64(a) * float64(b); max(product, -product) > most || d > most || d < -most {
		c.Failf("its sizes are too large")
	}
	return a*b + d
}

// Of returns the kernel of a valid op, or nil if it has none for these types. It reports whether ops of this kind have
// kernels at all.
func Of(op *ir.Operation) (k Kernel, isKnown bool) {
	if build := builderOf(op.Name()); build != nil && op.IsRegistered() {
		return build(op), true
	}
	return nil, false
}

func builderOf(name string) func(op *ir.Operation) Kernel {
	switch name {
	case "stablehlo.broadcast", "stablehlo.broadcast_in_dim", "stablehlo.dynamic_broadcast_in_dim",
		"stablehlo.transpose", "stablehlo.reverse", "stablehlo.slice", "stablehlo.dynamic_slice",
		"stablehlo.real_dynamic_slice":
		return picking
	case "stablehlo.reshape", "stablehlo.dynamic_reshape":
		return reshape
	case "stablehlo.iota", "stablehlo.dynamic_iota":
		return iotaKernel
	case "stablehlo.concatenate":
		return concatenate
	case "stablehlo.bitcast_convert":
		return bitcast
	case "stablehlo.get_dimension_size":
		return getDimensionSize
	case "stablehlo.set_dimension_size":
		return setDimensionSize
	case "stablehlo.dynamic_update_slice":
		return dynamicUpdateSlice
	case "stablehlo.pad", "stablehlo.dynamic_pad":
		return pad
	case "stablehlo.gather", "stablehlo.dynamic_gather":
		return gather
	case "stablehlo.torch_index_select":
		return indexSelect
	case "stablehlo.scatter":
		return scatter
	case "stablehlo.uniform_quantize", "stablehlo.uniform_dequantize":
		return quantizePerAxis
	case "stablehlo.map":
		return mapKernel
	case "stablehlo.reduce":
		return reduce
	case "stablehlo.reduce_window":
		return reduceWindow
	case "stablehlo.select_and_scatter":
		return selectAndScatter
	case "stablehlo.sort":
		return sortKernel
	case "chlo.top_k":
		return func(op *ir.Operation) Kernel { return topK(op, fixed(intOf(op, "k")), true) }
	case "stablehlo.batch_norm_inference":
		return batchNormInference
	case "stablehlo.batch_norm_training":
		return batchNormTraining
	case "stablehlo.batch_norm_grad":
		return batchNormGrad
	case "stablehlo.cholesky":
		return cholesky
	case "stablehlo.triangular_solve":
		return triangularSolve
	case "stablehlo.dot", "stablehlo.dot_general":
		return dot
	case "stablehlo.fft":
		return fft
	case "stablehlo.rng":
		return rng
	case "stablehlo.rng_bit_generator":
		return randomBits
	}
	return nil
}

func intsOf(op *ir.Operation, name string) []int { return dense.Ints(hlo.Ints(op, name)) }
func intOf(op *ir.Operation, name string) int    { return int(hlo.Integer(op, name)) }
func rankOf(v *ir.Value) int                     { return len(dense.ShapeOf(v.Type())) }

// caseOf returns the number of an attribute that is a case of an enum, or 0 if op does not have it.
func caseOf(op *ir.Operation, name string) int { return int(hlo.NumberParam(op.Attr(name), 0)) }

// others returns the dimensions that are in none of the lists.
func others(rank int, lists ...[]int) []int {
	return dense.Ints(hlo.Others(rank, dense.Int64s(slices.Concat(lists...))))
}
