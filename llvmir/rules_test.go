package llvmir_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/llvmir"
)

// The tests in this file are of the rules that LLVM has and MLIR's verifier lacks.

// A nearMiss has two texts for the $ of a module: one that is written, and one that is refused with an error.
type nearMiss struct{ good, bad, want string }

// checkRules wants each error at an op of some name. It also asks LLVM, which gets the bad module from MLIR.
func checkRules(t *testing.T, op, module string, rows []nearMiss) {
	t.Helper()
	for _, row := range rows {
		t.Run(row.want, func(t *testing.T) {
			t.Parallel()
			good, bad := strings.ReplaceAll(module, "$", row.good), strings.ReplaceAll(module, "$", row.bad)
			text := write(t, parse(t, good))
			var out strings.Builder
			err := llvmir.Write(&out, parse(t, bad))
			if !errors.As(err, new(*ir.Error)) || !strings.Contains(err.Error(), "error: "+op+": ") ||
				!strings.Contains(err.Error(), row.want) || out.Len() > 0 {
				t.Errorf("%s gives %v and %d bytes, want %q at %s", row.bad, err, out.Len(), row.want, op)
			}
			t.Run("LLVM", func(t *testing.T) {
				assembler, translate := need(t, "llvm-as-22"), need(t, "mlir-translate-22")
				run(t, text, assembler, "-disable-output")
				text, err := try(bad, translate, "--mlir-to-llvmir")
				if err == nil {
					_, err = try(text, assembler, "-disable-output")
				}
				if err == nil {
					t.Errorf("LLVM accepts %s", row.bad)
				}
			})
		})
	}
}

// inFunction puts ops where they have values of several types.
func inFunction(ops string) string {
	return `llvm.func @f(%p: !llvm.ptr, %b: i1, %c: i8, %i: i32, %l: i64, %x: f32, %v: vector<4xi32>, %m: vector<4xi1>) {
	  %true = llvm.mlir.constant(true) : i1
	  %0 = llvm.mlir.constant(0 : i32) : i32
	  %3 = llvm.mlir.constant(3 : i32) : i32
	  %32 = llvm.mlir.constant(32 : i32) : i32
	  ` + ops + `
	  llvm.return
	}`
}

func TestRulesOfAssembly(t *testing.T) {
	checkRules(t, "llvm.inline_asm", inFunction(`llvm.inline_asm "", "$" %i, %i : (i32, i32) -> i32`), []nearMiss{
		{"=r,r,r", "r,=r,r", "comes too late"},
		{"=r,r,r,~{memory}", "=r,r,~{memory},r", "comes too late"},
		{"=r,r,r,~{cc}", "=r,r,r,~cc", "needs braces"},
		{"=r,r,i", "=r,r,!i", "is a label"},
		{"=&r,%r,r", "=r,&r,r", "may start with"},
		{"=%&r,r,r", "=&&r,r,r", "may start with"},
		{"=r,r,rm", "=r,r,r,", "needs a code"},
		{"={eax},^Uv,@3Upa", "={eax,r,r", "ends within a code"},
		{"=r,0,r", "=r,1,r", "must tie an input to an output"},
		{"=r|m,0|r,r|0", "=r,0,0", "two of its inputs are tied"},
		{"=r|r,r|0,r", "=r,r|0,r", "more alternatives than output 0"},
		{"=r,r,0", "+r,r", `write "=r" and an input "0"`},
		{"=r,m,r", "=r,*m,r", "must have an elementtype"},
	})
	checkRules(t, "llvm.inline_asm", inFunction(`llvm.inline_asm operand_attrs = [{elementtype = i32}] "", "=*m" $ -> ()`),
		[]nearMiss{{"%p : (!llvm.ptr)", "%l : (i64)", "must be a pointer"}})
}

