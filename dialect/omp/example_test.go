package omp_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/omp"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	threads := arith.Constant(b, ir.Int(ir.I32, 4))
	body, _ := b.Body(omp.Parallel(b, nil, nil, nil, threads, nil).Region())
	omp.Barrier(body)
	omp.Terminator(body)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %c4_i32 = arith.constant 4 : i32
	//   omp.parallel num_threads(%c4_i32 : i32) {
	//     omp.barrier
	//     omp.terminator
	//   }
	// }
}
