package ir

import (
	"math"
	"slices"

	"github.com/gomlir/gomlir/internal/base/usage"
)

// A Namer takes an op's suggestions for names. Clashes get a suffix.
type Namer struct {
	job   *printJob
	table nameTable
	mode  nameMode
	nameCounters
	inScope nameSet
	holders []*Operation // a stack of the ops whose regions are yet to be named
	depth   int

	// The hook of op is asked once for its results, and once for each region.
	op      *Operation
	region  *Region     // nil when asking for results
	current *blockNames // has the results of op; nil if they are loose
	groups  []int       // the results after the first that have been named
}

// nameCounters are the numbers that come next in %0, %arg0 and %name_0.
type nameCounters struct{ value, argument, clash int }

type nameMode uint8

const (
	nameEverything nameMode = iota
	// nameUnitsLater leaves the contents of isolated ops to whoever prints them.
	nameUnitsLater
	// nameByIdentity gives names that stay with their values when the IR is edited.
	nameByIdentity
)

// Value suggests a name, without its %, for a result of the op or an argument of one
// of its blocks. A result that is named, even "", starts a new group of results.
func (n *Namer) Value(v *Value, name string) {
	names := n.current
	switch {
	case v.live().op != n.op && (v.op != nil || v.block().parent() != n.op):
		usage.Panicf("%s may name only its own results and the arguments of its own blocks", n.op.def.Name)
	case v.op == nil && v.block().region == n.region:
		names = n.table.findBlock(v.block())
	case v.op == nil || n.region != nil:
		return
	}
	if n.isNamed(names, v) {
		return
	}
	if v.op != nil && v != v.op.results {
		n.groups = append(n.groups, v.resultIndex())
	}
	if n.job.nameLocs {
		if fromLocation, ok := v.Location().firstName(); ok {
			name = fromLocation
		}
	}
	n.give(names, v, n.newLabel(name))
}

// Block suggests a name, without its ^, for one of the op's blocks.
func (n *Namer) Block(b *Block, name string) {
	if b.Parent() != n.op {
		usage.Panicf("%s may name only its own blocks", n.op.def.Name)
	}
	if t := &n.table; b.region == n.region && name != "" {
		start := len(t.text)
		t.text = appendIdentifier(append(t.text, '^'), name, true)
		t.findBlock(b).name = n.labelFrom(start)
	}
}

func (n *Namer) isNamed(names *blockNames, v *Value) bool {
	if names != nil {
		if slot := names.slot(v); slot != nil {
			return slot.size > 0
		}
	}
	return n.table.loose[v].size > 0
}

func (n *Namer) give(names *blockNames, v *Value, l label) {
	if names != nil {
		if slot := names.slot(v); slot != nil {
			*slot = l
			return
		}
	}
	putEntry(&n.table.loose, v, l)
}

func (n *Namer) labelFrom(start int) label {
	if len(n.table.text) > math.MaxInt32-1 {
		panic(printStop{n.op.Errorf("cannot be printed: the names of values take more than 2 GiB")})
	}
	return label{uint32(start), uint32(len(n.table.text) - start)}
}

// newLabel returns a label that is not in scope: name, or the next number if that is "".
func (n *Namer) newLabel(name string) label {
	t := &n.table
	start := len(t.text)
	t.text = append(t.text, '%')
	if name == "" {
		t.text = appendDecimal(t.text, int64(n.value))
		n.value++
		return n.labelFrom(start)
	}
	t.text = appendIdentifier(t.text, name, true)
	return n.avoidClash(start)
}

// avoidClash brings the name at the end of the text into scope, with a suffix if it needs one.
func (n *Namer) avoidClash(start int) label {
	t := &n.table
	for end := len(t.text); !n.inScope.add(t, n.labelFrom(start)); n.clash++ {
		t.text = appendDecimal(append(t.text[:end], '_'), int64(n.clash))
	}
	return n.labelFrom(start)
}

func (n *Namer) nameResults(op *Operation, names *blockNames) {
	if op.numResults == 0 {
		if n.job.valueUsers {
			putEntry(&n.table.opIDs, op, n.value)
			n.value++
		}
		return
	}
	if op.def.Names != nil && !n.job.generic {
		n.op, n.region, n.current, n.groups = op, nil, names, nil
		op.def.Names(n, op)
		if n.groups != nil {
			n.groups = append(n.groups, 0)
			slices.Sort(n.groups)
			putEntry(&n.table.groups, op, n.groups)
		}
		if n.isNamed(names, op.results) {
			return
		}
	}
	name := ""
	if n.job.nameLocs {
		name, _ = op.location.firstName()
	}
	n.give(names, op.results, n.newLabel(name))
}

