package smt_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/smt"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	body, _ := b.Body(smt.Solver(b, nil).BodyRegion())
	smt.Assert(body, smt.Not(body, smt.DeclareFun(body, smt.NewBoolType())))
	smt.Yield(body)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   smt.solver() : () -> () {
	//     %0 = smt.declare_fun : !smt.bool
	//     %1 = smt.not %0
	//     smt.assert %1
	//   }
	// }
}