func TestRulesOfFunctionAttributes(t *testing.T) {
	const function = "llvm.func @f(%n: i64, %x: f32) -> i64 attributes {$} { llvm.return %n : i64 }"
	checkRules(t, "llvm.func", function, []nearMiss{
		{`denormal_fp_math = "preserve-sign,ieee"`, `denormal_fp_math = "flush"`, "ieee, preserve-sign"},
		{`no_inline, passthrough = ["cold"]`, `no_inline, passthrough = ["alwaysinline"]`, "exclude each other"},
		{`arm_new_za, arm_streaming`, `arm_new_za, passthrough = ["aarch64_in_za"]`, "exclude each other"},
	})
	checkRules(t, "llvm.func", strings.Replace(function, "$", "passthrough = [$]", 1), []nearMiss{
		{`"optnone", "noinline"`, `"optnone"`, "noinline beside it"},
		{`"optsize", "minsize"`, `"optdebug", "minsize"`, "exclude each other"},
		{`"nobuiltin"`, `"builtin"`, "is not for a function"},
		{`"no-jump-tables"`, `"jumptable"`, "unnamed_addr beside it"},
		{`"noredzone"`, `"naked"`, "does not use its arguments"},
		{`["allockind", "17"]`, `["allockind", "20"]`, "alloc (1), realloc (2) or free (4)"},
		{`["allocsize", "4294967295"]`, `["allocsize", "1"]`, "two integer parameters"},
		{`["target-features", "+avx,-sse4a"]`, `["target-features", "avx"]`, "a + or a -"},
		{`["warn-stack-size", "80"]`, `["warn-stack-size", "-1"]`, "not negative"},
		{`["frame-pointer", "some"], ["frame-pointer", "all"]`, `["frame-pointer", "some"]`, "one of the values all"},
		{`["sign-return-address", "all"]`, `["sign-return-address-key", "a_key"]`, "sign-return-address beside it"},
		{`["no-jump-tables", "true"]`, `["no-jump-tables", "1"]`, "one of the values true, false"},
	})
}

func TestRulesOfParameters(t *testing.T) {
	checkRules(t, "llvm.func", "!p = !llvm.ptr\nllvm.func @f$", []nearMiss{
		{"(i8 {llvm.signext, llvm.noundef})", "(i8 {llvm.signext, llvm.zeroext})", "exclude each other"},
		{"(!p {llvm.sret = i8, llvm.inreg})", "(!p {llvm.byval = i8, llvm.inreg})", "exclude each other"},
		{"(!p {llvm.nest}, !p)", "(!p {llvm.nest}, !p {llvm.nest})", "only one argument"},
		{"(!p, !p {llvm.sret = i8})", "(!p, !p, !p {llvm.sret = i8})", "first or second argument"},
		{"(!p {llvm.sret = i8})", "(!p {llvm.sret = i8}) -> i8", "has no result"},
		{"(!p, !p {llvm.inalloca = i8})", "(!p {llvm.inalloca = i8}, !p)", "for the last argument"},
		{"(!p {llvm.byref = i8})", "(!p {llvm.elementtype = i8})", "only for the call of an intrinsic"},
		{"(vector<2xi32> {llvm.returned}) -> vector<4xi16>", "(i32 {llvm.returned}) -> i64", "the result must be i32"},
	})
	checkRules(t, "llvm.call", inFunction("llvm.call %p() : !llvm.ptr, () -> ($)"), []nearMiss{
		{"!llvm.ptr {llvm.noalias}", "!llvm.ptr {llvm.readonly}", "not for a result"},
		{"vector<2x!llvm.ptr> {llvm.align = 8}", "vector<2x!llvm.ptr> {llvm.nonnull}", "not for a value of type"},
	})
}

func TestRulesOfTailCalls(t *testing.T) {
	checkRules(t, "llvm.call", `llvm.func @g(i32)
	  llvm.func $ { llvm.call musttail @g(%i) : (i32) -> () llvm.return }`, []nearMiss{
		{"@f(%i: i32)", "fastcc @f(%i: i32)", "calling convention of its function"},
		{"internal @f(%i: i32)", "@f(%i: i32, %j: i32)", "types of parameters"},
	})
	checkRules(t, "llvm.call", `llvm.func $ @g(i32)
	  llvm.func $ @f(%i: i32, %j: i32) { llvm.call $ musttail @g(%i) : (i32) -> () llvm.return }`,
		[]nearMiss{{"tailcc", "fastcc", "unless both are tailcc"}})
}

