package pdl_test

import (
	"fmt"
	"strings"

	"github.com/gomlir/gomlir/dialect/pdl"
	"github.com/gomlir/gomlir/ir"
)

func ExamplePattern() {
	m := ir.NewModule(ir.NewContext())
	pattern := pdl.Pattern(ir.AtEnd(m.Body()), "erase_all", 1, func(b *ir.Builder) {
		root := pdl.Operation(b, nil, nil, nil, nil)
		pdl.Rewrite(b, root, func(b *ir.Builder) { pdl.Erase(b, root) })
	})
	fmt.Println(m.Verify())
	fmt.Println(strings.ReplaceAll(pattern.String(), " \n", "\n"))
	// Output:
	// <nil>
	// pdl.pattern @erase_all : benefit(1) {
	//   %0 = operation
	//   rewrite %0 {
	//     erase %0
	//   }
	// }
}
