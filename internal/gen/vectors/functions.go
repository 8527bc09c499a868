package vectors

import "math"

// formulas returns a formula for each loop of simd.Set.
func formulas() []*formula {
	one, two, test := []int{4, 4}, []int{4, 4, 4}, []int{1, 4, 4}
	unary := func(name string, sizes []int, f func(vector) vector) *formula {
		return define(name, sizes, func(x, _, _ vector) vector { return f(x) })
	}
	binary := func(name string, p primitive) *formula {
		return define(name, two, func(x, y, _ vector) vector { return x.do(p, y) })
	}
	arithmetic := func(name string, p primitive) *formula {
		return define(name, two, func(x, y, _ vector) vector { return settled(x.do(p, y), x, y) })
	}
	shift := func(name string, p primitive) *formula {
		return define(name, two, func(x, y, _ vector) vector { return x.do(p, y.withBits(leastUnsigned, 32)) })
	}
	comparison := func(name string, p primitive) *formula {
		return define(name, test, func(x, y, _ vector) vector { return x.do(p, y).shift(right, 31) })
	}
	return []*formula{
		arithmetic("Add", plus), arithmetic("Subtract", minus),
		arithmetic("Multiply", times), arithmetic("Divide", over),
		define("Maximum", two, func(x, y, _ vector) vector { return extreme(x, y, greater, and) }),
		define("Minimum", two, func(x, y, _ vector) vector { return extreme(x, y, lesser, or) }),
		unary("Negate", one, negative), unary("Abs", one, magnitude),
		unary("Sqrt", one, func(x vector) vector { return settled(x.do(root), x, x) }),
		unary("Rsqrt", one, func(x vector) vector { return x.number(1).do(over, x.do(root)) }),
		unary("Exp", one, exp), unary("Tanh", one, tanh), unary("Logistic", one, logistic),
		unary("Log", one, log), unary("Log1p", one, log1p), unary("Erf", one, erf),
		comparison("Equal", isEqual), comparison("Less", isLess), comparison("AtMost", isAtMost),
		define("NotEqual", test, func(x, y, _ vector) vector { return x.do(isEqual, y).withBits(intPlus, 1) }),
		define("Select", []int{4, 1, 4, 4}, func(x, y, z vector) vector {
			return x.bits(0).do(intMinus, x).do(choose, y, z)
		}),
		binary("AddInt", intPlus), binary("SubtractInt", intMinus), binary("MultiplyInt", intTimes),
		binary("And", and), binary("Or", or), binary("Xor", xor),
		shift("ShiftLeft", leftBy), shift("ShiftRight", rightBy),
		unary("FromI8", []int{4, 1}, func(x vector) vector { return x.shift(left, 24).shift(rightSigned, 24).do(fromInt) }),
		unary("FromI32", one, func(x vector) vector { return x.do(fromInt) }),
		unary("FromBF16", []int{4, 2}, func(x vector) vector { return quieted(x.shift(left, 16)) }),
		unary("ToBF16", []int{2, 4}, toBF16),
		unary("FromF16", []int{4, 2}, fromF16), unary("ToF16", []int{2, 4}, toF16),
	}
}

const (
	signBit      = 1 << 31
	quietNaN     = 0x7FC00000
	fractionBits = 23
	bias         = 127
	// ln2High has so few bits that its product with any exponent is exact.
	ln2High = 0.693359375
	ln2Low  = math.Ln2 - ln2High
)

func negative(x vector) vector  { return x.withBits(xor, signBit) }
func magnitude(x vector) vector { return x.withBits(and, signBit-1) }

// signedLike gives y, which is positive, the sign of x.
func signedLike(y, x vector) vector { return y.do(or, x.withBits(and, signBit)) }

// atLeast and atMost keep a NaN.
func atLeast(x vector, limit float64) vector { return x.number(limit).do(greater, x) }
func atMost(x vector, limit float64) vector  { return x.number(limit).do(lesser, x) }

// extreme picks in both orders, and merges the two so that -0 is less than 0.
func extreme(x, y vector, pick, merge primitive) vector {
	picked := x.do(pick, y).do(merge, y.do(pick, x))
	picked.store()
	x.do(endIfOrdered, y)
	return isNumber(x).do(and, isNumber(y)).do(choose, picked, firstNaN(x, y))
}

func isNumber(x vector) vector { return x.do(isEqual, x) }
func quieted(x vector) vector  { return isNumber(x).do(choose, x, x.withBits(or, quietNaN)) }

// firstNaN is the NaN that package scalar gives for an operation on x and y. Processors differ in theirs.
func firstNaN(x, y vector) vector {
	return isNumber(x).do(choose, isNumber(y).do(choose, x.bits(0), y), x).withBits(or, quietNaN)
}

// settled returns the result of an operation on x and y, with [firstNaN] for each NaN.
func settled(result, x, y vector) vector {
	result.store()
	result.do(endIfOrdered, result)
	return isNumber(result).do(choose, result, firstNaN(x, y))
}

// polynomial takes the coefficient of the lowest power first.
func polynomial(x vector, coefficients ...float64) vector {
	if len(coefficients) == 1 {
		return x.number(coefficients[0])
	}
	return polynomial(x, coefficients[1:]...).do(timesPlus, x, x.number(coefficients[0]))
}

// splitExp returns the integer n and the float m for which exp(x) = 2^n * (1 + m), with m as small as can be.
func splitExp(x vector) (n, m vector) {
	const rounder = 3 << (fractionBits - 1) // Adding it leaves a whole number in the last bits.
	shifted := x.do(timesPlus, x.number(math.Log2E), x.number(rounder))
	whole := shifted.with(minus, rounder)
	r := whole.do(timesPlus, x.number(-ln2High), x)
	r = whole.do(timesPlus, x.number(-ln2Low), r)
	series := polynomial(r, 1./2, 1./6, 1./24, 1./120, 1./720, 1./5040)
	return shifted.with(intMinus, rounder), r.do(times, r).do(timesPlus, series, r)
}

