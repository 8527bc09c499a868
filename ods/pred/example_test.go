package pred_test

import (
	"fmt"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/pred"
)

// A generated constraint is given any type, so these functions take any too.
func Example() {
	isMatrix := func(t ir.Type) bool { return pred.IsTensor(t) && pred.Rank(t) == 2 }
	fmt.Println(isMatrix(ir.TensorOf(ir.F32, 2, 3)), isMatrix(ir.F32), isMatrix(nil))
	// Output: true false false
}
