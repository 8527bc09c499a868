package rewrite

import "github.com/gomlir/gomlir/ir"

// constantPools gathers constants, which it must be given in preorder, at the start of
// the nearest isolated op or of the root.
type constantPools struct {
	root *ir.Operation
	// open holds the pools of the regions around the last constant, outermost first.
	open []*constantPool
	// spare is emptied pools, since a module has one for each function.
	spare []*constantPool
}

type constantPool struct {
	region *ir.Region
	last   *ir.Operation
	known  map[constantKey]*ir.Operation
}

type constantKey struct {
	def   *ir.OpDef
	value ir.Attribute
	typ   ir.Type
}

// add reports whether it moved op, or erased it for an equal constant.
func (c *constantPools) add(op *ir.Operation) bool {
	if op.NumOperands() > 0 || op.NumResults() != 1 || op.NumRegions() > 0 || !op.HasUses() || !op.HasTrait(ir.ConstantLike) {
		return false
	}
	pool, result := c.poolFor(op), op.Result(0)
	key := constantKey{op.Def(), ir.ConstantOf(result), result.Type()}
	twin := pool.known[key]
	if twin == nil {
		pool.known[key] = op
	} else if ir.Equal(twin, op, ir.IgnoreLocations) {
		if twin.Location() != op.Location() {
			twin.SetLocation(ir.Location{})
		}
		result.ReplaceAllUsesWith(twin.Result(0))
		op.Erase()
		return true
	}
	previous, entry := pool.last, pool.region.Entry()
	pool.last = op
	switch {
	case op.Block() == entry && op.Prev() == previous:
		return false
	case previous != nil:
		op.MoveAfter(previous)
	case entry.First() != nil:
		op.MoveBefore(entry.First())
	default:
		op.MoveToEnd(entry)
	}
	return true
}

func (c *constantPools) poolFor(op *ir.Operation) *constantPool {
	// An unregistered op may be isolated.
	for p := op.Parent(); p != c.root && p.IsRegistered() && !p.HasTrait(ir.IsolatedFromAbove); p = p.Parent() {
		op = p
	}
	region := op.ParentRegion()
	for len(c.open) > 0 {
		pool := c.open[len(c.open)-1]
		if pool.region == region {
			return pool
		}
		if pool.region.Contains(region) {
			break
		}
		c.open = c.open[:len(c.open)-1]
		const cheapToClear = 1024
		if len(pool.known) <= cheapToClear {
			clear(pool.known)
			c.spare = append(c.spare, pool)
		}
	}
	var pool *constantPool
	if n := len(c.spare); n > 0 {
		pool, c.spare = c.spare[n-1], c.spare[:n-1]
	} else {
		pool = &constantPool{known: map[constantKey]*ir.Operation{}}
	}
	pool.region, pool.last = region, nil
	c.open = append(c.open, pool)
	return pool
}
