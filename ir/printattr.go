package ir

import (
	"slices"
	"strconv"
)

// A typeSuffix says whether ": type" follows an attribute that has a type.
type typeSuffix uint8

const (
	keepType        typeSuffix = iota
	omitDefaultType            // i64 and f64, which a bare number has
	omitType
)

// Attr writes an attribute.
func (p *Printer) Attr(a Attribute) { p.attr(a, keepType) }

// AttrWithoutType writes an attribute without the ": type" after it.
func (p *Printer) AttrWithoutType(a Attribute) { p.attr(a, omitType) }

func (p *Printer) attr(a Attribute, suffix typeSuffix) {
	switch {
	case p.collecting:
		p.mentionAttr(needAttr(a), suffix)
	case p.job.aliases == nil || !p.attrAlias(a):
		p.attrInFull(a, suffix)
	}
}

// attrInFull writes a whether or not it has an alias.
func (p *Printer) attrInFull(a Attribute, suffix typeSuffix) {
	switch v := needAttr(a).(type) {
	case IntegerAttr:
		p.integerAttr(v, suffix)
	case FloatAttr:
		var hex bool
		p.buf, hex = v.typ.format().Append(p.buf, v.bits)
		if suffix == keepType || suffix == omitDefaultType && (v.typ != F64 || hex) {
			p.Text(" : ")
			p.Text(v.typ.format().Name())
		}
	case StringAttr:
		p.Quoted(v.value)
		p.typeAfter(v.typ, suffix)
	case UnitAttr:
		p.Text("unit")
	case TypeAttr:
		p.Type(v.value)
	case SymbolRefAttr:
		p.symbolRef(v)
	case ArrayAttr:
		p.arrayAttr(v)
	case DictAttr:
		p.dictAttr(v)
	case DenseArrayAttr:
		p.denseArray(v)
	case AffineMapAttr:
		p.Text("affine_map<")
		p.buf = append(v.m.Append(p.buf), '>')
	case IntegerSetAttr:
		p.Text("affine_set<")
		p.buf = append(v.s.Append(p.buf), '>')
	case StridedLayoutAttr:
		p.stridedLayout(v)
	case Location:
		if v.Kind() == LocDialect {
			p.attrInFull(v.Attr(), suffix)
		} else {
			p.location(v, false)
		}
	case DistinctAttr:
		p.distinctAttr(v)
	case OpaqueAttr:
		body := p.openDialectSymbol('#', v.Dialect())
		p.Text(v.Data())
		p.closeDialectSymbol(body)
		p.typeAfter(v.Type(), suffix)
	case dialectAttributed:
		n := v.dialectAttr().get()
		p.dialectAttr(a, n)
		if n.attrDef.TypeOf != nil {
			p.typeAfter(n.attrDef.TypeOf(wrappedAttr(a)), suffix)
		}
	case ElementsAttr:
		p.elementsAttr(v)
		p.typeAfter(v.Type(), suffix)
	default:
		p.fail("%T is not an attribute, but only wraps one", a)
	}
}

// typeAfter writes the type of an attribute, which may be nil.
func (p *Printer) typeAfter(t Type, suffix typeSuffix) {
	if suffix != omitType && t != nil && t != None {
		p.Text(" : ")
		p.Type(t)
	}
}

func (p *Printer) integerAttr(a IntegerAttr, suffix typeSuffix) {
	if a.typ == I1 {
		p.buf = strconv.AppendBool(p.buf, a.value != 0)
		return
	}
	p.buf = a.appendText(p.buf)
	switch {
	case suffix == omitType || suffix == omitDefaultType && a.typ == I64:
	case a.typ == indexCode:
		p.Text(" : index")
	default:
		p.Text(" : ")
		p.integerType(a.typ)
	}
}

func (a IntegerAttr) appendText(dst []byte) []byte {
	switch {
	case a.IsInt64():
		return appendDecimal(dst, a.value)
	case a.wide == nil:
		return strconv.AppendUint(dst, uint64(a.value), 10)
	}
	return a.Big().Append(dst, 10)
}

func (p *Printer) symbolRef(a SymbolRefAttr) {
	p.SymbolName(a.root)
	if a.nested != nil {
		for _, name := range a.nested.names {
			p.Text("::")
			p.SymbolName(name)
		}
	}
}

