package dense

import (
	"github.com/gomlir/gomlir/internal/base/floats"
	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

var f32, f64 = scalar.Float(floats.F32), scalar.Float(floats.F64)

// vectorLoop returns the loop of a set that gives the very bits of a row, or nil.
func vectorLoop(set *simd.Set, row *scalar.Op, s scalar.Signature) Loop {
	bf16, f16 := scalar.Float(floats.BF16), scalar.Float(floats.F16)
	switch {
	case row == scalar.Select && SizeOf(s.Result) == 4:
		return set.Select
	case row == scalar.Convert:
		return map[[2]scalar.Type]Loop{
			{bf16, f32}: set.FromBF16, {f32, bf16}: set.ToBF16, {f16, f32}: set.FromF16, {f32, f16}: set.ToF16,
		}[[2]scalar.Type{s.First, s.Result}]
	case row == scalar.SignedToFloat && s.Result == f32:
		return map[scalar.Type]Loop{scalar.Int(8): set.FromI8, scalar.Int(32): set.FromI32}[s.First]
	case s.First == scalar.Int(32):
		return map[*scalar.Op]Loop{
			scalar.Add: set.AddInt, scalar.Sub: set.SubtractInt, scalar.Mul: set.MultiplyInt,
			scalar.And: set.And, scalar.Or: set.Or, scalar.Xor: set.Xor,
		}[row]
	case s.First == f32:
		return map[*scalar.Op]Loop{
			scalar.AddFloat: set.Add, scalar.SubFloat: set.Subtract, scalar.MulFloat: set.Multiply,
			scalar.DivFloat: set.Divide, scalar.Maximum: set.Maximum, scalar.Minimum: set.Minimum,
			scalar.Negate: set.Negate, scalar.AbsFloat: set.Abs, scalar.Sqrt: set.Sqrt,
			scalar.OrderedEqual: set.Equal, scalar.OrderedLess: set.Less, scalar.OrderedLessOrEqual: set.AtMost,
			scalar.OrderedGreater: swapped(set.Less), scalar.OrderedGreaterOrEqual: swapped(set.AtMost),
			scalar.UnorderedNotEqual: set.NotEqual,
		}[row]
	}
	return nil
}

// nearLoop is [vectorLoop] for the loops that come near their rows.
func nearLoop(set *simd.Set, row *scalar.Op, s scalar.Signature) Loop {
	if s.First != f32 {
		return nil
	}
	return map[*scalar.Op]Loop{
		scalar.Exp: set.Exp, scalar.Tanh: set.Tanh, scalar.Log: set.Log, scalar.Log1p: set.Log1p,
		scalar.Erf: set.Erf, scalar.Rsqrt: set.Rsqrt,
	}[row]
}

func swapped(loop Loop) Loop {
	if loop == nil {
		return nil
	}
	return func(out, x, y, _ []byte) scalar.Fault { return loop(out, y, x, nil) }
}
