package arith_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	x := arith.Constant(b, ir.Float(ir.F32, 1.5))
	fmt.Println(arith.MulF(b.With(arith.FastMathFast), x, x).DefiningOp())
	// Output: %0 = arith.mulf %cst, %cst fastmath<fast> : f32
}
