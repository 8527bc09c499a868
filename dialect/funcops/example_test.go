package funcops_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func ExampleFunc() {
	m := ir.NewModule(ir.NewContext())
	b, signature := ir.AtEnd(m.Body()), ir.FuncOf([]ir.Type{ir.F32}, []ir.Type{ir.F32})
	sine := funcops.Func(b, "sinf", signature, nil)
	funcops.Func(b, "wave", signature, func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, funcops.Call(b, sine, args[0]).Op().Results()...)
	})
	fmt.Println(m)
	// Output:
	// module {
	//   func.func private @sinf(f32) -> f32
	//   func.func @wave(%arg0: f32) -> f32 {
	//     %0 = call @sinf(%arg0) : (f32) -> f32
	//     return %0 : f32
	//   }
	// }
}
