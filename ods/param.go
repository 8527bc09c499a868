package ods

import (
	"cmp"
	"fmt"
	"math/big"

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

// parse reads the parameter. If it may be absent and does not start here, the result is nil.
func (p *Param) parse(in ir.Parser, mayBeAbsent bool) ir.Attribute {
	switch {
	case p.Parse != nil:
		return p.Parse(in)
	case (mayBeAbsent || p.Nullable) && !p.startsAt(in):
		return nil
	case p.isIntList():
		var items []int64
		in.List("", "", func() { items = append(items, p.parseInt(in)) })
		return ir.DenseArray(items...)
	case p.List:
		var items []ir.Attribute
		in.List("", "", func() { items = append(items, p.parseItem(in)) })
		return ir.Array(items...)
	}
	return p.parseItem(in)
}

// startsAt reports whether the next token can start the parameter.
func (p *Param) startsAt(in ir.Parser) bool {
	kind, text := in.Next()
	switch p.Kind {
	case ParamBool, ParamInt, ParamUint, ParamBigInt, ParamFloat:
		return kind == ir.TokenInteger || kind == ir.TokenFloat || text == "-" || text == "true" || text == "false"
	case ParamString:
		return kind == ir.TokenString
	case ParamEnum:
		return kind == ir.TokenString || kind == ir.TokenKeyword
	}
	return kind != ir.TokenEOF && (kind != ir.TokenPunct || text == "(" || text == "[" || text == "{" || text == "<" || text == "-")
}

func (p *Param) parseItem(in ir.Parser) ir.Attribute {
	switch p.Kind {
	case ParamBool:
		at, v := in.Pos(), in.Int()
		if v != 0 && v != 1 {
			in.ErrorAt(at, "%s must be true or false, not %d", p.Name, v)
		}
		return ir.Bool(v == 1)
	case ParamInt, ParamUint:
		return ir.Int(ir.I64, p.parseInt(in))
	case ParamBigInt:
		return parseBigInt(in)
	case ParamFloat:
		return in.Float(ir.F64)
	case ParamString:
		return ir.String(in.Quoted())
	case ParamEnum:
		if p.Bare {
			return p.Enum.Attr(p.Enum.ParseBare(in))
		}
		return p.Enum.Attr(p.Enum.Parse(in))
	case ParamAffineMap:
		return ir.AffineMap(in.AffineMap())
	}
	at, item := in.Pos(), p.parseNested(in)
	if !p.holdsItem(item) {
		in.ErrorAt(at, "%s must be %s, not %s", p.Name, p.describe(), item)
	}
	return item
}

// parseNested reads a type or an attribute, which may be stripped if its definition is known.
func (p *Param) parseNested(in ir.Parser) ir.Attribute {
	switch {
	case p.Kind == ParamType && p.Type != nil && p.Type.Def != nil:
		return ir.TypeAttrOf(in.StrippedType(p.Type.Def()))
	case p.Kind == ParamType:
		return ir.TypeAttrOf(in.Type())
	case p.Attr != nil && p.Attr.Def != nil:
		return in.StrippedAttr(p.Attr.Def(), nil)
	case p.Attr != nil && p.Attr.Syntax == SyntaxDenseArray && in.Peek("["):
		return in.StrippedDenseArray(p.Attr.Type())
	}
	return in.Attr(nil)
}

// parseInt takes a negative number for an unsigned one with the same bits, as MLIR does.
func (p *Param) parseInt(in ir.Parser) int64 {
	at, negative := in.Pos(), in.Peek("-")
	v, width := in.Int(), p.width()
	switch {
	case p.Kind == ParamUint && !negative && uint64(v)>>width == 0:
		return v
	case p.Kind == ParamUint && negative && fitsSigned(v, width):
		return v & (1<<width - 1)
	case p.Kind == ParamUint || !fitsSigned(v, width) || !negative && v < 0:
		in.ErrorAt(at, "the number does not fit the %d bits of %s", width, p.Name)
	}
	return v
}

// parseBigInt gives the number the type i64, or else the narrowest that holds it with a sign.
func parseBigInt(in ir.Parser) ir.IntegerAttr {
	negative := in.Accept("-")
	kind, digits := in.Next()
	if kind != ir.TokenInteger {
		in.Errorf("an integer is needed here")
	}
	v := in.Attr(ir.IntegerOf(4*len(digits), ir.Unsigned)).(ir.IntegerAttr).Big()
	if negative {
		v = new(big.Int).Neg(v)
	}
	if v.IsInt64() {
		return ir.Int(ir.I64, v.Int64())
	}
	return ir.BigInt(ir.IntegerOf(v.BitLen()+1, ir.Signless), v)
}

// print writes the parameter. With qualified, nested types and attributes keep their prefixes.
func (p *Param) print(out *ir.Printer, value ir.Attribute, qualified bool) {
	switch {
	case p.Print != nil:
		p.Print(out, value)
	case p.List:
		list, _ := p.asList(value)
		for i := range list.Len() {
			if i > 0 {
				out.Text(", ")
			}
			p.printItem(out, list.At(i), qualified)
		}
	default:
		p.printItem(out, value, qualified)
	}
}

func (p *Param) printItem(out *ir.Printer, item ir.Attribute, qualified bool) {
	switch p.Kind {
	case ParamType:
		if t := item.(ir.TypeAttr).Value(); !qualified && p.Type != nil && p.Type.Def != nil {
			out.StrippedType(t)
		} else {
			out.Type(t)
		}
	case ParamBool:
		out.Attr(item)
	case ParamInt, ParamUint, ParamBigInt:
		p.printInteger(out, item.(ir.IntegerAttr))
	case ParamFloat:
		out.Float(item.(ir.FloatAttr))
	case ParamString:
		out.Quoted(item.(ir.StringAttr).Value())
	case ParamEnum:
		if v := item.(ir.IntegerAttr).Uint64(); p.Bare && p.Enum.IsBits() && !qualified {
			out.Text(p.Enum.Format(v))
		} else {
			p.Enum.Print(out, v)
		}
	case ParamAffineMap:
		out.AffineMap(item.(ir.AffineMapAttr).Map())
	default:
		if !qualified && p.Attr != nil && (p.Attr.Def != nil || p.Attr.Syntax == SyntaxDenseArray) {
			out.StrippedAttr(item)
		} else {
			out.Attr(item)
		}
	}
}

func (p *Param) printInteger(out *ir.Printer, n ir.IntegerAttr) {
	switch {
	case p.Kind == ParamUint && n.Int64() < 0:
		out.Text(fmt.Sprint(n.Uint64()))
	case n.IsInt64():
		out.Int(n.Int64())
	default:
		out.Text(n.Big().String())
	}
}
