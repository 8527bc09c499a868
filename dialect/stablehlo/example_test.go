package stablehlo_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	x, weights := ir.TensorOf(ir.F32, 1, 4), ir.TensorOf(ir.F32, 4, 2)
	signature := ir.FuncOf([]ir.Type{x, weights}, []ir.Type{ir.TensorOf(ir.F32, 1, 2)})
	f := funcops.Func(ir.Detached(ir.NewContext()), "layer", signature, func(b *ir.Builder, args []*ir.Value) {
		dims := stablehlo.DotDimensions{LHSContracting: []int64{1}, RHSContracting: []int64{0}}
		funcops.Return(b, stablehlo.Tanh(b, stablehlo.DotGeneral(b, args[0], args[1], dims)))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @layer(%arg0: tensor<1x4xf32>, %arg1: tensor<4x2xf32>) -> tensor<1x2xf32> {
	//   %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0] : (tensor<1x4xf32>, tensor<4x2xf32>) -> tensor<1x2xf32>
	//   %1 = stablehlo.tanh %0 : tensor<1x2xf32>
	//   return %1 : tensor<1x2xf32>
	// }
}
