package arith

import "github.com/gomlir/gomlir/ir"

// divisorOf returns what op divides every element by, and reports whether that is known.
func divisorOf(op *ir.Operation) (ir.IntegerAttr, bool) {
	constant := ir.ConstantOf(op.Operand(1))
	if dense, ok := constant.(ir.DenseAttr); ok && dense.IsSplat() && dense.Len() > 0 {
		constant = dense.At(0)
	}
	divisor, ok := constant.(ir.IntegerAttr)
	return divisor, ok
}

func dividesSafely(op *ir.Operation) bool {
	divisor, ok := divisorOf(op)
	return ok && !divisor.IsZero()
}

// dividesSignedSafely also rules out -1, by which the least integer overflows.
func dividesSignedSafely(op *ir.Operation) bool {
	divisor, ok := divisorOf(op)
	return ok && !divisor.IsZero() && divisor != ir.Int(divisor.Type(), -1)
}