func TestRulesOfSignatures(t *testing.T) {
	checkRules(t, "llvm.call_intrinsic", inFunction("llvm.call_intrinsic $"), []nearMiss{
		{`"llvm.smax"(%i, %i) : (i32, i32) -> i32`, `"llvm.smax"(%i) : (i32) -> i32`, "takes 2 arguments, not 1"},
		{`"llvm.umin.i32"(%i, %i) : (i32, i32) -> i32`, `"llvm.umin.i32"(%i, %l) : (i32, i64) -> i32`,
			"argument 1 of llvm.umin must be i32, not i64"},
		{`"llvm.sqrt"(%x) : (f32) -> f32`, `"llvm.sqrt"(%i) : (i32) -> i32`, "must be a float"},
		{`"llvm.trap"() : () -> ()`, `"llvm.trap"() : () -> i32`, "has no result"},
		{`"llvm.frexp"(%x) : (f32) -> !llvm.struct<(f32, i32)>`, `"llvm.frexp"(%x) : (f32) -> f32`, "a struct of 2 fields"},
		{`"llvm.abs"(%i, %true) : (i32, i1) -> i32`, `"llvm.abs"(%i, %b) : (i32, i1) -> i32`, "must be a constant"},
		{`"llvm.vp.add"(%v, %v, %m, %i) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>`,
			`"llvm.vp.add"(%v, %v, %b, %i) : (vector<4xi32>, vector<4xi32>, i1, i32) -> vector<4xi32>`,
			"must be vector<4xi1>"},
		// The first of each pair is a past form, which LLVM upgrades.
		{`"llvm.ctlz.i32"(%i) : (i32) -> i32`, `"llvm.ctlz.i32"(%i, %0) : (i32, i32) -> i32`, "must be i1"},
		{`"llvm.memset.p0.i64"(%p, %c, %l, %0, %true) : (!llvm.ptr, i8, i64, i32, i1) -> ()`,
			`"llvm.memset.p0.i64"(%p, %c, %l) : (!llvm.ptr, i8, i64) -> ()`, "takes 4 arguments"},
	})
	checkRules(t, "llvm.call",
		"llvm.func @llvm.fabs.f32(f32) -> $\n"+inFunction("llvm.call @llvm.fabs.f32(%x) : (f32) -> $"),
		[]nearMiss{{"f32", "f64", "must be f64, not f32"}})
	checkRules(t, "llvm.call",
		"llvm.func @llvm.$(...)\n"+inFunction("llvm.call @llvm.$() vararg(!llvm.func<void (...)>) : () -> ()"),
		[]nearMiss{{"fake.use", "trap", "must not be declared variadic"}})
	checkRules(t, "llvm.call", "llvm.func @llvm.$()\n"+inFunction("llvm.call @llvm.$() : () -> ()"),
		[]nearMiss{{"trap", "fake.use", "0 parameters and then ..."}})
}

