package ods

import (
	"cmp"
	"fmt"

	"github.com/gomlir/gomlir/ir"
)

// A Param declares a parameter of a type or an attribute.
type Param struct {
	Name string
	Kind ParamKind
	// List makes the parameter a list, written with commas between. A list of ParamInt
	// or ParamUint is stored as an [ir.DenseArrayAttr] of i64, any other as an [ir.ArrayAttr].
	List bool
	// Width is the number of bits of a ParamInt or a ParamUint. Zero means 64.
	Width int
	// Attr constrains a ParamAttr, and Type a ParamType. They may be nil.
	Attr *AttrConstraint
	Type *TypeConstraint
	// Enum has the cases of a ParamEnum, whose flags Bare writes without quotes.
	Enum *Enum
	Bare bool

	// Optional lets a format leave the parameter out. It is then zero, false or empty;
	// if its kind has no such value, it is nil.
	Optional bool
	// Nullable is Optional for a parameter that is nil when left out, whatever its kind.
	Nullable bool
	// Default is Optional for a parameter that has this value when left out.
	Default func() ir.Attribute
	// Self marks the ParamType that is the attribute's own type, as in #toy.null : i32.
	Self bool

	// CustomSyntax says that the kind's own syntax will not do, so Parse and Print must be set.
	CustomSyntax bool
	// Parse and Print replace the syntax of the whole parameter, as it is stored.
	Parse func(p ir.Parser) ir.Attribute
	Print func(p *ir.Printer, value ir.Attribute)
}

// ParamKind says what a [Param] holds, and as which attribute it is stored.
type ParamKind uint8

// The kinds of parameter.
const (
	// ParamAttr is an attribute, stored as itself.
	ParamAttr ParamKind = iota
	// ParamType is stored as an [ir.TypeAttr].
	ParamType
	// ParamBool is stored as an [ir.IntegerAttr] of i1.
	ParamBool
	// ParamInt and ParamUint are stored as an [ir.IntegerAttr] of i64, whatever their width.
	ParamInt
	ParamUint
	// ParamBigInt is stored as an [ir.IntegerAttr] of any type.
	ParamBigInt
	// ParamFloat is stored as an [ir.FloatAttr] of any type. A format reads it as an f64.
	ParamFloat
	// ParamString is stored as an [ir.StringAttr] without a type.
	ParamString
	// ParamEnum is stored as [Enum.Attr] gives it.
	ParamEnum
	// ParamAffineMap is stored as an [ir.AffineMapAttr].
	ParamAffineMap
	// ParamOpaque is any attribute, and has no syntax until Parse and Print give it one.
	ParamOpaque
)

func (p *Param) isOptional() bool { return p.Optional || p.Nullable || p.Default != nil }

func (p *Param) isIntList() bool { return p.List && (p.Kind == ParamInt || p.Kind == ParamUint) }

func (p *Param) width() int { return cmp.Or(p.Width, 64) }

// defaultValue returns what is stored if the text gives nothing.
func (p *Param) defaultValue() ir.Attribute {
	switch {
	case p.Default != nil:
		return p.Default()
	case p.Nullable || !p.Optional:
		return nil
	case p.isIntList():
		return ir.DenseArray[int64]()
	case p.List:
		return ir.Array()
	}
	switch p.Kind {
	case ParamBool:
		return ir.Bool(false)
	case ParamInt, ParamUint, ParamBigInt:
		return ir.Int(ir.I64, 0)
	case ParamFloat:
		return ir.Float(ir.F64, 0)
	case ParamString:
		return ir.String("")
	case ParamEnum:
		return p.Enum.Attr(0)
	}
	return nil
}

func (p *Param) holds(value ir.Attribute) bool {
	if !p.List {
		return p.holdsItem(value)
	}
	list, ok := p.asList(value)
	for i := 0; ok && i < list.Len(); i++ {
		ok = p.holdsItem(list.At(i))
	}
	return ok
}

// attrList is either way of storing a list.
type attrList interface {
	Len() int
	At(i int) ir.Attribute
}

func (p *Param) asList(value ir.Attribute) (attrList, bool) {
	if p.isIntList() {
		list, ok := value.(ir.DenseArrayAttr)
		return list, ok && list.ElementType() == ir.I64
	}
	list, ok := value.(ir.ArrayAttr)
	return list, ok
}

func (p *Param) holdsItem(item ir.Attribute) bool {
	switch p.Kind {
	case ParamAttr, ParamOpaque:
		return item != nil && p.Attr.matches(item)
	case ParamEnum:
		return p.Enum.Holds(item)
	}
	switch item := item.(type) {
	case ir.TypeAttr:
		return p.Kind == ParamType && p.Type.matches(item.Value())
	case ir.IntegerAttr:
		return p.holdsInteger(item)
	case ir.FloatAttr:
		return p.Kind == ParamFloat
	case ir.StringAttr:
		return p.Kind == ParamString && item.Type() == ir.None
	case ir.AffineMapAttr:
		return p.Kind == ParamAffineMap
	}
	return false
}

func (p *Param) holdsInteger(n ir.IntegerAttr) bool {
	switch p.Kind {
	case ParamBool:
		return n.Type() == ir.I1
	case ParamInt:
		return n.Type() == ir.I64 && fitsSigned(n.Int64(), p.width())
	case ParamUint:
		return n.Type() == ir.I64 && n.Uint64()>>p.width() == 0
	}
	return p.Kind == ParamBigInt
}

func fitsSigned(v int64, width int) bool { return v>>(width-1) == v>>63 }

// describe completes the sentence "the parameter must be ...".
func (p *Param) describe() string {
	if p.List {
		return "a list with each item " + p.describeItem()
	}
	return p.describeItem()
}

func (p *Param) describeItem() string {
	switch p.Kind {
	case ParamType:
		if p.Type != nil {
			return p.Type.Name
		}
		return "a type"
	case ParamBool:
		return "true or false"
	case ParamInt:
		return fmt.Sprintf("an i64 that fits %d signed bits", p.width())
	case ParamUint:
		return fmt.Sprintf("an i64 that fits %d unsigned bits", p.width())
	case ParamBigInt:
		return "an integer"
	case ParamFloat:
		return "a float"
	case ParamString:
		return "a string without a type"
	case ParamEnum:
		return "a value of " + p.Enum.Name
	case ParamAffineMap:
		return "an affine map"
	}
	if p.Attr != nil {
		return p.Attr.Name
	}
	return "an attribute"
}
