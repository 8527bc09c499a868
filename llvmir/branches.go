package llvmir

import (
	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
)

func (t ruleTable) addBranches() {
	t.add("return", rule{instruction: func(w *writer) { w.simple("ret", expr.If(w.op.NumOperands() == 0, " void", "")) }})
	t.add("unreachable", rule{instruction: func(w *writer) { w.print("unreachable") }})
	t.add("br", rule{instruction: func(w *writer) { w.print("br label ", w.target(0)) }})
	t.add("cond_br", rule{instruction: func(w *writer) {
		w.print("br i1 ", w.name(w.op.Operand(0)), ", label ", w.target(0), ", label ", w.target(1))
	}})
	t.add("switch", rule{instruction: (*writer).multiway})
	t.add("indirectbr", rule{instruction: (*writer).indirectBranch})
	t.add("blocktag", rule{isMark: true, instruction: func(*writer) {}})
	t.add("landingpad", rule{instruction: (*writer).landingpad})
	t.add("resume", rule{instruction: func(w *writer) {
		if w.op.Parent().Attr("personality") == nil {
			w.refuse("its function needs a personality")
		}
		w.simple("resume")
	}})
}

// target returns the label of a successor of the current op.
func (w *writer) target(i int) string {
	if label := w.detourName[edge{w.op, i}]; label != "" {
		return label
	}
	return w.labels[w.op.Successor(i)]
}

func (w *writer) multiway() {
	t := w.op.Operand(0).Type()
	w.print("switch ")
	w.typed(w.op.Operand(0))
	w.print(", label ", w.target(0), " [\n")
	values, _ := ir.AttrOf[ir.DenseAttr](w.op, "case_values")
	isListed := map[ir.Attribute]bool{}
	for i := range w.op.NumSuccessors() - 1 {
		value := values.At(int64(i))
		if isListed[value] {
			w.refuse("it has the case %s twice", value)
		}
		isListed[value] = true
		w.print("    ", w.typeText(t), " ")
		number{value}.write(w)
		w.print(", label ", w.target(i+1), "\n")
	}
	w.print("  ]")
}

func (w *writer) indirectBranch() {
	w.print("indirectbr ")
	w.typed(w.op.Operand(0))
	w.print(", [")
	for i := range w.op.NumSuccessors() {
		w.print(expr.If(i > 0, ", label ", "label "), w.target(i))
	}
	w.print("]")
}

func (w *writer) landingpad() {
	if w.op.Prev() != nil || w.op.Block().IsEntry() {
		w.refuse("it must start a block that calls unwind to")
	}
	for branch, i := range w.op.Block().Branches() {
		if !ir.Is[llvm.InvokeOp](branch) || i != 1 {
			w.refuse("only unwinding may lead to it, but so does a %s", branch.Name())
		}
	}
	w.print("landingpad ", w.sizedType(w.resultType()))
	w.printIf(w.has("cleanup"), " cleanup")
	e := &evaluator{writer: w}
	for _, clause := range w.op.Operands() {
		list, isFilter := clause.Type().(llvm.ArrayType)
		value := e.value(clause)
		if !isFilter && !isPointer(clause.Type()) {
			w.refuse("it can catch a pointer, and not %s", clause.Type())
		}
		if isFilter && !isPointer(list.ElementType()) && !isZero(value) {
			w.refuse("a filter must be an array of pointers, and not %s", list)
		}
		w.print(expr.If(isFilter, " filter ", " catch "), w.typeText(clause.Type()), " ")
		w.print(w.constantText(value))
	}
}
