package async_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/async"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func ExampleExecute() {
	m := ir.NewModule(ir.NewContext())
	t := ir.FuncOf([]ir.Type{async.NewValueType(ir.F32)}, []ir.Type{ir.F32})
	f := funcops.Func(ir.AtEnd(m.Body()), "f", t, func(b *ir.Builder, args []*ir.Value) {
		task := async.Execute(b, nil, args, func(_ *ir.Builder, held []*ir.Value) []*ir.Value { return held })
		async.Await(b, task.Token())
		funcops.Return(b, async.Await(b, task.BodyResults()[0]))
	})
	fmt.Println(m.Verify())
	fmt.Println(f)
	// Output:
	// <nil>
	// func.func @f(%arg0: !async.value<f32>) -> f32 {
	//   %token, %bodyResults = async.execute (%arg0 as %arg1: !async.value<f32>) -> !async.value<f32> {
	//     async.yield %arg1 : f32
	//   }
	//   async.await %token : !async.token
	//   %0 = async.await %bodyResults : !async.value<f32>
	//   return %0 : f32
	// }
}
