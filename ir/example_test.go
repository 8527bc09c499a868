package ir_test

import (
	"errors"
	"fmt"

	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext(ir.AllowUnregistered()))
	b := ir.AtEnd(m.Body())
	input := b.Create(ir.OpState{Name: "demo.input", Results: []ir.Type{ir.I32}})
	b.Create(ir.OpState{Name: "demo.output", Operands: input.Results()})
	for op := range ir.Preorder(m) {
		fmt.Println(op.Name(), op.OperandTypes(), op.ResultTypes())
	}
	// Output:
	// builtin.module [] []
	// demo.input [] [i32]
	// demo.output [i32] []
}

func ExampleDense() {
	weights := ir.Dense(ir.TensorOf(ir.F32, 2), []float32{0.5, 2})
	fmt.Println(weights, weights.Type() == ir.TensorOf(ir.F32, 2))
	fmt.Println(ir.Elements[float64](weights))
	// Output:
	// dense<[5.000000e-01, 2.000000e+00]> : tensor<2xf32> true
	// [0.5 2] <nil>
}

func ExampleCatch() {
	err := ir.Catch(func() { ir.Int(ir.I8, 300) })
	var misuse *ir.UsageError
	fmt.Println(errors.As(err, &misuse))
	// Output: true
}
