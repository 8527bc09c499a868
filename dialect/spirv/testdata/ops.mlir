spirv.func @f() "None" {
  %true = spirv.Constant true
  %cst255_ui8 = spirv.Constant 255 : ui8
  %cst-1_si8 = spirv.Constant -1 : si8
  %cst_f16 = spirv.Constant 1.500000e+00 : f16
  %cst_vec_2xf32 = spirv.Constant dense<1.000000e+00> : vector<2xf32>
  %cst = spirv.Constant dense<1.000000e+00> : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  %cst_0 = spirv.Constant dense<1> : !spirv.arm.tensor<2xi8>
  %cst_1 = spirv.Constant dense<1> : tensor<2x3xi32> : !spirv.array<3 x !spirv.array<2 x i32>>
  %cst_2 = spirv.Constant [1 : i32, 2 : i32] : !spirv.array<2 x i32>
  %0 = spirv.EXT.ConstantCompositeReplicate [1 : i32] : !spirv.array<2 x vector<2xi32>>
  %1 = spirv.EXT.ConstantCompositeReplicate [[1 : i32, 2 : i32]] : !spirv.array<3 x !spirv.array<2 x i32>>
  spirv.Return
}

// -----

spirv.func @f(%arg0: !spirv.ptr<f32, Function>, %arg1: f32, %arg2: !spirv.ptr<f32, Uniform>, %arg3: !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, %arg4: i32, %arg5: !spirv.ptr<i32, Function>, %arg6: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>) "None" {
  %cst1_i32 = spirv.Constant 1 : i32
  %0 = spirv.Variable init(%cst1_i32) {demo.a} : !spirv.ptr<i32, Function>
  %1 = spirv.Load "Function" %arg0 ["Volatile|Aligned", 4] {demo.a} : f32
  spirv.Store "Function" %arg0, %arg1 ["None"] : f32
  spirv.CopyMemory  "Function" %arg0,  "Uniform" %arg2,  : f32
  spirv.CopyMemory  "Function" %arg0,  "Uniform" %arg2 ["Aligned", 4],  ["Volatile"] : f32
  %2 = spirv.AccessChain %arg3[%cst1_i32, %arg4] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32, i32 -> !spirv.ptr<i32, Function>
  %3 = spirv.PtrAccessChain %arg3[%arg4 %cst1_i32, %arg4] : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Function>, i32, i32, i32 -> !spirv.ptr<i32, Function>
  %4 = spirv.AtomicIAdd <Device> <Acquire|UniformMemory> %arg5, %arg4 : !spirv.ptr<i32, Function>
  %5 = spirv.EXT.AtomicFAdd <Device> <None> %arg0, %arg1 : !spirv.ptr<f32, Function>
  spirv.MemoryBarrier <Device>, <Release>
  %6 = spirv.INTEL.SubgroupBlockRead %arg5 : !spirv.ptr<i32, Function> -> vector<2xi32>
  %7 = spirv.KHR.CooperativeMatrixLoad %arg0, %arg4, <RowMajor>, <Aligned>, 16 : !spirv.ptr<f32, Function>, i32 -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  spirv.KHR.CooperativeMatrixStore %arg0, %arg6, %arg4, <RowMajor> : !spirv.ptr<f32, Function>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, i32
  spirv.Return
}

// -----

