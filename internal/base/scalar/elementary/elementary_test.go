package elementary

import (
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

var samples = flag.Int("samples", 150, "how many random arguments of each kind a function gets")

const most = math.MaxFloat64

// Each function is compared with its reference from least to greatest, and at the marked places.
var functions = []struct {
	name            string
	f               Function
	reference       func(*big.Float) *big.Float
	library         func(float64) float64 // for the special cases
	least, greatest float64
	marks           []float64
}{
	{"exp", Exp, bigExp, math.Exp, -760, 760, []float64{709.5, 709.782712893384, -708.4, -745.1332191019412, -744,
		88.72, -103.9}},
	{"exp2", Exp2, func(x *big.Float) *big.Float { return bigExp(mul(x, bigLn2())) },
		math.Exp2, -1100, 1100, []float64{1024, -1074, -1022, 0.5}},
	{"expm1", Expm1, bigExpm1, math.Expm1, -760, 760, []float64{709.782712893384, 80, -80, -37, 0.0027}},
	{"sinh", Sinh, bigSinh, math.Sinh, -760, 760, []float64{710, 710.4758600739439, oneSided}},
	{"cosh", Cosh, bigCosh, math.Cosh, -760, 760, []float64{710, 710.4758600739439, oneSided}},
	{"tanh", Tanh, func(x *big.Float) *big.Float { return quo(bigSinh(x), bigCosh(x)) },
		math.Tanh, -760, 760, []float64{0.1, 19, oneSided}},
	{"log", Log, bigLog, math.Log, 5e-324, most, []float64{1e-310, math.Sqrt2, math.Sqrt2/2 + 0.001}},
	{"log2", Log2, func(x *big.Float) *big.Float { return quo(bigLog(x), bigLn2()) },
		math.Log2, 5e-324, most, []float64{1.0000000001}},
	{"log10", Log10, func(x *big.Float) *big.Float { return quo(bigLog(x), bigLog(number(10))) },
		math.Log10, 5e-324, most, []float64{1e-320, 1e15}},
	{"log1p", Log1p, func(x *big.Float) *big.Float { return bigLog(add(roomy(x), one)) },
		math.Log1p, -1 + 0x1p-53, most, []float64{1.0 / 256}},
	{"asinh", Asinh, odd(func(x *big.Float) *big.Float { return bigLog(add(roomy(x), root(add(mul(x, x), one)))) }),
		math.Asinh, -most, most, []float64{huge}},
	{"acosh", Acosh, func(x *big.Float) *big.Float { return bigLog(add(x, root(sub(mul(x, x), one)))) },
		math.Acosh, 1, most, []float64{huge}},
	{"atanh", Atanh, func(x *big.Float) *big.Float { return shift(bigLog(quo(add(one, roomy(x)), sub(one, roomy(x)))), -1) }, math.Atanh, -1 + 0x1p-53, 1 - 0x1p-53, nil},
	{"cbrt", Cbrt, odd(func(x *big.Float) *big.Float { return bigExp(quo(bigLog(x), number(3))) }), math.Cbrt, -most,
		most, []float64{27}},
	{"rsqrt", Rsqrt, func(x *big.Float) *big.Float { return quo(one, root(x)) },
		func(x float64) float64 { return 1 / math.Sqrt(x) }, 5e-324, most, nil},
	{"sin", Sin, bigSin, math.Sin, -most, most, angles},
	{"cos", Cos, bigCos, math.Cos, -most, most, angles},
	{"tan", Tan, func(x *big.Float) *big.Float { return quo(bigSin(x), bigCos(x)) }, math.Tan, -most, most, angles},
	{"asin", Asin, func(x *big.Float) *big.Float { return bigAtan2(x, root(sub(one, mul(x, x)))) },
		math.Asin, -1, 1, []float64{0.9999999999}},
	{"acos", Acos, func(x *big.Float) *big.Float { return bigAtan2(root(sub(one, mul(x, x))), x) },
		math.Acos, -1, 1, []float64{0.9999999999}},
	{"atan", Atan, bigAtan, math.Atan, -most, most, nil},
	{"erf", Erf, bigErf, math.Erf, -7, 7, []float64{0.0625, 5.92, erfLimit}},
	{"erfc", Erfc, bigErfc, math.Erfc, -7, 28, []float64{26.54, 27.22, erfcLimit, 10.05}},
}

// The last is the float64 that is nearest to a multiple of π/2.
var angles = []float64{math.Pi / 4, math.Pi / 2, math.Pi, 45.553093477052, 1e22, 0x1p28, 6381956970095103 * 0x1p797}

// arguments returns numbers that are not zero: at the marks, of every size, of moderate size, and near 1.
func arguments(least, greatest float64, marks []float64, n int) []float64 {
	random := rand.New(rand.NewPCG(1, 2))
	var all []float64
	for _, x := range slices.Concat(marks, []float64{least, greatest, 5e-324, 0x1p-1022, tiny, 1}) {
		all = append(all, x, -x, math.Nextafter(x, most), math.Nextafter(x, -most))
	}
	for range n {
		size := math.Ldexp(1+random.Float64(), random.IntN(24)-14)
		near1 := 1 + math.Ldexp(random.Float64()-0.5, -random.IntN(52))
		all = append(all, math.Float64frombits(random.Uint64()), size, -size, near1)
	}
	return slices.DeleteFunc(all, func(x float64) bool { return !(least <= x && x <= greatest) || x == 0 })
}

// isNear reports whether got is the float64 nearest to some number within a share of a unit of want.
func isNear(got float64, want *big.Float, share float64) bool {
	below, _ := mul(want, sub(one, number(share*0x1p-53))).Float64()
	above, _ := mul(want, add(one, number(share*0x1p-53))).Float64()
	return got == below || got == above
}

func TestAgainstBigFloats(t *testing.T) {
	for _, c := range functions {
		for _, x := range arguments(c.least, c.greatest, c.marks, *samples) {
			if got, want := c.f.Float64(x), c.reference(number(x)); !isNear(got, want, 1.0/4096) {
				t.Errorf("%s(%v) = %v, want %.20g", c.name, x, got, want)
			}
		}
	}
}

// The rough formulas are checked against the precise ones, which are cheap enough for many more arguments.
func TestRoughFormulasKeepTheirBound(t *testing.T) {
	check := func(name string, x, y, rough float64, precise pair, narrow float32) {
		size := math.Abs(precise.hi)
		if size > 0x1p-160 && size < 0x1p130 && math.Abs(rough-precise.hi) > size*0x1p-40 {
			t.Errorf("rough %s(%v, %v) = %v, want %v", name, x, y, rough, precise.hi)
		}
		if want := float32(precise.odd()); narrow != want && want == want {
			t.Errorf("%s(%v, %v) = %v, want %v", name, x, y, narrow, want)
		}
	}
	single := func(x float64) float64 { return float64(float32(x)) }
	for _, c := range functions {
		all := arguments(-most, most, c.marks, *samples*30)
		for n := range 1 << 12 {
			all = append(all, float64(n*11)*math.Pi/2)
		}
		for _, x := range all {
			check(c.name, single(x), 0, c.f.rough(single(x)), c.f.precise(single(x)), c.f.Float32(float32(x)))
		}
	}
	for name, f := range map[string]Function2{"pow": Pow, "atan2": Atan2} {
		all := arguments(-most, most, nil, *samples/3)
		for _, x := range all {
			for _, y := range all {
				x, y := single(x), single(y)
				check(name, x, y, f.rough(x, y), f.precise(x, y), f.Float32(float32(x), float32(y)))
			}
		}
	}
	// An error in the logarithm counts most for a base near 1, and a power at either end of the range.
	random := rand.New(rand.NewPCG(5, 6))
	for i := range *samples * 300 {
		x := single(math.Exp(random.NormFloat64() * math.Exp2(float64(4-i%24))))
		y := single((random.Float64()*200 - 110) / math.Log(x))
		if i%5 == 0 {
			x, y = -x, math.Round(y)
		}
		check("pow", x, y, Pow.rough(x, y), Pow.precise(x, y), Pow.Float32(float32(x), float32(y)))
	}
}

func TestTwoOperandsAgainstBigFloats(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	all := arguments(-most, most, []float64{1.0000001}, *samples)
	for _, x := range all {
		y := all[random.IntN(len(all))]
		if got, want := Atan2.Float64(y, x), bigAtan2(number(y), number(x)); !isNear(got, want, 1.0/4096) {
			t.Errorf("atan2(%v, %v) = %v, want %.20g", y, x, got, want)
		}
		if x = math.Abs(x); x == 1 {
			continue
		}
		// The exponent is chosen to cover the whole range of results.
		y = (random.Float64()*1480 - 760) / Log.Float64(x)
		if got, want := Pow.Float64(x, y), bigExp(mul(number(y), bigLog(number(x)))); !isNear(got, want, 1.0/256) {
			t.Errorf("pow(%v, %v) = %v, want %.20g", x, y, got, want)
		}
	}
}

func same(x, y float64) bool {
	return math.Float64bits(x) == math.Float64bits(y) || math.IsNaN(x) && math.IsNaN(y)
}

func TestSpecialCases(t *testing.T) {
	special := []float64{0, math.Copysign(0, -1), math.Inf(1), math.Inf(-1), math.NaN(), 1, -1, 2, -2, -3, 0.5, -0.5}
	// Package math is trusted for the special results, and to come near the others.
	check := func(got, want float64) bool {
		return same(got, want) || want != math.Trunc(want) && math.Abs(got-want) < 1e-14
	}
	for _, x := range special {
		for _, c := range functions {
			if got, want := c.f.Float64(x), c.library(x); !check(got, want) {
				t.Errorf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
			if got, want := c.f.Float32(float32(x)), float32(c.library(x)); !same(float64(got), float64(want)) {
				t.Errorf("%s(float32(%v)) = %v, want %v", c.name, x, got, want)
			}
		}
		for _, y := range slices.Concat(special, []float64{most, -most}) {
			if got, want := Pow.Float64(x, y), math.Pow(x, y); !check(got, want) {
				t.Errorf("pow(%v, %v) = %v, want %v", x, y, got, want)
			}
			if got, want := Atan2.Float64(x, y), math.Atan2(x, y); !check(got, want) {
				t.Errorf("atan2(%v, %v) = %v, want %v", x, y, got, want)
			}
		}
	}
}

func TestExactResults(t *testing.T) {
	check := func(name string, x, got, want float64) {
		if got != want {
			t.Errorf("%s at %v is %v, want %v", name, x, got, want)
		}
	}
	for n := -1074.0; n <= 1023; n++ {
		power := math.Ldexp(1, int(n))
		check("exp2", n, Exp2.Float64(n), power)
		check("2^x", n, Pow.Float64(2, n), power)
		check("log2", power, Log2.Float64(power), n)
	}
	check("2^x", -1075, Pow.Float64(2, -1075), 0)
	for n := 0.0; n <= 22; n++ {
		check("log10", n, Log10.Float64(math.Pow10(int(n))), n)
	}
	for x := 2.0; x < 5000; x++ {
		check("cbrt", x, Cbrt.Float64(x*x*x), x)
		check("rsqrt", x, Rsqrt.Float64(x*x), 1/x)
		// Some of these lie halfway, and must go to the even neighbour.
		check("a float32's square", x, float64(Pow.Float32(float32(x), 2)), float64(float32(x*x)))
		for n, power := 1.0, number(x); power.MantExp(nil) < 80; n, power = n+1, mul(power, number(x)) {
			want, _ := power.Float64()
			check("a power", x, Pow.Float64(x, n), want)
		}
	}
}

// The sum changes if a compiler fuses a product that should have been rounded, as it may on arm64 or with GOAMD64=v3.
func TestSameOnEveryPlatform(t *testing.T) {
	var digest uint64
	mix := func(v pair) {
		if !math.IsNaN(v.hi) {
			digest = (digest ^ math.Float64bits(v.hi) ^ math.Float64bits(v.lo)>>1) * 0x9E3779B97F4A7C15
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	next := func() float64 {
		return math.Float64frombits(random.Uint64()&^(0x7FF<<52) | (990+random.Uint64N(80))<<52)
	}
	for range 4000 {
		x, y := next(), next()
		for _, c := range functions {
			mix(c.f.precise(x))
		}
		mix(pow(x, y))
		mix(atan2(x, y))
	}
	if want := uint64(0x26c4ae37ece669be); digest != want {
		t.Errorf("the digest is %#x, want %#x", digest, want)
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, c := range functions {
		var all [256]float64
		for i := range all {
			least, greatest := max(c.least, -5), min(c.greatest, 5)
			all[i] = least + (greatest-least)*rand.Float64()
		}
		run := func(kind string, f func(float64) float64) {
			b.Run(c.name+"/"+kind, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					f(all[i&255])
				}
			})
		}
		run("f64", c.f.Float64)
		run("f32", func(x float64) float64 { return float64(c.f.Float32(float32(x))) })
		run("package-math", c.library)
	}
}
