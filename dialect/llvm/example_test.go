package llvm_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	signature := llvm.NewFunctionType(ir.I32, []ir.Type{ir.I32}, false)
	llvm.Func(b, "next", signature, func(b *ir.Builder, args []*ir.Value) {
		llvm.Return(b, llvm.Add(b, args[0], llvm.Constant(b, ir.Int(ir.I32, 1))))
	})
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   llvm.func @next(%arg0: i32) -> i32 {
	//     %0 = llvm.mlir.constant(1 : i32) : i32
	//     %1 = llvm.add %arg0, %0 : i32
	//     llvm.return %1 : i32
	//   }
	// }
}
