package affineops_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/affineops"
	"github.com/gomlir/gomlir/dialect/memref"
	"github.com/gomlir/gomlir/ir"
)

func ExampleFor() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	array := memref.Alloc(b, ir.MemRefOf(ir.Index, 8))
	fmt.Println(affineops.For(b, affineops.Const(0), affineops.Const(8), 2, nil, func(b *ir.Builder, i *ir.Value, _ []*ir.Value) []*ir.Value {
		affineops.Store(b, i, array, affineops.At(i))
		return nil
	}))
	// Output:
	// affine.for %arg0 = 0 to 8 step 2 {
	//   affine.store %arg0, %alloc[%arg0] : memref<8xindex>
	// }
}
