package dense

import "github.com/gomlir/gomlir/internal/base/scalar"

// comparisonLoop returns nil unless the row compares integers that Go has a type for, or is != on f32, which finds NaNs.
func comparisonLoop(row *scalar.Op, t scalar.Type) Loop {
	if row == scalar.UnorderedNotEqual && t == f32 {
		return differ
	}
	var flip uint64 // With their signs flipped, signed numbers are in the order of unsigned ones.
	switch row {
	case scalar.LessSigned, scalar.LessOrEqualSigned, scalar.GreaterSigned, scalar.GreaterOrEqualSigned:
		flip = 1 << (t.Width() - 1)
	case scalar.Equal, scalar.NotEqual, scalar.LessUnsigned, scalar.LessOrEqualUnsigned, scalar.GreaterUnsigned,
		scalar.GreaterOrEqualUnsigned:
	default:
		return nil
	}
	holds := [4]byte{bit(row.Holds(0)), bit(row.Holds(-1)), bit(row.Holds(1))}
	switch SizeOf(t) {
	case 1:
		return compare(holds, uint8(flip))
	case 2:
		return compare(holds, uint16(flip))
	case 4:
		return compare(holds, uint32(flip))
	case 8:
		return compare(holds, flip)
	}
	return nil
}

func differ(out, x, y, _ []byte) scalar.Fault {
	a, b := As[float32](x)[:len(out)], As[float32](y)[:len(out)]
	for i := range out {
		out[i] = bit(a[i] != b[i])
	}
	return scalar.NoFault
}

// compare takes the results for equal, less and greater.
func compare[T unsigned](holds [4]byte, flip T) Loop {
	return func(out, x, y, _ []byte) scalar.Fault {
		compareEach(out, As[T](x)[:len(out)], As[T](y)[:len(out)], holds, flip)
		return scalar.NoFault
	}
}

// compareEach is not in the closure, where the compiler would inline nothing.
//
//go:noinline
func compareEach[T unsigned](out []byte, a, b []T, holds [4]byte, flip T) {
	for i := range out {
		x, y := a[i]^flip, b[i]^flip
		out[i] = holds[(bit(x < y)+2*bit(x > y))&3]
	}
}

func bit(isSet bool) byte {
	if isSet {
		return 1
	}
	return 0
}
