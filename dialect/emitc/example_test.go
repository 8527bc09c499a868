package emitc_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/emitc"
	"github.com/gomlir/gomlir/ir"
)

func ExampleFunc() {
	m := ir.NewModule(ir.NewContext())
	f := emitc.Func(ir.AtEnd(m.Body()), "f", ir.FuncOf([]ir.Type{ir.Index}, nil), func(b *ir.Builder, args []*ir.Value) {
		emitc.For(b, args[0], args[0], args[0], func(b *ir.Builder, i *ir.Value) {
			zero := emitc.Expression(b, []*ir.Value{i}, func(b *ir.Builder, inputs []*ir.Value) *ir.Value {
				return emitc.LogicalNot(b, inputs[0])
			})
			emitc.If(b, zero, func(b *ir.Builder) { emitc.Verbatim(b, nil, "break;") }, nil)
		})
		emitc.Return(b, nil)
	})
	fmt.Println(m.Verify())
	fmt.Println(f)
	// Output:
	// <nil>
	// emitc.func @f(%arg0: index) {
	//   for %arg1 = %arg0 to %arg0 step %arg0 {
	//     %0 = expression %arg1 : (index) -> i1 {
	//       %1 = logical_not %arg1 : index
	//       yield %1 : i1
	//     }
	//     if %0 {
	//       verbatim "break;"
	//     }
	//   }
	//   return
	// }
}
