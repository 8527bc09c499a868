func.func @f(%arg0: i32) {
  %0 = nvvm.barrier #nvvm.reduction<and> %arg0 -> i32
  nvvm.barrier id = %arg0 number_of_threads = %arg0
  return
}

// -----

func.func @f(%arg0: i128) {
  %0 = nvvm.clusterlaunchcontrol.query.cancel query =  is_canceled, %arg0 : i1
  return
}

// -----

func.func @f(%arg0: vector<2xbf16>) {
  %0 = nvvm.convert.bf16x2.to.f8x2 %arg0 {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16(f8E8M0FNU)
  return
}

// -----

func.func @f(%arg0: i32, %arg1: f32) {
  %0 = nvvm.convert.f32x2.to.f16x2 %arg1, %arg1, %arg0 {rnd = #nvvm.fp_rnd_mode<rs>} : vector<2xf16>
  return
}

// -----

func.func @f(%arg0: f32) {
  %0 = nvvm.convert.f32x2.to.f8x2 %arg0, %arg0 {relu = true, rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16(f8E5M2)
  return
}

// -----

func.func @f(%arg0: vector<2xi8>) {
  %0 = nvvm.convert.f8x2.to.f16x2 %arg0 : vector<2xi8>(f8E5M2) -> vector<2xf16>
  return
}

// -----

func.func @f(%arg0: f32) {
  %0 = nvvm.convert.float.to.tf32 %arg0 {relu = true, rnd = #nvvm.fp_rnd_mode<rn>}
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<7>, %arg1: i32, %arg2: i16, %arg3: !llvm.ptr<1>, %arg4: !llvm.ptr<3>) {
  nvvm.cp.async.bulk.shared.cluster.global %arg0, %arg3, %arg4, %arg1 multicast_mask = %arg2 : !llvm.ptr<7>, <1>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr, %arg3: !llvm.ptr<3>) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %arg2, %arg3, box[%arg0, %arg0, %arg0], predicate = %arg1 : !llvm.ptr, <3>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i16, %arg2: !llvm.ptr) {
  nvvm.cp.async.bulk.tensor.prefetch %arg2, box[%arg0, %arg0, %arg0] im2col[%arg1] {mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr, %arg2: !llvm.ptr<3>) {
  nvvm.cp.async.bulk.tensor.reduce %arg1, %arg2, box[%arg0, %arg0, %arg0] {mode = #nvvm.tma_store_mode<im2col>, redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, <3>
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<7>, %arg1: i32, %arg2: i16, %arg3: !llvm.ptr, %arg4: !llvm.ptr<3>) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %arg0, %arg3, %arg4, box[%arg1, %arg1, %arg1, %arg1, %arg1] multicast_mask = %arg2 {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<7>, !llvm.ptr
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<3>, %arg1: i32, %arg2: i1, %arg3: !llvm.ptr, %arg4: !llvm.ptr<3>) {
  nvvm.cp.async.bulk.tensor.shared.cluster.global %arg0, %arg3, %arg4, box[%arg1] predicate = %arg2 : !llvm.ptr<3>, !llvm.ptr
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<1>, %arg1: !llvm.ptr<3>) {
  nvvm.cp.async.shared.global %arg1, %arg0, 8, cache =  ca : !llvm.ptr<3>, !llvm.ptr<1>
  return
}

// -----

func.func @f() {
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  return
}

// -----

func.func @f() {
  nvvm.fence.proxy.release <cta>
  return
}

// -----

func.func @f() {
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>}
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<3>) {
  %0 = nvvm.ldmatrix %arg0 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr<3>) {
  nvvm.stmatrix %arg1, %arg0 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 8>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i64) {
  %0 = nvvm.match.sync  all %arg0, %arg1 : i64 -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<3>) {
  %0 = nvvm.mbarrier.arrive %arg0 {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<3> -> i64
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<3>, %arg1: i32, %arg2: i1) {
  nvvm.mbarrier.arrive.expect_tx %arg0, %arg1, predicate = %arg2 : !llvm.ptr<3>, i32, i1
  return
}

// -----

func.func @f() {
  nvvm.pmevent id = 8
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<1>) {
  nvvm.prefetch level =  L2, evict_priority =  evict_last, %arg0 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%arg0: !llvm.ptr, %arg1: i1) {
  nvvm.prefetch level =  L1 uniform, %arg0 : !llvm.ptr
  nvvm.prefetch tensormap in_param_space, %arg0, predicate = %arg1 : !llvm.ptr, i1
  return
}

// -----

func.func @f(%arg0: i32) {
  %0 = nvvm.prmt <f4e> %arg0, %arg0, %arg0 : i32
  return
}

// -----

func.func @f() {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 1, 2> : i32
  return
}

// -----

func.func @f(%arg0: f32, %arg1: i32) {
  %0 = nvvm.redux.sync  fmin %arg0, %arg1 {abs = true} : f32 -> f32
  return
}

// -----

func.func @f() {
  nvvm.setmaxregister  increase 32
  return
}

// -----

func.func @f(%arg0: i32, %arg1: f32) {
  %0 = nvvm.shfl.sync  bfly %arg0, %arg1, %arg0, %arg0 {return_value_and_is_valid} : f32 -> !llvm.struct<(f32, i1)>
  return
}

// -----

func.func @f(%arg0: i64, %arg1: !llvm.ptr<3>) {
  nvvm.st.bulk %arg1, size = %arg0 : !llvm.ptr<3>
  return
}

// -----

func.func @f(%arg0: i64, %arg1: !llvm.ptr<6>) {
  nvvm.tcgen05.cp %arg1, %arg0 {multicast = #nvvm.tcgen05_cp_multicast<warpx4>, shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
  return
}

// -----

func.func @f(%arg0: i64, %arg1: !llvm.ptr<6>) {
  %0 = nvvm.tcgen05.ld %arg1, %arg0 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  return
}

// -----

func.func @f(%arg0: vector<2xi32>, %arg1: i64, %arg2: !llvm.ptr<6>) {
  nvvm.tcgen05.st %arg2, %arg0, %arg1 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  return
}

// -----

func.func @f(%arg0: vector<4xi32>, %arg1: i32, %arg2: i64, %arg3: i1, %arg4: !llvm.ptr<6>) {
  nvvm.tcgen05.mma %arg4, %arg4, %arg2, %arg1, %arg3 mask = %arg0 {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<4xi32>)
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i64, %arg2: i1, %arg3: !llvm.ptr<6>) {
  nvvm.tcgen05.mma.block_scale %arg3, %arg1, %arg1, %arg0, %arg2, %arg3, %arg3 {blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf4nvf4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i1) {
  %0 = nvvm.vote.sync  ballot %arg0, %arg1 -> i32
  return
}

// -----

func.func @f(%arg0: !llvm.struct<(f32, f32, f32, f32)>, %arg1: i64) {
  %0 = nvvm.wgmma.mma_async %arg1, %arg1, %arg0, <m = 64, n = 8, k = 32>, D[<f32>, <zero>, <wrapped>], A[<e4m3>, <neg>, <row>], B[<e5m2>, <one>, <col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%arg0: !llvm.ptr<3>, %arg1: i32) {
  %0 = nvvm.wmma.load %arg0, %arg1 {eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%arg0: f64, %arg1: i32, %arg2: !llvm.ptr<3>) {
  nvvm.wmma.store %arg2, %arg1, %arg0, %arg0 {eltype = #nvvm.mma_type<f64>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : !llvm.ptr<3>, f64, f64
  return
}

// -----

func.func @f(%arg0: f64) {
  %0 = nvvm.wmma.mma %arg0, %arg0, %arg0, %arg0 {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%arg0: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%arg0, %arg0]  B[%arg0]  C[%arg0, %arg0]  {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%arg0: i32) {
  %0 = nvvm.mma.sync A[%arg0]  B[%arg0]  C[%arg0, %arg0]  {intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: f32) {
  %0 = nvvm.mma.sp.sync A[%arg0, %arg0] B[%arg0, %arg0] C[%arg1, %arg1, %arg1, %arg1] sparseMetadata[%arg0] selector[%arg0] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i16, %arg2: f32) {
  %0 = nvvm.mma.block_scale A[%arg0] B[%arg0] C[%arg2] scaleA[%arg0, %arg1, %arg1] scaleB[%arg0, %arg1, %arg1] {blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i16, %arg2: f32) {
  %0 = nvvm.mma.sp.block_scale A[%arg0] B[%arg0] C[%arg2] sparseMetadata[%arg0] selector[%arg0] scaleA[%arg0, %arg1, %arg1] scaleB[%arg0, %arg1, %arg1] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, orderedMetadata, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90a">] {
  llvm.func @k(%arg0: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

// CHECK: nvvm.mma.sp.block_scale A[
%0:3 = "demo.values"() : () -> (i32, i16, f32)
%1 = nvvm.mma.sp.block_scale A[%0#0] B[%0#0] C[%0#2] sparseMetadata[%0#0] selector[%0#0] scaleA[%0#0, %0#1, %0#1] scaleB[%0#0, %0#1, %0#1]
  {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>}
  : (i32, i32, f32) -> !llvm.struct<(f32)>
