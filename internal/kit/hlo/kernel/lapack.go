package kernel

// The calls with which JAX factorizes matrices and solves systems, in an export for the CPU or for a TPU.

import (
	"slices"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// ifMatrices returns k if the first n operands and the first result are matrices of one kind, and the other results
// are i32. Otherwise it returns nil.
func ifMatrices(op *ir.Operation, n int, k Kernel) Kernel {
	e, rank := elementOf(op.Result(0)), rankOf(op.Result(0))
	if !e.Number.IsFloat() || rank < 2 ||
		slices.ContainsFunc(op.Operands()[:n], func(v *ir.Value) bool { return elementOf(v) != e || rankOf(v) != rank }) ||
		slices.ContainsFunc(op.Results()[1:], func(v *ir.Value) bool { return elementOf(v).Elem != int32Type().Elem }) {
		return nil
	}
	return k
}

// integers returns a result of zeros that has these sizes for each matrix of the first operand.
func (c *Call) integers(result int, sizes ...int) []int32 {
	batch := c.In[0].Shape[:len(c.In[0].Shape)-2]
	data := c.New(result, slices.Concat(batch, sizes)).Data
	clear(data)
	return dense.As[int32](data)
}

// info returns the function that notes, in a result, the first column at which each matrix has failed, counted from 1.
func (c *Call) info(result int) func(matrix, column int) {
	info := c.integers(result)
	return func(matrix, column int) {
		if info[matrix] == 0 {
			info[matrix] = int32(column + 1)
		}
	}
}

func lapackCholesky(op *ir.Operation) Kernel {
	e, isLower := elementOf(op.Operand(0)), setting(op, "uplo") == 'L'
	in := algebraOf(e)
	return func(c *Call) { in.cholesky(c, e, isLower, false, c.info(1)) }
}

func lapackSolve(op *ir.Operation) Kernel {
	e, how := elementOf(op.Operand(0)), setting(op, "trans_x")
	in, s := algebraOf(e), system{
		setting(op, "side") == 'L', setting(op, "uplo") == 'L', setting(op, "diag") == 'U', how != 'N', how == 'C',
	}
	// Older exports have a third operand that scales the solution, by 1. A shape is never a float.
	if op.NumOperands() > 2 && elementOf(op.Operand(2)) == e && !isOne(op.Operand(2), e) {
		return nil
	}
	return func(c *Call) { in.solve(c, e, s) }
}

func isOne(v *ir.Value, e element) bool {
	a, isConstant := ir.ConstantOf(v).(ir.DenseAttr)
	one := dense.Allocate(e.Size)
	conversion(boolType(), e)(one, []byte{1}, nil, nil)
	return isConstant && a.Bytes() == string(one)
}

func (c *Call) matrixShape() (rows, columns int) {
	shape := c.In[0].Shape
	return shape[len(shape)-2], shape[len(shape)-1]
}

func lapackLU(op *ir.Operation) Kernel {
	e := elementOf(op.Operand(0))
	in := algebraOf(e)
	return func(c *Call) {
		rows, columns := c.matrixShape()
		pivots := c.integers(1, min(rows, columns))
		in.decompose(c, e, pivots, c.info(2))
		for i := range pivots {
			pivots[i]++
		}
	}
}

// luWithPermutation also gives the order in which the swaps have left the rows.
func luWithPermutation(op *ir.Operation) Kernel {
	e := elementOf(op.Operand(0))
	in := algebraOf(e)
	return func(c *Call) {
		rows, columns := c.matrixShape()
		swaps := min(rows, columns)
		pivots, orders := c.integers(1, swaps), c.integers(2, rows)
		in.decompose(c, e, pivots, func(int, int) {})
		for ; len(orders) > 0; pivots, orders = pivots[swaps:], orders[rows:] {
			for i := range rows {
				orders[i] = int32(i)
			}
			for i, pivot := range pivots[:swaps] {
				orders[i], orders[pivot] = orders[pivot], orders[i]
			}
		}
	}
}