spirv.func @f(%arg0: !spirv.struct<(f32, !spirv.array<4 x i32>)>, %arg1: !spirv.matrix<2 x vector<3xf32>>, %arg2: f32, %arg3: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %arg4: vector<2xf32>, %arg5: vector<3xf32>) "None" {
  %0 = spirv.CompositeExtract %arg0[1 : i32, 3 : i32] : !spirv.struct<(f32, !spirv.array<4 x i32>)>
  %1 = spirv.CompositeExtract %arg1[1 : i32] : !spirv.matrix<2 x vector<3xf32>>
  %2 = spirv.CompositeInsert %arg2, %arg3[9 : i32] : f32 into !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  %3 = spirv.CompositeConstruct %arg2, %arg4 : (f32, vector<2xf32>) -> vector<3xf32>
  %4 = spirv.CompositeConstruct %arg2 : (f32) -> !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>
  %5 = spirv.VectorShuffle [0 : i32, -1 : i32, 4 : i32] %arg4, %arg5 : vector<2xf32>, vector<3xf32> -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%arg0: f32, %arg1: i32, %arg2: i16, %arg3: vector<4xi8>, %arg4: vector<2xi1>, %arg5: vector<2xf32>, %arg6: !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, %arg7: !spirv.matrix<2 x vector<3xf32>>, %arg8: vector<3xf32>, %arg9: !spirv.matrix<3 x vector<2xf32>>, %arg10: !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB>, %arg11: !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>) "None" {
  %0 = spirv.GL.FClamp %arg0, %arg0, %arg0 {demo.a} : f32
  %1 = spirv.GL.SClamp(%arg1, %arg1, %arg2) {demo.a} : (i32, i32, i16) -> i32
  %2 = spirv.IAddCarry %arg1, %arg1 : !spirv.struct<(i32, i32)>
  %3 = spirv.UMulExtended  {demo.a}%arg1, %arg1 : !spirv.struct<(i32, i32)>
  %4 = spirv.ShiftLeftLogical %arg1, %arg2 : i32, i16
  %5 = spirv.SDot %arg1, %arg1, <PackedVectorFormat4x8Bit> : i32 -> i32
  %6 = spirv.UDot %arg3, %arg3 : vector<4xi8> -> i32
  %7 = spirv.Select %arg4, %arg5, %arg5 : vector<2xi1>, vector<2xf32>
  %8 = spirv.FOrdEqual %arg5, %arg5 : vector<2xf32>
  %9 = spirv.GL.FrexpStruct %arg5 : vector<2xf32> -> !spirv.struct<(vector<2xf32>, vector<2xi32>)>
  %10 = spirv.GL.Ldexp %arg0 : f32, %arg1 : i32 -> f32
  %11 = spirv.VectorTimesScalar %arg5, %arg0 : (vector<2xf32>, f32) -> vector<2xf32>
  %12 = spirv.MatrixTimesScalar %arg6, %arg0 : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, f32
  %13 = spirv.MatrixTimesVector %arg7, %arg5 : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
  %14 = spirv.VectorTimesMatrix %arg8, %arg7 : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
  %15 = spirv.MatrixTimesMatrix %arg7, %arg9 : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<3 x vector<3xf32>>
  %16 = spirv.Transpose %arg7 : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
  %17 = spirv.KHR.CooperativeMatrixMulAdd %arg6, %arg10, %arg11 : !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>, !spirv.coopmatrix<8x2xf32, Subgroup, MatrixB> -> !spirv.coopmatrix<4x2xf32, Subgroup, MatrixAcc>
  spirv.Return
}

// -----

spirv.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: !spirv.ptr<f32, Function>, %arg3: i64, %arg4: !spirv.ptr<f32, Generic>) "None" {
  %0 = spirv.Bitcast %arg0 : vector<2xf32> to i64
  %1 = spirv.FConvert %arg1 : f32 to f64
  %2 = spirv.ConvertPtrToU %arg2 : !spirv.ptr<f32, Function> to i64
  %3 = spirv.ConvertUToPtr %arg3 : i64 to !spirv.ptr<f32, Function>
  %4 = spirv.PtrCastToGeneric %arg2 : !spirv.ptr<f32, Function> to !spirv.ptr<f32, Generic>
  %5 = spirv.GenericCastToPtr %arg4 : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Function>
  spirv.Return
}

// -----

spirv.func @f(%arg0: f32, %arg1: i32, %arg2: vector<2xi32>) "None" {
  %cst4_i32 = spirv.Constant 4 : i32
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %arg0 cluster_size(%cst4_i32) : f32, i32 -> f32
  %1 = spirv.GroupNonUniformBroadcast <Subgroup> %arg0, %cst4_i32 : f32, i32
  %2 = spirv.GroupNonUniformShuffle <Subgroup> %arg0, %arg1 : f32, i32
  %3 = spirv.GroupBroadcast <Workgroup> %arg0, %arg2 : f32, vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%arg0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, %arg1: !spirv.image<f32, Dim3D, NoDepth, Arrayed, SingleSampled, NoSampler, Rgba8>, %arg2: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, %arg3: vector<2xi32>, %arg4: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, %arg5: vector<2xf32>, %arg6: f32, %arg7: vector<4xf32>) "None" {
  %0 = spirv.Image %arg0 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>
  %1 = spirv.ImageQuerySize %arg1 : !spirv.image<f32, Dim3D, NoDepth, Arrayed, SingleSampled, NoSampler, Rgba8> -> vector<4xi32>
  %2 = spirv.ImageRead %arg2, %arg3  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32> -> vector<4xf32>
  %3 = spirv.ImageFetch %arg4, %arg3  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>, vector<2xi32> -> vector<4xf32>
  %4 = spirv.ImageSampleImplicitLod %arg0, %arg5 ["Bias"], %arg6 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, f32 -> vector<4xf32>
  %5 = spirv.ImageSampleExplicitLod %arg0, %arg5 ["Grad"], %arg5, %arg5 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  %6 = spirv.ImageDrefGather %arg0, %arg7, %arg6 ["NonPrivateTexel"] : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, vector<4xf32>, f32 -> vector<4xf32>
  spirv.Return
}
