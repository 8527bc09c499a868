package llvmir

import (
	"slices"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// Most intrinsics are rows of the generated table, which has them as LLVM 22 does. Where LLVM 17 has another name or
// other arguments, that form is written, since each release upgrades what the earlier ones read.

// An intrinsic says how an op is a call.
type intrinsic struct {
	op, name string
	// The types of these results, and then of these arguments, end the name. Results are the fields of a struct.
	results, arguments []int
	isStruct           bool
	immediates         []immediate
}

// An immediate is an attribute that is passed as an argument.
type immediate struct {
	position int
	attr     string
}

// An argument of an intrinsic. One that is metadata has no type, and a function that gives its text.
type argument struct {
	t ir.Type
	// value is nil unless the argument is an operand.
	value       *ir.Value
	attrs, text string
	metadata    func(t *trailer) string
}

// laterIntrinsics has the release of each intrinsic that came after the oldest.
var laterIntrinsics = map[string]int{
	"exp10": 18, "acos": 19, "asin": 19, "atan": 19, "cosh": 19, "sinh": 19, "tan": 19, "tanh": 19, "scmp": 19,
	"ucmp": 19, "atan2": 20, "sincos": 20,
}

func (t ruleTable) addIntrinsics() {
	for _, in := range intrinsics {
		t.add("intr."+in.op, rule{instruction: in.write})
	}
	t.add("call_intrinsic", rule{instruction: (*writer).namedIntrinsic})
	t.add("intr.experimental.noalias.scope.decl", rule{instruction: func(w *writer) {
		scope := ir.Array(w.op.Attr("scope"))
		w.callIntrinsic("experimental.noalias.scope.decl", argument{metadata: func(t *trailer) string { return t.list(scope) }})
	}})
	for _, name := range [...]string{"fpext", "fptrunc", "sitofp", "uitofp"} {
		name = "experimental.constrained." + name
		t.add("intr."+name, rule{instruction: func(w *writer) { w.constrained(name) }})
	}
	t.addMasked()
	t.addMatrices()
}

func (in intrinsic) write(w *writer) {
	if release := laterIntrinsics[in.name]; release != 0 {
		w.require(release, "llvm."+in.name)
	}
	args := w.operandArguments(w.op.NumOperands() - w.numBundled())
	for _, each := range in.immediates {
		args = slices.Insert(args, each.position, w.immediate(w.op.Attr(each.attr)))
	}
	w.giveAttrs(args, func(i int) bool {
		return !slices.ContainsFunc(in.immediates, func(each immediate) bool { return each.position == i })
	})
	var overloads []ir.Type
	for _, i := range in.results {
		overloads = append(overloads, w.resultField(i, in.isStruct))
	}
	for _, i := range in.arguments {
		overloads = append(overloads, args[i].t)
	}
	name, args := w.oldestForm(in.name, w.suffix(overloads...), args)
	w.callIntrinsic(name, args...)
}

func (w *writer) resultField(i int, isStruct bool) ir.Type {
	if !isStruct {
		return w.resultType()
	}
	t, ok := w.resultType().(llvm.StructType)
	if !ok || t.NumFields() != 2 || t.IsIdentified() || t.IsPacked() {
		w.refuse("its result must be a plain struct of two fields, not %s", w.resultType())
	}
	return t.Field(i)
}

func (w *writer) oldestForm(name, suffix string, args []argument) (string, []argument) {
	// These took only pointers of space 0 before they were overloaded.
	plain := func(name string, release int) string {
		if suffix == ".p0" {
			return name
		}
		w.require(release, "llvm."+name+suffix)
		return name + suffix
	}
	switch name {
	case "vastart", "vaend", "vacopy":
		return plain("va_"+name[2:], 19), args
	case "eh.typeid.for":
		return plain(name, 19), args
	case "stacksave", "stackrestore":
		return plain(name, 18), args
	case "lifetime.start", "lifetime.end":
		if slot := w.op.Operand(0).DefiningOp(); slot == nil || !ir.Is[llvm.AllocaOp](slot) && !ir.Is[llvm.PoisonOp](slot) {
			w.refuse("its operand must be the result of an llvm.alloca")
		}
		args = withWholeSize(args)
	case "stepvector", "vector.interleave2", "vector.deinterleave2":
		name = "experimental." + name
	case "coro.end":
		// No form suits every release: 18 added the token, and 22 took the result away.
		if w.mayHint(22, "llvm.coro.end without a result") && w.op.HasUses() {
			w.refuse("its result is used, and has been taken away in LLVM 22")
		}
		if w.release < 18 && args[2].text == "none" {
			return name, args[:2]
		}
		w.require(18, "the token of llvm.coro.end")
	}
	return name + suffix, args
}

func (w *writer) numBundled() (n int) {
	for _, size := range query.Ints(w.inherent("op_bundle_sizes")) {
		n += int(size)
	}
	return n
}

func (w *writer) argumentOf(v *ir.Value) argument {
	return argument{t: v.Type(), value: v, text: w.name(v)}
}

func (w *writer) operandArguments(n int) []argument {
	args := make([]argument, n, n+3)
	for i := range args {
		args[i] = w.argumentOf(w.op.Operand(i))
	}
	return args
}

func (w *writer) immediate(value ir.Attribute) argument {
	return argument{t: ir.AttrType(value), text: w.constantText(number{value})}
}

// giveAttrs shares the op's arg_attrs among the arguments that are its operands.
func (w *writer) giveAttrs(args []argument, isOperand func(i int) bool) {
	attrs, next, start := w.inherent("arg_attrs"), 0, len(w.text)
	w.checkParameters(attrs, w.op.OperandTypes, w.returnType())
	for i := range args {
		if attrs != nil && isOperand(i) {
			w.parameterAttrs(attrs, next, args[i].t)
			args[i].attrs, w.text = string(w.text[start:]), w.text[:start]
			next++
		}
	}
}

func (w *writer) suffix(types ...ir.Type) (suffix string) {
	for _, t := range types {
		suffix += "." + w.mangle(t)
	}
	return suffix
}

// callIntrinsic writes a call of the intrinsic whose name follows "llvm.", and has it declared.
func (w *writer) callIntrinsic(name string, args ...argument) {
	s := w.signatureOf(name, len(args))
	if s != nil {
		w.checkSignature(s, args)
	}
	types := make([]string, len(args), len(args)+1)
	for i, arg := range args {
		if types[i] = "metadata"; arg.t != nil {
			types[i] = w.typeText(arg.t)
		}
	}
	declared, isVariadic := types, s != nil && s.isVariadic
	if isVariadic {
		declared = append(slices.Clone(types[:min(s.numFixed(), len(types))]), "...")
	}
	d := declaration{"llvm." + name, w.typeText(w.returnType()), strings.Join(declared, ", ")}
	w.print("call", fastmathIfFloat(w))
	w.resultAttrs(w.returnType())
	w.print(" ", d.result, " ")
	w.printIf(isVariadic, "(", d.parameters, ") ")
	w.later(func(t *trailer) string { return t.declare(d) })
	w.print("(")
	for i, arg := range args {
		if w.print(expr.If(i > 0, ", ", ""), types[i], arg.attrs, " ", arg.text); arg.metadata != nil {
			w.later(arg.metadata)
		}
	}
	w.print(")")
	w.bundles()
}

// namedIntrinsic keeps the name that the op has. LLVM adds the types to it as it reads.
func (w *writer) namedIntrinsic() {
	name := strings.TrimPrefix(query.Text(w.op.Attr("intrin")), "llvm.")
	args := w.operandArguments(w.op.NumOperands() - w.numBundled())
	w.giveAttrs(args, func(int) bool { return true })
	if strings.HasPrefix(name, "lifetime.") && len(args) == 1 {
		args = withWholeSize(args)
	}
	w.callIntrinsic(name, args...)
}

// checkDeclaredIntrinsic checks a call or an invoke of an llvm.func whose name follows "llvm.".
func (w *writer) checkDeclaredIntrinsic(name string, operands []*ir.Value) {
	s := w.signatureOf(name, len(operands))
	if s == nil {
		return
	}
	t, isVariadic := query.Type(w.op.Attr("var_callee_type")).(llvm.FunctionType)
	if isVariadic && !s.isVariadic {
		w.refuse("llvm.%s must not be declared variadic", s.name)
	}
	if s.isVariadic && (!isVariadic || t.NumInputs() != s.numFixed()) {
		w.refuse("llvm.%s must be declared with %d parameters and then ...", s.name, s.numFixed())
	}
	args := make([]argument, len(operands))
	for i, operand := range operands {
		args[i] = w.argumentOf(operand)
	}
	w.checkSignature(s, args)
}

// withWholeSize adds the size that a mark of lifetime had before LLVM 22, which still reads it.
func withWholeSize(args []argument) []argument {
	return slices.Insert(args, 0, argument{t: ir.I64, text: "-1"})
}

func (w *writer) constrained(name string) {
	args := w.operandArguments(1)
	if mode := w.inherent("roundingmode"); mode != nil {
		if llvm.RoundingMode(bitsOf(mode)) == llvm.RoundingModeInvalid {
			w.refuse("LLVM has no rounding mode invalid")
		}
		args = append(args, argument{text: `!"round.` + llvm.RoundingMode(bitsOf(mode)).String() + `"`})
	}
	args = append(args, argument{text: `!"fpexcept.` + llvm.FPExceptionBehavior(w.bits("fpExceptionBehavior")).String() + `"`})
	w.callIntrinsic(name+w.suffix(w.resultType(), args[0].t), args...)
	w.print(" strictfp")
}
