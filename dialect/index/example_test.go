package index_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/index"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	four := index.Constant(b, 4)
	fmt.Println(index.Mul(b, four, four).DefiningOp())
	// Output: %0 = index.mul %idx4, %idx4
}
