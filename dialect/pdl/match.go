package pdl

import (
	"maps"
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// match binds v to e, and the values that describe v to the parts of e. If it reports
// false, b is of no more use.
func (b bindings) match(v *ir.Value, e Entity) bool {
	e, ok := e.as(v)
	if !ok {
		return false
	}
	if known, ok := b.lookup(v); ok {
		return known.equal(e)
	}
	b[v] = e
	switch def := v.DefiningOp(); def.Name() {
	case "pdl.operation":
		return b.matchOperation(OperationOp{ir.ViewOf(def)}, e.Op)
	case "pdl.attribute":
		return def.NumOperands() == 0 || b.match(def.Operand(0), Entity{Types: []ir.Type{ir.AttrType(e.Attr)}})
	case "pdl.operand", "pdl.operands":
		return def.NumOperands() == 0 || b.match(def.Operand(0), Entity{Types: ir.TypesOf(e.Values...)})
	case "pdl.result", "pdl.results":
		if len(e.Values) == 0 || !b.match(def.Operand(0), Entity{Op: e.Values[0].DefiningOp()}) {
			return false
		}
		results, ok := selectResults(def, e.Values[0].DefiningOp())
		return ok && slices.Equal(results, e.Values)
	}
	return true
}

func (b bindings) matchOperation(pattern OperationOp, op *ir.Operation) bool {
	if name, ok := pattern.OpNameAttr(); ok && name != op.Name() {
		return false
	}
	names := pattern.AttributeValueNames()
	for i, v := range pattern.AttributeValues() {
		if !b.match(v, Entity{Attr: attrOrProperty(op, names[i])}) {
			return false
		}
	}
	return b.matchList(pattern.OperandValues(), operandsOf(op)) && b.matchList(pattern.TypeValues(), resultsOf(op))
}

// attrOrProperty also looks among the properties of an unregistered op.
func attrOrProperty(op *ir.Operation, name string) ir.Attribute {
	if properties, ok := op.Properties().(ir.DictAttr); ok && properties.Get(name) != nil {
		return properties.Get(name)
	}
	return op.Attr(name)
}

// A valueList is the operands or the results of an op.
type valueList struct {
	all         []*ir.Value
	hasSegments bool
	numGroups   int
	group       func(int) []*ir.Value
}

func operandsOf(op *ir.Operation) valueList {
	return valueList{op.Operands(), op.HasTrait(ir.OperandSegments), len(op.Def().Operands), op.OperandGroup}
}

func resultsOf(op *ir.Operation) valueList {
	return valueList{op.Results(), op.HasTrait(ir.ResultSegments), len(op.Def().Results), op.ResultGroup}
}

// matchList deals the list out to the values of a pattern: by the op's own groups where
// they may be needed, and otherwise with all that is left over going to the one range.
func (b bindings) matchList(pattern []*ir.Value, list valueList) bool {
	ranges := 0
	for _, v := range pattern {
		if isRange(v) {
			ranges++
		}
	}
	spare := len(list.all) - (len(pattern) - ranges)
	byGroup := len(pattern) == list.numGroups && (ranges > 1 || ranges == 1 && list.hasSegments)
	if !byGroup && (spare < 0 || ranges > 1 || ranges == 0 && spare > 0) {
		return false
	}
	rest := list.all
	for i, v := range pattern {
		var part []*ir.Value
		switch {
		case byGroup:
			part = list.group(i)
		case isRange(v):
			part, rest = rest[:spare:spare], rest[spare:]
		default:
			part, rest = rest[:1:1], rest[1:]
		}
		if !b.match(v, Entity{Values: part, Types: ir.TypesOf(part...)}) {
			return false
		}
	}
	return true
}

// complete looks among the users of what is bound for the ops that the root does not lead
// to, and then checks the constraints. It returns nil if no choice of them will do.
func (p *program) complete(b bindings) bindings {
	for _, operation := range p.operations {
		if _, bound := b[operation.OpValue()]; bound {
			continue
		}
		for _, operand := range operation.OperandValues() {
			if known, ok := b.lookup(operand); ok && len(known.Values) > 0 {
				return p.tryUsers(b, operation, known.Values[0])
			}
		}
	}
	if !p.holds(b) {
		return nil
	}
	return b
}

func (p *program) tryUsers(b bindings, operation OperationOp, v *ir.Value) bindings {
	for use := range v.Uses() {
		if trial := maps.Clone(b); trial.match(operation.OpValue(), Entity{Op: use.Op()}) {
			if found := p.complete(trial); found != nil {
				return found
			}
		}
	}
	return nil
}

// holds checks the constraints, and binds the rest of the match, so that the rewrite may
// use it after erasing the ops that it follows from.
func (p *program) holds(b bindings) bool {
	for _, step := range p.steps {
		if constraint, ok := ir.As[ApplyNativeConstraintOp](step); ok {
			if !p.satisfies(b, constraint) {
				return false
			}
			continue
		}
		for _, v := range step.Results() {
			if e, ok := b.lookup(v); ok {
				b[v] = e
			} else if selectsResults(step) || ir.Is[OperationOp](step) {
				return false
			}
		}
	}
	return true
}

func (p *program) satisfies(b bindings, constraint ApplyNativeConstraintOp) bool {
	args, ok := b.lookupAll(constraint.Args())
	if !ok {
		return false
	}
	results, holds := p.functions.Constraints[constraint.Name()](args)
	if !holds || constraint.IsNegated() {
		return holds != constraint.IsNegated()
	}
	checkResults(constraint.Op(), results)
	for i, v := range constraint.Results() {
		if !b.match(v, results[i]) {
			return false
		}
	}
	return true
}
