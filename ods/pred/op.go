package pred

import (
	"github.com/gomlir/gomlir/ir"
)

// ValueType returns the type of v.
func ValueType(v *ir.Value) ir.Type {
	if v == nil {
		return nil
	}
	return v.Type()
}

// ValueTypes returns the type of each value.
func ValueTypes(values []*ir.Value) []ir.Type {
	types := make([]ir.Type, len(values))
	for i, v := range values {
		types[i] = ValueType(v)
	}
	return types
}

// Operand returns operand i of op.
func Operand(op *ir.Operation, i int64) *ir.Value {
	if op == nil || i < 0 || i >= int64(op.NumOperands()) {
		return nil
	}
	return op.Operand(int(i))
}

// Result returns result i of op.
func Result(op *ir.Operation, i int64) *ir.Value {
	if op == nil || i < 0 || i >= int64(op.NumResults()) {
		return nil
	}
	return op.Result(int(i))
}

// Parent returns the op around op.
func Parent(op *ir.Operation) *ir.Operation {
	if op == nil {
		return nil
	}
	return op.Parent()
}

// Lengths returns the length of each list, as the attribute that [Split] takes.
func Lengths(lists [][]*ir.Value) ir.Attribute {
	lengths := make([]int32, len(lists))
	for i, list := range lists {
		lengths[i] = int32(len(list))
	}
	return ir.DenseArray(lengths...)
}

// Split cuts values into lists of the given lengths.
func Split(values []*ir.Value, lengths ir.Attribute) [][]*ir.Value {
	var lists [][]*ir.Value
	for _, n := range Ints(lengths) {
		if n < 0 || n > int64(len(values)) {
			return nil
		}
		lists, values = append(lists, values[:n:n]), values[n:]
	}
	return lists
}
