package irdl_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/irdl"
	"github.com/gomlir/gomlir/ir"
)

func ExampleLoad() {
	ctx := ir.NewContext(ir.WithDialects(irdl.Dialect))
	definition, err := asm.Parse(ctx, "dice.irdl", []byte(`
		irdl.dialect @dice {
		  irdl.operation @roll {
		    %i8 = irdl.is i8
		    irdl.results(pips: %i8)
		  }
		}`))
	if err != nil {
		log.Fatal(err)
	}
	dialects, err := irdl.Load(definition)
	if err != nil {
		log.Fatal(err)
	}
	ctx.Register(dialects...)
	for _, t := range []ir.Type{ir.I8, ir.F32} {
		roll := ir.Detached(ctx).Create(ir.OpState{Name: "dice.roll", Results: []ir.Type{t}})
		fmt.Println(t, roll.Verify() == nil)
	}
	// Output:
	// i8 true
	// f32 false
}
