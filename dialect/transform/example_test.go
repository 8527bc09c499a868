package transform_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/transform"
	"github.com/gomlir/gomlir/ir"
)

func ExampleNamedSequence() {
	m := ir.NewModule(ir.NewContext())
	m.Op().SetAttr("transform.with_named_sequence", ir.UnitAttr{})
	handle := transform.NewAnyOpType()
	unroll := func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		transform.LoopUnroll(b, args[0], 4)
		return nil
	}
	transform.NamedSequence(ir.AtEnd(m.Body()), "unroll", []ir.Type{handle, handle}, func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		transform.Foreach(b, args[:1], unroll)
		return transform.Sequence(b, transform.FailurePropagationModeSuppress, args[1], func(_ *ir.Builder, args []*ir.Value) []*ir.Value {
			return args
		}).Results()
	})
	fmt.Println(m.Verify())
	fmt.Println(m)
	// Output:
	// <nil>
	// module attributes {transform.with_named_sequence} {
	//   transform.named_sequence @unroll(%arg0: !transform.any_op {transform.consumed}, %arg1: !transform.any_op {transform.readonly}) -> !transform.any_op {
	//     transform.foreach %arg0 : !transform.any_op {
	//     ^bb0(%arg2: !transform.any_op):
	//       transform.loop.unroll %arg2 {factor = 4 : i64} : !transform.any_op
	//     }
	//     %0 = transform.sequence %arg1 : !transform.any_op -> !transform.any_op failures(suppress) {
	//     ^bb0(%arg2: !transform.any_op):
	//       yield %arg2 : !transform.any_op
	//     }
	//     transform.yield %0 : !transform.any_op
	//   }
	// }
}
