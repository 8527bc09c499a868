package dense

// Loops on Go's own types, for the commonest rows. They give the table's very bits, which a test holds them to.
// Processors differ in the NaN that they make, so that case goes back to the table.

import (
	"math"

	"github.com/gomlir/gomlir/internal/base/scalar"
)

type (
	unsigned interface {
		uint8 | uint16 | uint32 | uint64
	}
	float interface{ float32 | float64 }
)

// typedLoop returns nil if there is no such loop for a row.
func typedLoop(row *scalar.Op, s scalar.Signature) Loop {
	if row == scalar.Select {
		return SelectLoop(SizeOf(s.Result))
	}
	if comparison := comparisonLoop(row, s.First); comparison != nil {
		return comparison
	}
	switch s {
	case scalar.Uniform(f32):
		if f := row.OnFloat32(); f != nil {
			return orByTable(row, s, func(c, a, b []float32) int { return untilNaN(c, a, b, f) })
		}
		return floatLoop[float32](row, s)
	case scalar.Uniform(f64):
		return floatLoop[float64](row, s)
	case scalar.Cast(f64, f32):
		if row == scalar.Convert {
			return orByTable(row, s, narrowFloats)
		}
	case scalar.Uniform(scalar.Int(1)):
		return bitwiseLoop[uint8](row)
	case scalar.Uniform(scalar.Int(8)):
		return integerLoop[uint8](row)
	case scalar.Uniform(scalar.Int(16)):
		return integerLoop[uint16](row)
	case scalar.Uniform(scalar.Int(32)):
		return integerLoop[uint32](row)
	case scalar.Uniform(scalar.Int(64)):
		return integerLoop[uint64](row)
	}
	return nil
}

func three[T Plain](out, x, y []byte) (c, a, b []T) {
	c = As[T](out)
	return c, As[T](x)[:len(c)], As[T](y)[:len(c)]
}

func floatLoop[T float](row *scalar.Op, s scalar.Signature) Loop {
	var untilNaN func(c, a, b []T) int
	switch row {
	case scalar.AddFloat:
		untilNaN = addFloats[T]
	case scalar.SubFloat:
		untilNaN = subtractFloats[T]
	case scalar.MulFloat:
		untilNaN = multiplyFloats[T]
	case scalar.DivFloat:
		untilNaN = divideFloats[T]
	case scalar.Maximum, scalar.MaxNumber:
		untilNaN = greaterFloats[T]
	case scalar.Minimum, scalar.MinNumber:
		untilNaN = lesserFloats[T]
	default:
		return nil
	}
	return orByTable(row, s, untilNaN)
}

// orByTable returns the loop that lets quick compute as many elements as it can, and the table the rest.
func orByTable[To, From Plain](row *scalar.Op, s scalar.Signature, quick func(c []To, a, b []From) int) Loop {
	byTable, _ := tableLoop(row, s)
	return firstBy(quick, row.Operands(), byTable)
}

// firstBy is [orByTable] with any loop for the rest.
func firstBy[To, From Plain](quick func(c []To, a, b []From) int, operands int, rest Loop) Loop {
	return func(out, x, y, _ []byte) scalar.Fault {
		if operands == 1 {
			y = x
		}
		c := As[To](out)
		a, b := As[From](x)[:len(c)], As[From](y)[:len(c)]
		if done := quick(c, a, b); done < len(c) {
			return rest(BytesOf(c[done:]), BytesOf(a[done:]), BytesOf(b[done:]), nil)
		}
		return scalar.NoFault
	}
}

func narrowFloats(c []float32, a, _ []float64) int {
	for i, v := range a {
		if !(math.Abs(v) <= math.MaxFloat32) {
			return i
		}
		c[i] = float32(v)
	}
	return len(c)
}

// untilNaN stores results until one is a NaN, and returns how many it stored. It is inlined, and so is f.
func untilNaN[T float](c, a, b []T, f func(x, y T) T) int {
	a, b = a[:len(c)], b[:len(c)]
	for i := range c {
		v := f(a[i], b[i])
		if v != v {
			return i
		}
		c[i] = v
	}
	return len(c)
}

func addFloats[T float](c, a, b []T) int { return untilNaN(c, a, b, func(x, y T) T { return x + y }) }

func subtractFloats[T float](c, a, b []T) int {
	return untilNaN(c, a, b, func(x, y T) T { return x - y })
}

func multiplyFloats[T float](c, a, b []T) int {
	return untilNaN(c, a, b, func(x, y T) T { return x * y })
}

func divideFloats[T float](c, a, b []T) int {
	return untilNaN(c, a, b, func(x, y T) T { return x / y })
}

func greaterFloats[T float](c, a, b []T) int {
	return untilNaN(c, a, b, func(x, y T) T { return max(x, y) })
}

func lesserFloats[T float](c, a, b []T) int {
	return untilNaN(c, a, b, func(x, y T) T { return min(x, y) })
}

// each is inlined, and so is f.
func each[T unsigned](c, a, b []T, f func(x, y T) T) scalar.Fault {
	for i := range c {
		c[i] = f(a[i], b[i])
	}
	return scalar.NoFault
}

func integerLoop[T unsigned](row *scalar.Op) Loop {
	switch row {
	case scalar.Add:
		return add[T]
	case scalar.Sub:
		return subtract[T]
	case scalar.Mul:
		return multiply[T]
	}
	return bitwiseLoop[T](row)
}

func bitwiseLoop[T unsigned](row *scalar.Op) Loop {
	switch row {
	case scalar.And:
		return and[T]
	case scalar.Or:
		return or[T]
	case scalar.Xor:
		return xor[T]
	}
	return nil
}

func add[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x + y })
}

func subtract[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x - y })
}

func multiply[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x * y })
}

func and[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x & y })
}

func or[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x | y })
}

func xor[T unsigned](out, x, y, _ []byte) scalar.Fault {
	c, a, b := three[T](out, x, y)
	return each(c, a, b, func(x, y T) T { return x ^ y })
}

func choose[T unsigned](out, x, y, z []byte) scalar.Fault {
	c, a, b := three[T](out, y, z)
	for i, bit := range x[:len(c)] {
		mask := -T(bit)
		c[i] = a[i]&mask | b[i]&^mask
	}
	return scalar.NoFault
}
