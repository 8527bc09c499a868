package ods

import (
	"fmt"
	"math/big"

	"github.com/gomlir/gomlir/ir"
)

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
