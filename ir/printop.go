package ir

import (
	"slices"
	"strings"
)

func (p *Printer) usesCustomForm(op *Operation) bool {
	def := op.def
	return def.Print != nil && !p.job.generic && !op.hasTypedName() && (def.NeedsGenericForm == nil || !def.NeedsGenericForm(op))
}

// hasTypedName reports whether an attribute that can only be a string has a type, as in
// sym_name = "f" : i32. No syntax has a place for that.
func (op *Operation) hasTypedName() bool {
	for i, a := range op.inherents() {
		if s, ok := a.(StringAttr); ok && s.typ != nil {
			if accepts := op.def.Attrs[i].Accepts; accepts != nil && !accepts(Int(I32, 0)) {
				return true
			}
		}
	}
	// Some symbols hold their name as a discardable attribute.
	for _, a := range op.discardable() {
		if s, ok := a.Value.(StringAttr); ok && s.typ != nil && (a.Name == SymbolNameAttr || a.Name == SymbolVisibilityAttr) {
			return op.HasTrait(Symbol)
		}
	}
	return false
}

// operation writes one op, with no margin before it and no newline after.
func (p *Printer) operation(op *Operation) {
	p.op = op
	outer, start := p.names, p.position()
	if op.extra != nil && len(outer.units) > 0 {
		p.enterUnit(op)
	}
	if op.numResults > 0 {
		p.resultNames(op)
		p.Text(" = ")
	}
	if def := op.def; !p.usesCustomForm(op) {
		p.GenericOp(op)
	} else {
		p.opName(def.Name)
		def.Print(p, op)
	}
	if p.job.locations {
		p.op = op
		p.trailingLocation(op.location, true)
	}
	if p.job.valueUsers {
		p.usersComment(op)
	}
	if p.job.span != nil {
		p.job.span(op, nil, start, p.position())
	}
	if p.names != outer {
		p.useNames(outer)
	}
}

// opName leaves out the default dialect, unless the rest could be taken for a full name.
func (p *Printer) opName(name string) {
	if n := len(p.defaultDialect); n > 0 && n < len(name) && name[n] == '.' && name[:n] == p.defaultDialect && !strings.Contains(name[n+1:], ".") {
		name = name[n+1:]
	}
	p.Text(name)
}

// NestedOp writes an op from a region of the one being written, in custom form if it has
// one, without the names of its results and without its location.
func (p *Printer) NestedOp(op *Operation) {
	outer := p.op
	switch def := op.live().def; {
	case p.collecting:
		p.collectOp(op)
	case !p.usesCustomForm(op):
		p.op = op
		p.GenericOp(op)
	default:
		p.op = op
		p.opName(def.Name)
		def.Print(p, op)
	}
	p.op = outer
}

// GenericOp writes op in generic form, without the names of its results.
func (p *Printer) GenericOp(op *Operation) {
	if op.live(); p.collecting {
		p.collectGenericOp(op)
		return
	}
	p.Quoted(op.def.Name)
	p.char('(')
	uses := op.uses()
	for i := range uses {
		p.comma(i)
		p.Value(uses[i].value)
	}
	p.char(')')
	if successors := op.successors(); len(successors) > 0 {
		p.char('[')
		for i, e := range successors {
			p.comma(i)
			p.Successor(e.to)
		}
		p.char(']')
	}
	p.properties(op)
	if regions := op.regions(); len(regions) > 0 {
		p.Text(" (")
		for i, r := range regions {
			p.comma(i)
			p.Region(r, LabelEmptyEntry)
		}
		p.char(')')
	}
	p.NamedAttrs(op.discardable())
	p.Text(" : ")
	p.OpType(op)
}

// OpType writes (operand types) -> result types.
func (p *Printer) OpType(op *Operation) {
	p.char('(')
	uses, results := op.live().uses(), op.values()
	for i := range uses {
		p.comma(i)
		p.Type(uses[i].value.Type())
	}
	p.Text(") -> ")
	if len(results) == 1 && !isFunctionType(results[0].typ) {
		p.Type(results[0].typ)
		return
	}
	p.char('(')
	for i := range results {
		p.comma(i)
		p.Type(results[i].typ)
	}
	p.char(')')
}

func (p *Printer) properties(op *Operation) {
	open := false
	for i, value := range op.inherents() {
		if value == nil {
			continue
		}
		if open {
			p.Text(", ")
		} else {
			p.Text(" <{")
		}
		open = true
		p.namedAttr(op.def.Attrs[i].Name, value)
	}
	if open {
		p.Text("}>")
	} else if properties := op.Properties(); properties != nil {
		p.Text(" <")
		p.Attr(properties)
		p.char('>')
	}
}

// RegionStyle says what [Printer.Region] leaves out or adds.
type RegionStyle uint8

// The styles, which combine. Zero writes a region in full.
const (
	// OmitEntryArgs leaves out the label of the entry block, whose arguments the op has written.
	OmitEntryArgs RegionStyle = 1 << iota
	// OmitTerminators leaves out the terminator of the entry block, unless it has
	// discardable attributes.
	OmitTerminators
	// LabelEmptyEntry writes the label of an entry block that holds nothing.
	LabelEmptyEntry
)

