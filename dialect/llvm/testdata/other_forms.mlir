// CHECK: overflow<nsw> :
// CHECK: overflow<nuw> :
%0 = llvm.mlir.undef : i8
%1 = "llvm.add"(%0, %0) <{overflowFlags = #llvm.overflow<nsw>}> : (i8, i8) -> i8
%2 = "llvm.add"(%0, %0) <{overflowFlags = 2 : i64}> : (i8, i8) -> i8

// -----

// CHECK: x i8 : (i8)
%0 = llvm.mlir.undef : i8
%1 = llvm.alloca %0 x i8 {alignment = 0} : (i8) -> !llvm.ptr

// -----

// DIFFERS: it cannot read the attributes that it prints on a landingpad
%0 = llvm.landingpad cleanup  {note}: i8

// -----

// DIFFERS: it cannot read a second list of nodes, and its bytecode drops the file name
// CHECK: splitDebugFilename = "a.dwo"
// CHECK: retainedNodes = #di_null_type, annotations = #di_null_type
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = <"a" in "">, isOptimized = false, emissionKind = None, splitDebugFilename = "a.dwo">
"t.t"() {a = #llvm.di_subprogram<compileUnit = #unit, retainedNodes = #llvm.di_null_type, annotations = #llvm.di_null_type>} : () -> ()

// -----

// DIFFERS: MLIR drops the operands that no case takes.
// CHECK: "llvm.switch"(
"demo.body"() ({
^bb0(%arg0: i32):
  "llvm.switch"(%arg0, %arg0)[^bb1] <{case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
^bb1:
  "demo.end"() : () -> ()
}) : () -> ()

// -----

// CHECK: llvm.mlir.constant(1.000000e+00 : f32) : vector<2xf16>
%0 = llvm.mlir.constant(1.0 : f32) : vector<2xf16>

// -----

// An unregistered op does not hide the symbols of the module from what takes an address.
// CHECK: llvm.mlir.addressof @counter
llvm.mlir.global @counter() : i32
llvm.func @tagged() {
  llvm.blocktag <id = 1>
  llvm.return
}
"demo.kernel"() ({
  %0 = llvm.mlir.addressof @counter : !llvm.ptr
  %1 = llvm.dso_local_equivalent @tagged : !llvm.ptr
  %2 = llvm.blockaddress <function = @tagged, tag = <id = 1>> : !llvm.ptr
}) : () -> ()

// -----

// CHECK: "llvm.intr.of.a.fork"() {lanes = 2 : i64}
%0 = "llvm.intr.of.a.fork"() {lanes = 2} : () -> i32
