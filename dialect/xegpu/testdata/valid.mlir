func.func @f(%arg0: memref<8x32xf32>, %arg1: index) {
  %0 = xegpu.create_nd_tdesc %arg0[0, %arg1] : memref<8x32xf32> -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%arg0: i64, %arg1: index) {
  %0 = xegpu.create_nd_tdesc %arg0, shape : [%arg1, 32], strides : [32, 1] : i64 -> !xegpu.tensor_desc<8x16xf32, #xegpu.block_tdesc_attr<array_length = 2 : i64>>
  return
}

// -----

func.func @f(%arg0: memref<32xf32, 3>) {
  %0 = xegpu.create_nd_tdesc %arg0 : memref<32xf32, 3> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space =  slm>>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>, %arg1: index) {
  xegpu.prefetch_nd %arg0[%arg1, 0] <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>>) {
  %0 = xegpu.load_nd %arg0[0, 0] <{packed}> : !xegpu.tensor_desc<8x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>> -> vector<2x4x16x2xf16>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<8x16xf32>) {
  %0 = xegpu.load_nd %arg0 <{transpose = array<i64: 1, 0>}> : !xegpu.tensor_desc<8x16xf32> -> vector<16x8xf32>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<8x16xf32>, %arg1: vector<8xf32>) {
  xegpu.store_nd %arg1, %arg0[0, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : vector<8xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<8x16xf32>, %arg1: index) {
  %0 = xegpu.update_nd_offset %arg0, [%arg1, 16] : !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xindex>, %arg1: i64) {
  %0 = xegpu.create_tdesc %arg1, %arg0 : i64, vector<4xindex> -> !xegpu.tensor_desc<4x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>, #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 2]>>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, %arg1: vector<4xindex>) {
  %0 = xegpu.update_offset %arg0, %arg1 : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xindex>
  xegpu.prefetch %0  : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>
  return
}

// -----

func.func @f(%arg0: !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, %arg1: vector<4xi1>) {
  %0 = xegpu.load %arg0, %arg1  : !xegpu.tensor_desc<4x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xi1> -> vector<4x2xf32>
  return
}

// -----

func.func @f(%arg0: memref<64xf32>, %arg1: vector<4xindex>, %arg2: vector<4xi1>, %arg3: vector<4x2xf32>) {
  xegpu.store %arg3, %arg0[%arg1], %arg2 <{chunk_size = 2 : i64}> : vector<4x2xf32>, memref<64xf32>, vector<4xindex>, vector<4xi1>
  return
}

// -----

func.func @f(%arg0: memref<64xf32>, %arg1: i1, %arg2: index) {
  %0 = xegpu.load %arg0[%arg2], %arg1 <{chunk_size = 1 : i64}> : memref<64xf32>, index, i1 -> f32
  return
}

// -----

func.func @f(%arg0: memref<64xf32>, %arg1: i1, %arg2: index) {
  %0 = xegpu.load %arg0[%arg2], %arg1 <{chunk_size = 2 : i64}> : memref<64xf32>, index, i1 -> vector<2xf32>
  return
}

// -----

func.func @f(%arg0: i64, %arg1: index) {
  xegpu.prefetch %arg0[%arg1] <{offset_align_byte = 4 : i64}> : i64, index
  return
}

// -----

func.func @f(%arg0: vector<8x16xf16>, %arg1: vector<8x32x2xf16>, %arg2: vector<8x32xf32>) {
  %0 = xegpu.dpas %arg0, %arg1, %arg2 : vector<8x16xf16>, vector<8x32x2xf16>, vector<8x32xf32> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%arg0: vector<8xf16>, %arg1: vector<2xf16>) {
  %0 = xegpu.dpas %arg0, %arg1 : vector<8xf16>, vector<2xf16> -> vector<8xf32>
  return
}

// -----

func.func @f(%arg0: vector<32xf16>) {
  %0 = xegpu.convert_layout %arg0 <{input_layout = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [16, 8]>, dims = [1]>, target_layout = #xegpu.layout<sg_layout = [4], inst_data = [8]>}> {sg_id_range = #xegpu.range<[1 : i64, 2 : i64]>} : vector<32xf16>
  return
}

// -----

func.func @f(%arg0: memref<2048xi8, 3>) {
  %0 = xegpu.create_mem_desc %arg0 : memref<2048xi8, 3> -> !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<block = [8, 16], stride = [1, 16]>>
  return
}

// -----

func.func @f(%arg0: !xegpu.mem_desc<16x64xf16>, %arg1: index) {
  %0 = xegpu.load_matrix %arg0[%arg1, 8] : !xegpu.mem_desc<16x64xf16>, index -> vector<16x16xf16>
  return
}

// -----

func.func @f(%arg0: !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<block = [1, 16], stride = [64, 1]>>, %arg1: vector<16xf16>) {
  xegpu.store_matrix %arg1, %arg0[0, 8] <{layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, subgroup_block_io}>: vector<16xf16>, !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<block = [1, 16], stride = [64, 1]>>
  return
}

// -----

"my.op"() {a = #xegpu.slice<#xegpu.slice<#xegpu.layout<lane_layout = [1, 8, 2]>, dims = [0]>, dims = [1]>} : () -> ()

// -----

// DIFFERS: MLIR prints a value that is not there.
// CHECK: "xegpu.prefetch_nd"(
%0 = "demo.value"() : () -> !xegpu.tensor_desc<8x16xf16>
"xegpu.prefetch_nd"(%0) <{const_offsets = array<i64: -9223372036854775808, 16>}> : (!xegpu.tensor_desc<8x16xf16>) -> ()
