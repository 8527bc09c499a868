package bytecode

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// An opReader reads operations on one goroutine.
type opReader struct {
	decoder
	loader loader
	state  ir.OpState // reused for each op
	attrs  attrCache

	// values has a place for each value of the regions that are open. The file counts
	// from base, where the nearest isolated region starts.
	values []*ir.Value
	base   int
	// next is the place of the next value that is defined. The places from there on, and
	// the like in outer regions, are nil or hold a stand-in for a value that is already used.
	next int
	// blocks is those of the innermost region, which are the last of openBlocks.
	blocks, openBlocks []*ir.Block
	orders             []useOrder // to apply when the open regions end
	// budget is how many more regions, blocks and values the input has room for. Without
	// it, each of many nested regions could lay claim to the same bytes.
	budget int
	level  int // of regions

	// The reader that starts at the top of the file leaves most bodies to others.
	defers   bool
	deferred []deferredBody
	// choosy is set where OnlyBodiesOf applies, and selected is what it has chosen.
	choosy   bool
	selected []*ir.Operation
}

// A deferredBody is the isolated regions of an op that are yet to be read.
type deferredBody struct {
	op    *ir.Operation
	data  cursor
	level int
}

// A useOrder is a stored order of the uses of a value.
type useOrder struct {
	value *ir.Value
	index int // of the value among its op's results or its block's arguments
	// places says where each use goes, or if pairs is set, lists only moves: to, from.
	places []int
	pairs  bool
	offset int
}

func newOpReader(f *file) *opReader {
	return &opReader{
		loader:  newLoader(),
		decoder: decoder{file: f, files: map[uint64]ir.Location{}},
		attrs:   newAttrCache(len(f.properties)),
	}
}

// readTop reads the top of the file: a block that does not say how many values it has.
func (r *opReader) readTop(block *ir.Block) {
	r.cursor, r.budget = r.ops, r.ops.remaining()
	r.defers, r.choosy = true, r.bodies != nil
	numOps, hasArgs := r.flagged()
	if hasArgs {
		r.failf("the top of the file has block arguments")
	}
	for range r.checkCount(numOps) {
		r.readOp(block)
	}
	r.applyOrders(0)
	r.finish("the last op")
}

func (r *opReader) readDeferred(body deferredBody) {
	r.cursor, r.budget, r.level = body.data, body.data.remaining(), body.level
	r.readIsolated(body.op)
	r.finish("an op's regions")
}

// claim reads past a count of things that are made before their bytes are reached.
func (r *opReader) claim(n uint64) int {
	if r.budget -= r.checkCount(n); r.budget < 0 {
		r.failf("the regions announce more than their bytes can hold")
	}
	return int(n)
}

func (r *opReader) readIsolated(op *ir.Operation) {
	base := r.base
	r.base = len(r.values)
	r.readRegions(op)
	r.base = base
}

func (r *opReader) readRegions(op *ir.Operation) {
	if r.level++; r.level > r.limits.Nesting {
		r.failf("regions nest more than %d deep", r.limits.Nesting)
	}
	for i := range op.NumRegions() {
		r.readRegion(op.Region(i))
	}
	r.level--
}

func (r *opReader) readRegion(region *ir.Region) {
	numBlocks := r.claim(r.uint())
	if numBlocks == 0 {
		return
	}
	outerBlocks, outerNext, firstOrder := r.blocks, r.next, len(r.orders)
	start, numValues := len(r.values), r.claim(r.uint())
	r.values, r.next = append(r.values, make([]*ir.Value, numValues)...), start
	for range numBlocks {
		r.openBlocks = append(r.openBlocks, r.loader.AddBlock(region))
	}
	firstBlock := len(r.openBlocks) - numBlocks
	r.blocks = r.openBlocks[firstBlock:]
	for _, block := range r.blocks {
		numOps, hasArgs := r.flagged()
		if hasArgs {
			r.readArgs(block)
		}
		for range r.checkCount(numOps) {
			r.readOp(block)
		}
	}
	if r.next != len(r.values) {
		r.failf("a region announces %d values, but defines %d", numValues, r.next-start)
	}
	r.applyOrders(firstOrder)
	r.values, r.blocks, r.next = r.values[:start], outerBlocks, outerNext
	r.openBlocks = r.openBlocks[:firstBlock]
}

func (r *opReader) readArgs(block *ir.Block) {
	n := r.count()
	r.loader.ReserveArgs(block, n)
	for range n {
		index, located := r.uint(), true
		if r.version >= versionOptionalArgLoc {
			index, located = index>>1, index&1 != 0
		}
		t := r.typeAt(index)
		var at ir.Location
		if located {
			at = r.location()
		}
		r.define(r.loader.AddArg(block, t, at))
	}
	if r.version >= versionUseOrder && r.byte() != 0 {
		for _, order := range r.readOrders(n) {
			order.value = block.Arg(order.index)
			r.orders = append(r.orders, order)
		}
	}
}

func (r *opReader) define(v *ir.Value) {
	if r.next == len(r.values) {
		if r.level > 0 {
			r.failf("a region defines more values than it announces")
		}
		r.values = append(r.values, nil)
	}
	if standIn := r.values[r.next]; standIn != nil {
		// Oldest first, so that the uses keep their order.
		for _, use := range slices.Backward(slices.Collect(standIn.Uses())) {
			use.Set(v)
		}
	}
	r.values[r.next] = v
	r.next++
}

