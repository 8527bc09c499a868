package llvmir

import (
	"slices"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// parameterAttrs writes the attributes of an argument or a result of type t, which are item i of a list.
func (w *writer) parameterAttrs(list ir.Attribute, i int, t ir.Type) {
	items, _ := list.(ir.ArrayAttr)
	if i >= items.Len() {
		return
	}
	attrs, _ := items.At(i).(ir.DictAttr)
	for j := range attrs.Len() {
		attr := attrs.At(j)
		if name, ok := strings.CutPrefix(attr.Name, "llvm."); ok {
			w.parameterAttr(name, attr.Value, t)
		} else {
			w.refuseForeignAttr(attr.Name)
		}
	}
}

func (w *writer) resultAttrs(t ir.Type) {
	list := w.inherent("res_attrs")
	if attrs, ok := expr.At(query.Attrs(list), 0).(ir.DictAttr); ok {
		w.checkResult(attrs)
	}
	w.parameterAttrs(list, 0, t)
}

// parameterAttr checks the type too, since the dialect does that for functions but not for calls.
func (w *writer) parameterAttr(name string, value ir.Attribute, t ir.Type) {
	fits, isInteger := isPointer(t), query.TypeIs[ir.IntegerType](t)
	switch name {
	case "noundef", "inreg", "returned":
		fits = !isVoid(t)
		w.print(" ", name)
	case "signext", "zeroext", "allocalign":
		fits = isInteger
		w.print(" ", name)
	case "writeonly", "nofree":
		fits = hasPointers(t)
		w.print(" ", name)
	case "noalias", "readonly", "readnone", "nest", "nocapture", "nonnull", "allocptr":
		w.print(" ", name)
	case "sret", "byval", "byref", "inalloca", "preallocated":
		w.print(" ", name, "(", w.sizedType(valueOf[ir.TypeAttr](w, name, value).Value()), ")")
	case "elementtype":
		w.print(" elementtype(", w.typeText(valueOf[ir.TypeAttr](w, name, value).Value()), ")")
	case "align":
		fits = hasPointers(t)
		w.print(" align ", w.checkedAlignment(valueOf[ir.IntegerAttr](w, name, value).Uint64()))
	case "alignstack":
		fits = true
		w.print(" alignstack(", w.checkedAlignment(valueOf[ir.IntegerAttr](w, name, value).Uint64()), ")")
	case "dereferenceable", "dereferenceable_or_null":
		n := valueOf[ir.IntegerAttr](w, name, value).Uint64()
		w.printIf(n != 0, " ", name, "(", unsigned(n), ")")
	case "range":
		bounds := valueOf[llvm.ConstantRangeAttr](w, name, value)
		fits = bounds.Lower().Type() == scalarOf(t)
		w.valueRange(bounds)
	default:
		// What LLVM has no name for, such as llvm.name, is a note for some pass.
		if fits = true; slices.Contains(otherAttrs[:], name) {
			w.refuse("the llvm dialect has no attribute llvm.%s for an argument or a result", name)
		}
	}
	if !fits {
		w.refuse("llvm.%s is not for a value of type %s", name, t)
	}
}

func valueOf[A ir.Attribute](w *writer, name string, value ir.Attribute) A {
	typed, ok := value.(A)
	if !ok {
		w.refuse("llvm.%s cannot be %s", name, value)
	}
	return typed
}

func (w *writer) valueRange(bounds llvm.ConstantRangeAttr) {
	lower, upper := bounds.Lower(), bounds.Upper()
	if lower == upper {
		w.refuse("the bounds of llvm.range must differ")
	}
	if w.mayHint(19, "the attribute range") {
		w.print(" range(", w.typeText(lower.Type()), " ", lower.Big().String(), ", ", upper.Big().String(), ")")
	}
}
