package ods

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// uniformRules is a short way through the rules for the commonest kind of op: a fixed number
// of operands and one result, all of one type. It only ever says yes; faults are left to the
// full rules, which explain them.
type uniformRules struct {
	// operands is 0 if the declaration is not of this kind.
	operands int
	// constraints holds each constraint of the operands and the result once.
	constraints []*TypeConstraint
	// source is the operand whose type the result is inferred to have, or -1.
	source int
}

func (r *opRules) compileUniform() {
	values := slices.Concat(r.Operands, r.Results)
	if len(r.Results) != 1 || r.fixed != [2]bool{true, true} || r.sizesSlot != [2]int{-1, -1} ||
		len(r.Regions)+len(r.Successors)+len(r.derived)+len(r.Rules) > 0 ||
		slices.ContainsFunc(values, func(v Value) bool { return v.Segments != "" }) ||
		slices.ContainsFunc(slices.Concat(r.sameType...), func(p part) bool { return p.kind == attrPart }) {
		return
	}
	u := uniformRules{operands: len(r.Operands), source: -1}
	for _, v := range values {
		if !slices.Contains(u.constraints, v.Type) {
			u.constraints = append(u.constraints, v.Type)
		}
	}
	if len(r.plan) == 1 && r.plan[0].build == nil && r.plan[0].from.kind == operandPart {
		if via := r.plan[0].via; via == nil || via == &firstTypeOnly {
			u.source = max(r.plan[0].from.index, 0)
		}
	}
	r.uniform = u
}

// passes reports whether op is of this kind, and its type is allowed.
func (u *uniformRules) passes(op *ir.Operation) bool {
	if u.operands == 0 || op.NumOperands() != u.operands || op.NumResults() != 1 || op.NumRegions()+op.NumSuccessors() > 0 {
		return false
	}
	t := op.Result(0).Type()
	for i := range u.operands {
		if op.Operand(i).Type() != t {
			return false
		}
	}
	for _, c := range u.constraints {
		if !c.matches(t) {
			return false
		}
	}
	return true
}

// inferred returns the type of the result, or nil.
func (u *uniformRules) inferred(op *ir.Operation) ir.Type {
	if u.operands == 0 || u.source < 0 || op.NumOperands() != u.operands {
		return nil
	}
	return op.Operand(u.source).Type()
}
