package asm_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

func ExampleParse() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	m, err := asm.Parse(ctx, "one.mlir", []byte(`%one = "demo.constant"() {value = 1 : i32} : () -> i32`))
	if err != nil {
		log.Fatal(err)
	}
	op := m.Body().First()
	fmt.Println(op.Name(), op.Attr("value"), op.Location())
	// Output: demo.constant 1 : i32 loc("one.mlir":1:8)
}

func ExampleParse_error() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	_, err := asm.Parse(ctx, "bad.mlir", []byte(`"demo.print"(%x) : (i32) -> ()`))
	fmt.Println(err)
	// Output:
	// bad.mlir:1:14: error: value %x is not defined
	// "demo.print"(%x) : (i32) -> ()
	//              ^
}

func ExampleParseType() {
	t, err := asm.ParseType(ir.NewContext(), "tensor<4x?xf32>")
	fmt.Println(t == ir.TensorOf(ir.F32, 4, ir.Dynamic), err)
	// Output: true <nil>
}

func ExampleWithLimits() {
	_, err := asm.ParseAttr(ir.NewContext(), "[[[1]]]", asm.WithLimits(asm.Limits{Nesting: 2}))
	fmt.Println(err)
	// Output:
	// <attribute>:1:3: error: the input nests past the limit of 2 levels
	// [[[1]]]
	//   ^
}
