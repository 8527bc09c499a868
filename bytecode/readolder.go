package bytecode

import (
	"bytes"
	"cmp"
	"slices"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/ir"
)

// This file reads ops as another release of MLIR stored them, with package release, or as
// another version of their own dialect did, with [ir.Encoding.Older].

// A formKind is one form that a kind of op may have in this file.
type formKind struct {
	form *release.Form
	kind opKind
}

func attrReader(ctx *ir.Context) func(string) ir.Attribute {
	return func(text string) ir.Attribute {
		a, _ := asm.ParseAttr(ctx, text)
		return a
	}
}

// findForms reports false if the op is in its current form, whoever the producer is.
func (r *opReader) findForms(kind *opKind, name string) bool {
	if r.upgrader == nil {
		return false
	}
	history := r.upgrader.History(name)
	if history == nil {
		return false
	}
	forms := history.Forms(r.upgrader.Possible)
	if len(forms) == 0 || len(forms) == 1 && forms[0].IsCurrent() {
		return false
	}
	kind.def = history.Placeholder
	for _, f := range forms {
		layout := opKind{def: f.Layout, layout: layoutOf(f.Layout, r.version), coded: kind.coded}
		kind.forms = append(kind.forms, formKind{f, layout})
	}
	return true
}

// readForms reads an op's attributes in each of its forms, and keeps the readings that fit.
func (r *opReader) readForms(kind *opKind, key attrKey) (attrs opAttrs) {
	var dictionary []ir.NamedAttr
	if key.dict != 0 {
		dictionary = r.namedAttrs(key.dict - 1)
		const attrSize = 32
		r.Expand(attrSize * int64(len(dictionary)))
	}
	var misfit error
	for i := range kind.forms {
		properties, err := r.tryProperties(&kind.forms[i].kind, key)
		var reading release.Reading
		if err == nil {
			reading, err = kind.forms[i].form.Read(properties, dictionary)
		}
		if misfit = cmp.Or(misfit, err); err == nil {
			attrs.readings = append(attrs.readings, reading)
		}
	}
	if attrs.readings == nil {
		r.failf("the properties of %s, as %q stored them, fit no layout that is known for that producer (%v); %s",
			kind.def.Name, r.producer, misfit, wayOut)
	}
	def, all := r.upgrader.AtOnce(attrs.readings)
	if def == nil {
		attrs.discardable = attrs.readings[0].Attrs()
		return attrs
	}
	attrs = opAttrs{def: def, inherent: r.loader.Attrs(def)}
	for _, a := range all {
		if i := def.AttrIndex(a.Name); i >= 0 {
			attrs.inherent[i] = a.Value
		} else {
			attrs.discardable = append(attrs.discardable, a)
		}
	}
	attrs.inherent = r.loader.Settle(attrs.inherent)
	return attrs
}

// A misfitError is why stored properties are not those of a layout.
type misfitError string

func (e misfitError) Error() string { return string(e) }

// tryProperties returns an error if the properties do not fit. A fault in an attribute that
// they refer to stops reading instead, or else a wrong layout might be the only one left.
func (r *opReader) tryProperties(kind *opKind, key attrKey) (properties []ir.NamedAttr, err error) {
	if key.properties == 0 {
		if kind.coded && len(kind.layout) > 0 {
			return nil, misfitError("it has none")
		}
		return nil, nil
	}
	at, outer := r.properties[key.properties-1], r.cursor
	r.cursor = cursor{r.file.data[:at.end], at.start, sectionProperties}
	values := make([]ir.Attribute, len(kind.def.Attrs))
	err = r.guard(func() {
		if kind.coded {
			r.readFields(kind, values)
		} else {
			properties = readAttrOf[ir.DictAttr](&r.decoder, "a dictionary").Entries()
		}
		r.finish("the last property")
	})
	if f, ok := err.(*fault); ok && f.section != sectionProperties {
		panic(f)
	} else if ok {
		err = misfitError(f.message)
	}
	r.cursor = outer
	for i, value := range values {
		if value != nil {
			properties = append(properties, ir.Named(kind.def.Attrs[i].Name, value))
		}
	}
	return properties, err
}

