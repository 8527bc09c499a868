package asm

import (
	"math"
	"slices"

	"github.com/gomlir/gomlir/ir"
)

func (p *parser) Attr(t ir.Type) ir.Attribute {
	a := p.OptionalAttr(t)
	if a == nil {
		panic(p.missing("an attribute"))
	}
	return a
}

func (p *parser) OptionalAttr(t ir.Type) ir.Attribute {
	switch p.tok.kind {
	case tokInteger, tokFloat, '-':
		return p.numberAttr(t)
	case '"':
		s := ir.String(p.Quoted())
		if t == nil && p.accept(':') {
			t = p.Type()
		}
		if t != nil {
			s = s.WithType(t)
		}
		return s
	case '@':
		return p.symbolRef()
	case '#':
		return p.dialectAttr(t)
	case '[':
		return p.array()
	case '{':
		return recall(p, &p.attrs, bracketEnd(p.src, p.tok.start), (*parser).dict)
	case tokWord:
		if a := p.keywordAttr(t); a != nil {
			return a
		}
	}
	if t := p.OptionalType(); t != nil {
		return ir.TypeAttrOf(t)
	}
	return nil
}

// keywordAttr returns nil if the next word starts no attribute other than a type.
func (p *parser) keywordAttr(t ir.Type) ir.Attribute {
	var read func(*parser) ir.Attribute
	switch p.text() {
	case "true", "false":
		return ir.Bool(p.take() == "true")
	case "unit":
		p.advance()
		return ir.Unit
	case "loc":
		p.advance()
		p.expect('(')
		l := p.location()
		p.expect(')')
		return l.Attr()
	case "dense":
		return p.dense(t)
	case "dense_resource":
		return p.denseResource(t)
	case "sparse":
		return p.sparse(t)
	case "distinct":
		return p.distinct(t)
	case "affine_map", "affine_set":
		read = (*parser).affineAttr
	case "array":
		read = (*parser).denseArray
	case "strided":
		read = (*parser).strided
	default:
		return nil
	}
	return recall(p, &p.attrs, bracketEnd(p.src, p.tok.end), read)
}

func (p *parser) symbolRef() ir.Attribute {
	root := p.SymbolName()
	var nested []string
	for p.tok.kind == ':' {
		colon, consumed := p.tok, p.consumed
		if p.advance(); !p.accept(':') {
			p.tok, p.consumed = colon, consumed
			break
		}
		nested = append(nested, p.SymbolName())
	}
	return ir.SymbolRef(root, nested...)
}

func (p *parser) array() ir.Attribute {
	start, mark := p.Pos(), len(p.attrStack)
	p.descend()
	for more := p.opens('[', ']'); more; more = p.continues(']') {
		a := p.Attr(nil)
		p.attrStack = append(p.attrStack, a)
	}
	p.ascend()
	p.blame(start)
	elements := p.attrStack[mark:]
	p.attrStack = p.attrStack[:mark]
	return ir.Array(elements...)
}

func (p *parser) dict() ir.Attribute {
	start := p.Pos()
	entries := p.dictEntries()
	p.blame(start)
	return ir.Dict(entries...)
}

// A nameSet finds a repeated name in a growing list of attributes.
type nameSet map[string]bool

// repeats reports whether name is in attrs, to which the caller then appends it.
func (s *nameSet) repeats(attrs []ir.NamedAttr, name string) bool {
	const longestScan = 32
	if len(attrs) <= longestScan {
		return slices.ContainsFunc(attrs, func(a ir.NamedAttr) bool { return a.Name == name })
	}
	if *s == nil {
		*s = nameSet{}
	}
	for _, a := range attrs[len(*s):] {
		(*s)[a.Name] = true
	}
	return (*s)[name]
}

func (p *parser) dictEntries() []ir.NamedAttr {
	var entries []ir.NamedAttr
	var seen nameSet
	p.descend()
	for more := p.opens('{', '}'); more; more = p.continues('}') {
		if p.tok.kind != tokWord && p.tok.kind != '"' {
			panic(p.missing("an attribute's name"))
		}
		at := p.Pos()
		entry := ir.NamedAttr{Name: p.KeywordOrString(), Value: ir.Unit}
		if entry.Name == "" {
			p.ErrorAt(at, "an attribute's name cannot be empty")
		}
		if seen.repeats(entries, entry.Name) {
			p.ErrorAt(at, "attribute %q is given twice", brief(entry.Name))
		}
		if p.accept('=') {
			entry.Value = p.Attr(nil)
		}
		entries = append(entries, entry)
	}
	p.ascend()
	return entries
}

// sharedEntries reads a dictionary, and returns entries that must not be changed.
func (p *parser) sharedEntries() []ir.NamedAttr {
	return recall(p, &p.dicts, bracketEnd(p.src, p.tok.start), (*parser).dictEntries)
}

func (p *parser) AttrDict(state *ir.OpState) {
	if p.tok.kind != '{' {
		return
	}
	var seen nameSet
	had := len(state.Attrs)
	for _, entry := range p.sharedEntries() {
		if p.isNamesake(state, entry.Name) {
			p.op.namesakes = append(p.op.namesakes, entry)
			continue
		}
		if seen.repeats(state.Attrs[:had], entry.Name) {
			p.ErrorAt(p.namePos, "attribute %q is given twice", brief(entry.Name))
		}
		state.Attrs = append(state.Attrs, entry)
	}
}

func (p *parser) AttrDictWithKeyword(state *ir.OpState) {
	if p.Accept("attributes") {
		if p.tok.kind != '{' {
			panic(p.missing(`"{"`))
		}
		p.AttrDict(state)
	}
}

func (p *parser) strided() ir.Attribute {
	p.advance()
	p.expect('<')
	var strides []int64
	for more := p.opens('[', ']'); more; more = p.continues(']') {
		strides = append(strides, p.stride())
	}
	var offset int64
	if p.continues('>') {
		if !p.Accept("offset") {
			panic(p.missing(`"offset"`))
		}
		p.expect(':')
		offset = p.stride()
		p.expect('>')
	}
	return ir.Strided(offset, strides...)
}

func (p *parser) stride() int64 {
	if p.accept('?') {
		return ir.Dynamic
	}
	negative := p.accept('-')
	if p.tok.kind != tokInteger {
		p.unexpected(`an integer or "?"`)
	}
	n := int64(p.unsigned("a stride or offset", math.MaxInt64))
	if negative {
		return -n
	}
	return n
}

func (p *parser) distinct(t ir.Type) ir.Attribute {
	p.needOrder()
	start := p.Pos()
	p.advance()
	p.expect('[')
	id := p.unsigned("the number of a distinct attribute", math.MaxUint64)
	p.expect(']')
	var value ir.Attribute = ir.Unit
	if p.opens('<', '>') {
		p.descend()
		value = p.Attr(t)
		p.ascend()
		p.expect('>')
	}
	a, known := p.distincts[id]
	if !known {
		if p.distincts == nil {
			p.distincts = map[uint64]ir.DistinctAttr{}
		}
		p.blame(start)
		if p.newDistinct != nil {
			a = p.newDistinct(id, value)
		} else {
			a = ir.NewDistinct(value)
		}
		p.distincts[id] = a
	}
	if a.Value() != value {
		p.ErrorAt(start, "distinct[%d] already holds another attribute", id)
	}
	return a
}
