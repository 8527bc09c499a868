package mpi_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/mpi"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	mpi.Init(b, nil)
	mpi.CommRank(b, nil, ir.I32, mpi.CommWorld(b))
	mpi.Finalize(b, nil)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   mpi.init
	//   %0 = mpi.comm_world : !mpi.comm
	//   %rank = mpi.comm_rank(%0) : i32
	//   mpi.finalize
	// }
}
