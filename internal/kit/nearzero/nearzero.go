// Package nearzero spells out math.log1p and math.expm1. MLIR lowers them to log(1 + x) and
// exp(x) - 1, which lose every digit of a small x.
//
// Both formulas work with u, the rounded 1 + x or exp(x). The ratio of log(u) to u - 1 changes so
// slowly that the rounding of u hardly touches it.
package nearzero

import (
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/mathops"
	"github.com/gomlir/gomlir/internal/kit/fold"
	"github.com/gomlir/gomlir/ir"
)

// IsNeeded reports whether op is one of the two, on a scalar or a vector of floats that LLVM has,
// and lacks the flag that allows approximations.
func IsNeeded(op *ir.Operation) bool {
	var flags arith.FastMathFlags
	if log, ok := ir.As[mathops.Log1pOp](op); ok {
		flags = log.Fastmath()
	} else if exp, ok := ir.As[mathops.ExpM1Op](op); ok {
		flags = exp.Fastmath()
	} else {
		return false
	}
	t := op.Operand(0).Type()
	if vector, ok := t.(ir.VectorType); ok {
		t = vector.ElementType()
	}
	float, ok := t.(ir.FloatType)
	return ok && float.Width() >= 16 && flags&arith.FastMathAfn == 0
}

// Ops is the builders of a dialect that the formulas are written in.
type Ops struct {
	Constant           func(*ir.Builder, ir.Attribute) *ir.Value
	Log, Exp           func(b *ir.Builder, x *ir.Value) *ir.Value
	Add, Sub, Mul, Div func(b *ir.Builder, x, y *ir.Value) *ir.Value
	Equal              func(b *ir.Builder, x, y *ir.Value) *ir.Value
	Select             func(b *ir.Builder, condition, then, otherwise *ir.Value) *ir.Value
}

// Expand builds the result of such an op, in arith and math.
func Expand(b *ir.Builder, op *ir.Operation) *ir.Value {
	return Ops{
		Constant: arith.Constant, Log: mathops.Log, Exp: mathops.Exp, Select: arith.Select,
		Add: arith.AddF, Sub: arith.SubF, Mul: arith.MulF, Div: arith.DivF,
		Equal: func(b *ir.Builder, x, y *ir.Value) *ir.Value { return arith.CmpF(b, x, y, arith.CmpFPredicateOEQ) },
	}.Expand(b, op, op.Operand(0))
}

// Expand builds what such an op gives for x.
func (o Ops) Expand(b *ir.Builder, op *ir.Operation, x *ir.Value) *ir.Value {
	isLog := ir.Is[mathops.Log1pOp](op)
	number := func(n float64) *ir.Value {
		return o.Constant(b, fold.Filled(x.Type(), ir.Float(ir.ElementTypeOf(x.Type()), n)))
	}
	ifEqual := func(left, right, then, otherwise *ir.Value) *ir.Value {
		return o.Select(b, o.Equal(b, left, right), then, otherwise)
	}
	one := number(1)
	var u *ir.Value
	if isLog {
		u = o.Add(b, x, one)
	} else {
		u = o.Exp(b, x)
	}
	log, less := o.Log(b, u), o.Sub(b, u, one)
	var result *ir.Value
	if isLog {
		result = o.Mul(b, log, o.Div(b, x, less))
	} else {
		result = ifEqual(less, number(-1), less, o.Mul(b, less, o.Div(b, x, log)))
	}
	// Only infinity equals its logarithm.
	return ifEqual(u, one, x, ifEqual(u, log, u, result))
}