// resolveOp returns an op's definition, or a stand-in if its dialect says that it has changed.
func (r *opReader) resolveOp(stored *storedDialect, name string) *ir.OpDef {
	if hooks := encodingOf(r.ctx.Dialect(stored.name)); hooks.Older != nil && !bytes.Equal(stored.version, hooks.Version) {
		older, err := hooks.Older(bytes.Clone(stored.version), name)
		if err != nil {
			r.failf("cannot read %s: %v", name, err)
		}
		if older != nil {
			return r.standIn(name, older)
		}
	}
	def, err := r.ctx.ResolveOp(name)
	switch {
	case err == nil:
	case release.Replacement(name) != "":
		r.failf("%q wrote an op that cannot be read: %s", r.producer, release.Replacement(name))
	case r.upgrader != nil:
		r.failf("%q wrote an op that cannot be read: %v", r.producer, err)
	default:
		r.failf("%v", err)
	}
	return def
}

func (r *opReader) standIn(name string, older *ir.OlderOp) *ir.OpDef {
	def := &ir.OpDef{Name: name, Attrs: slices.Clone(older.Attrs), Operands: older.Operands, Results: older.Results}
	if now, err := r.ctx.ResolveOp(name); err == nil && now.HasTrait(ir.HoldsSymbols) {
		def.Traits = []ir.Trait{ir.HoldsSymbols} // for OnlyBodiesOf
	}
	def = release.StandIn(def)
	r.olderOps.Store(def, older)
	return def
}

// upgrade replaces every placeholder and stand-in, in selected too.
func (f *file) upgrade(root *ir.Operation, selected []*ir.Operation) error {
	places := make(map[*ir.Operation]int, len(selected))
	for i, op := range selected {
		places[op] = i
	}
	replaced := func(old, op *ir.Operation) {
		if i, ok := places[old]; ok && op != nil {
			selected[i] = op
		}
	}
	if f.upgrader != nil {
		if err := f.upgrader.Finish(root, replaced); err != nil {
			return err
		}
	}
	for range f.olderOps.Range { // There is at least one.
		return f.upgradeOwn(root, replaced)
	}
	return nil
}

func (f *file) upgradeOwn(root *ir.Operation, replaced func(old, op *ir.Operation)) error {
	for _, old := range slices.Collect(ir.Postorder(root)) {
		if old.IsErased() {
			continue
		}
		older, ok := f.olderOps.Load(old.Def())
		if !ok {
			continue
		}
		at, name := old.Location(), old.Name()
		var op *ir.Operation
		var refusal error
		misuse := ir.Catch(func() { op, refusal = replaceOlder(old, older.(*ir.OlderOp)) })
		if err := cmp.Or(misuse, refusal); err != nil {
			return ir.Errorf(at, "cannot upgrade %s: %v", name, err)
		}
		replaced(old, op)
	}
	return nil
}

func replaceOlder(old *ir.Operation, older *ir.OlderOp) (*ir.Operation, error) {
	b := ir.Before(old).At(old.Location())
	state := ir.OpState{
		Name: old.Name(), Operands: old.Operands(), Results: append([]ir.Type{}, old.ResultTypes()...), Attrs: old.Attrs(),
		Successors: old.Successors(), Regions: release.TakeRegions(old.Regions()),
	}
	if older.Upgrade != nil {
		if err := older.Upgrade(b, &state); err != nil {
			return nil, err
		}
	}
	op := b.Create(state)
	for i := range min(old.NumResults(), op.NumResults()) {
		old.Result(i).ReplaceAllUsesWith(op.Result(i))
	}
	old.Erase()
	return op, nil
}
