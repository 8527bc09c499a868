package scf_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/scf"
	"github.com/gomlir/gomlir/ir"
)

// show builds a function of one index, and prints it once it is valid.
func show(body func(b *ir.Builder, n *ir.Value) []*ir.Value) {
	m := ir.NewModule(ir.NewContext())
	index := []ir.Type{ir.Index}
	f := funcops.Func(ir.AtEnd(m.Body()), "f", ir.FuncOf(index, index), func(b *ir.Builder, args []*ir.Value) {
		funcops.Return(b, body(b, args[0])...)
	})
	if err := m.Verify(); err != nil {
		fmt.Println(err)
	}
	fmt.Println(f)
}

func yielding(v *ir.Value) scf.Branch {
	return func(*ir.Builder) []*ir.Value { return []*ir.Value{v} }
}

func ExampleFor() {
	show(func(b *ir.Builder, n *ir.Value) []*ir.Value {
		one := arith.Constant(b, ir.Int(ir.Index, 1))
		return scf.For(b, one, n, one, []*ir.Value{one}, func(b *ir.Builder, i *ir.Value, product []*ir.Value) []*ir.Value {
			return []*ir.Value{arith.MulI(b, product[0], i)}
		}).Results()
	})
	// Output:
	// func.func @f(%arg0: index) -> index {
	//   %c1 = arith.constant 1 : index
	//   %0 = scf.for %arg1 = %c1 to %arg0 step %c1 iter_args(%arg2 = %c1) -> (index) {
	//     %1 = arith.muli %arg2, %arg1 : index
	//     scf.yield %1 : index
	//   }
	//   return %0 : index
	// }
}

func ExampleWhile() {
	show(func(b *ir.Builder, n *ir.Value) []*ir.Value {
		one := arith.Constant(b, ir.Int(ir.Index, 1))
		return scf.While(b, []*ir.Value{one},
			func(b *ir.Builder, power []*ir.Value) (*ir.Value, []*ir.Value) {
				return arith.CmpI(b, power[0], n, arith.CmpIPredicateUlt), power
			},
			func(b *ir.Builder, power []*ir.Value) []*ir.Value {
				return []*ir.Value{arith.ShLI(b, power[0], one)}
			}).Results()
	})
	// Output:
	// func.func @f(%arg0: index) -> index {
	//   %c1 = arith.constant 1 : index
	//   %0 = scf.while (%arg1 = %c1) : (index) -> index {
	//     %1 = arith.cmpi ult, %arg1, %arg0 : index
	//     scf.condition(%1) %arg1 : index
	//   } do {
	//   ^bb0(%arg1: index):
	//     %1 = arith.shli %arg1, %c1 : index
	//     scf.yield %1 : index
	//   }
	//   return %0 : index
	// }
}

func ExampleIf() {
	show(func(b *ir.Builder, n *ir.Value) []*ir.Value {
		limit := arith.Constant(b, ir.Int(ir.Index, 9))
		return scf.If(b, arith.CmpI(b, n, limit, arith.CmpIPredicateSlt), yielding(n), yielding(limit)).Results()
	})
	// Output:
	// func.func @f(%arg0: index) -> index {
	//   %c9 = arith.constant 9 : index
	//   %0 = arith.cmpi slt, %arg0, %c9 : index
	//   %1 = scf.if %0 -> (index) {
	//     scf.yield %arg0 : index
	//   } else {
	//     scf.yield %c9 : index
	//   }
	//   return %1 : index
	// }
}

func ExampleParallel() {
	show(func(b *ir.Builder, n *ir.Value) []*ir.Value {
		one := []*ir.Value{arith.Constant(b, ir.Int(ir.Index, 1))}
		scf.Forall(b, []*ir.Value{n}, nil, nil)
		return scf.Parallel(b, one, []*ir.Value{n}, one, one, func(b *ir.Builder, counters []*ir.Value) {
			scf.Reduce(b, counters, func(b *ir.Builder, _ int, lhs, rhs *ir.Value) *ir.Value { return arith.AddI(b, lhs, rhs) })
		}).Results()
	})
	// Output:
	// func.func @f(%arg0: index) -> index {
	//   %c1 = arith.constant 1 : index
	//   scf.forall (%arg1) in (%arg0) {
	//   }
	//   %0 = scf.parallel (%arg1) = (%c1) to (%arg0) step (%c1) init (%c1) -> index {
	//     scf.reduce(%arg1 : index) {
	//     ^bb0(%arg2: index, %arg3: index):
	//       %1 = arith.addi %arg2, %arg3 : index
	//       scf.reduce.return %1 : index
	//     }
	//   }
	//   return %0 : index
	// }
}
