package kernel

// Every sort is stable. A comparator that only compares a key of each side, as JAX's for one operand do, is never run:
// the keys are computed once, for all elements, and sorted as integers.

import (
	"cmp"
	"slices"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// A ranked is the place of an element in its line, after a number that is in the order of its key.
type ranked = [2]uint64

type sorter struct {
	// sortLine sorts the elements of some tensors from number start on, in steps. It sets the places in order.
	sortLine func(order, spare []ranked, start, step int)
	// isByKeys says that sortLine needs a spare as long as order, and may run on many goroutines.
	isByKeys bool
}

func sortKernel(op *ir.Operation) Kernel {
	b, along := bodyOf(op, 0), intOf(op, "dimension")
	if b == nil {
		return nil
	}
	if op.Attr("dimension") == nil {
		along = -1
	}
	if along < 0 {
		along += rankOf(op.Operand(0))
	}
	order := orderOf(b, op.Region(0).Entry())
	return func(c *Call) {
		shape, out := c.sameShape(c.In), make([]*dense.Tensor, len(c.In))
		for i := range out {
			out[i] = c.New(i, shape)
		}
		if dense.IsEmpty(shape) {
			return
		}
		c.keepFirst(out, along, order(c))
	}
}

// orderOf returns the function that prepares to sort the operands by a comparator, which is b.
func orderOf(b *body, comparator *ir.Block) func(c *Call) sorter {
	if key := keyOf(comparator); key != nil {
		return key.order
	}
	return b.order
}

// keepFirst sorts the first operands, and gives each of out the start of each line, as far as it has room.
func (c *Call) keepFirst(out []*dense.Tensor, along int, s sorter) {
	kept := out[0].Shape[along]
	c.eachLine(c.In[0].Shape, along, s, func(order []ranked, line, step int) {
		from, to := line/step*step*len(order)+line%step, line/step*step*kept+line%step
		for i, t := range out {
			for place, r := range order[:kept] {
				copy(t.At(to+place*step), c.In[i].At(from+int(r[1])*step))
			}
		}
	})
}

// eachLine sorts each line along a dimension of a shape that is not empty, and calls take with its number.
func (c *Call) eachLine(shape []int, along int, s sorter, take func(order []ranked, line, step int)) {
	n, step, w := shape[along], dense.Count(shape[along+1:]), c.Workers()
	lines, count, lists := dense.Count(shape)/n, 1, 1
	if s.isByKeys {
		count, lists = w.For(lines, 10*n), 2
	}
	room := dense.As[ranked](c.Temporary([]int{count, lists, n}, 16))
	c.Poll(lines * n)
	w.Run(dense.JobFunc(func(worker, start, end int) {
		own := room[worker*lists*n:][:lists*n]
		for line := start; line < end && !w.Stopped(); line++ {
			s.sortLine(own[:n], own[n:], line/step*step*n+line%step, step)
			take(own[:n], line, step)
		}
	}), lines, count)
	c.Poll(0)
}

// order runs a comparator on the operands.
func (b *body) order(c *Call) sorter {
	s, in := b.single(c), c.In[:len(b.args)/2]
	return sorter{sortLine: func(order, _ []ranked, start, step int) {
		for i := range order {
			order[i][1] = uint64(i)
		}
		// The stable sort asks only whether x is less, and is safe even if the answers contradict each other.
		slices.SortStableFunc(order, func(x, y ranked) int {
			for i, t := range in {
				s.values[2*i], s.values[2*i+1] = t.At(start+int(x[1])*step), t.At(start+int(y[1])*step)
			}
			return -int(s.run()[0][0])
		})
	}}
}

// A key is what a comparator computes from one side before it compares.
type key struct {
	element               element
	chain                 *dense.Chain
	inputs                int
	isTotal, isDescending bool
}

// keyOf returns nil unless the comparator is key(x) < key(y), or >.
func keyOf(comparator *ir.Block) *key {
	compare := comparator.Last().Operand(0).DefiningOp()
	if compare == nil || compare.Name() != "stablehlo.compare" || Loop(compare, Nearest) == nil {
		return nil
	}
	var sides [2][]*ir.Value
	twins := map[[2]*ir.Value]bool{}
	for pair := range slices.Chunk(comparator.Args(), 2) {
		sides[0], sides[1], twins[[2]*ir.Value(pair)] = append(sides[0], pair[0]), append(sides[1], pair[1]), true
	}
	x, y, direction := compare.Operand(0), compare.Operand(1), caseOf(compare, "comparison_direction")
	f := translate(sides[0], []*ir.Value{x})
	if direction != less && direction != greater || elementOf(x).Complex || f == nil || !areTwins(x, y, twins) {
		return nil
	}
	return &key{elementOf(x), f.chain(), len(sides[0]), caseOf(compare, "compare_type") == totalOrder, direction == greater}
}

// areTwins reports whether y is computed as x is, but from the other one of each pair in twins.
func areTwins(x, y *ir.Value, twins map[[2]*ir.Value]bool) bool {
	if known, ok := twins[[2]*ir.Value{x, y}]; ok {
		return known
	}
	a, b := x.DefiningOp(), y.DefiningOp()
	are := a != nil && b != nil && a.Name() == b.Name() && x.Type() == y.Type() &&
		slices.Equal(a.Attrs(), b.Attrs()) &&
		slices.EqualFunc(a.Operands(), b.Operands(), func(x, y *ir.Value) bool { return areTwins(x, y, twins) })
	twins[[2]*ir.Value{x, y}] = are
	return are
}

func (k *key) order(c *Call) sorter {
	keys, views := c.temporary(k.element.Elem, c.In[0].Shape), c.views(k.inputs+1)
	for i := range k.inputs {
		views[i] = c.view(c.In[i])
	}
	views[k.inputs] = c.view(&keys)
	k.chain.Run(c.Workers(), keys.Shape, views)
	c.Poll(keys.Len())
	return c.orderBy(&keys, k.element.rank(k.isTotal), k.isDescending, keys.Len())
}

// orderBy puts at least the first so many of a line in order.
func (c *Call) orderBy(keys *dense.Tensor, rank func(bits uint64) uint64, isDescending bool, first int) sorter {
	flip, w := -uint64(bit(isDescending)), c.Workers()
	return sorter{isByKeys: true, sortLine: func(order, spare []ranked, start, step int) {
		n, limit, hasLimit := 0, uint64(0), false
		for i := range order {
			key := rank(keys.Word(start+i*step)) ^ flip
			if hasLimit && key >= limit {
				continue
			}
			// Once there are twice as many as needed, the later half can go, and so can all that would join it.
			if order[n], n = (ranked{key, uint64(i)}), n+1; n == 2*first {
				sortByRank(w, order[:n], spare)
				n, limit, hasLimit = first, order[first-1][0], true
			}
		}
		sortByRank(w, order[:n], spare)
	}}
}

// sortByRank is stable. It sorts a long line by each byte in which the ranks differ, from the lowest.
func sortByRank(w *dense.Workers, order, spare []ranked) {
	const short = 48
	if len(order) < short {
		slices.SortStableFunc(order, func(x, y ranked) int { return cmp.Compare(x[0], y[0]) })
		return
	}
	differing := uint64(0)
	for _, r := range order {
		differing |= r[0] ^ order[0][0]
	}
	from, to := order, spare[:len(order)]
	for shift := 0; shift < 64 && !w.Stopped(); shift += 8 {
		if byte(differing>>shift) == 0 {
			continue
		}
		var places [256]int
		for _, r := range from {
			places[byte(r[0]>>shift)]++
		}
		total := 0
		for digit, count := range &places {
			places[digit], total = total, total+count
		}
		for _, r := range from {
			place := &places[byte(r[0]>>shift)]
			to[*place] = r
			*place++
		}
		from, to = to, from
	}
	copy(order, from)
}

// fixed is a k for [topK] that does not depend on the operands.
func fixed(k int) func(*Call) int { return func(*Call) int { return k } }

// topK gives the greatest or the least along the last dimension, in the total order, and their indices.
func topK(op *ir.Operation, kOf func(c *Call) int, isGreatest bool) Kernel {
	e, index, along := elementOf(op.Operand(0)), elementOf(op.Result(1)), rankOf(op.Operand(0))-1
	if !e.IsWord() || along < 0 || e != elementOf(op.Result(0)) || !index.isInteger() || index.HasSpareBits() {
		return nil
	}
	return func(c *Call) {
		in, k, shape := c.In[0], kOf(c), c.clone(c.In[0].Shape)
		if k < 0 || k > shape[along] {
			c.Failf("it cannot take %d of %d elements", k, shape[along])
		}
		shape[along] = k
		values, indices := c.New(0, shape), c.New(1, shape)
		if dense.IsEmpty(shape) {
			return
		}
		c.eachLine(in.Shape, along, c.orderBy(in, e.rank(true), isGreatest, k), func(order []ranked, line, _ int) {
			for place, r := range order[:k] {
				copy(values.At(line*k+place), in.At(line*len(order)+int(r[1])))
				dense.Store(indices.Data, index.Size, line*k+place, r[1])
			}
		})
	}
}
