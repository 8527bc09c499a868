package pred

import (
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// UnitProperty is a flag that MLIR holds as a property: unit if it is set, and else false.
var UnitProperty = ods.AttrConstraint{
	Name:   "unit, true or false",
	Match:  func(a ir.Attribute) bool { return a == ir.Unit || IsBool(a) },
	Syntax: ods.SyntaxUnit,
}

// UnitCodec stores a [UnitProperty].
var UnitCodec = ir.PropertyCodec{
	Encode:    func(e ir.Encoder, a ir.Attribute) { e.Bool(Bool(a)) },
	Decode:    func(d ir.Decoder) ir.Attribute { return If[ir.Attribute](d.Bool(), ir.Unit, ir.Bool(false)) },
	Normalize: func(a ir.Attribute) ir.Attribute { return If[ir.Attribute](a == ir.Bool(true), ir.Unit, a) },
}

// OptionalIntProperty is an optional integer that MLIR holds as a property: an array of at most one.
var OptionalIntProperty = ods.AttrConstraint{
	Name: "an array of at most one integer",
	Match: func(a ir.Attribute) bool {
		return Is[ir.ArrayAttr](a) && Len(a) <= 1 && (Len(a) == 0 || Is[ir.IntegerAttr](Attrs(a)[0]))
	},
}

// OptionalIntCodec stores an [OptionalIntProperty].
var OptionalIntCodec = ir.PropertyCodec{
	Encode: func(e ir.Encoder, a ir.Attribute) {
		if e.Bool(Len(a) > 0); Len(a) > 0 {
			e.Uint(uint64(Ints(a)[0]))
		}
	},
	Decode: func(d ir.Decoder) ir.Attribute {
		if !d.Bool() {
			return ir.Array()
		}
		return ir.Array(ir.IntFromBits(ir.I64, d.Uint()))
	},
	Normalize: func(a ir.Attribute) ir.Attribute {
		if Len(a) == 1 && OptionalIntProperty.Match(a) {
			return ir.Array(ir.Int(ir.I64, Ints(a)[0]))
		}
		return a
	},
}

// ParseOptionalInt reads an [OptionalIntProperty]: a number, or none.
func ParseOptionalInt(p ir.Parser) ir.Attribute {
	if p.Accept("none") {
		return ir.Array()
	}
	return ir.Array(ir.Int(ir.I64, p.Int()))
}

// PrintOptionalInt writes what [ParseOptionalInt] reads.
func PrintOptionalInt(p *ir.Printer, a ir.Attribute) {
	if values := Ints(a); len(values) > 0 {
		p.Int(values[0])
	} else {
		p.Text("none")
	}
}

// EncodeEnum stores an enum that MLIR holds as a property.
func EncodeEnum(e ir.Encoder, a ir.Attribute) { e.Uint(Bits(a)) }

// DecodeEnum reads what [EncodeEnum] wrote.
func DecodeEnum(d ir.Decoder, enum *ods.Enum) ir.Attribute {
	v := d.Uint()
	if !enum.Valid(v) {
		d.Errorf("%d is not a case of %s", v, enum.Name)
	}
	return enum.Attr(v)
}
