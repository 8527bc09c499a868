package rewrite

import "github.com/gomlir/gomlir/ir"

// Walk tries the patterns on each op inside root, inner ops first, until one matches, and
// reports whether any did. It does not fold, remove dead ops, or return to an op.
func Walk(root ir.Op, patterns *Set) (changed bool) {
	r := newRewriter(root)
	// A walk alone would enter the blocks of an op after a pattern has added to them.
	var ops []*ir.Operation
	for op := range ir.Postorder(root) {
		if op != r.root && len(patterns.matching(op)) > 0 {
			ops = append(ops, op)
		}
	}
	for _, op := range ops {
		if !r.inScope(op) {
			continue
		}
		for _, p := range patterns.matching(op) {
			if r.try(p, op) {
				changed = true
				break
			}
		}
	}
	return changed
}

// inScope reports whether op is still inside the root.
func (r *Rewriter) inScope(op *ir.Operation) bool {
	return !op.IsErased() && op != r.root && r.root.Contains(op)
}
