package affine_test

import (
	"fmt"

	"github.com/gomlir/gomlir/affine"
)

func Example() {
	tile := affine.NewMap(1, 0, affine.Dim(0).FloorDiv(affine.Const(4)), affine.Dim(0).Mod(affine.Const(4)))
	fmt.Println(tile)
	fmt.Println(affine.Permutation(1, 0).Compose(tile))
	fmt.Println(tile.Eval([]int64{9}, nil))
	// Output:
	// (d0) -> (d0 floordiv 4, d0 mod 4)
	// (d0) -> (d0 mod 4, d0 floordiv 4)
	// [2 1] true
}
