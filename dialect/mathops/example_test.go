package mathops_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/mathops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	fmt.Println(mathops.Sqrt(b, arith.Constant(b, ir.Float(ir.F64, 2))).DefiningOp())
	// Output: %0 = math.sqrt %cst : f64
}
