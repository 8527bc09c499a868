package bytecode_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	m, err := asm.Parse(ctx, "model.mlir", []byte(`"demo.op"() {size = 3} : () -> ()`))
	if err != nil {
		log.Fatal(err)
	}
	var stored bytes.Buffer
	if err := bytecode.Write(&stored, m); err != nil {
		log.Fatal(err)
	}
	back, err := bytecode.Read(ctx, "model.mlirbc", stored.Bytes())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(back)
	// Output:
	// module {
	//   "demo.op"() {size = 3 : i64} : () -> ()
	// }
}

func ExampleOnlyBodiesOf() {
	ctx := ir.NewContext(ir.AllowUnregistered())
	m, err := asm.Parse(ctx, "model.mlir", []byte(`
		"demo.func"() ({ "demo.slow"() : () -> () }) {sym_name = "train"} : () -> ()
		"demo.func"() ({ "demo.fast"() : () -> () }) {sym_name = "infer"} : () -> ()`))
	if err != nil {
		log.Fatal(err)
	}
	var stored bytes.Buffer
	if err := bytecode.Write(&stored, m); err != nil {
		log.Fatal(err)
	}
	sampled, err := bytecode.Read(ctx, "model.mlirbc", stored.Bytes(), bytecode.OnlyBodiesOf("infer"))
	if err != nil {
		log.Fatal(err)
	}
	for function := range sampled.Body().Ops() {
		fmt.Println(function.Attr("sym_name"), "loaded:", !function.Region(0).IsEmpty())
	}
	// Output:
	// "train" loaded: false
	// "infer" loaded: true
}
