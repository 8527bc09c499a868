package kernel

// JAX writes argmax and argmin as a reduction of values with their indices, whose body has nine ops. Along a long row
// that body nearly always keeps what it has, so a plain loop that knows as much does it many times faster.

import (
	"fmt"
	"strings"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// An extreme finds the greatest float of each row, or the least, and the least index that comes with it.
// The first NaN beats everything.
type extreme struct {
	value, index element
	// sign is -1 for the least.
	sign float32
}

// extremeOf returns nil unless b, whose block is reducer, is that body.
func extremeOf(b *body, reducer *ir.Block) *extreme {
	const numOps = 10
	if len(b.args) != 4 || reducer.NumOps() != numOps || !b.args[0].isFloat() || b.args[0].Number.Width() > 32 ||
		!b.args[1].isSigned || !b.args[1].IsWord() {
		return nil
	}
	results := reducer.Last().Operands()
	got := spelled(results[0], reducer) + spelled(results[1], reducer)
	for direction, sign := range map[int]float32{greater: 1, less: -1} {
		keeps := fmt.Sprintf("or(compare%d(0 2) compare%d(0 0))", direction, notEqual)
		ties := fmt.Sprintf("and(compare%d(0 2) compare%d(1 3))", equal, less)
		if got == fmt.Sprintf("select(%[1]s 0 2)select(or(%[1]s %[2]s) 1 3)", keeps, ties) {
			return &extreme{b.args[0], b.args[1], sign}
		}
	}
	return nil
}

// spelled says how v comes from the arguments of a small block, which it calls by their numbers.
func spelled(v *ir.Value, block *ir.Block) string {
	op := v.DefiningOp()
	switch {
	case v.Block() != block:
		return "?"
	case op == nil:
		return fmt.Sprint(v.Index())
	case op.NumOperands() > 3 || caseOf(op, "compare_type") == totalOrder:
		return "?"
	}
	name, _ := strings.CutPrefix(op.Name(), "stablehlo.")
	if name == "compare" {
		name += fmt.Sprint(caseOf(op, "comparison_direction"))
	}
	operands := make([]string, op.NumOperands())
	for i := range operands {
		operands[i] = spelled(op.Operand(i), block)
	}
	return name + "(" + strings.Join(operands, " ") + ")"
}

// reduceRows takes the results, which have the initial values, and reads the rows from the operands.
func (x *extreme) reduceRows(c *Call, values, indices []byte) {
	in, at, w := c.In[0], c.In[1], c.Workers()
	numbers, first := c.floats(in, x.value), c.floats(c.In[2], x.value)[0]
	rows := len(values) / x.value.Size
	length := len(numbers) / rows
	c.Poll(len(numbers))
	w.Run(dense.JobFunc(func(_, start, end int) {
		for row := start; row < end && !w.Stopped(); row++ {
			index, from := indices[row*x.index.Size:][:x.index.Size], row*length
			valueAt, indexAt := x.find(numbers[from:][:length], at.Data[from*x.index.Size:], first, x.index.index(index, 0))
			if valueAt >= 0 {
				copy(values[row*x.value.Size:], in.At(from+valueAt))
			}
			if indexAt >= 0 {
				copy(index, at.At(from+indexAt))
			}
		}
	}), rows, w.For(rows, length/2))
	c.Poll(0)
}

// find returns the places of the value and of the index that the body would end with, or -1 for an initial one.
func (x *extreme) find(row []float32, indices []byte, best float32, bestIndex int) (valueAt, indexAt int) {
	valueAt, indexAt, best = -1, -1, best*x.sign
	for i := 0; best == best; i++ {
		if i += countLess(row[i:], x.sign, best); i == len(row) {
			break
		}
		v := row[i] * x.sign
		if index := x.index.index(indices, i); v != best || index <= bestIndex {
			indexAt, bestIndex = i, index
		}
		valueAt, best = i, v
	}
	return valueAt, indexAt
}

// countLess returns how many numbers at the start of row are less than limit, once they are multiplied by sign.
func countLess(row []float32, sign, limit float32) int {
	for i, v := range row {
		if !(v*sign < limit) {
			return i
		}
	}
	return len(row)
}

// floats returns the elements of t, which f32 can hold.
func (c *Call) floats(t *dense.Tensor, e element) []float32 {
	if e == float32Type() {
		return dense.As[float32](t.Data)
	}
	return dense.As[float32](c.converted(t, e, float32Type()).Data)
}
