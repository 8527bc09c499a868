package ir

import "github.com/gomlir/gomlir/internal/base/usage"

// Erase removes op and all that it holds, for good. It refuses if anything outside
// op still uses a value or a block that op defines.
func (op *Operation) Erase() {
	if len(op.live().regions()) == 0 {
		op.checkUnused(func(user *Operation) bool { return user == op })
		op.dropReferences()
		op.clear()
		return
	}
	erase([]*Operation{op}, nil, op.contains)
}

// Erase removes b and all that it holds, for good. It refuses if anything outside b
// still branches to it or uses a value that it defines.
func (b *Block) Erase() { erase(nil, []*Block{b.live()}, b.contains) }

// EraseBlocks erases blocks together, so they may refer to each other.
func EraseBlocks(blocks ...*Block) {
	if len(blocks) == 1 {
		blocks[0].Erase()
		return
	}
	doomed := make(map[*Block]bool, len(blocks))
	for _, b := range blocks {
		if doomed[b.live()] {
			usage.Panicf("a block is listed twice")
		}
		doomed[b] = true
	}
	inside := func(op *Operation) bool {
		for op != nil && !doomed[op.block] {
			op = op.parent()
		}
		return op != nil
	}
	var outermost []*Block
	for _, b := range blocks {
		if !inside(b.parent()) {
			outermost = append(outermost, b)
		}
	}
	erase(nil, outermost, inside)
}

// erase removes ops, blocks and all below them; inside reports whether an op is among
// those. It does not recurse, so any depth can be erased.
func erase(ops []*Operation, blocks []*Block, inside func(*Operation) bool) {
	for o, b := 0, 0; o < len(ops) || b < len(blocks); {
		for ; o < len(ops); o++ {
			ops[o].checkUnused(inside)
			for _, r := range ops[o].regions() {
				for block := r.first; block != nil; block = block.next {
					blocks = append(blocks, block)
				}
			}
		}
		for ; b < len(blocks); b++ {
			blocks[b].checkUnused(inside)
			ops = blocks[b].appendOps(ops)
		}
	}
	for _, op := range ops {
		op.dropReferences()
	}
	for _, op := range ops {
		op.unlink()
	}
	for _, b := range blocks {
		b.unlink()
		for _, arg := range b.args {
			*arg.argument() = argument{}
		}
		*b = Block{erased: true}
	}
	for _, op := range ops {
		op.clear()
	}
}

// outsideUser returns a user of v that is not being erased, or nil.
func (v *Value) outsideUser(inside func(*Operation) bool) *Operation {
	for u := v.firstUse; u != nil; u = u.next {
		if !inside(u.owner) {
			return u.owner
		}
	}
	return nil
}

func (op *Operation) checkUnused(inside func(*Operation) bool) {
	for i := range op.values() {
		if user := op.values()[i].outsideUser(inside); user != nil {
			usage.Panicf("cannot erase %s: %s still uses its result %d", op.def.Name, user.def.Name, i)
		}
	}
}

func (b *Block) checkUnused(inside func(*Operation) bool) {
	for i, arg := range b.args {
		if user := arg.outsideUser(inside); user != nil {
			usage.Panicf("cannot erase the block: %s still uses its argument %d", user.def.Name, i)
		}
	}
	for e := b.firstEdge; e != nil; e = e.next {
		if !inside(e.from) {
			usage.Panicf("cannot erase the block: %s still branches to it", e.from.def.Name)
		}
	}
}

func (op *Operation) dropReferences() {
	for i := range op.uses() {
		op.uses()[i].drop()
	}
	for i := range op.successors() {
		op.successors()[i].drop()
	}
}

// clear leaves no pointer behind, since a slab lives as long as any op in it.
func (op *Operation) clear() {
	op.unlink()
	for i := range op.values() {
		v := &op.values()[i]
		v.typ, v.firstUse, v.op = nil, nil, nil
	}
	for _, r := range op.regions() {
		*r = Region{index: erasedIndex}
	}
	if op.extra != nil {
		*op.extra = opExtra{}
	}
	def := op.def
	if def.errErased.Message == "" { // It came from neither a dialect nor a context.
		def = &OpDef{Name: def.Name, errErased: erasedError(def.Name)}
	}
	*op = Operation{def: def, order: erasedOrder}
}
