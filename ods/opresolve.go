package ods

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// finish fills in the state from what has been read.
func (r *opReader) finish() {
	r.finishAttrs()
	for i := range r.sources {
		if source := &r.sources[i]; !r.infers || source.to.kind == operandPart || r.feedsOperand(source.to) {
			r.derive(source)
		}
	}
	if !r.infers {
		r.finishResults()
	}
	r.finishOperands()
	for i, list := range r.regions {
		if len(list) == 0 && i > 0 && !r.Regions[i-1].Variadic && r.regions[0] == nil {
			list = []*ir.Region{ir.NewRegion()}
		}
		r.state.Regions = append(r.state.Regions, list...)
	}
	for _, list := range r.successors {
		r.state.Successors = append(r.state.Successors, list...)
	}
}

func (f *opFormat) feedsOperand(p part) bool {
	return slices.ContainsFunc(f.sources, func(s typeSource) bool { return s.build == nil && s.from == p })
}

// finishAttrs adds the attributes that the steps read, unless a dictionary overrode them.
func (r *opReader) finishAttrs() {
	given := len(r.state.Attrs) > 0
	for i, a := range r.attrs {
		if name := r.Attrs[i].Name; a != nil && (!given || r.state.Attr(name) == nil) {
			r.state.Attrs = append(r.state.Attrs, ir.NamedAttr{Name: name, Value: a})
		}
	}
	for i := 0; !r.fixed[operandPart] && i < len(r.Operands); i++ {
		if name := r.Operands[i].Segments; name != "" && r.state.Attr(name) == nil {
			r.state.SetAttr(name, ir.DenseArray(r.text(part{operandPart, i}).segments...))
		}
	}
}

// knownTypes returns the types that have been read or derived for p.
func (r *opReader) knownTypes(p part) []ir.Type {
	if p.kind == attrPart {
		return listOf(typeOfAttr(r.state.Attr(r.Attrs[p.index].Name)))
	}
	v := r.text(p)
	if v.each != nil && len(v.types) == 0 {
		v.types = append(v.types, v.each)
	}
	return v.types
}

func (r *opReader) derive(source *typeSource) {
	to := r.text(source.to)
	if source.build != nil {
		to.each = source.build()
		return
	}
	from, via := r.knownTypes(source.from), source.via
	if via != nil && via != &firstTypeOnly {
		for _, t := range from {
			if !r.admits(source.from, t) {
				r.fail("%s must be %s, not %s", r.label(source.from), r.Op.value(source.from).Type.describe(), t)
			}
		}
	}
	switch {
	case len(from) == 0 && r.arity(source.from) != ir.Variadic:
	case via == nil && r.arity(source.from) == ir.Variadic:
		to.types = append(to.types, from...)
	case via == nil:
		to.each = from[0]
	case via.Types != nil:
		to.types = append(to.types, via.Types(slices.Clone(from))...)
		if r.arity(source.to) == ir.Optional && source.to.kind == operandPart && len(to.operands) == 0 {
			to.types = to.types[:0]
		}
	case len(from) > 0:
		to.each = via.Type(from[0])
	}
	needed := len(to.operands) > 0 || r.arity(source.to) == ir.Single
	if needed && to.each == nil && len(to.types) == 0 || slices.Contains(to.types, nil) {
		r.fail("no type for %s follows from %s", r.label(source.to), r.label(source.from))
	}
}

func (r *opReader) fail(format string, args ...any) {
	r.p.ErrorAt(r.p.NamePos(), r.Name+": "+format, args...)
}

func (r *opReader) finishResults() {
	if r.state.Results == nil {
		r.state.Results = []ir.Type{}
	}
	all := r.values[resultPart]
	r.state.Results = append(r.state.Results, all[0].types...)
	keepsSizes := r.sizesSlot[resultPart] >= 0 && !slices.Contains(r.typed, part{resultPart, whole})
	for i := range all[1:] {
		types := r.knownTypes(part{resultPart, i})
		r.state.Results = append(r.state.Results, types...)
		if keepsSizes {
			r.state.ResultGroups = append(r.state.ResultGroups, int32(len(types)))
		}
	}
}

func (r *opReader) finishOperands() {
	groups := r.values[operandPart]
	all := &groups[0]
	if r.sizesSlot[operandPart] >= 0 && all.at == noPos {
		for i := range groups[1:] {
			r.state.OperandGroups = append(r.state.OperandGroups, int32(len(groups[i+1].operands)))
		}
	}
	switch {
	case all.at != noPos && len(all.types) == 0:
		r.spreadTypes(all)
		r.resolve(all)
	case all.at != noPos || len(all.types) > 0:
		for i := range groups[1:] {
			all.operands = append(all.operands, groups[i+1].operands...)
		}
		r.resolve(all)
	default:
		for i := range groups[1:] {
			r.resolve(&groups[i+1])
		}
	}
}

// spreadTypes gives the operands, read as one list, the types known for each group.
func (r *opReader) spreadTypes(all *valueText) {
	for i := range r.Operands {
		v := r.text(part{operandPart, i})
		if v.each == nil || isSingle(r.Operands[i]) {
			all.types = append(all.types, r.knownTypes(part{operandPart, i})...)
			continue
		}
		for range len(all.operands) - (len(r.Operands) - 1) {
			all.types = append(all.types, v.each)
		}
	}
}

func (r *opReader) resolve(v *valueText) {
	if v.each == nil && len(v.operands) != len(v.types) {
		at := v.at
		if at == noPos {
			at = r.p.NamePos()
		}
		r.p.ErrorAt(at, "%s has %d operands here, but %d types for them", r.Name, len(v.operands), len(v.types))
	}
	for i, operand := range v.operands {
		t := v.each
		if t == nil {
			t = v.types[i]
		}
		r.state.Operands = append(r.state.Operands, r.p.Resolve(operand, t))
	}
}
