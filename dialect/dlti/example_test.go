package dlti_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/dlti"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext(ir.WithDialects(dlti.Dialect)))
	width := dlti.NewDataLayoutEntryAttr(ir.TypeAttrOf(ir.Index), ir.Int(ir.I64, 32))
	m.Op().SetAttr("dlti.dl_spec", dlti.NewDataLayoutSpecAttr([]ir.Attribute{width}))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
	// }
}
