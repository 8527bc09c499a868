package ods

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// A typeSource says where the types of a group of operands or results come from.
type typeSource struct {
	to part
	// build gives the type if it is not nil. Otherwise from has it, through via if that is not nil.
	build func() ir.Type
	from  part
	via   *Derived
}

// A typeSolver finds the types that follow from known ones.
type typeSolver struct {
	*compiledOp
	known []part
	plan  []typeSource
}

func (s *typeSolver) knows(p part) bool { return slices.Contains(s.known, p) }

// solve plans the types of as many of wanted as it can, each after those that it needs.
// It reports whether that was all of them.
func (s *typeSolver) solve(wanted []part) bool {
	for progress := true; progress; {
		progress = false
		for _, p := range wanted {
			if s.knows(p) {
				continue
			}
			if source, ok := s.sourceOf(p); ok {
				s.known, s.plan, progress = append(s.known, p), append(s.plan, source), true
			}
		}
	}
	return !slices.ContainsFunc(wanted, func(p part) bool { return !s.knows(p) })
}

func (s *typeSolver) sourceOf(p part) (typeSource, bool) {
	group := s.value(p)
	for _, names := range s.SameType {
		if !slices.Contains(names, group.Name) {
			continue
		}
		for _, name := range names {
			if from := s.typedPart(name); s.knows(from) {
				return typeSource{to: p, from: from}, true
			}
		}
	}
	if s.has(SameOperandsAndResultType) || s.has(SameTypeOperands) && p.kind == operandPart {
		for _, from := range s.known {
			if from.kind == operandPart || from.kind == resultPart && s.has(SameOperandsAndResultType) {
				return typeSource{to: p, from: from, via: &firstTypeOnly}, true
			}
		}
	}
	for i := range s.Derived {
		if d := &s.Derived[i]; d.To == group.Name && s.knows(s.typedPart(d.From)) {
			return typeSource{to: p, from: s.typedPart(d.From), via: d}, true
		}
	}
	if group.Type != nil && group.Type.Build != nil {
		return typeSource{to: p, build: group.Type.Build}, true
	}
	return typeSource{}, false
}

// firstTypeOnly gives every value of a group the type of the first of another.
var firstTypeOnly = Derived{Type: sameType}

func sameType(t ir.Type) ir.Type { return t }

func partsOf(kind partKind, n int) []part {
	parts := make([]part, n)
	for i := range parts {
		parts[i] = part{kind, i}
	}
	return parts
}

// inference returns how to find each result's type from the operands and attributes,
// or nil if the declaration does not fix them all.
func (c *compiledOp) inference() []typeSource {
	if len(c.Results) == 0 || slices.ContainsFunc(c.Results, varies) {
		return nil
	}
	s := typeSolver{compiledOp: c, known: make([]part, 0, len(c.Operands)+len(c.Attrs)+len(c.Results))}
	for _, arity := range [...]ir.Arity{ir.Single, ir.Variadic} {
		for i := range c.Operands {
			if c.Operands[i].Arity == arity {
				s.known = append(s.known, part{operandPart, i})
			}
		}
	}
	for i := range c.Attrs {
		s.known = append(s.known, part{attrPart, i})
	}
	if !s.solve(partsOf(resultPart, len(c.Results))) {
		return nil
	}
	return s.plan
}

func (c *compiledOp) inferTypes(op *ir.Operation, types []ir.Type) ([]ir.Type, error) {
	r := c.rules()
	if c.InferTypes != nil {
		if err := r.checkInputs(op); err != nil {
			return nil, err
		}
		return c.InferTypes(op, types)
	}
	if t := r.uniform.inferred(op); t != nil {
		return append(types, t), nil
	}
	if err := r.checkCount(op, operandPart); err != nil {
		return nil, err
	}
	start := len(types)
	types = slices.Grow(types, len(c.Results))[:start+len(c.Results)]
	results := types[start:]
	for i := range r.plan {
		source := &r.plan[i]
		t := r.follow(op, source, results)
		if t == nil {
			if err := r.checkInputs(op); err != nil {
				return nil, err
			}
			return nil, op.Errorf("no type for %s follows from %s", c.label(source.to), c.label(source.from))
		}
		results[source.to.index] = t
	}
	return types, nil
}

// follow returns the type that source gives, or nil.
func (r *opRules) follow(op *ir.Operation, source *typeSource, results []ir.Type) ir.Type {
	var from ir.Type
	switch {
	case source.build != nil:
		return source.build()
	case source.from.kind == resultPart:
		from = results[source.from.index]
	default:
		from = r.firstType(op, source.from)
	}
	switch via := source.via; {
	case from == nil || via == nil || via == &firstTypeOnly:
		return from
	case !r.admits(source.from, from):
		return nil
	case via.Types == nil:
		return via.Type(from)
	}
	sources := listOf(from)
	if source.from.kind == operandPart {
		sources = r.types(op, source.from)
	}
	if derived := source.via.Types(sources); len(derived) == 1 {
		return derived[0]
	}
	return nil
}

// admits reports whether t meets the constraint of p, so that others may be derived from it.
func (op *Op) admits(p part, t ir.Type) bool {
	return p.kind == attrPart || p.index == whole || op.value(p).Type.matches(t)
}

func (c *compiledOp) checkInferred(op *ir.Operation) error {
	inferred, err := c.InferTypes(op, nil)
	if err != nil {
		return err
	}
	same := len(inferred) == op.NumResults()
	for i := 0; same && i < len(inferred); i++ {
		same = inferred[i] == op.Result(i).Type()
	}
	if same || c.CompatibleResults != nil && c.CompatibleResults(inferred, op.ResultTypes()) {
		return nil
	}
	return op.Errorf("its operands and attributes give %s, not %s", typeList(inferred), typeList(op.ResultTypes()))
}
