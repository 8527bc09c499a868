package main

import (
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/memref"
	"github.com/gomlir/gomlir/dialect/scf"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/rewrite"
)

// slot is what a variable becomes: a place on the stack, which LLVM keeps in a register.
var slot = ir.MemRefOf(ir.F64)

// lower replaces the ops of calc with ones that the JIT knows.
func lower(m ir.Module) error {
	var target rewrite.Target
	target.Legal("builtin", "func", "arith", "scf", "memref")
	return rewrite.Conversion{
		Target: &target,
		Types: &rewrite.TypeConverter{Rules: []rewrite.TypeRule{
			rewrite.ForType(func(variableType) ir.Type { return slot }),
		}},
		Patterns: rewrite.NewSet(
			rewrite.Pattern{Root: "calc.number", Rewrite: lowerNumber},
			rewrite.Pattern{Root: "calc.binary", Rewrite: lowerBinary},
			rewrite.Pattern{Root: "calc.declare", Rewrite: lowerDeclare},
			rewrite.Pattern{Root: "calc.get", Rewrite: lowerGet},
			rewrite.Pattern{Root: "calc.set", Rewrite: lowerSet},
			rewrite.Pattern{Root: "calc.if", Rewrite: lowerIf},
			rewrite.Pattern{Root: "calc.while", Rewrite: lowerWhile},
		),
	}.Full(m)
}

func lowerNumber(r *rewrite.Rewriter, op *ir.Operation) bool {
	r.Replace(op, arith.Constant(r.Builder(), op.Attr("value")))
	return true
}

var arithmetic = map[string]func(b *ir.Builder, lhs, rhs *ir.Value) *ir.Value{
	"+": arith.AddF, "-": arith.SubF, "*": arith.MulF, "/": arith.DivF, "%": arith.RemF,
}

var comparisons = map[string]arith.CmpFPredicate{
	"<": arith.CmpFPredicateOLT, "<=": arith.CmpFPredicateOLE, "==": arith.CmpFPredicateOEQ,
	">": arith.CmpFPredicateOGT, ">=": arith.CmpFPredicateOGE, "!=": arith.CmpFPredicateUNE,
}

func lowerBinary(r *rewrite.Rewriter, op *ir.Operation) bool {
	b, lhs, rhs := r.Builder(), op.Operand(0), op.Operand(1)
	operator := op.Attr("operator").(ir.StringAttr).Value()
	if compute, ok := arithmetic[operator]; ok {
		r.Replace(op, compute(b, lhs, rhs))
	} else if predicate, ok := comparisons[operator]; ok {
		r.Replace(op, arith.UIToFP(b, ir.F64, arith.CmpF(b, lhs, rhs, predicate)))
	} else {
		return r.Declinef("there is no operator %s", operator)
	}
	return true
}

func lowerDeclare(r *rewrite.Rewriter, op *ir.Operation) bool {
	// A slot made inside a loop would take more of the stack on each turn.
	function, _ := ir.ParentOf[funcops.FuncOp](op)
	entry := r.Track(ir.AtStart(function.Op().Region(0).Entry())).At(op.Location())
	variable := memref.Alloca(entry, slot)
	memref.Store(r.Builder(), op.Operand(0), variable)
	r.Replace(op, variable)
	return true
}

func lowerGet(r *rewrite.Rewriter, op *ir.Operation) bool {
	r.Replace(op, memref.Load(r.Builder(), r.Converted(op.Operand(0))))
	return true
}

func lowerSet(r *rewrite.Rewriter, op *ir.Operation) bool {
	memref.Store(r.Builder(), op.Operand(1), r.Converted(op.Operand(0)))
	r.Erase(op)
	return true
}

func lowerIf(r *rewrite.Rewriter, op *ir.Operation) bool {
	branch := func(region int) scf.Branch {
		return func(b *ir.Builder) []*ir.Value { return []*ir.Value{moveOps(b, op.Region(region))} }
	}
	choice := scf.If(r.Builder(), isTrue(r.Builder(), op.Operand(0)), branch(0), branch(1))
	r.Replace(op, choice.Op().Results()...)
	return true
}

func lowerWhile(r *rewrite.Rewriter, op *ir.Operation) bool {
	scf.While(r.Builder(), nil, func(b *ir.Builder, _ []*ir.Value) (*ir.Value, []*ir.Value) {
		return isTrue(b, moveOps(b, op.Region(0))), nil
	}, func(b *ir.Builder, _ []*ir.Value) []*ir.Value {
		moveOps(b, op.Region(1))
		return nil
	})
	r.Erase(op)
	return true
}

func isTrue(b *ir.Builder, value *ir.Value) *ir.Value {
	return arith.CmpF(b, value, arith.Constant(b, ir.Float(ir.F64, 0)), arith.CmpFPredicateONE)
}

// moveOps moves all but the yield of a region to b's block, where they are converted in
// their turn. It returns the value that was yielded.
func moveOps(b *ir.Builder, region *ir.Region) *ir.Value {
	yield := region.Entry().Terminator()
	for op := range region.Entry().Ops() {
		if op != yield {
			op.MoveToEnd(b.Block())
		}
	}
	return yield.Operand(0)
}
