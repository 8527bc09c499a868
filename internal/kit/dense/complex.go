package dense

// Loops for complex numbers. The commonest have one on Go's own types too, as in typed.go.

import (
	"math"

	"github.com/gomlir/gomlir/internal/base/scalar"
)

// ComplexLoopOf is [LoopOf] for a row for complex numbers. A row of one operand has the zero Elem for second.
// A second operand that is an integer is read with a sign.
func ComplexLoopOf(row *scalar.ComplexOp, first, second, result Elem) (Loop, bool) {
	byTable, ok := complexTableLoop(row, first, second, result)
	switch {
	case first.Number == f32 && row == scalar.ComplexMul:
		return firstBy(multiplyComplex, 2, byTable), ok
	case first.Number == f32 && row == scalar.ComplexAbs:
		return firstBy(measureComplex, 1, byTable), ok
	case first.Number == f32:
		return partsLoop[uint32](row, byTable), ok
	case first.Number == f64:
		return partsLoop[uint64](row, byTable), ok
	}
	return byTable, ok
}

// partsLoop returns otherwise unless the row only moves parts, which T holds.
func partsLoop[T unsigned](row *scalar.ComplexOp, otherwise Loop) Loop {
	switch row {
	case scalar.ComplexOf:
		return func(out, x, y, _ []byte) scalar.Fault {
			to := As[T](out)
			re, im := As[T](x)[:len(to)/2], As[T](y)[:len(to)/2]
			for i := range re {
				to[2*i], to[2*i+1] = re[i], im[i]
			}
			return scalar.NoFault
		}
	case scalar.RealPart, scalar.ImagPart:
		part := int(bit(row == scalar.ImagPart))
		return func(out, x, _, _ []byte) scalar.Fault {
			copyEach(len(As[T](out)), As[T](out), 0, 1, As[T](x), part, 2)
			return scalar.NoFault
		}
	}
	return otherwise
}

// multiplyComplex rounds each product, where Go's own multiplication works in complex128.
func multiplyComplex(c, a, b []complex64) int {
	for i, x := range a {
		y := b[i]
		re := float32(real(x)*real(y)) - float32(imag(x)*imag(y))
		im := float32(real(x)*imag(y)) + float32(imag(x)*real(y))
		if re != re || im != im {
			return i
		}
		c[i] = complex(re, im)
	}
	return len(c)
}

func measureComplex(c []float32, a, _ []complex64) int {
	for i, x := range a {
		re, im := float64(real(x)), float64(imag(x))
		size := math.Sqrt(re*re + im*im) // The squares are exact.
		if !(size <= math.MaxFloat32) {
			return i
		}
		c[i] = float32(size)
	}
	return len(c)
}

func complexTableLoop(row *scalar.ComplexOp, first, second, result Elem) (Loop, bool) {
	k, ok := row.For(first.Number)
	isInteger := second.Size > 0 && !second.Number.IsFloat()
	return func(out, x, y, _ []byte) (gravest scalar.Fault) {
		size := SizeOf(result.Number)
		for i := range len(out) / result.Size {
			b := second.loadComplex(y, i)
			if isInteger {
				b.Re = uint64(second.Number.Signed(b.Re))
			}
			v, fault := k.Word(first.loadComplex(x, i), b)
			if gravest = max(gravest, fault); result.Complex {
				Store(out, size, 2*i, v.Re)
				Store(out, size, 2*i+1, v.Im)
			} else {
				Store(out, size, i, v.Re)
			}
		}
		return gravest
	}, ok && second.Number.Width() <= 64
}

func (e Elem) loadComplex(data []byte, i int) scalar.Complex {
	switch {
	case e.Size == 0:
		return scalar.Complex{}
	case e.Complex:
		return scalar.Complex{Re: Load(data, e.Size/2, 2*i), Im: Load(data, e.Size/2, 2*i+1)}
	}
	return scalar.Complex{Re: Load(data, e.Size, i)}
}
