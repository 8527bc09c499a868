package kernel

import (
	"math"

	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

// conversion returns the loop of convert. An integer wraps around. A float is rounded toward zero to the nearest
// integer that the type has, and a NaN becomes 0. A complex number loses its imaginary part.
func conversion(from, to element) dense.Loop {
	switch {
	case from.Elem == to.Elem:
		return dense.CopyLoop
	case from.Complex && to.Complex:
		return conversion(from.part(), to.part())
	case from.Complex:
		f := formulaOf(from)
		f.then(conversion(from.part(), to), to, f.then(complexArithmetic("real", from), from.part(), 0))
		return f.loop()
	case to.Complex:
		f, part := formulaOf(from), to.part()
		f.then(floatArithmetic("complex", part, Nearest), to, f.then(conversion(from, part), part, 0), f.number(part, 0))
		return f.loop()
	case to.isBool() && from.isFloat():
		return byWords(from, to, 1, func(x, _ uint64) uint64 { return uint64(bit(from.Number.Decode(x) != 0)) })
	case to.isBool():
		return byWords(from, to, 1, func(x, _ uint64) uint64 { return uint64(bit(x != 0)) })
	case from.isFloat() && to.isInteger():
		return truncation(from, to)
	}
	if loop := goConversion(from, to); loop != nil {
		return loop
	}
	return withoutFaults(from.row(conversionRow(from, to), to))
}

func conversionRow(from, to element) *scalar.Op {
	switch {
	case from.isFloat():
		return scalar.Convert
	case to.isFloat() && from.isSigned:
		return scalar.SignedToFloat
	case to.isFloat():
		return scalar.UnsignedToFloat
	case from.isSigned:
		return scalar.ResizeSigned
	}
	return scalar.ResizeUnsigned
}

// withoutFaults lets zero stand for a number that a format does not have, such as a NaN in f4E2M1FN.
func withoutFaults(loop dense.Loop) dense.Loop {
	return func(out, x, _, _ []byte) scalar.Fault {
		loop(out, x, nil, nil)
		return scalar.NoFault
	}
}

// truncation converts floats to integers.
func truncation(from, to element) dense.Loop {
	least, most := int64(0), to.Number.Wrap(math.MaxUint64)
	if to.isSigned {
		most >>= 1
		least = ^int64(most)
	}
	truncate := func(v float64) uint64 {
		switch {
		case v >= float64(most):
			return most
		case v >= 0:
			return uint64(v)
		case v > float64(least):
			return uint64(int64(v))
		case v < 0:
			return uint64(least)
		}
		return 0
	}
	if from == float32Type() && to.Number.Width() == 32 {
		return unary(func(x float32) uint32 { return uint32(truncate(float64(x))) })
	}
	return byWords(from, to, 1, func(x, _ uint64) uint64 { return truncate(from.Number.Decode(x)) })
}

// goConversion returns nil unless Go has both types.
func goConversion(from, to element) dense.Loop {
	switch width := from.Number.Width(); {
	case from == float32Type() && to == float64Type():
		return cast[float32, float64]
	case from.isFloat():
	case from.isSigned && (width == 8 || width == 32) && to == float32Type() && simd.Best() != simd.None:
		return from.row(scalar.SignedToFloat, to) // which has a vector loop
	case width <= 8 && !from.isSigned:
		return castFrom[uint8](to)
	case width == 8:
		return castFrom[int8](to)
	case width == 32 && from.isSigned:
		return castFrom[int32](to)
	case width == 32:
		return castFrom[uint32](to)
	case width == 64 && from.isSigned:
		return castFrom[int64](to)
	case width == 64:
		return castFrom[uint64](to)
	}
	return nil
}

func castFrom[From integer](to element) dense.Loop {
	switch to.Number {
	case float32Type().Number:
		return cast[From, float32]
	case float64Type().Number:
		return cast[From, float64]
	case scalar.Int(8):
		return cast[From, uint8]
	case scalar.Int(32):
		return cast[From, uint32]
	case scalar.Int(64):
		return cast[From, uint64]
	}
	return nil
}

func cast[From, To integer | float32 | float64](out, x, _, _ []byte) scalar.Fault {
	to := dense.As[To](out)
	for i, v := range dense.As[From](x)[:len(to)] {
		to[i] = To(v)
	}
	return scalar.NoFault
}
