func.func @f(%i: i32) {
  %r = nvvm.barrier #nvvm.reduction<and> %i -> i32
  // expected-error @+1 {{a number of threads needs an id}}
  nvvm.barrier number_of_threads = %i
  return
}

// -----

func.func @f(%a: i128) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.clusterlaunchcontrol.query.cancel query = is_canceled, %a : i32
  return
}

// -----

func.func @f(%a: vector<2xbf16>) {
  // expected-error @+1 {{has no form for}}
  %r = nvvm.convert.bf16x2.to.f8x2 %a {rnd = #nvvm.fp_rnd_mode<rz>} : vector<2xbf16> -> i16 (f8E4M3FN)
  return
}

// -----

func.func @f(%a: vector<2xbf16>) {
  // expected-error @+1 {{cannot round by the mode}}
  %r = nvvm.convert.bf16x2.to.f8x2 %a {rnd = #nvvm.fp_rnd_mode<none>} : vector<2xbf16> -> i16 (f8E8M0FNU)
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{cannot round by the mode}}
  %r = nvvm.convert.f32x2.to.f16x2 %f, %f, %i {rnd = #nvvm.fp_rnd_mode<none>} : vector<2xf16>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{has no relu for this type}}
  %r = nvvm.convert.f32x2.to.f8x2 %f, %f {relu = true, rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E8M0FNU)
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{cannot round by the mode}}
  %r = nvvm.convert.f32x2.to.f8x2 %f, %f {relu = true, rnd = #nvvm.fp_rnd_mode<none>, sat = #nvvm.sat_mode<satfinite>} : i16 (f8E5M2)
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{must saturate for this type}}
  %r = nvvm.convert.f32x2.to.f8x2 %f, %f {relu = true, rnd = #nvvm.fp_rnd_mode<rn>, sat = #nvvm.sat_mode<none>} : i16 (f8E5M2)
  return
}

// -----

func.func @f(%a: vector<2xi8>) {
  // expected-error @+1 {{has no form for}}
  %r = nvvm.convert.f8x2.to.f16x2 %a : vector<2xi8> (f8E8M0FNU) -> vector<2xf16>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{cannot round by the mode}}
  %r = nvvm.convert.float.to.tf32 %f {relu = true, rnd = #nvvm.fp_rnd_mode<none>}
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>, %i: i32, %s: i16, %p1: !llvm.ptr<1>, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{cannot multicast to the memory of one block}}
  nvvm.cp.async.bulk.shared.cluster.global %a, %p1, %p3, %i multicast_mask = %s : !llvm.ptr<3>, !llvm.ptr<1>
  return
}

// -----

func.func @f(%i: i32, %p: i1, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{a predicate needs the mode tile, and no cache hint}}
  nvvm.cp.async.bulk.tensor.global.shared.cta %p0, %p3, box[%i, %i, %i], predicate = %p {mode = #nvvm.tma_store_mode<im2col>} : !llvm.ptr, !llvm.ptr<3>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %p0: !llvm.ptr) {
  // expected-error @+1 {{im2col offsets in this mode, not}}
  nvvm.cp.async.bulk.tensor.prefetch %p0, box[%i, %i, %i] im2col[%s] {mode = #nvvm.tma_load_mode<tile>} : !llvm.ptr
  return
}

// -----

func.func @f(%i: i32, %s: i16, %p0: !llvm.ptr) {
  // expected-error @+1 {{to 5 coordinates in this mode, not}}
  nvvm.cp.async.bulk.tensor.prefetch %p0, box[%i, %i, %i] im2col[%s] {mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr
  return
}

// -----

func.func @f(%i: i32, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{cannot scatter}}
  nvvm.cp.async.bulk.tensor.reduce %p0, %p3, box[%i, %i, %i] {mode = #nvvm.tma_store_mode<tile_scatter4>, redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, !llvm.ptr<3>
  return
}

// -----

func.func @f(%i: i32, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{to 5 coordinates in this mode, not}}
  nvvm.cp.async.bulk.tensor.reduce %p0, %p3, box[%i, %i] {mode = #nvvm.tma_store_mode<im2col>, redKind = #nvvm.tma_redux_kind<add>} : !llvm.ptr, !llvm.ptr<3>
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>, %i: i32, %s: i16, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{its destination is in address space 3 with isCTAOnly, and otherwise in 7}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %a, %p0, %p3, box[%i, %i, %i, %i, %i] multicast_mask = %s {isCTAOnly = false, mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<3>, !llvm.ptr
  return
}

// -----

func.func @f(%a: !llvm.ptr<7>, %i: i32, %s: i16, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{im2col offsets in this mode, not}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %a, %p0, %p3, box[%i, %i, %i, %i, %i] multicast_mask = %s {isCTAOnly = false, mode = #nvvm.tma_load_mode<im2col>} : !llvm.ptr<7>, !llvm.ptr
  return
}

// -----

func.func @f(%a: !llvm.ptr<7>, %i: i32, %s: i16, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{to 5 coordinates in this mode, not}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %a, %p0, %p3, box[%i, %i, %i, %i] multicast_mask = %s {isCTAOnly = false, mode = #nvvm.tma_load_mode<tile_gather4>} : !llvm.ptr<7>, !llvm.ptr
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>, %i: i32, %p: i1, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{a predicate needs the mode tile or im2col, and a whole cluster}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %a, %p0, %p3, box[%i] predicate = %p {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  return
}

// -----

func.func @f(%p1: !llvm.ptr<1>, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{copies 4, 8 or 16 bytes with ca, or 16 with cg}}
  nvvm.cp.async.shared.global %p3, %p1, 9, cache = ca : !llvm.ptr<3>, !llvm.ptr<1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{takes a space with}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<alias>, space = #nvvm.shared_space<cta>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{has no form for the proxy}}
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<tensormap>, space = #nvvm.shared_space<cta>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must go from the proxy generic to}}
  nvvm.fence.proxy.release #nvvm.mem_scope<cta> from_proxy = #nvvm.proxy_kind<alias>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{its order must be acquire or release, not}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<weak>, toProxy = #nvvm.proxy_kind<async>}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must go from the proxy generic to}}
  nvvm.fence.proxy.sync_restrict {order = #nvvm.mem_order<acquire>, toProxy = #nvvm.proxy_kind<alias>}
  return
}

// -----

func.func @f(%p3: !llvm.ptr<3>) {
  // expected-error @+1 {{can move 1, 2 or 4 registers, not}}
  %r = nvvm.ldmatrix %p3 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 0 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%p3: !llvm.ptr<3>) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.ldmatrix %p3 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 2 : i32, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%p3: !llvm.ptr<3>) {
  // expected-error @+1 {{has no form for this shape, layout and element type}}
  %r = nvvm.ldmatrix %p3 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 1 : i32, shape = #nvvm.ld_st_matrix_shape<m = 32, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%p3: !llvm.ptr<3>) {
  // expected-error @+1 {{must be an integer}}
  %r = nvvm.ldmatrix %p3 {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, num = 1 : i1, shape = #nvvm.ld_st_matrix_shape<m = 16, n = 16>} : (!llvm.ptr<3>) -> !llvm.struct<(i1, i1)>
  return
}

// -----

func.func @f(%i: i32, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{has no form for this shape, layout and element type}}
  nvvm.stmatrix %p3, %i {eltType = #nvvm.ld_st_matrix_elt_type<b8>, layout = #nvvm.mma_layout<col>, shape = #nvvm.ld_st_matrix_shape<m = 32, n = 8>} : !llvm.ptr<3>, i32
  return
}

// -----

func.func @f(%i: i32, %l: i64) {
  // expected-error @+1 {{its result must be a struct of}}
  %r = nvvm.match.sync all %i, %l : i64 -> !llvm.struct<(f32, i1)>
  return
}

// -----

func.func @f(%i: i32, %l: i64) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.match.sync any %i, %l : i64 -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%a: !llvm.ptr<7>) {
  // expected-error @+1 {{a barrier in a cluster's memory gives no result}}
  %r = nvvm.mbarrier.arrive %a {scope = #nvvm.mem_scope<cluster>} : !llvm.ptr<7> -> i64
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>) {
  // expected-error @+1 {{its scope must be cta or cluster, not}}
  %r = nvvm.mbarrier.arrive %a {scope = #nvvm.mem_scope<gpu>} : !llvm.ptr<3> -> i64
  return
}

// -----

func.func @f(%a: !llvm.ptr<7>, %i: i32, %p: i1) {
  // expected-error @+1 {{with a predicate, it must stay within one block, give no result and not be relaxed}}
  nvvm.mbarrier.arrive.expect_tx %a, %i, predicate = %p {relaxed = false} : !llvm.ptr<7>, i32, i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs either a mask or an id from 0 to 15}}
  nvvm.pmevent id = 16
  return
}

// -----

func.func @f(%a: !llvm.ptr<0>) {
  // expected-error @+1 {{an eviction priority needs L2 and a global pointer}}
  nvvm.prefetch level = L2, evict_priority = evict_last, %a : !llvm.ptr<0>
  return
}

// -----

func.func @f(%a: !llvm.ptr<1>) {
  // expected-error @+1 {{its eviction priority must be evict_normal or evict_last}}
  nvvm.prefetch level = L2, evict_priority = evict_first, %a : !llvm.ptr<1>
  return
}

// -----

func.func @f(%a: !llvm.ptr<1>, %p: i1) {
  // expected-error @+1 {{uniform needs L1 and a generic pointer}}
  nvvm.prefetch level = L1 uniform, %a : !llvm.ptr<1>
  nvvm.prefetch tensormap in_param_space, %a, predicate = %p : !llvm.ptr<1>, i1
  return
}

// -----

func.func @f(%a: !llvm.ptr<4>, %p: i1) {
  // expected-error @+1 {{cannot fetch constant memory to a cache level}}
  nvvm.prefetch level = L1 uniform, %a : !llvm.ptr<4>
  nvvm.prefetch tensormap in_param_space, %a, predicate = %p : !llvm.ptr<4>, i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{has the wrong number of operands for the mode}}
  %r = nvvm.prmt #nvvm.permute_mode<rc8> %i, %i, %i : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the bounds of a range may be equal only if all their bits are}}
  %r = nvvm.read.ptx.sreg.tid.x range <i32, 2, 2> : i32
  return
}

// -----

func.func @f(%a: i32, %i: i32) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.redux.sync fmin %a, %i {abs = true} : i32 -> i32
  return
}

// -----

func.func @f(%a: f32, %i: i32) {
  // expected-error @+1 {{abs and nan are only for fmin and fmax}}
  %r = nvvm.redux.sync add %a, %i {abs = true} : f32 -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{the number of registers must be a multiple of 8 from 24 to 256, not}}
  nvvm.setmaxregister increase 16
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{its result must be a struct of}}
  %r = nvvm.shfl.sync bfly %i, %f, %i, %i {return_value_and_is_valid} : f32 -> !llvm.struct<(f16, i1)>
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.shfl.sync bfly %i, %f, %i, %i  : f32 -> !llvm.struct<(f32, i1)>
  return
}

// -----

func.func @f(%l: i64, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{can fill memory only with 0}}
  nvvm.st.bulk %p3, size = %l, init = 1 : !llvm.ptr<3>
  return
}

// -----

func.func @f(%l: i64, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{does not go with the multicast}}
  nvvm.tcgen05.cp %p6, %l {multicast = #nvvm.tcgen05_cp_multicast<none>, shape = #nvvm.tcgen05_cp_shape<shape_32x128b>}
  return
}

// -----

func.func @f(%l: i64, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{takes no offset}}
  %r = nvvm.tcgen05.ld %p6, %l {shape = #nvvm.tcgen05_ldst_shape<shape_16x64b>} : vector<2xi32>
  return
}

// -----

func.func @f(%p6: !llvm.ptr<6>) {
  // expected-error @+1 {{needs an offset}}
  %r = nvvm.tcgen05.ld %p6 {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  return
}

// -----

func.func @f(%a: vector<2xi32>, %l: i64, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{is too short for}}
  nvvm.tcgen05.st %p6, %a, %l {shape = #nvvm.tcgen05_ldst_shape<shape_16x256b>} : vector<2xi32>
  return
}

// -----

func.func @f(%a: vector<2xi32>, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{needs an offset}}
  nvvm.tcgen05.st %p6, %a {shape = #nvvm.tcgen05_ldst_shape<shape_16x32bx2>} : vector<2xi32>
  return
}

// -----

func.func @f(%a: vector<8xi32>, %i: i32, %l: i64, %p: i1, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{its mask of lanes needs}}
  nvvm.tcgen05.mma %p6, %p6, %l, %i, %p mask = %a {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<lastuse>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<8xi32>)
  return
}

// -----

func.func @f(%a: vector<4xi32>, %i: i32, %l: i64, %p: i1, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{can shift A only in tensor memory, and not to fill or use the collector}}
  nvvm.tcgen05.mma %p6, %p6, %l, %i, %p mask = %a {aShift, collectorOp = #nvvm.tcgen05_mma_collectorop<fill>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.tcgen05_mma_kind<f16>} : (!llvm.ptr<6>, !llvm.ptr<6>, i64, i32, i1, vector<4xi32>)
  return
}

// -----

func.func @f(%i: i32, %l: i64, %p: i1, %p6: !llvm.ptr<6>) {
  // expected-error @+1 {{does not go with the scale}}
  nvvm.tcgen05.mma.block_scale %p6, %l, %l, %i, %p, %p6, %p6 {blockScale = #nvvm.tcgen05_mma_block_scale<block16>, ctaGroup = #nvvm.cta_group<cta_1>, kind = #nvvm.block_scale_kind<mxf8f6f4>} : (!llvm.ptr<6>, i64, i64, i32, i1, !llvm.ptr<6>, !llvm.ptr<6>)
  return
}

// -----

func.func @f(%i: i32, %p: i1) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.vote.sync ballot %i, %p -> i1
  return
}

// -----

func.func @f(%a: !llvm.struct<(f32, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{for these types}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 128, n = 8, k = 32>, D[#nvvm.wgmma_type<f32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<wrapped>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<row>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.struct<(f32, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{its result needs}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 64, n = 16, k = 32>, D[#nvvm.wgmma_type<f32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<wrapped>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<row>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.struct<(f16, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{the fields of its result must have one type}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 64, n = 8, k = 32>, D[#nvvm.wgmma_type<f32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<wrapped>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<row>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f16, f32, f32, f32)> -> !llvm.struct<(f16, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.struct<(f32, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{can saturate only integers}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 64, n = 8, k = 32>, D[#nvvm.wgmma_type<f32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<satfinite>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<row>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.struct<(f32, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{can transpose only f16 and bf16}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 64, n = 8, k = 32>, D[#nvvm.wgmma_type<f32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<wrapped>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<col>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.struct<(f32, f32, f32, f32)>, %l: i64) {
  // expected-error @+1 {{has no form for these types of A, B and D}}
  %r = nvvm.wgmma.mma_async %l, %l, %a, #nvvm.shape<m = 64, n = 8, k = 32>, D[#nvvm.wgmma_type<tf32>, #nvvm.wgmma_scale_out<zero>, #nvvm.mma_int_overflow<wrapped>], A[#nvvm.wgmma_type<e4m3>, #nvvm.wgmma_scale_in<neg>, #nvvm.mma_layout<row>], B[#nvvm.wgmma_type<e5m2>, #nvvm.wgmma_scale_in<one>, #nvvm.mma_layout<col>] : !llvm.struct<(f32, f32, f32, f32)> -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%a: !llvm.ptr<4>, %i: i32) {
  // expected-error @+1 {{its pointer must be generic, global or shared}}
  %r = nvvm.wmma.load %a, %i {eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr<4>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>, %i: i32) {
  // expected-error @+1 {{there is no such fragment of this shape and type}}
  %r = nvvm.wmma.load %a, %i {eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>, k = 32 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%a: !llvm.ptr<3>, %i: i32) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.wmma.load %a, %i {eltype = #nvvm.mma_type<s8>, frag = #nvvm.mma_frag<a>, k = 16 : i32, layout = #nvvm.mma_layout<row>, m = 16 : i32, n = 16 : i32} : (!llvm.ptr<3>) -> !llvm.struct<(f32, i32)>
  return
}

// -----

func.func @f(%a: f64, %i: i32, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{there is no such fragment of this shape and type}}
  nvvm.wmma.store %p3, %i, %a, %a {eltype = #nvvm.mma_type<f64>, k = 8 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : !llvm.ptr<3>, f64, f64
  return
}

// -----

func.func @f(%a: f32, %i: i32, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{registers of type}}
  nvvm.wmma.store %p3, %i, %a, %a {eltype = #nvvm.mma_type<f64>, k = 4 : i32, layout = #nvvm.mma_layout<row>, m = 8 : i32, n = 8 : i32} : !llvm.ptr<3>, f32, f32
  return
}

// -----

func.func @f(%a: f64) {
  // expected-error @+1 {{has no form of this shape that adds products of}}
  %r = nvvm.wmma.mma %a, %a, %a, %a {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 8 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f64, f64, f64, f64) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{registers of type}}
  %r = nvvm.wmma.mma %a, %a, %a, %a {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f32, f32, f32, f32) -> !llvm.struct<(f64, f64)>
  return
}

// -----

func.func @f(%a: f64) {
  // expected-error @+1 {{its result must be}}
  %r = nvvm.wmma.mma %a, %a, %a, %a {eltypeA = #nvvm.mma_type<f64>, eltypeB = #nvvm.mma_type<f64>, k = 4 : i32, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, m = 8 : i32, n = 8 : i32} : (f64, f64, f64, f64) -> !llvm.struct<(f32, f64)>
  return
}

// -----

func.func @f(%a: vector<2xf16>) {
  // expected-error @+1 {{has no form m}}
  %r = nvvm.mma.sync A[%a, %a] B[%a] C[%a, %a] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 32, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%a: vector<2xf16>) {
  // expected-error @+1 {{registers and B}}
  %r = nvvm.mma.sync A[%a, %a] B[%a] C[%a, %a] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%a: vector<2xf16>) {
  // expected-error @+1 {{A must be by rows and B by columns, except in m8n8k4 for f16}}
  %r = nvvm.mma.sync A[%a, %a] B[%a] C[%a, %a] {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%a: vector<2xf16>) {
  // expected-error @+1 {{C and its result do not fit m}}
  %r = nvvm.mma.sync A[%a, %a] B[%a] C[%a] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, vector<2xf16>) -> !llvm.struct<(vector<2xf16>, vector<2xf16>)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{needs intOverflowBehavior}}
  %r = nvvm.mma.sync A[%i] B[%i] C[%i, %i] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{expected one type for each of A, B and C}}
  %r = nvvm.mma.sync A[%i] B[%i] C[%i, %i] {intOverflowBehavior = #nvvm.mma_int_overflow<wrapped>, layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<u8>, shape = #nvvm.shape<m = 8, n = 8, k = 16>} : (i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{has no form m}}
  %r = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 32, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{C and its result do not fit m}}
  %r = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<e4m3>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f16, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{registers and B}}
  %r = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<s8>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{needs intOverflowBehavior}}
  %r = nvvm.mma.sp.sync A[%i, %i] B[%i, %i] C[%f, %f, %f, %f] sparseMetadata[%i] selector[%i] {multiplicandAPtxType = #nvvm.mma_type<s4>, multiplicandBPtxType = #nvvm.mma_type<e4m3>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32, f32, f32, f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{needs the shape m16n8k}}
  %r = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, shape = #nvvm.shape<m = 32, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{scales of}}
  %r = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4nvf4>, multiplicandAPtxType = #nvvm.mma_type<e2m1>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{multiplies only e2m1}}
  %r = nvvm.mma.block_scale A[%i] B[%i] C[%f] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf4nvf4>, multiplicandAPtxType = #nvvm.mma_type<f16>, multiplicandBPtxType = #nvvm.mma_type<e2m1>, scaleVecSize = #nvvm.scale_vec_size<x4>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{needs the shape m16n8k}}
  %r = nvvm.mma.sp.block_scale A[%i] B[%i] C[%f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 32, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{scales of}}
  %r = nvvm.mma.sp.block_scale A[%i] B[%i] C[%f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue4m3>, kind = #nvvm.block_scale_kind<mxf8f6f4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

func.func @f(%i: i32, %s: i16, %f: f32) {
  // expected-error @+1 {{multiplies only e2m1}}
  %r = nvvm.mma.sp.block_scale A[%i] B[%i] C[%f] sparseMetadata[%i] selector[%i] scaleA[%i, %s, %s] scaleB[%i, %s, %s] {blockScaleFormat = #nvvm.block_scale_format<ue8m0>, kind = #nvvm.block_scale_kind<mxf4>, scaleVecSize = #nvvm.scale_vec_size<x1>, shape = #nvvm.shape<m = 16, n = 8, k = 64>} : (i32, i32, f32) -> !llvm.struct<(f32)>
  return
}

// -----

// expected-error @+1 {{the level of optimization must be from 0 to 3, not}}
gpu.module @m [#nvvm.target<O = 4, chip = "sm_90a">] {
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90">] {
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    // expected-error @+1 {{does not have this instruction}}
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_80">] {
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    // expected-error @+1 {{does not have this instruction}}
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

// expected-error @+1 {{its chip must be sm_20 or later, not}}
gpu.module @m [#nvvm.target<O = 3, chip = "sm_10">] {
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90a">] {
  // expected-error @+1 {{only llvm.func may have the attribute}}
  func.func private @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90a">] {
  // expected-error @+1 {{must be a dense array of one to three i32}}
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 2, 4>, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90a">] {
  // expected-error @+1 {{needs nvvm.reqntid and nvvm.cluster_dim}}
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.kernel, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

gpu.module @m [#nvvm.target<O = 3, chip = "sm_90a">] {
  // expected-error @+1 {{is a unit attribute for an llvm.byval argument of a kernel}}
  llvm.func @k(%a: !llvm.ptr {llvm.byval = i32, nvvm.grid_constant}) attributes {nvvm.blocksareclusters, nvvm.cluster_dim = array<i32: 1, 2, 4>, nvvm.maxnreg = 8 : i32, nvvm.reqntid = array<i32: 1>} {
    nvvm.cluster.wait
    nvvm.wgmma.fence.aligned
    llvm.return
  }
}

// -----

func.func @f(%p0: !llvm.ptr) {
  // expected-error @+1 {{a tensor map has no eviction priority}}
  nvvm.prefetch tensormap, evict_priority = evict_last, %p0 : !llvm.ptr
  return
}

// -----

func.func @f(%p1: !llvm.ptr<1>) {
  // expected-error @+1 {{a tensor map needs a generic pointer or, if not a parameter, a constant one}}
  nvvm.prefetch tensormap, %p1 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p1: !llvm.ptr<1>) {
  // expected-error @+1 {{needs either a cache level or tensormap}}
  nvvm.prefetch %p1 : !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: i1, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{a predicate needs tensormap}}
  nvvm.prefetch level = L1, %p1, predicate = %p : !llvm.ptr<1>, i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{expected the number of}}
  %r = nvvm.barrier id = %i #nvvm.reduction<and> %i -> i32
  return
}

// -----

// expected-error @+1 {{a file to link must be a string, not}}
gpu.module @m [#nvvm.target<link = [1]>] {
}

// -----

// expected-error @+1 {{a target needs a triple and a chip}}
gpu.module @m [#nvvm.target<chip = "">] {
}

// -----

func.func @f(%i: i32, %s: i16, %p0: !llvm.ptr, %p3: !llvm.ptr<3>) {
  // expected-error @+1 {{isCTAOnly allows neither a multicast nor a group}}
  nvvm.cp.async.bulk.tensor.shared.cluster.global %p3, %p0, %p3, box[%i] multicast_mask = %s {isCTAOnly = true} : !llvm.ptr<3>, !llvm.ptr
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{needs b1Op}}
  %r = nvvm.mma.sync A[%i] B[%i] C[%i, %i] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, multiplicandAPtxType = #nvvm.mma_type<b1>, shape = #nvvm.shape<m = 8, n = 8, k = 128>} : (i32, i32, i32) -> !llvm.struct<(i32, i32)>
  return
}

// -----

func.func @f(%a: !ptr.ptr<#nvvm.memory_space<global>>) {
  // expected-error @+1 {{that has a size}}
  %r = ptr.load %a : !ptr.ptr<#nvvm.memory_space<global>> -> tensor<4xf32>
  return
}
