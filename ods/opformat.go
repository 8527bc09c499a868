package ods

import (
	"slices"

	"github.com/gomlir/gomlir/internal/kit/format"
	"github.com/gomlir/gomlir/ir"
)

// An opFormat is the format of an op, compiled to steps that parse and print it.
type opFormat struct {
	*opRules
	steps []step
	// shown lists the operands, attributes, regions and successors that the steps show,
	// and typed the operands and results whose types they show.
	shown, typed []part
	// sources gives the other types. If infers, the results are left to the op's inference.
	sources []typeSource
	infers  bool
	// elided names the attributes that no dictionary shows, and inDict has the position
	// in Op.Attrs of the rest.
	elided      []string
	inDict      []int
	hasPropDict bool
	// showsSizes is set if segment sizes cannot be told from the steps, so a dictionary has them.
	showsSizes bool
	// lacks names code that the format needs and the dialect does not supply.
	lacks string
	// runsOwnCode is set if the dialect's code reads a part, and so could go by more than the tokens.
	runsOwnCode bool
	// These are why an op may need the generic form: the steps show one type for several
	// values, or have groups or directives that cannot print everything.
	sharesType bool
	guarded    []guardedGroup
	choosy     []*step
	// unprintable has the tests of the standard directives, which need no [Arg].
	unprintable []func(*ir.Operation) bool

	spacing format.Spacing // while compiling
}

type stepKind uint8

const (
	stepLiteral stepKind = iota
	stepSpace
	stepNewline
	stepOperands
	stepAttr
	stepRegions
	stepSuccessors
	stepTypes
	stepFunctionType
	stepAttrDict
	stepPropDict
	stepCustom
	stepString
	stepGroup
	stepClauses
	stepFlag // sets a unit attribute, and shows nothing
)

type step struct {
	kind  stepKind
	arity ir.Arity
	// space is whether a space goes before the step.
	space bool
	// qualified keeps a type's or attribute's prefix. On an attribute dictionary, it
	// asks for the keyword.
	qualified bool
	// optional lets an attribute be absent, and ref makes an argument read-only.
	optional, ref bool
	part          part
	// text is a literal or a string, and spaced the literal with the space before it.
	text, spaced string

	typeDef   *ir.TypeDef // to strip
	attrType  ir.Type     // to leave out
	attrDef   *ir.AttrDef
	directive Directive

	// body is a directive's arguments, or what a group has when its first step is there.
	body, otherwise []step
	// anchors decide whether a group is printed: its body is if any is present, unless inverted.
	anchors  []part
	inverted bool
}

func compileOpFormat(c *compiledOp) *opFormat {
	f := &opFormat{opRules: c.rules(), spacing: format.Spacing{Wanted: true}}
	elements, err := format.Parse(c.Format)
	if err != nil {
		c.refuse("its format has a mistake at %v", err)
	}
	f.runsOwnCode = slices.ContainsFunc(c.Attrs, func(a Attr) bool { return a.Parse != nil })
	f.steps = f.sequence(elements, true)
	f.planTypes()
	f.planDicts()
	f.planGenericForm(f.steps)
	return f
}

// sequence compiles elements. If topLevel, an optional attribute in them may be absent.
func (f *opFormat) sequence(elements []format.Element, topLevel bool) []step {
	steps := make([]step, 0, len(elements))
	for i := range elements {
		s := f.step(&elements[i])
		s.optional = topLevel && s.kind == stepAttr && f.Attrs[s.part.index].Optional
		if s.kind != stepSpace || s.spaced != "" {
			steps = append(steps, s)
		}
	}
	return steps
}

func (f *opFormat) step(e *format.Element) step {
	switch {
	case e.IsSpace():
		f.spacing.Space(e.Text)
		if e.Text == format.Newline {
			return step{kind: stepNewline}
		}
		return step{kind: stepSpace, spaced: e.Text}
	case e.Kind == format.Literal:
		s := step{kind: stepLiteral, text: e.Text, spaced: e.Text}
		if f.spacing.Literal(e.Text) {
			s.spaced = " " + e.Text
		}
		return s
	case e.Kind == format.Group:
		return f.group(e)
	case e.Kind == format.OIList:
		return f.clauses(e)
	}
	s := f.value(e, true)
	switch s.kind {
	case stepAttrDict, stepPropDict:
		f.spacing.AfterPunctuation = false
	case stepString:
		f.refuse("a quoted string can only be an argument of a custom directive")
	default:
		s.space = f.spacing.Value()
	}
	return s
}

