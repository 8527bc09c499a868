package linalg

import "github.com/gomlir/gomlir/ir"

// Exp sets each element of out to e to the power of in.
func Exp(b *ir.Builder, in, out *ir.Value) ExpOp {
	return ExpOp{buildNamed(b, "exp", nil, in, out)}
}

// Log sets each element of out to the natural logarithm of in.
func Log(b *ir.Builder, in, out *ir.Value) LogOp {
	return LogOp{buildNamed(b, "log", nil, in, out)}
}

// Abs sets each element of out to the magnitude of in.
func Abs(b *ir.Builder, in, out *ir.Value) AbsOp {
	return AbsOp{buildNamed(b, "abs", nil, in, out)}
}

// Ceil sets each element of out to in, rounded up.
func Ceil(b *ir.Builder, in, out *ir.Value) CeilOp {
	return CeilOp{buildNamed(b, "ceil", nil, in, out)}
}

// Floor sets each element of out to in, rounded down.
func Floor(b *ir.Builder, in, out *ir.Value) FloorOp {
	return FloorOp{buildNamed(b, "floor", nil, in, out)}
}

// NegF sets each element of out to -in.
func NegF(b *ir.Builder, in, out *ir.Value) NegFOp {
	return NegFOp{buildNamed(b, "negf", nil, in, out)}
}

// Reciprocal sets each element of out to 1 / in.
func Reciprocal(b *ir.Builder, in, out *ir.Value) ReciprocalOp {
	return ReciprocalOp{buildNamed(b, "reciprocal", nil, in, out)}
}

// Round sets each element of out to in, rounded to the nearest integer.
func Round(b *ir.Builder, in, out *ir.Value) RoundOp {
	return RoundOp{buildNamed(b, "round", nil, in, out)}
}

// Sqrt sets each element of out to the square root of in.
func Sqrt(b *ir.Builder, in, out *ir.Value) SqrtOp {
	return SqrtOp{buildNamed(b, "sqrt", nil, in, out)}
}

// Rsqrt sets each element of out to 1 over the square root of in.
func Rsqrt(b *ir.Builder, in, out *ir.Value) RsqrtOp {
	return RsqrtOp{buildNamed(b, "rsqrt", nil, in, out)}
}

// Square sets each element of out to in * in.
func Square(b *ir.Builder, in, out *ir.Value) SquareOp {
	return SquareOp{buildNamed(b, "square", nil, in, out)}
}

// Tanh sets each element of out to the hyperbolic tangent of in.
func Tanh(b *ir.Builder, in, out *ir.Value) TanhOp {
	return TanhOp{buildNamed(b, "tanh", nil, in, out)}
}

// Erf sets each element of out to the error function of in.
func Erf(b *ir.Builder, in, out *ir.Value) ErfOp {
	return ErfOp{buildNamed(b, "erf", nil, in, out)}
}

// Add sets each element of out to lhs + rhs.
func Add(b *ir.Builder, lhs, rhs, out *ir.Value) AddOp {
	return AddOp{buildNamed(b, "add", nil, lhs, rhs, out)}
}

// Sub sets each element of out to lhs - rhs.
func Sub(b *ir.Builder, lhs, rhs, out *ir.Value) SubOp {
	return SubOp{buildNamed(b, "sub", nil, lhs, rhs, out)}
}

// Mul sets each element of out to lhs * rhs.
func Mul(b *ir.Builder, lhs, rhs, out *ir.Value) MulOp {
	return MulOp{buildNamed(b, "mul", nil, lhs, rhs, out)}
}

// Div sets each element of out to lhs / rhs.
func Div(b *ir.Builder, lhs, rhs, out *ir.Value) DivOp {
	return DivOp{buildNamed(b, "div", nil, lhs, rhs, out)}
}

// DivUnsigned sets each element of out to lhs / rhs, read as unsigned.
func DivUnsigned(b *ir.Builder, lhs, rhs, out *ir.Value) DivUnsignedOp {
	return DivUnsignedOp{buildNamed(b, "div_unsigned", nil, lhs, rhs, out)}
}

// Max sets each element of out to the greater of lhs and rhs.
func Max(b *ir.Builder, lhs, rhs, out *ir.Value) MaxOp {
	return MaxOp{buildNamed(b, "max", nil, lhs, rhs, out)}
}

// Min sets each element of out to the lesser of lhs and rhs.
func Min(b *ir.Builder, lhs, rhs, out *ir.Value) MinOp {
	return MinOp{buildNamed(b, "min", nil, lhs, rhs, out)}
}

// PowF sets each element of out to lhs to the power of rhs.
func PowF(b *ir.Builder, lhs, rhs, out *ir.Value) PowFOp {
	return PowFOp{buildNamed(b, "powf", nil, lhs, rhs, out)}
}

