func.func @f(%arg0: f32) {
  %0 = amdgpu.dpp %arg0 %arg0  quad_perm([0, 1, 2, 3]) : f32
  return
}

// -----

func.func @f(%arg0: i64) {
  %0 = amdgpu.dpp %arg0 %arg0  row_shl(8 : i32) : i64
  return
}

// -----

func.func @f(%arg0: memref<4x8xf32, strided<[8, 1], offset: ?>>) {
  %0 = amdgpu.fat_raw_buffer_cast %arg0 resetOffset : memref<4x8xf32, strided<[8, 1], offset: ?>> to memref<4x8xf32, #amdgpu.address_space<fat_raw_buffer>>
  return
}

// -----

func.func @f(%arg0: memref<8xf32, 1>, %arg1: memref<8xf32, strided<[1]>, 3>, %arg2: index) {
  amdgpu.gather_to_lds %arg0[%arg2], %arg1[%arg2] : vector<4xf32>, memref<8xf32, 1>, memref<8xf32, strided<[1]>, 3>
  return
}

// -----

func.func @f(%arg0: memref<8xf32, 1>, %arg1: memref<8xf32, 3>, %arg2: index) {
  %0 = amdgpu.make_dma_base %arg0[%arg2], %arg1[%arg2] : memref<8xf32, 1>, memref<8xf32, 3> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @f(%arg0: !amdgpu.tdm_base<f32>, %arg1: memref<8xi32, 3>, %arg2: vector<16xi1>, %arg3: i1, %arg4: index) {
  %0 = amdgpu.make_dma_descriptor %arg0 globalSize [%arg4, 8] globalStride [8, 1] sharedSize [2, 4] workgroupMask %arg2 earlyTimeout %arg3 atomicBarrier(%arg1[%arg4] : memref<8xi32, 3>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%arg0: !amdgpu.tdm_gather_base<f32, i16>, %arg1: vector<8xi16>) {
  %0 = amdgpu.make_gather_dma_descriptor %arg0[%arg1] globalSize [4, 8] globalStride [8, 1] sharedSize [2, 4] : !amdgpu.tdm_gather_base<f32, i16>, vector<8xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%arg0: vector<4xf16>, %arg1: vector<16xf32>) {
  %0 = amdgpu.mfma 16x16x4 %arg0 * %arg0 + %arg1 {abid = 1 : i32, blocks = 4 : i32, cbsz = 1 : i32} blgp =  bcast_first_32 : vector<4xf16>, vector<4xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%arg0: f64, %arg1: vector<4xf64>) {
  %0 = amdgpu.mfma 16x16x4 %arg0 * %arg0 + %arg1 {negateA} blgp =  none : f64, f64, vector<4xf64>
  return
}

// -----

func.func @f(%arg0: vector<8xf8E4M3FN>, %arg1: vector<8xf8E5M2>, %arg2: vector<4xf32>) {
  %0 = amdgpu.mfma 16x16x32 %arg0 * %arg1 + %arg2 blgp =  none : vector<8xf8E4M3FN>, vector<8xf8E5M2>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xf16>, %arg1: vector<8xf16>, %arg2: vector<4xf32>, %arg3: vector<4xi8>) {
  %0 = amdgpu.sparse_mfma 16x16x32 %arg0 * %arg1 + %arg2 sparse(%arg3 : vector<4xi8>) {abid = 2 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<16xf16>, %arg1: vector<16xf16>, %arg2: vector<8xf32>) {
  %0 = amdgpu.wmma 16x16x16 %arg0 * %arg1 + %arg2 : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%arg0: vector<16xi8>, %arg1: vector<8xi32>) {
  %0 = amdgpu.wmma 16x16x16 %arg0 * %arg0 + %arg1 {clamp} : vector<16xi8>, vector<16xi8>, vector<8xi32>
  return
}

// -----

func.func @f(%arg0: vector<64xf8E5M2>, %arg1: vector<64xf4E2M1FN>, %arg2: vector<8xf32>, %arg3: vector<4xf8E8M0FNU>, %arg4: vector<4xf8E4M3FN>) {
  %0 = amdgpu.scaled_wmma 16x16x128 (%arg3 * %arg0) * (%arg4 * %arg1) + %arg2 {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @f(%arg0: vector<128xf4E2M1FN>, %arg1: vector<64xf4E2M1FN>, %arg2: vector<16xf32>, %arg3: vector<4xf8E8M0FNU>) {
  %0 = amdgpu.scaled_wmma 32x16x128 (%arg3 * %arg0) * (%arg3 * %arg1) + %arg2 {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%arg0: vector<8xf8E5M2>, %arg1: vector<4xf8E8M0FNU>) {
  %0 = amdgpu.scaled_ext_packed_matrix %arg0 scale(%arg1) blockSize(16) firstScaleLane(16) firstScaleByte(2) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xf8E5M2>, %arg1: f32) {
  %0 = amdgpu.packed_trunc_2xfp8 %arg1, undef into %arg0[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E5M2>
  return
}

// -----

func.func @f(%arg0: i32) {
  %0 = amdgpu.permlane_swap %arg0 16 : i32
  return
}

// -----

func.func @f(%arg0: memref<4x4xf32, 1>, %arg1: i32) {
  %0 = amdgpu.raw_buffer_load %arg0[%arg1, %arg1] : memref<4x4xf32, 1>, i32, i32 -> f32
  amdgpu.raw_buffer_store %0 -> %arg0[%arg1, %arg1] : f32 -> memref<4x4xf32, 1>, i32, i32
  return
}

// -----

func.func @f(%arg0: memref<8xf16, 3>, %arg1: index) {
  %0 = amdgpu.transpose_load %arg0[%arg1] : memref<8xf16, 3> -> vector<4xf16>
  return
}

// -----

// DIFFERS: MLIR prints no type for the mask, and then cannot read its own text.
// CHECK: "amdgpu.make_gather_dma_descriptor"(
func.func @f(%base: !amdgpu.tdm_gather_base<f32, i16>, %rows: vector<8xi16>, %mask: vector<4x4xi1>) {
  %0 = "amdgpu.make_gather_dma_descriptor"(%base, %rows, %mask) <{global_static_sizes = array<i64: 4>, global_static_strides = array<i64: 1>, shared_static_sizes = array<i64: 4>, operandSegmentSizes = array<i32: 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0>}> : (!amdgpu.tdm_gather_base<f32, i16>, vector<8xi16>, vector<4x4xi1>) -> !amdgpu.tdm_descriptor
  return
}
