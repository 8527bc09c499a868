package pred

import (
	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// A Number is the Go type of an integer parameter or of an enum.
type Number interface {
	~int64 | ~uint8 | ~uint16 | ~uint32 | ~uint64
}

// AttrIs reports whether a is a T.
func AttrIs[T ir.Attribute](a ir.Attribute) bool { return Is[T](a) }

// TypeIs reports whether t is a T.
func TypeIs[T ir.Type](t ir.Type) bool { return Is[T](t) }

// IsFusedLoc reports whether a is a fused location.
func IsFusedLoc(a ir.Attribute) bool {
	l, ok := a.(ir.Location)
	return ok && l.Kind() == ir.LocFused
}

// Items returns the elements of an array, each as a T.
func Items[T ir.Attribute](a ir.Attribute) []T {
	return convert(Attrs(a), func(a ir.Attribute) T { return As[T](a) })
}

// Maps returns the affine maps of an array.
func Maps(a ir.Attribute) []affine.Map { return convert(Attrs(a), Map) }

// ItemArray returns an array of the items.
func ItemArray[T ir.Attribute](items []T) ir.Attribute {
	return Array(items, func(item T) T { return item })
}

// Numbers returns the integers of an array, dense or not, without sign extension.
func Numbers[T Number](a ir.Attribute) []T {
	return convert(Attrs(a), func(a ir.Attribute) T { return T(Bits(a)) })
}

// NumberArray returns a dense array of i64 with the bits of the numbers.
func NumberArray[T Number](numbers []T) ir.Attribute {
	return ir.DenseArray(convert(numbers, func(n T) int64 { return int64(n) })...)
}

// OptionalNumber returns an i64 with the bits of *n, or nil.
func OptionalNumber[T Number](n *T) ir.Attribute {
	if n == nil {
		return nil
	}
	return ir.Int(ir.I64, int64(*n))
}

// OptionalType returns t as an attribute, or nil.
func OptionalType(t ir.Type) ir.Attribute {
	if t == nil {
		return nil
	}
	return ir.TypeAttrOf(t)
}

func convert[From, To any](items []From, to func(From) To) []To {
	if len(items) == 0 {
		return nil
	}
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = to(item)
	}
	return converted
}
