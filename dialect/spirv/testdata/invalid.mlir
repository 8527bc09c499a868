// expected-error @+1 {{at least one element}}
"demo.op"() {a = !spirv.array<0 x f32>} : () -> ()

// -----

// expected-error @+1 {{exactly one size}}
"demo.op"() {a = !spirv.array<2x2xf32>} : () -> ()

// -----

// expected-error @+1 {{element must be}}
"demo.op"() {a = !spirv.array<2 x i4>} : () -> ()

// -----

// expected-error @+1 {{positive}}
"demo.op"() {a = !spirv.rtarray<f32, stride=0>} : () -> ()

// -----

// expected-error @+1 {{element must be}}
"demo.op"() {a = !spirv.ptr<index, Function>} : () -> ()

// -----

// expected-error @+1 {{element must be}}
"demo.op"() {a = !spirv.ptr<vector<8xf32>, Function>} : () -> ()

// -----

// expected-error @+1 {{2 to 4 columns}}
"demo.op"() {a = !spirv.matrix<5 x vector<2xf32>>} : () -> ()

// -----

// expected-error @+1 {{2 to 4 floats}}
"demo.op"() {a = !spirv.matrix<2 x vector<2xi32>>} : () -> ()

// -----

// expected-error @+1 {{only an image}}
"demo.op"() {a = !spirv.sampled_image<f32>} : () -> ()

// -----

// expected-error @+1 {{cannot be sampled}}
"demo.op"() {a = !spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>} : () -> ()

// -----

// expected-error @+1 {{rows}}
"demo.op"() {a = !spirv.coopmatrix<2xf32, Subgroup, MatrixA>} : () -> ()

// -----

// expected-error @+1 {{at least one dimension}}
"demo.op"() {a = !spirv.arm.tensor<f32>} : () -> ()

// -----

// expected-error @+1 {{positive}}
"demo.op"() {a = !spirv.arm.tensor<0xf32>} : () -> ()

// -----

// expected-error @+1 {{every size}}
"demo.op"() {a = !spirv.arm.tensor<1x?xf32>} : () -> ()

// -----

// expected-error @+1 {{every member}}
"demo.op"() {a = !spirv.struct<(f32 [0], f32)>} : () -> ()

// -----

// expected-error @+1 {{only inside}}
"demo.op"() {a = !spirv.struct<a>} : () -> ()

// -----

// expected-error @+1 {{already named}}
"demo.op"() {a = !spirv.struct<a, (!spirv.struct<a, (f32)>)>} : () -> ()

// -----

// expected-error @+1 {{not a case}}
"demo.op"() {a = #spirv.vce<v1.0, [Nothing], []>} : () -> ()

// -----

// expected-error @+1 {{resource_limits}}
"demo.op"() {a = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, 1>} : () -> ()

// -----

// expected-error @+1 {{no attribute}}
"demo.op"() {spirv.other} : () -> ()

// -----

// expected-error @+1 {{must be a #spirv.target_env}}
"demo.op"() {spirv.target_env = 1} : () -> ()

// -----

// expected-error @+1 {{no attribute}}
spirv.func @g(f32 {spirv.other}) "None"

// -----

// expected-error @+1 {{only to a scalar}}
spirv.func @g(vector<2xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}) "None"

// -----

