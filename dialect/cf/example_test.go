package cf_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/cf"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func ExampleBranch() {
	b := ir.Detached(ir.NewContext())
	fmt.Println(funcops.Func(b, "f", ir.FuncOf([]ir.Type{ir.I32}, []ir.Type{ir.I32}), func(b *ir.Builder, args []*ir.Value) {
		exit := b.Block().Region().AddBlock(ir.I32)
		cf.Branch(b, exit, args[0])
		funcops.Return(b.In(exit), exit.Arg(0))
	}))
	// Output:
	// func.func @f(%arg0: i32) -> i32 {
	//   cf.br ^bb1(%arg0 : i32)
	// ^bb1(%0: i32):  // pred: ^bb0
	//   return %0 : i32
	// }
}
