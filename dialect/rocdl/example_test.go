package rocdl_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/rocdl"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	rocdl.ThreadIdX(b, ir.I32)
	rocdl.Barrier(b)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = rocdl.workitem.id.x : i32
	//   rocdl.barrier
	// }
}
