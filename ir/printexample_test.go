package ir_test

import (
	"fmt"
	"log"
	"os"

	"github.com/gomlir/gomlir/ir"
)

func ExampleOperation_Print() {
	module := ir.NewModule(ir.NewContext())
	ir.UnrealizedCast(ir.AtEnd(module.Body()).At(ir.FileLoc("model.py", 3, 7)), []ir.Type{ir.F32})
	if err := module.Op().Print(os.Stdout, ir.PrintGeneric(), ir.PrintLocations()); err != nil {
		log.Fatal(err)
	}
	// Output:
	// "builtin.module"() ({
	//   %0 = "builtin.unrealized_conversion_cast"() : () -> f32 loc(#loc1)
	// }) : () -> () loc(#loc)
	// #loc = loc(unknown)
	// #loc1 = loc("model.py":3:7)
}

func ExamplePrintState() {
	module := ir.NewModule(ir.NewContext())
	cast := ir.UnrealizedCast(ir.AtEnd(module.Body()), []ir.Type{ir.I32, ir.F32}).Op()
	state, err := ir.NewPrintState(module)
	if err != nil {
		log.Fatal(err)
	}
	for _, result := range cast.Results() {
		fmt.Println(state.Name(result), result.Type())
	}
	// Output:
	// %0#0 i32
	// %0#1 f32
}
