package shard_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/shard"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	shard.Grid(b, "devices", []int64{2, 4})
	shard.ProcessLinearIndex(b, ir.SymbolRef("devices"))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   shard.grid @devices(shape = 2x4)
	//   %proc_linear_idx = shard.process_linear_index on @devices : index
	// }
}
