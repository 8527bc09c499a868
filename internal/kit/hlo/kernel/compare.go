package kernel

import (
	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
)

// The cases of comparison_direction.
const (
	equal = iota
	notEqual
	atLeast
	greater
	atMost
	less
)

// totalOrder is the case of compare_type that has -NaN < -Inf < -0 < 0 < Inf < NaN.
const totalOrder = 2

func unsignedComparison(direction int) *scalar.Op {
	return [...]*scalar.Op{
		scalar.Equal, scalar.NotEqual, scalar.GreaterOrEqualUnsigned, scalar.GreaterUnsigned,
		scalar.LessOrEqualUnsigned, scalar.LessUnsigned,
	}[direction]
}

func signedComparison(direction int) *scalar.Op {
	return [...]*scalar.Op{
		scalar.Equal, scalar.NotEqual, scalar.GreaterOrEqualSigned, scalar.GreaterSigned, scalar.LessOrEqualSigned,
		scalar.LessSigned,
	}[direction]
}

func floatComparison(direction int) *scalar.Op {
	return [...]*scalar.Op{
		scalar.OrderedEqual, scalar.UnorderedNotEqual, scalar.OrderedGreaterOrEqual, scalar.OrderedGreater,
		scalar.OrderedLessOrEqual, scalar.OrderedLess,
	}[direction]
}

func comparison(e element, direction int, isTotal bool) dense.Loop {
	switch {
	case e.Complex:
		return complexComparison(e, direction)
	case e.isSigned:
		return e.row(signedComparison(direction), boolType())
	case e.isInteger():
		return e.row(unsignedComparison(direction), boolType())
	case isTotal:
		rank, row := e.rank(true), unsignedComparison(direction)
		holds := [3]bool{row.Holds(0), row.Holds(-1), row.Holds(1)}
		return byWords(e, boolType(), 2, func(x, y uint64) uint64 {
			x, y = rank(x), rank(y)
			return uint64(bit(holds[bit(x < y)+2*bit(x > y)]))
		})
	case e.isNarrow():
		return throughFloat32(e, boolType(), 2, comparison(float32Type(), direction, false))
	}
	return e.row(floatComparison(direction), boolType())
}

// complexComparison lets the real parts decide, unless they are equal.
func complexComparison(e element, direction int) dense.Loop {
	f, part := formulaOf(e, e), e.part()
	compare := func(name string, direction int) int {
		take := complexArithmetic(name, e)
		return f.then(comparison(part, direction, false), boolType(), f.then(take, part, 0), f.then(take, part, 1))
	}
	f.then(dense.SelectLoop(1), boolType(), compare("real", equal), compare("imag", direction), compare("real", direction))
	return f.loop()
}

// rank returns a function from the bits of an integer or a float to a number that is in the same order. Unless the
// order is total, the two zeros are equal, and every NaN is last.
func (e element) rank(isTotal bool) func(bits uint64) uint64 {
	sign := uint64(1) << (e.Number.Width() - 1)
	switch {
	case e.isSigned:
		return func(bits uint64) uint64 { return bits ^ sign }
	case e.isInteger() || e.Number.Decode(sign|1) > 0: // which is a float without a sign
		return func(bits uint64) uint64 { return bits }
	}
	return func(bits uint64) uint64 {
		if !isTotal {
			if v := e.Number.Decode(bits); v == 0 {
				return sign
			} else if v != v {
				return sign | (sign - 1)
			}
		}
		if bits&sign != 0 {
			return ^bits & (sign - 1)
		}
		return bits | sign
	}
}
