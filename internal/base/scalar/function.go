package scalar

import (
	"math"

	"github.com/gomlir/gomlir/internal/base/scalar/elementary"
)

// The elementary functions of one float, of up to 64 bits.
var (
	Exp   = function(&elementary.Exp)
	Exp2  = function(&elementary.Exp2)
	Expm1 = function(&elementary.Expm1)
	Log   = function(&elementary.Log)
	Log2  = function(&elementary.Log2)
	Log10 = function(&elementary.Log10)
	Log1p = function(&elementary.Log1p)
	Cbrt  = function(&elementary.Cbrt)
	Rsqrt = function(&elementary.Rsqrt)
	Sin   = function(&elementary.Sin)
	Cos   = function(&elementary.Cos)
	Tan   = function(&elementary.Tan)
	Asin  = function(&elementary.Asin)
	Acos  = function(&elementary.Acos)
	Atan  = function(&elementary.Atan)
	Sinh  = function(&elementary.Sinh)
	Cosh  = function(&elementary.Cosh)
	Tanh  = function(&elementary.Tanh)
	Asinh = function(&elementary.Asinh)
	Acosh = function(&elementary.Acosh)
	Atanh = function(&elementary.Atanh)
	Erf   = function(&elementary.Erf)
	Erfc  = function(&elementary.Erfc)
)

func function(f *elementary.Function) *Op {
	return &Op{operands: 1, shape: onFloats, work: costly, word: wordFunction, function: f}
}

// OnFloat32 returns the row as a function of f32, if it is an elementary one, or else nil. The results are the row's,
// except that a NaN may have other bits.
func (o *Op) OnFloat32() func(x, y float32) float32 {
	switch f := o.function; {
	case f != nil:
		return func(x, _ float32) float32 { return f.Float32(x) }
	case o == PowerFloat:
		return elementary.Pow.Float32
	case o == Atan2:
		return elementary.Atan2.Float32
	}
	return nil
}

func wordFunction(p plan, x, _, _ uint64) (uint64, Fault) {
	if p.First == f64 {
		return result64(p, p.op.function.Float64(as64(x)), x, 0)
	}
	return p.result(p.op.function.Narrow(p.First.Decode(x)), x, 0, 0)
}

// The elementary functions of two operands, of up to 64 bits.
var (
	// Atan2 is the angle of the point whose y is the first operand, and whose x is the second.
	Atan2 = &Op{
		operands: 2, shape: onFloats, work: costly,
		word: func(p plan, x, y, _ uint64) (uint64, Fault) {
			return p.result(p.apply(&elementary.Atan2, p.First.Decode(x), p.Rest.Decode(y)), x, y, 0)
		},
	}
	PowerFloat = &Op{
		operands: 2, shape: onFloats, work: costly,
		word: func(p plan, x, y, _ uint64) (uint64, Fault) {
			return p.result(p.apply(&elementary.Pow, p.First.Decode(x), p.Rest.Decode(y)), x, y, 0)
		},
	}
	// PowerByInt raises a float to the power of a signed integer.
	PowerByInt = &Op{
		operands: 2, shape: floatByInt, work: costly,
		word: func(p plan, x, y, _ uint64) (uint64, Fault) {
			// A large exponent loses its parity as a float, so the sign is settled apart.
			base := p.First.Decode(x)
			v := p.apply(&elementary.Pow, math.Abs(base), float64(p.Rest.Signed(y)))
			if y&1 != 0 {
				v = math.Copysign(v, base)
			}
			return p.result(v, x, y, 0)
		},
	}
)

func (p plan) apply(f *elementary.Function2, x, y float64) float64 {
	if p.Result == f64 {
		return f.Float64(x, y)
	}
	return f.Narrow(x, y)
}
