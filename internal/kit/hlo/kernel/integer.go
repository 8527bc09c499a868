package kernel

// Integers wrap around, and no operation on them fails. A shift by the width or more shifts every bit out. A quotient
// by zero has all bits set, and the remainder is then the dividend.

import (
	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

type (
	signed   interface{ int8 | int16 | int32 | int64 }
	unsigned interface {
		uint8 | uint16 | uint32 | uint64
	}
	integer interface{ signed | unsigned }
)

func integerArithmetic(name string, e element) dense.Loop {
	if row := integerRow(name, e); row != nil {
		return e.row(row, e)
	}
	if set := simd.Best(); e.Number.Width() == 32 && set != simd.None {
		switch name {
		case "shift_left":
			return set.ShiftLeft
		case "shift_right_logical":
			return set.ShiftRight
		}
	}
	switch e.Number.Width() {
	case 8:
		return wholeBytes[int8, uint8](name, e.isSigned)
	case 16:
		return wholeBytes[int16, uint16](name, e.isSigned)
	case 32:
		return wholeBytes[int32, uint32](name, e.isSigned)
	case 64:
		return wholeBytes[int64, uint64](name, e.isSigned)
	}
	return throughInt64(name, e)
}

func integerRow(name string, e element) *scalar.Op {
	switch {
	case name == "or" || e.isBool() && (name == "add" || name == "maximum"):
		return scalar.Or
	case name == "and" || e.isBool() && (name == "multiply" || name == "minimum"):
		return scalar.And
	case name == "xor":
		return scalar.Xor
	}
	return map[string]*scalar.Op{
		"add": scalar.Add, "subtract": scalar.Sub, "multiply": scalar.Mul, "popcnt": scalar.OnesCount,
		"count_leading_zeros": scalar.LeadingZeros,
	}[name]
}

// throughInt64 is for the integers that have fewer bits than a byte.
func throughInt64(name string, e element) dense.Loop {
	if name == "not" && e.isBool() {
		return unary(func(x uint8) uint8 { return x ^ 1 })
	}
	first, second, inputs := e, e, []element{e, e}
	switch name {
	case "shift_left", "shift_right_logical", "shift_right_arithmetic":
		first.isSigned, second.isSigned = name == "shift_right_arithmetic", false
	case "not", "negate", "abs", "sign":
		inputs = inputs[:1]
	}
	f, wide := formulaOf(inputs...), int64Type()
	x, y := f.then(conversion(first, wide), wide, 0), f.then(conversion(second, wide), wide, len(inputs)-1)
	f.then(conversion(wide, e), e, f.then(wholeBytes[int64, uint64](name, true), wide, x, y))
	return f.loop()
}

func wholeBytes[S signed, U unsigned](name string, isSigned bool) dense.Loop {
	switch name {
	case "not":
		return unary(func(x U) U { return ^x })
	case "negate":
		return unary(func(x U) U { return -x })
	case "abs":
		return unary(func(x S) S { return max(x, -x) })
	case "sign":
		return unary(func(x S) S { return max(-1, min(x, 1)) })
	case "shift_left":
		return shiftLeft[U]
	case "shift_right_logical":
		return shiftRight[U, U]
	case "shift_right_arithmetic":
		return shiftRight[S, U]
	}
	if isSigned {
		return bySign[S](name)
	}
	return bySign[U](name)
}

// bySign returns the loops that depend on whether T has a sign.
func bySign[T integer](name string) dense.Loop {
	switch name {
	case "maximum":
		return binary(func(x, y T) T { return max(x, y) })
	case "minimum":
		return binary(func(x, y T) T { return min(x, y) })
	case "divide":
		return binary(quotient[T])
	case "remainder":
		return binary(remainder[T])
	case "power":
		return binary(power[T])
	}
	return nil
}

func shiftLeft[U unsigned](out, x, y, _ []byte) scalar.Fault {
	to := dense.As[U](out)
	a, b := dense.As[U](x)[:len(to)], dense.As[U](y)[:len(to)]
	for i := range to {
		to[i] = a[i] << b[i]
	}
	return scalar.NoFault
}

func shiftRight[T integer, U unsigned](out, x, y, _ []byte) scalar.Fault {
	to := dense.As[T](out)
	a, b := dense.As[T](x)[:len(to)], dense.As[U](y)[:len(to)]
	for i := range to {
		to[i] = a[i] >> b[i]
	}
	return scalar.NoFault
}

func quotient[T integer](x, y T) T {
	if y == 0 {
		return ^T(0)
	}
	return x / y
}

func remainder[T integer](x, y T) T {
	if y == 0 {
		return x
	}
	return x % y
}

// power rounds a negative power toward zero.
func power[T integer](x, y T) T {
	if y < 0 {
		if x != 1 && x != ^T(0) {
			return 0
		}
		y &= 1
	}
	result := T(1)
	for ; y != 0; x, y = x*x, y>>1 {
		if y&1 != 0 {
			result *= x
		}
	}
	return result
}