func (r *opReader) operand() *ir.Value {
	place := &r.values[r.base+r.checkIndex("value", r.uint(), len(r.values)-r.base)]
	if *place == nil {
		*place = ir.NewBlock(ir.None).Arg(0)
	}
	return *place
}

func (r *opReader) readOp(block *ir.Block) {
	kind := r.readOpKind()
	mask := r.byte()
	if mask >= hasProperties<<1 || mask&hasProperties != 0 && r.version < versionProperties ||
		mask&hasUseOrders != 0 && r.version < versionUseOrder {
		r.failf("%s has parts that version %d lacks", kind.def.Name, r.version)
	}
	at := r.location()
	attrs := r.readOpAttrs(kind, mask)

	state := &r.state
	state.Results, state.Operands, state.Successors = state.Results[:0], state.Operands[:0], state.Successors[:0]
	if mask&hasResults != 0 {
		for range r.count() {
			state.Results = append(state.Results, r.Type())
		}
	}
	if mask&hasOperands != 0 {
		for range r.count() {
			state.Operands = append(state.Operands, r.operand())
		}
	}
	if mask&hasSuccessors != 0 {
		for range r.count() {
			state.Successors = append(state.Successors, r.blocks[r.checkIndex("block", r.uint(), len(r.blocks))])
		}
	}
	var orders []useOrder
	if mask&hasUseOrders != 0 {
		orders = r.readOrders(len(state.Results))
	}
	numRegions, isolated := 0, false
	if mask&hasRegions != 0 {
		n, flag := r.flagged()
		numRegions, isolated = r.claim(n), flag
	}
	def := kind.defIn(block)
	if attrs.def != nil {
		def = attrs.def
	}
	if numRegions < def.NumRegions {
		r.failf("%s needs %d regions, but has %d", def.Name, def.NumRegions, numRegions)
	}

	op := r.loader.Append(block, def, at, state, attrs.inherent, attrs.discardable, numRegions)
	if attrs.properties != nil {
		op.SetProperties(attrs.properties)
	}
	if attrs.readings != nil {
		r.upgrader.Defer(op, attrs.readings)
	}
	for i := range state.Results {
		r.define(op.Result(i))
	}
	for _, order := range orders {
		order.value = op.Result(order.index)
		r.orders = append(r.orders, order)
	}
	if numRegions > 0 {
		r.readBody(op, isolated)
	}
}

// readBody reads the regions of op, leaves them for later, or skips them.
func (r *opReader) readBody(op *ir.Operation, isolated bool) {
	choosy, skip := r.choosy, false
	container := op.HasTrait(ir.HoldsSymbols) || r.level == 0
	if choosy {
		if name, ok := symbolName(op); ok && r.bodies[name] {
			r.choosy, r.selected = false, append(r.selected, op)
		} else {
			skip = ok && isolated && !container
		}
	}
	switch {
	case !isolated:
		r.readRegions(op)
	case r.version < versionRegionSections:
		r.readIsolated(op)
		if skip { // These versions do not say where the regions end.
			for _, region := range op.Regions() {
				ir.EraseBlocks(region.Blocks()...)
			}
			r.selected = slices.DeleteFunc(r.selected, (*ir.Operation).IsErased)
		}
	default:
		largest := r.ops.remaining() / 2
		if container {
			largest = r.ops.remaining() / manyModules
		}
		switch body := r.expectSection(sectionIR); {
		case skip:
		case r.defers && !r.choosy && body.remaining() <= largest:
			r.deferred = append(r.deferred, deferredBody{op, body, r.level})
		default:
			outer := r.cursor
			r.cursor = body
			r.readIsolated(op)
			r.finish("an op's regions")
			r.cursor = outer
		}
	}
	r.choosy = choosy
}

// readOrders reads the orders of uses for some of n values.
func (r *opReader) readOrders(n int) []useOrder {
	count := 1
	if n > 1 {
		count = r.count()
	}
	var orders []useOrder
	for range count {
		var index uint64
		if n > 1 {
			index = r.uint()
		}
		order := useOrder{index: r.checkIndex("value", index, n), offset: r.pos}
		size, pairs := r.flagged()
		order.places, order.pairs = make([]int, r.checkCount(size)), pairs
		for i := range order.places {
			order.places[i] = r.checkIndex("use", r.uint(), len(r.file.data))
		}
		orders = append(orders, order)
	}
	slices.SortStableFunc(orders, func(a, b useOrder) int { return a.index - b.index })
	return slices.CompactFunc(orders, func(a, b useOrder) bool { return a.index == b.index })
}

// applyOrders applies the orders from first on. Ops are created as they are stored, so
// until now the uses of a value run from the last in the file to the first.
func (r *opReader) applyOrders(first int) {
	pos := r.pos
	for _, order := range r.orders[first:] {
		r.pos = order.offset
		places, n := order.places, order.value.NumUses()
		if n < 2 {
			continue
		}
		if order.pairs {
			if len(places)%2 != 0 {
				r.failf("an order of uses has half a pair")
			}
			places = make([]int, n)
			for i := range places {
				places[i] = i
			}
			for pair := range slices.Chunk(order.places, 2) {
				places[r.checkIndex("use", uint64(pair[1]), n)] = pair[0]
			}
		}
		order.value.ReorderUses(places)
	}
	r.pos, r.orders = pos, r.orders[:first]
}
