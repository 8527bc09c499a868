package hlo

// Before a function is compiled, the ops that have no kernel are replaced by some that do.

import (
	"slices"

	"github.com/gomlir/gomlir/dialect/chlo"
	"github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/internal/kit/hlo"
	"github.com/gomlir/gomlir/internal/kit/hlo/kernel"
	"github.com/gomlir/gomlir/interp/internal/plan"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/lower"
	"github.com/gomlir/gomlir/ods"
)

func addRewrites(t *plan.Table) {
	t.Prepare(chlo.Dialect.Name(), decomposeCHLO)
	t.Prepare(stablehlo.Dialect.Name(), simplify)
	t.Prepare(stablehlo.SortOp{}.OpName(), restoreTopK)
	t.Otherwise(func(c *plan.Compiler, op *ir.Operation) bool {
		if op.Def().Dialect() == chlo.Dialect && !hasKernel(op) {
			c.Refusef("not with the types %s", ir.FuncOf(op.OperandTypes(), op.ResultTypes()))
		}
		return false
	})
}

func hasKernel(op *ir.Operation) bool {
	k, _ := kernel.Of(op)
	return k != nil || kernel.Loop(op, kernel.Quick) != nil
}

func decomposeCHLO(b *ir.Builder, op *ir.Operation) {
	if hasKernel(op) {
		return
	}
	var built []*ir.Operation
	earlier := op.Prev()
	results, err := lower.DecomposeCHLO(b, op, op.Operands()...)
	if err != nil {
		return
	}
	for made := op.Prev(); made != earlier; made = made.Prev() {
		built = append(built, made)
	}
	for _, made := range slices.Backward(built) { // b has not seen them, and they may need rewriting in turn
		made.Detach()
		b.Insert(made)
	}
	for i, v := range results {
		results[i] = cast(b, v, op.Result(i).Type())
	}
	op.ReplaceAllUsesWith(results...)
	op.Erase()
}

// cast gives v a type that says more or less about its sizes.
func cast(b *ir.Builder, v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t {
		return v
	}
	return b.Build(stablehlo.Dialect.Op(stablehlo.OptimizationBarrierOp{}.OpName()), ir.OpState{
		Operands: []*ir.Value{v}, Results: []ir.Type{t},
	}).Result(0)
}

// retype gives v another type. Its users get what restore makes of it.
func retype(v *ir.Value, t ir.Type, restore func(old ir.Type) *ir.Value) {
	if old := v.Type(); old != t {
		uses := slices.Collect(v.Uses())
		v.SetType(t)
		restored := restore(old)
		for _, use := range uses {
			use.Set(restored)
		}
	}
}

func simplify(b *ir.Builder, op *ir.Operation) {
	switch n := op.NumResults(); op.Name() {
	case "stablehlo.while":
		unifyState(op)
	case "stablehlo.reduce", "stablehlo.reduce_window":
		for i := range n {
			promote(b, op, i, op.Region(0), n+i)
			promote(b, op, n+i, op.Region(0), i)
		}
	case "stablehlo.scatter":
		for i := range n {
			promote(b, op, i, op.Region(0), i)
			promote(b, op, n+1+i, op.Region(0), n+i)
		}
	case "stablehlo.select_and_scatter":
		promote(b, op, 0, op.Region(0), 0)
		promote(b, op, 1, op.Region(1), 1)
		promote(b, op, 2, op.Region(1), 0)
	case "stablehlo.all_reduce", "stablehlo.reduce_scatter":
		for i := range n {
			promote(b, op, i, op.Region(0), 0)
		}
	case "stablehlo.uniform_quantize", "stablehlo.uniform_dequantize":
	case "stablehlo.select", "stablehlo.clamp", "stablehlo.cholesky", "stablehlo.iota", "stablehlo.dynamic_iota",
		"stablehlo.batch_norm_inference", "stablehlo.batch_norm_training", "stablehlo.batch_norm_grad":
		dequantize(b, op)
	default:
		if op.HasTrait(ods.Elementwise) {
			dequantize(b, op)
		}
	}
}

// promote converts an operand to the elements that an argument of a region has.
func promote(b *ir.Builder, op *ir.Operation, operand int, r *ir.Region, arg int) {
	v, element := op.Operand(operand), ir.ElementTypeOf(r.Entry().Arg(arg).Type())
	switch _, isQuantized := hlo.QuantizationOf(element); {
	case ir.ElementTypeOf(v.Type()) == element:
	case isQuantized:
		op.SetOperand(operand, stablehlo.UniformQuantize(b, v, element))
	default:
		op.SetOperand(operand, stablehlo.Convert(b, v, element))
	}
}

// dequantize makes an op compute on the numbers that its quantized operands and results stand for.
func dequantize(b *ir.Builder, op *ir.Operation) {
	for i, v := range op.Operands() {
		if _, ok := hlo.QuantizationOf(v.Type()); ok {
			op.SetOperand(i, stablehlo.UniformDequantize(b, v))
		}
	}
	for _, v := range op.Results() {
		if q, ok := hlo.QuantizationOf(v.Type()); ok {
			retype(v, hlo.WithElement(v.Type(), q.Expressed), func(old ir.Type) *ir.Value {
				return stablehlo.UniformQuantize(ir.After(op).At(op.Location()), v, ir.ElementTypeOf(old))
			})
		}
	}
}

// unifyState gives each value that a loop carries one type: in both regions, and as a result.
func unifyState(loop *ir.Operation) {
	for i, result := range loop.Results() {
		places := []*ir.Value{result, loop.Region(0).Entry().Arg(i), loop.Region(1).Entry().Arg(i)}
		t, ok := result.Type().(ir.TensorType)
		if !ok || places[1].Type() == t && places[2].Type() == t {
			continue
		}
		loose := ir.TensorOf(t.ElementType(), slices.Repeat([]int64{ir.Dynamic}, t.Rank())...)
		for _, v := range places {
			b := ir.AtStart(v.Block())
			if v == result {
				b = ir.After(loop)
			}
			retype(v, loose, func(old ir.Type) *ir.Value { return cast(b.At(loop.Location()), v, old) })
		}
	}
}