// value compiles a variable or a directive. If binds, the step is what reads its parts.
func (f *opFormat) value(e *format.Element, binds bool) step {
	if p, ok := f.partOf(e); ok {
		if p.kind == resultPart {
			f.refuse("its format can show only the type of a result")
		}
		if binds {
			f.shown = f.bind(f.shown, p)
		}
		return f.variable(p)
	}
	if e.Kind == format.String {
		return step{kind: stepString, text: e.Text}
	}
	if e.Kind != format.Directive {
		f.refuse("its format needs a variable or a directive where it has %q", e.Text)
	}
	switch e.Text {
	case "attr-dict", "attr-dict-with-keyword":
		return step{kind: stepAttrDict, qualified: e.Text != "attr-dict"}
	case "prop-dict":
		f.hasPropDict = true
		return step{kind: stepPropDict}
	case "type":
		return f.typesOf(&f.arguments(e, 1)[0], binds)
	case "functional-type":
		args := f.arguments(e, 2)
		return step{kind: stepFunctionType, body: []step{f.typesOf(&args[0], binds), f.typesOf(&args[1], binds)}}
	case "qualified":
		s := f.value(&f.arguments(e, 1)[0], binds)
		s.qualified = true
		return s
	case "ref":
		s := f.value(&f.arguments(e, 1)[0], false)
		s.ref = true
		return s
	case "custom":
		return f.custom(e)
	}
	f.refuse("its format uses %s, which is no directive", e.Text)
	return step{}
}

func (f *opFormat) arguments(e *format.Element, n int) []format.Element {
	if len(e.Args) != n {
		f.refuse("%s takes %d arguments, not %d", e.Text, n, len(e.Args))
	}
	return e.Args
}

func (f *opFormat) partOf(e *format.Element) (part, bool) {
	if e.Kind == format.Variable {
		return f.part(e.Text), true
	}
	for _, kind := range [...]partKind{operandPart, resultPart, regionPart, successorPart} {
		if e.Kind == format.Directive && e.Text == kind.String()+"s" {
			return part{kind, whole}, true
		}
	}
	return part{}, false
}

func (f *opFormat) bind(bound []part, p part) []part {
	if slices.ContainsFunc(bound, func(q part) bool { return q.kind == p.kind && (q == p || q.index == whole || p.index == whole) }) {
		f.refuse("its format shows the same %s twice", p.kind)
	}
	return append(bound, p)
}

func (f *opFormat) variable(p part) step {
	kinds := [...]stepKind{operandPart: stepOperands, attrPart: stepAttr, regionPart: stepRegions, successorPart: stepSuccessors}
	s := step{kind: kinds[p.kind], part: p, arity: f.arity(p)}
	if p.kind != attrPart || f.Attrs[p.index].Constraint == nil {
		return s
	}
	c := f.Attrs[p.index].Constraint
	if c.Type != nil {
		s.attrType = c.Type()
	}
	if c.Def != nil {
		s.attrDef = c.Def()
	}
	return s
}

func (f *opFormat) typesOf(e *format.Element, binds bool) step {
	p, ok := f.partOf(e)
	if !ok || p.kind > resultPart {
		f.refuse("its format asks for the type of %s, which is no operand or result", e.Text)
	}
	if binds {
		f.typed = f.bind(f.typed, p)
	}
	s := step{kind: stepTypes, part: p, arity: f.arity(p)}
	if s.arity == ir.Single {
		if c := f.Op.value(p).Type; c != nil && c.Def != nil {
			s.typeDef = c.Def()
		}
	}
	return s
}

func (f *opFormat) custom(e *format.Element) step {
	s := step{kind: stepCustom, text: e.Custom}
	var found bool
	if s.directive, found = f.dialect.Directives[f.Name+":"+e.Custom]; !found {
		s.directive, found = f.dialect.Directives[e.Custom]
	}
	for i := range e.Args {
		s.body = append(s.body, f.value(&e.Args[i], true))
	}
	if found {
		f.runsOwnCode = true
	} else {
		f.supplyStandard(&s)
	}
	if s.directive.Parse == nil || s.directive.Print == nil {
		f.lacks = "custom<" + e.Custom + ">"
	}
	return s
}

func (f *opFormat) group(e *format.Element) step {
	s := step{kind: stepGroup}
	s.body, s.anchors = f.branch(e.Args)
	var otherAnchors []part
	if s.otherwise, otherAnchors = f.branch(e.Else); otherAnchors != nil {
		s.anchors, s.inverted = otherAnchors, true
	}
	first := slices.IndexFunc(s.body, func(s step) bool { return s.kind != stepSpace && s.kind != stepNewline })
	if s.anchors == nil || first < 0 {
		f.refuse("an optional group in its format needs a variable marked with ^")
	}
	switch s.body[first].kind {
	case stepLiteral, stepOperands, stepAttr, stepRegions, stepSuccessors, stepTypes, stepCustom:
		s.body[first].optional = true
	default:
		f.refuse("an optional group in its format must start with a literal, a variable or a custom directive")
	}
	return s
}

// branch compiles one side of an optional group, and returns what anchors it, if anything.
func (f *opFormat) branch(elements []format.Element) (steps []step, anchors []part) {
	for i := range elements {
		e := &elements[i]
		var more []step
		if e.Anchor && i > 0 && f.isFlag(e) {
			more = []step{f.flag(e)}
		} else {
			more = f.sequence(elements[i:i+1], false)
		}
		if steps = append(steps, more...); e.Anchor {
			anchors = mentioned(nil, more, true)
		}
	}
	return steps, anchors
}