// Select sets each element of out to that of ifTrue or ifFalse.
func Select(b *ir.Builder, condition, ifTrue, ifFalse, out *ir.Value) SelectOp {
	return SelectOp{buildNamed(b, "select", nil, condition, ifTrue, ifFalse, out)}
}

// Copy sets each element of out to in, converted to its element type.
func Copy(b *ir.Builder, in, out *ir.Value) CopyOp {
	return CopyOp{buildNamed(b, "copy", nil, in, out)}
}

// Fill sets each element of out to a scalar.
func Fill(b *ir.Builder, value, out *ir.Value) FillOp {
	return FillOp{buildNamed(b, "fill", nil, value, out)}
}

// FillRng2D fills a matrix with pseudo-random numbers between two f64 bounds. The seed is an i32.
func FillRng2D(b *ir.Builder, low, high, seed, out *ir.Value) FillRng2DOp {
	return FillRng2DOp{buildNamed(b, "fill_rng_2d", nil, low, high, seed, out)}
}

// Matmul adds lhs[m,k] * rhs[k,n] to out[m,n].
func Matmul(b *ir.Builder, lhs, rhs, out *ir.Value) MatmulOp {
	return MatmulOp{buildNamed(b, "matmul", nil, lhs, rhs, out)}
}

// BatchMatmul adds lhs[b,m,k] * rhs[b,k,n] to out[b,m,n].
func BatchMatmul(b *ir.Builder, lhs, rhs, out *ir.Value) BatchMatmulOp {
	return BatchMatmulOp{buildNamed(b, "batch_matmul", nil, lhs, rhs, out)}
}

// BatchReduceMatmul adds lhs[b,m,k] * rhs[b,k,n] to out[m,n].
func BatchReduceMatmul(b *ir.Builder, lhs, rhs, out *ir.Value) BatchReduceMatmulOp {
	return BatchReduceMatmulOp{buildNamed(b, "batch_reduce_matmul", nil, lhs, rhs, out)}
}

// QuantizedMatmul is [Matmul] with a zero point taken off each factor.
func QuantizedMatmul(b *ir.Builder, lhs, rhs, lhsZero, rhsZero, out *ir.Value) QuantizedMatmulOp {
	return QuantizedMatmulOp{buildNamed(b, "quantized_matmul", nil, lhs, rhs, lhsZero, rhsZero, out)}
}

// QuantizedBatchMatmul is [BatchMatmul] with a zero point taken off each factor.
func QuantizedBatchMatmul(b *ir.Builder, lhs, rhs, lhsZero, rhsZero, out *ir.Value) QuantizedBatchMatmulOp {
	return QuantizedBatchMatmulOp{buildNamed(b, "quantized_batch_matmul", nil, lhs, rhs, lhsZero, rhsZero, out)}
}

// Mmt4D adds lhs[m,k,i,l] * rhs[n,k,j,l] to out[m,n,i,j].
func Mmt4D(b *ir.Builder, lhs, rhs, out *ir.Value) Mmt4DOp {
	return Mmt4DOp{buildNamed(b, "mmt4d", nil, lhs, rhs, out)}
}

// BatchMmt4D adds lhs[b,m,k,i,l] * rhs[b,n,k,j,l] to out[b,m,n,i,j].
func BatchMmt4D(b *ir.Builder, lhs, rhs, out *ir.Value) BatchMmt4DOp {
	return BatchMmt4DOp{buildNamed(b, "batch_mmt4d", nil, lhs, rhs, out)}
}

// Matvec adds lhs[m,k] * rhs[k] to out[m].
func Matvec(b *ir.Builder, lhs, rhs, out *ir.Value) MatvecOp {
	return MatvecOp{buildNamed(b, "matvec", nil, lhs, rhs, out)}
}

// Vecmat adds lhs[k] * rhs[k,n] to out[n].
func Vecmat(b *ir.Builder, lhs, rhs, out *ir.Value) VecmatOp {
	return VecmatOp{buildNamed(b, "vecmat", nil, lhs, rhs, out)}
}

// BatchMatvec adds lhs[b,m,k] * rhs[b,k] to out[b,m].
func BatchMatvec(b *ir.Builder, lhs, rhs, out *ir.Value) BatchMatvecOp {
	return BatchMatvecOp{buildNamed(b, "batch_matvec", nil, lhs, rhs, out)}
}

// BatchVecmat adds lhs[b,k] * rhs[b,k,n] to out[b,n].
func BatchVecmat(b *ir.Builder, lhs, rhs, out *ir.Value) BatchVecmatOp {
	return BatchVecmatOp{buildNamed(b, "batch_vecmat", nil, lhs, rhs, out)}
}

// Dot adds lhs[k] * rhs[k] to out.
func Dot(b *ir.Builder, lhs, rhs, out *ir.Value) DotOp {
	return DotOp{buildNamed(b, "dot", nil, lhs, rhs, out)}
}
