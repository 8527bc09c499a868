package ir

import (
	"slices"

	"github.com/gomlir/gomlir/internal/base/address"
)

// A cloner copies units on one goroutine. A unit is what is asked for, or the regions of
// an isolated op, less the regions of the isolated ops inside. Its parts are counted,
// copied into slabs of that size, and then made to refer to each other.
type cloner struct {
	context *Context // may be nil
	// These give an original's position in copies, blocks or args.
	opIndex    address.Index[Operation]
	blockIndex address.Index[Block]
	argIndex   address.Index[Value]
	// given is the arguments that the copy is not to have. It may be nil.
	given map[*Value]bool

	counts cloneCounts // of ops, uses and values, those still to copy
	copies []*Operation
	opStore
	nestStore

	isolated []isolatedCopy
	loose    looseEnds
	_        [64]byte // keeps workers off each other's cache lines
}

type cloneCounts struct{ ops, uses, values, extras, regions, blocks, args int }

// An isolatedCopy is a copy whose regions are still empty.
type isolatedCopy struct {
	from, to *Operation
	depth    int
}

// looseEnds are the parts of a copy that still refer to originals. They are on no list of
// uses or branches yet, so the originals are as they were.
type looseEnds struct {
	uses     []*Use
	branches []*edge
}

// unit copies root, if it is not nil, and otherwise the blocks of from into to.
func (c *cloner) unit(root *Operation, from, to []*Region, depth int) (*Operation, *Error) {
	c.counts = cloneCounts{}
	if root != nil {
		c.countOp(root)
		from = root.regions()
	}
	if tooDeep := c.countRegions(from, depth); tooDeep != nil {
		return nil, tooDeep.Errorf("regions nest more than %d deep", MaxDepth)
	}
	c.allocate()
	var copied *Operation
	if root != nil {
		copied = c.copyOp(root)
		to = copied.regions()
	}
	c.copyRegions(from, to, depth)
	c.connect()
	return copied, c.copyIsolated()
}

func (c *cloner) countOp(op *Operation) {
	c.counts.ops++
	c.counts.uses += int(op.numOperands)
	c.counts.values += int(op.numResults)
	if op.extra != nil {
		c.counts.extras++
		c.counts.regions += len(op.extra.regions)
	}
}

// countRegions returns an op whose regions are too deep, or nil.
func (c *cloner) countRegions(regions []*Region, depth int) *Operation {
	for _, r := range regions {
		if depth >= MaxDepth {
			return r.op
		}
		c.counts.blocks += int(r.numBlocks)
		for b := r.first; b != nil; b = b.next {
			c.counts.args += len(b.args)
			for op := b.first; op != nil; op = op.following() {
				if c.countOp(op); op.extra != nil && !op.startsUnit() {
					if tooDeep := c.countRegions(op.extra.regions, depth+1); tooDeep != nil {
						return tooDeep
					}
				}
			}
		}
	}
	return nil
}

func (c *cloner) allocate() {
	n := c.counts
	c.opIndex.Reset(n.ops)
	c.blockIndex.Reset(n.blocks)
	c.argIndex.Reset(n.args)
	c.copies = slices.Grow(c.copies[:0], n.ops)
	c.extras.reserve(n.extras)
	c.regions.reserve(n.regions)
	c.held.reserve(n.regions)
	c.blocks.reserve(n.blocks)
	c.args.reserve(n.args)
	c.argLists.reserve(n.args)
	c.isolated = c.isolated[:0]
}

// refill gets slabs for the next ops, and none to spare after the last.
func (c *cloner) refill() {
	if c.counts.ops >= mostJoinedOps {
		c.join(c.counts.ops)
		return
	}
	c.ops.reserve(c.counts.ops)
	c.uses.reserve(c.counts.uses)
	c.values.reserve(c.counts.values)
}

