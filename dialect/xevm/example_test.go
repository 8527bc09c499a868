package xevm_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/xevm"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	xevm.LaneId(b, ir.I32)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = xevm.lane_id : i32
	// }
}
