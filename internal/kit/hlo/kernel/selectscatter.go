package kernel

// select_and_scatter has two stages: each window chooses an element, and then the source is added there, in order.

import (
	"math"
	"slices"

	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// noChoice is the choice of a window that has only padding.
const noChoice = -1

func selectAndScatter(op *ir.Operation) Kernel {
	operands, window := op.Operands(), declaredWindow(op)
	selector, b := reducerOf(op, 0, operands[:1], operands[:1]), reducerOf(op, 1, operands[2:], operands[1:2])
	if selector == nil || b == nil {
		return nil
	}
	chooser := chooserOf(selector)
	return func(c *Call) {
		in, source := c.In[0], c.In[1]
		c.needShape("the source", source.Shape, c.places(window, in.Shape))
		out := c.New(0, in.Shape)
		if dense.Fill(out.Data, c.In[2].Data); in.Len() == 0 || source.Len() == 0 {
			return
		}
		var choices dense.Tensor
		if chooser != nil && in.Len() <= math.MaxInt32 {
			choices = chooser.chooseTogether(c, window)
		} else {
			choices = selector.chooseEach(c, window)
		}
		add := b.single(c)
		for i := range source.Len() {
			c.Poll(1)
			switch chosen := choices.Int(i); {
			case chosen == noChoice:
			case b.combine != nil:
				b.combine(out.At(chosen), out.At(chosen), source.At(i), nil)
			default:
				add.values[0], add.values[1] = out.At(chosen), source.At(i)
				copy(out.At(chosen), add.run()[0])
			}
		}
	}
}

// chooserOf returns the body that reduces elements with their numbers to the chosen one, or nil if the selector is
// not a formula.
func chooserOf(selector *body) *body {
	if selector.formula == nil {
		return nil
	}
	const chosen, chosenNumber, next, nextNumber = 0, 1, 2, 3
	e, i32, i1 := selector.args[0], int32Type(), boolType()
	f := formulaOf(e, i32, e, i32)
	hasChosen := f.then(comparison(i32, notEqual, false), i1, chosenNumber, f.number(i32, noChoice))
	keeps := f.then(i1.row(scalar.And, i1), i1, hasChosen, f.include(selector.formula, chosen, next))
	f.outputs = []int{
		f.then(dense.SelectLoop(e.Size), e, keeps, chosen, next),
		f.then(dense.SelectLoop(i32.Size), i32, keeps, chosenNumber, nextNumber),
	}
	return &body{args: []element{e, i32, e, i32}, results: []element{e, i32}, formula: f, chain: f.chain()}
}

// chooseTogether slides a chooser over all windows at once, and returns the number of the element that each chose.
func (b *body) chooseTogether(c *Call, window []windowAxis) dense.Tensor {
	in, places, i32 := c.In[0], c.In[1].Shape, int32Type().Elem
	values, choices, numbers := c.temporary(in.Elem, places), c.temporary(i32, places), c.temporary(i32, in.Shape)
	clear(values.Data)
	dense.Fill(choices.Data, dense.BytesOf([]int32{noChoice}))
	counts := dense.As[int32](numbers.Data)
	for i := range counts {
		counts[i] = int32(i)
	}
	views := c.views(6)
	views[0], views[1], views[2], views[3] = c.view(&values), c.view(&choices), c.view(in), c.view(&numbers)
	b.slide(c, window, views)
	return choices
}

// chooseEach is [body.chooseTogether] for the selector itself, which it runs on one pair of elements at a time.
func (b *body) chooseEach(c *Call, window []windowAxis) dense.Tensor {
	in, places, rank := c.In[0], c.In[1].Shape, len(window)
	keeps, choices := b.single(c), c.temporary(int64Type().Elem, places)
	strides, place, at, sizes := c.strides(in.Shape), c.ints(rank), c.ints(rank), c.ints(rank)
	for i := range choices.Len() {
		corner, chosen := 0, noChoice
		for d, a := range window {
			start := place[d]*a.stride - a.low
			first, end := within(start, 1, a.size, in.Shape[d])
			corner, sizes[d] = corner+(start+first)*strides[d], max(end-first, 0)
		}
		for more := !slices.Contains(sizes, 0); more; more = dense.Next(at, sizes) {
			next := corner + dense.Dot(at, strides)
			if chosen != noChoice {
				keeps.values[0], keeps.values[1] = in.At(chosen), in.At(next)
			}
			if chosen == noChoice || keeps.run()[0][0] == 0 {
				chosen = next
			}
		}
		dense.As[int64](choices.Data)[i] = int64(chosen)
		dense.Next(place, places)
		c.Poll(1)
	}
	return choices
}
