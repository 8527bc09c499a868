package pdlinterp_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/pdlinterp"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	pdlinterp.CreateType(b, ir.I32)
	pdlinterp.CreateAttribute(b, ir.Int(ir.I32, 0))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = pdl_interp.create_type i32
	//   %1 = pdl_interp.create_attribute 0 : i32
	// }
}
