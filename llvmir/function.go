package llvmir

import (
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

func (w *writer) function() {
	f := llvm.FuncOp{View: ir.ViewOf(w.op)}
	w.checkFunction(f)
	if isDeclaration(w.op) {
		w.print("\ndeclare")
		w.functionMetadata()
		w.signature(f)
		w.print("\n")
		return
	}
	w.startBody(f)
	w.print("\ndefine")
	w.signature(f)
	if personality, ok := f.Personality(); ok {
		w.print(" personality ", w.pointerTo(personality))
	}
	w.functionMetadata()
	w.print(" {\n")
	w.blocks(f.Body())
	w.print("}\n")
}

func (w *writer) checkFunction(f llvm.FuncOp) {
	isIntrinsic := strings.HasPrefix(f.SymName(), "llvm.")
	switch linkage := f.Linkage(); {
	case isDeclaration(w.op):
	case isIntrinsic:
		w.refuse(`names that start with "llvm." are for intrinsics, which cannot be defined`)
	case linkage == llvm.LinkageExternWeak || linkage == llvm.LinkageAppending:
		w.refuse("a function with a body cannot have %s linkage", linkage)
	}
	if convention := llvm.CConv(w.bits("CConv")); f.FunctionType().VarArg() &&
		(convention == llvm.CConvFast || convention == llvm.CConvCold) {
		w.refuse("a variadic function cannot be %s", convention)
	}
	for _, t := range append(f.FunctionType().Params(), f.FunctionType().ReturnType()) {
		switch t.(type) {
		case llvm.TokenType, llvm.MetadataType, llvm.X86AMXType, llvm.LabelType:
			if !isIntrinsic {
				w.refuse("only an intrinsic can take or return %s", t)
			}
		}
	}
}

func (w *writer) signature(f llvm.FuncOp) {
	t := f.FunctionType()
	w.linking()
	w.convention()
	w.checkParameters(w.op.Attr("arg_attrs"), t.Params, t.ReturnType())
	w.resultAttrs(t.ReturnType())
	w.print(" ", w.typeText(t.ReturnType()), " ", w.identifier("@", f.SymName()), "(")
	for i := range t.NumInputs() {
		w.print(expr.If(i > 0, ", ", ""), w.passedType(t.Input(i)))
		w.parameterAttrs(w.op.Attr("arg_attrs"), i, t.Input(i))
		if entry := f.Body().Entry(); entry != nil {
			w.print(" ", w.name(entry.Arg(i)))
		}
	}
	w.printIf(t.VarArg(), expr.If(t.NumInputs() > 0, ", ...", "..."))
	w.print(")")
	w.unnamedAddress()
	w.functionAttrs()
	w.placement("")
	if collector, _ := w.textAttr("garbageCollector"); collector != "" {
		w.print(" gc ", quote(collector))
	}
}

// convention writes how a function is called. Most go by their numbers, as their names differ among releases.
func (w *writer) convention() {
	switch convention := llvm.CConv(w.bits("CConv")); convention {
	case llvm.CConvC:
	case llvm.CConvFast, llvm.CConvCold:
		w.print(" ", convention.String())
	default:
		w.print(" cc ", unsigned(uint64(convention)))
	}
}

func (w *writer) functionMetadata() {
	if subprogram, ok := subprogramOf(w.op); ok {
		w.later(func(t *trailer) string { return t.attachSubprogram(subprogram) })
	}
	if w.has("function_entry_count") && !isDeclaration(w.op) {
		w.attach(" !prof ", func(t *trailer) string {
			return t.tuple(`!"function_entry_count"`, "i64 "+decimal(int64(t.bits("function_entry_count"))))
		})
	}
	if hint, ok := ir.AttrOf[llvm.VecTypeHintAttr](w.op, "vec_type_hint"); ok {
		w.checkConstantType(hint.Hint().Value())
		example := w.typeText(hint.Hint().Value()) + " undef"
		w.attach(" !vec_type_hint ", func(t *trailer) string {
			return t.tuple(example, expr.If(hint.IsSigned(), "i32 1", "i32 0"))
		})
	}
	for _, name := range [...]string{"work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"} {
		if value := w.op.Attr(name); value != nil {
			sizes := expr.If(query.AttrIs[ir.IntegerAttr](value), []int64{query.Int(value)}, query.Ints(value))
			w.attach(" !"+name+" ", func(t *trailer) string { return t.tuple(int32s(sizes)...) })
		}
	}
}
