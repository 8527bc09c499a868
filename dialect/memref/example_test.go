package memref_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/memref"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/mixed"
)

func ExampleSubView() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	matrix := memref.Alloc(b, ir.MemRefOf(ir.F32, 8, 8))
	fmt.Println(memref.SubView(b, matrix, mixed.Slice{Offsets: mixed.Ints(2, 0), Sizes: mixed.Ints(4, 4)}).Type())
	// Output: memref<4x4xf32, strided<[8, 1], offset: 16>>
}
