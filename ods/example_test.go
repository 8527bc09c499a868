package ods_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

func Example() {
	calc := ir.NewDialect("calc", &ods.Dialect{Name: "calc", Ops: []ods.Op{{
		Name:    "calc.random",
		Attrs:   []ods.Attr{{Name: "seed", Constraint: ods.IntAttrs(ir.I64), Optional: true}},
		Results: []ods.Value{{Name: "number", Type: ods.Floats()}},
		Format:  "(`from` $seed^)? attr-dict `:` type($number)",
	}}})
	m, err := asm.Parse(ir.NewContext(ir.WithDialects(calc)), "a.mlir", []byte("%x = calc.random from 7 : f32"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Body().First().Attr("seed"))
	// Output: 7 : i64
}
