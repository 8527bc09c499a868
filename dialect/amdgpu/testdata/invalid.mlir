func.func @f(%a: f32) {
  // expected-error @+1 {{needs four lanes, each from 0 to 3}}
  %r = amdgpu.dpp %a %a quad_perm([4, 1, 2, 3]) : f32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{takes no argument}}
  %r = amdgpu.dpp %a %a wave_shl([0, 1, 2, 3]) : f32
  return
}

// -----

func.func @f(%a: i64) {
  // expected-error @+1 {{needs a distance from 1 to 15}}
  %r = amdgpu.dpp %a %a row_shl(16 : i32) : i64
  return
}

// -----

func.func @f(%a: i128) {
  // expected-error @+1 {{cannot move numbers of more than 64 bits}}
  %r = amdgpu.dpp %a %a row_shl(8 : i32) : i128
  return
}

// -----

func.func @f(%a: memref<8x8xf32, strided<[8, 1], offset: ?>>) {
  // expected-error @+1 {{its result must be}}
  %r = amdgpu.fat_raw_buffer_cast %a resetOffset : memref<8x8xf32, strided<[8, 1], offset: ?>> to memref<4x8xf32, #amdgpu.address_space<fat_raw_buffer>>
  return
}

// -----

func.func @f(%a: memref<8xf32, 2>, %b: memref<8xf32, strided<[1]>, 3>, %x: index) {
  // expected-error @+1 {{its source must be in global memory or a fat raw buffer}}
  amdgpu.gather_to_lds %a[%x], %b[%x] : vector<4xf32>, memref<8xf32, 2>, memref<8xf32, strided<[1]>, 3>
  return
}

// -----

func.func @f(%a: memref<8xf32, 2>, %b: memref<8xf32, strided<[2]>, 3>, %x: index) {
  // expected-error @+1 {{the last stride of its destination must be 1}}
  amdgpu.gather_to_lds %a[%x], %b[%x] : vector<4xf32>, memref<8xf32, 2>, memref<8xf32, strided<[2]>, 3>
  return
}

// -----

func.func @f(%a: memref<8xf32, 1>, %b: memref<8xf32, strided<[1]>, 1>, %x: index) {
  // expected-error @+1 {{its destination must be in workgroup memory}}
  amdgpu.gather_to_lds %a[%x], %b[%x] : vector<4xf32>, memref<8xf32, 1>, memref<8xf32, strided<[1]>, 1>
  return
}

// -----

func.func @f(%a: memref<8xf32, 1>, %b: memref<8xf32, strided<[1]>, 3>, %x: index) {
  // expected-error @+1 {{can move 8, 16, 32, 96 or 128 bits, not}}
  amdgpu.gather_to_lds %a[%x], %b[%x] : vector<8xf32>, memref<8xf32, 1>, memref<8xf32, strided<[1]>, 3>
  return
}

// -----

func.func @f(%a: memref<8xf16, 1>, %b: memref<8xf32, strided<[1]>, 3>, %x: index) {
  // expected-error @+1 {{cannot copy}}
  amdgpu.gather_to_lds %a[%x], %b[%x] : vector<4xf32>, memref<8xf16, 1>, memref<8xf32, strided<[1]>, 3>
  return
}

// -----

func.func @f(%a: memref<8xf32, 2>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{needs one memref in global memory, then one in workgroup memory}}
  %r = amdgpu.make_dma_base %a[%x], %b[%x] : memref<8xf32, 2>, memref<8xf32, 3> -> !amdgpu.tdm_base<f32>
  return
}

// -----

