package kernel

import (
	"math"

	"github.com/gomlir/gomlir/dialect/quant"
	"github.com/gomlir/gomlir/internal/base/floats"
	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/ir"
)

// An element is the type of a tensor's elements. For a quantized one it is the integer that is stored.
type element struct {
	dense.Elem
	isSigned bool // and an integer
}

func number(t scalar.Type) element {
	return element{Elem: dense.Elem{Number: t, Size: dense.SizeOf(t)}}
}

func boolType() element    { return number(scalar.Int(1)) }
func float32Type() element { return number(scalar.Float(floats.F32)) }
func float64Type() element { return number(scalar.Float(floats.F64)) }
func int32Type() element   { return element{number(scalar.Int(32)).Elem, true} }
func int64Type() element   { return element{number(scalar.Int(64)).Elem, true} }

func complex128Type() element {
	return element{Elem: dense.Elem{Number: scalar.Float(floats.F64), Complex: true, Size: 16}}
}

func elementOf(v *ir.Value) element { return elementOfType(ir.ElementTypeOf(v.Type())) }

// elementOfType has the Size 0 unless t is a number.
func elementOfType(t ir.Type) (e element) {
	if q, ok := t.(quant.QuantizedType); ok && q.StorageTypeIntegralWidth() > 0 {
		e.Elem, _ = dense.ElemOf(q.Storage().Type)
		return element{e.Elem, q.IsSigned()}
	}
	e.Elem, _ = dense.ElemOf(t)
	integer, ok := t.(ir.IntegerType)
	e.isSigned = t == ir.Index || ok && integer.Width() > 1 && integer.Signedness() != ir.Unsigned
	return e
}

func isQuantized(v *ir.Value) bool { return quant.IsQuantizedType(ir.ElementTypeOf(v.Type())) }

func (e element) isBool() bool    { return e.Number == scalar.Int(1) && !e.Complex }
func (e element) isFloat() bool   { return e.Number.IsFloat() && !e.Complex }
func (e element) isInteger() bool { return e.IsWord() && !e.Number.IsFloat() }

// isNarrow reports whether e is a float that is computed as an f32.
func (e element) isNarrow() bool { return e.isFloat() && e.Number.Width() < 32 }

// part returns the type of each half of a complex number, and any other as it is.
func (e element) part() element { return element{number(e.Number).Elem, e.isSigned} }

// index returns integer i of data, or the greatest int if it is greater.
func (e element) index(data []byte, i int) int {
	bits := dense.Load(data, e.Size, i)
	if e.isSigned {
		return int(e.Number.Signed(bits))
	}
	return int(min(bits, math.MaxInt))
}

// row returns the loop of a row of the scalar table from e to result, or nil.
func (e element) row(row *scalar.Op, result element) dense.Loop {
	if loop, ok := dense.LoopOf(row, scalar.Cast(e.Number, result.Number)); ok {
		return loop
	}
	return nil
}

// byWords returns the loop of a function on the bits of one or two elements, none of which is complex.
func byWords(from, to element, operands int, f func(x, y uint64) uint64) dense.Loop {
	mask := to.Number.Wrap(math.MaxUint64)
	return func(out, x, y, _ []byte) scalar.Fault {
		if operands == 1 {
			y = x
		}
		for i := range len(out) / to.Size {
			dense.Store(out, to.Size, i, f(dense.Load(x, from.Size, i), dense.Load(y, from.Size, i))&mask)
		}
		return scalar.NoFault
	}
}

// unary and binary return the loops of functions on Go's types.

func unary[From, To dense.Plain](f func(x From) To) dense.Loop {
	return func(out, x, _, _ []byte) scalar.Fault {
		to := dense.As[To](out)
		for i, v := range dense.As[From](x)[:len(to)] {
			to[i] = f(v)
		}
		return scalar.NoFault
	}
}

func binary[From, To dense.Plain](f func(x, y From) To) dense.Loop {
	return func(out, x, y, _ []byte) scalar.Fault {
		to := dense.As[To](out)
		a, b := dense.As[From](x)[:len(to)], dense.As[From](y)[:len(to)]
		for i := range to {
			to[i] = f(a[i], b[i])
		}
		return scalar.NoFault
	}
}

func bit(isSet bool) uint8 {
	if isSet {
		return 1
	}
	return 0
}
