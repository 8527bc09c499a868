package release

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// Downgrade returns root if a release has all its ops as they are. Otherwise it returns a
// copy, only fit to be written, whose ops are stand-ins in that release's forms. For parse,
// see [NewUpgrader].
func Downgrade(root *ir.Operation, number int, parse func(text string) ir.Attribute) (*ir.Operation, error) {
	ctx := root.Context()
	if ctx == nil {
		ctx = ir.NewContext()
	}
	w := &downgrader{number: number, differs: map[*ir.OpDef]bool{}}
	w.converter = NewUpgrader(ctx, Origin{Likely: Only(number)}, parse).newConverter()
	w.made = w.downgrade
	ops := slices.Collect(ir.Preorder(root))
	for _, op := range ops {
		if err := checkAliasScopes(op, number); err != nil {
			return nil, err
		}
	}
	if !slices.ContainsFunc(ops, w.needsChange) {
		return root, nil
	}
	holder := ir.NewModule(ctx).Body()
	holder.Append(root.Clone())
	// Users come before what they use, so that a rule finds a constant in its current form.
	for _, op := range slices.Backward(slices.Collect(ir.Preorder(holder.First()))) {
		if op.IsErased() || !w.needsChange(op) {
			continue
		}
		at, name := op.Location(), op.Name()
		if err := ir.Catch(func() { w.downgrade(op) }); err != nil {
			return nil, ir.Errorf(at, "cannot write %s for MLIR %d: %v", name, number, err)
		}
	}
	if holder.NumOps() != 1 {
		return nil, root.Errorf("MLIR %d needs more ops than this one for it; write the op around it", number)
	}
	return holder.First(), nil
}

type downgrader struct {
	*converter
	number  int
	differs map[*ir.OpDef]bool
}

func (w *downgrader) needsChange(op *ir.Operation) bool {
	differs, ok := w.differs[op.Def()]
	if !ok {
		to, _ := w.target(op.Name())
		differs = w.currentForm(op.Name()) != nil && (to == nil || !to.IsCurrent())
		w.differs[op.Def()] = differs
	}
	return differs
}

// target returns the form that a current op takes, or nil. If it had another name, renamed is the rule.
func (w *downgrader) target(name string) (to *Form, renamed *rule) {
	if Lacks(name, w.number) {
		if name, renamed = formerName(name, w.number); renamed == nil {
			return nil, nil
		}
	}
	if h := w.History(name); h != nil {
		return h.Forms(Only(w.number))[0], renamed
	}
	return w.currentForm(name), nil
}

func (w *downgrader) downgrade(op *ir.Operation) *ir.Operation {
	from := w.mustCurrent(op.Name())
	to, renamed := w.target(op.Name())
	if to == nil {
		refuse("that release has no such op")
	}
	r := Reading{Form: from, others: op.DiscardableAttrs()}
	for i, slot := range op.Def().Attrs {
		if value := op.InherentAttr(i); value != nil {
			r.own = append(r.own, ir.Named(slot.Name, value))
		}
	}
	d := w.draftOf(op, r, w.number)
	d.to = to
	for _, rule := range slices.Backward(to.rules) {
		if rule.down != nil {
			rule.down(d)
		}
		if rule == renamed {
			d.become(from.Op, to.Op)
		}
	}
	p := d.plan(from, to)
	op = w.replace(op, p)
	eraseUnused(p.absorbed)
	return op
}
