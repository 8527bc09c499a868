package ir

import (
	"slices"

	"github.com/gomlir/gomlir/internal/base/usage"
)

// An OpState is the parts of an operation that is about to be created.
type OpState struct {
	// Name is the op's full name. [Builder.Build] does not need it.
	Name     string
	Operands []*Value
	// Results is the type of each result. If it is nil and the op can infer them, it does.
	Results []Type
	// Attrs holds inherent and discardable attributes in any order.
	Attrs      []NamedAttr
	Successors []*Block
	// Regions become the op's own. It gets empty ones for any more that it must have.
	Regions []*Region
	// OperandGroups and ResultGroups are the size of each group, for an op that keeps
	// segment sizes. Other ops check and then ignore them.
	// Where inference fails, ResultGroups says how many placeholders to make.
	OperandGroups, ResultGroups []int32
}

// AddOperandGroup appends operands as one group.
func (s *OpState) AddOperandGroup(values ...*Value) {
	s.Operands = append(s.Operands, values...)
	s.OperandGroups = append(s.OperandGroups, int32(len(values)))
}

// AddResultGroup appends result types as one group.
func (s *OpState) AddResultGroup(types ...Type) {
	s.Results = append(s.Results, types...)
	s.ResultGroups = append(s.ResultGroups, int32(len(types)))
}

// Attr returns the attribute with the given name, or nil.
func (s *OpState) Attr(name string) Attribute {
	for _, a := range s.Attrs {
		if a.Name == name {
			return a.Value
		}
	}
	return nil
}

// SetAttr adds or replaces an attribute. A nil value removes it.
func (s *OpState) SetAttr(name string, value Attribute) {
	s.Attrs = slices.DeleteFunc(s.Attrs, func(a NamedAttr) bool { return a.Name == name })
	if value != nil {
		s.Attrs = append(s.Attrs, NamedAttr{name, value})
	}
}

// Create makes the operation that state names, and inserts it. The op must be
// registered in the context, or be one that the context allows without.
func (b *Builder) Create(state OpState) *Operation {
	b.checkPoint()
	context := b.Context()
	if context == nil {
		usage.Panicf("the builder's block is in no operation, so it has no context; use ir.Detached(context).In(block)")
	}
	def, err := context.ResolveOp(state.Name)
	refuse(err)
	return b.Build(def, state)
}

// Build makes an operation of a known definition, inserts it, and registers its
// dialect. It copies what it keeps of state.
//
// If the result types are to be inferred and cannot be, each result has the type
// [None], and [Operation.Verify] gives the reason.
func (b *Builder) Build(def *OpDef, state OpState) *Operation {
	b.checkPoint()
	if def == nil {
		usage.Panicf("the op's definition is nil")
	}
	context, owner := b.surroundings()
	b.checkState(def, &state)
	a := b.arenaOf(owner)
	inherent, discardable := b.splitAttrs(a, def, &state)
	if def.dialect != nil && context != nil {
		a.register(context, def.dialect)
	}

	op := a.newOp(def, b.Location(), inherent, state.Operands)
	if numRegions := max(len(state.Regions), def.NumRegions); numRegions+len(state.Successors)+len(discardable) > 0 {
		op.addExtra(a.nests(), discardable, state.Successors, state.Regions, numRegions)
		if numRegions > 0 && (b.block == nil || owner == nil) {
			op.needRare().context = context
		}
	}
	if state.Results == nil && def.InferTypes != nil {
		op.inferResults(a, state.ResultGroups)
	} else {
		op.setResults(a, state.Results)
	}
	b.place(op)
	return op
}

// place puts a new op at the insertion point.
func (b *Builder) place(op *Operation) {
	if b.block != nil {
		b.block.link(op, b.before)
	}
	b.announce(op)
}

// addExtra gives a new op the regions that are given, and empty ones to make numRegions.
func (op *Operation) addExtra(store *nestStore, discardable []NamedAttr, successors []*Block, given []*Region, numRegions int) {
	op.extra = store.extras.one()
	op.extra.discardable, op.extra.successors = discardable, newEdges(op, successors)
	op.extra.regions = store.held.take(numRegions)
	copy(op.extra.regions, given)
	for i, r := range op.extra.regions {
		if r == nil || r.op == op { // an empty region may be listed twice
			op.extra.regions[i] = store.regions.one()
		}
		op.extra.regions[i].op, op.extra.regions[i].index = op, int32(i)
	}
}

func (op *Operation) setResults(a *arena, types []Type) {
	if len(types) == 0 {
		return
	}
	values := a.values.take(len(types))
	for i, t := range types {
		values[i].typ, values[i].op = t, op
	}
	op.results, op.numResults = &values[0], uint32(len(values))
}

func (op *Operation) inferResults(a *arena, groups []int32) {
	// The op already has its uses, so a hook that finds it malformed must not stop the call.
	var types []Type
	var err error
	misuse := Catch(func() { types, err = op.def.InferTypes(op, a.types[:0]) })
	if misuse != nil || err != nil || slices.Contains(types, nil) {
		types = a.types[:0]
		for i, arity := range op.def.Results {
			if len(groups) == len(op.def.Results) {
				types = append(types, slices.Repeat([]Type{None}, int(groups[i]))...)
			} else if arity == Single {
				types = append(types, None)
			}
		}
	}
	op.setResults(a, types)
	if cap(a.types) < len(types) {
		a.types = make([]Type, 0, len(types)) // the hook's own slice may be shared
	}
}

