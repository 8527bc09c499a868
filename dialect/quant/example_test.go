package quant_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/quant"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	quantized := quant.NewUniformType(quant.Signed(8), ir.F32, 0.5, 3)
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	quant.QuantizeCast(b, quantized, arith.Constant(b, ir.Float(ir.F32, 1)))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %cst = arith.constant 1.000000e+00 : f32
	//   %0 = quant.qcast %cst : f32 to !quant.uniform<i8:f32, 5.000000e-01:3>
	// }
}
