package gen

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// emitViews writes the view and the builder of each op, less what is declared by hand.
// A builder whose name is taken by something other than a function starts with "Build".
func emitViews(f *file, ops []*opShape, hand handWritten, generated map[string]bool) {
	for _, op := range ops {
		v := viewEmitter{f: f, op: op, hand: hand, view: op.goName + "Op", taken: map[string]bool{"Op": true, "OpName": true, "String": true, "View": true}}
		v.emit()
		name := op.goName
		if generated[name] || hand.names[name] && hand.funcs[name] == nil || name == "Dialect" {
			name = "Build" + name
		}
		if !hand.names[name] {
			emitBuilder(f, op, name)
		}
	}
}

type viewEmitter struct {
	f     *file
	op    *opShape
	hand  handWritten
	view  string
	taken map[string]bool
}

func (v *viewEmitter) emit() {
	if !v.hand.names[v.view] {
		v.f.printf("// %s is a view of %s.\ntype %[1]s struct{ ir.View }\n\n", v.view, v.op.name)
	}
	if !v.hand.names[v.view+".OpName"] {
		v.f.printf("// OpName returns %q.\nfunc (%s) OpName() string { return %[1]q }\n\n", v.op.name, v.view)
	}
	v.values("Operand", v.op.operands)
	v.values("Result", v.op.results)
	for _, a := range v.op.attrs {
		v.attr(a)
	}
	for i, r := range v.op.regions {
		v.child("Region", "*ir.Region", r.Name, i, r.Variadic)
	}
	for i, s := range v.op.successors {
		v.child("Successor", "*ir.Block", s.Name, i, s.Variadic)
	}
}

// method writes an accessor, with a suffix if its name is taken.
func (v *viewEmitter) method(name, suffix, doc, result, body string) {
	if v.taken[name] {
		name += suffix
	}
	v.taken[name] = true
	if !v.hand.names[v.view+"."+name] {
		v.f.printf("// %s returns %s.\nfunc (o %s) %[1]s() %[4]s { %s }\n\n", name, doc, v.view, result, body)
	}
}

// valueName gives a name to a group that has none.
func valueName(what string, group []ods.Value, i int) string {
	switch {
	case group[i].Name != "":
		return exported(group[i].Name)
	case len(group) > 1:
		return fmt.Sprint(what, i)
	case group[i].Arity == ir.Variadic:
		return what + "s"
	}
	return what
}

func varies(v ods.Value) bool { return v.Arity != ir.Single }

func (v *viewEmitter) values(what string, group []ods.Value) {
	for i, value := range group {
		name, noun := valueName(what, group, i), unexported(what)
		label := cmp.Or(value.Name, fmt.Sprint(i))
		one := noun + " " + label
		if label == noun {
			one = "the " + noun
		}
		switch {
		case value.Segments != "":
			v.method(name, "Value", "each list in "+noun+" group "+label, "[][]*ir.Value",
				fmt.Sprintf("return pred.Split(o.Op().%sGroup(%d), o.Op().Attr(%q))", what, i, value.Segments))
		case value.Arity == ir.Variadic:
			v.method(name, "Value", noun+" group "+label, "[]*ir.Value", fmt.Sprintf("return o.Op().%sGroup(%d)", what, i))
		case value.Arity == ir.Optional:
			v.method(name, "Value", one+", or nil", "*ir.Value", fmt.Sprintf("return o.Op().Group%s(%d)", what, i))
		case slices.ContainsFunc(group[:i], varies):
			v.method(name, "Value", one, "*ir.Value", fmt.Sprintf("return o.Op().Group%s(%d)", what, i))
		default:
			v.method(name, "Value", one, "*ir.Value", fmt.Sprintf("return o.Op().%s(%d)", what, i))
		}
	}
}

func (v *viewEmitter) attr(a attrShape) {
	name, doc, attr := exported(a.name), "attribute "+a.name, fmt.Sprintf("o.Op().Attr(%q)", a.name)
	if a.fallback != "" {
		doc, attr = doc+", or its default", fmt.Sprintf("pred.Or(%s, %s)", attr, a.fallback)
	}
	if a.mayBeAbsent && !a.zeroIsAbsent {
		v.method(name, "Attr", doc+", and whether the op has it", "("+a.goType+", bool)",
			fmt.Sprintf("a := %s; return %s, a != nil", attr, fmt.Sprintf(a.get, "a")))
		return
	}
	if a.mayBeAbsent && a.goType != "bool" {
		doc += ", or nil"
	}
	v.method(name, "Attr", doc, a.goType, "return "+fmt.Sprintf(a.get, attr))
}

func (v *viewEmitter) child(what, goType, name string, i int, variadic bool) {
	goName, label := cmp.Or(exported(name), fmt.Sprint(what, i)), cmp.Or(name, fmt.Sprint(i))
	if variadic {
		v.method(goName, what+"s", unexported(what)+" group "+label, "[]"+goType, fmt.Sprintf("return pred.From(o.Op().%ss(), %d)", what, i))
	} else {
		v.method(goName, what, unexported(what)+" "+label, goType, fmt.Sprintf("return o.Op().%s(%d)", what, i))
	}
}
