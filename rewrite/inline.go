package rewrite

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// An Inliner replaces calls with the bodies of their callees. Its zero value serves for
// callees of one block. It remembers the symbols that it has looked up, so make a new one
// after adding or renaming functions.
type Inliner struct {
	// Branch creates an unconditional branch, such as cf.br. A callee of several blocks
	// needs it.
	Branch func(b *ir.Builder, to *ir.Block, args ...*ir.Value)

	symbols ir.SymbolTables
}

// Inline replaces a call with a copy of the body of the function that it names. Each
// copied op gets a call-site location. If that cannot be done, it changes nothing and
// returns an [*ir.Error] that says why.
//
// It does not ask whether inlining pays, nor whether the callee's ops depend on being
// directly in a function, as those of the affine dialect may.
func (in *Inliner) Inline(call ir.Op) error {
	op := live(call)
	callee, err := in.callee(op)
	if err == nil {
		err = in.check(op, callee)
	}
	if err != nil {
		return err
	}
	var mapping ir.Mapping
	for i, arg := range callee.Region(0).Entry().Args() {
		mapping.SetValue(arg, op.Operand(i))
	}
	body := ir.NewRegion()
	mapping.CloneRegion(callee.Region(0), body)
	markCallSite(body, op.Location())

	var results []*ir.Value
	if entry := body.Entry(); isStraight(body) {
		results = entry.Last().Operands()
		entry.Last().Erase()
		for entry.First() != nil {
			entry.First().MoveBefore(op)
		}
	} else {
		results = in.splice(op, body)
	}
	for i, v := range results {
		op.Result(i).ReplaceAllUsesWith(v)
	}
	op.Erase()
	return nil
}

func (in *Inliner) callee(call *ir.Operation) (*ir.Operation, *ir.Error) {
	name, value, isCall := ir.Callee(call)
	if !isCall || call.Block() == nil {
		return nil, call.Errorf("cannot be inlined: it is not a call in a block")
	}
	if value != nil {
		return nil, call.Errorf("cannot be inlined: it calls a value, not a symbol")
	}
	callee := in.symbols.Resolve(call, name)
	if callee == nil || !callee.HasTrait(ir.Function) {
		return nil, call.Errorf("cannot be inlined: there is no function %s", name)
	}
	return callee, nil
}

func (in *Inliner) check(call, callee *ir.Operation) *ir.Error {
	refuse := func(why string) *ir.Error {
		return call.Errorf("cannot be inlined: %s", why).Notef(callee.Location(), "this is the callee")
	}
	if callee.NumRegions() == 0 || callee.Region(0).IsEmpty() {
		return refuse("the callee has no body")
	}
	body := callee.Region(0)
	switch {
	case callee.Contains(call):
		return refuse("the call is inside its callee")
	case call.NumSuccessors() > 0:
		return refuse("the call also branches")
	case !slices.Equal(call.OperandTypes(), body.Entry().ArgTypes()):
		return refuse("its operands are not of the types that the callee takes")
	case slices.ContainsFunc(body.Blocks(), func(b *ir.Block) bool {
		return b.Last() == nil || returns(b) && !slices.Equal(b.Last().OperandTypes(), call.ResultTypes())
	}):
		return refuse("its results are not of the types that the callee returns")
	case ir.NearestSymbolTable(call) != callee.Parent() && refersToSymbols(callee):
		return refuse("the callee refers to symbols of another table")
	case isStraight(body):
		return nil
	case in.Branch == nil:
		return refuse("the callee needs branches, and the inliner has no Branch")
	case call.ParentRegion().NumBlocks() == 1 && !call.Parent().HasTrait(ir.Function):
		return refuse("the callee needs branches, and the " + call.Parent().Name() + " around the call may not allow them")
	}
	return nil
}

func returns(b *ir.Block) bool { return b.Last().HasTrait(ir.ReturnLike) }

func isStraight(body *ir.Region) bool { return body.NumBlocks() == 1 && returns(body.Entry()) }

func refersToSymbols(function *ir.Operation) bool {
	for op := range ir.Preorder(function) {
		if op != function && len(ir.SymbolRefs(op)) > 0 {
			return true
		}
	}
	return false
}

// splice puts the blocks of body where call is, and returns what stands for its results.
func (in *Inliner) splice(call *ir.Operation, body *ir.Region) []*ir.Value {
	head, blocks := call.Block(), body.Blocks()
	tail := head.Split(call)
	for _, t := range call.ResultTypes() {
		tail.AddArg(t, call.Location())
	}
	for _, b := range blocks {
		b.MoveBefore(tail)
		if last := b.Last(); returns(b) {
			in.Branch(ir.Before(last), tail, last.Operands()...)
			last.Erase()
		}
	}
	// Nothing branches to an entry block, so it can join the block of the call.
	for entry := blocks[0]; entry.First() != nil; {
		entry.First().MoveToEnd(head)
	}
	blocks[0].Erase()
	return tail.Args()
}

func markCallSite(body *ir.Region, caller ir.Location) {
	if caller.Kind() == ir.LocUnknown {
		return
	}
	// A new location is dear, and neighbours often share one.
	var last, marked ir.Location
	mark := func(l ir.Location) ir.Location {
		if l != last || marked.Kind() == ir.LocUnknown {
			last, marked = l, ir.CallSiteLoc(l, caller)
		}
		return marked
	}
	for pending := []*ir.Region{body}; len(pending) > 0; {
		b := pending[len(pending)-1].Entry()
		for pending = pending[:len(pending)-1]; b != nil; b = b.Next() {
			for _, arg := range b.Args() {
				arg.SetLocation(mark(arg.Location()))
			}
			for op := b.First(); op != nil; op = op.Next() {
				op.SetLocation(mark(op.Location()))
				pending = append(pending, op.Regions()...)
			}
		}
	}
}
