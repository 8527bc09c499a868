package smt

import (
	"errors"
	"slices"

	"github.com/gomlir/gomlir/ir"
)

func isAnySMTValueType(t ir.Type) bool {
	_, isFunction := t.(FuncType)
	return isFunction || isAnyNonFuncSMTValueType(t)
}

func isAnyNonFuncSMTValueType(t ir.Type) bool {
	switch t.(type) {
	case BoolType, IntType, BitVectorType, ArrayType, SortType:
		return true
	}
	return false
}

func all(types []ir.Type, holds func(ir.Type) bool) bool {
	return !slices.ContainsFunc(types, func(t ir.Type) bool { return !holds(t) })
}

func (v BitVectorType) check() error {
	if v.Width() <= 0 {
		return errors.New("its width must be at least 1")
	}
	return nil
}

func (v ArrayType) check() error {
	if !isAnySMTValueType(v.DomainType()) || !isAnySMTValueType(v.RangeType()) {
		return errors.New("its domain and its range must be types of this dialect")
	}
	return nil
}

func (v FuncType) check() error {
	if domain := v.DomainTypes(); len(domain) == 0 || !all(append(domain, v.RangeType()), isAnyNonFuncSMTValueType) {
		return errors.New("it needs a domain, and that and its range must be sorts other than functions")
	}
	return nil
}

func (v SortType) check() error {
	if !all(v.SortParams(), isAnyNonFuncSMTValueType) {
		return errors.New("its parameters must be sorts other than functions")
	}
	return nil
}

func (v BitVectorAttr) check() error {
	if t, ok := v.Value().Type().(ir.IntegerType); !ok || t.Width() == 0 || t.Signedness() != ir.Signless {
		return errors.New("its value must be a signless integer of at least one bit")
	}
	return nil
}
