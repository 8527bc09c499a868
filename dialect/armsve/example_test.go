package armsve_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/armsve"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	sums := ir.ScalableVectorOf(ir.I32, []int64{4}, []bool{true})
	bytes := ir.ScalableVectorOf(ir.I8, []int64{16}, []bool{true})
	signature := ir.FuncOf([]ir.Type{sums, bytes}, []ir.Type{sums})
	f := funcops.Func(ir.Detached(ir.NewContext()), "squares", signature, func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, armsve.Sdot(b, args[0], args[1], args[1]))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @squares(%arg0: vector<[4]xi32>, %arg1: vector<[16]xi8>) -> vector<[4]xi32> {
	//   %0 = arm_sve.sdot %arg0, %arg1, %arg1 : vector<[16]xi8> to vector<[4]xi32>
	//   return %0 : vector<[4]xi32>
	// }
}
