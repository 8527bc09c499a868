package mlprogram_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/mlprogram"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	weights := ir.Splat(ir.TensorOf(ir.F32, 4), 0.5)
	mlprogram.Global(b.With(ir.Named("value", weights)), "weights", weights.Type())
	mlprogram.GlobalLoadConst(b, weights.Type(), ir.SymbolRef("weights"))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   ml_program.global public @weights(dense<5.000000e-01> : tensor<4xf32>) : tensor<4xf32>
	//   %weights = ml_program.global_load_const @weights : tensor<4xf32>
	// }
}
