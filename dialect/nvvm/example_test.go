package nvvm_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/nvvm"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	nvvm.ThreadIdX(b, ir.I32)
	nvvm.Barrier0(b)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = nvvm.read.ptx.sreg.tid.x : i32
	//   nvvm.barrier0
	// }
}
