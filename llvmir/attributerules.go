package llvmir

import (
	"math"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// This file has LLVM's rules on the values of attributes, and on which of them go together.

// A givenAttr is an attribute of a function, by LLVM's name, however the op gave it.
type givenAttr struct{ name, value string }

func (w *writer) note(name, value string) { w.given = append(w.given, givenAttr{name, value}) }

func (w *writer) isGiven(name string) bool {
	return slices.ContainsFunc(w.given, func(a givenAttr) bool { return a.name == name })
}

// At most one attribute of each row can be given.
var (
	functionClashes = [...][]string{
		{"noinline", "alwaysinline"}, {"optnone", "optdebug", "optsize"}, {"optnone", "optdebug", "minsize"},
		{"sanitize_realtime", "sanitize_realtime_blocking"},
		{"aarch64_pstate_sm_enabled", "aarch64_pstate_sm_compatible"},
		{"aarch64_new_za", "aarch64_in_za", "aarch64_out_za", "aarch64_inout_za", "aarch64_preserves_za",
			"aarch64_za_state_agnostic"},
		{"aarch64_new_zt0", "aarch64_in_zt0", "aarch64_out_zt0", "aarch64_inout_zt0", "aarch64_preserves_zt0",
			"aarch64_za_state_agnostic"},
	}
	parameterClashes = [...][]string{
		{"llvm.byval", "llvm.inalloca", "llvm.preallocated", "llvm.nest", "llvm.byref", "llvm.sret"},
		{"llvm.byval", "llvm.inalloca", "llvm.preallocated", "llvm.nest", "llvm.byref", "llvm.inreg"},
		{"llvm.readnone", "llvm.readonly", "llvm.writeonly"}, {"llvm.zeroext", "llvm.signext"},
		{"llvm.inalloca", "llvm.readonly"}, {"llvm.sret", "llvm.returned"},
	}
)

func (w *writer) refuseClashes(rows [][]string, isGiven func(name string) bool) {
	for _, row := range rows {
		if i := slices.IndexFunc(row, isGiven); i >= 0 {
			if j := slices.IndexFunc(row[i+1:], isGiven); j >= 0 {
				w.refuse("the attributes %s and %s exclude each other; leave one out", row[i], row[i+1+j])
			}
		}
	}
}

// declaresIntrinsic reports whether the current op is a function whose attributes LLVM replaces with its own.
func (w *writer) declaresIntrinsic() bool {
	return ir.Is[llvm.FuncOp](w.op) && strings.HasPrefix(w.symbolName(), "llvm.")
}

func (w *writer) callsIntrinsic() bool {
	if !ir.Is[llvm.CallOp](w.op) && !ir.Is[llvm.InvokeOp](w.op) {
		return !ir.Is[llvm.FuncOp](w.op)
	}
	callee, ok := ir.AttrOf[ir.SymbolRefAttr](w.op, "callee")
	return ok && strings.HasPrefix(callee.Root(), "llvm.") || !ok && strings.HasPrefix(w.name(w.op.Operand(0)), "@llvm.")
}

func (w *writer) checkFunctionAttrs() {
	if len(w.given) == 0 || w.declaresIntrinsic() {
		return
	}
	w.refuseClashes(functionClashes[:], w.isGiven)
	for i, a := range w.given {
		// Of two with one name, the last counts.
		lack := w.lackOfAttr(a)
		if lack != "" && !slices.ContainsFunc(w.given[i+1:], func(b givenAttr) bool { return b.name == a.name }) {
			w.refuse("LLVM's attribute %s%s needs %s", a.name, expr.If(a.value == "", "", " = "+quote(a.value)), lack)
		}
	}
}

// lackOfAttr returns what an attribute of a function needs and does not have, or "".
func (w *writer) lackOfAttr(a givenAttr) string {
	oneOf := func(values ...string) string {
		if slices.Contains(values, a.value) {
			return ""
		}
		return "one of the values " + strings.Join(values, ", ")
	}
	switch a.name {
	case "optnone":
		return lackUnless(w.isGiven("noinline"), "noinline beside it")
	case "builtin", "aarch64_zt0_undef":
		return "a call, and is not for a function"
	case "jumptable":
		return lackUnless(llvm.UnnamedAddr(w.bits("unnamed_addr")) == llvm.UnnamedAddrGlobal, "unnamed_addr beside it")
	case "naked":
		entry := w.op.Region(0).Entry()
		return lackUnless(entry == nil || !slices.ContainsFunc(entry.Args(), (*ir.Value).HasUses),
			"a body that does not use its arguments")
	case "allockind":
		const purposes, free, modifiers, uninitializedAndZeroed = 0b111, 0b100, 0b111000, 0b11000
		n, _ := strconv.ParseUint(a.value, 0, 64)
		return lackUnless(bits.OnesCount64(n&purposes) == 1 && (n&free == 0 || n&modifiers == 0) &&
			n&uninitializedAndZeroed != uninitializedAndZeroed,
			"alloc (1), realloc (2) or free (4); the first two may add uninitialized (8) or zeroed (16), and aligned (32)")
	case "allocsize":
		n, _ := strconv.ParseUint(a.value, 0, 64)
		types, count := ir.FunctionTypeOf(w.op).(llvm.FunctionType).Params(), int64(uint32(n))
		isInteger := func(i int64) bool { return query.TypeIs[ir.IntegerType](expr.At(types, i)) }
		return lackUnless(isInteger(int64(n>>32)) && (count == math.MaxUint32 || isInteger(count) && count != int64(n>>32)),
			"the numbers of two integer parameters in its halves, or all ones in the low half")
	case "denormal-fp-math", "denormal-fp-math-f32":
		modes := []string{"", "ieee", "preserve-sign", "positive-zero", "dynamic"}
		results, operands, _ := strings.Cut(a.value, ",")
		return lackUnless(slices.Contains(modes, results) && slices.Contains(modes, operands),
			"ieee, preserve-sign, positive-zero or dynamic, or two of them with a comma")
	case "target-features":
		isSigned := func(feature string) bool { return strings.IndexAny(feature, "+-") == 0 }
		return lackUnless(a.value == "" || w.release < 22 || expr.All(strings.Split(a.value, ","), isSigned),
			"a + or a - before each feature")
	case "patchable-function-entry", "patchable-function-prefix", "warn-stack-size":
		_, err := strconv.ParseUint(a.value, 10, 32)
		return lackUnless(err == nil, "a number that is not negative")
	case "frame-pointer":
		return oneOf("all", "non-leaf", "none", "reserved", "non-leaf-no-reserve")
	case "sign-return-address":
		return oneOf("none", "all", "non-leaf")
	case "sign-return-address-key":
		if !w.isGiven("sign-return-address") {
			return "sign-return-address beside it"
		}
		return oneOf("a_key", "b_key")
	case "branch-target-enforcement", "branch-protection-pauth-lr", "guarded-control-stack":
	default:
		if !slices.Contains(booleanAttrs[:], a.name) {
			return ""
		}
	}
	return expr.If(a.value == "", "", oneOf("true", "false"))
}

func lackUnless(holds bool, what string) string {
	if holds {
		return ""
	}
	return what
}

func (w *writer) checkParameter(attrs ir.DictAttr) {
	if attrs.Len() > 1 {
		w.refuseClashes(parameterClashes[:], func(name string) bool { return attrs.Get(name) != nil })
	}
}

func (w *writer) checkResult(attrs ir.DictAttr) {
	w.checkParameter(attrs)
	for i := range attrs.Len() {
		switch name := attrs.At(i).Name; strings.TrimPrefix(name, "llvm.") {
		case name:
		case "allocalign", "allocptr", "byref", "byval", "elementtype", "inalloca", "nest", "nocapture", "nofree",
			"preallocated", "readnone", "readonly", "returned", "sret", "writeonly":
			w.refuse("%s is for an argument, and not for a result", name)
		}
	}
}

// checkParameters checks the attributes of all the arguments of a function or a call.
func (w *writer) checkParameters(list ir.Attribute, types func() []ir.Type, result ir.Type) {
	items, _ := list.(ir.ArrayAttr)
	if items.Len() == 0 || w.declaresIntrinsic() {
		return
	}
	var unique []string
	for i := range items.Len() {
		attrs, _ := items.At(i).(ir.DictAttr)
		w.checkParameter(attrs)
		for j := range attrs.Len() {
			name := attrs.At(j).Name
			if name == "llvm.sret" || name == "llvm.nest" || name == "llvm.returned" {
				if slices.Contains(unique, name) {
					w.refuse("only one argument can have %s", name)
				}
				unique = append(unique, name)
			}
			switch {
			case name == "llvm.sret" && (i > 1 || !isVoid(result) && ir.Is[llvm.FuncOp](w.op)):
				w.refuse("llvm.sret is for the first or second argument of a function that has no result")
			case name == "llvm.inalloca" && i < len(types())-1:
				w.refuse("llvm.inalloca is for the last argument")
			case name == "llvm.elementtype" && !w.callsIntrinsic():
				w.refuse("llvm.elementtype is only for the call of an intrinsic")
			case name == "llvm.returned" && i < len(types()) && !w.isReturnable(types()[i], result):
				w.refuse("argument %d has llvm.returned, so the result must be %s too, not %s", i, types()[i], result)
			}
		}
	}
}

func (w *writer) isReturnable(argument, result ir.Type) bool {
	areVectors := lanesOf(argument).count > 0 && lanesOf(result).count > 0
	return w.typeText(argument) == w.typeText(result) ||
		areVectors && hasPointers(argument) == hasPointers(result) && (hasPointers(result) || hasSameBits(argument, result))
}
