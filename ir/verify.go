package ir

import (
	"errors"
	"slices"
	"strings"
)

// Verify checks op and all that it holds. It returns nil, or an [*Error] for the fault
// that MLIR would find first. It changes nothing.
func (op *Operation) Verify() error {
	if err := op.firstFault(); err != nil {
		return err.withOpTexts()
	}
	return nil
}

func (op *Operation) firstFault() *Error {
	v := verifier{context: op.Context(), symbols: &SymbolTables{}}
	return v.unit(op, 0)
}

// A verifier checks units on one goroutine. A unit is the outermost or an isolated op,
// less the isolated ops inside it.
type verifier struct {
	context *Context // may be nil
	symbols *SymbolTables
	current *Operation // the op to blame if a hook panics

	// isolated is the ops to check on leaving the ops that hold them.
	isolated []*Operation
	// symbolUsers is the ops to check on leaving the symbol tables around them.
	symbolUsers []*Operation
	allowed     *OpDef // the last unregistered op that was found to be allowed
	operands    operandChecker
	memo        Memo
	inner       *verifier   // for the units inside this one
	forwarded   []Forwarded // reused for each branch
}

func (v *verifier) unit(op *Operation, depth int) *Error {
	v.isolated = v.isolated[:0]
	v.operands.reset()
	v.memo = Memo{symbols: v.symbols}
	return v.guard(func() *Error {
		if err := v.op(op, depth); err != nil || !v.operands.doubt {
			return err
		}
		return v.operands.checkDominance(op)
	})
}

// guard runs check, and blames the current op if a hook finds it too malformed to read.
func (v *verifier) guard(check func() *Error) (err *Error) {
	if misuse := Catch(func() { err = check() }); misuse != nil {
		return v.current.blame(misuse)
	}
	return err
}

// blame returns the error of a hook as an [*Error], at op unless it has a place.
func (op *Operation) blame(err error) *Error {
	var located *Error
	if errors.As(err, &located) && located != nil && len(located.Diagnostics) > 0 {
		return located
	}
	return op.Errorf("%s", strings.TrimPrefix(err.Error(), op.def.Name+" "))
}

func (v *verifier) op(op *Operation, depth int) *Error {
	v.current = op
	def := op.def
	if op.extra != nil || def.has(bitTerminator|bitSymbol) {
		if err := v.placeAndAttrs(op); err != nil {
			return err
		}
	}
	if def.Verify != nil {
		if err := def.Verify(op); err != nil {
			return op.blame(err)
		}
	}
	if def.VerifyOperands != nil {
		if err := def.VerifyOperands(op, &v.memo); err != nil {
			return op.blame(err)
		}
	}
	if op.extra != nil || def.has(bitHoldsSymbols) {
		if err := v.attrUses(op); err != nil {
			return err
		}
		if err := v.successors(op); err != nil {
			return err
		}
		if err := v.regions(op, depth); err != nil {
			return err
		}
		v.current = op
	}
	if def.VerifyRegions != nil {
		if err := def.VerifyRegions(op); err != nil {
			return op.blame(err)
		}
	}
	if def.VerifySymbolUses != nil {
		v.symbolUsers = append(v.symbolUsers, op)
	}
	if !def.has(bitRegistered) && def != v.allowed {
		v.allowed = def
		return v.unregistered(op)
	}
	return nil
}

func (v *verifier) placeAndAttrs(op *Operation) *Error {
	for _, attr := range op.discardable() {
		if d := v.ownerOf(attr); d != nil && d.Def().VerifyOpAttr != nil {
			if err := d.Def().VerifyOpAttr(op, attr); err != nil {
				return op.blame(err)
			}
		}
	}
	if op.def.has(bitTerminator) && (op.block == nil || op.next != nil) {
		return op.Errorf("is a terminator, so it must end a block")
	}
	if op.def.has(bitSymbol) {
		return op.checkSymbol()
	}
	return nil
}

