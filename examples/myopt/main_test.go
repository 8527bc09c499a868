package main

import (
	"context"
	"os"
)

func Example() {
	command.Run(context.Background(), []string{"square.mlir", "--expand-square", "--fold"}, nil, os.Stdout, os.Stdout)
	// Output:
	// module {
	//   func.func @nine() -> f32 {
	//     %cst = arith.constant 9.000000e+00 : f32
	//     return %cst : f32
	//   }
	// }
}
