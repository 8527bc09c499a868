package affine

import "math"

func addExact(a, b int64) (int64, bool) {
	sum := a + b
	return sum, (sum > a) == (b > 0)
}

func mulExact(a, b int64) (int64, bool) {
	product := a * b
	return product, a == 0 || product/a == b && (a != -1 || b != math.MinInt64)
}

// divide computes a mod, floordiv or ceildiv. It fails where the result is
// undefined or does not fit.
func divide(kind Kind, a, b int64) (int64, bool) {
	if b == 0 || b < 0 && kind == KindMod || b == -1 && a == math.MinInt64 {
		return 0, false
	}
	quotient, remainder := a/b, a%b
	if remainder != 0 && (remainder < 0) != (b < 0) {
		quotient--
		remainder += b
	}
	switch {
	case kind == KindMod:
		return remainder, true
	case kind == KindCeilDiv && remainder != 0:
		return quotient + 1, true
	}
	return quotient, true
}

// abs leaves math.MinInt64 as it is; read as unsigned, that is its magnitude.
func abs(v int64) int64 { return max(v, -v) }

// gcd reads its arguments as unsigned.
func gcd(a, b int64) int64 {
	x, y := uint64(a), uint64(b)
	for y != 0 {
		x, y = y, x%y
	}
	return int64(x)
}
