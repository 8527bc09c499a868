package kernel

// The kernels that take a short cut, against the definitions that they stand for.

import (
	"cmp"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// unlimited is a host for code that makes no results.
type unlimited struct {
	Host
	workers dense.Workers
}

func (h *unlimited) Temporary(shape []int, size int) []byte {
	return dense.Allocate(dense.Count(shape) * size)
}
func (h *unlimited) Workers() *dense.Workers { return &h.workers }
func (h *unlimited) Poll(int)                {}

func newCall() *Call { return &Call{Host: &unlimited{workers: dense.Workers{Cores: 2}}} }

func TestFourierOfEveryLength(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for n := 1; n <= 70; n++ {
		x := make([]complex128, n)
		for i := range x {
			x[i] = complex(r.NormFloat64(), r.NormFloat64())
		}
		got := slices.Clone(x)
		line := &dense.Tensor{Elem: complex128Type().Elem, Shape: []int{n}, Data: dense.BytesOf(got)}
		newCall().transform(line, line, 0, false)
		for k := range x {
			var want complex128
			for i, v := range x {
				want += v * cmplx.Rect(1, -2*math.Pi*float64(i*k)/float64(n))
			}
			if !(cmplx.Abs(got[k]-want) < 1e-11) {
				t.Fatalf("of %d, number %d is %v, want %v", n, k, got[k], want)
			}
		}
	}
}

func TestTapsAreWhereAWindowMeetsElements(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 5000 {
		a := windowAxis{1 + r.IntN(4), 1 + r.IntN(6), 1 + r.IntN(6), 1 + r.IntN(3), r.IntN(9) - 3, r.IntN(9) - 3}
		n := 1 + r.IntN(7)
		places := newCall().places([]windowAxis{a}, []int{n})[0]
		for position := 0; position < a.size && places > 0; position++ {
			var got, want [][2]int
			for place := range places {
				if at := place*a.stride + position*a.dilation - a.low; at >= 0 && at%a.baseDilation == 0 && at/a.baseDilation < n {
					want = append(want, [2]int{place, at / a.baseDilation})
				}
			}
			first, end := a.positions(n, places)
			for i, tap := 0, a.tap(position, n, places); i < tap.count && first <= position && position < end; i++ {
				got = append(got, [2]int{tap.place + i*tap.placeStep, tap.index + i*tap.indexStep})
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%+v over %d, at %d: got %v, want %v", a, n, position, got, want)
			}
		}
	}
}

func TestLinesAreTransformedAlike(t *testing.T) {
	const lines = 300
	r := rand.New(rand.NewPCG(1, 1))
	for _, n := range []int{100, 128, 256} {
		one := make([]complex128, n)
		for i := range one {
			one[i] = complex(r.NormFloat64(), r.NormFloat64())
		}
		many := slices.Repeat(one, lines)
		for _, numbers := range [][]complex128{one, many} {
			all := &dense.Tensor{Elem: complex128Type().Elem, Shape: []int{len(numbers) / n, n}, Data: dense.BytesOf(numbers)}
			newCall().transform(all, all, 1, true)
		}
		if !slices.Equal(many, slices.Repeat(one, lines)) {
			t.Errorf("lines of %d differ", n)
		}
	}
}

func TestTheFirstOfAnOrderAreThoseOfAStableSort(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		keys, want := make([]int64, 1+r.IntN(300)), []uint64(nil)
		shift := r.IntN(56)
		for i := range keys {
			keys[i], want = (r.Int64N(120)-6)<<shift, append(want, uint64(i))
		}
		slices.SortStableFunc(want, func(i, j uint64) int { return cmp.Compare(keys[j], keys[i]) })
		k, order := 1+r.IntN(len(keys)), make([]ranked, len(keys))
		line := &dense.Tensor{Elem: int64Type().Elem, Data: dense.BytesOf(keys)}
		newCall().orderBy(line, int64Type().rank(true), true, k).sortLine(order, make([]ranked, len(keys)), 0, 1)
		if !slices.EqualFunc(order[:k], want[:k], func(got ranked, want uint64) bool { return got[1] == want }) {
			t.Fatalf("the greatest %d of %v are at %v, want %v", k, keys, order[:k], want[:k])
		}
	}
}

func TestTreesTakeEachElementOnce(t *testing.T) {
	b := bodyOfLoop(arithmetic("add", int64Type(), Nearest), int64Type())
	for _, n := range []int{33, 34, 63, 64, 65, 97, 2047, 2048, 2049, 70_001} {
		c, counts, sums := newCall(), make([]int64, 2*n), make([]int64, 2)
		for i := range counts {
			counts[i] = int64(i%n + 1)
		}
		want := int64(n * (n + 1) / 2)
		if b.reduceRows(c, dense.BytesOf(sums), dense.BytesOf(counts)); sums[0] != want || sums[1] != want {
			t.Errorf("rows of %d give %v, want %d", n, sums, want)
		}
		rows := &dense.Tensor{Elem: int64Type().Elem, Shape: []int{2, n}, Data: dense.BytesOf(counts)}
		total := int64(0)
		for _, run := range dense.As[int64](b.shorten(c, c.view(rows), 1).Data) {
			total += run
		}
		if total != 2*want {
			t.Errorf("the runs of %d give %d, want %d", n, total, 2*want)
		}
	}
}

func TestReducePrecisionIsAConversionOfNormalNumbers(t *testing.T) {
	r, half := rand.New(rand.NewPCG(1, 1)), elementOfType(ir.F16)
	x, got, want := make([]float32, 3000), make([]float32, 3000), make([]float32, 3000)
	for i := range x { // with two bits too many, so a quarter are ties
		x[i] = float32(math.Ldexp(float64(4096+r.IntN(4096))*float64(1-i%2*2), r.IntN(32)-26))
	}
	reducePrecision(float32Type(), 5, 10)(dense.BytesOf(got), dense.BytesOf(x), nil, nil)
	narrow := dense.Allocate(2 * len(x))
	conversion(float32Type(), half)(narrow, dense.BytesOf(x), nil, nil)
	conversion(half, float32Type())(dense.BytesOf(want), narrow, nil, nil)
	for i := range x {
		if got[i] != want[i] {
			t.Fatalf("%v becomes %v, want %v", x[i], got[i], want[i])
		}
	}
}