// ownerOf returns the dialect that the name of an attribute starts with, or nil.
func (v *verifier) ownerOf(attr NamedAttr) *Dialect {
	prefix, rest, _ := strings.Cut(attr.Name, ".")
	if rest == "" || v.context == nil {
		return nil
	}
	return v.context.Dialect(prefix)
}

func (v *verifier) attrUses(op *Operation) *Error {
	var owners []*Dialect
	collect := func(attrs []NamedAttr) {
		for _, attr := range attrs {
			if d := v.ownerOf(attr); d != nil && d.Def().VerifyAttrUses != nil && !slices.Contains(owners, d) {
				owners = append(owners, d)
			}
		}
	}
	collect(op.discardable())
	if len(op.regions()) > 0 && op.HasTrait(Function) {
		for _, name := range [...]string{"arg_attrs", "res_attrs"} {
			list, ok := op.Attr(name).(ArrayAttr)
			for i := 0; ok && i < list.Len(); i++ {
				if dict, ok := list.At(i).(DictAttr); ok {
					collect(dict.Entries())
				}
			}
		}
	}
	for _, d := range owners {
		if err := d.Def().VerifyAttrUses(op, &v.memo); err != nil {
			return op.blame(err)
		}
	}
	return nil
}

// unregistered refuses an unknown op that came from a context that allowed it.
func (v *verifier) unregistered(op *Operation) *Error {
	if v.context == nil {
		return nil
	}
	if d := v.context.Dialect(dialectOf(op.def.Name)); d == nil && v.context.allowUnregistered || d != nil && d.Def().AllowUnknownOps {
		return nil
	}
	return op.Errorf("is unregistered, which this context does not allow for it")
}

func (v *verifier) successors(op *Operation) *Error {
	edges := op.successors()
	if len(edges) > 0 && op.def.SuccessorOperands != nil {
		if v.forwarded = op.def.SuccessorOperands(op, v.forwarded[:0]); len(v.forwarded) != len(edges) {
			return op.Errorf("has %d lists of operands for %d successors", len(v.forwarded), len(edges))
		}
	}
	for i := range edges {
		successor := edges[i].to
		if op.def.has(bitRegistered) && (op.block == nil || !op.block.isBeside(successor)) {
			return op.foreignSuccessor(i)
		}
		if op.def.SuccessorOperands == nil {
			continue
		}
		passed := v.forwarded[i]
		if n := passed.Produced + passed.Len; n != len(successor.args) {
			return op.Errorf("passes %d values to successor %d, which takes %d", n, i, len(successor.args))
		}
		for j := range passed.Len {
			if got, want := op.Operand(passed.Start+j).typ, successor.Arg(passed.Produced+j).typ; got != want {
				return op.Errorf("passes %s as argument %d of successor %d, which takes %s", got, passed.Produced+j, i, want)
			}
		}
	}
	return nil
}

func (op *Operation) foreignSuccessor(i int) *Error {
	return op.Errorf("successor %d is not in the same region", i)
}

func (op *Operation) checkRegionShapes() *Error {
	def := op.def
	for i, r := range op.regions() {
		if r.numBlocks > 1 && (def.IsGraphRegion == nil && def.has(bitGraphRegions) || def.IsGraphRegion != nil && def.IsGraphRegion(op, i)) {
			return op.Errorf("region %d is a graph, so it has at most one block, not %d", i, r.numBlocks)
		}
		if r.first != nil && r.first.firstEdge != nil {
			branch := r.first.oldestBranch()
			return op.Errorf("nothing may branch to the entry block of region %d", i).Notef(branch.location, "this %s does", branch.def.Name)
		}
	}
	return nil
}

