package acc_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/acc"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	body, _ := b.Body(acc.Serial(b, nil, nil, nil, nil, nil, nil, nil).Region())
	acc.Yield(body)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   acc.serial {
	//     acc.yield
	//   }
	// }
}
