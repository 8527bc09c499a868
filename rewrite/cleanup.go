package rewrite

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// Cleanup is how far [Greedy] tidies a region of several blocks.
type Cleanup uint8

// The levels, each of which does what those before it do.
const (
	// KeepBlocks leaves blocks and their arguments as they are.
	KeepBlocks Cleanup = iota
	// RemoveDeadBlocks removes blocks that cannot be reached, and block arguments that
	// nothing with an effect depends on.
	RemoveDeadBlocks
	// MergeEqualBlocks makes the branches to equal blocks share one of them.
	MergeEqualBlocks
)

func tidy(r *ir.Region, level Cleanup) (changed bool) {
	changed = removeUnreachable(r)
	changed = removeDeadArgs(r) || changed
	for level >= MergeEqualBlocks && mergeEqual(r) {
		changed = true
	}
	return changed
}

func removeUnreachable(r *ir.Region) bool {
	var dominance ir.Dominance
	dead := slices.DeleteFunc(r.Blocks(), dominance.IsReachable)
	ir.EraseBlocks(dead...)
	return len(dead) > 0
}

// A liveness finds the values of one region that something with an effect depends on. It
// starts from none, so that a counter which only feeds itself is dead.
type liveness struct {
	// passed has the block arguments that could be removed, with what branches give them.
	passed  map[*ir.Value][]*ir.Value
	live    map[*ir.Value]bool
	pending []*ir.Value
}

func (l *liveness) mark(v *ir.Value) {
	if !l.live[v] {
		l.live[v] = true
		l.pending = append(l.pending, v)
	}
}

func (l *liveness) markOperands(op *ir.Operation) {
	for i := range op.NumOperands() {
		l.mark(op.Operand(i))
	}
}

// isRemovable reports whether op goes once its results are dead. One with regions is left
// to the driver.
func isRemovable(op *ir.Operation) bool { return op.NumRegions() == 0 && ir.IsDeadIfUnused(op) }

func (l *liveness) markBranch(branch *ir.Operation) {
	forwarded := make([]bool, branch.NumOperands())
	spans := editableSpans(branch)
	for i, successor := range branch.Successors() {
		produced := successor.NumArgs()
		if i < len(spans) && variadicGroupAt(branch, spans[i]) >= 0 {
			span := spans[i]
			produced = span.Produced
			for j := range span.Len {
				arg := successor.Arg(produced + j)
				l.passed[arg] = append(l.passed[arg], branch.Operand(span.Start+j))
				forwarded[span.Start+j] = true
			}
		}
		for j := range produced {
			l.mark(successor.Arg(j))
		}
	}
	for i, isForwarded := range forwarded {
		if !isForwarded {
			l.mark(branch.Operand(i))
		}
	}
}

func findLive(r *ir.Region) map[*ir.Value]bool {
	l := liveness{passed: map[*ir.Value][]*ir.Value{}, live: map[*ir.Value]bool{}}
	for b := r.Entry(); b != nil; b = b.Next() {
		for op := b.First(); op != nil; op = op.Next() {
			switch {
			case op.NumRegions() > 0:
				for inner := range ir.Preorder(op) {
					l.markOperands(inner)
				}
				l.markBranch(op)
			case op.NumSuccessors() > 0:
				l.markBranch(op)
			case !isRemovable(op):
				l.markOperands(op)
			}
		}
	}
	for len(l.pending) > 0 {
		v := l.pending[len(l.pending)-1]
		l.pending = l.pending[:len(l.pending)-1]
		for _, source := range l.passed[v] {
			l.mark(source)
		}
		if def := v.DefiningOp(); def != nil && def.ParentRegion() == r && def.NumSuccessors() == 0 {
			l.markOperands(def)
		}
	}
	return l.live
}

// removeDeadArgs is for a region whose blocks can all be reached.
func removeDeadArgs(r *ir.Region) bool {
	blocks := r.Blocks()[1:]
	if !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return b.NumArgs() > 0 }) {
		return false
	}
	live := findLive(r)
	isDead := func(v *ir.Value) bool { return !live[v] }
	if !slices.ContainsFunc(blocks, func(b *ir.Block) bool { return slices.ContainsFunc(b.Args(), isDead) }) {
		return false
	}
	// Dead ops may use each other across blocks, so they are erased together.
	doomed := ir.NewBlock()
	for b := r.Entry(); b != nil; b = b.Next() {
		for op := range b.Ops() {
			if op.NumSuccessors() > 0 {
				dropForwarded(op, live)
			} else if isRemovable(op) && !slices.ContainsFunc(op.Results(), func(v *ir.Value) bool { return live[v] }) {
				op.MoveToEnd(doomed)
			}
		}
	}
	doomed.Erase()
	for _, b := range blocks {
		if slices.ContainsFunc(b.Args(), isDead) {
			b.EraseArgs(isDead)
		}
	}
	return true
}

