package dlti

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/pred"
)

const layoutAttr = "dlti.dl_spec"

func verifyOpAttr(op *ir.Operation, attr ir.NamedAttr) error {
	switch attr.Name {
	case layoutAttr, "dlti.target_system_spec", "dlti.map":
	default:
		return op.Errorf("the dlti dialect has no attribute %s for ops", attr.Name)
	}
	if !pred.IsAttr(attr.Value, attr.Name) {
		return op.Errorf("%s must be a #%[1]s", attr.Name)
	}
	if attr.Name != layoutAttr || !ir.Is[ir.Module](op) {
		return nil
	}
	entries := entriesOf(attr.Value)
	for _, entry := range entries {
		if err := checkLayoutEntry(entry); err != nil {
			return op.Errorf("in its data layout, %s %v", entry.Key(), err)
		}
	}
	return verifyNesting(op, entries)
}

// verifyNesting refuses a layout that changes a named setting of one around it.
func verifyNesting(op *ir.Operation, entries []DataLayoutEntryAttr) error {
	settings := map[ir.Attribute]ir.Attribute{}
	for _, entry := range entries {
		if pred.AttrIs[ir.StringAttr](entry.Key()) {
			settings[entry.Key()] = entry.Value()
		}
	}
	for outer := op.Parent(); outer != nil; outer = outer.Parent() {
		layout, ok := ir.AttrOf[DataLayoutSpecAttr](outer, layoutAttr)
		if !ok || !ir.Is[ir.Module](outer) && !outer.HasTrait("DataLayoutOpInterface") {
			continue
		}
		for _, entry := range entriesOf(layout) {
			if value := settings[entry.Key()]; value != nil && value != entry.Value() {
				return op.Errorf("its data layout sets %s to %s, but one around it has %s", entry.Key(), value, entry.Value())
			}
		}
	}
	return nil
}

// checkLayoutEntry returns an error that reads on from the entry's key.
func checkLayoutEntry(entry DataLayoutEntryAttr) error {
	value := entry.Value()
	if key, ok := entry.Key().(ir.StringAttr); ok {
		return checkSetting(key.Value(), value)
	}
	switch t := pred.Type(entry.Key()); {
	case t == ir.Index:
		if !pred.AttrIs[ir.IntegerAttr](value) {
			return errors.New("needs an integer")
		}
	case pred.TypeIs[ir.IntegerType](t), pred.TypeIs[ir.FloatType](t):
		return checkAlignments(value, 0, 2)
	case pred.IsType(t, "llvm.ptr"):
		return checkAlignments(value, 1, 4)
	case pred.IsType(t, "llvm.struct"):
		if fields := t.(interface{ NumFields() int }).NumFields(); fields > 0 {
			return errors.New("cannot be a key: the empty struct stands for all structs")
		}
		return checkAlignments(value, 0, 2)
	case pred.IsType(t, "ptr.ptr"):
		if !pred.IsAttr(value, "ptr.spec") {
			return errors.New("needs a #ptr.spec")
		}
	case !pred.TypeHas(t, "DataLayoutTypeInterface"):
		return errors.New("cannot be given a layout")
	}
	return nil
}

// checkAlignments checks a list of most numbers, or one fewer. The one at abi is a required
// alignment, and the next is the preferred one.
func checkAlignments(value ir.Attribute, abi, most int64) error {
	list, ok := value.(ir.DenseAttr)
	if !ok || !pred.IsInteger(list.Type().ElementType(), 64) || list.Len() < most-1 || list.Len() > most {
		return fmt.Errorf("needs dense elements of i64, %d or %d of them", most-1, most)
	}
	if abi+1 < list.Len() && pred.Bits(list.At(abi+1)) < pred.Bits(list.At(abi)) {
		return errors.New("prefers less alignment than it requires")
	}
	return nil
}

func checkSetting(key string, value ir.Attribute) error {
	name, isOwn := strings.CutPrefix(key, "dlti.")
	if !isOwn {
		return nil
	}
	switch name {
	case "endianness":
		if order := pred.Text(value); order != "big" && order != "little" {
			return errors.New(`must be "big" or "little"`)
		}
	case "alloca_memory_space", "default_memory_space", "global_memory_space", "program_memory_space",
		"function_pointer_alignment", "legal_int_widths", "mangling_mode", "stack_alignment":
	default:
		return errors.New("is not a setting")
	}
	return nil
}
