package jit_test

import (
	"context"
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/jit"
)

// This needs an installed MLIR 22.
func Example() {
	m, err := asm.Parse(ir.NewContext(ir.WithDialects(funcops.Dialect, arith.Dialect)), "square.mlir", []byte(`
		func.func @square(%x: tensor<3xf32>) -> tensor<3xf32> {
		  %y = arith.mulf %x, %x : tensor<3xf32>
		  return %y : tensor<3xf32>
		}`))
	if err != nil {
		log.Fatal(err)
	}
	engine, err := jit.Compile(context.Background(), m)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = engine.Close() }()
	square, err := jit.Func[func([]float32) ([]float32, error)](engine, "square")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(square([]float32{1, 2, 3}))
}
