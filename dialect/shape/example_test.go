package shape_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/shape"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	shape.NumElements(b, shape.ConstShape(b, 2, 3))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = shape.const_shape [2, 3] : tensor<2xindex>
	//   %1 = shape.num_elements %0 : tensor<2xindex> -> index
	// }
}
