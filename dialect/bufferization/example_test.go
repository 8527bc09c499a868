package bufferization_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/bufferization"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	m := ir.NewModule(ir.NewContext())
	b := ir.AtEnd(m.Body())
	t := bufferization.AllocTensor(b, ir.TensorOf(ir.F32, 4), nil, nil, nil)
	bufferization.ToBuffer(b, ir.MemRefOf(ir.F32, 4), t)
	if err := m.Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   %0 = bufferization.alloc_tensor() : tensor<4xf32>
	//   %1 = bufferization.to_buffer %0 : tensor<4xf32> to memref<4xf32>
	// }
}
