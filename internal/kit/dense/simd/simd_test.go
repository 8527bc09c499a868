package simd_test

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

var every = flag.Int("every", 30011, "try one f32 in this many")

func eachSet(t *testing.T, test func(t *testing.T, s *simd.Set)) {
	sets := simd.All()
	if len(sets) == 1 {
		t.Skip("this processor has no vector instructions")
	}
	for _, s := range sets[:len(sets)-1] {
		t.Run(s.Name, func(t *testing.T) { test(t, s) })
	}
}

func edges() (list []float32) {
	for _, x := range []float64{
		0, 1e-45, 0x1p-126, 0x1p-25, 0x1p-24, 0x3p-25, 0x1p-14, 0.5, 1, 1 + 0x1p-8, 1 + 0x3p-8, 1 + 0x1p-11, 2, 4, 9.02,
		10, 87.3, 88.72283, 88.7229, 89, 103.9, 104, 65504, 65519, 65520, math.MaxFloat32, math.Inf(1), math.NaN(),
	} {
		list = append(list, float32(x), float32(-x))
	}
	return list
}

// sweep calls f with floats from the whole range.
func sweep(f func(xs []float32)) {
	xs := edges()
	for bits := uint64(0); bits < 1<<32; bits += uint64(*every) {
		if xs = append(xs, math.Float32frombits(uint32(bits))); len(xs) == 4099 {
			f(xs)
			xs = xs[:0]
		}
	}
	f(xs)
}

// distance is in units of the last place. It is infinite for the wrong sign, or a NaN in place of a number.
func distance(got float32, want float64) float64 {
	switch rounded := float32(want); {
	case got != got && want != want:
		return 0
	case got != got || want != want || math.Signbit(float64(got)) != math.Signbit(want):
		return math.Inf(1)
	case math.IsInf(float64(rounded), 0) && got == rounded:
		return 0
	}
	_, exponent := math.Frexp(max(math.Abs(want), 0x1p-126))
	return math.Abs(float64(got)-want) / math.Ldexp(1, exponent-24)
}

func TestFunctionsAreNearTheTrueOnes(t *testing.T) {
	eachSet(t, func(t *testing.T, s *simd.Set) {
		for name, c := range map[string]struct {
			loop  simd.Loop
			exact func(float64) float64
			limit float64
		}{
			"negate": {s.Negate, func(x float64) float64 { return -x }, 0}, "abs": {s.Abs, math.Abs, 0},
			"sqrt":  {s.Sqrt, math.Sqrt, 0.5},
			"rsqrt": {s.Rsqrt, func(x float64) float64 { return 1 / math.Sqrt(x) }, 1.5},
			"exp":   {s.Exp, math.Exp, 1.1}, "tanh": {s.Tanh, math.Tanh, 2.5}, "erf": {s.Erf, math.Erf, 1.5},
			"log": {s.Log, math.Log, 1.1}, "log1p": {s.Log1p, math.Log1p, 1.6},
			"logistic": {s.Logistic, func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }, 2.5},
		} {
			var worst float64
			var at float32
			sweep(func(xs []float32) {
				ys := make([]float32, len(xs))
				c.loop(dense.BytesOf(ys), dense.BytesOf(xs), nil, nil)
				for i, x := range xs {
					if d := distance(ys[i], c.exact(float64(x))); d > worst {
						worst, at = d, x
					}
				}
			})
			if t.Logf("%s: %.2f", name, worst); worst > c.limit {
				t.Errorf("%s(%g) is %g units off", name, at, worst)
			}
		}
	})
}

func TestShiftsAreThoseOfGo(t *testing.T) {
	counts := []uint32{0, 1, 13, 31, 32, 33, 64, 127, 128, 224, 255, 256, 257, 1 << 31, math.MaxUint32, 5, 7, 30, 2}
	values, left, right := make([]uint32, len(counts)), make([]uint32, len(counts)), make([]uint32, len(counts))
	for i := range values {
		values[i] = 0x9E3779B9*uint32(i) | 1<<31 | 1
	}
	eachSet(t, func(t *testing.T, s *simd.Set) {
		s.ShiftLeft(dense.BytesOf(left), dense.BytesOf(values), dense.BytesOf(counts), nil)
		s.ShiftRight(dense.BytesOf(right), dense.BytesOf(values), dense.BytesOf(counts), nil)
		for i, v := range values {
			if n := counts[i]; left[i] != v<<n || right[i] != v>>n {
				t.Errorf("%#x by %d gives %#x and %#x", v, n, left[i], right[i])
			}
		}
	})
}

func TestCopyWritesItsRowsAndNothingElse(t *testing.T) {
	from := make([]uint32, 200)
	for i := range from {
		from[i] = uint32(i + 1)
	}
	eachSet(t, func(t *testing.T, s *simd.Set) {
		for n := range 2 * 36 {
			r := simd.Rows{Count: 3, Columns: 1 + n/2, ToStep: 4 * 40, FromStep: 4 * -50, Repeats: n%2 == 0}
			got, want := make([]uint32, 130), make([]uint32, 130)
			for row := range r.Count {
				for column := range r.Columns {
					want[1+40*row+column] = from[103-50*row+column*(n%2)]
				}
			}
			if s.Copy(r, dense.BytesOf(got), 4, dense.BytesOf(from), 4*103); !slices.Equal(got, want) {
				t.Fatalf("%+v gives %v", r, got)
			}
		}
	})
}

func BenchmarkLoops(b *testing.B) {
	x, out := dense.BytesOf(make([]float32, 512)), dense.Allocate(2048)
	dense.Fill(x, dense.BytesOf([]float32{0.7}))
	for _, s := range simd.All() {
		for name, loop := range map[string]simd.Loop{"add": s.Add, "max": s.Maximum, "exp": s.Exp, "tanh": s.Tanh} {
			if loop != nil {
				b.Run(s.Name+"/"+name, func(b *testing.B) {
					for b.Loop() {
						loop(out, x, x, nil)
					}
				})
			}
		}
	}
}