func powerOfTwo(n vector) vector { return n.withBits(intPlus, bias).shift(left, fractionBits) }

// exp scales in two halves, so that results overflow and fade out as they should. Where the result is 0 it multiplies
// by 0, since some processors take a hundred cycles to underflow, and masked scores are full of -inf.
func exp(x vector) vector {
	const vanishes, overflows = -104, 89
	n, m := splitExp(atMost(atLeast(x, vanishes), overflows))
	y := x.with(isLess, vanishes).do(choose, x.number(0), m.with(plus, 1))
	half := n.shift(rightSigned, 1)
	return y.do(times, powerOfTwo(half)).do(times, powerOfTwo(n.do(intMinus, half)))
}

// tanh(x) = e / (e + 2), where e = exp(2x) - 1
func tanh(x vector) vector {
	a := atMost(magnitude(x), 10)
	n, m := splitExp(a.do(plus, a))
	scale := powerOfTwo(n)
	e := m.do(timesPlus, scale, scale.with(minus, 1))
	return signedLike(e.do(over, e.with(plus, 2)), x)
}

// logistic(x) = 1 / (1 + e) or e / (1 + e), where e = exp(-|x|) cannot overflow
func logistic(x vector) vector {
	e := exp(x.withBits(or, signBit))
	return x.with(isLess, 0).do(choose, e, x.number(1)).do(over, e.with(plus, 1))
}

// log(2^n * (1 + f)) = n*log(2) + 2*atanh(s), where s = f / (2 + f), and 2s = f - s*f
func log(x vector) vector {
	isTiny := x.with(isLess, 0x1p-126)
	normal := isTiny.do(choose, x.with(times, 1<<fractionBits), x)
	n := normal.with(intMinus, math.Sqrt2/2).shift(rightSigned, fractionBits)
	f := normal.do(intMinus, n.shift(left, fractionBits)).with(minus, 1)
	whole := n.do(fromInt).do(minus, isTiny.with(and, fractionBits))
	s := f.do(over, f.with(plus, 2))
	square := s.do(times, s)
	beyond := polynomial(square, 2./3, 2./5, 2./7, 2./9).do(timesPlus, square, negative(f))
	small := s.do(timesPlus, beyond, whole.with(times, ln2Low))
	y := whole.do(timesPlus, x.number(ln2High), f.do(plus, small))

	y = x.with(isLess, math.Inf(1)).do(choose, y, x)
	y = x.with(isEqual, 0).do(choose, x.number(math.Inf(-1)), y)
	return x.with(isLess, 0).do(choose, x.bits(quietNaN), y)
}

// log1p(x) = log(u) + lost/u, where 1 + x = u + lost
func log1p(x vector) vector {
	u := x.with(plus, 1)
	y := log(u)
	mended := y.do(plus, x.do(minus, u.with(minus, 1)).do(over, u))
	y = magnitude(y).with(isLess, math.Inf(1)).do(choose, mended, y)
	return u.with(isEqual, 1).do(choose, x, y)
}

// erf has two fits by least squares, each good to 3e-9: of erf(a)/a - 1 below 1, and of log(1 - erf(a)) from 1 to 4.
func erf(x vector) vector {
	a := atMost(magnitude(x), 4)
	near := polynomial(a.do(times, a),
		0.128379167, -0.376126299, 0.112836257, -0.0268553982, 0.00519121566, -0.000803482029, 7.93339845e-05)
	n, m := splitExp(polynomial(a.with(minus, 1),
		-1.84960552, -2.63896621, -0.843126769, -0.0414619018, 0.00981654114, -0.00176502293, 0.0001678932))
	scale := powerOfTwo(n)
	far := x.number(1).do(minus, m.do(timesPlus, scale, scale))
	return signedLike(a.with(isLess, 1).do(choose, near.do(timesPlus, a, a), far), x)
}

// rounded drops the last n bits, with ties to even.
func rounded(x vector, n uint32) vector {
	isOdd := x.shift(right, n).withBits(and, 1)
	return x.withBits(intPlus, 1<<(n-1)-1).do(intPlus, isOdd).shift(right, n)
}

func toBF16(x vector) vector {
	return isNumber(x).do(choose, rounded(x, 16), x.shift(right, 16).withBits(or, 0x40))
}

// An f16 has 13 bits of fraction fewer than an f32, and its exponents lie 112 lower.
const fewerBits, lowerBias = 13, 112

func fromF16(x vector) vector {
	moved := x.withBits(and, 0x7FFF).shift(left, fewerBits)
	y := moved.with(times, 1<<lowerBias)
	y = y.with(isLess, 1<<16).do(choose, y, quieted(moved.withBits(or, 0x7F800000)))
	return signedLike(y, x.shift(left, 16))
}

func toF16(x vector) vector {
	a := atMost(magnitude(x), 1<<16)
	normal := rounded(a.withBits(intMinus, lowerBias<<fractionBits), fewerBits)
	tiny := a.with(plus, 0.5).with(intMinus, 0.5) // The last place of 0.5 is that of the least f16.
	nan := x.shift(right, fewerBits).withBits(and, 0x3FF).withBits(or, 0x7E00)
	y := isNumber(x).do(choose, a.with(isLess, 0x1p-14).do(choose, tiny, normal), nan)
	return y.do(or, x.withBits(and, signBit).shift(right, 16))
}
