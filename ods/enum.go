package ods

import (
	"maps"
	"math/bits"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/gomlir/gomlir/ir"
)

// An Enum names the values of an integer: either one case each, or, if it has a
// Separator, any union of its cases.
type Enum struct {
	// Name is for messages.
	Name  string
	Cases []EnumCase
	// Width is the number of bits of the integer. Zero means 32.
	Width int
	// Separator goes between the flags of a bit enum: "|" or ",", with or without
	// spaces. It is empty for any other enum.
	Separator string
	// PrimaryGroups writes a group in place of its bits, rather than beside them.
	PrimaryGroups bool
	// Quoted makes [Enum.Print] write several flags as one string, and [Enum.Parse] read them so.
	Quoted bool

	// attrs is a cache that is replaced, never changed, so that it is read without a lock.
	attrs atomic.Pointer[map[enumAttrKey]ir.Attribute]
}

type enumAttrKey struct {
	def   *ir.AttrDef
	value uint64
}

// maxCachedAttrs bounds the cache of a bit enum, which has too many values to keep.
const maxCachedAttrs = 256

// An EnumCase is one named value of an [Enum].
type EnumCase struct {
	Keyword string
	Value   uint64
	// Group marks a case of a bit enum that stands for other cases.
	Group bool
}

// IsBits reports whether a value is a union of cases.
func (e *Enum) IsBits() bool { return e.Separator != "" }

// Type returns the signless type that holds the values.
func (e *Enum) Type() ir.IntegerType {
	if e.Width == 0 {
		return ir.I32
	}
	return ir.IntegerOf(e.Width, ir.Signless)
}

// Attr returns v as a plain integer attribute.
func (e *Enum) Attr(v uint64) ir.IntegerAttr { return ir.IntFromBits(e.Type(), v) }

// AttrOf returns the attribute of def whose one parameter is v. It is faster than
// [ir.AttrDef.New], for attributes that occur on every op.
func (e *Enum) AttrOf(def *ir.AttrDef, v uint64) ir.Attribute {
	var cached map[enumAttrKey]ir.Attribute
	if m := e.attrs.Load(); m != nil {
		cached = *m
	}
	key := enumAttrKey{def, v}
	if a := cached[key]; a != nil {
		return a
	}
	a := def.New(e.Attr(v))
	if len(cached) < maxCachedAttrs {
		grown := map[enumAttrKey]ir.Attribute{key: a}
		maps.Copy(grown, cached)
		e.attrs.Store(&grown)
	}
	return a
}

// Holds reports whether a is an integer of the enum's type with a valid value.
func (e *Enum) Holds(a ir.Attribute) bool {
	n, ok := a.(ir.IntegerAttr)
	return ok && n.Type() == e.Type() && e.Valid(n.Uint64())
}

// Valid reports whether v is a case, or for a bit enum a union of the cases' bits.
func (e *Enum) Valid(v uint64) bool {
	if !e.IsBits() {
		return e.find(v) != nil
	}
	for i := range e.Cases {
		v &^= e.Cases[i].Value
	}
	return v == 0
}

// find returns the first case whose value is v, or nil.
func (e *Enum) find(v uint64) *EnumCase {
	for i := range e.Cases {
		if e.Cases[i].Value == v {
			return &e.Cases[i]
		}
	}
	return nil
}

// Keywords returns the spelling of each case.
func (e *Enum) Keywords() []string {
	words := make([]string, len(e.Cases))
	for i, c := range e.Cases {
		words[i] = c.Keyword
	}
	return words
}

// Format returns the spelling of v, without quotes. A value that is not valid is
// spelled as a number.
func (e *Enum) Format(v uint64) string {
	if !e.IsBits() || v == 0 {
		if c := e.find(v); c != nil {
			return c.Keyword
		}
	}
	if !e.Valid(v) {
		return strconv.FormatUint(v, 10)
	}
	words := make([]string, 0, 8)
	if e.PrimaryGroups {
		for _, c := range slices.Backward(e.Cases) {
			if c.Group && c.Value != 0 && v&c.Value == c.Value {
				words, v = append(words, c.Keyword), v&^c.Value
			}
		}
	}
	for _, c := range e.Cases {
		if c.Value != 0 && v&c.Value == c.Value {
			words = append(words, c.Keyword)
		}
	}
	return strings.Join(words, e.Separator)
}

// Lookup returns the value that s spells. It undoes [Enum.Format].
func (e *Enum) Lookup(s string) (uint64, bool) {
	if v, ok := e.lookupCase(s); ok || !e.IsBits() {
		return v, ok
	}
	var union uint64
	for word := range strings.SplitSeq(s, e.separatorToken()) {
		v, _ := e.lookupCase(strings.TrimSpace(word))
		if v == 0 {
			return 0, false
		}
		union |= v
	}
	return union, true
}

func (e *Enum) lookupCase(keyword string) (uint64, bool) {
	for i := range e.Cases {
		if e.Cases[i].Keyword == keyword {
			return e.Cases[i].Value, true
		}
	}
	return 0, false
}

func (e *Enum) separatorToken() string { return strings.TrimSpace(e.Separator) }

// Parse reads what [Enum.Print] writes.
func (e *Enum) Parse(p ir.Parser) uint64 {
	if e.Quoted {
		return e.parseWord(p)
	}
	return e.ParseBare(p)
}

// ParseOptional is [Enum.Parse] if a word or a string comes next, and otherwise reports false.
func (e *Enum) ParseOptional(p ir.Parser) (uint64, bool) {
	if kind, _ := p.Next(); kind != ir.TokenKeyword && kind != ir.TokenString {
		return 0, false
	}
	return e.Parse(p), true
}

// ParseBare reads what [Enum.Format] returns: a case, or flags with separators
// between. Each may also be in quotes.
func (e *Enum) ParseBare(p ir.Parser) uint64 {
	v := e.parseWord(p)
	for e.IsBits() && p.Accept(e.separatorToken()) {
		v |= e.parseWord(p)
	}
	return v
}

func (e *Enum) parseWord(p ir.Parser) uint64 {
	at := p.Pos()
	if kind, _ := p.Next(); kind != ir.TokenKeyword && kind != ir.TokenString {
		p.Errorf("a case of %s is needed here: %s", e.Name, e.choices())
	}
	word := p.KeywordOrString()
	v, ok := e.Lookup(word)
	if !ok {
		p.ErrorAt(at, "%q is not a case of %s: use %s", word, e.Name, e.choices())
	}
	return v
}

// choices lists the first cases, for a message.
func (e *Enum) choices() string {
	const most = 16
	words := e.Keywords()
	if len(words) > most {
		words = append(words[:most], "...")
	}
	return strings.Join(words, ", ")
}

// Print writes v, in quotes where [Enum.Parse] could not read it otherwise.
func (e *Enum) Print(p *ir.Printer, v uint64) {
	s := e.Format(v)
	quote := !e.IsBits() && !isBareWord(s)
	if e.IsBits() && e.Quoted {
		quote = bits.OnesCount64(v) > 1 && e.find(v) == nil
	}
	if quote {
		p.Quoted(s)
	} else {
		p.Text(s)
	}
}

// isBareWord reports whether s is read as one keyword.
func isBareWord(s string) bool {
	for i, c := range []byte(s) {
		letter := c == '_' || c|0x20 >= 'a' && c|0x20 <= 'z'
		if !letter && (i == 0 || c != '$' && c != '.' && (c < '0' || c > '9')) {
			return false
		}
	}
	return s != ""
}
