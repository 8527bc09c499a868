//go:build mlir

package capi_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/capi"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	ir.SetSymbolName(m, "demo")

	c := capi.ExportContext(m.Context())
	defer c.Destroy()
	handle, err := capi.ExportModule(c, m)
	if err != nil {
		log.Fatal(err)
	}
	defer handle.Destroy()

	// C code would take C.MlirModule{ptr: handle.Ptr} here.

	copied, err := capi.ImportModule(m.Context(), handle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(copied)
	// Output:
	// module @demo {
	// }
}
