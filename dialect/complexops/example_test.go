package complexops_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/complexops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	complexops.Abs(b, complexops.Constant(b, ir.Float(ir.F32, 3), ir.Float(ir.F32, 4)))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %cst = complex.constant [3.000000e+00 : f32, 4.000000e+00 : f32] : complex<f32>
	//   %0 = complex.abs %cst : complex<f32>
	// }
}
