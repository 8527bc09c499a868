package llvm

import (
	"math"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

func customizeTypes(d *ods.Dialect) {
	d.Types = append(d.Types,
		ods.TypeDef{Name: "llvm.void", Wrap: func(t ir.DialectType) ir.Type { return VoidType{t} }},
		ods.TypeDef{Name: "llvm.token", Wrap: func(t ir.DialectType) ir.Type { return TokenType{t} }},
		ods.TypeDef{Name: "llvm.label", Wrap: func(t ir.DialectType) ir.Type { return LabelType{t} }},
		ods.TypeDef{Name: "llvm.metadata", Wrap: func(t ir.DialectType) ir.Type { return MetadataType{t} }},
	)
	array, function, target := d.Type("llvm.array"), d.Type("llvm.func"), d.Type("llvm.target")
	array.Parse, array.Print = parseArrayType, printArrayType
	function.Parse, function.Print = parseFunctionType, printFunctionType
	target.Parse, target.Print = parseTargetType, printTargetType

	structure := d.Type("llvm.struct")
	structure.Params, structure.Verify = nil, verifyStruct
	structure.Parse, structure.Print = parseStructType, printStructType
	structure.Wrap = func(t ir.DialectType) ir.Type { return StructType{t} }
}

// parseNested reads a type within another, where this dialect's need no prefix.
func parseNested(p ir.Parser) ir.Type {
	if kind, word := p.Next(); kind == ir.TokenKeyword {
		if def := Dialect.TypeByMnemonic(word); def != nil {
			p.Keyword()
			return p.StrippedType(def)
		}
	}
	return p.Type()
}

func printNested(p *ir.Printer, t ir.Type) {
	if def := ir.TypeDefOf(t); def != nil && def.Dialect() == Dialect && !is[PPCFP128Type](t) && IsCompatibleType(t) {
		p.TypeWithoutDialect(t)
	} else {
		p.Type(t)
	}
}

func printNestedList(p *ir.Printer, list ir.ArrayAttr) {
	for i := range list.Len() {
		if i > 0 {
			p.Text(", ")
		}
		printNested(p, typeAt(list, i))
	}
}

func parseArrayType(p ir.Parser) ir.Type {
	p.Expect("<")
	length := p.Int()
	p.Expect("x")
	element := parseNested(p)
	p.Expect(">")
	return NewArrayType(element, uint64(length))
}

func printArrayType(p *ir.Printer, t ir.Type) {
	array := t.(ArrayType)
	p.Text("<")
	printUint(p, array.NumElements())
	p.Text(" x ")
	printNested(p, array.ElementType())
	p.Text(">")
}

func printUint(p *ir.Printer, v uint64) {
	if v > math.MaxInt64 {
		p.Int(int64(v / 10))
		v %= 10
	}
	p.Int(int64(v))
}

func parseFunctionType(p ir.Parser) ir.Type {
	p.Expect("<")
	result := parseNested(p)
	var inputs []ir.Type
	variadic := false
	p.List("(", ")", func() {
		if variadic {
			p.Errorf("nothing may follow ... in a list of parameters")
		}
		if variadic = p.Accept("..."); !variadic {
			inputs = append(inputs, parseNested(p))
		}
	})
	p.Expect(">")
	return NewFunctionType(result, inputs, variadic)
}

func printFunctionType(p *ir.Printer, t ir.Type) {
	function := t.(FunctionType)
	p.Text("<")
	printNested(p, function.ReturnType())
	p.Text(" (")
	printNestedList(p, function.inputs())
	if function.VarArg() {
		if function.NumInputs() > 0 {
			p.Text(", ")
		}
		p.Text("...")
	}
	p.Text(")>")
}

func parseTargetType(p ir.Parser) ir.Type {
	p.Expect("<")
	name := p.Quoted()
	var types []ir.Type
	var numbers []int64
	for p.Accept(",") {
		if n, ok := p.OptionalInt(); ok {
			if n < 0 && n >= math.MinInt32 {
				n = int64(uint32(n))
			}
			numbers = append(numbers, n)
		} else if numbers == nil {
			types = append(types, parseNested(p))
		} else {
			p.Errorf("the types of a target type come before its numbers")
		}
	}
	p.Expect(">")
	return NewTargetExtType(name, types, numbers)
}

func printTargetType(p *ir.Printer, t ir.Type) {
	target := t.(TargetExtType)
	p.Text("<")
	p.Quoted(target.ExtTypeName())
	for _, param := range target.TypeParams() {
		p.Text(", ")
		p.Type(param)
	}
	for _, n := range target.IntParams() {
		p.Text(", ")
		p.Int(n)
	}
	p.Text(">")
}

func parseStructType(p ir.Parser) ir.Type {
	p.Expect("<")
	if kind, _ := p.Next(); kind != ir.TokenString {
		fields, packed := parseFields(p)
		return literalStruct(fields, packed)
	}
	name := p.Quoted()
	t, at := p.IdentifiedType(Dialect.Type("llvm.struct"), name).(StructType), p.Pos()
	isOutermost := p.Enter(ir.TypeAttrOf(t))
	if p.Accept(">") {
		if isOutermost {
			p.ErrorAt(at, "the struct %q needs a body, except within its own", name)
		}
		return t
	}
	p.Expect(",")
	at = p.Pos()
	if isOutermost {
		defer p.Leave()
	}
	if p.Accept("opaque") {
		p.Expect(">")
		if isOutermost && !t.SetBody() || !t.IsOpaque() {
			p.ErrorAt(at, "the struct %q has fields, so it cannot be opaque", name)
		}
		return t
	}
	if !isOutermost {
		p.ErrorAt(at, "the struct %q is defined again within its own body", name)
	}
	fields, packed := parseFields(p)
	if err := t.SetFields(packed, fields...); err != nil {
		p.ErrorAt(at, "%v", err)
	}
	return t
}

// parseFields reads the rest of a struct, with its closing bracket.
func parseFields(p ir.Parser) (fields []ir.Type, packed bool) {
	packed = p.Accept("packed")
	p.List("(", ")", func() { fields = append(fields, parseNested(p)) })
	p.Expect(">")
	return fields, packed
}

func printStructType(p *ir.Printer, t ir.Type) {
	s := t.(StructType)
	p.Text("<")
	if s.IsIdentified() {
		p.Quoted(p.IdentifiedName(t))
		if !p.Enter(ir.TypeAttrOf(t)) {
			p.Text(">")
			return
		}
		defer p.Leave()
		p.Text(", ")
	}
	fields, packed, known := s.layout()
	if !known {
		p.Text("opaque>")
		return
	}
	if packed {
		p.Text("packed ")
	}
	p.Text("(")
	printNestedList(p, fields)
	p.Text(")>")
}
