spirv.module @m Physical64 OpenCL requires #spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]> attributes {demo.a} {
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s spec_id(3) = 1 : i32
  spirv.SpecConstant @t = true
  spirv.SpecConstantComposite @c (@s, @t) : !spirv.struct<(i32, i1)>
  spirv.EXT.SpecConstantCompositeReplicate @r (@s) : vector<2xi32>
  spirv.GlobalVariable @v initializer(@s) bind(1, 2) {location = 1 : i32} : !spirv.ptr<i32, Private>
  spirv.GlobalVariable @w built_in("WorkgroupId") {binding = 1 : i32} : !spirv.ptr<i32, Input>
  spirv.func @ext(i32) -> i32 "Pure" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "ext", linkage_type = <Import>>}
  spirv.func @g() -> i32 "Inline|Pure" {
    %v_addr = spirv.mlir.addressof @v : !spirv.ptr<i32, Private>
    %0 = spirv.mlir.referenceof @s : i32
    %1 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%0, %0) : (i32, i32) -> i32
    %2 = spirv.FunctionCall @ext(%1) : (i32) -> i32
    spirv.ReturnValue %2 : i32
  }
  spirv.EntryPoint "GLCompute" @g, @v, @w
  spirv.EntryPoint "Vertex" @g
  spirv.ExecutionMode @g "LocalSize", 1, 2, 3
}

// -----

spirv.module Logical GLSL450 {
  spirv.ARM.Graph @g(%arg0: !spirv.arm.tensor<2xi8>) -> (!spirv.arm.tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : !spirv.arm.tensor<2xi8>
    spirv.ARM.GraphOutputs %0 : !spirv.arm.tensor<2xi8>
  }
  spirv.ARM.GraphEntryPoint @g, @in, @out
}

// -----

spirv.func @g(!spirv.ptr<f32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Aliased>}) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>}

// -----

spirv.func @f(%arg0: i32, %arg1: i1) "None" {
  %0 = spirv.mlir.selection control(Flatten) -> i32 {
    spirv.Switch %arg0 : i32, [
      default: ^bb2(%arg0 : i32),
      4294967295: ^bb1,
      2: ^bb2(%arg0 : i32)
    ]
  ^bb1:  // pred: ^bb0
    spirv.Unreachable
  ^bb2(%1: i32):  // 2 preds: ^bb0, ^bb0
    spirv.mlir.merge %1 : i32
  }
  spirv.mlir.loop control(Unroll) {
    spirv.Branch ^bb1(%arg0 : i32)
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
    spirv.BranchConditional %arg1 [1, 2], ^bb2(%1 : i32), ^bb3
  ^bb2(%2: i32):  // pred: ^bb1
    spirv.Branch ^bb1(%2 : i32)
  ^bb3:  // pred: ^bb1
    spirv.mlir.merge
  }
  spirv.mlir.loop {
  }
  spirv.Return
}
