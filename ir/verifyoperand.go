package ir

import "iter"

// An operandChecker screens the operands of a unit while the verifier passes over it.
// Only a unit with a doubtful operand is passed over again, to find the fault that
// MLIR reports first.
type operandChecker struct {
	doubt bool
	// holders is the ops around the one being screened, from the top of the unit down.
	holders []*Operation
	// deepHolders has those past the first scannedHolders, by the region that each is in.
	deepHolders map[*Region]*Operation
	dominance   Dominance
}

const scannedHolders = 16

func (c *operandChecker) reset() { *c = operandChecker{holders: c.holders[:0]} }

func (c *operandChecker) enter(op *Operation) {
	if c.holders = append(c.holders, op); len(c.holders) > scannedHolders {
		if c.deepHolders == nil {
			c.deepHolders = map[*Region]*Operation{}
		}
		c.deepHolders[op.block.region] = op
	}
}

func (c *operandChecker) leave() {
	last := len(c.holders) - 1
	if last >= scannedHolders {
		delete(c.deepHolders, c.holders[last].block.region)
	}
	c.holders = c.holders[:last]
}

func (c *operandChecker) screen(op *Operation) {
	uses := op.uses()
	for i := range uses {
		v := uses[i].value
		if def := v.op; def != nil && def.block == op.block && def.order < op.order || def == nil && v.argument().block == op.block {
			continue
		}
		c.doubt = c.doubt || !c.isSound(v, op)
	}
}

// isSound reports whether v is defined in the unit and dominates op.
func (c *operandChecker) isSound(v *Value, op *Operation) bool {
	home := v.block()
	if home == nil {
		return false
	}
	if home.region != op.block.region {
		op = c.holderIn(home.region)
	}
	return op != nil && c.dominance.reaches(v, op)
}

func (c *operandChecker) holderIn(r *Region) *Operation {
	for _, holder := range c.holders[1:min(len(c.holders), scannedHolders)] {
		if holder.block.region == r {
			return holder
		}
	}
	return c.deepHolders[r]
}

// opsInScope yields the ops of r, and then those of their regions from the last to the
// first, which is the order in which MLIR finds faults. It does not go into an op that
// has one of the traits in boundary.
func opsInScope(r *Region, boundary traitBits) iter.Seq[*Operation] {
	return func(yield func(*Operation) bool) {
		for pending := []*Region{r}; len(pending) > 0; {
			b := pending[len(pending)-1].first
			pending = pending[:len(pending)-1]
			for ; b != nil; b = b.next {
				for op := b.first; op != nil; op = op.following() {
					if !yield(op) {
						return
					}
					if !op.def.has(boundary) {
						pending = append(pending, op.regions()...)
					}
				}
			}
		}
	}
}

func (op *Operation) checkIsolation() *Error {
	for _, r := range op.regions() {
		for user := range opsInScope(r, bitIsolated) {
			for i, use := range user.uses() {
				home := use.value.block()
				if home == nil || home.region == nil {
					return user.undominated(i)
				}
				if !r.Contains(home.region) {
					return user.Errorf("operand %d comes from outside an isolated region", i).
						Notef(op.location, "this %s isolates its regions", op.def.Name)
				}
			}
		}
	}
	return nil
}

// checkDominance checks the operands in a unit, other than in blocks that cannot be reached.
func (c *operandChecker) checkDominance(unit *Operation) *Error {
	for pending := []*Operation{unit}; len(pending) > 0; {
		holder := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		for _, r := range holder.regions() {
			for b := r.first; b != nil; b = b.next {
				reachable := c.dominance.IsReachable(b)
				for op := b.first; op != nil; op = op.following() {
					for i, use := range op.uses() {
						if reachable && !c.dominance.ValueDominates(use.value, op) {
							return op.undominated(i)
						}
					}
					if len(op.regions()) > 0 && !op.def.has(bitIsolated) {
						pending = append(pending, op)
					}
				}
			}
		}
	}
	return nil
}

func (op *Operation) undominated(operand int) *Error {
	v := op.Operand(operand)
	where := "which does not dominate this use"
	switch home := v.block(); {
	case home == nil || home.region == nil:
		where = "which is in no region"
	case op.ancestorBeside(home) == nil:
		where = "in a region that does not hold this use"
	case op.ancestorBeside(home).block == home:
		where = "which does not come before this use"
	}
	err := op.Errorf("operand %d is not defined on every path to here", operand)
	if v.op != nil {
		return err.Notef(v.op.location, "it is a result of this %s, %s", v.op.def.Name, where)
	}
	return err.Notef(v.Location(), "it is argument %d of a block, %s", v.Index(), where)
}