func (c *cloner) copyOp(from *Operation) *Operation {
	if from.numResults > 0 {
		c.opIndex.Put(from, len(c.copies))
	}
	if c.ops.isEmpty() {
		c.refill()
	}
	c.counts.ops--
	c.counts.uses -= int(from.numOperands)
	c.counts.values -= int(from.numResults)
	op := c.ops.one()
	c.copies = append(c.copies, op)
	op.def, op.location, op.inherent = from.def, from.location, from.inherent
	op.numOperands, op.numResults = from.numOperands, from.numResults
	if originals := from.uses(); len(originals) > 0 {
		uses := c.uses.take(len(originals))
		for i := range uses {
			uses[i].value, uses[i].owner = originals[i].value, op
		}
		op.operands = &uses[0]
	}
	if originals := from.values(); len(originals) > 0 {
		values := c.values.take(len(originals))
		for i := range values {
			values[i].typ, values[i].op = originals[i].typ, op
		}
		op.results = &values[0]
	}
	if from.extra != nil {
		c.copyExtra(from.extra, op)
	}
	return op
}

func (c *cloner) copyExtra(from *opExtra, op *Operation) {
	extra := c.extras.one()
	op.extra = extra
	extra.discardable, extra.successors = from.discardable, cloneSlice(from.successors)
	for i, e := range extra.successors {
		extra.successors[i] = edge{from: op, to: e.to, index: i}
	}
	extra.regions = c.held.take(len(from.regions))
	for i := range extra.regions {
		extra.regions[i] = c.regions.one()
		extra.regions[i].op, extra.regions[i].index = op, int32(i)
	}
	if rare := from.rare; rare != nil && (rare.properties != nil || rare.external != nil) {
		extra.rare = &opRare{properties: rare.properties, external: rare.external}
	}
}

func (c *cloner) copyRegions(from, to []*Region, depth int) {
	for i, r := range from {
		for original := r.first; original != nil; original = original.next {
			b := c.copyBlock(original)
			to[i].link(b, nil)
			for op := original.first; op != nil; op = op.following() {
				copied := c.copyOp(op)
				b.link(copied, nil)
				if op.startsUnit() {
					c.isolated = append(c.isolated, isolatedCopy{op, copied, depth + 1})
				} else if op.extra != nil {
					c.copyRegions(op.extra.regions, copied.extra.regions, depth+1)
				}
			}
		}
	}
}

// copyBlock copies a block without its ops.
func (c *cloner) copyBlock(from *Block) *Block {
	c.blockIndex.Put(from, c.blocks.used)
	b := c.blocks.one()
	b.args = c.argLists.take(len(from.args))[:0]
	for _, original := range from.args {
		if c.given[original] {
			continue
		}
		c.argIndex.Put(original, c.args.used)
		c.addArg(b, original.typ, original.argument().location)
	}
	return b
}

// connect makes the operands and successors of the unit refer to copies.
func (c *cloner) connect() {
	for _, op := range c.copies {
		uses, successors := op.uses(), op.successors()
		for i := range uses {
			c.connectUse(&uses[i])
		}
		for i := range successors {
			c.connectBranch(&successors[i])
		}
	}
}

func (c *cloner) connectUse(u *Use) {
	if v := u.value; v.op == nil {
		if i, ok := c.argIndex.Get(v); ok {
			u.link(&c.args.all[i].Value)
			return
		}
	} else if i, ok := c.opIndex.Get(v.op); ok {
		u.link(&c.copies[i].values()[v.resultIndex()])
		return
	}
	c.loose.uses = append(c.loose.uses, u)
}

func (c *cloner) connectBranch(branch *edge) {
	if i, ok := c.blockIndex.Get(branch.to); ok {
		branch.link(&c.blocks.all[i])
	} else {
		c.loose.branches = append(c.loose.branches, branch)
	}
}

// copyIsolated fills the isolated ops of the unit. Only invalid ones have loose ends.
func (c *cloner) copyIsolated() *Error {
	copies := c.isolated
	if len(copies) == 0 {
		return nil
	}
	size := 0
	for i := 0; i < len(copies) && size < minSharedOps; i++ {
		size += copies[i].from.shallowSize()
	}
	workers := make([]cloner, c.context.workerCount(len(copies), size))
	for i := range workers {
		workers[i].context = c.context
	}
	err := shareTasks(len(copies), len(workers), func(worker, i int) *Error {
		_, err := workers[worker].unit(nil, copies[i].from.regions(), copies[i].to.regions(), copies[i].depth)
		return err
	})
	for i := range workers {
		for _, u := range workers[i].loose.uses {
			c.connectUse(u)
		}
		for _, branch := range workers[i].loose.branches {
			c.connectBranch(branch)
		}
	}
	return err
}
