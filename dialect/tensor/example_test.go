package tensor_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/tensor"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/mixed"
)

func ExampleExtractSlice() {
	b := ir.AtEnd(ir.NewModule(ir.NewContext()).Body())
	matrix := tensor.Empty(b, ir.TensorOf(ir.F32, 8, 8))
	row := mixed.Slice{Offsets: mixed.Ints(3, 0), Sizes: mixed.Ints(1, 8)}
	fmt.Println(tensor.ExtractSlice(b, matrix, row, 0).DefiningOp())
	// Output: %extracted_slice = tensor.extract_slice %0[3, 0] [1, 8] [1, 1] : tensor<8x8xf32> to tensor<8xf32>
}
