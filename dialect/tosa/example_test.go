package tosa_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/tosa"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	x := tosa.Const(b, ir.Dense(ir.TensorOf(ir.I32, 2), []int32{-1, 2}))
	tosa.Add(b, x, tosa.Abs(b, x))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = "tosa.const"() <{values = dense<[-1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
	//   %1 = tosa.abs %0 : (tensor<2xi32>) -> tensor<2xi32>
	//   %2 = tosa.add %0, %1 : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32>
	// }
}
