package dense

import (
	"math/big"
	"slices"

	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

// A Loop computes each element of out from those at the same position in its operands, and ignores the operands that
// it does not need. Out may be the very memory of an operand whose elements have the same size.
//
// It goes on after an element that is poison, which becomes zero, and returns the gravest fault.
type Loop func(out, x, y, z []byte) scalar.Fault

// LoopOf returns the loop for a row of the table, and reports whether the row is defined on those types.
func LoopOf(row *scalar.Op, s scalar.Signature) (Loop, bool) {
	loop, ok := tableLoop(row, s)
	if !ok {
		return nil, false
	}
	if vector := vectorLoop(simd.Best(), row, s); vector != nil {
		return vector, true
	}
	if typed := typedLoop(row, s); typed != nil {
		return typed, true
	}
	return loop, true
}

// NearLoopOf is [LoopOf] for a caller that lets a function such as exp be off by up to 3 units of the last place.
func NearLoopOf(row *scalar.Op, s scalar.Signature) (Loop, bool) {
	if near := nearLoop(simd.Best(), row, s); near != nil {
		return near, true
	}
	return LoopOf(row, s)
}

// tableLoop calls the table for each element.
func tableLoop(row *scalar.Op, s scalar.Signature) (Loop, bool) {
	k, ok := row.For(s)
	first, rest, result, operands := SizeOf(s.First), SizeOf(s.Rest), SizeOf(s.Result), row.Operands()
	if k.IsWide() {
		return wideLoop(&k, first, rest, result, operands), ok
	}
	return func(out, x, y, z []byte) (gravest scalar.Fault) {
		var b, c uint64
		for i := range len(out) / result {
			if operands > 1 {
				b = Load(y, rest, i)
			}
			if operands > 2 {
				c = Load(z, rest, i)
			}
			bits, fault := k.Word(Load(x, first, i), b, c)
			if Store(out, result, i, bits); fault != scalar.NoFault {
				if gravest = fault; !fault.IsPoison() {
					break
				}
			}
		}
		return gravest
	}, ok
}

func wideLoop(k *scalar.Kernel, first, rest, result, operands int) Loop {
	return func(out, x, y, z []byte) (gravest scalar.Fault) {
		for i := range len(out) / result {
			args := [3]*big.Int{Big(x[i*first:][:first]), new(big.Int), new(big.Int)}
			for j, data := range [][]byte{y, z}[:operands-1] {
				args[j+1] = Big(data[i*rest:][:rest])
			}
			bits, fault := k.Wide(args[0], args[1], args[2])
			if slices.Reverse(bits.FillBytes(out[i*result:][:result])); fault != scalar.NoFault {
				if gravest = fault; !fault.IsPoison() {
					break
				}
			}
		}
		return gravest
	}
}

// Big returns the bits of one number.
func Big(element []byte) *big.Int {
	reversed := slices.Clone(element)
	slices.Reverse(reversed)
	return new(big.Int).SetBytes(reversed)
}

// CopyLoop is the loop whose result is its operand.
func CopyLoop(out, x, _, _ []byte) scalar.Fault {
	copy(out, x)
	return scalar.NoFault
}

// SelectLoop returns the loop that gives y where the i1 x is set, and otherwise z, for elements of any size.
func SelectLoop(size int) Loop {
	switch size {
	case 1:
		return choose[uint8]
	case 2:
		return choose[uint16]
	case 4:
		return choose[uint32]
	case 8:
		return choose[uint64]
	}
	return func(out, x, y, z []byte) scalar.Fault {
		for i := range len(out) / size {
			from := z
			if x[i] != 0 {
				from = y
			}
			copy(out[i*size:][:size], from[i*size:])
		}
		return scalar.NoFault
	}
}
