package amx_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/amx"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	amx.TileZero(b, amx.NewTileType([]int64{16, 16}, ir.F32))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = amx.tile_zero : !amx.tile<16x16xf32>
	// }
}
