package asm

import (
	"errors"
	"math"

	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/ir"
)

// opReader is the part of a parser that reads operations.
type opReader struct {
	op             *frame // of the innermost op that is being read, or nil
	outermost      *frame
	defaultDialect string
	loader         loader
	builder        *ir.Builder
	opNames        cache[opName]
	// unitLoader is for what isolated ops hold. An op at the top then keeps none of their slabs from being freed.
	unitLoader loader
}

// An opName is what a spelling means under a default dialect.
type opName struct {
	def            *ir.OpDef
	defaultDialect string // "" if it does not matter
}

// A frame holds an op while it is read. There is one for each level of nesting, and the
// ops of that level take turns with it.
type frame struct {
	outer, inner *frame
	def          *ir.OpDef
	location     ir.Location
	results      []resultName
	numResults   int
	state        ir.OpState
	builder      ir.Builder // for the op's hook
	// namesakes are discardable attributes with the name of a property that is not an attribute.
	namesakes []ir.NamedAttr
	// readings is set if the op is to be upgraded.
	readings []release.Reading

	// The state's lists start out in these.
	operands [16]*ir.Value
	types    [8]ir.Type
	attrs    [8]ir.NamedAttr
	groups   [2][8]int32
	blocks   [2]*ir.Block
	regions  [2]*ir.Region
}

type resultName struct {
	name  string
	count int
	at    ir.Pos
}

func (p *parser) pushFrame() *frame {
	home := &p.outermost
	if p.op != nil {
		home = &p.op.inner
	}
	if *home == nil {
		*home = &frame{outer: p.op}
	}
	f := *home
	p.op, f.results, f.numResults = f, f.results[:0], 0
	f.resetState()
	return f
}

func (f *frame) resetState() {
	s := &f.state
	reset(&s.Operands, f.operands[:])
	reset(&s.Results, f.types[:])
	reset(&s.Attrs, f.attrs[:])
	reset(&s.Successors, f.blocks[:])
	reset(&s.Regions, f.regions[:])
	reset(&s.OperandGroups, f.groups[0][:])
	reset(&s.ResultGroups, f.groups[1][:])
}

// reset empties a list into room. It writes no pointer if the list is there already,
// which is much cheaper while the collector runs.
func reset[T any](list *[]T, room []T) {
	if cap(*list) == len(room) && &(*list)[:1][0] == &room[0] {
		*list = (*list)[:0]
	} else {
		*list = room[:0]
	}
}

// operation reads an op, with the names of its results, to the end of block.
func (p *parser) operation(block *ir.Block) {
	start, f := p.Pos(), p.pushFrame()
	if p.tok.kind == '%' {
		p.resultNames(f)
	}
	op := p.opBody(f, block)
	p.op = f.outer
	if p.listener != nil {
		_, line, _ := f.location.File()
		p.listener.NoteOp(op, line)
	}
	if f.numResults != 0 && f.numResults != op.NumResults() {
		p.ErrorAt(start, "the number of results of this %s is %d, but the text names %d", op.Name(), op.NumResults(), f.numResults)
	}
	first := 0
	for _, r := range f.results {
		p.define(r.name, definition{op.Result(first), r.count, r.at})
		first += r.count
	}
}

func (p *parser) resultNames(f *frame) {
	for more := true; more; more = p.accept(',') {
		if p.tok.kind != '%' {
			panic(p.missing("a result such as %name"))
		}
		r := resultName{p.text(), 1, p.Pos()}
		if p.advance(); p.accept(':') {
			at := p.Pos()
			if r.count = int(p.unsigned("the number of results", uint64(math.MaxInt32-f.numResults))); r.count == 0 {
				p.ErrorAt(at, "a name stands for at least one result")
			}
		}
		f.results, f.numResults = append(f.results, r), f.numResults+r.count
	}
	p.expect('=')
}

// opBody reads an op from its name on.
func (p *parser) opBody(f *frame, block *ir.Block) (op *ir.Operation) {
	outerName, mark := p.namePos, p.markStacks()
	p.namePos = p.Pos()
	f.location = p.Location(p.namePos)
	seen := p.sight()
	if known := p.repeat(f, seen); known != nil {
		at, use := p.opLocation(f)
		op = p.loader.Append(block, f.def, at, &f.state, known.inherent, known.discardable, 0)
		p.finishOp(op, known.properties, use)
	} else {
		op = p.newOp(f, block, seen)
	}
	p.releaseStacks(mark)
	p.namePos = outerName
	return op
}

// newOp reads an op that has no precedent.
func (p *parser) newOp(f *frame, block *ir.Block, seen sighting) *ir.Operation {
	f.namesakes = nil
	var properties ir.Attribute
	var custom bool
	var history *release.History
	if p.older != nil {
		history, f.readings = p.history(), nil
	}
	switch {
	case history != nil:
		custom = p.olderOp(f, history)
	case p.tok.kind == tokWord:
		p.customOp(f)
		custom = true
	case p.tok.kind == '"':
		properties = p.genericOp(f)
	default:
		panic(p.missing("an operation"))
	}
	isNoted := p.noting && p.consumed == seen.end
	p.noting = false
	expansion := p.expansion - seen.expansion
	at, use := p.opLocation(f)
	op, err := p.loader.Create(block, f.def, at, &f.state, custom)
	if err != nil {
		p.inferenceFailed(err)
	}
	if f.readings != nil {
		p.older.Defer(op, f.readings)
	}
	for _, attr := range f.namesakes {
		p.loader.SetDiscardable(op, attr)
	}
	p.finishOp(op, properties, use)
	if isNoted {
		p.notePrecedent(f, seen, op, custom, expansion)
	}
	return op
}

// opLocation is [parser.trailingLocation], with the op's place in the text if it gives no other.
func (p *parser) opLocation(f *frame) (at ir.Location, use int) {
	if p.tok.kind == tokWord {
		if l, alias, ok := p.trailingLocation(); ok {
			return l, alias
		}
	}
	return f.location, 0
}

func (p *parser) finishOp(op *ir.Operation, properties ir.Attribute, locationUse int) {
	if properties != nil {
		op.SetProperties(properties)
	}
	if locationUse != 0 {
		p.pending.add(pendingLocation{op: op, use: locationUse})
	}
}

// inferenceFailed reports err at the op's place in the text, whatever loc(...) follows it.
func (p *parser) inferenceFailed(err error) {
	var located *ir.Error
	if errors.As(err, &located) {
		p.ErrorAt(p.namePos, "%s", located.Diagnostics[0].Message)
	}
	p.check(p.namePos, err)
}

func (p *parser) customOp(f *frame) {
	f.def = p.OpName()
	if f.def.Parse == nil {
		p.ErrorAt(p.namePos, "%s has no custom syntax here; write it in the generic form, %q(...)", brief(f.def.Name), brief(f.def.Name))
	}
	f.state.Name = f.def.Name
	p.customSyntax(f)
}

func (p *parser) customSyntax(f *frame) {
	outer := p.defaultDialect
	p.defaultDialect = f.def.DefaultDialect
	f.def.Parse(p, &f.state)
	p.defaultDialect = outer
}

func (p *parser) NumResults() int {
	if p.op == nil {
		return 0
	}
	return p.op.numResults
}

func (p *parser) Builder() *ir.Builder {
	if p.builder == nil {
		p.builder = ir.Detached(p.ctx)
	}
	if p.op == nil {
		return p.builder.At(p.Location(p.namePos))
	}
	p.op.builder = *p.builder.At(p.op.location)
	return &p.op.builder
}