// expected-error @+1 {{results of a graph}}
spirv.func @g() -> (f32 {spirv.decoration = #spirv.decoration<Flat>}) "None"

// -----

// expected-error @+1 {{at most one result}}
spirv.func @g() -> (f32, f32) "None"

// -----

// expected-error @+1 {{Aliased or Restrict}}
spirv.func @g(!spirv.ptr<f32, PhysicalStorageBuffer>) "None"

// -----

// expected-error @+1 {{AliasedPointer}}
spirv.func @g(!spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>) "None"

// -----

spirv.func @g() -> f32 "None" {
// expected-error @+1 {{1}}
spirv.Return
}

// -----

// expected-error @+1 {{at least one result}}
spirv.ARM.Graph @g()

// -----

// expected-error @+1 {{only !spirv.arm.tensor}}
spirv.ARM.Graph @g(f32) -> !spirv.arm.tensor<2xi8>

// -----

spirv.ARM.Graph @g(%a: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8> {
// expected-error @+1 {{2}}
spirv.ARM.GraphOutputs %a, %a : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{only ops of the spirv}}
  "demo.op"() : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
  // expected-error @+1 {{only ops of the spirv}}
  "demo.op"() : () -> ()
  spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{Import}}
  spirv.func @g() "None"
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{@g}}
  spirv.EntryPoint "Vertex" @g
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
    spirv.Return
  }
  // expected-error @+1 {{@v}}
  spirv.EntryPoint "Vertex" @g, @v
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Vertex" @g
  // expected-error @+1 {{already}}
  spirv.EntryPoint "Vertex" @g
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{cannot be Function}}
  spirv.GlobalVariable @v : !spirv.ptr<f32, Function>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{does not name}}
  spirv.GlobalVariable @v initializer(@s) : !spirv.ptr<f32, Uniform>
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Uniform>
  spirv.func @g() "None" {
  // expected-error @+1 {{its result must be}}
  %r = spirv.mlir.addressof @v : !spirv.ptr<f32, Function>
  spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  spirv.func @g() "None" {
  // expected-error @+1 {{must be f32}}
  %r = spirv.mlir.referenceof @s : f32
  spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{negative}}
  spirv.SpecConstant @s spec_id(-1) = 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{scalar}}
  spirv.SpecConstant @s = 1 : i4
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{1 parts}}
  spirv.SpecConstantComposite @c (@s) : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{must be f32}}
  spirv.SpecConstantComposite @c (@s, @s) : vector<2xf32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @s = 1 : i32
  // expected-error @+1 {{not a composite}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@s) : i32
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @g(%p: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{no address}}
  %r = spirv.ConvertPtrToU %p : !spirv.ptr<f32, Function> to i32
  spirv.Return
  }
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{cannot be a constant}}
  %r = spirv.Constant "a" : i32
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{its value must be}}
  %r = spirv.Constant [1 : i32] : !spirv.array<1 x f32>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{do not fill}}
  %r = spirv.Constant dense<1> : tensor<3xi32> : !spirv.array<2 x i32>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{all the same}}
  %r = spirv.Constant dense<[[1, 2]]> : !spirv.coopmatrix<1x2xi32, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{do not make}}
  %r = spirv.EXT.ConstantCompositeReplicate [1 : i32] : vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  %u = spirv.Undef : i32
  // expected-error @+1 {{must be a constant}}
  %r = spirv.SpecConstantOperation wraps "spirv.IAdd"(%u, %u) : (i32, i32) -> i32
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{cannot compute}}
  %r = spirv.SpecConstantOperation wraps "spirv.Undef"() : () -> i32
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{@missing}}
  spirv.FunctionCall @missing() : () -> ()
  spirv.Return
}

// -----

spirv.func @f(%b: i1) "None" {
  // expected-error @+1 {{two weights}}
  spirv.BranchConditional %b [0, 0], ^a, ^a
  ^a:
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{entry block}}
  spirv.Unreachable
  ^a:
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{2 literals}}
  "spirv.Switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, literals = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
  ^a:
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{last block}}
  spirv.mlir.selection {
  spirv.Return
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{header}}
  spirv.mlir.selection {
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{only its last}}
  spirv.mlir.selection {
  spirv.mlir.merge
  ^m:
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{continue block}}
  spirv.mlir.loop {
  spirv.Branch ^m
  ^m:
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{its entry}}
  spirv.mlir.loop {
  spirv.Branch ^c
  ^h:
  spirv.Branch ^c
  ^c:
  spirv.Branch ^h
  ^m:
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{branch back}}
  spirv.mlir.loop {
  spirv.Branch ^h
  ^h:
  spirv.Branch ^c
  ^c:
  spirv.Branch ^m
  ^m:
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{only its entry}}
  spirv.mlir.loop {
  spirv.Branch ^h
  ^h:
  spirv.Branch ^c
  ^x:
  spirv.Branch ^h
  ^c:
  spirv.Branch ^h
  ^m:
  spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{not a case}}
  %r = spirv.Load "Nowhere" %pf : f32
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{must be f32}}
  %r = "spirv.Load"(%pf) : (!spirv.ptr<f32, Function>) -> i32
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{Aligned}}
  %r = spirv.Load "Function" %pf {alignment = 4 : i32} : f32
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>, %pi: !spirv.ptr<i32, Function>) "None" {
  // expected-error @+1 {{what it copies}}
  "spirv.CopyMemory"(%pf, %pi) : (!spirv.ptr<f32, Function>, !spirv.ptr<i32, Function>) -> ()
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{each component}}
  %r = spirv.INTEL.SubgroupBlockRead %pf : !spirv.ptr<f32, Function> -> i32
  spirv.Return
}

