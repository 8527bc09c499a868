package rewrite_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/cf"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/rewrite"
)

func parse(text string) ir.Module {
	m, err := asm.Parse(ir.NewContext(ir.WithDialects(arith.Dialect, cf.Dialect, funcops.Dialect)), "example.mlir", []byte(text))
	if err != nil {
		log.Fatal(err)
	}
	return m
}

func ExampleGreedy() {
	m := parse(`func.func @f(%x: i32) -> i32 {
  %two = arith.constant 2 : i32
  %y = arith.muli %two, %x : i32
  return %y : i32
}`)
	double := rewrite.For("double", func(r *rewrite.Rewriter, mul arith.MulIOp) bool {
		if ir.ConstantOf(mul.Rhs()) != ir.Int(ir.I32, 2) {
			return false
		}
		r.Replace(mul, arith.AddI(r.Builder(), mul.Lhs(), mul.Lhs()))
		return true
	})
	if _, err := rewrite.Greedy(m, rewrite.NewSet(double)); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   func.func @f(%arg0: i32) -> i32 {
	//     %0 = arith.addi %arg0, %arg0 : i32
	//     return %0 : i32
	//   }
	// }
}

func ExampleConversion() {
	m := parse(`func.func @next(%x: index) -> index {
  %one = arith.constant 1 : index
  %y = arith.addi %x, %one : index
  return %y : index
}`)
	types := &rewrite.TypeConverter{Rules: []rewrite.TypeRule{
		rewrite.ForType(func(ir.IndexType) ir.Type { return ir.I64 }),
	}}
	var target rewrite.Target
	target.LegalIf(types.IsLegal)
	constant := rewrite.For("constant", func(r *rewrite.Rewriter, op arith.ConstantOp) bool {
		n, ok := op.Value().(ir.IntegerAttr)
		if !ok {
			return r.Declinef("it is no integer")
		}
		r.Replace(op, arith.Constant(r.Builder(), ir.Int(ir.I64, n.Int64())))
		return true
	})
	lower := rewrite.Conversion{Target: &target, Types: types, Patterns: rewrite.NewSet(constant, rewrite.Retype())}
	if err := lower.Full(m); err != nil {
		log.Fatal(err)
	}
	fmt.Println(m)
	// Output:
	// module {
	//   func.func @next(%arg0: i64) -> i64 {
	//     %c1_i64 = arith.constant 1 : i64
	//     %0 = arith.addi %arg0, %c1_i64 : i64
	//     return %0 : i64
	//   }
	// }
}

func ExampleConversion_Partial() {
	m := parse(`func.func @square(%x: i32) -> i32 {
  %y = arith.muli %x, %x : i32
  return %y : i32
}`)
	var target rewrite.Target
	target.Illegal("arith.muli")
	fmt.Println(rewrite.Conversion{Target: &target}.Partial(m))
	// Output: example.mlir:2:8: error: arith.muli: is illegal, and no pattern converts it
}

func ExampleInliner() {
	m := parse(`func.func @main(%c: i1, %x: i32) -> i32 {
  %y = call @pick(%c, %x) : (i1, i32) -> i32
  return %y : i32
}
func.func private @pick(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^same, ^square
^same:
  return %x : i32
^square:
  %y = arith.muli %x, %x : i32
  return %y : i32
}`)
	inliner := rewrite.Inliner{Branch: func(b *ir.Builder, to *ir.Block, args ...*ir.Value) { cf.Branch(b, to, args...) }}
	for call := range ir.Ops[funcops.CallOp](m) {
		if err := inliner.Inline(call); err != nil {
			log.Fatal(err)
		}
	}
	m.Body().Last().Erase()
	fmt.Println(m)
	// Output:
	// module {
	//   func.func @main(%arg0: i1, %arg1: i32) -> i32 {
	//     cf.cond_br %arg0, ^bb1, ^bb2
	//   ^bb1:  // pred: ^bb0
	//     cf.br ^bb3(%arg1 : i32)
	//   ^bb2:  // pred: ^bb0
	//     %0 = arith.muli %arg1, %arg1 : i32
	//     cf.br ^bb3(%0 : i32)
	//   ^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
	//     return %1 : i32
	//   }
	// }
}
