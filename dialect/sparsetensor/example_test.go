package sparsetensor_test

import (
	"fmt"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/dialect/sparsetensor"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	levels := []sparsetensor.LevelType{sparsetensor.LevelDense, sparsetensor.LevelCompressed}
	csr := sparsetensor.NewEncodingAttr(levels, affine.Identity(2), sparsetensor.EncodingOptions{})
	fmt.Println(ir.TensorWithEncoding(ir.F32, []int64{8, 8}, csr))
	// Output:
	// tensor<8x8xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>>
}
