package pred

import (
	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// IsAttr reports whether the definition of a has the given full name.
func IsAttr(a ir.Attribute, name string) bool {
	def := ir.AttrDefOf(a)
	return def != nil && def.Name == name
}

// AttrHas reports whether a is a dialect's attribute with a trait or an interface.
func AttrHas(a ir.Attribute, trait ir.Trait) bool {
	def := ir.AttrDefOf(a)
	return def != nil && def.HasTrait(trait)
}

// AttrParam returns parameter i of a dialect's attribute.
func AttrParam(a ir.Attribute, i int) ir.Attribute {
	if d, ok := ir.DialectAttrOf(a); ok && i < d.NumParams() {
		return d.Param(i)
	}
	return nil
}

// TypeOf returns the type of a typed attribute.
func TypeOf(a ir.Attribute) ir.Type {
	if a == nil {
		return nil
	}
	return ir.AttrType(a)
}

// IsTyped reports whether a has a type.
func IsTyped(a ir.Attribute) bool { return TypeOf(a) != nil }

// IsBool reports whether a is true or false.
func IsBool(a ir.Attribute) bool { return On(a, ir.IntegerAttr.Type) == ir.I1 }

// IsFlatSymbol reports whether a is a symbol reference of one name.
func IsFlatSymbol(a ir.Attribute) bool { return On(a, ir.SymbolRefAttr.IsFlat) }

// IsLocation reports whether a is a location.
func IsLocation(a ir.Attribute) bool {
	_, ok := ir.LocationOf(a)
	return ok
}

// IsDenseArray reports whether a is a dense array of the given elements.
func IsDenseArray(a ir.Attribute, element ir.Type) bool {
	return On(a, ir.DenseArrayAttr.ElementType) == element
}

// IsDense reports whether a is dense elements, be they numbers or strings.
func IsDense(a ir.Attribute) bool { return Is[ir.DenseAttr](a) || Is[ir.DenseStringAttr](a) }

// IsDenseInts reports whether a is dense integers or indices.
func IsDenseInts(a ir.Attribute) bool {
	element := Element(TypeOf(a))
	return Is[ir.DenseAttr](a) && (Is[ir.IntegerType](element) || element == ir.Index)
}

// IsDenseFloats reports whether a is dense floats.
func IsDenseFloats(a ir.Attribute) bool {
	return Is[ir.DenseAttr](a) && Is[ir.FloatType](Element(TypeOf(a)))
}

// IsPowerOfTwo reports whether n has exactly one bit set.
func IsPowerOfTwo(n int64) bool { return n != 0 && n&(n-1) == 0 }

// Or returns a, or if that is nil what otherwise does.
func Or(a ir.Attribute, otherwise func() ir.Attribute) ir.Attribute {
	if a == nil {
		return otherwise()
	}
	return a
}

// Int returns the value of an integer, or of a dialect's attribute that wraps an enum.
func Int(a ir.Attribute) int64 {
	if n, ok := a.(ir.IntegerAttr); ok {
		return n.Int64()
	}
	return int64(On(AttrParam(a, 0), ir.IntegerAttr.Uint64))
}

// Bits is [Int] without sign extension.
func Bits(a ir.Attribute) uint64 {
	if n, ok := a.(ir.IntegerAttr); ok {
		return n.Uint64()
	}
	return uint64(Int(a))
}

// Bool reports whether a is a unit attribute or an integer other than zero.
func Bool(a ir.Attribute) bool { return a == ir.Unit || Int(a) != 0 }

// Float returns the value of a float.
func Float(a ir.Attribute) float64 { return On(a, ir.FloatAttr.Float64) }

// Text returns the value of a string.
func Text(a ir.Attribute) string { return On(a, ir.StringAttr.Value) }

// Type returns the value of a type attribute.
func Type(a ir.Attribute) ir.Type { return On(a, ir.TypeAttr.Value) }

// Map returns the value of an affine map attribute.
func Map(a ir.Attribute) affine.Map { return On(a, ir.AffineMapAttr.Map) }

// Set returns the value of an integer set attribute.
func Set(a ir.Attribute) affine.Set { return On(a, ir.IntegerSetAttr.Set) }

// Len returns the length of an array, dense or not.
func Len(a ir.Attribute) int64 {
	return int64(On(a, ir.ArrayAttr.Len) + On(a, ir.DenseArrayAttr.Len))
}

// Attrs returns the elements of an array, dense or not.
func Attrs(a ir.Attribute) []ir.Attribute {
	return each(a, func(element ir.Attribute) ir.Attribute { return element })
}

// Ints returns the integers of an array, dense or not.
func Ints(a ir.Attribute) []int64 {
	if array, ok := a.(ir.DenseArrayAttr); ok && Is[ir.IntegerType](array.ElementType()) {
		return array.Ints()
	}
	return each(a, Int)
}

// Bools returns the truth values of an array, dense or not.
func Bools(a ir.Attribute) []bool { return each(a, Bool) }

// Texts returns the strings of an array.
func Texts(a ir.Attribute) []string { return each(a, Text) }

// Types returns the types of an array.
func Types(a ir.Attribute) []ir.Type { return each(a, Type) }

func each[T any](a ir.Attribute, convert func(ir.Attribute) T) []T {
	array, ok := a.(interface{ At(int) ir.Attribute })
	if !ok {
		return nil
	}
	items := make([]T, Len(a))
	for i := range items {
		items[i] = convert(array.At(i))
	}
	return items
}

// Array returns an array of each item as an attribute.
func Array[T any, A ir.Attribute](items []T, convert func(T) A) ir.Attribute {
	elements := make([]ir.Attribute, len(items))
	for i, item := range items {
		elements[i] = convert(item)
	}
	return ir.Array(elements...)
}

// IntArray returns an array of integers. Like [ir.Int], it refuses one that does not fit.
func IntArray(element ir.Type, values []int64) ir.Attribute {
	return Array(values, func(v int64) ir.IntegerAttr { return ir.Int(element, v) })
}

// DenseInts returns a dense array of integers. Like [ir.Int], it refuses one that does not fit.
func DenseInts[T int8 | int16 | int32](values []int64) ir.Attribute {
	narrow := make([]T, len(values))
	element := ir.DenseArray[T]().ElementType()
	for i, v := range values {
		narrow[i] = T(ir.Int(element, v).Int64())
	}
	return ir.DenseArray(narrow...)
}

// DenseElements returns dense integers of a shaped type. Like [ir.DenseOf], it refuses
// values that do not fit.
func DenseElements(t ir.Type, values []int64) ir.Attribute {
	return ir.DenseOf(As[ir.ShapedType](t), Attrs(IntArray(Element(t), values))...)
}

// ValueOf returns what the method Value of a gives, or the zero T if it has no such method.
func ValueOf[T any](a ir.Attribute) (value T) {
	if holder, ok := a.(interface{ Value() T }); ok {
		value = holder.Value()
	}
	return value
}
