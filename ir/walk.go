package ir

import "iter"

// A walkStep is an op to visit, with the block it was seen in; or, if op is nil, a
// block to enter, with the op that it was seen in.
type walkStep struct {
	op    *Operation
	block *Block
	// parent is set on a block to enter, and is op itself once op has been entered.
	parent *Operation
}

// walk keeps its own stack, so that no depth can overflow Go's. enter returns
// whether to go into an op's regions, and whether to go on at all.
func walk(root *Operation, enter func(*Operation) (descend, more bool), leave func(*Operation) bool) {
	stack := append(make([]walkStep, 0, 32), walkStep{op: root, block: root.block})
	for len(stack) > 0 {
		step := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		op := step.op
		switch {
		case op == nil:
			if step.block.parent() == step.parent {
				for op := step.block.last; op != nil; op = op.prev {
					stack = append(stack, walkStep{op: op, block: step.block})
				}
			}
			continue
		case op.block != step.block || op.order == erasedOrder:
			continue
		case step.parent == op || leave != nil && op.extra == nil:
			if !leave(op) {
				return
			}
			continue
		case leave != nil:
			stack = append(stack, walkStep{op, op.block, op})
		default:
			if descend, more := enter(op); !more {
				return
			} else if !descend {
				continue
			}
		}
		regions := op.regions()
		for i := len(regions) - 1; i >= 0; i-- {
			for b := regions[i].last; b != nil; b = b.prev {
				stack = append(stack, walkStep{block: b, parent: op})
			}
		}
	}
}

// Preorder yields root and every operation in it, each before those that it holds.
//
// The loop may edit the IR. A walk sees each block as it was when the walk entered
// it: ops that have since left it are skipped, and new ones are not visited.
func Preorder(root Op) iter.Seq[*Operation] {
	op := operation(root)
	return func(yield func(*Operation) bool) {
		walk(op, func(op *Operation) (bool, bool) { return true, yield(op) }, nil)
	}
}

// Postorder is [Preorder] with each operation after those that it holds.
func Postorder(root Op) iter.Seq[*Operation] {
	op := operation(root)
	return func(yield func(*Operation) bool) { walk(op, nil, yield) }
}

// Inspect calls visit in preorder, and skips the regions of an op for which it
// returns false.
func Inspect(root Op, visit func(*Operation) bool) {
	walk(operation(root), func(op *Operation) (bool, bool) { return visit(op), true }, nil)
}

// Ops yields in preorder the operations of one kind, root included.
func Ops[T TypedOp](root Op) iter.Seq[T] {
	op := operation(root)
	return func(yield func(T) bool) {
		var view T
		name := view.OpName()
		walk(op, func(op *Operation) (bool, bool) {
			return true, !op.is(name) || yield(T(struct{ View }{View{op}}))
		}, nil)
	}
}
