package bytecode

import (
	"slices"
	"unsafe"

	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// A recorder walks operations on one goroutine, and puts them on its tape.
type recorder struct {
	tape
	values valueStack
	base   int // where the nearest isolated region starts in values
	level  int // of regions
	order  orderFinder

	// lastSets has, for each kind of op, its latest entry of attrSets, or -1.
	lastSets []int
	// These spare a look-up in a map.
	recentKinds [64]uint32 // indices in kinds
	recentTypes [4]recentType
	nextType    int
	lastFile    uint32
	// recentPositions has indices in positions. Few positions repeat, so it is enough to
	// find most of those that do: a file may hold an attribute twice.
	recentPositions [1024]uint32

	// The recorder that starts at the top leaves most bodies to others.
	defers   bool
	deferred []*body
}

type recentType struct {
	typ   ir.Type
	index uint64
}

func newRecorder(version int) *recorder { return &recorder{tape: tape{version: version}} }

// reset forgets all that could make the next tape depend on the last.
func (r *recorder) reset() {
	r.tape.reset()
	r.lastSets = r.lastSets[:0]
	clear(r.recentTypes[:])
	clear(r.recentPositions[:])
	clear(r.order.blocks)
}

func (r *recorder) kindIndex(def *ir.OpDef) uint64 {
	recent := &r.recentKinds[uint64(uintptr(unsafe.Pointer(def)))*0x9E3779B97F4A7C15>>58]
	if int(*recent) >= len(r.kinds.items) || r.kinds.items[*recent] != def {
		*recent = uint32(r.kinds.add(def))
	}
	return uint64(*recent)
}

func (r *recorder) typeIndex(t ir.Type) uint64 {
	for i := range r.recentTypes {
		if r.recentTypes[i].typ == t {
			return r.recentTypes[i].index
		}
	}
	index := r.types.add(t)
	r.recentTypes[r.nextType] = recentType{t, index}
	r.nextType = (r.nextType + 1) % len(r.recentTypes)
	return index
}

func (r *recorder) recordLocation(l ir.Location) {
	if l.Kind() == ir.LocFile {
		name, line, column := l.File()
		if endLine, endColumn := l.End(); endLine == line && endColumn == column {
			if int(r.lastFile) >= len(r.files.items) || r.files.items[r.lastFile] != name {
				r.lastFile = uint32(r.files.add(name))
			}
			p := position{r.lastFile, uint32(line), uint32(column)}
			recent := &r.recentPositions[(p.file*389+p.line*13+p.column)%uint32(len(r.recentPositions))]
			if int(*recent) >= len(r.positions) || r.positions[*recent] != p {
				*recent = uint32(len(r.positions))
				r.positions = append(r.positions, p)
			}
			r.add(stepPosition, uint64(*recent))
			return
		}
	}
	r.add(stepLocation, r.locations.add(l))
}

func (r *recorder) recordOp(op *ir.Operation) {
	r.current = op
	kind := r.kindIndex(op.Def())
	if int(kind) == len(r.lastSets) {
		r.lastSets = append(r.lastSets, -1)
	}
	numResults, numOperands, numSuccessors, numRegions := op.NumResults(), op.NumOperands(), op.NumSuccessors(), op.NumRegions()
	var orders []useOrder
	if r.version >= versionUseOrder && r.level > 0 {
		for i := range numResults {
			orders = r.order.appendOrder(orders, op.Result(i), i)
		}
	}
	attrs := attrMask(op, r.version)
	mask := attrs | bitIf(hasResults, numResults) | bitIf(hasOperands, numOperands) | bitIf(hasSuccessors, numSuccessors) |
		bitIf(hasRegions, numRegions) | bitIf(hasUseOrders, len(orders))

	r.add(stepKind, kind)
	r.add(stepByte, uint64(mask))
	r.recordLocation(op.Location())
	if attrs != 0 {
		last := &r.lastSets[kind]
		if *last < 0 || !sameAttrs(op, r.attrSets[*last].op) {
			*last = len(r.attrSets)
			r.attrSets = append(r.attrSets, attrSet{op: op, mask: attrs})
		}
		r.add(stepAttrs, uint64(*last))
	}
	if numResults > 0 {
		r.count(numResults)
		for i := range numResults {
			r.add(stepType, r.typeIndex(op.Result(i).Type()))
		}
	}
	if numOperands > 0 {
		r.count(numOperands)
		for i := range numOperands {
			place := r.values.find(op.Operand(i))
			if place < r.base {
				panic(op.Errorf("cannot be written as bytecode, since operand %d is defined out of its reach or outside what is being written", i))
			}
			r.count(place - r.base)
		}
	}
	if numSuccessors > 0 {
		r.count(numSuccessors)
		for i := range numSuccessors {
			if r.level == 0 || op.Successor(i).Region() != op.ParentRegion() {
				panic(op.Errorf("cannot be written as bytecode, since successor %d is in another region or outside what is being written", i))
			}
			r.count(r.order.blockIndex(op.Successor(i)))
		}
	}
	if len(orders) > 0 {
		r.recordOrders(orders, numResults)
	}
	if numRegions > 0 {
		r.recordBody(op)
	}
}

func bitIf(bit byte, count int) byte {
	if count > 0 {
		return bit
	}
	return 0
}

// recordOrders records the orders of uses for some of n values.
func (r *recorder) recordOrders(orders []useOrder, n int) {
	if n > 1 {
		r.count(len(orders))
	}
	for _, order := range orders {
		if n > 1 {
			r.count(order.index)
		}
		r.number(withFlag(uint64(len(order.places)), false))
		for _, place := range order.places {
			r.count(place)
		}
	}
}

func (r *recorder) recordBody(op *ir.Operation) {
	// Where no value is in reach any op is isolated, which finds the functions of unknown dialects.
	isolated := r.values.len() == r.base || op.HasTrait(ir.IsolatedFromAbove)
	r.number(withFlag(uint64(op.NumRegions()), isolated))
	switch {
	case !isolated:
		r.recordRegions(op)
	case r.defers && r.level > 0 && (!op.HasTrait(ir.HoldsSymbols) || op.Block().NumOps() >= manyModules):
		r.deferred = append(r.deferred, &body{op: op, level: r.level})
		r.add(stepBody, 0)
	default:
		r.recordIsolated(op)
	}
}

func (r *recorder) recordDeferred(b *body) {
	r.current, r.level = b.op, b.level
	r.recordIsolated(b.op)
	r.add(stepDone, 0)
}

func (r *recorder) recordIsolated(op *ir.Operation) {
	base := r.base
	r.base = r.values.len()
	if r.version >= versionRegionSections {
		r.add(stepOpen, 0)
		r.recordRegions(op)
		r.add(stepClose, 0)
	} else {
		r.recordRegions(op)
	}
	r.base = base
}

func (r *recorder) recordRegions(op *ir.Operation) {
	if r.level++; r.level > ir.MaxDepth {
		panic(op.Errorf("regions nest more than %d deep", ir.MaxDepth))
	}
	for i := range op.NumRegions() {
		r.recordRegion(op.Region(i))
	}
	r.level--
}

func (r *recorder) recordRegion(region *ir.Region) {
	if r.count(region.NumBlocks()); region.IsEmpty() {
		return
	}
	start := r.values.len()
	for b := region.Entry(); b != nil; b = b.Next() {
		for i := range b.NumArgs() {
			r.values.push(b.Arg(i))
		}
		for op := b.First(); op != nil; op = op.Next() {
			ir.Internal(seal.Token{}).FetchAhead(op)
			for i := range op.NumResults() {
				r.values.push(op.Result(i))
			}
		}
	}
	numValues := r.values.len() - start
	// A large region would otherwise grow these many times over.
	const usualSteps = 10
	r.steps, r.positions = slices.Grow(r.steps, usualSteps*numValues), slices.Grow(r.positions, numValues)
	r.count(numValues)
	for b := region.Entry(); b != nil; b = b.Next() {
		r.number(withFlag(uint64(b.NumOps()), b.NumArgs() > 0))
		if b.NumArgs() > 0 {
			r.recordArgs(b)
		}
		for op := b.First(); op != nil; op = op.Next() {
			r.recordOp(op)
		}
	}
	r.values.truncate(start)
}

func (r *recorder) recordArgs(b *ir.Block) {
	r.count(b.NumArgs())
	for i := range b.NumArgs() {
		t, at := r.typeIndex(b.Arg(i).Type()), b.Arg(i).Location()
		located := true
		if r.version >= versionOptionalArgLoc {
			located = at.Kind() != ir.LocUnknown
			r.add(stepArgType, withFlag(t, located))
		} else {
			r.add(stepType, t)
		}
		if located {
			r.recordLocation(at)
		}
	}
	if r.version < versionUseOrder {
		return
	}
	var orders []useOrder
	for i := range b.NumArgs() {
		orders = r.order.appendOrder(orders, b.Arg(i), i)
	}
	if r.add(stepByte, uint64(bitIf(hasUseOrders, len(orders)))); len(orders) > 0 {
		r.recordOrders(orders, b.NumArgs())
	}
}