func (f *opFormat) isFlag(e *format.Element) bool {
	if e.Kind != format.Variable {
		return false
	}
	i := f.attrIndex(e.Text)
	return i >= 0 && f.Attrs[i].Constraint != nil && f.Attrs[i].Constraint.Syntax == SyntaxUnit
}

func (f *opFormat) flag(e *format.Element) step {
	s := f.value(e, true)
	s.kind = stepFlag
	return s
}

// mentioned appends the parts that steps show, and if withTypes those whose types they show.
func mentioned(parts []part, steps []step, withTypes bool) []part {
	for i := range steps {
		switch s := &steps[i]; s.kind {
		case stepOperands, stepAttr, stepFlag, stepRegions, stepSuccessors, stepTypes:
			if !s.ref && (withTypes || s.kind != stepTypes) {
				parts = append(parts, s.part)
			}
		default:
			parts = mentioned(mentioned(parts, s.body, withTypes), s.otherwise, withTypes)
		}
	}
	return parts
}

func (f *opFormat) clauses(e *format.Element) step {
	s := step{kind: stepClauses}
	for _, elements := range e.Clauses {
		clause := step{kind: stepGroup}
		if len(elements) == 2 && f.isFlag(&elements[1]) {
			clause.body = []step{f.step(&elements[0]), f.flag(&elements[1])}
		} else {
			clause.body = f.sequence(elements, true)
		}
		if len(clause.body) == 0 || clause.body[0].kind != stepLiteral {
			f.refuse("each clause of its oilist must start with a keyword or punctuation")
		}
		clause.anchors = mentioned(nil, clause.body, false)
		s.body = append(s.body, clause)
	}
	return s
}

func (f *opFormat) planTypes() {
	s := typeSolver{compiledOp: f.compiledOp, known: slices.Clone(f.typed)}
	for _, p := range f.shown {
		if p.kind == attrPart {
			s.known = append(s.known, p)
		}
	}
	var operands, results []part
	if !s.knows(part{operandPart, whole}) {
		operands = partsOf(operandPart, len(f.Operands))
	}
	if !s.knows(part{resultPart, whole}) {
		results = partsOf(resultPart, len(f.Results))
	}
	anyResultShown := slices.ContainsFunc(f.typed, func(p part) bool { return p.kind == resultPart })
	complete := s.solve(slices.Concat(operands, results))
	f.infers = !anyResultShown && (f.InferTypes != nil || !complete && f.def.InferTypes != nil)
	if !complete && (!f.infers || !s.solve(operands)) {
		missing := slices.DeleteFunc(slices.Concat(operands, results), s.knows)
		f.explainUntyped(missing[0], missing[0].kind == resultPart && !anyResultShown)
	}
	f.sources = s.plan
}

// explainUntyped deals with a part whose type the format does not give. InferTypes could, if it is inferable.
func (f *opFormat) explainUntyped(p part, inferable bool) {
	const ways = "add type(...) to the format, tie it to another type with SameType or Derived, " +
		"or, in a generated dialect, write what gomlir gen lists"
	switch {
	case inferable && f.Wants&HookInferTypes != 0:
		f.lacks = HookInferTypes.String()
	case inferable:
		f.refuse("it lacks InferTypes, and its format does not give the type of %s; set InferTypes, %s",
			f.label(p), ways)
	default:
		f.refuse("its format does not give the type of %s; %s", f.label(p), ways)
	}
}

func (f *opFormat) planDicts() {
	for kind, n := range map[partKind]int{operandPart: len(f.Operands), regionPart: len(f.Regions), successorPart: len(f.Successors)} {
		for _, p := range partsOf(kind, n) {
			if !slices.Contains(f.shown, p) && !slices.Contains(f.shown, part{kind, whole}) {
				f.refuse("its format leaves out %s %d", kind, p.index)
			}
		}
	}
	for kind, all := range [...]bool{slices.Contains(f.shown, part{operandPart, whole}), slices.Contains(f.typed, part{resultPart, whole})} {
		if slot := f.sizesSlot[kind]; slot >= 0 && all {
			f.showsSizes = true
		} else if slot >= 0 {
			f.elided = append(f.elided, f.def.Attrs[slot].Name)
		}
	}
	for i, attr := range f.Attrs {
		cutsGroup := slices.ContainsFunc(f.Operands, func(v Value) bool { return v.Segments == attr.Name })
		if cutsGroup || slices.Contains(f.shown, part{attrPart, i}) || attr.Property && !f.hasPropDict {
			f.elided = append(f.elided, attr.Name)
		} else {
			f.inDict = append(f.inDict, i)
		}
	}
	f.elided = slices.Clip(f.elided)
}

// segments returns the name of the attribute that cuts a group into lists, or "".
func (f *opFormat) segments(s *step) string {
	if s.arity != ir.Variadic || s.part.index == whole {
		return ""
	}
	return f.Op.value(s.part).Segments
}
