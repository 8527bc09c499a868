package ptr_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/ptr"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	pointer := ptr.NewPtrType(ptr.NewGenericSpaceAttr())
	ptr.Constant(b, ptr.NewNullAttr(pointer))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>
	// }
}
