package spirv_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/spirv"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	two := spirv.Constant(b, ir.I32, ir.Int(ir.I32, 2))
	spirv.IAdd(b, two, two)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %cst2_i32 = spirv.Constant 2 : i32
	//   %0 = spirv.IAdd %cst2_i32, %cst2_i32 : i32
	// }
}
