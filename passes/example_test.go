package passes_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/pass"
	"github.com/gomlir/gomlir/passes"
)

func Example() {
	m, err := asm.Parse(ir.NewContext(ir.WithDialects(funcops.Dialect, arith.Dialect)), "f.mlir", []byte(`
		func.func private @unused()
		func.func @f(%x: i32) -> i32 {
		  %zero = arith.constant 0 : i32
		  %y = arith.addi %x, %zero : i32
		  return %y : i32
		}`))
	if err != nil {
		log.Fatal(err)
	}
	if err := pass.New("builtin.module").Add(passes.Fold, passes.SymbolDCE).Run(context.Background(), m); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     return %arg0 : i32
	//   }
	// }
}