// dropForwarded stops a branch from passing values to arguments that are not live.
func dropForwarded(branch *ir.Operation, live map[*ir.Value]bool) {
	spans := editableSpans(branch)
	for i := range spans {
		span, successor := spans[i], branch.Successor(i)
		group := variadicGroupAt(branch, span)
		if group < 0 {
			continue
		}
		var kept []*ir.Value
		for j := range span.Len {
			if live[successor.Arg(span.Produced+j)] {
				kept = append(kept, branch.Operand(span.Start+j))
			}
		}
		if len(kept) < span.Len {
			branch.SetOperandGroup(group, kept...)
			spans = editableSpans(branch)
		}
	}
}

// editableSpans returns what a branch passes to each successor, or nil if none of that
// can be shortened.
func editableSpans(branch *ir.Operation) []ir.Forwarded {
	forwarded := branch.Def().SuccessorOperands
	if forwarded == nil || mayHaveInnerSegments(branch) {
		return nil
	}
	return forwarded(branch, nil)
}

// variadicGroupAt returns the variadic operand group that is just the span, or -1.
func variadicGroupAt(op *ir.Operation, span ir.Forwarded) int {
	for group, arity := range op.Def().Operands {
		if start, n := op.OperandSpan(group); arity == ir.Variadic && start == span.Start && n == span.Len {
			return group
		}
	}
	return -1
}

// mayHaveInnerSegments reports whether op may cut a group of operands into lists, as a
// switch does. Only its dialect can then change how many operands it has.
func mayHaveInnerSegments(op *ir.Operation) bool {
	for i, slot := range op.Def().Attrs {
		sizes, ok := op.InherentAttr(i).(ir.DenseArrayAttr)
		if ok && sizes.ElementType() == ir.I32 && slot.Name != ir.OperandSegmentSizes && slot.Name != ir.ResultSegmentSizes {
			return true
		}
	}
	return false
}

// mergeEqual merges blocks that do the same with the same values from outside.
func mergeEqual(r *ir.Region) (changed bool) {
	candidates := map[blockOutline][]*ir.Block{}
	for _, b := range slices.Backward(r.Blocks()[1:]) {
		if b.First() == nil || leaksValues(b) {
			continue
		}
		key := outline(b)
		i := slices.IndexFunc(candidates[key], func(other *ir.Block) bool { return ir.EqualBlocks(b, other, ir.IgnoreLocations) })
		if i < 0 {
			candidates[key] = append(candidates[key], b)
			continue
		}
		later := candidates[key][i]
		candidates[key][i] = b
		for _, from := range later.Predecessors() {
			branch := from.Last()
			branch.SetSuccessor(slices.Index(branch.Successors(), later), b)
		}
		later.Erase()
		changed = true
	}
	return changed
}

// leaksValues reports whether another block uses what b defines.
func leaksValues(b *ir.Block) bool {
	values := b.Args()
	for op := b.First(); op != nil; op = op.Next() {
		values = append(values, op.Results()...)
	}
	for _, v := range values {
		for use := range v.Uses() {
			if !inBlock(use.Op(), b) {
				return true
			}
		}
	}
	return false
}

// A blockOutline is the same for equal blocks, and tells most others apart.
type blockOutline struct {
	numArgs, numOps int
	last            *ir.OpDef
	outsideValue    *ir.Value // the first that is used
	constant        ir.Attribute
	target          *ir.Block
}

func outline(b *ir.Block) blockOutline {
	o := blockOutline{numArgs: b.NumArgs(), numOps: b.NumOps(), last: b.Last().Def()}
	if b.Last().NumSuccessors() > 0 && b.Last().Successor(0) != b {
		o.target = b.Last().Successor(0)
	}
	for op := b.First(); op != nil; op = op.Next() {
		for i := range op.NumOperands() {
			if v := op.Operand(i); v.Block() != b && o.outsideValue == nil {
				o.outsideValue = v
			} else if v.Block() == b && o.constant == nil {
				o.constant = ir.ConstantOf(v)
			}
		}
	}
	return o
}