func.func @f(%a: !amdgpu.tdm_base<f32>, %b: memref<8xi32, 1>, %c: vector<16xi1>, %p: i1, %x: index) {
  // expected-error @+1 {{its barrier must be in workgroup memory}}
  %r = amdgpu.make_dma_descriptor %a globalSize [%x, 8] globalStride [8, 1] sharedSize [2, 4] workgroupMask %c earlyTimeout %p atomicBarrier(%b[%x] : memref<8xi32, 1>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%a: !amdgpu.tdm_base<f32>, %b: memref<8xi32, 3>, %c: vector<16xi1>, %p: i1, %x: index) {
  // expected-error @+1 {{strides, of which the last is 1}}
  %r = amdgpu.make_dma_descriptor %a globalSize [%x, 8] globalStride [8, 0] sharedSize [2, 4] workgroupMask %c earlyTimeout %p atomicBarrier(%b[%x] : memref<8xi32, 3>) : !amdgpu.tdm_base<f32> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%a: !amdgpu.tdm_gather_base<f32, i16>, %b: vector<8xi16>) {
  // expected-error @+1 {{strides, of which the last is 1}}
  %r = amdgpu.make_gather_dma_descriptor %a[%b] globalSize [4, 8] globalStride [8, 0] sharedSize [2, 4] : !amdgpu.tdm_gather_base<f32, i16>, vector<8xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%a: !amdgpu.tdm_gather_base<f32, i32>, %b: vector<8xi16>) {
  // expected-error @+1 {{its indices must be}}
  %r = amdgpu.make_gather_dma_descriptor %a[%b] globalSize [4, 8] globalStride [8, 1] sharedSize [2, 4] : !amdgpu.tdm_gather_base<f32, i32>, vector<8xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

// expected-error @+1 {{the indices of a gather are i16 or i32, not}}
func.func @f(%a: !amdgpu.tdm_gather_base<f32, i8>, %b: vector<8xi16>) {
  %r = amdgpu.make_gather_dma_descriptor %a[%b] globalSize [4, 8] globalStride [8, 1] sharedSize [2, 4] : !amdgpu.tdm_gather_base<f32, i8>, vector<8xi16> -> !amdgpu.tdm_descriptor
  return
}

// -----

func.func @f(%a: vector<8xf16>, %c: vector<16xf32>) {
  // expected-error @+1 {{elements of a source and}}
  %r = amdgpu.mfma 16x16x4 %a * %a + %c {abid = 1 : i32, blocks = 4 : i32, cbsz = 1 : i32} blgp = bcast_first_32 : vector<8xf16>, vector<8xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %c: vector<16xf32>) {
  // expected-error @+1 {{abid must be less than 2 to the power of cbsz}}
  %r = amdgpu.mfma 16x16x4 %a * %a + %c {abid = 2 : i32, blocks = 4 : i32, cbsz = 1 : i32} blgp = bcast_first_32 : vector<4xf16>, vector<4xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %c: vector<16xf32>) {
  // expected-error @+1 {{expected three sizes, such as 16x16x4}}
  %r = amdgpu.mfma 16x4 %a * %a + %c {abid = 1 : i32, blocks = 4 : i32, cbsz = 1 : i32} blgp = bcast_first_32 : vector<4xf16>, vector<4xf16>, vector<16xf32>
  return
}

// -----

func.func @f(%a: f64, %c: vector<4xf64>) {
  // expected-error @+1 {{cannot permute lanes for f64}}
  %r = amdgpu.mfma 16x16x4 %a * %a + %c {negateA, cbsz = 1 : i32} blgp = none : f64, f64, vector<4xf64>
  return
}

// -----

func.func @f(%a: f64, %c: vector<4xf32>) {
  // expected-error @+1 {{can negate only f64}}
  %r = amdgpu.mfma 16x16x4 %a * %a + %c {negateA, cbsz = 0 : i32} blgp = none : f64, f64, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<8xf8E5M2>, %c: vector<4xf32>) {
  // expected-error @+1 {{cannot multiply}}
  %r = amdgpu.mfma 16x16x32 %a * %b + %c blgp = none : vector<8xf16>, vector<8xf8E5M2>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %d: vector<4xi8>) {
  // expected-error @+1 {{its dense source must be twice as long as its sparse one}}
  %r = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%d : vector<4xi8>) {abid = 2 : i32} : vector<8xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %d: vector<4xi8>) {
  // expected-error @+1 {{elements of a source and}}
  %r = amdgpu.sparse_mfma 32x16x32 %a * %b + %c sparse(%d : vector<4xi8>) {abid = 2 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %d: vector<4xi8>) {
  // expected-error @+1 {{abid must be less than}}
  %r = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%d : vector<4xi8>) {abid = 4 : i32} : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<4xbf16>, %b: vector<8xf16>, %c: vector<4xf32>, %d: vector<4xi8>) {
  // expected-error @+1 {{cannot multiply}}
  %r = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%d : vector<4xi8>) {abid = 2 : i32} : vector<4xbf16>, vector<8xf16>, vector<4xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<16xf16>, %c: vector<8xf32>) {
  // expected-error @+1 {{cannot multiply}}
  %r = amdgpu.wmma 16x16x16 %a * %b + %c : vector<8xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<16xf16>, %b: vector<16xf16>, %c: vector<8xi32>) {
  // expected-error @+1 {{cannot be added to}}
  %r = amdgpu.wmma 16x16x16 %a * %b + %c : vector<16xf16>, vector<16xf16>, vector<8xi32>
  return
}

// -----

