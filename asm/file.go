package asm

import (
	"encoding/binary"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

// file reads all the text, and returns a module around its ops.
func (p *parser) file() *ir.Operation {
	top := ir.NewModule(p.ctx)
	if p.startLine > 1 {
		top.Op().SetLocation(p.Location(0))
	} else {
		top.Op().SetLocation(ir.FileLoc(p.name, 0, 0))
	}
	var ahead []*stretch
	for first := true; p.tok.kind != tokEOF; {
		switch p.tok.kind {
		case '#':
			// Printed text ends with about one alias for each op that waits for one.
			p.attrAliases.reserve(p.pending.count)
			defineAlias(p, &p.attrAliases, (*parser).aliasedAttr)
		case '!':
			defineAlias(p, &p.typeAliases, (*parser).aliasedType)
		case tokMetadataOpen:
			p.metadata()
		default:
			if first {
				ahead, first = p.readAhead(), false
			}
			if !p.adopt(&ahead, top.Body()) {
				p.operation(top.Body())
			}
		}
	}
	p.settleForwardUses()
	p.resolveLocations()
	p.closeBlocks(tableMark{})
	for resource, blob := range p.blobs {
		resource.SetBlob(blob)
	}
	return top.Op()
}

// defineAlias reads name = value. The reader says whether the printer would give the value
// an alias of its own, in which case its uses expand to nothing.
func defineAlias[T any](p *parser, aliases *table[alias[T]], read func(*parser) (value T, staysAlias bool)) {
	at, name := p.Pos(), p.text()
	if strings.IndexByte(name, '.') >= 0 {
		p.Errorf("an alias cannot have a dot in its name, which would make it a dialect's")
	}
	p.advance()
	p.expect('=')
	start, before := p.tok.start, p.expansion
	value, staysAlias := read(p)
	a := alias[T]{value: value}
	if !staysAlias {
		a.size = int64(p.consumed-start) + p.expansion - before
	}
	if aliases.add(name, a) != nil {
		p.ErrorAt(at, "alias %s is defined twice", brief(name))
	}
}

func (p *parser) aliasedAttr() (ir.Attribute, bool) {
	a := p.Attr(nil)
	switch a.(type) {
	case ir.Location, ir.AffineMapAttr, ir.IntegerSetAttr, ir.DistinctAttr:
		return a, true
	}
	def := ir.AttrDefOf(a)
	return a, def != nil && def.Alias != nil && def.Alias(a) != ""
}

func (p *parser) aliasedType() (ir.Type, bool) {
	t := p.Type()
	def := ir.TypeDefOf(t)
	return t, def != nil && def.Alias != nil && def.Alias(t) != ""
}

// metadata reads {-# section: { owner: { key: value } } #-}.
func (p *parser) metadata() {
	p.List("{-#", "#-}", func() {
		at := p.Pos()
		section := p.Keyword()
		p.expect(':')
		switch section {
		case "dialect_resources":
			p.resourceSection(p.dialectResource)
		case "external_resources":
			p.resourceSection(p.externalResource)
		default:
			p.ErrorAt(at, "expected dialect_resources or external_resources, found %q", brief(section))
		}
	})
}

func (p *parser) resourceSection(value func(at ir.Pos, owner, key string)) {
	p.List("{", "}", func() {
		at, owner := p.Pos(), p.KeywordOrString()
		p.expect(':')
		p.List("{", "}", func() {
			key := p.KeywordOrString()
			p.expect(':')
			value(at, owner, key)
		})
	})
}

func (p *parser) dialectResource(at ir.Pos, dialect, key string) {
	if dialect != ir.Builtin.Name() {
		p.ErrorAt(at, "only the builtin dialect has resources, not %q", brief(dialect))
	}
	if p.blobs == nil {
		p.blobs = map[*ir.Resource]ir.Blob{}
	}
	p.blobs[p.scope.Resource(key)] = p.blob()
}

func (p *parser) externalResource(_ ir.Pos, owner, key string) {
	entry := ir.ExternalResource{Owner: owner, Key: key}
	switch {
	case p.Peek("true") || p.Peek("false"):
		entry.Value = ir.Bool(p.take() == "true")
	case strings.HasPrefix(p.text(), `"0x`):
		entry.Blob = p.blob()
	default:
		entry.Value = ir.String(p.Quoted())
	}
	p.external = append(p.external, entry)
}

// blob reads hex data whose first four bytes are its alignment.
func (p *parser) blob() ir.Blob {
	if p.tok.kind != '"' {
		p.unexpected("a string of hex digits")
	}
	data := p.hexBytes(p.tok)
	if len(data) < 4 {
		p.Errorf("a resource starts with four bytes that give its alignment")
	}
	align := binary.LittleEndian.Uint32(data)
	if align&(align-1) != 0 || align > 1<<30 {
		p.Errorf("the alignment of a resource is a power of two up to 2^30, not %d", align)
	}
	p.advance()
	return ir.Blob{Data: frozen(data[4:]), Align: max(int(align), 1)}
}