func (p *Printer) arrayAttr(a ArrayAttr) {
	p.char('[')
	if a.n != nil {
		p.enterNode(a.n)
		for i, element := range a.n.attrs {
			p.comma(i)
			p.attr(element, omitDefaultType)
			p.spill()
		}
		p.leaveNode()
	}
	p.char(']')
}

func (p *Printer) dictAttr(a DictAttr) {
	p.char('{')
	if a.n != nil {
		p.enterNode(a.n)
		for i, name := range a.n.names {
			p.comma(i)
			p.namedAttr(name, a.n.attrs[i])
			p.spill()
		}
		p.leaveNode()
	}
	p.char('}')
}

func (p *Printer) namedAttr(name string, value Attribute) {
	p.KeywordOrString(name)
	if _, isUnit := value.(UnitAttr); !isUnit {
		p.Text(" = ")
		p.attr(value, keepType)
	}
}

func (p *Printer) stridedLayout(a StridedLayoutAttr) {
	p.Text("strided<[")
	for i, stride := range a.strides() {
		p.comma(i)
		p.intOrDynamic(stride)
	}
	p.char(']')
	if a.Offset() != 0 {
		p.Text(", offset: ")
		p.intOrDynamic(a.Offset())
	}
	p.char('>')
}

func (p *Printer) distinctAttr(a DistinctAttr) {
	p.enterNode(a.get())
	p.Text("distinct[")
	p.Int(int64(p.distinctNumber(a.n)))
	p.Text("]<")
	if _, isUnit := a.Value().(UnitAttr); !isUnit {
		p.Attr(a.Value())
	}
	p.char('>')
	p.leaveNode()
}

func (p *Printer) dialectAttr(a Attribute, n *node) {
	if p.cachedText(n) {
		return
	}
	start := p.position()
	body := p.openDialectSymbol('#', n.attrDef.dialect.name)
	p.Text(n.attrDef.Mnemonic)
	p.attrBody(a, n)
	p.closeDialectSymbol(body)
	p.cacheText(n, start)
}

func (p *Printer) attrBody(a Attribute, n *node) {
	if n.attrDef.Print != nil {
		p.enterNode(n)
		n.attrDef.Print(p, wrappedAttr(a))
		p.leaveNode()
	}
}

// wrappedAttr returns a as the Go type that its dialect's hooks expect.
func wrappedAttr(a Attribute) Attribute {
	if plain, ok := a.(DialectAttr); ok {
		return plain.Def().wrap(plain.attrHandle)
	}
	return a
}

// StrippedAttr is [Printer.StrippedType] for an attribute. It writes a
// [DenseArrayAttr] as [1, 2].
func (p *Printer) StrippedAttr(a Attribute) {
	if p.collecting {
		p.Attr(a)
		return
	}
	switch v := a.(type) {
	case DenseArrayAttr:
		p.char('[')
		p.denseArrayElements(v)
		p.char(']')
		return
	case dialectAttributed:
		if p.job.aliases != nil && p.attrAlias(a) {
			return
		}
		start := p.position()
		if p.attrBody(a, v.dialectAttr().get()); p.position() != start {
			return
		}
	}
	p.Attr(a)
}

// AttrDict writes a space and {...} with the attributes of op other than those
// named, or nothing if there are none.
func (p *Printer) AttrDict(op *Operation, elided ...string) { p.attrDict(op, " {", elided) }

// AttrDictWithKeyword is [Printer.AttrDict] with the word "attributes" first.
func (p *Printer) AttrDictWithKeyword(op *Operation, elided ...string) {
	p.attrDict(op, " attributes {", elided)
}

func (p *Printer) attrDict(op *Operation, opening string, elided []string) {
	if op.live().inherent == nil && op.extra == nil {
		return
	}
	var room [8]NamedAttr
	open := false
	for _, attr := range op.appendAttrs(room[:0]) {
		if !slices.Contains(elided, attr.Name) {
			p.Text(opening)
			p.namedAttr(attr.Name, attr.Value)
			opening, open = ", ", true
		}
	}
	if open {
		p.char('}')
	}
}

// NamedAttrs writes a space and {...} with attrs in the given order, or nothing if
// there are none.
func (p *Printer) NamedAttrs(attrs []NamedAttr) {
	if len(attrs) == 0 {
		return
	}
	p.Text(" {")
	for i, attr := range attrs {
		p.comma(i)
		p.namedAttr(attr.Name, attr.Value)
	}
	p.char('}')
}
