// DIFFERS: MLIR prints no storage class, and then cannot read its own text
spirv.func @f(%arg0: !spirv.ptr<i32, StorageBuffer>, %arg1: vector<2xi32>) "None" {
  spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %arg0, %arg1 : vector<2xi32>
  spirv.Return
}

// -----

// DIFFERS: MLIR drops the attribute
%cst1_i32 = "spirv.Constant"() <{value = 1 : i32}> {demo.a} : () -> i32

// -----

// DIFFERS: MLIR drops a device that has no vendor
"demo.op"() {a = #spirv.target_env<#spirv.vce<v1.0, [], []>, Unknown:CPU:5, #spirv.resource_limits<>>} : () -> ()

// -----

// DIFFERS: MLIR prints the dictionary, but does not read it
spirv.func @f(%arg0: !spirv.ptr<i32, Function>, %arg1: i32) "None" {
  spirv.Store "Function" %arg0, %arg1 : i32 {demo.a}
  spirv.Return
}

// -----

// CHECK: !spirv.struct<(f32 [0, NonWritable, Offset=4], i8 [4, Flat]), Block, ArrayStride=8>
"demo.op"() {a = !spirv.struct<(f32 [0, Offset=4, NonWritable], i8 [4, Flat=unit]), ArrayStride=8, Block>} : () -> ()

// -----

// DIFFERS: MLIR drops the operands that no case takes.
// CHECK: "spirv.Switch"(
spirv.func @f(%arg0: i32) "None" {
  "spirv.Switch"(%arg0, %arg0)[^bb1] <{case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
^bb1:
  spirv.Return
}

// -----

// DIFFERS: MLIR cannot read an alignment without flags.
// CHECK: "spirv.KHR.CooperativeMatrixLoad"(
%0 = "demo.value"() : () -> !spirv.ptr<f32, Uniform>
%1 = "demo.value"() : () -> i32
%2 = "spirv.KHR.CooperativeMatrixLoad"(%0, %1) <{alignment = 4 : i32, matrix_layout = #spirv.coop_matrix_layout_khr<RowMajor>}> : (!spirv.ptr<f32, Uniform>, i32) -> !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>

// -----

// CHECK: spirv.CompositeConstruct
%0 = "spirv.CompositeConstruct"() : () -> !spirv.rtarray<f32>
