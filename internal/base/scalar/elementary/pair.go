package elementary

import "math"

// A pair is the number hi + lo, where hi is the float64 nearest to it. Arithmetic on pairs keeps about 104 bits,
// if nothing overflows.
type pair struct{ hi, lo float64 }

func exactly(x float64) pair { return pair{hi: x} }

// sum returns a + b exactly.
func sum(a, b float64) pair {
	s := a + b
	part := s - a
	return pair{s, (a - (s - part)) + (b - part)}
}

// orderedSum is sum for an a that is zero, or has no bits below those of b.
func orderedSum(a, b float64) pair {
	s := a + b
	return pair{s, b - (s - a)}
}

// product returns a * b exactly.
func product(a, b float64) pair {
	p := float64(a * b)
	return pair{p, math.FMA(a, b, -p)}
}

func (a pair) add(b pair) pair {
	s := sum(a.hi, b.hi)
	return orderedSum(s.hi, s.lo+(a.lo+b.lo))
}

func (a pair) plus(b float64) pair {
	s := sum(a.hi, b)
	return orderedSum(s.hi, s.lo+a.lo)
}

func (a pair) mul(b pair) pair {
	p := product(a.hi, b.hi)
	return orderedSum(p.hi, math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, p.lo)))
}

func (a pair) times(b float64) pair {
	p := product(a.hi, b)
	return orderedSum(p.hi, math.FMA(a.lo, b, p.lo))
}

// mulAdd returns a*b + c, for a c that is at least as large as the product, or zero.
func (a pair) mulAdd(b, c pair) pair {
	p := product(a.hi, b.hi)
	s := orderedSum(c.hi, p.hi)
	return orderedSum(s.hi, s.lo+math.FMA(a.hi, b.lo, math.FMA(a.lo, b.hi, p.lo+c.lo)))
}

func (a pair) div(b pair) pair {
	q := float64(a.hi / b.hi)
	rest := math.FMA(-q, b.lo, math.FMA(-q, b.hi, a.hi)+a.lo)
	return orderedSum(q, float64(rest/b.hi))
}

func (a pair) sqrt() pair {
	if a.hi == 0 {
		return a
	}
	s := math.Sqrt(a.hi)
	return orderedSum(s, (math.FMA(-s, s, a.hi)+a.lo)/(s+s))
}

func (a pair) neg() pair { return pair{-a.hi, -a.lo} }

// withSignOf negates a if x is negative.
func (a pair) withSignOf(x float64) pair {
	if math.Signbit(x) {
		return a.neg()
	}
	return a
}

// scaled multiplies a by a power of two, or by its negative.
func (a pair) scaled(power float64) pair { return pair{float64(a.hi * power), float64(a.lo * power)} }

func powerOfTwo(n int) float64 { return math.Float64frombits(uint64(n+1023) << 52) }

// ldexp returns a * 2^n as a final result, for a positive a of moderate size. It rounds a subnormal only once.
func (a pair) ldexp(n int) pair {
	const safe = 900
	switch {
	case n > safe:
		return exactly(a.hi * powerOfTwo(n-safe) * powerOfTwo(safe))
	case n >= -safe:
		return a.scaled(powerOfTwo(n))
	}
	a = a.scaled(powerOfTwo(n + 1022))
	if a.hi < 1 {
		a.hi = a.plus(1).hi - 1 // the numbers from 1 to 2 have the spacing that is needed
	}
	return exactly(a.hi * 0x1p-1022)
}

// odd returns the neighbour of a whose last bit is set, unless a is a float64. Rounding that to fewer bits is
// the same as rounding a.
func (a pair) odd() float64 {
	b := math.Float64bits(a.hi)
	switch {
	case a.lo == 0 || b&1 != 0:
		return a.hi
	case math.Signbit(a.lo) == math.Signbit(a.hi):
		return math.Float64frombits(b + 1)
	}
	return math.Float64frombits(b - 1)
}

// horner evaluates the polynomial with the given coefficients, the constant one first.
func horner(x float64, coefficients ...float64) float64 {
	last := len(coefficients) - 1
	v := coefficients[last]
	for i := last - 1; i >= 0; i-- {
		v = math.FMA(v, x, coefficients[i])
	}
	return v
}

// Adding rounder to a number below 2^51 leaves the nearest whole one in the last bits.
const rounder = 0x1.8p52

// nearestWhole rounds x*y, which must be below 2^51.
func nearestWhole(x, y float64) float64 { return math.FMA(x, y, rounder) - rounder }