func TestRulesOfIntrinsics(t *testing.T) {
	checkRules(t, "llvm.call_intrinsic", inFunction("llvm.call_intrinsic $"), []nearMiss{
		{`"llvm.prefetch"(%p, %0, %3, %0) : (!llvm.ptr, i32, i32, i32) -> ()`,
			`"llvm.prefetch"(%p, %3, %0, %0) : (!llvm.ptr, i32, i32, i32) -> ()`, "from 0 to 1, not 3"},
		{`"llvm.umul.fix"(%i, %i, %32) : (i32, i32, i32) -> i32`, `"llvm.smul.fix"(%i, %i, %32) : (i32, i32, i32) -> i32`,
			"from 0 to 31, not 32"},
		{`"llvm.bswap"(%i) : (i32) -> i32`, `"llvm.bswap"(%c) : (i8) -> i8`, "an even number of bytes"},
		{`"llvm.scmp"(%i, %i) : (i32, i32) -> i2`, `"llvm.scmp"(%i, %i) : (i32, i32) -> i1`, "2 bits or more"},
		{`"llvm.stepvector"() : () -> vector<4xi8>`, `"llvm.stepvector"() : () -> vector<4xi1>`, "8 bits or more"},
		{`"llvm.vector.reduce.smax"(%v) : (vector<4xi32>) -> i32`, `"llvm.vector.reduce.fmax"(%v) : (vector<4xi32>) -> i32`,
			"a vector of floats"},
		{`"llvm.lround"(%x) : (f32) -> i64`, `"llvm.lround"(%x) : (f32) -> vector<2xi64>`, "one for one"},
		{`"llvm.vp.trunc"(%v, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>`,
			`"llvm.vp.zext"(%v, %m, %i) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>`, "makes integers wider"},
	})
	checkRules(t, "llvm.intr.vector.extract",
		inFunction("llvm.intr.vector.extract %v[$] : vector<2xi32> from vector<4xi32>"),
		[]nearMiss{{"2", "1", "a multiple of 2"}, {"0", "4", "within the whole vector"}})
	checkRules(t, "llvm.intr.assume", inFunction("llvm.intr.assume $ : i1"), []nearMiss{
		{`%true ["nonnull"(%p : !llvm.ptr)]`, `%b ["nonnull"(%p : !llvm.ptr)]`, "the constant true"},
		{`%true ["cold"()]`, `%true ["warm"()]`, "one of LLVM's attributes"},
		{`%true ["align"(%p, %32 : !llvm.ptr, i32)]`, `%true ["align"(%p : !llvm.ptr)]`, "a pointer, an alignment"},
	})
	global := "llvm.mlir.global $ @g(0 : i32) : i32\n"
	address := "%g = llvm.mlir.addressof @g : !llvm.ptr\n"
	checkRules(t, "llvm.intr.threadlocal.address",
		global+inFunction(address+`"llvm.intr.threadlocal.address"(%g) : (!llvm.ptr) -> !llvm.ptr`),
		[]nearMiss{{"thread_local", "", "a thread_local global"}})
	checkRules(t, "llvm.intr.coro.id", `llvm.mlir.global $ @g() : !llvm.struct<(i8)> {
	  %0 = llvm.mlir.constant([1 : i8]) : !llvm.struct<(i8)>
	  llvm.return %0 : !llvm.struct<(i8)>
	}
	`+inFunction(address+"llvm.intr.coro.id %0, %p, %p, %g : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token"),
		[]nearMiss{{"constant", "", "a constant global"}})
}

func TestRulesOfTBAA(t *testing.T) {
	const types = `#root = #llvm.tbaa_root<id = "root">
	  #int = #llvm.tbaa_type_desc<id = "int", members = {<#root, 0>}>
	  #float = #llvm.tbaa_type_desc<id = "float", members = {<#root, 0>}>
	  #pair = #llvm.tbaa_type_desc<id = "pair", members = {<#int, 0>, <#float, 4>}>
	  #nest = #llvm.tbaa_type_desc<id = "nest", members = {<#int, 0>, <#pair, 8>}>
	  #unsorted = #llvm.tbaa_type_desc<id = "unsorted", members = {<#float, 4>, <#int, 0>}>
	`
	tag := func(base, access, offset string) string {
		return "base_type = #" + base + ", access_type = #" + access + ", offset = " + offset
	}
	checkRules(t, "llvm.load", types+inFunction("llvm.load %p {tbaa = [#llvm.tbaa_tag<$>]} : !llvm.ptr -> i32"), []nearMiss{
		{tag("int", "int", "0"), tag("pair", "pair", "0"), "must be a scalar"},
		{tag("nest", "float", "12"), tag("nest", "float", "8"), "no such member at offset 8"},
		{tag("pair", "int", "0"), tag("unsorted", "int", "0"), "in the order of their offsets"},
	})
}

// debugged returns a function that has debug information. Its subprogram is #f, and takes some more fields.
func debugged(fields, ops string) string {
	return `#file = #llvm.di_file<"a.c" in "">
	  #unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = true,
	    emissionKind = Full>
	  #long = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "long", sizeInBits = 64>
	  #here = #llvm.di_expression<[DW_OP_push_object_address]>
	  #self = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true>
	  #f = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[2]<>, compileUnit = #unit, scope = #file, name = "f",
	    subprogramFlags = Definition, type = #llvm.di_subroutine_type<>, ` + fields + `>
	` + inFunction(ops) + ` loc(fused<#f>["a.c":1:1])`
}

