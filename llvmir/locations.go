package llvmir

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// A location becomes a place: a line and a column in a scope, and perhaps the place of the call that it was inlined
// at. A file location takes its scope from the fused location around it, or else from its function.

type place struct {
	line, column int
	scope        ir.Attribute
	inlinedAt    *place
	// outermost is the scope of the place that is not inlined.
	outermost ir.Attribute
	node      string
}

type places struct {
	// found remembers the locations that are made of others, which many ops share.
	found map[setting]*place
	// steps counts what is looked at for one op, as a few shared locations can stand for any number of frames.
	steps int
	// subprograms has the node of the subprogram that each scope is in.
	subprograms map[ir.Attribute]string
}

// A setting is a location, with what it inherits.
type setting struct {
	location  ir.Location
	scope     ir.Attribute
	inlinedAt *place
}

const maxSteps = 1 << 16

func newPlaces() places {
	return places{found: map[setting]*place{}, subprograms: map[ir.Attribute]string{}}
}

// subprogramOf finds the subprogram in the location of a function.
func subprogramOf(function *ir.Operation) (llvm.DISubprogramAttr, bool) {
	return metadataIn[llvm.DISubprogramAttr](function.Location())
}

// metadataIn returns the first A that a location is fused with, at any depth.
func metadataIn[A ir.Attribute](l ir.Location) (found A, ok bool) {
	if kind := l.Kind(); kind != ir.LocFused && kind != ir.LocName && kind != ir.LocCallSite {
		return found, false
	}
	isSeen := map[ir.Location]bool{}
	for pending := []ir.Location{l}; len(pending) > 0; {
		if l, pending = pending[len(pending)-1], pending[:len(pending)-1]; isSeen[l] {
			continue
		}
		isSeen[l] = true
		switch l.Kind() {
		case ir.LocFused:
			if found, ok = l.Metadata().(A); ok {
				return found, true
			}
			for _, part := range slices.Backward(l.Fused()) {
				pending = append(pending, part)
			}
		case ir.LocName:
			_, child := l.Name()
			pending = append(pending, child)
		case ir.LocCallSite:
			callee, caller := l.CallSite()
			pending = append(pending, caller, callee)
		}
	}
	return found, false
}

func (t *trailer) attachSubprogram(subprogram llvm.DISubprogramAttr) string {
	switch {
	case isDeclaration(t.op) && isDefinition(subprogram):
		return "" // It describes a body that has gone.
	case isDeclaration(t.op):
	case !isDefinition(subprogram):
		t.refuse("it has a body, so its subprogram needs the flag Definition")
	default:
		t.claim(t.nodeOf(subprogram), "another function has the same subprogram; give each an id of its own")
	}
	return " !dbg " + t.nodeOf(subprogram)
}

func isLocalScope(a ir.Attribute) bool {
	switch a.(type) {
	case llvm.DISubprogramAttr, llvm.DILexicalBlockAttr, llvm.DILexicalBlockFileAttr:
		return true
	}
	return false
}

// locate returns the place of a location in a scope, which may be nil. It returns nil if there is none.
func (t *trailer) locate(l ir.Location, scope ir.Attribute) *place {
	t.steps = 0
	return t.find(setting{l, scope, nil})
}

func newPlace(line, column int, in setting) *place {
	p := &place{line: line, column: column, scope: in.scope, inlinedAt: in.inlinedAt, outermost: in.scope}
	if in.inlinedAt != nil {
		p.outermost = in.inlinedAt.outermost
	}
	return p
}

func (t *trailer) find(s setting) *place {
	switch s.location.Kind() {
	case ir.LocFile:
		if _, line, column := s.location.File(); s.scope != nil {
			return newPlace(line, column, s)
		}
		return nil
	case ir.LocName, ir.LocCallSite, ir.LocFused:
		p, ok := t.found[s]
		if !ok {
			p = t.findInParts(s)
			t.found[s] = p
		}
		return p
	}
	return nil
}

func (t *trailer) findInParts(s setting) *place {
	if t.steps++; t.steps > maxSteps {
		t.refuse("its location has more than %d parts", maxSteps)
	}
	switch l := s.location; l.Kind() {
	case ir.LocName:
		_, s.location = l.Name()
		return t.find(s)
	case ir.LocCallSite:
		callee, caller := l.CallSite()
		call := cmp.Or(t.find(setting{caller, s.scope, s.inlinedAt}), s.inlinedAt)
		if call == nil {
			return nil
		}
		// The caller's scope is not the callee's. A callee that names none is shown at the call.
		return cmp.Or(t.find(setting{callee, nil, call}), call)
	}
	if scope := s.location.Metadata(); isLocalScope(scope) {
		s.scope = scope
	}
	var merged *place
	for _, part := range s.location.Fused() {
		merged = merge(merged, t.find(setting{part, s.scope, s.inlinedAt}), s)
	}
	return merged
}

// merge keeps what two places have in common. Line 0 tells a debugger that the code is of no one line.
func merge(a, b *place, around setting) *place {
	switch {
	case a == nil || b == nil:
		return cmp.Or(a, b)
	case a.scope != b.scope || a.inlinedAt != b.inlinedAt:
		return newPlace(0, 0, expr.If(around.scope != nil, around, setting{scope: a.scope, inlinedAt: a.inlinedAt}))
	}
	within := setting{scope: a.scope, inlinedAt: a.inlinedAt}
	if a.line != b.line {
		return newPlace(0, 0, within)
	}
	return newPlace(a.line, expr.If(a.column == b.column, a.column, 0), within)
}

