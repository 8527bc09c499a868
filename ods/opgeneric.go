package ods

import (
	"strings"

	"github.com/gomlir/gomlir/ir"
)

// formatMayLose reports whether some valid op might not come back from the format.
func (c *compiledOp) formatMayLose() bool {
	return c.has(SameOperandsAndResultType) || strings.Contains(c.Format, "custom<")
}

func (c *compiledOp) needsGenericForm(op *ir.Operation) bool {
	if c.NeedsGenericForm != nil && c.NeedsGenericForm(op) {
		return true
	}
	f := c.syntax()
	if f.sharesType && !hasOneType(op) {
		return true
	}
	for _, s := range f.choosy {
		if !f.canPrintCustom(op, s) {
			return true
		}
	}
	return false
}

func (f *opFormat) canPrintCustom(op *ir.Operation, custom *step) bool {
	args := f.borrowArgs(op, custom)
	defer returnArgs(args)
	return custom.directive.CanPrint(*args)
}

// planGenericForm notes where the format says less than a valid op may hold.
func (f *opFormat) planGenericForm(steps []step) {
	// The trait lets shapes differ in what is unknown, but the format has one type for all.
	f.sharesType = len(f.sources) > 0 && f.has(SameOperandsAndResultType)
	for i := range steps {
		s := &steps[i]
		if s.directive.CanPrint != nil {
			f.choosy = append(f.choosy, s)
		}
		f.planGenericForm(s.body)
		f.planGenericForm(s.otherwise)
	}
}

func hasOneType(op *ir.Operation) bool {
	if op.NumResults() == 0 {
		return true
	}
	t := op.Result(0).Type()
	switch t.(type) {
	case ir.IntegerType, ir.FloatType, ir.IndexType:
		return true
	}
	for i := range op.NumOperands() {
		if op.Operand(i).Type() != t {
			return false
		}
	}
	return true
}