// -----

spirv.func @f(%ps: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %i: i32) "None" {
  // expected-error @+1 {{spirv.Constant}}
  %r = spirv.AccessChain %ps[%i] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32 -> !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>, %i: i32) "None" {
  // expected-error @+1 {{no part}}
  %r = spirv.AccessChain %pf[%i] : !spirv.ptr<f32, Function>, i32 -> !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f(%ps: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>) "None" {
  %c = spirv.Constant 0 : i32
  // expected-error @+1 {{must point to}}
  %r = spirv.AccessChain %ps[%c] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32 -> !spirv.ptr<f32, Uniform>
  spirv.Return
}

// -----

spirv.func @f(%ps: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %i: i32) "None" {
  // expected-error @+1 {{scalar or a vector}}
  %r = spirv.KHR.CooperativeMatrixLoad %ps, %i, <RowMajor> : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32 -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>, %i: i32) "None" {
  // expected-error @+1 {{cannot have}}
  %r = spirv.KHR.CooperativeMatrixLoad %pf, %i, <RowMajor>, <MakePointerAvailable> : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>, %i: i32) "None" {
  // expected-error @+1 {{alignment}}
  %r = spirv.KHR.CooperativeMatrixLoad %pf, %i, <RowMajor>, <Aligned> : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{one ordering}}
  spirv.ControlBarrier <Device>, <Device>, <Acquire|Release>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %pi: !spirv.ptr<i32, Function>) "None" {
  // expected-error @+1 {{payload}}
  spirv.EXT.EmitMeshTasks %i, %i, %i, %pi : i32, i32, i32, !spirv.ptr<i32, Function>
  ^a:
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{must be Function}}
  %r = spirv.Variable : !spirv.ptr<f32, Uniform>
  spirv.Return
}

// -----

spirv.func @f(%f: f32) "None" {
  // expected-error @+1 {{initializer}}
  %r = spirv.Variable init(%f) : !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{only a spirv.GlobalVariable}}
  %r = spirv.Variable bind(0, 1) : !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{aliased_pointer}}
  %r = spirv.Variable : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
  spirv.Return
}

// -----

spirv.func @f(%s: !spirv.struct<(f32, !spirv.array<4 x i32>)>) "None" {
  // expected-error @+1 {{no part}}
  %r = spirv.CompositeExtract %s[2 : i32] : !spirv.struct<(f32, !spirv.array<4 x i32>)>
  spirv.Return
}

// -----

spirv.func @f(%s: !spirv.struct<(f32, !spirv.array<4 x i32>)>) "None" {
  // expected-error @+1 {{at least one index}}
  %r = spirv.CompositeExtract %s[] : !spirv.struct<(f32, !spirv.array<4 x i32>)>
  spirv.Return
}

// -----

