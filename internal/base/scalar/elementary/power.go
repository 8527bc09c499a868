package elementary

import "math"

// Powers and roots. Pow has the special cases of C's pow, and its error may reach 1/256 of a unit beyond halfway.
var (
	Pow   = Function2{pow, roughPow}
	Cbrt  = Function{cbrt, math.Cbrt}
	Rsqrt = Function{rsqrt, func(x float64) float64 { return 1 / math.Sqrt(x) }}
)

// roughPow uses the tables of [logOf] and [expParts], with shorter series.
func roughPow(x, y float64) float64 {
	const fractionBits, signBit, limit = 52, 1 << 63, 200
	bits, sign := math.Float64bits(x)&^signBit, uint64(0)
	if whole := int32(y); float64(whole) == y {
		sign = math.Float64bits(x) & (uint64(whole) << 63)
		x = math.Abs(x)
	}
	if !isPositiveAndFinite(x) {
		return math.NaN()
	}
	n := int64(bits-math.Float64bits(math.Sqrt2/2+0.001)) >> fractionBits
	m := math.Float64frombits(bits - uint64(n)<<fractionBits)
	point := &logPoints[int(m*logSteps+0.5)-firstLogPoint]
	r := math.FMA(m, point.factor, -1)
	z := r * r
	exponent := y * (float64(n)*math.Ln2 + point.log.hi + (r + z*(-1.0/2+r*(1.0/3)+z*(-1.0/4+r*(1.0/5)-z*(1.0/6)))))
	if !(math.Abs(exponent) < limit) {
		return math.NaN()
	}
	shifted := float64(exponent*(float64(expSteps)/math.Ln2)) + rounder
	steps := int(int32(math.Float64bits(shifted)))
	r = exponent - (shifted-rounder)*(math.Ln2/float64(expSteps))
	z = r * r
	index := steps & (expSteps - 1)
	scale := math.Float64bits(powersOfTwo[index].hi) + uint64((steps-index)/expSteps)<<fractionBits
	return math.Float64frombits(scale|sign) * (1 + r + z*(1.0/2+r*(1.0/6)+z*(1.0/24)))
}

func pow(x, y float64) pair {
	isWhole := y == math.Trunc(y)
	switch {
	case y == 0 || x == 1 || x == -1 && math.IsInf(y, 0):
		return exactly(1)
	case math.IsNaN(x) || math.IsNaN(y) || !isWhole && isPositiveAndFinite(-x):
		return undefined()
	case math.Signbit(x) && isWhole && math.Abs(y) < 0x1p53 && int64(y)&1 != 0:
		return positivePow(-x, y).neg()
	}
	return positivePow(math.Abs(x), y)
}

func positivePow(x, y float64) pair {
	if x == 1 {
		return exactly(1)
	}
	logarithm := log(x)
	if exponent := logarithm.hi * y; math.Abs(exponent) >= expLimit {
		return saturated(exponent)
	}
	m, n := expParts(logarithm.times(y))
	// A power can lie exactly halfway, as 10^23 does. Dropping the bits that are only error lets it round to even.
	const dropsError = 0x1.8p-20
	return orderedSum(m.hi, m.lo+dropsError-dropsError).ldexp(n)
}

func cbrt(x float64) pair {
	if !isPositiveAndFinite(math.Abs(x)) {
		return exactly(x)
	}
	m, n := expParts(logOf(exactly(math.Abs(x))).mul(third))
	return m.ldexp(n).withSignOf(x)
}

func rsqrt(x float64) pair {
	if !isPositiveAndFinite(x) {
		return exactly(1 / math.Sqrt(x))
	}
	m, n := math.Frexp(x)
	return exactly(1).div(exactly(m * powerOfTwo(n&1)).sqrt()).ldexp(-(n >> 1))
}
