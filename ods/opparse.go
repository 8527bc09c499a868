package ods

import (
	"slices"
	"sync"

	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// An opReader holds what has been read of one op. Each list of parts has one more
// entry, the first, for the parts as a whole.
type opReader struct {
	*opFormat
	p     ir.Parser
	state *ir.OpState

	values     [2][]valueText // operands and results
	attrs      []ir.Attribute
	regions    [][]*ir.Region
	successors [][]*ir.Block
	args       []Arg // scratch for a directive
}

// valueText is what the text says of a group of operands or results.
type valueText struct {
	operands []ir.Operand
	at       ir.Pos
	types    []ir.Type
	// each is the type of all the operands, where that was derived rather than listed.
	each     ir.Type
	segments []int32
}

var readers = sync.Pool{New: func() any { return new(opReader) }}

func (c *compiledOp) parse(p ir.Parser, state *ir.OpState) {
	f := c.syntax()
	if f.lacks != "" {
		p.ErrorAt(p.NamePos(), "%s can only be read in generic form: its dialect does not supply %s", c.Name, f.lacks)
	}
	r := readers.Get().(*opReader)
	r.start(f, p, state)
	r.steps(f.steps)
	r.finish()
	r.release()
	if parser, ok := p.(repeater); ok && !f.runsOwnCode {
		parser.AllowRepeats(seal.Token{}, &c.def)
	}
}

// A repeater is a parser that can make an op from an earlier one that was spelled the same.
type repeater interface {
	AllowRepeats(seal.Token, *ir.OpDef)
}

func resize[T any](list []T, n int) []T { return slices.Grow(list[:0], n)[:n] }

func (r *opReader) start(f *opFormat, p ir.Parser, state *ir.OpState) {
	r.opFormat, r.p, r.state = f, p, state
	for kind := range r.values {
		r.values[kind] = resize(r.values[kind], len(f.groups(partKind(kind)))+1)
		for i := range r.values[kind] {
			v := &r.values[kind][i]
			v.operands, v.types, v.segments, v.each, v.at = v.operands[:0], v.types[:0], v.segments[:0], nil, noPos
		}
	}
	r.attrs = resize(r.attrs, len(f.Attrs))
	r.regions, r.successors = resize(r.regions, len(f.Regions)+1), resize(r.successors, len(f.Successors)+1)
}

const noPos ir.Pos = -1

func (r *opReader) release() {
	clear(r.attrs)
	if len(r.regions)+len(r.successors) > 2 || r.regions[0] != nil || r.successors[0] != nil {
		clear(r.regions)
		clear(r.successors)
	}
	r.p, r.state = nil, nil
	readers.Put(r)
}

func (r *opReader) text(p part) *valueText { return &r.values[p.kind][p.index+1] }

func (r *opReader) next() ir.TokenKind {
	kind, _ := r.p.Next()
	return kind
}

func (r *opReader) steps(steps []step) {
	for i := range steps {
		r.step(&steps[i])
	}
}

// step reads one step, and reports whether an optional one was there.
func (r *opReader) step(s *step) bool {
	switch s.kind {
	case stepLiteral:
		if s.optional {
			return r.p.Accept(s.text)
		}
		r.p.Expect(s.text)
	case stepOperands:
		return r.operands(s)
	case stepTypes:
		return r.readTypes(s)
	case stepFunctionType:
		r.functionType(s)
	case stepAttr:
		r.attrs[s.part.index] = r.readAttr(s)
		return r.attrs[s.part.index] != nil
	case stepFlag:
		r.attrs[s.part.index] = ir.Unit
	case stepRegions:
		return r.readRegions(s)
	case stepSuccessors:
		return r.readSuccessors(s)
	case stepAttrDict:
		r.attrDict(s.qualified)
	case stepPropDict:
		r.propDict()
	case stepCustom:
		return r.custom(s)
	case stepGroup:
		r.group(s)
	case stepClauses:
		r.clauses(s)
	}
	return true
}

func (r *opReader) group(s *step) {
	first := 0
	for !s.body[first].optional {
		first++
	}
	if r.step(&s.body[first]) {
		r.steps(s.body[first+1:])
	} else if s.otherwise != nil {
		r.steps(s.otherwise)
	}
}

func (r *opReader) clauses(s *step) {
	seen := make([]int, 0, 16)
	for {
		i := slices.IndexFunc(s.body, func(clause step) bool { return r.p.Peek(clause.body[0].text) })
		if i < 0 {
			return
		}
		if slices.Contains(seen, i) {
			r.p.ErrorAt(r.p.NamePos(), "%s may have one %s clause", r.Name, s.body[i].body[0].text)
		}
		seen = append(seen, i)
		r.steps(s.body[i].body)
	}
}

func (r *opReader) operands(s *step) bool {
	v := r.text(s.part)
	v.at = r.p.Pos()
	switch {
	case s.arity == ir.Single && !s.optional:
		v.operands = append(v.operands, r.p.Operand())
	case r.segments(s) != "":
		r.lists(func() {
			list := r.p.Operands()
			v.operands, v.segments = append(v.operands, list...), append(v.segments, int32(len(list)))
		})
		return len(v.segments) > 0
	case r.next() == ir.TokenValue:
		for more := true; more; more = s.arity == ir.Variadic && r.p.Accept(",") {
			v.operands = append(v.operands, r.p.Operand())
		}
	}
	return len(v.operands) > 0
}

// lists reads (...), (...), which may be none.
func (r *opReader) lists(inside func()) {
	for r.p.Accept("(") {
		inside()
		if r.p.Expect(")"); !r.p.Accept(",") {
			return
		}
	}
}

func (r *opReader) readTypes(s *step) bool {
	v := r.text(s.part)
	switch {
	case s.arity == ir.Single && !s.optional:
		v.types = append(v.types, r.singleType(s))
	case r.segments(s) != "":
		r.lists(func() {
			if !r.p.Peek(")") {
				v.types = append(v.types, r.p.Types()...)
			}
		})
	case s.arity == ir.Variadic && !s.optional && !r.mayBeEmpty(s.part):
		v.types = append(v.types, r.p.Types()...)
	default:
		if t := r.p.OptionalType(); t != nil {
			for v.types = append(v.types, t); s.arity == ir.Variadic && r.p.Accept(","); {
				v.types = append(v.types, r.p.Type())
			}
		}
	}
	return len(v.types) > 0
}

// mayBeEmpty reports whether the text so far shows that a list of types has none.
func (r *opReader) mayBeEmpty(p part) bool {
	if p.kind == resultPart {
		return r.p.NumResults() == 0
	}
	for _, v := range r.values[operandPart] {
		if p.index == whole && len(v.operands) > 0 {
			return false
		}
	}
	return len(r.text(p).operands) == 0
}

func (r *opReader) singleType(s *step) ir.Type {
	at := r.p.Pos()
	var t ir.Type
	if s.typeDef != nil && !s.qualified {
		t = r.p.StrippedType(s.typeDef)
	} else {
		t = r.p.Type()
	}
	if c := r.Op.value(s.part).Type; c != nil && c.Class != nil && !s.qualified && !c.Class(t) {
		r.p.ErrorAt(at, "%s of %s must be %s, not %s", r.label(s.part), r.Name, c.describe(), t)
	}
	return t
}

func (r *opReader) functionType(s *step) {
	at := r.p.Pos()
	read := r.p.Type()
	t, ok := read.(ir.FunctionType)
	if !ok {
		r.p.ErrorAt(at, "%s needs a function type here, not %s", r.Name, read)
	}
	inputs, results := r.text(s.body[0].part), r.text(s.body[1].part)
	for i := range t.NumInputs() {
		inputs.types = append(inputs.types, t.Input(i))
	}
	for i := range t.NumResults() {
		results.types = append(results.types, t.Result(i))
	}
}

func (r *opReader) readRegions(s *step) bool {
	list := &r.regions[s.part.index+1]
	if (s.optional || s.arity == ir.Variadic) && !r.p.Peek("{") {
		return false
	}
	for more := true; more; more = s.arity == ir.Variadic && r.p.Accept(",") {
		region := r.p.Region()
		*list = append(*list, region)
		switch {
		case s.optional && s.arity == ir.Single && region.IsEmpty():
			return false
		case r.Terminator != "":
			EnsureTerminator(r.p, region, r.Terminator)
		case region.IsEmpty() && r.has(SingleBlock):
			region.AddBlock()
		}
	}
	return true
}

// EnsureTerminator gives a region that was just read a block if it has none, and ends
// its last block with an op of the given name if that has no terminator.
func EnsureTerminator(p ir.Parser, r *ir.Region, name string) {
	if r.IsEmpty() {
		r.AddBlock()
	}
	if last := r.Last().Last(); last != nil && last.HasTrait(ir.Terminator) {
		return
	}
	def, err := p.Context().ResolveOp(name)
	if err != nil {
		p.ErrorAt(p.NamePos(), "%v", err)
	}
	p.Builder().In(r.Last()).Build(def, ir.OpState{OperandGroups: emptyGroups(def)})
}

func emptyGroups(def *ir.OpDef) []int32 {
	if def.HasTrait(ir.OperandSegments) && !slices.Contains(def.Operands, ir.Single) {
		return make([]int32, len(def.Operands))
	}
	return nil
}

func (r *opReader) readSuccessors(s *step) bool {
	list := &r.successors[s.part.index+1]
	if (s.optional || s.arity == ir.Variadic) && r.next() != ir.TokenBlock {
		return false
	}
	for more := true; more; more = s.arity == ir.Variadic && r.p.Accept(",") {
		*list = append(*list, r.p.Successor())
	}
	return true
}

func (r *opReader) custom(s *step) bool {
	at := r.p.Pos()
	r.args = resize(r.args, len(s.body))
	for i := range s.body {
		r.args[i] = r.argument(&s.body[i])
	}
	s.directive.Parse(r.p, r.args)
	for i := range s.body {
		if !s.body[i].ref {
			r.keep(&s.body[i], &r.args[i], at)
		}
	}
	clear(r.args)
	return r.p.Pos() != at
}

// argument returns what has been read of a directive's argument, which is nothing unless it is a ref.
func (r *opReader) argument(s *step) Arg {
	switch s.kind {
	case stepOperands:
		return Arg{Operands: r.text(s.part).operands, Segments: r.text(s.part).segments}
	case stepTypes:
		return Arg{Types: r.text(s.part).types}
	case stepAttr:
		return Arg{Attr: r.attrs[s.part.index]}
	case stepRegions:
		return Arg{Regions: r.regions[s.part.index+1]}
	case stepSuccessors:
		return Arg{Successors: r.successors[s.part.index+1]}
	case stepString:
		return Arg{Text: s.text}
	}
	return Arg{State: r.state}
}

// keep copies the lists, since a directive may give two arguments the same one.
func (r *opReader) keep(s *step, arg *Arg, at ir.Pos) {
	switch s.kind {
	case stepOperands:
		v := r.text(s.part)
		v.operands, v.segments, v.at = append(v.operands[:0], arg.Operands...), append(v.segments[:0], arg.Segments...), at
	case stepTypes:
		v := r.text(s.part)
		v.types = slices.DeleteFunc(append(v.types[:0], arg.Types...), func(t ir.Type) bool { return t == nil })
	case stepAttr:
		r.attrs[s.part.index] = arg.Attr
	case stepRegions:
		r.regions[s.part.index+1] = arg.Regions
	case stepSuccessors:
		r.successors[s.part.index+1] = arg.Successors
	}
}
