package ir

// A loader is how this module's readers create operations. Those of one loader share slabs.
type loader struct{ arena arena }

// NewLoader returns a loader with slabs of its own.
func (internal) NewLoader() *loader { return &loader{} }

// UseSpareCore lets another goroutine make the loader's slabs.
func (l *loader) UseSpareCore() { l.arena.mayUseSpareCore = true }

// Attrs returns storage for the inherent attributes of def, holding their defaults.
func (l *loader) Attrs(def *OpDef) []Attribute {
	attrs := l.arena.attrs.take(len(def.Attrs))
	copy(attrs, def.defaultAttrs())
	return attrs
}

// Settle returns what ops are to have in place of a list from [loader.Attrs], once that is filled.
func (l *loader) Settle(attrs []Attribute) []Attribute { return settled(attrs) }

// AttrLists returns the attributes of op as [loader.Append] takes them.
func (l *loader) AttrLists(op *Operation) (inherent []Attribute, discardable []NamedAttr) {
	return op.inherents(), op.discardable()
}

// NewRegion returns an empty region that no op holds.
func (l *loader) NewRegion() *Region { return l.arena.nests().regions.one() }

// AddBlock appends a block without arguments to r, and returns it.
func (l *loader) AddBlock(r *Region) *Block {
	b := l.arena.nests().blocks.one()
	r.link(b, nil)
	return b
}

// ReserveArgs makes room for the n arguments that a block without any is about to get.
func (l *loader) ReserveArgs(b *Block, n int) { b.args = l.arena.nests().argLists.take(n)[:0] }

// AddArg is [Block.AddArg].
func (l *loader) AddArg(b *Block, t Type, at Location) *Value {
	return l.arena.nests().addArg(b, needType(t), at)
}

// Append adds an op to the end of block, with numRegions empty regions. It keeps
// inherent and discardable, which must be sorted, and which ops may share.
func (l *loader) Append(block *Block, def *OpDef, at Location, state *OpState, inherent []Attribute, discardable []NamedAttr, numRegions int) *Operation {
	op := l.arena.newOp(def, at, inherent, state.Operands)
	if numRegions+len(state.Successors)+len(discardable) > 0 {
		op.addExtra(l.arena.nests(), discardable, state.Successors, nil, numRegions)
	}
	op.setResults(&l.arena, state.Results)
	block.link(op, nil)
	return op
}

// Create adds the op that the text parser has read to the end of block. An op in custom
// form gets the regions and result types that its text leaves out; where the types cannot
// be inferred, it is not added.
func (l *loader) Create(block *Block, def *OpDef, at Location, state *OpState, custom bool) (*Operation, error) {
	var b Builder
	regions, numRegions := state.Regions, len(state.Regions)
	if custom {
		numRegions = max(numRegions, def.NumRegions)
	}
	state.Regions = nil // the parser's own, so they need no check
	b.checkState(def, state)
	a := &l.arena
	inherent, discardable := b.splitAttrs(a, def, state)
	op := a.newOp(def, at, inherent, state.Operands)
	if numRegions+len(state.Successors)+len(discardable) > 0 {
		op.addExtra(a.nests(), discardable, state.Successors, regions, numRegions)
	}
	types := state.Results
	if custom && len(types) == 0 && def.InferTypes != nil {
		var err error
		if types, err = def.InferTypes(op, types[:0]); err != nil {
			return nil, op.blame(err)
		}
		for _, t := range types {
			needType(t)
		}
	}
	op.setResults(a, types)
	block.link(op, nil)
	if def.Complete != nil {
		def.Complete(op)
	}
	return op, nil
}

// SetDiscardable gives op an attribute that stays discardable even if a property has its name.
func (l *loader) SetDiscardable(op *Operation, attr NamedAttr) { op.setDiscardable(attr) }