func (n *Namer) nameArgument(arg *Value, names *blockNames) {
	isEntry, number := names.position == 0, n.argument
	if isEntry {
		n.argument++
	}
	name, named := "", false
	if n.job.nameLocs {
		name, named = arg.argument().location.firstName()
	}
	if named || !isEntry {
		n.give(names, arg, n.newLabel(name))
		return
	}
	t := &n.table
	start := len(t.text)
	t.text = appendDecimal(append(t.text, "%arg"...), int64(number))
	if n.job.generic && !n.job.nameLocs {
		n.give(names, arg, n.labelFrom(start)) // nothing can clash
	} else {
		n.give(names, arg, n.avoidClash(start))
	}
}

// nameBlocks names the blocks from first on, or just that one if it is in no region,
// and then all that is in them.
func (n *Namer) nameBlocks(first *Block) {
	if first == nil {
		return
	}
	holder := first.parent()
	if holder != nil {
		n.op = holder
	}
	if n.depth++; n.depth > MaxDepth {
		panic(printStop{n.op.Errorf("regions nest more than %d deep", MaxDepth)})
	}
	t := &n.table
	firstBlock, firstHolder, numInScope := len(t.blocks), len(n.holders), len(n.inScope.entries)
	for b := first; b != nil; b = b.next {
		t.addBlock(b, len(t.blocks)-firstBlock, n.mode != nameByIdentity)
	}
	if holder != nil && holder.def.Names != nil && !n.job.generic {
		n.region = first.region
		holder.def.Names(n, holder)
	}
	for i := firstBlock; i < len(t.blocks); i++ {
		names := &t.blocks[i]
		for _, arg := range names.block.args {
			if !n.isNamed(names, arg) {
				n.nameArgument(arg, names)
			}
		}
		if holder != nil && holder.def.has(bitHoldsSymbols) {
			n.holders = slices.Grow(n.holders, names.block.NumOps())
		}
		for op := names.block.first; op != nil; op = op.following() {
			if !op.def.has(bitIsolated) { // which another goroutine may be editing
				op.fetchAhead()
			}
			n.nameResults(op, names)
			if len(op.regions()) > 0 && !n.job.leavesAside(op) {
				n.holders = append(n.holders, op)
			}
		}
	}
	n.nameInside(n.holders[firstHolder:])
	n.holders = n.holders[:firstHolder]
	n.inScope.truncate(numInScope)
	n.depth--
}

// numbersRunOn reports whether no two values have the same number. Otherwise all the
// regions in one region start from where it ended.
func (j *printJob) numbersRunOn() bool { return j.generic && !j.focusIsInvalid || j.uniqueNames }

// leavesAside reports whether op is isolated, and has no bearing on the names that are wanted.
// Another goroutine may then be editing it.
func (j *printJob) leavesAside(op *Operation) bool {
	return j.focus != nil && !j.numbersRunOn() && op.def.has(bitIsolated) && !op.contains(j.focus) && !j.focus.contains(op)
}

// nameInside names the contents of ops. MLIR takes the last region first.
func (n *Namer) nameInside(ops []*Operation) {
	later := n.mode == nameUnitsLater && len(ops) > 1 && len(n.inScope.entries) == 0
	var sizes []nameCounters
	if later && n.job.generic {
		sizes = n.countUnits(ops)
	}
	for i, op := range slices.Backward(ops) {
		if !later || !op.def.has(bitIsolated) {
			n.nameRegions(op)
			continue
		}
		putEntry(&n.table.units, n.job.unitKey(op), n.nameCounters)
		if sizes != nil {
			n.value, n.argument = n.value+sizes[i].value, n.argument+sizes[i].argument
		}
	}
}

// unitKey returns a region that stands for the numbers at which an isolated op starts. Unless numbers
// run on, those are the same for all the ops of the region around it.
func (j *printJob) unitKey(op *Operation) *Region {
	if j.numbersRunOn() {
		return op.extra.regions[0]
	}
	return op.ParentRegion()
}

