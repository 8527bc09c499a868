package ir

// Dominance answers which parts of the IR always run before, or after, which others. Its
// zero value is ready. It is for one goroutine, and keeps a tree for each region of
// several blocks that it is asked about: see [Dominance.Forget].
type Dominance struct {
	trees map[domKey]*domTree
}

type domKey struct {
	region *Region
	post   bool
}

// Forget drops what d knows of r. Call it after changing r's blocks or branches.
func (d *Dominance) Forget(r *Region) {
	delete(d.trees, domKey{r, false})
	delete(d.trees, domKey{r, true})
}

func (d *Dominance) tree(r *Region, post bool) *domTree {
	t := d.trees[domKey{r, post}]
	if t == nil {
		if d.trees == nil {
			d.trees = map[domKey]*domTree{}
		}
		t = newDomTree(r, post)
		d.trees[domKey{r, post}] = t
	}
	return t
}

// Dominates reports whether a is b, holds b, or runs before b on every path to b. In a
// graph region every op dominates every other.
func (d *Dominance) Dominates(a, b Op) bool { return d.opDominates(operation(a), operation(b), false) }

// PostDominates reports whether a is b, holds b, or runs after b on every path from b.
func (d *Dominance) PostDominates(a, b Op) bool {
	return d.opDominates(operation(a), operation(b), true)
}

func (d *Dominance) opDominates(a, b *Operation, post bool) bool {
	if a.block == nil {
		return a.contains(b)
	}
	switch b = b.ancestorBeside(a.block); {
	case b == nil:
		return false
	case a.block == b.block:
		return a == b || a.order < b.order != post || a.block.isGraph()
	}
	return d.siblingDominates(a.block, b.block, post)
}

// BlockDominates reports whether a is b, holds b, or is on every path to b.
func (d *Dominance) BlockDominates(a, b *Block) bool {
	return d.blockDominates(a.live(), b.live(), false)
}

// BlockPostDominates reports whether a is b, holds b, or is on every path from b.
func (d *Dominance) BlockPostDominates(a, b *Block) bool {
	return d.blockDominates(a.live(), b.live(), true)
}

func (d *Dominance) blockDominates(a, b *Block, post bool) bool {
	if !a.isBeside(b) {
		holder := b.parent().ancestorBeside(a)
		if holder == nil {
			return false
		}
		b = holder.block
	}
	return a == b || d.siblingDominates(a, b, post)
}

// siblingDominates is for two different blocks of one region.
func (d *Dominance) siblingDominates(a, b *Block, post bool) bool {
	return !post && a.prev == nil || d.tree(a.region, post).dominates(a, b)
}

// ValueDominates reports whether v is defined on every path to op, so that op may use it
// unless an isolated op lies between them.
func (d *Dominance) ValueDominates(v *Value, op Op) bool {
	user, home := operation(op), v.Block()
	if home == nil {
		return false
	}
	user = user.ancestorBeside(home)
	return user != nil && d.reaches(v, user)
}

// reaches is ValueDominates for an op in the region of v.
func (d *Dominance) reaches(v *Value, op *Operation) bool {
	if home := v.block(); home != op.block {
		return d.siblingDominates(home, op.block, false)
	}
	return v.op == nil || v.op.order < op.order || op.block.isGraph()
}

// IsReachable reports whether a path leads to b from the entry of its region.
func (d *Dominance) IsReachable(b *Block) bool {
	return b.live().prev == nil || d.tree(b.region, false).number[b] != 0
}

// ImmediateDominator returns the nearest other block of b's region that dominates b. It
// is nil for an entry block, and for one that cannot be reached.
func (d *Dominance) ImmediateDominator(b *Block) *Block {
	if b.live().prev == nil {
		return nil
	}
	t := d.tree(b.region, false)
	return t.blocks[t.idom[t.number[b]]]
}

func (b *Block) isGraph() bool { return b.region != nil && b.region.IsGraph() }

// isBeside reports whether other is b or is in the same region.
func (b *Block) isBeside(other *Block) bool {
	return b == other || b.region != nil && b.region == other.region
}

// ancestorBeside returns the op at or around op, which may be nil, that is in b or in
// another block of its region. It returns nil if there is none.
func (op *Operation) ancestorBeside(b *Block) *Operation {
	for ; op != nil && op.block != nil; op = op.parent() {
		if b.isBeside(op.block) {
			return op
		}
	}
	return nil
}
