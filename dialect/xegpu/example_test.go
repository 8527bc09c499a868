package xegpu_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/xegpu"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	signature := ir.FuncOf([]ir.Type{ir.MemRefOf(ir.F32, 8, 16)}, []ir.Type{ir.VectorOf(ir.F32, 8, 16)})
	f := funcops.Func(ir.Detached(ir.NewContext()), "load", signature, func(b *ir.Builder, args []*ir.Value) {
		tile := xegpu.CreateNdDesc(b, xegpu.NewTensorDescType([]int64{8, 16}, ir.F32, nil, nil), args[0], nil, nil)
		funcops.Return(b, xegpu.LoadNd(b, ir.VectorOf(ir.F32, 8, 16), tile))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @load(%arg0: memref<8x16xf32>) -> vector<8x16xf32> {
	//   %0 = xegpu.create_nd_tdesc %arg0 : memref<8x16xf32> -> !xegpu.tensor_desc<8x16xf32>
	//   %1 = xegpu.load_nd %0  : !xegpu.tensor_desc<8x16xf32> -> vector<8x16xf32>
	//   return %1 : vector<8x16xf32>
	// }
}