func TestRulesOfDebugTypes(t *testing.T) {
	const value, array = "llvm.intr.dbg.value", "composite_type<tag = DW_TAG_array_type, baseType = #long, "
	module := debugged("file = #file", value+" #llvm.di_local_variable<scope = #f, type = #llvm.di_$>> = %l : i64")
	checkRules(t, value, module, []nearMiss{
		{`basic_type<tag = DW_TAG_unspecified_type, name = "a"`, `basic_type<tag = DW_TAG_member, name = "a"`, "a tag of"},
		{"derived_type<tag = DW_TAG_typedef", "derived_type<tag = DW_TAG_base_type", "a tag of its kind"},
		{"composite_type<tag = DW_TAG_union_type", "composite_type<tag = DW_TAG_typedef", "a tag of its kind"},
		{"derived_type<tag = DW_TAG_pointer_type, dwarfAddressSpace = 1",
			"derived_type<tag = DW_TAG_const_type, dwarfAddressSpace = 1", "since it has an address space"},
		{"derived_type<tag = DW_TAG_ptr_to_member_type, extraData = #long",
			"derived_type<tag = DW_TAG_ptr_to_member_type, extraData = #file", "a type as its extraData"},
		{"derived_type<tag = DW_TAG_member", "derived_type<tag = DW_TAG_member, extraData = #long", "without extraData"},
		{"derived_type<tag = DW_TAG_pointer_type, baseType = #llvm.di_subroutine_type<types = #long>",
			"subroutine_type<types = #long", "a pointer to its subroutine type"},
		{`composite_type<tag = DW_TAG_class_type, scope = #llvm.di_module<name = "m">`,
			"composite_type<tag = DW_TAG_class_type, scope = #llvm.di_module<line = 1>", "needs a name"},
		{array + "flags = Public", array + "flags = ReservedBit4", "without ReservedBit4"},
		{array + "rank = #here", "composite_type<tag = DW_TAG_class_type, rank = #here", "the tag DW_TAG_array_type"},
		{array + "sizeInBits = 64", "composite_type<tag = DW_TAG_array_type", "a baseType"},
		{array + "flags = LValueReference", array + `flags = "LValueReference|RValueReference"`, "without both"},
		{array + "flags = Vector, elements = #llvm.di_subrange<count = 2>", array + "flags = Vector", "one subrange"},
		{array + "elements = #long", array + "elements = #llvm.di_null_type", "not #llvm.di_null_type"},
		{array + "elements = #llvm.di_subrange<count = -1>", array + "elements = #llvm.di_subrange<count = -2>",
			"-1 or more"},
		{array + "elements = #llvm.di_subrange<count = 2, lowerBound = 1>",
			array + "elements = #llvm.di_subrange<count = 2, upperBound = 1>", "and not both"},
		{array + "elements = #llvm.di_generic_subrange<count = #here, lowerBound = #here, stride = #here>",
			array + "elements = #llvm.di_generic_subrange<count = #here, upperBound = #here, " +
				"lowerBound = #here, stride = #here>", "not both a count and an upperBound"},
	})
}

