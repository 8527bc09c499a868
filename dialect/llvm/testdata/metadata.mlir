#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>>
#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
#di_file = #llvm.di_file<"a.c" in "/src">
#di_module = #llvm.di_module<name = "m">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "s", encoding = DW_ATE_UTF>
#loc = loc("a":1:1)
#loop_unroll = #llvm.loop_unroll<count = 2 : i32>
#mmra_tag = #llvm.mmra_tag<"a":"b">
#tbaa_root = #llvm.tbaa_root<id = "root">
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_Go, file = #di_file, producer = "p", isOptimized = true, emissionKind = Full, nameTableKind = GNU>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, sizeInBits = 64, dwarfAddressSpace = 0>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_file, entity = #di_module, line = 2>
#di_namespace = #llvm.di_namespace<name = "n", scope = #di_file, exportSymbols = false>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_member, name = "n", baseType = #di_derived_type, offsetInBits = 8, extraData = #di_basic_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_compile_unit, name = "g", file = #di_file, line = 1, type = #di_basic_type, isDefined = true>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "char", members = {<#tbaa_root, 0>}>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[2]<>, tag = DW_TAG_structure_type, name = "node", flags = "Public|Virtual", rank = <[DW_OP_deref]>, elements = #di_derived_type1, #llvm.di_annotation<name = "k", value = "v">, #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<lowerBound = 1 : i64, stride = 2 : i64>>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type1>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 1>}>
#di_subprogram = #llvm.di_subprogram<id = distinct[4]<>, compileUnit = #di_compile_unit, scope = #di_namespace, name = "f", subprogramFlags = "Definition|Optimized", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 1>
#di_label = #llvm.di_label<scope = #di_subprogram, name = "l">
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram, line = 1, column = 2>
#loc1 = loc(fused<#di_subprogram>[#loc])
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, discriminator = 3>
#loop_annotation = #llvm.loop_annotation<unroll = #loop_unroll, mustProgress = true, startLoc = #loc1, parallelAccesses = #access_group>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "x", arg = 1, type = #di_string_type, flags = Artificial>
module {
  llvm.mlir.global external @g() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32
  llvm.func @f(%arg0: !llvm.ptr {llvm.range = #llvm.constant_range<i8, -1, -56>}) {
    llvm.intr.dbg.value #di_local_variable = %arg0 : !llvm.ptr
    llvm.intr.dbg.declare #di_local_variable #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_constu(18446744073709551615), DW_OP_LLVM_fragment(0, 8)]> = %arg0 : !llvm.ptr
    llvm.intr.dbg.label #di_label
    %0 = llvm.load %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    llvm.br ^bb1 {loop_annotation = #loop_annotation}
  ^bb1:  // pred: ^bb0
    llvm.return
  }
  llvm.module_flags [#llvm.mlir.module_flag<error, "k", 4 : i32>, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, count = 2>]>]
  "t.t"() {a = #llvm.constant_range<i128, -5, 18446744073709551616>, b = #llvm.target_features<["+a", "-b"]>, c = #llvm.target_features<[]>, d = #llvm.target<triple = "t", chip = "c", features = <["+a"]>>, e = #llvm.dependent_libraries<"a", "b">, f = #mmra_tag, g = #llvm.overflow<nsw, nuw>, h = #llvm.framePointerKind<"non-leaf">, i = #llvm<comdat any>, j = #llvm<dso_local_equivalent @f>} : () -> ()
}
