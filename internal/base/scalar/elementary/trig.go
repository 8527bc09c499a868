package elementary

import (
	"math"
	"math/bits"
)

// The trigonometric functions. Those of package math lose bits when they reduce a large angle.
var (
	Sin = Function{sin, func(x float64) float64 { return roughSin(ifModerate(x), 0) }}
	Cos = Function{cos, func(x float64) float64 { return roughSin(ifModerate(x), 0.5) }}
	Tan = Function{tan, func(x float64) float64 { return math.Tan(ifModerate(x)) }}
)

func ifModerate(x float64) float64 {
	if math.Abs(x) < 0x1p16 {
		return x
	}
	return math.NaN()
}

// roughSin returns sin(x + phase*π). It has no branch, since the quadrants of a model's numbers follow no pattern.
func roughSin(x, phase float64) float64 {
	// The product of piHigh with a moderate number of half turns is exact.
	const piHigh = 0x1.921fb5444p+1
	shifted := float64(x*(1/math.Pi)+phase) + rounder
	turns := shifted - rounder - phase
	r := x - turns*piHigh - turns*(math.Pi-piHigh)
	z := r * r
	z2 := z * z
	low := -1.0/6 + z*(1.0/120) + z2*(-1.0/5040+z*(1.0/362880))
	high := -1.0/39916800 + z*(1.0/6227020800) + z2*(-1.0/1307674368000+z*(1.0/355687428096000))
	v := r + r*z*(low+z2*z2*high)
	return math.Float64frombits(math.Float64bits(v) ^ math.Float64bits(shifted)<<63)
}

func sin(x float64) pair {
	switch size := math.Abs(x); {
	case size < tiny:
		return exactly(x)
	case size <= math.MaxFloat64:
		return sinOf(reduce(size)).withSignOf(x)
	}
	return undefined()
}

func cos(x float64) pair {
	if size := math.Abs(x); size <= math.MaxFloat64 {
		quarters, rest := reduce(size)
		return sinOf(quarters+1, rest)
	}
	return undefined()
}

func tan(x float64) pair {
	if size := math.Abs(x); size >= tiny && size <= math.MaxFloat64 {
		quarters, rest := reduce(size)
		return sinOf(quarters, rest).div(sinOf(quarters+1, rest)).withSignOf(x)
	}
	return sin(x)
}

// reduce splits an angle that is not negative into quarter turns, and a rest of at most an eighth of a turn.
func reduce(x float64) (quarters int, rest pair) {
	if x >= 0x1p28 {
		return reduceHuge(x)
	}
	n := nearestWhole(x, 2/math.Pi)
	// The first difference cancels so many bits that it is exact.
	rest = product(-n, halfPi.lo).plus(math.FMA(-n, halfPi.hi, x))
	return int(n), rest.plus(float64(-n * halfPiTail))
}

// reduceHuge multiplies x by just those 192 bits of 2/π that give neither whole turns nor mere dust.
func reduceHuge(x float64) (quarters int, rest pair) {
	b := math.Float64bits(x)
	m, exponent := b&(1<<52-1)|1<<52, int(b>>52)-1075
	start := uint(exponent - 2 + 64)
	window := func(i uint) uint64 {
		return twoOverPi[start/64+i]<<(start%64) | twoOverPi[start/64+i+1]>>(64-start%64)
	}
	over, lo := bits.Mul64(m, window(2))
	hi, mid := bits.Mul64(m, window(1))
	mid, carry := bits.Add64(mid, over, 0)
	hi += m*window(0) + carry
	// The top two bits count quarters. Read with a sign, the others are the distance to the nearest.
	quarters = int((hi + 1<<61) >> 62)
	fraction := sum(float64(float64(int64(hi<<2)>>14)*0x1p-50), float64(float64(hi&(1<<12-1)<<40|mid>>24)*0x1p-102))
	return quarters, fraction.plus(float64(float64(mid&(1<<24-1)<<28|lo>>36) * 0x1p-154)).mul(halfPi)
}

// Entry i of sines and of cosines is for the angle i/angleSteps.
const angleSteps = 64

// sinOf returns the sine of so many quarter turns and a rest.
func sinOf(quarters int, rest pair) pair {
	size := rest.withSignOf(rest.hi)
	steps := nearestWhole(size.hi, angleSteps)
	r := sum(math.FMA(steps, -1.0/angleSteps, size.hi), size.lo)
	square := r.mul(r)
	z := square.hi
	sinTail := horner(z, -1.0/6, 1.0/120, -1.0/5040, 1.0/362880)
	smallSin := orderedSum(r.hi, math.FMA(float64(z*r.hi), sinTail, r.lo))
	smallCosm1 := square.scaled(-0.5)
	smallCosm1.lo = math.FMA(float64(z*z), horner(z, 1.0/24, -1.0/720, 1.0/40320), smallCosm1.lo)

	value, slope := sines[int(steps)].withSignOf(rest.hi), cosines[int(steps)].withSignOf(rest.hi)
	if quarters&1 != 0 {
		value, slope = cosines[int(steps)], sines[int(steps)].neg()
	}
	v := value.mulAdd(smallCosm1, slope.mulAdd(smallSin, value))
	if quarters&2 != 0 {
		return v.neg()
	}
	return v
}