func (v *verifier) regions(op *Operation, depth int) *Error {
	if len(op.regions()) == 0 && !op.def.has(bitHoldsSymbols) {
		return nil
	}
	if depth >= MaxDepth {
		return op.Errorf("regions nest more than %d deep", MaxDepth)
	}
	if err := op.checkRegionShapes(); err != nil {
		return err
	}
	firstIsolated, firstUser := len(v.isolated), len(v.symbolUsers)
	v.operands.enter(op)
	for _, r := range op.regions() {
		for b := r.first; b != nil; b = b.next {
			if err := v.block(b, depth+1); err != nil {
				return err
			}
		}
	}
	v.operands.leave()
	if err := v.units(v.isolated[firstIsolated:], depth+1); err != nil {
		return err
	}
	v.isolated = v.isolated[:firstIsolated]
	if op.def.has(bitIsolated) && v.operands.doubt {
		if err := op.checkIsolation(); err != nil {
			return err
		}
	}
	if op.def.has(bitHoldsSymbols) {
		users := v.symbolUsers[firstUser:]
		v.symbolUsers = v.symbolUsers[:firstUser]
		return v.symbolTable(op, users)
	}
	return nil
}

func (v *verifier) block(b *Block, depth int) *Error {
	holder := b.region.op
	needsTerminator := b.region.numBlocks > 1 || holder.def.has(bitRegistered) && !holder.def.has(bitNoTerminator)
	if b.last == nil {
		if needsTerminator {
			return holder.Errorf("has an empty block, which needs a terminator")
		}
		return nil
	}
	if holder.def.has(bitHoldsSymbols) {
		v.isolated = slices.Grow(v.isolated, b.NumOps())
	}
	for op := b.first; op != nil; op = op.following() {
		op.fetchAhead()
		v.operands.screen(op)
		if op.extra != nil {
			if len(op.extra.successors) > 0 && op.next != nil {
				return b.earlyBranch()
			}
			if op.startsUnit() {
				v.isolated = append(v.isolated, op)
				continue
			}
		}
		if err := v.op(op, depth); err != nil {
			// An early branch comes first, but looking ahead for one would cost a pass.
			if early := b.earlyBranch(); early != nil {
				return early
			}
			return err
		}
	}
	for i, successor := range b.last.successors() {
		if successor.to.region != b.region {
			return b.last.foreignSuccessor(i)
		}
	}
	if needsTerminator && !b.last.mayBeTerminator() {
		return b.last.Errorf("ends a block of %s, which needs a terminator", holder.def.Name)
	}
	return nil
}

func (op *Operation) startsUnit() bool { return op.def.has(bitIsolated) && len(op.regions()) > 0 }

// earlyBranch returns an error for the first op that has successors but does not end b.
func (b *Block) earlyBranch() *Error {
	for op := b.first; op != b.last; op = op.next {
		if len(op.successors()) > 0 {
			return op.Errorf("has successors, so it must end its block")
		}
	}
	return nil
}

// units checks isolated ops, which cannot affect each other.
func (v *verifier) units(ops []*Operation, depth int) *Error {
	if len(ops) == 0 {
		return nil
	}
	size := 0
	for i := 0; i < len(ops) && size < minSharedOps; i++ {
		size += ops[i].shallowSize()
	}
	if v.context.workerCount(len(ops), size) == 1 {
		return v.unitsInTurn(ops, depth)
	}
	workers := v.workers(len(ops), size)
	err := shareTasks(len(ops), len(workers), func(worker, i int) *Error { return workers[worker].unit(ops[i], depth) })
	for _, w := range workers {
		v.symbolUsers = append(v.symbolUsers, w.symbolUsers...)
	}
	return err
}

func (v *verifier) unitsInTurn(ops []*Operation, depth int) *Error {
	if v.inner == nil {
		v.inner = &verifier{context: v.context, symbols: v.symbols}
	}
	v.inner.symbolUsers = v.inner.symbolUsers[:0]
	for _, op := range ops {
		if err := v.inner.unit(op, depth); err != nil {
			return err
		}
	}
	v.symbolUsers = append(v.symbolUsers, v.inner.symbolUsers...)
	return nil
}

// A verifyWorker is padded so that no two share a cache line.
type verifyWorker struct {
	verifier
	_ [64]byte
}

func (v *verifier) workers(tasks, numOps int) []verifyWorker {
	workers := make([]verifyWorker, v.context.workerCount(tasks, numOps))
	for i := range workers {
		workers[i].context, workers[i].symbols = v.context, v.symbols
	}
	return workers
}