func (t *trailer) placeNode(p *place) string {
	if p.node != "" {
		return p.node
	}
	t.subprogramAround(p.scope)
	// LLVM has 16 bits for a column, and takes 0 as unknown.
	text := "!DILocation(line: " + strconv.Itoa(p.line) + ", column: " + strconv.Itoa(expr.If(p.column < 1<<16, p.column, 0)) +
		", scope: " + t.nodeOf(p.scope)
	if p.inlinedAt != nil {
		text += ", inlinedAt: " + t.placeNode(p.inlinedAt)
	}
	p.node = t.node(text + ")")
	return p.node
}

// subprogramAround returns the node of the subprogram that a scope is in.
func (t *trailer) subprogramAround(scope ir.Attribute) string {
	node, ok := t.subprograms[scope]
	if ok {
		return node
	}
	switch subprogram, ok := scope.(llvm.DISubprogramAttr); {
	case ok && (isDefinition(subprogram) || subprogram.IsRecSelf()):
		node = t.nodeOf(scope)
	case !ok && isLocalScope(scope):
		node = t.subprogramAround(outerScope(scope))
	default:
		t.refuse("its debug information has a scope that is not in the definition of a subprogram")
	}
	t.subprograms[scope] = node
	return node
}

// placeIn returns the place of a location in the function that has a subprogram.
func (t *trailer) placeIn(l ir.Location, subprogram ir.Attribute) *place {
	p := t.locate(l, subprogram)
	if p != nil && t.subprogramAround(p.outermost) != t.nodeOf(subprogram) {
		t.refuse("its location is in the subprogram of another function, and is not a call site in this one")
	}
	return p
}

func (w *writer) debugLocation(l ir.Location) {
	subprogram := w.subprogram
	if subprogram == nil {
		return
	}
	w.later(func(t *trailer) string {
		p := t.placeIn(l, subprogram)
		if p == nil && l == t.op.Location() && t.mayBeInlined() {
			p = newPlace(0, 0, setting{scope: subprogram})
		}
		if p == nil {
			return ""
		}
		return ", !dbg " + t.placeNode(p)
	})
}

// mayBeInlined reports whether the current op calls a function with debug information, and so must have a place.
func (t *trailer) mayBeInlined() bool {
	if !ir.Is[llvm.CallOp](t.op) && !ir.Is[llvm.InvokeOp](t.op) {
		return false
	}
	name := t.op.Attr("callee")
	if name == nil {
		name = ir.ConstantOf(t.op.Operand(0))
	}
	symbol, ok := name.(ir.SymbolRefAttr)
	if !ok || isDeclaration(t.symbol(symbol)) {
		return false
	}
	_, ok = subprogramOf(t.symbol(symbol))
	return ok
}

// The ops that describe variables and labels are written as calls, which LLVM 19 and later turn into records.
func (t ruleTable) addDebugOps() {
	for name, attr := range map[string]string{"dbg.declare": "varInfo", "dbg.value": "varInfo", "dbg.label": "label"} {
		t.add("intr."+name, rule{isMark: true, instruction: func(w *writer) { w.describe(name, w.op.Attr(attr)) }})
	}
}

func (w *writer) describe(intrinsic string, subject ir.Attribute) {
	subprogram := w.subprogram
	if subprogram == nil {
		return // The function is not to be debugged.
	}
	args := []argument{{metadata: func(t *trailer) string { return t.nodeOf(subject) }}}
	if w.op.NumOperands() > 0 {
		value, how := w.op.Operand(0), cmp.Or[ir.Attribute](w.op.Attr("locationExpr"), llvm.NewDIExpressionAttr(nil))
		w.checkVariableExpression(subject, how.(llvm.DIExpressionAttr))
		args = []argument{
			{text: w.typeText(value.Type()) + " " + w.name(value)}, args[0],
			{metadata: func(t *trailer) string { return t.nodeOf(how) }},
		}
	}
	w.print("  ")
	w.callIntrinsic(intrinsic, args...)
	w.attach(", !dbg ", func(t *trailer) string { return t.placeNode(t.placeOfSubject(subject, subprogram)) })
	w.print("\n")
}

// placeOfSubject returns the place of an op that describes a variable or a label. It must be in their subprogram.
func (t *trailer) placeOfSubject(subject, subprogram ir.Attribute) *place {
	const line = 3
	scope, p := outerScope(subject), t.placeIn(t.op.Location(), subprogram)
	within := subprogram
	if p != nil {
		within = p.scope
	}
	if t.subprogramAround(scope) != t.subprogramAround(within) {
		t.refuse("what it describes is in another subprogram than its location")
	}
	if variable, ok := subject.(llvm.DILocalVariableAttr); ok && (p == nil || p.inlinedAt == nil) {
		t.claimParameter(variable)
	}
	return cmp.Or(p, newPlace(int(query.Int(query.Param(subject, line))), 0, setting{scope: scope}))
}
