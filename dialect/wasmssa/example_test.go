package wasmssa_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/wasmssa"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	one := wasmssa.Const(b, ir.Int(ir.I32, 1))
	wasmssa.Add(b, one, one)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = wasmssa.const 1 : i32
	//   %1 = wasmssa.add %0 %0 : i32
	// }
}