// checkState refuses a state before anything has changed.
func (b *Builder) checkState(def *OpDef, state *OpState) {
	for i, v := range state.Operands {
		if v == nil {
			usage.Panicf("operand %d of %s is nil", i, def.Name)
		}
		v.live()
	}
	for _, t := range state.Results {
		needType(t)
	}
	for _, successor := range state.Successors {
		successor.live()
	}
	for i, r := range state.Regions {
		if r.live().op != nil || r.first != nil && slices.Contains(state.Regions[:i], r) {
			usage.Panicf("region %d for %s already belongs to an operation", i, def.Name)
		}
		if b.block != nil && r.first != nil && r.Contains(b.block.region) {
			usage.Panicf("cannot create %s inside its own region", def.Name)
		}
	}
	if len(state.OperandGroups) > 0 {
		checkGroups(def, "operand", def.Operands, state.OperandGroups, len(state.Operands))
	}
	if len(state.ResultGroups) > 0 {
		total := len(state.Results)
		if state.Results == nil && def.InferTypes != nil {
			for _, size := range state.ResultGroups {
				total += int(size)
			}
		}
		checkGroups(def, "result", def.Results, state.ResultGroups, total)
	}
}

func checkGroups(def *OpDef, what string, arities []Arity, sizes []int32, total int) {
	registered := def.has(bitRegistered)
	if registered && len(sizes) != len(arities) {
		usage.Panicf("%s has %d %s groups, but %d are given", def.Name, len(arities), what, len(sizes))
	}
	sum := 0
	for i, size := range sizes {
		if size < 0 || registered && (arities[i] == Single && size != 1 || arities[i] == Optional && size > 1) {
			usage.Panicf("%s group %d of %s cannot hold %d values", what, i, def.Name, size)
		}
		sum += int(size)
	}
	if sum != total {
		usage.Panicf("the %s groups of %s add up to %d, but it has %d %ss", what, def.Name, sum, total, what)
	}
}

// An attrSplitter sorts attributes into an op's slots and the rest.
type attrSplitter struct {
	arena       *arena
	def         *OpDef
	inherent    []Attribute
	shared      bool // inherent is still the definition's defaults
	discardable []NamedAttr
}

func (s *attrSplitter) add(attr NamedAttr) {
	slot := s.def.AttrIndex(attr.Name)
	switch {
	case slot < 0:
		s.discardable = append(s.discardable, attr)
	case attr.Value == nil:
		attr.check()
	case s.inherent[slot] == nil || s.inherent[slot] != attr.Value:
		if s.shared {
			own := s.arena.attrs.take(len(s.inherent))
			copy(own, s.inherent)
			s.inherent, s.shared = own, false
		}
		s.inherent[slot] = attr.Value
	}
}

func (b *Builder) splitAttrs(a *arena, def *OpDef, state *OpState) ([]Attribute, []NamedAttr) {
	s := attrSplitter{arena: a, def: def, shared: true}
	if len(def.Attrs) > 0 {
		s.inherent = def.defaultAttrs()
	}
	for _, attr := range state.Attrs {
		s.add(attr)
	}
	registered := def.has(bitRegistered)
	if len(state.OperandGroups) > 0 && (!registered || def.operandSizes >= 0) {
		s.add(NamedAttr{OperandSegmentSizes, DenseArray(state.OperandGroups...)})
	}
	if len(state.ResultGroups) > 0 && (!registered || def.resultSizes >= 0) {
		s.add(NamedAttr{ResultSegmentSizes, DenseArray(state.ResultGroups...)})
	}
	for _, setting := range b.settings {
		s.add(def.place(setting))
	}
	if !s.shared {
		s.inherent = settled(s.inherent)
	}
	if s.discardable != nil {
		sortAttrs(s.discardable)
	}
	return s.inherent, s.discardable
}

// place names the attribute that a setting is for, or refuses the setting.
func (d *OpDef) place(setting NamedAttr) NamedAttr {
	if setting.Name != "" {
		if i := d.AttrIndex(setting.Name); i >= 0 && d.Attrs[i].Accepts != nil && !d.Attrs[i].Accepts(setting.Value) {
			usage.Panicf("attribute %s of %s cannot be %s", setting.Name, d.Name, setting.Value)
		}
		return setting
	}
	for _, slot := range d.Attrs {
		if slot.Accepts == nil || !slot.Accepts(setting.Value) || slot.Accepts(Unit) && setting.Value != Unit {
			continue
		}
		if setting.Name != "" {
			usage.Panicf("%s could be %s or %s of %s; say which with ir.Named", setting.Value, setting.Name, slot.Name, d.Name)
		}
		setting.Name = slot.Name
	}
	if setting.Name == "" {
		usage.Panicf("%s has no attribute that can be %s", d.Name, setting.Value)
	}
	return setting
}
