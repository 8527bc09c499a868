package chlo_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/chlo"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	matrix := ir.TensorOf(ir.F32, 2, 3)
	signature := ir.FuncOf([]ir.Type{matrix, ir.TensorOf(ir.F32, 3)}, []ir.Type{matrix})
	f := funcops.Func(ir.Detached(ir.NewContext()), "bias", signature, func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, chlo.BroadcastAdd(b, args[0], args[1]))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @bias(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>) -> tensor<2x3xf32> {
	//   %0 = chlo.broadcast_add %arg0, %arg1 : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
	//   return %0 : tensor<2x3xf32>
	// }
}
