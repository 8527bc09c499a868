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

// This file writes the attributes of functions and calls. They stand in place, and not in numbered groups.

// An attribute of the op, and what LLVM has for it.
type attrSpelling struct{ attr, text string }

var functionFlags = [...]attrSpelling{
	{"convergent", "convergent"}, {"no_inline", "noinline"}, {"always_inline", "alwaysinline"},
	{"inline_hint", "inlinehint"}, {"no_unwind", "nounwind"}, {"will_return", "willreturn"},
	{"optimize_none", "optnone"},
	{"arm_streaming", `"aarch64_pstate_sm_enabled"`}, {"arm_locally_streaming", `"aarch64_pstate_sm_body"`},
	{"arm_streaming_compatible", `"aarch64_pstate_sm_compatible"`}, {"arm_new_za", `"aarch64_new_za"`},
	{"arm_in_za", `"aarch64_in_za"`}, {"arm_out_za", `"aarch64_out_za"`}, {"arm_inout_za", `"aarch64_inout_za"`},
	{"arm_preserves_za", `"aarch64_preserves_za"`},
}

var functionSettings = [...]attrSpelling{
	{"frame_pointer", "frame-pointer"}, {"target_cpu", "target-cpu"}, {"tune_cpu", "tune-cpu"},
	{"target_features", "target-features"}, {"reciprocal_estimates", "reciprocal-estimates"},
	{"prefer_vector_width", "prefer-vector-width"}, {"no_infs_fp_math", "no-infs-fp-math"},
	{"no_nans_fp_math", "no-nans-fp-math"}, {"no_signed_zeros_fp_math", "no-signed-zeros-fp-math"},
	{"denormal_fp_math", "denormal-fp-math"}, {"denormal_fp_math_f32", "denormal-fp-math-f32"},
	{"fp_contract", "fp-contract"}, {"instrument_function_entry", "instrument-function-entry"},
	{"instrument_function_exit", "instrument-function-exit"},
}

// inherent returns an attribute of the current op if its definition lists it, so that it has been verified.
func (w *writer) inherent(name string) ir.Attribute {
	if slot := w.op.Def().AttrIndex(name); slot >= 0 {
		return w.op.InherentAttr(slot)
	}
	return nil
}

func (w *writer) functionAttrs() {
	isFunction := ir.Is[llvm.FuncOp](w.op)
	const forCalls = 6
	w.given = w.given[:0]
	for _, flag := range functionFlags[:expr.If(isFunction, len(functionFlags), forCalls)] {
		if w.inherent(flag.attr) != nil {
			w.print(" ", flag.text)
			w.note(strings.Trim(flag.text, `"`), "")
		}
	}
	if effects, ok := w.inherent("memory_effects").(llvm.MemoryEffectsAttr); ok {
		w.memoryEffects([...]llvm.ModRefInfo{effects.ArgMem(), effects.InaccessibleMem(), effects.ErrnoMem(),
			effects.Other(), effects.TargetMem0(), effects.TargetMem1()})
	}
	if isFunction {
		w.settings()
	}
	w.checkFunctionAttrs()
}

// settings writes the attributes that a function can have and a call cannot.
func (w *writer) settings() {
	for _, setting := range functionSettings {
		if value := w.op.Attr(setting.attr); value != nil {
			text := w.settingText(value)
			w.print(` "`, setting.text, `"=`, quote(text))
			w.note(setting.text, text)
		}
	}
	if bounds, ok := ir.AttrOf[llvm.VScaleRangeAttr](w.op, "vscale_range"); ok {
		w.vscaleRange(bounds.MinRange().Uint64(), bounds.MaxRange().Uint64())
	}
	w.unwindTable(w.bits("uwtable_kind"))
	w.passthrough(w.op.Attr("passthrough"))
}

func (w *writer) settingText(value ir.Attribute) string {
	switch value := value.(type) {
	case ir.IntegerAttr:
		return strconv.FormatBool(value.Bool())
	case llvm.TargetFeaturesAttr:
		return strings.Join(query.Each(value.Param(0), query.Text), ",")
	case llvm.FramePointerKindAttr:
		kind := value.FramePointerKind()
		if kind == llvm.FramePointerKindReserved {
			w.require(19, "a reserved frame pointer")
		}
		if kind == llvm.FramePointerKindNonLeafNoReserve && !w.mayHint(22, "a frame pointer that is not reserved") {
			kind = llvm.FramePointerKindNonLeaf
		}
		return kind.String()
	}
	return query.Text(value)
}

