package rewrite

import (
	"fmt"
	"slices"

	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/ir"
)

// A Rewriter edits the IR for a pattern, and tells the driver which ops to look at again.
// A pattern may also edit through package ir; the driver then finds the change only on its
// next sweep.
type Rewriter struct {
	root    *ir.Operation
	current *ir.Operation // what the running pattern was given
	observe func(*ir.Operation)
	folder  ir.Folder

	// created and changed are the ops that the running pattern has made and edited.
	created, changed []*ir.Operation
	edited           bool
	// affected gathers the ops that an edit may have given a new chance, if wanted.
	affected      []*ir.Operation
	wantsAffected bool
	// targets is the blocks that the branches which were edited or erased led to, if affected is wanted.
	targets    []*ir.Block
	released   []*ir.Value // scratch for erase
	conversion *converter  // nil in the other drivers
	builder    ir.Builder
}

func newRewriter(root ir.Op) *Rewriter {
	r := &Rewriter{root: live(root)}
	r.observe = r.noteCreated
	return r
}

func (r *Rewriter) noteCreated(op *ir.Operation) {
	r.created = append(r.created, op)
	r.affect(op)
}

// Resolve returns the symbol that ref names as seen from an op, or nil. The driver indexes each
// symbol table once, and only a [Conversion] knows of the symbols that patterns have built since.
func (r *Rewriter) Resolve(from ir.Op, ref ir.SymbolRefAttr) *ir.Operation {
	if r.folder.Symbols == nil {
		r.folder.Symbols = &ir.SymbolTables{}
	}
	return r.folder.Symbols.Resolve(from, ref)
}

// Builder returns a builder that inserts before the op that the pattern was given, with
// that op's location. It serves until that op is erased.
func (r *Rewriter) Builder() *ir.Builder {
	if r.conversion == nil {
		return r.Track(ir.Before(r.current))
	}
	// A conversion builds for every op, so it keeps one builder.
	r.builder = *r.Track(ir.Before(r.current))
	return &r.builder
}

// Track returns a builder like b whose ops the driver hears of, for inserting elsewhere.
func (r *Rewriter) Track(b *ir.Builder) *ir.Builder {
	return ir.Internal(seal.Token{}).Tracked(b, r.observe)
}

// Replace makes the users of op's results use values, and erases op. The value for an
// unused result may be nil. In a conversion, a value of another type gets a [Rewriter.Bridge].
func (r *Rewriter) Replace(op ir.Op, values ...*ir.Value) {
	o := r.erasable(op)
	if len(values) != o.NumResults() {
		usage.Panicf("%s has %d results, but %d values are to replace them", o.Name(), o.NumResults(), len(values))
	}
	for i, v := range values {
		if v != nil || o.Result(i).HasUses() {
			checkReplacement(o, i, v)
		}
	}
	if r.conversion != nil && r.conversion.Deferred {
		r.conversion.retire(o, values)
		return
	}
	for i, v := range values {
		if v != nil {
			r.replaceUses(o.Result(i), v)
		}
	}
	r.erase(o)
}

func checkReplacement(op *ir.Operation, i int, v *ir.Value) {
	if v == nil {
		usage.Panicf("result %d of %s is used, so nil cannot replace it", i, op.Name())
	}
	def := v.DefiningOp()
	if def == op || op.NumRegions() > 0 && holds(op, v) {
		usage.Panicf("result %d of %s cannot be replaced by a value that is erased with it", i, op.Name())
	}
	if def == nil || op.NumResults() == 1 {
		return // ReplaceAllUsesWith refuses the only replacement in time
	}
	for j := range def.NumOperands() {
		if def.Operand(j).DefiningOp() == op {
			usage.Panicf("result %d of %s cannot be replaced by that of %s, which uses it", i, op.Name(), def.Name())
		}
	}
}

// holds reports whether v is defined in the regions of op.
func holds(op *ir.Operation, v *ir.Value) bool {
	b := v.Block()
	return b != nil && b.Parent() != nil && op.Contains(b.Parent())
}

// ReplaceUses makes the users of from use to.
func (r *Rewriter) ReplaceUses(from, to *ir.Value) {
	r.replaceUses(from, to)
	r.affect(from.DefiningOp())
}

