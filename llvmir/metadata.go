package llvmir

import (
	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// attachments has the attributes that become an instruction's metadata.
var attachments = [...]struct {
	attr, kind string
	node       func(t *trailer, value ir.Attribute) string
}{
	{"tbaa", "tbaa", func(t *trailer, tags ir.Attribute) string { return t.nodeOf(query.Attrs(tags)[0]) }},
	{"alias_scopes", "alias.scope", (*trailer).list},
	{"noalias_scopes", "noalias", (*trailer).list},
	{"access_groups", "llvm.access.group", (*trailer).oneOrList},
	{"loop_annotation", "llvm.loop", (*trailer).nodeOf},
	{"branch_weights", "prof", func(t *trailer, weights ir.Attribute) string {
		return t.tuple(append([]string{`!"branch_weights"`}, int32s(query.Ints(weights))...)...)
	}},
	{"nontemporal", "nontemporal", func(t *trailer, _ ir.Attribute) string { return t.tuple("i32 1") }},
	{"invariant", "invariant.load", func(t *trailer, _ ir.Attribute) string { return t.tuple() }},
	{"invariantGroup", "invariant.group", func(t *trailer, _ ir.Attribute) string { return t.tuple() }},
	{"dereferenceable", "dereferenceable", func(t *trailer, a ir.Attribute) string {
		return t.tuple("i64 " + decimal(int64(a.(llvm.DereferenceableAttr).Bytes())))
	}},
}

func (w *writer) attach(lead string, node func(t *trailer) string) {
	w.print(lead)
	w.later(node)
}

func (w *writer) instructionMetadata(rule *rule) {
	w.debugLocation(w.op.Location())
	for _, i := range rule.attachments {
		each := &attachments[i]
		value, kind := w.op.Attr(each.attr), each.kind
		if value == nil || value == ir.Array() || value == ir.DenseArray[int32]() {
			continue
		}
		// LLVM has room for one tag. With only one of several, it could miss an alias through another.
		if kind == "tbaa" && query.Len(value) > 1 {
			continue
		}
		if a, ok := value.(llvm.DereferenceableAttr); ok && a.MayBeNull() {
			kind += "_or_null"
		}
		w.attach(", !"+kind+" ", func(t *trailer) string { return each.node(t, value) })
	}
	if w.op.NumDiscardableAttrs() > 0 && w.has("llvm.mmra") {
		w.relaxations(w.op.Attr("llvm.mmra"))
	}
}

// relaxations writes the tags that relax the memory model.
func (w *writer) relaxations(tags ir.Attribute) {
	if !query.AttrIs[ir.ArrayAttr](tags) {
		tags = ir.Array(tags)
	}
	if !expr.All(query.Attrs(tags), query.AttrIs[llvm.MMRATagAttr]) {
		w.refuse("llvm.mmra must be one #llvm.mmra_tag, or an array of them")
	}
	if query.Len(tags) > 0 {
		w.attach(", !mmra ", func(t *trailer) string { return t.oneOrList(tags) })
	}
}

func int32s(numbers []int64) []string {
	items := make([]string, len(numbers))
	for i, n := range numbers {
		items[i] = "i32 " + decimal(int64(int32(n)))
	}
	return items
}

func (t *trailer) list(array ir.Attribute) string {
	node, ok := t.byAttr[array]
	if !ok {
		node = t.tuple(query.Each(array, t.nodeOf)...)
		t.byAttr[array] = node
	}
	return node
}

func (t *trailer) oneOrList(array ir.Attribute) string {
	if items := array.(ir.ArrayAttr); items.Len() == 1 {
		return t.nodeOf(items.At(0))
	}
	return t.list(array)
}

// nodeOf returns the metadata that an attribute stands for.
func (t *trailer) nodeOf(a ir.Attribute) string {
	node, ok := t.byAttr[a]
	if !ok {
		node = t.newNodeOf(a)
		t.byAttr[a] = node
	}
	return node
}

func (t *trailer) newNodeOf(a ir.Attribute) string {
	switch a := a.(type) {
	case llvm.TBAARootAttr:
		return t.identified(a.Param(0), nil, nil)
	case llvm.TBAATypeDescriptorAttr:
		items := []string{metadataString(a.Id())}
		for _, member := range a.Members() {
			items = append(items, t.nodeOf(member.TypeDesc()), "i64 "+decimal(member.Offset()))
		}
		return t.tuple(items...)
	case llvm.TBAATagAttr:
		t.checkAccessPath(a)
		items := []string{t.nodeOf(a.BaseType()), t.nodeOf(a.AccessType()), "i64 " + decimal(a.Offset()), "i64 1"}
		return t.tuple(items[:expr.If(a.Constant(), 4, 3)]...)
	case llvm.AliasScopeDomainAttr:
		return t.identified(a.Param(0), nil, a.Param(1))
	case llvm.AliasScopeAttr:
		return t.identified(a.Param(0), a.Domain(), a.Param(2))
	case llvm.AccessGroupAttr:
		node, define := t.reserve()
		define("distinct !{}")
		return node
	case llvm.MMRATagAttr:
		return t.strings(a.Prefix(), a.Suffix())
	case llvm.LoopAnnotationAttr:
		return t.loop(a)
	}
	return t.debugNode(a)
}

// identified returns a node that is known by a string, or else is unique. The parent and the description may be nil.
func (t *trailer) identified(id, parent, description ir.Attribute) string {
	var items []string
	if parent != nil {
		items = append(items, t.nodeOf(parent))
	}
	if description != nil {
		items = append(items, metadataString(query.Text(description)))
	}
	if name, ok := id.(ir.StringAttr); ok {
		return t.tuple(append([]string{metadataString(name.Value())}, items...)...)
	}
	return t.unique(items...)
}
