package llvmir

import (
	"cmp"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

func (t ruleTable) addCalls() {
	t.add("call", rule{instruction: func(w *writer) {
		w.print(w.tailKind("TailCallKind"), "call", fastmathIfFloat(w))
		w.callee()
	}})
	t.add("invoke", rule{instruction: func(w *writer) {
		w.checkResultOfInvoke()
		w.print("invoke")
		w.callee()
		w.print(" to label ", w.target(0), " unwind label ", w.target(1))
	}})
	t.add("inline_asm", rule{instruction: (*writer).assembly})
}

// returnType is the type of the current op's result, which is void if it has none.
func (w *writer) returnType() ir.Type {
	if w.op.NumResults() == 0 || !w.givesValue() {
		return llvm.NewVoidType()
	}
	return w.resultType()
}

// givesValue reports whether the result of the current op is one in LLVM too.
func (w *writer) givesValue() bool {
	return !isVoid(w.resultType()) && (w.release < 22 || !ir.Is[llvm.CoroEndOp](w.op))
}

func (w *writer) tailKind(attr string) string {
	kind := llvm.TailCallKind(w.bits(attr))
	if kind == llvm.TailCallKindMustTail {
		w.checkMustTail()
	}
	return expr.If(kind == llvm.TailCallKindNone, "", kind.String()+" ")
}

func (w *writer) checkMustTail() {
	next := w.op.Next()
	for w.ruleOf(next).isMark || w.ruleOf(next).instruction == nil {
		next = next.Next()
	}
	if !ir.Is[llvm.ReturnOp](next) || !slices.Equal(next.Operands(), w.op.Results()) {
		w.refuse("a musttail call must be followed by the return of its result")
	}
	if !ir.Is[llvm.CallOp](w.op) || w.callsIntrinsic() {
		return
	}
	convention, caller := llvm.CConv(w.bits("CConv")), w.op.Parent()
	if convention != llvm.CConv(bitsOf(caller.Attr("CConv"))) {
		w.refuse("a musttail call must have the calling convention of its function")
	}
	parameters := ir.TypesOf(w.op.OperandGroup(0)[expr.If(w.has("callee"), 0, 1):]...)
	if t, ok := query.Type(w.op.Attr("var_callee_type")).(llvm.FunctionType); ok {
		parameters = t.Params()
	}
	if convention != llvm.CConvTail && convention != llvm.CConvSwiftTail &&
		w.spellList(parameters).text != w.spellList(ir.FunctionTypeOf(caller).(llvm.FunctionType).Params()).text {
		w.refuse("a musttail call must have the types of parameters that its function has, unless both are tailcc")
	}
}

// checkResultOfInvoke finds a use of the result that is reached by unwinding, which MLIR's dominance allows.
func (w *writer) checkResultOfInvoke() {
	if !w.op.HasUses() {
		return
	}
	normal := w.op.Successor(0)
	for use := range w.op.Result(0).Uses() {
		if block := use.Op().Block(); w.dominance.IsReachable(block) && !w.dominance.BlockDominates(normal, block) {
			w.refuse("its result is used where the call may not have returned")
		}
	}
}

// callee writes a call or an invoke, from its convention to its bundles.
func (w *writer) callee() {
	args := w.op.OperandGroup(0)
	var name, space string
	if symbol, ok := ir.AttrOf[ir.SymbolRefAttr](w.op, "callee"); ok {
		w.symbol(symbol)
		name = w.identifier("@", symbol.Root())
	} else {
		n, ok := addressSpace(args[0].Type())
		if !ok {
			w.refuse("it can call a pointer, and not %s", args[0].Type())
		}
		name, args = w.name(args[0]), args[1:]
		space = expr.If(n == w.layout.codeSpace, "", " addrspace("+decimal(n)+")")
	}
	if intrinsic, ok := strings.CutPrefix(name, "@llvm."); ok {
		w.checkDeclaredIntrinsic(intrinsic, args)
	}
	w.checkParameters(w.op.Attr("arg_attrs"), func() []ir.Type { return ir.TypesOf(args...) }, w.returnType())
	w.convention()
	w.resultAttrs(w.returnType())
	w.print(space, " ", w.typeText(cmp.Or(query.Type(w.op.Attr("var_callee_type")), w.returnType())), " ", name, "(")
	w.arguments(args)
	if w.forwardsVarArgs() {
		w.print(expr.If(len(args) > 0, ", ...", "..."))
	}
	w.print(")")
	w.functionAttrs()
	w.bundles()
}

// forwardsVarArgs reports whether the current op passes on all that its variadic function was given.
func (w *writer) forwardsVarArgs() bool {
	return llvm.TailCallKind(w.bits("TailCallKind")) == llvm.TailCallKindMustTail &&
		ir.FunctionTypeOf(w.op.Parent()).(llvm.FunctionType).VarArg()
}

func (w *writer) arguments(args []*ir.Value) {
	attrs := w.op.Attr("arg_attrs")
	for i, arg := range args {
		w.print(expr.If(i > 0, ", ", ""), w.passedType(arg.Type()))
		w.parameterAttrs(attrs, i, arg.Type())
		w.print(" ", w.name(arg))
	}
}

// bundles writes the operand bundles, whose operands are the op's last.
func (w *writer) bundles() {
	sizes := query.Ints(w.op.Attr("op_bundle_sizes"))
	if len(sizes) == 0 {
		return
	}
	operands := w.op.OperandGroup(len(w.op.Def().Operands) - 1)
	for i, tag := range query.Each(w.op.Attr("op_bundle_tags"), query.Text) {
		w.print(expr.If(i > 0, ", ", " [ "), quote(tag), "(")
		for j, operand := range operands[:sizes[i]] {
			w.printIf(j > 0, ", ")
			w.typed(operand)
		}
		w.print(")")
		operands = operands[sizes[i]:]
	}
	w.print(" ]")
}