// ReplaceUsesIf is [Rewriter.ReplaceUses] for the uses that accept chooses. It reports whether
// there were any. The two values must have one type.
func (r *Rewriter) ReplaceUsesIf(from, to *ir.Value, accept func(*ir.Use) bool) (replaced bool) {
	if from.Type() != to.Type() {
		usage.Panicf("some uses of a %s cannot be replaced by a %s", from.Type(), to.Type())
	}
	for use := range from.Uses() {
		if from != to && accept(use) {
			use.Set(to)
			r.affect(use.Op())
			replaced, r.edited = true, true
		}
	}
	return replaced
}

func (r *Rewriter) replaceUses(from, to *ir.Value) {
	if r.conversion != nil && from.Type() != to.Type() && from.HasUses() {
		to = r.conversion.bridgeBack(from, to)
	}
	if r.conversion != nil && from.DefiningOp() == nil {
		r.conversion.forwardArg(from, to)
	}
	r.affectUsers(from)
	from.ReplaceAllUsesWith(to)
	r.edited = true
}

// Erase erases op, whose results must be unused. In a conversion they may still have
// users, as long as those are gone or have stopped using them by the end.
func (r *Rewriter) Erase(op ir.Op) {
	o := r.erasable(op)
	if r.conversion != nil {
		for _, result := range o.Results() {
			if result.HasUses() {
				result.ReplaceAllUsesWith(r.conversion.toSource(ir.Before(o), result.Type(), nil))
			}
		}
	}
	r.erase(o)
}

func (r *Rewriter) erasable(op ir.Op) *ir.Operation {
	o := live(op)
	if r.root == nil {
		usage.Panicf("the rewriter is zero; a pattern gets one from a driver")
	}
	if o == r.root || o.NumRegions() > 0 && o.Contains(r.root) {
		usage.Panicf("cannot erase the %s that the driver runs in", o.Name())
	}
	return o
}

func (r *Rewriter) erase(op *ir.Operation) {
	r.released = r.released[:0]
	switch {
	case !r.wantsAffected:
	case op.NumRegions() == 0:
		r.release(op)
		r.noteTargets(op)
	default:
		for inner := range ir.Preorder(op) {
			r.release(inner)
		}
	}
	op.Erase()
	r.edited = true
	// What the op used may now be dead, or have a single user.
	for _, v := range r.released {
		if !v.IsErased() && (!v.HasUses() || v.HasOneUse()) {
			r.affect(v.DefiningOp())
		}
	}
}

func (r *Rewriter) release(op *ir.Operation) {
	for i := range op.NumOperands() {
		r.released = append(r.released, op.Operand(i))
	}
}

func (r *Rewriter) noteTargets(op *ir.Operation) {
	for i := range op.NumSuccessors() {
		r.targets = append(r.targets, op.Successor(i))
	}
}

// Changed tells the driver that the pattern has edited op in place. The op that the
// pattern was given needs no such call.
func (r *Rewriter) Changed(op ir.Op) {
	r.changed = append(r.changed, live(op))
	r.affect(op.Op())
	r.edited = true
}

// Declinef returns false, for a pattern to return. If a conversion then fails at the op,
// its error gives the reason.
func (r *Rewriter) Declinef(format string, args ...any) bool {
	if r.conversion != nil {
		r.conversion.decline(fmt.Sprintf(format, args...))
	}
	return false
}

func (r *Rewriter) affect(op *ir.Operation) {
	if r.wantsAffected && op != nil {
		r.affected = append(r.affected, op)
	}
}

func (r *Rewriter) affectUsers(v *ir.Value) {
	if r.wantsAffected {
		for use := v.FirstUse(); use != nil; use = use.Next() {
			r.affected = append(r.affected, use.Op())
		}
	}
}

func (r *Rewriter) begin(op *ir.Operation) {
	r.current, r.created, r.changed, r.edited = op, r.created[:0], r.changed[:0], false
}

// try runs a pattern, and reports whether it matched.
func (r *Rewriter) try(p *Pattern, op *ir.Operation) bool {
	r.begin(op)
	if p.Rewrite(r, op) {
		return true
	}
	if r.edited || op.IsErased() || !r.discardCreated() {
		usage.Panicf("pattern %q changed the IR, but returned false", p.Name)
	}
	return false
}

// discardCreated erases the ops that were just made. It reports false if others use them.
func (r *Rewriter) discardCreated() bool {
	for _, op := range slices.Backward(r.created) {
		if op.IsErased() {
			continue
		}
		if op.HasUses() {
			return false
		}
		op.Erase()
	}
	r.created = r.created[:0]
	return true
}
