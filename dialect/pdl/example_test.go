package pdl_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/pdl"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/rewrite"
)

func ExamplePattern() {
	m := ir.NewModule(ir.NewContext())
	pattern := pdl.Pattern(ir.AtEnd(m.Body()), "erase_all", 1, func(b *ir.Builder) {
		root := pdl.Operation(b, nil, nil, nil, nil)
		pdl.Rewrite(b, root, func(b *ir.Builder) { pdl.Erase(b, root) })
	})
	fmt.Println(m.Verify())
	fmt.Println(strings.ReplaceAll(pattern.String(), " \n", "\n"))
	// Output:
	// <nil>
	// pdl.pattern @erase_all : benefit(1) {
	//   %0 = operation
	//   rewrite %0 {
	//     erase %0
	//   }
	// }
}

func ExampleCompile() {
	ctx := ir.NewContext(ir.WithDialects(pdl.Dialect), ir.AllowUnregistered())
	rules, err := asm.Parse(ctx, "rules.mlir", []byte(`
		pdl.pattern : benefit(1) {
		  %level = attribute
		  %log = operation "demo.log" {"level" = %level}
		  apply_native_constraint "is_verbose"(%level : !pdl.attribute)
		  rewrite %log { erase %log }
		}`))
	if err != nil {
		log.Fatal(err)
	}
	patterns, err := pdl.Compile(rules, pdl.Functions{Constraints: map[string]func([]pdl.Entity) ([]pdl.Entity, bool){
		"is_verbose": func(args []pdl.Entity) ([]pdl.Entity, bool) { return nil, args[0].Attr == ir.String("debug") },
	}})
	if err != nil {
		log.Fatal(err)
	}

	m := ir.NewModule(ctx)
	for _, level := range []string{"debug", "error"} {
		ir.AtEnd(m.Body()).Create(ir.OpState{Name: "demo.log", Attrs: []ir.NamedAttr{ir.Named("level", ir.String(level))}})
	}
	rewrite.Walk(m, rewrite.NewSet(patterns...))
	fmt.Println(m)
	// Output:
	// module {
	//   "demo.log"() {level = "error"} : () -> ()
	// }
}
