package armneon_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/armneon"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	bytes := ir.VectorOf(ir.I8, 8)
	signature := ir.FuncOf([]ir.Type{bytes, bytes}, []ir.Type{ir.VectorOf(ir.I16, 8)})
	f := funcops.Func(ir.Detached(ir.NewContext()), "widen", signature, func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, armneon.SMull(b, args[0], args[1]))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @widen(%arg0: vector<8xi8>, %arg1: vector<8xi8>) -> vector<8xi16> {
	//   %0 = arm_neon.intr.smull %arg0, %arg1 : vector<8xi8> to vector<8xi16>
	//   return %0 : vector<8xi16>
	// }
}
