package mixed_test

import (
	"fmt"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/mixed"
)

func ExampleSplit() {
	size := ir.NewBlock(ir.Index).Arg(0)
	static, values := mixed.Split([]mixed.Index{mixed.Int(4), mixed.Value(size)})
	fmt.Println(static[0], static[1] == ir.Dynamic, values[0] == size)
	// Output: 4 true true
}
