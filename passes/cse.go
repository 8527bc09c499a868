package passes

import (
	"context"
	"runtime"

	"github.com/gomlir/gomlir/iface"
	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/internal/base/workers"
	"github.com/gomlir/gomlir/internal/kit/optable"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/pass"
)

// CSE replaces each op by an equal one that dominates it, if it has no effects, or if
// it only reads and the two are in one block with no write between them. It also
// erases ops that were unused to begin with and have no lasting effect.
var CSE = &pass.Pass{Name: "cse", Summary: "merge equal ops, and remove unused ones", Run: eliminateCommonOps}

func eliminateCommonOps(ctx context.Context, root *ir.Operation) error {
	// The bodies of functions and their like have no bearing on each other or on root.
	top := eliminator{watch: watch{ctx: ctx}, root: root}
	top.regions(root)
	jobs := top.independent
	count := max(1, min(len(jobs), runtime.GOMAXPROCS(0)))
	if root.Context().IsSingleThreaded() {
		count = 1
	}
	crew := make([]eliminator, count)
	for i := range crew {
		crew[i].ctx = ctx
	}
	_ = workers.Share(len(jobs), count, func(worker, i int) error {
		crew[worker].regions(jobs[i])
		crew[worker].sweep()
		return ctx.Err() // which is returned below
	})
	top.sweep()

	for i := range crew {
		top.merged += crew[i].merged
		top.unused += crew[i].unused
	}
	pass.Count(ctx, "ops merged", top.merged)
	pass.Count(ctx, "unused ops erased", top.unused)
	if top.merged+top.unused == 0 {
		pass.Unchanged(ctx)
	}
	return ctx.Err()
}

// An eliminator is the state of CSE on one goroutine.
type eliminator struct {
	watch
	// known holds the ops that dominate the current one, each with its block's count of
	// writes at that point.
	known     optable.Table[int]
	dominance ir.Dominance
	effects   effectCache
	// doomed ops stay until the sweep, and so still count when regions are compared.
	doomed         []*ir.Operation
	scaffold       map[*ir.Operation]bool // see [iface.Scaffold]
	merged, unused int
	// The regions of root's opaque children are left for later, in independent.
	root        *ir.Operation
	independent []*ir.Operation
}

func (e *eliminator) sweep() {
	for _, op := range e.doomed {
		op.Erase()
	}
	e.doomed, e.dominance, e.effects = e.doomed[:0], ir.Dominance{}, effectCache{}
}

func (e *eliminator) regions(op *ir.Operation) {
	if op.HasTrait(ir.IsolatedFromAbove) || !op.IsRegistered() {
		defer e.known.Reveal(e.known.Hide())
	}
	if needed, ok := iface.Scaffold.Of(op); ok {
		if e.scaffold == nil {
			e.scaffold = map[*ir.Operation]bool{}
		}
		for _, inner := range needed(op) {
			e.scaffold[inner] = true
		}
	}
	for i := range op.NumRegions() {
		mark := e.known.Len()
		switch region := op.Region(i); region.NumBlocks() {
		case 0:
		case 1:
			e.block(region.Entry(), region.IsGraph())
		default:
			e.dominatorTree(region)
		}
		e.known.Truncate(mark)
	}
}

// dominatorTree visits each reachable block with the ops of its dominators known.
func (e *eliminator) dominatorTree(region *ir.Region) {
	children := map[*ir.Block][]*ir.Block{}
	for block := region.Last(); block != region.Entry(); block = block.Prev() {
		parent := e.dominance.ImmediateDominator(block)
		children[parent] = append(children[parent], block)
	}
	type visit struct {
		block *ir.Block
		mark  int
	}
	for stack := []visit{{region.Entry(), e.known.Len()}}; len(stack) > 0 && e.err == nil; {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		e.known.Truncate(v.mark)
		e.block(v.block, false)
		for _, child := range children[v.block] {
			stack = append(stack, visit{child, e.known.Len()})
		}
	}
}

func (e *eliminator) block(block *ir.Block, isGraph bool) {
	// Writes are counted only while there is a read for them to invalidate.
	writes, hasRead := 0, false
	for op := block.First(); op != nil && !e.cancelled(); op = op.Next() {
		ir.Internal(seal.Token{}).FetchAhead(op)
		switch {
		case op.NumRegions() == 0:
		case block.Parent() == e.root && isOpaque(op):
			e.independent = append(e.independent, op)
		default:
			e.regions(op)
		}
		does := e.effects.of(op)
		free := does == 0
		switch {
		case op.HasTrait(ir.Terminator):
		case e.scaffold != nil && e.scaffold[op]:
		case does&leavesTrace == 0 && !op.HasUses() && mayGo(op):
			e.doomed = append(e.doomed, op)
			e.unused++
		case hasBranchingRegion(op):
		case free || does == reads && op.Def().Effects != nil:
			key := optable.KeyOf(op)
			twin, writesThen := e.known.Find(key)
			if twin != nil && (free || twin.Block() == block && writesThen == writes) {
				e.merge(op, twin, isGraph)
			} else {
				e.known.Push(key, writes)
			}
			hasRead = hasRead || !free
			continue
		}
		if hasRead && does&mayWrite != 0 {
			writes, hasRead = writes+1, false
		}
	}
}

func (e *eliminator) merge(op, twin *ir.Operation, isGraph bool) {
	for i := range op.NumResults() {
		if !isGraph {
			op.Result(i).ReplaceAllUsesWith(twin.Result(i))
			continue
		}
		// A known op keeps its operands, which are a part of its key.
		for use := range op.Result(i).Uses() {
			if known, _ := e.known.Find(optable.KeyOf(use.Op())); known == nil {
				use.Set(twin.Result(i))
			}
		}
	}
	if !op.HasUses() {
		e.doomed = append(e.doomed, op)
	}
	if twin.Location().Kind() == ir.LocUnknown {
		twin.SetLocation(op.Location())
	}
	e.merged++
}

// mayGo is what [ir.IsDeadIfUnused] asks of an op besides its effects.
func mayGo(op *ir.Operation) bool {
	return !op.HasTrait(ir.Symbol) && !op.Parent().HasTrait(ir.LoopWrapper)
}

// isOpaque reports whether op is isolated and has unknown effects whatever it holds,
// so that it is neither merged nor erased.
func isOpaque(op *ir.Operation) bool {
	return op.HasTrait(ir.IsolatedFromAbove) && op.Def().Effects == nil &&
		!op.HasTrait(ir.NoMemoryEffect) && !op.HasTrait(ir.RecursiveMemoryEffects)
}

func hasBranchingRegion(op *ir.Operation) bool {
	for i := range op.NumRegions() {
		if op.Region(i).NumBlocks() > 1 {
			return true
		}
	}
	return false
}
