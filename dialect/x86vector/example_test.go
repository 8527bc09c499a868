package x86vector_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/x86vector"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	lanes := ir.VectorOf(ir.F32, 8)
	signature := ir.FuncOf([]ir.Type{lanes}, []ir.Type{lanes})
	f := funcops.Func(ir.Detached(ir.NewContext()), "rsqrt", signature, func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, x86vector.Rsqrt(b, args[0]))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @rsqrt(%arg0: vector<8xf32>) -> vector<8xf32> {
	//   %0 = x86vector.avx.rsqrt %arg0 : vector<8xf32>
	//   return %0 : vector<8xf32>
	// }
}