func.func @f(%a: vector<64xf8E5M2>, %b: vector<128xf4E2M1FN>, %c: vector<8xf32>, %d: vector<4xf8E8M0FNU>, %e: vector<4xf8E4M3FN>) {
  // expected-error @+1 {{each lane needs 64 elements of B}}
  %r = amdgpu.scaled_wmma 16x16x128 (%d * %a) * (%e * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<128xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<64xf8E5M2>, %b: vector<64xf4E2M1FN>, %c: vector<16xf32>, %d: vector<4xf8E8M0FNU>, %e: vector<4xf8E4M3FN>) {
  // expected-error @+1 {{elements of a source and}}
  %r = amdgpu.scaled_wmma 16x16x128 (%d * %a) * (%e * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf8E5M2>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<64xf4E2M1FN>, %b: vector<64xf4E2M1FN>, %c: vector<8xf32>, %d: vector<4xf8E8M0FNU>, %e: vector<4xf8E4M3FN>) {
  // expected-error @+1 {{if any scale is f8E4M3FN, it must be so for just the matrices of 4-bit floats}}
  %r = amdgpu.scaled_wmma 16x16x128 (%d * %a) * (%e * %b) + %c {a_first_scale_lane = 0 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<4xf8E4M3FN>, vector<64xf4E2M1FN>, vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<128xf4E2M1FN>, %b: vector<64xf4E2M1FN>, %c: vector<16xf32>, %d: vector<4xf8E8M0FNU>) {
  // expected-error @+1 {{32 rows need floats of 4 bits, and scales for A that start at lane 0}}
  %r = amdgpu.scaled_wmma 32x16x128 (%d * %a) * (%d * %b) + %c {a_first_scale_lane = 16 : i32, b_first_scale_lane = 16 : i32} : vector<4xf8E8M0FNU>, vector<128xf4E2M1FN>, vector<4xf8E8M0FNU>, vector<64xf4E2M1FN>, vector<16xf32>
  return
}

// -----

func.func @f(%a: vector<8xf8E5M2>, %b: vector<4xf8E8M0FNU>) {
  // expected-error @+1 {{the scales for blocks of}}
  %r = amdgpu.scaled_ext_packed_matrix %a scale(%b) blockSize(16) firstScaleLane(16) firstScaleByte(1) : vector<8xf8E5M2>, vector<4xf8E8M0FNU> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<4xf8E4M3FN>, %f: f32) {
  // expected-error @+1 {{what it packs into must have the type of its result}}
  %r = amdgpu.packed_trunc_2xfp8 %f, undef into %a[word 1] : f32 to vector<4xf8E5M2> into vector<4xf8E4M3FN>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{a row has 16 or 32 lanes, not}}
  %r = amdgpu.permlane_swap %i 8 : i32
  return
}

// -----

func.func @f(%a: memref<4x4xf32, 2>, %i: i32) {
  // expected-error @+1 {{its memref must be in global memory}}
  %r = amdgpu.raw_buffer_load %a[%i, %i] : memref<4x4xf32, 2>, i32, i32 -> f32
  amdgpu.raw_buffer_store %r -> %a[%i, %i] : f32 -> memref<4x4xf32, 2>, i32, i32
  return
}

// -----

func.func @f(%a: memref<4xf32, 1>, %i: i32) {
  // expected-error @+1 {{indices, not}}
  %r = amdgpu.raw_buffer_load %a[%i, %i] : memref<4xf32, 1>, i32, i32 -> f32
  amdgpu.raw_buffer_store %r -> %a[%i, %i] : f32 -> memref<4xf32, 1>, i32, i32
  return
}

// -----

func.func @f(%a: memref<8xf16, 1>, %x: index) {
  // expected-error @+1 {{its source must be in workgroup memory}}
  %r = amdgpu.transpose_load %a[%x] : memref<8xf16, 1> -> vector<4xf16>
  return
}

// -----

func.func @f(%a: memref<8xf16, 3>, %x: index) {
  // expected-error @+1 {{has no form that loads}}
  %r = amdgpu.transpose_load %a[%x] : memref<8xf16, 3> -> vector<8xf16>
  return
}

// -----

func.func @f(%a: vector<16xf16>, %c: vector<8xf32>) {
  // expected-error @+1 {{clamp, unsignedA and unsignedB are only for integers}}
  %r = amdgpu.wmma 16x16x16 %a * %a + %c {clamp} : vector<16xf16>, vector<16xf16>, vector<8xf32>
  return
}

// -----

func.func @f(%a: memref<4xf32, affine_map<(d0) -> (d0 + 1)>>) {
  // expected-error @+1 {{can reset the offset only of a strided layout}}
  %r = amdgpu.fat_raw_buffer_cast %a resetOffset : memref<4xf32, affine_map<(d0) -> (d0 + 1)>> to memref<4xf32>
  return
}

// -----

func.func @f(%a: memref<8xi4>, %b: memref<8xi4, 3>, %x: index) {
  // expected-error @+1 {{a transfer moves numbers of 1, 2, 4 or 8 bytes, not}}
  %r = amdgpu.make_dma_base %a[%x], %b[%x] : memref<8xi4>, memref<8xi4, 3> -> !amdgpu.tdm_base<i4>
  return
}

// -----

func.func @f(%a: vector<4xf16>, %b: vector<8xf16>, %c: vector<4xf32>, %d: vector<2xi16>) {
  // expected-error @+1 {{its indices must be vector<}}
  %r = amdgpu.sparse_mfma 16x16x32 %a * %b + %c sparse(%d : vector<2xi16>) : vector<4xf16>, vector<8xf16>, vector<4xf32>
  return
}
