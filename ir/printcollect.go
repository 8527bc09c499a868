package ir

// Aliases are defined before the text that uses them, and only for what is printed, in
// the order in which it is. So a first pass runs the print hooks, but only of the ops
// that have regions or hold something that may have an alias.

// A mention is a type, attribute or location that an op or a dialect's hook has printed.
type mention struct {
	piece
	location Location // counts if piece is empty
	// deferrable is set on the location of an op, whose alias may be defined later.
	deferrable bool
	suffix     typeSuffix
}

func (m measure) mayNeedAlias() bool { return m.contains&(containsAlias|containsLocation) != 0 }

func (p *Printer) mentionType(t Type) {
	if t.typeMeasure().mayNeedAlias() {
		p.mentions = append(p.mentions, mention{piece: piece{typ: t}})
	}
}

func (p *Printer) mentionAttr(a Attribute, suffix typeSuffix) {
	if a.attrMeasure().mayNeedAlias() {
		p.mentions = append(p.mentions, mention{piece: piece{attr: a}, suffix: suffix})
	}
}

func (p *Printer) mentionLocation(l Location, deferrable bool) {
	p.mentions = append(p.mentions, mention{location: l, deferrable: deferrable})
}

func (p *Printer) collectAliases(op *Operation) {
	p.job.aliases = newAliasTable(p.job, op)
	p.collecting = true
	p.collectOp(op)
	p.flush()
	p.collecting = false
	if !p.job.aliases.finish() {
		p.job.aliases = nil
	}
}

// maxGatheredMentions bounds the memory of one printer in the first pass.
const maxGatheredMentions = 16 << 10

func (p *Printer) collectOp(op *Operation) {
	if len(p.mentions) >= maxGatheredMentions {
		p.flush()
	}
	if p.job.locations {
		p.mentionLocation(op.location, true)
		// The alias of a location would otherwise be defined after this use of it.
		if a := op.Properties(); a != nil && a.attrMeasure().contains&containsLocation != 0 {
			p.mentionAttr(a, keepType)
		}
	}
	if !op.mayMentionAlias() {
		return
	}
	p.op = op
	if p.usesCustomForm(op) {
		op.def.Print(p, op)
	} else {
		p.collectGenericOp(op)
	}
	p.buf = p.buf[:0]
}

func (op *Operation) mayMentionAlias() bool {
	if op.extra != nil && len(op.extra.regions)+len(op.extra.successors) > 0 {
		return true
	}
	var all measure
	for _, a := range op.inherents() {
		if a != nil {
			all.contains |= a.attrMeasure().contains
		}
	}
	for _, a := range op.discardable() {
		all.contains |= a.Value.attrMeasure().contains
	}
	results, uses := op.values(), op.uses()
	for i := range results {
		all.contains |= typeContains(results[i].typ)
	}
	for i := range uses {
		all.contains |= typeContains(uses[i].value.Type())
	}
	return all.mayNeedAlias()
}

// typeContains spares the commonest types a call through the interface.
func typeContains(t Type) contains {
	switch t.(type) {
	case IntegerType, FloatType, IndexType:
		return 0
	}
	return t.typeMeasure().contains
}

// collectGenericOp goes in MLIR's order, which is not that of the text, and like MLIR
// passes over the properties of an unregistered op.
func (p *Printer) collectGenericOp(op *Operation) {
	for _, r := range op.regions() {
		p.Region(r, 0)
	}
	for i := range op.uses() {
		p.mentionType(op.uses()[i].value.Type())
	}
	for i := range op.values() {
		p.mentionType(op.values()[i].typ)
	}
	var room [8]NamedAttr
	for _, attr := range op.appendAttrs(room[:0]) {
		p.mentionAttr(attr.Value, keepType)
	}
}

func (p *Printer) collectArgument(arg *Value) {
	p.mentionType(arg.Type())
	if p.job.locations {
		p.mentionLocation(arg.Location(), false)
	}
}