func TestRulesOfDebugScopes(t *testing.T) {
	const value = "llvm.intr.dbg.value"
	checkRules(t, "llvm.func", debugged("$", ""), []nearMiss{
		{"file = #file, line = 1", "line = 1", "a file, since it has a line"},
		{`retainedNodes = #llvm.di_label<scope = #self, name = "a">`, "retainedNodes = #long", "can retain only"},
		{"retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_declaration, scope = #self, entity = #long>",
			"retainedNodes = #llvm.di_imported_entity<tag = DW_TAG_imported_declaration, scope = #file, entity = #long>",
			"whose scope is not within it"},
	})
	checkRules(t, "llvm.func", debugged(`retainedNodes = #llvm.di_label<scope = #$, name = "a">`, ""),
		[]nearMiss{{"self", "file", "a subprogram or a lexical block"}})
	checkRules(t, value,
		debugged("file = #file", value+" #llvm.di_local_variable<scope = #llvm.di_lexical_block<$>> = %l : i64"),
		[]nearMiss{{"scope = #f, line = 1, column = 2", "scope = #f, column = 2", "a line, since it has a column"}})
	const variable = value + " #llvm.di_local_variable<scope = #f, "
	module := debugged("file = #file", variable+`name = "a", arg = 1> = %l : i64 `+variable+"$> = %i : i32")
	checkRules(t, value, module, []nearMiss{
		{`name = "b", arg = 2`, `name = "b", arg = 1`, `"a" and "b" both have arg = 1`},
		{`name = "a", arg = 1`, "arg = 1", "both have arg = 1"},
	})
}

func TestRulesOfDebugGlobals(t *testing.T) {
	checkRules(t, "llvm.func", strings.Replace(debugged("file = #file", ""), `"a.c" in`, `"$" in`, 1),
		[]nearMiss{{"a.c", "", "a file that has a name"}})
	checkRules(t, "llvm.mlir.global", debugged("file = #file", "")+`
	  llvm.mlir.global @g(0) {dbg_exprs = [
	    #llvm.di_global_variable_expression<var = <scope = #unit, name = "g", file = #file, line = 1, $>>]} : i64`,
		[]nearMiss{
			{"type = #llvm.di_null_type", "type = #llvm.di_null_type, isDefined = true", "since it is a definition"},
			{"type = #long>, expr = <[DW_OP_LLVM_fragment(8, 8)]", "type = #long>, expr = <[DW_OP_LLVM_fragment(64, 8)]",
				"lies outside"},
		})
}

func TestAUnitAndASubprogramCanShareAnID(t *testing.T) {
	text := write(t, parse(t, strings.Replace(debugged("file = #file", ""), "distinct[2]", "distinct[0]", 1)))
	if !strings.Contains(text, "!DICompileUnit(") || !strings.Contains(text, "!DISubprogram(") {
		t.Errorf("one is missing from\n%s", text)
	}
}

func TestRulesOfDebugExpressions(t *testing.T) {
	const value = "llvm.intr.dbg.value"
	module := debugged("file = #file",
		value+" #llvm.di_local_variable<scope = #f, type = #long> #llvm.di_expression<[$]> = %i : i32")
	checkRules(t, value, module, []nearMiss{
		{"DW_OP_reg0, DW_OP_nop", "DW_OP_nop", "no operation 0x96"},
		{"DW_OP_plus_uconst(4)", "DW_OP_plus_uconst", "lacks an argument"},
		{"DW_OP_deref, DW_OP_stack_value", "DW_OP_stack_value, DW_OP_deref", "must come last"},
		{"DW_OP_LLVM_fragment(32, 32)", "DW_OP_LLVM_fragment(48, 32)", "outside the variable's 64 bits"},
		{"DW_OP_LLVM_fragment(0, 32)", "DW_OP_LLVM_fragment(0, 64)", "is the whole variable"},
	})
}

func TestRulesOfConstants(t *testing.T) {
	checkRules(t, "llvm.mlir.zero", `llvm.mlir.global @g() : !llvm.target<$> {
	  %0 = llvm.mlir.zero : !llvm.target<$>
	  llvm.return %0 : !llvm.target<$>
	}`, []nearMiss{{`"spirv.Event"`, `"spirv.Image"`, "has no zero"}})
	checkRules(t, "llvm.landingpad", `llvm.func @personality(...) -> i32
	llvm.func @f() attributes {personality = @personality} {
	  %filter = llvm.mlir.constant(dense<$> : tensor<1xi8>) : !llvm.array<1 x i8>
	  llvm.invoke @f() to ^done unwind ^failed : () -> ()
	^done:
	  llvm.return
	^failed:
	  %0 = llvm.landingpad (filter %filter : !llvm.array<1 x i8>) : !llvm.struct<(ptr, i32)>
	  llvm.return
	}`, []nearMiss{{"0", "1", "array of pointers"}})
}