spirv.func @f(%i: i32, %v2: vector<2xf32>) "None" {
  // expected-error @+1 {{must be f32}}
  %r = spirv.CompositeInsert %i, %v2[0 : i32] : i32 into vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %i: i32) "None" {
  // expected-error @+1 {{operand 1}}
  %r = spirv.CompositeConstruct %f, %i : (f32, i32) -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v2: vector<2xf32>) "None" {
  // expected-error @+1 {{4 parts}}
  %r = spirv.CompositeConstruct %v2, %v2 : (vector<2xf32>, vector<2xf32>) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%v2: vector<2xf32>) "None" {
  // expected-error @+1 {{selects 1}}
  %r = spirv.VectorShuffle [0 : i32] %v2, %v2 : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%v2: vector<2xf32>) "None" {
  // expected-error @+1 {{component 4}}
  %r = spirv.VectorShuffle [0 : i32, 4 : i32] %v2, %v2 : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{two members}}
  %r = spirv.IAddCarry %i, %i : i32
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{one type}}
  %r = spirv.IAddCarry %i, %i : !spirv.struct<(i32, i16)>
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{format}}
  %r = spirv.SDot %i, %i : i32 -> i32
  spirv.Return
}

// -----

spirv.func @f(%l: i64) "None" {
  // expected-error @+1 {{32 bits}}
  %r = spirv.SDot %l, %l, <PackedVectorFormat4x8Bit> : i64 -> i64
  spirv.Return
}

// -----

spirv.func @f(%q: vector<4xi8>) "None" {
  // expected-error @+1 {{at least}}
  %r = spirv.SDot %q, %q : vector<4xi8> -> i16
  spirv.Return
}

// -----

spirv.func @f(%b2: vector<2xi1>, %f: f32) "None" {
  // expected-error @+1 {{as long as}}
  %r = spirv.Select %b2, %f, %f : vector<2xi1>, f32
  spirv.Return
}

// -----

spirv.func @f(%f: f32) "None" {
  // expected-error @+1 {{32-bit}}
  %r = spirv.GL.FrexpStruct %f : f32 -> !spirv.struct<(f32, i16)>
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %i2: vector<2xi32>) "None" {
  // expected-error @+1 {{components}}
  %r = spirv.GL.Ldexp %f : f32, %i2 : vector<2xi32> -> f32
  spirv.Return
}

// -----

spirv.func @f(%m23: !spirv.matrix<2 x vector<3xf32>>, %d: f64) "None" {
  // expected-error @+1 {{its scalar}}
  %r = spirv.MatrixTimesScalar %m23, %d : !spirv.matrix<2 x vector<3xf32>>, f64
  spirv.Return
}

// -----

spirv.func @f(%m23: !spirv.matrix<2 x vector<3xf32>>, %v3: vector<3xf32>) "None" {
  // expected-error @+1 {{does not give}}
  %r = spirv.MatrixTimesVector %m23, %v3 : !spirv.matrix<2 x vector<3xf32>>, vector<3xf32> -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%v2: vector<2xf32>, %m23: !spirv.matrix<2 x vector<3xf32>>) "None" {
  // expected-error @+1 {{does not give}}
  %r = spirv.VectorTimesMatrix %v2, %m23 : vector<2xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
  spirv.Return
}

// -----

spirv.func @f(%m23: !spirv.matrix<2 x vector<3xf32>>) "None" {
  // expected-error @+1 {{transpose}}
  %r = spirv.Transpose %m23 : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<2 x vector<3xf32>>
  spirv.Return
}

// -----

