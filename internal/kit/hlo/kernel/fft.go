package kernel

// A Fourier transform of several dimensions is one of each line along each of them, in complex128. A length that is
// not a power of two becomes a convolution of a length that is, by Bluestein's method.

import (
	"math"
	"math/bits"
	"math/cmplx"
	"slices"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// The cases of fft_type.
const (
	_ = iota
	inverseFFT
	realFFT
	inverseRealFFT
)

func fft(op *ir.Operation) Kernel {
	kind, lengths := caseOf(op, "fft_type"), intsOf(op, "fft_length")
	from, to, last := elementOf(op.Operand(0)), elementOf(op.Result(0)), rankOf(op.Operand(0))-1
	first, n, isInverse := last+1-len(lengths), lengths[len(lengths)-1], kind == inverseFFT || kind == inverseRealFFT
	half := n/2 + min(n, 1) // of a spectrum that is symmetric
	return func(c *Call) {
		shape, want := c.clone(c.In[0].Shape), c.clone(lengths)
		switch kind {
		case realFFT:
			c.needShape("the transformed part", shape[first:], want)
			shape[last] = half
		case inverseRealFFT:
			want[len(want)-1] = half
			c.needShape("the transformed part", shape[first:], want)
			shape[last] = n
		}
		if dense.IsEmpty(shape) {
			c.New(0, shape)
			return
		}
		t := c.converted(c.In[0], from, complex128Type())
		for d := first; d < last; d++ {
			c.transform(&t, &t, d, isInverse)
		}
		result := t
		if shape[last] != t.Shape[last] {
			result = c.temporary(t.Elem, shape)
		}
		c.transform(&result, &t, last, isInverse)
		c.give(0, &result, complex128Type(), to)
	}
}

// transform transforms each line along a dimension. If in is the shorter, it has half of a symmetric spectrum, and
// if out is, it gets that half.
func (c *Call) transform(out, in *dense.Tensor, d int, isInverse bool) {
	given, kept, step := in.Shape[d], out.Shape[d], dense.Count(in.Shape[d+1:])
	n, from, to := max(given, kept), dense.As[complex128](in.Data), dense.As[complex128](out.Data)
	f, lines, w := c.fourierOf(n), len(from)/given, c.Workers()
	work := len(f.roots) * bits.Len(uint(len(f.roots)))
	count := w.For(lines, work)
	room := dense.As[complex128](c.Temporary([]int{count, len(f.roots)}, 16))
	c.Poll(lines * work)
	w.Run(dense.JobFunc(func(worker, start, end int) {
		line := room[worker*len(f.roots):][:len(f.roots)]
		for l := start; l < end && !w.Stopped(); l++ {
			from, to := from[l/step*given*step+l%step:], to[l/step*kept*step+l%step:]
			for i := range given {
				line[i] = from[i*step]
			}
			for i := given; i < n; i++ {
				line[i] = cmplx.Conj(line[n-i])
			}
			if f.forward(w, line); isInverse { // which is the forward transform read backwards
				slices.Reverse(line[1:n])
				for i, v := range line[:kept] {
					line[i] = complex(real(v)/float64(n), imag(v)/float64(n))
				}
			}
			for i, v := range line[:kept] {
				to[i*step] = v
			}
		}
	}), lines, count)
	c.Poll(0)
}

// A fourier transforms the first n numbers of a line, which is as long as roots: a power of two.
type fourier struct {
	n int
	// roots has, from each power of two on, as many equal steps of half a turn.
	roots []complex128
	// chirp and its spectrum are for an n that is less than the length.
	chirp, spectrum []complex128
}

// turn returns the point that is part/whole of a turn from 1, clockwise. Quarters are exact.
func turn(part, whole uint64) complex128 {
	sin, cos := math.Sincos(math.Pi / 2 * float64(4*part%whole) / float64(whole))
	return [4]complex128{complex(cos, -sin), complex(-sin, -cos), complex(-cos, sin), complex(sin, cos)}[4*part/whole%4]
}

func (c *Call) fourierOf(n int) *fourier {
	numbers := func(n int) []complex128 { return dense.As[complex128](c.Temporary([]int{n}, 16)) }
	size := n
	if n&(n-1) != 0 {
		size = 1 << bits.Len(uint(2*n-2))
	}
	f := &fourier{n: n, roots: numbers(size)}
	for i := range size / 2 {
		f.roots[size/2+i] = turn(uint64(i), uint64(size))
		c.Poll(1)
	}
	for i := size/2 - 1; i > 0; i-- {
		f.roots[i] = f.roots[2*i]
	}
	if size == n {
		return f
	}
	f.chirp, f.spectrum = numbers(n), numbers(size)
	clear(f.spectrum)
	for i, square := 0, 0; i < n; i, square = i+1, (square+2*i+1)%(2*n) {
		f.chirp[i] = turn(uint64(square), uint64(2*n))
		f.spectrum[i] = cmplx.Conj(f.chirp[i]) / complex(float64(size), 0)
		f.spectrum[(size-i)%size] = f.spectrum[i]
		c.Poll(1)
	}
	f.butterflies(c.Workers(), f.spectrum)
	return f
}

func (f *fourier) forward(w *dense.Workers, line []complex128) {
	if f.chirp == nil {
		f.butterflies(w, line)
		return
	}
	clear(line[f.n:])
	for i, factor := range f.chirp {
		line[i] *= factor
	}
	f.butterflies(w, line)
	for i, factor := range f.spectrum {
		line[i] = cmplx.Conj(line[i] * factor)
	}
	f.butterflies(w, line)
	for i, factor := range f.chirp {
		line[i] = cmplx.Conj(line[i]) * factor
	}
}

// butterflies transforms a whole line in place. Each pass joins four transforms into one.
func (f *fourier) butterflies(w *dense.Workers, line []complex128) {
	size, part := len(line), 1
	levels := bits.Len(uint(size)) - 1
	for i := range line {
		if j := int(bits.Reverse64(uint64(i)) >> (64 - levels)); i < j {
			line[i], line[j] = line[j], line[i]
		}
	}
	if levels%2 == 1 {
		for i := 1; i < size; i += 2 {
			line[i-1], line[i] = line[i-1]+line[i], line[i-1]-line[i]
		}
		part = 2
	}
	for ; part < size && !w.Stopped(); part *= 4 {
		for start := 0; start < size; start += 4 * part {
			joinFour(line[start:][:4*part], f.roots[part:][:part], f.roots[2*part:][:part])
		}
	}
}

// joinFour makes one transform of the four in line. The roots step through half a turn, and through a quarter.
func joinFour(line, half, quarter []complex128) {
	n := len(half)
	a, b, c, d, quarter := line[:n], line[n:][:n], line[2*n:][:n], line[3*n:][:n], quarter[:n]
	for i, root := range half {
		x, y := b[i], d[i]
		if i > 0 { // since multiplying an infinity by 1+0i gives a NaN
			x, y = x*root, y*root
		}
		even, odd := c[i]+y, c[i]-y
		if i > 0 {
			even, odd = even*quarter[i], odd*quarter[i]
		}
		sum, difference, odd := a[i]+x, a[i]-x, complex(imag(odd), -real(odd))
		a[i], b[i], c[i], d[i] = sum+even, difference+odd, sum-even, difference-odd
	}
}