// memoryEffects takes the access to each kind of memory, in the order in which LLVM packs them.
func (w *writer) memoryEffects(access [6]llvm.ModRefInfo) {
	const arguments, inaccessible, errno, other, target0, target1 = 0, 1, 2, 3, 4, 5
	// Before a kind had a name, it was a part of another.
	if access[errno] != access[other] && !w.mayHint(21, "errnomem") {
		access[other] |= access[errno]
		access[errno] = access[other]
	}
	if (access[target0] != access[other] || access[target1] != access[other]) && !w.mayHint(22, "target_mem") {
		access[inaccessible] |= access[target0] | access[target1]
		access[target0], access[target1] = access[other], access[other]
	}
	w.print(" memory(", access[other].String())
	for i, kind := range [...]string{
		arguments: "argmem", inaccessible: "inaccessiblemem", errno: "errnomem", target0: "target_mem0",
		target1: "target_mem1",
	} {
		w.printIf(access[i] != access[other], ", ", kind, ": ", access[i].String())
	}
	w.print(")")
}

func (w *writer) vscaleRange(least, most uint64) {
	if bits.OnesCount64(least) != 1 || most != 0 && (bits.OnesCount64(most) != 1 || most < least) || most|least >= 1<<32 {
		w.refuse("vscale_range needs powers of 2 in order, not %d and %d", least, most)
	}
	w.print(" vscale_range(", unsigned(least), ",", unsigned(most), ")")
}

func (w *writer) unwindTable(kind uint64) {
	w.printIf(kind != 0, expr.If(llvm.UWTableKind(kind) == llvm.UWTableKindSync, " uwtable(sync)", " uwtable"))
}

// passthrough writes attributes that are given by LLVM's names: each a name, or a name and a value.
func (w *writer) passthrough(list ir.Attribute) {
	for _, item := range query.Attrs(list) {
		parts := expr.If(query.AttrIs[ir.ArrayAttr](item), query.Attrs(item), []ir.Attribute{item, ir.String("")})
		if len(parts) != 2 || !expr.All(parts, query.AttrIs[ir.StringAttr]) {
			w.refuse("%s is neither the name of an attribute, nor a name and a value", item)
		}
		w.namedAttr(query.Text(parts[0]), query.Text(parts[1]))
		w.note(query.Text(parts[0]), query.Text(parts[1]))
	}
}

// laterFlags has the release of each of LLVM's flags that came after the oldest.
var laterFlags = [...]need{
	{18, "coro_only_destroy_when_complete"}, {18, "optdebug"}, {19, "hybrid_patchable"},
	{19, "sanitize_numerical_stability"}, {20, "coro_elide_safe"}, {20, "nodivergencesource"},
	{20, "sanitize_realtime"}, {20, "sanitize_realtime_blocking"}, {20, "sanitize_type"},
	{22, "nocreateundeforpoison"}, {22, "sanitize_alloc_token"},
}

func (w *writer) namedAttr(name, value string) {
	isIn := func(list string) bool { return slices.Contains(strings.Fields(list), name) }
	switch {
	case isIn("alignstack allockind allocsize memory uwtable vscale_range"):
		w.numberedAttr(name, value)
	case slices.Contains(flagsOfFunctions[:], name) || isIn("readnone readonly writeonly"):
		if value != "" {
			w.refuse("LLVM's attribute %s takes no value", name)
		}
		for _, flag := range laterFlags {
			if flag.what == name {
				w.require(flag.release, name)
			}
		}
		w.print(" ", name)
	case slices.Contains(otherAttrs[:], name):
		w.refuse("LLVM's attribute %s cannot be passed through to a function", name)
	case value == "":
		w.print(" ", quote(name))
	default:
		w.print(" ", quote(name), "=", quote(value))
	}
}

// numberedAttr writes an attribute whose value is given as the number that LLVM packs it into.
func (w *writer) numberedAttr(name, value string) {
	n, err := strconv.ParseUint(value, 0, 64)
	if err != nil {
		w.refuse("LLVM's attribute %s needs a number, not %q", name, value)
	}
	high, low := n>>32, n&math.MaxUint32
	switch name {
	case "alignstack":
		w.print(" alignstack(", w.checkedAlignment(n), ")")
	case "allocsize":
		w.print(" allocsize(", unsigned(high), expr.If(low == math.MaxUint32, "", ","+unsigned(low)), ")")
	case "uwtable":
		w.unwindTable(n)
	case "vscale_range":
		w.vscaleRange(high, low)
	case "memory":
		var access [6]llvm.ModRefInfo
		for i := range access {
			access[i] = llvm.ModRefInfo(n >> (2 * i) & 3)
		}
		w.memoryEffects(access)
	case "allockind":
		var kinds []string
		for i, kind := range [...]string{"alloc", "realloc", "free", "uninitialized", "zeroed", "aligned"} {
			if n>>i&1 != 0 {
				kinds = append(kinds, kind)
			}
		}
		w.print(` allockind("`, strings.Join(kinds, ","), `")`)
	}
}