spirv.func @f(%ca: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %cc: !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{MatrixB}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %ca, %ca, %cc : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA> -> !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @f(%ca: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %cb: !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB>, %cw: !spirv.coopmatrix<4x2xf32, Workgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{one scope}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cw : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x2xf32, Workgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @f(%ca: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %cb: !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB>, %cx: !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{M x K}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cx : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<2x2xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @f(%ca: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %cb: !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB>, %cc: !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>) "None" {
  // expected-error @+1 {{integers}}
  %r = spirv.KHR.CooperativeMatrixMulAdd %ca, %cb, %cc, <AccSat> : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @f(%f: f32) "None" {
  // expected-error @+1 {{change the type}}
  %r = spirv.Bitcast %f : f32 to f32
  spirv.Return
}

// -----

spirv.func @f(%f: f32) "None" {
  // expected-error @+1 {{32 bits}}
  %r = spirv.Bitcast %f : f32 to i64
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{only to and from}}
  %r = spirv.Bitcast %pf : !spirv.ptr<f32, Function> to i64
  spirv.Return
}

// -----

spirv.func @f(%i: i32) "None" {
  // expected-error @+1 {{change the width}}
  %r = spirv.SConvert %i : i32 to si32
  spirv.Return
}

// -----

spirv.func @f(%pu: !spirv.ptr<f32, Uniform>) "None" {
  // expected-error @+1 {{not Uniform}}
  %r = spirv.PtrCastToGeneric %pu : !spirv.ptr<f32, Uniform> to !spirv.ptr<f32, Generic>
  spirv.Return
}

// -----

spirv.func @f(%pf: !spirv.ptr<f32, Function>) "None" {
  // expected-error @+1 {{Generic}}
  %r = spirv.PtrCastToGeneric %pf : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f(%pgi: !spirv.ptr<i32, Generic>) "None" {
  // expected-error @+1 {{points to}}
  %r = spirv.GenericCastToPtr %pgi : !spirv.ptr<i32, Generic> to !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{scope}}
  %r = spirv.GroupNonUniformElect <Device> : i1
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %i4: vector<4xi32>) "None" {
  // expected-error @+1 {{at most 3}}
  %r = spirv.GroupBroadcast <Workgroup> %f, %i4 : f32, vector<4xi32>
  spirv.Return
}

// -----

spirv.func @f(%f: f32) "None" {
  // expected-error @+1 {{needs a cluster size}}
  %r = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %f : f32 -> f32
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %i: i32) "None" {
  // expected-error @+1 {{power of two}}
  %r = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %f cluster_size(%i) : f32, i32 -> f32
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %si: si32) "None" {
  // expected-error @+1 {{signed}}
  %r = spirv.GroupNonUniformShuffle <Subgroup> %f, %si : f32, si32
  spirv.Return
}

// -----

spirv.func @f(%f: f32, %i: i32) "None" {
  // expected-error @+1 {{1.5}}
  %r = spirv.GroupNonUniformBroadcast <Subgroup> %f, %i : f32, i32
  spirv.Return
}

// -----

spirv.func @f(%im: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>) "None" {
  // expected-error @+1 {{level of detail}}
  %r = spirv.ImageQuerySize %im : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8> -> vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%sub: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>) "None" {
  // expected-error @+1 {{no size}}
  %r = spirv.ImageQuerySize %sub : !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8> -> vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%st: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>) "None" {
  // expected-error @+1 {{2 components}}
  %r = spirv.ImageQuerySize %st : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8> -> i32
  spirv.Return
}

// -----

spirv.func @f(%sm: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %v2: vector<2xf32>, %f: f32) "None" {
  // expected-error @+1 {{cannot have Lod}}
  %r = spirv.ImageSampleImplicitLod %sm, %v2 ["Lod"], %f : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @f(%sm: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %v2: vector<2xf32>) "None" {
  // expected-error @+1 {{1 arguments}}
  %r = spirv.ImageSampleImplicitLod %sm, %v2 ["Bias"] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @f(%rect: !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %v2: vector<2xf32>, %f: f32) "None" {
  // expected-error @+1 {{does not apply}}
  %r = spirv.ImageSampleImplicitLod %rect, %v2 ["Bias"], %f : !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @f(%sm: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %v2: vector<2xf32>, %i: i32) "None" {
  // expected-error @+1 {{a float}}
  %r = spirv.ImageSampleExplicitLod %sm, %v2 ["Lod"], %i : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, i32 -> vector<4xf32>
  spirv.Return
}

// -----

spirv.func @f(%sm: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %v2: vector<2xf32>, %f: f32) "None" {
  // expected-error @+1 {{2 floats}}
  %r = spirv.ImageSampleExplicitLod %sm, %v2 ["Grad"], %f, %f : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32, f32 -> vector<4xf32>
  spirv.Return
}