func (n *Namer) nameRegions(op *Operation) {
	start := n.nameCounters
	for _, r := range slices.Backward(op.regions()) {
		if n.nameBlocks(r.first); !n.job.numbersRunOn() {
			n.nameCounters = start
		}
	}
}

// countUnits returns how many numbers the generic form spends inside each isolated op.
func (n *Namer) countUnits(ops []*Operation) []nameCounters {
	sizes := make([]nameCounters, len(ops))
	workers, total := 1, 0
	for i := 0; i < len(ops) && workers == 1; i++ {
		if total += ops[i].shallowSize(); total > opsPerPart {
			workers = n.job.workers
		}
	}
	_ = shareTasks(len(ops), workers, func(_, i int) *Error { // no task fails
		if ops[i].def.has(bitIsolated) {
			sizes[i] = ops[i].countGenericNames()
		}
		return nil
	})
	return sizes
}

func (op *Operation) countGenericNames() (count nameCounters) {
	var room [32]*Region
	for pending := append(room[:0], op.regions()...); len(pending) > 0; {
		r := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for b := r.first; b != nil; b = b.next {
			if b == r.first {
				count.argument += len(b.args)
			} else {
				count.value += len(b.args)
			}
			for inner := b.first; inner != nil; inner = inner.following() {
				count.value += int(min(inner.numResults, 1))
				if inner.extra != nil {
					pending = append(pending, inner.extra.regions...)
				}
			}
		}
	}
	return count
}

// namingRoot returns the op from which names are given: the outermost, or for a local
// scope the nearest that is isolated.
func (op *Operation) namingRoot(local bool) *Operation {
	for (!local || !op.def.has(bitIsolated)) && op.parent() != nil {
		op = op.parent()
	}
	return op
}

// nameAll names what is in root, and chooses the generic form unless checked is valid.
func (p *Printer) nameAll(root, checked *Operation, mode nameMode) {
	job := p.job
	invalid := !job.generic && !job.assumeVerified && checked.firstFault() != nil
	if checked != root {
		job.focus, job.focusIsInvalid = checked, invalid
	}
	// In invalid IR, a value may be used anywhere. The other cases cannot be counted ahead.
	if mode == nameUnitsLater && (invalid || job.valueUsers || job.nameLocs && job.generic || job.uniqueNames && !job.generic) {
		mode = nameEverything
	}
	name := func() {
		n := &Namer{job: job, mode: mode, op: root}
		if n.nameResults(root, nil); !job.numbersRunOn() {
			n.nameCounters = nameCounters{}
		}
		n.nameRegions(root)
		p.useNames(&n.table)
	}
	// The hook of an op that was not checked may find it malformed.
	if job.generic = job.generic || invalid; job.generic || Catch(name) != nil {
		if job.generic = true; job.nameLocs && mode == nameUnitsLater {
			mode = nameEverything
		}
		name()
	}
}

// nameAround makes the names in and around op known. Of the isolated ops beside it,
// none is verified or named.
func (p *Printer) nameAround(op *Operation) {
	root := op.namingRoot(p.job.localScope)
	if root.block != nil && root.parent() == nil && !p.job.localScope {
		p.nameLoneBlocks(root.block)
		return
	}
	p.nameAll(root, op.namingRoot(true), nameUnitsLater)
	for inner := op; inner != root && len(p.names.units) > 0; inner = inner.parent() {
		p.enterUnit(inner)
	}
}

func (p *Printer) nameAroundBlock(b *Block) {
	if holder := b.parent(); holder != nil {
		p.nameAround(holder)
	} else {
		p.nameLoneBlocks(b)
	}
}

// nameLoneBlocks names a block that no op holds, and the others in its region. They
// cannot be verified, so they are printed in the generic form.
func (p *Printer) nameLoneBlocks(b *Block) {
	if b.region != nil {
		b = b.region.first
	}
	p.job.generic = true
	n := &Namer{job: p.job}
	n.nameBlocks(b)
	p.useNames(&n.table)
}

// enterUnit names the contents of op if that was left for later.
func (p *Printer) enterUnit(op *Operation) {
	if !op.startsUnit() {
		return
	}
	start, found := p.names.units[p.job.unitKey(op)]
	if !found {
		return
	}
	if p.unitNamer == nil {
		p.unitNamer = &Namer{job: p.job}
	}
	n := p.unitNamer
	n.table.reset(p.names)
	n.nameCounters, n.depth = start, p.regionDepth
	n.nameRegions(op)
	p.useNames(&n.table)
}
