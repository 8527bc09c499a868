func.func @f() {
  %0 = gpu.wait async
  %1 = gpu.wait async [%0]
  gpu.wait [%0, %1]
  return
}

// -----

func.func @f() {
  %thread_id_x = gpu.thread_id  x
  %cluster_dim_blocks_z = gpu.cluster_dim_blocks  z upper_bound 4
  return
}

// -----

func.func @f(%arg0: index) {
  %memref = gpu.alloc  (%arg0) : memref<?x4xf32>
  return
}

// -----

func.func @f(%arg0: index) {
  %memref, %asyncToken = gpu.alloc async host_shared (%arg0)[%arg0] : memref<?xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @f(%arg0: memref<?x4xf32>, %arg1: memref<2x4xf32, 1>) {
  gpu.memcpy  %arg0, %arg1 : memref<?x4xf32>, memref<2x4xf32, 1>
  return
}

// -----

func.func @f() {
  %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%arg0: f32) {
  %0 = gpu.all_reduce  maximumf %arg0 uniform {
  } : (f32) -> f32
  return
}

// -----

func.func @f(%arg0: i32) {
  %0 = gpu.all_reduce  %arg0 {
  ^bb0(%arg1: i32, %arg2: i32):
    gpu.yield %arg1 : i32
  } : (i32) -> i32
  return
}

// -----

func.func @f(%arg0: vector<4xi32>) {
  %0 = gpu.subgroup_reduce  xor %arg0 cluster(size = 4, stride = 2) : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%arg0: f32) {
  %rotateResult, %valid = gpu.rotate %arg0, 4, 8 : f32
  return
}

// -----

func.func @f(%arg0: i32, %arg1: f32) {
  %0 = gpu.subgroup_broadcast %arg1,  specific_lane %arg0 : f32
  return
}

// -----

func.func @f(%arg0: memref<32x32xf16, strided<[32, 1]>>, %arg1: index) {
  %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index} : memref<32x32xf16, strided<[32, 1]>> -> !gpu.mma_matrix<16x16xf16, "AOp">
  return
}

// -----

func.func @f(%arg0: memref<32x32xf16, strided<[32, 1]>>, %arg1: !gpu.mma_matrix<16x16xf16, "COp">, %arg2: index) {
  gpu.subgroup_mma_store_matrix %arg1, %arg0[%arg2, %arg2] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16, strided<[32, 1]>>
  return
}

// -----

func.func @f(%arg0: !gpu.mma_matrix<16x8xf16, "AOp">, %arg1: !gpu.mma_matrix<8x32xf16, "BOp">, %arg2: !gpu.mma_matrix<16x32xf32, "COp">) {
  %0 = gpu.subgroup_mma_compute %arg0, %arg1, %arg2 : !gpu.mma_matrix<16x8xf16, "AOp">, !gpu.mma_matrix<8x32xf16, "BOp"> -> !gpu.mma_matrix<16x32xf32, "COp">
  return
}

// -----

func.func @f(%arg0: f16) {
  %0 = gpu.subgroup_mma_constant_matrix %arg0 : !gpu.mma_matrix<16x16xf16, "COp">
  return
}

// -----

func.func @f(%arg0: vector<2xf32>, %arg1: index) {
  %0 = gpu.warp_execute_on_lane_0(%arg1)[32] args(%arg0 : vector<2xf32>) -> (vector<2xf32>) {
  ^bb0(%arg2: vector<64xf32>):
    gpu.yield %arg2 : vector<64xf32>
  }
  return
}

// -----

func.func @f(%arg0: index) {
  gpu.warp_execute_on_lane_0(%arg0)[16] {
  } {note}
  return
}

// -----

func.func @f() {
  %desc, %asyncToken = gpu.spgemm_create_descr async
  gpu.spgemm_destroy_descr [%asyncToken] %desc
  return
}

// -----

func.func @f(%arg0: index) {
  gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) workgroup(%arg13 : memref<4xf32, #gpu.address_space<workgroup>>) private(%arg14 : memref<2xf32, #gpu.address_space<private>>) {
    gpu.terminator
  } {note}
  return
}

// -----

func.func @f(%arg0: i32, %arg1: index) {
  %0 = gpu.wait async
  %1 = gpu.launch async [%0] clusters(%arg14, %arg15, %arg16) in (%arg17 = %arg1, %arg18 = %arg1, %arg19 = %arg1) blocks(%arg2, %arg3, %arg4) in (%arg8 = %arg1, %arg9 = %arg1, %arg10 = %arg1) threads(%arg5, %arg6, %arg7) in (%arg11 = %arg1, %arg12 = %arg1, %arg13 = %arg1) dynamic_shared_memory_size %arg0 module(@m) function(@k) {
    gpu.terminator
  }
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%arg0: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%arg0: i64, %arg1: f32) {
    gpu.launch_func  @m::@k clusters in (%arg0, %arg0, %arg0) blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) : i64 args(%arg1 : f32)
    return
  }
}

// -----

gpu.module @m<#gpu.select_object<1 : i64>> [#nvvm.target, #rocdl.target] {
  gpu.func @g(%arg0: f32 {my.a}) -> f32 workgroup(%arg1 : memref<4xf32, #gpu.address_space<workgroup>> {my.b}) private(%arg2 : memref<2xf32, 5>) attributes {gpu.known_block_size = array<i32: 1, 2, 4>} {
    gpu.return %arg0 : f32
  }
}

// -----

gpu.binary @b  [#gpu.object<#nvvm.target, "fat">, #gpu.object<#rocdl.target, properties = {O = 2 : i64}, kernels = <[#gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}]>, #gpu.kernel_metadata<"z", () -> ()>]>, assembly = "text">]

// -----

gpu.binary @b <#gpu.select_object<#nvvm.target>> [#gpu.object<#nvvm.target, kernels = <>, bin = "b">]

// -----

// DIFFERS: MLIR prints an empty list of types, and cannot read that.
// CHECK: "gpu.spmm_buffer_size"(
%0 = "demo.value"() : () -> !gpu.sparse.spmat_handle
%1 = "demo.value"() : () -> !gpu.sparse.dntensor_handle
"gpu.spmm_buffer_size"(%0, %1, %1) <{computeType = f32, resultSegmentSizes = array<i32: 0, 0>}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> ()