// Region writes {...}.
func (p *Printer) Region(r *Region, style RegionStyle) {
	if r.live(); p.job.skipRegions {
		p.Text("{...}")
		return
	}
	p.Text("{\n")
	if entry := r.first; entry != nil {
		if p.regionDepth++; p.regionDepth > MaxDepth {
			p.fail("regions nest more than %d deep", MaxDepth)
		}
		op, outerDialect := p.op, p.defaultDialect
		// A reader learns of the default dialect only from custom syntax.
		if p.defaultDialect = ""; r.op != nil && r.op.def.DefaultDialect != "" && p.usesCustomForm(r.op) {
			p.defaultDialect = r.op.def.DefaultDialect
		}
		labelled := style&OmitEntryArgs == 0 && len(entry.args) > 0 || style&LabelEmptyEntry != 0 && entry.first == nil
		p.block(entry, labelled, style&OmitTerminators == 0)
		for b := entry.next; b != nil; b = b.next {
			p.block(b, true, true)
		}
		p.op, p.defaultDialect = op, outerDialect
		p.regionDepth--
	}
	if !p.collecting {
		p.margin()
		p.char('}')
	}
}

func (p *Printer) block(b *Block, labelled, withTerminator bool) {
	if labelled {
		p.blockLabel(b)
	}
	p.indent++
	if p.job.valueUsers && !p.collecting {
		p.argumentUsers(b)
	}
	var end *Operation
	if !withTerminator && b.last != nil && b.last.def.has(bitTerminator) && len(b.last.discardable()) == 0 {
		end = b.last
	}
	if starts := p.divide(b, end); starts != nil {
		p.inOrder(len(starts)-1, func(p *Printer, i int) { p.lines(starts[i], starts[i+1]) })
	} else {
		p.lines(b.first, end)
	}
	p.indent--
}

// lines writes a run of ops, which stops before end.
func (p *Printer) lines(op, end *Operation) {
	if p.collecting {
		for ; op != end; op = op.next {
			op.fetchAhead()
			p.collectOp(op)
		}
		return
	}
	for ; op != end; op = op.next {
		p.margin()
		p.operation(op)
		p.char('\n')
		p.spill()
	}
}

// opsPerPart is about how many ops one goroutine prints at a time.
const opsPerPart = 1024

// divide returns the first op of each run for a goroutine to print, and then end. It
// returns nil if the block is not worth sharing, or if most of it is inside one op,
// where the work is better shared.
func (p *Printer) divide(b *Block, end *Operation) []*Operation {
	if p.relay != nil || p.job.workers < 2 || p.job.skipRegions {
		return nil
	}
	if known := p.job.divided[b]; known != nil && known[len(known)-1] == end {
		return known
	}
	var starts []*Operation
	total, largest, run := 0, 0, 0
	for op := b.first; op != end; op = op.following() {
		if run >= opsPerPart {
			starts, run = append(starts, op), 0
		}
		size := 1
		if op.extra != nil {
			size = op.guessSize()
		}
		total, largest, run = total+size, max(largest, size), run+size
	}
	if len(starts) == 0 || largest > total/2 {
		return nil
	}
	starts = append(slices.Insert(starts, 0, b.first), end)
	putEntry(&p.job.divided, b, starts)
	return starts
}

// guessSize is shallowSize, except that it looks into the ops of a symbol table.
func (op *Operation) guessSize() int {
	size := op.shallowSize()
	if regions := op.regions(); op.def.has(bitHoldsSymbols) && len(regions) > 0 && regions[0].first != nil {
		for inner := regions[0].first.first; inner != nil; inner = inner.next {
			size += inner.shallowSize()
		}
	}
	return size
}

func (p *Printer) blockLabel(b *Block) {
	if p.collecting {
		for _, arg := range b.args {
			p.collectArgument(arg)
		}
		return
	}
	p.margin()
	p.Successor(b)
	if len(b.args) > 0 {
		p.char('(')
		for i, arg := range b.args {
			p.comma(i)
			p.Argument(arg, true, DictAttr{})
		}
		p.char(')')
	}
	p.char(':')
	p.predecessorComment(b)
	p.char('\n')
	p.spill()
}

func (p *Printer) predecessorComment(b *Block) {
	var room [8]*blockNames
	from := room[:0]
	for e := b.firstEdge; e != nil; e = e.next {
		if e.from.block != nil {
			from = append(from, p.blockNames(e.from.block))
		}
	}
	switch {
	case b.region == nil:
		p.Text("  // not in a region")
		return
	case len(from) == 0 && b.prev != nil:
		p.Text("  // no predecessors")
	case len(from) == 1:
		p.Text("  // pred: ")
	case len(from) > 1:
		p.Text("  // ")
		p.Int(int64(len(from)))
		p.Text(" preds: ")
		slices.SortFunc(from, func(x, y *blockNames) int { return x.rank() - y.rank() })
	}
	for i, names := range from {
		p.comma(i)
		p.blockName(names)
	}
}

// Argument writes %name, then ": type" if asked, then attrs unless empty, then the
// location if locations are printed.
func (p *Printer) Argument(arg *Value, withType bool, attrs DictAttr) {
	if p.collecting {
		p.collectArgument(arg) // MLIR looks for no aliases in attrs
		return
	}
	p.Value(arg)
	if withType {
		p.Text(": ")
		p.Type(arg.typ)
	}
	if attrs.Len() > 0 {
		p.char(' ')
		p.dictAttr(attrs)
	}
	p.trailingLocation(arg.Location(), false)
}
