package armsme_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/armsme"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	armsme.Zero(b, ir.ScalableVectorOf(ir.F32, []int64{4, 4}, []bool{true, true}))
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = arm_sme.zero : vector<[4]x[4]xf32>
	// }
}
