package asm

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// Most lines of a large file repeat an earlier one, but for the names of their values. Such an op is
// made from what the earlier one gave, without its hook.
//
// An op's outline is the default dialect, then its text from its name to the end of the line less
// those names and its location, and then the start of what follows, since a hook looks one token
// ahead. The end of the line is a guess: an op is kept only if it ended just there, and had just
// those operands. So equal outlines give equal tokens, and a hook that goes by the tokens alone
// gives the same op.

// repeats is the part of a parser that knows earlier ops.
type repeats struct {
	precedents []precedentSlot // a power of two
	seed       maphash.Seed
	// Looking pays only where most ops have a precedent. So once debt, the misses less the hits,
	// has grown large, a pause of some ops follows.
	debt, pause int

	// These are of the op that is being read.
	outline []byte
	spans   []nameSpan
	// While noting, resolved gathers the calls of Resolve, and repeatable is as the op's hook has said.
	// An op that is read inside another ends that.
	noting     bool
	resolved   []resolvedOperand
	repeatable *ir.OpDef
}

const mostDebt, pauseOps = 256, 4096

type nameSpan struct{ start, end int }

type resolvedOperand struct {
	ir.Operand
	value *ir.Value
}

// A precedentSlot takes an outline only when it comes twice, so that those that never repeat cost
// little. It has room for two, or a pair of common ones could evict each other for ever.
type precedentSlot struct {
	known      [2]*precedent
	hashes     [2]uint32 // of known
	lastMissed uint32
}

func (s *precedentSlot) find(hash uint32) *precedent {
	for i := range s.known {
		if s.hashes[i] == hash {
			return s.known[i]
		}
	}
	return nil
}

func (s *precedentSlot) add(hash uint32, known *precedent) {
	if s.hashes[0] != hash {
		s.hashes[1], s.known[1] = s.hashes[0], s.known[0]
	}
	s.hashes[0], s.known[0] = hash, known
}

// A precedent is an op less its operands' values, with the circumstances in which it was read.
type precedent struct {
	outline   []byte
	numNamed  int // results
	depth     int
	expansion int64

	def         *ir.OpDef
	operands    []precedentOperand
	results     []ir.Type
	inherent    []ir.Attribute
	discardable []ir.NamedAttr
	properties  ir.Attribute
}

type precedentOperand struct {
	span, number int
	typ          ir.Type
}

// A sighting is the outline of the op that starts at the next token. It is zero if there is none.
type sighting struct {
	slot      *precedentSlot
	hash      uint32
	end       int // of the op's text
	expansion int64
}

// AllowRepeats is how the hook of def says that what it has read depends on the tokens alone,
// and on no value's name.
func (p *parser) AllowRepeats(_ seal.Token, def *ir.OpDef) { p.repeatable = def }

func (p *parser) sight() sighting {
	const leastInput, mostSlots = 4 << 10, 512
	p.noting = false
	if len(p.src) < leastInput || p.older != nil || len(p.entered) > 0 {
		return sighting{}
	}
	if p.pause > 0 {
		p.pause--
		return sighting{}
	}
	end := p.drawOutline()
	if end == 0 {
		return sighting{}
	}
	if p.precedents == nil {
		size := 64
		for size < mostSlots && size < len(p.src)/256 {
			size *= 2
		}
		p.precedents, p.seed = make([]precedentSlot, size), maphash.MakeSeed()
	}
	hash := maphash.Bytes(p.seed, p.outline)
	return sighting{&p.precedents[hash&uint64(len(p.precedents)-1)], uint32(hash >> 32), end, p.expansion}
}

// drawOutline returns where the op seems to end, or 0 if it is not worth a look.
func (p *parser) drawOutline() (end int) {
	const longest = 1024
	s, i := p.src, p.tok.start
	length := strings.IndexByte(s[i:min(i+longest, len(s))], '\n')
	if length <= 0 {
		return 0
	}
	if end = i + length; s[end-1] == '\r' {
		end--
	}
	switch s[end-1] {
	case '{':
		return 0
	case ')':
		if at := strings.Index(s[i:end], " loc("); at >= 0 {
			end = i + at
		}
	}

	p.outline, p.spans = append(append(p.outline[:0], p.defaultDialect...), '\n'), p.spans[:0]
	for {
		sigil := strings.IndexByte(s[i:end], '%')
		if sigil < 0 {
			break
		}
		sigil += i
		p.outline = append(p.outline, s[i:sigil+1]...)
		if i = nameEnd(s, sigil); i == sigil+1 {
			return 0
		}
		p.spans = append(p.spans, nameSpan{sigil, i})
	}
	p.outline = append(append(p.outline, s[i:end]...), '\n')

	switch next := nextCode(s, end); byteAt(s, next) {
	case '%', '"', '}', '^':
		p.outline = append(p.outline, s[next])
	default:
		if classes[byteAt(s, next)]&classLetter == 0 {
			return 0
		}
		p.outline = append(p.outline, s[next:skip(s, next, classWord)]...)
	}
	return end
}

// repeat reads the op that was sighted into f, if it has a precedent, which it returns.
func (p *parser) repeat(f *frame, seen sighting) *precedent {
	if seen.slot == nil {
		return nil
	}
	known := seen.slot.find(seen.hash)
	if known == nil || !bytes.Equal(known.outline, p.outline) || known.numNamed != f.numResults ||
		p.depth > known.depth || known.expansion > p.limits.Expansion-p.expansion {
		p.noting, p.resolved, p.repeatable = seen.slot.lastMissed == seen.hash, p.resolved[:0], nil
		seen.slot.lastMissed = seen.hash
		if p.debt++; p.debt == mostDebt {
			p.debt, p.pause = 0, pauseOps
		}
		return nil
	}
	p.debt = max(p.debt-1, 0)
	p.expansion += known.expansion
	p.seek(seen.end)
	for _, o := range known.operands {
		name := p.spans[o.span]
		operand := ir.Operand{Name: p.src[name.start:name.end], Number: o.number, Pos: ir.Pos(name.start)}
		f.state.Operands = append(f.state.Operands, p.resolve(operand, o.typ))
	}
	f.def, f.state.Results = known.def, append(f.state.Results, known.results...)
	return known
}

// notePrecedent keeps op, which was read from what was sighted, if another can be made from it.
func (p *parser) notePrecedent(f *frame, seen sighting, op *ir.Operation, custom bool, expansion int64) {
	def := op.Def()
	inferred := custom && len(f.state.Results) == 0 && def.InferTypes != nil
	if custom && p.repeatable != def || inferred || def.Complete != nil || op.NumRegions()+op.NumSuccessors() > 0 ||
		len(p.resolved) != len(p.spans) || len(p.resolved) != op.NumOperands() {
		return
	}
	known := &precedent{
		outline: bytes.Clone(p.outline), numNamed: f.numResults,
		depth: p.depth, expansion: expansion,
		def: def, results: op.ResultTypes(), properties: op.Properties(),
		operands: make([]precedentOperand, len(p.resolved)),
	}
	known.inherent, known.discardable = p.loader.AttrLists(op)
	for i, r := range p.resolved {
		span, found := slices.BinarySearchFunc(p.spans, int(r.Pos), func(s nameSpan, at int) int { return s.start - at })
		if !found || r.value != op.Operand(i) {
			return
		}
		known.operands[i] = precedentOperand{span, r.Number, r.value.Type()}
	}
	seen.slot.add(seen.hash, known)
}
