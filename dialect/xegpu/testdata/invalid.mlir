func.func @f(%a: memref<8x32xf16>, %x: index) {
  // expected-error @+1 {{its source and its descriptor must have one element type}}
  %r = xegpu.create_nd_tdesc %a[0, %x] : memref<8x32xf16> -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%a: memref<32xf32>, %x: index) {
  // expected-error @+1 {{its source needs a size and a stride for each of at least}}
  %r = xegpu.create_nd_tdesc %a[0, %x] : memref<32xf32> -> !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%a: memref<32xf32, 1>) {
  // expected-error @+1 {{memory, as its descriptor says}}
  %r = xegpu.create_nd_tdesc %a : memref<32xf32, 1> -> !xegpu.tensor_desc<16xf32, #xegpu.block_tdesc_attr<memory_space = slm>>
  return
}

// -----

func.func @f(%a: memref<32xf32, 3>) {
  // expected-error @+1 {{a descriptor needs at least one dimension}}
  %r = xegpu.create_nd_tdesc %a : memref<32xf32, 3> -> !xegpu.tensor_desc<f32, #xegpu.block_tdesc_attr<memory_space = slm>>
  return
}

// -----

// expected-error @+1 {{does not evenly cover}}
func.func @f(%a: !xegpu.tensor_desc<33x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>, %x: index) {
  xegpu.prefetch_nd %a[%x, 0] <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<33x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>, %x: index) {
  // expected-error @+1 {{cannot be}}
  xegpu.prefetch_nd %a[%x, 0] <{l1_hint = #xegpu.cache_hint<write_back>}> : !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>
  return
}

// -----

// expected-error @+1 {{the lists of a layout must have one length}}
func.func @f(%a: !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>, %x: index) {
  xegpu.prefetch_nd %a[%x, 0] <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2], sg_data = [16, 32], inst_data = [8, 16], lane_layout = [1, 16], lane_data = [2, 1], order = [1, 0]>>
  return
}

// -----

// expected-error @+1 {{sg_data needs sg_layout, and lane_data needs lane_layout}}
func.func @f(%a: !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_data = [2, 1], order = [1, 0]>>, %x: index) {
  xegpu.prefetch_nd %a[%x, 0] <{l1_hint = #xegpu.cache_hint<streaming>}> : !xegpu.tensor_desc<32x64xf16, #xegpu.layout<sg_layout = [2, 2], sg_data = [16, 32], inst_data = [8, 16], lane_data = [2, 1], order = [1, 0]>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>>) {
  // expected-error @+1 {{its vector must have the shape}}
  %r = xegpu.load_nd %a[0, 0] <{packed}> : !xegpu.tensor_desc<16x16xf16, #xegpu.block_tdesc_attr<array_length = 2 : i64>> -> vector<2x4x16x2xf16>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8x16xf32>, %b: vector<9xf32>) {
  // expected-error @+1 {{one lane's share must divide a block, which then has no layout}}
  xegpu.store_nd %b, %a[0, 0] <{l2_hint = #xegpu.cache_hint<write_back>}> : vector<9xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8x16xf32>, %b: vector<8xf32>) {
  // expected-error @+1 {{cannot be}}
  xegpu.store_nd %b, %a[0, 0] <{l2_hint = #xegpu.cache_hint<streaming>}> : vector<8xf32>, !xegpu.tensor_desc<8x16xf32>
  return
}

// -----

func.func @f(%a: vector<8xindex>, %l: i64) {
  // expected-error @+1 {{with an element for each chunk}}
  %r = xegpu.create_tdesc %l, %a : i64, vector<8xindex> -> !xegpu.tensor_desc<4x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>, #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 2]>>
  return
}

// -----

func.func @f(%a: vector<4xindex>, %l: i64) {
  // expected-error @+1 {{a chunk must be the last of several dimensions, and a multiple of}}
  %r = xegpu.create_tdesc %l, %a : i64, vector<4xindex> -> !xegpu.tensor_desc<4x1xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>, #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 2]>>
  return
}

// -----

func.func @f(%a: vector<4xindex>, %l: i64) {
  // expected-error @+1 {{the last of lane_data must be a multiple of}}
  %r = xegpu.create_tdesc %l, %a : i64, vector<4xindex> -> !xegpu.tensor_desc<4x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>, #xegpu.layout<lane_layout = [4, 1], lane_data = [1, 1]>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, %b: vector<4xindex>) {
  // expected-error @+1 {{with an element for each chunk}}
  %r = xegpu.update_offset %a, %b : !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xindex>
  xegpu.prefetch %r : !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, %b: vector<4xi1>) {
  // expected-error @+1 {{its data must have its descriptor's shape, or be one chunk where there is no layout}}
  %r = xegpu.load %a, %b : !xegpu.tensor_desc<8x2xf32, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xi1> -> vector<4x2xf32>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<4x1xf32, #xegpu.scatter_tdesc_attr<chunk_size = 1 : i64>>, %b: vector<4xi1>) {
  // expected-error @+1 {{with an element for each chunk}}
  %r = xegpu.load %a, %b : !xegpu.tensor_desc<4x1xf32, #xegpu.scatter_tdesc_attr<chunk_size = 1 : i64>>, vector<4xi1> -> vector<4x1xf32>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<4x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, %b: vector<4xi1>) {
  // expected-error @+1 {{its data and its memory must have one element type}}
  %r = xegpu.load %a, %b : !xegpu.tensor_desc<4x2xf16, #xegpu.scatter_tdesc_attr<chunk_size = 2 : i64>>, vector<4xi1> -> vector<4x2xf32>
  return
}

// -----

func.func @f(%a: memref<64xf32>, %b: vector<4xindex>, %c: vector<8xi1>, %d: vector<4x2xf32>) {
  // expected-error @+1 {{with an element for each chunk}}
  xegpu.store %d, %a[%b], %c <{chunk_size = 2 : i64}> : vector<4x2xf32>, memref<64xf32>, vector<4xindex>, vector<8xi1>
  return
}

// -----

func.func @f(%a: memref<64xf16>, %b: vector<4xindex>, %c: vector<4xi1>, %d: vector<4x2xf32>) {
  // expected-error @+1 {{its data and its memory must have one element type}}
  xegpu.store %d, %a[%b], %c <{chunk_size = 2 : i64}> : vector<4x2xf32>, memref<64xf16>, vector<4xindex>, vector<4xi1>
  return
}

// -----

func.func @f(%a: memref<64xf32>, %b: vector<4xindex>, %c: vector<4xi1>, %d: vector<4xf32>) {
  // expected-error @+1 {{one lane's data must be a chunk of}}
  xegpu.store %d, %a[%b], %c <{chunk_size = 2 : i64}> : vector<4xf32>, memref<64xf32>, vector<4xindex>, vector<4xi1>
  return
}

// -----

func.func @f(%a: memref<64xf32>, %p: i1, %x: index) {
  // expected-error @+1 {{a scalar needs a scalar mask and offset, and chunks of one}}
  %r = xegpu.load %a[%x], %p <{chunk_size = 2 : i64}> : memref<64xf32>, index, i1 -> f32
  return
}

// -----

func.func @f(%a: memref<64xf32>, %p: i1, %x: index) {
  // expected-error @+1 {{one lane's data must be a chunk of}}
  %r = xegpu.load %a[%x], %p <{chunk_size = 1 : i64}> : memref<64xf32>, index, i1 -> vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<16x16xf16>, %b: vector<8x32x2xf16>, %c: vector<8x32xf32>) {
  // expected-error @+1 {{the product of}}
  %r = xegpu.dpas %a, %b, %c : vector<16x16xf16>, vector<8x32x2xf16>, vector<8x32xf32> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8x16xf16>, %b: vector<8x32x2xf16>, %c: vector<16x32xf32>) {
  // expected-error @+1 {{its result must have the type of its accumulator}}
  %r = xegpu.dpas %a, %b, %c : vector<8x16xf16>, vector<8x32x2xf16>, vector<16x32xf32> -> vector<8x32xf32>
  return
}

// -----

func.func @f(%a: vector<8xf16>, %b: vector<1xf16>) {
  // expected-error @+1 {{a lane's share of B must be a multiple of 32 bits}}
  %r = xegpu.dpas %a, %b : vector<8xf16>, vector<1xf16> -> vector<8xf32>
  return
}

// -----

func.func @f(%a: vector<16xf16>) {
  // expected-error @+1 {{both its layouts must evenly cover}}
  %r = xegpu.convert_layout %a <{input_layout = #xegpu.slice<#xegpu.layout<sg_layout = [2, 4], sg_data = [16, 8]>, dims = [1]>, target_layout = #xegpu.layout<sg_layout = [4], inst_data = [8]>}> {sg_id_range = #xegpu.range<[1, 2]>} : vector<16xf16>
  return
}

// -----

func.func @f(%a: vector<32xf16>) {
  // expected-error @+1 {{a range must end after it starts}}
  %r = xegpu.convert_layout %a <{input_layout = #xegpu.slice<#xegpu.layout<sg_layout = [1, 4], sg_data = [16, 8]>, dims = [1]>, target_layout = #xegpu.layout<sg_layout = [4], inst_data = [8]>}> {sg_id_range = #xegpu.range<[1, 1]>} : vector<32xf16>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<8x64xf16>, %x: index) {
  // expected-error @+1 {{is larger than}}
  %r = xegpu.load_matrix %a[%x, 8] : !xegpu.mem_desc<8x64xf16>, index -> vector<16x16xf16>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<64xf16>, %x: index) {
  // expected-error @+1 {{a vector needs a mem_desc of two dimensions}}
  %r = xegpu.load_matrix %a[%x, 8] : !xegpu.mem_desc<64xf16>, index -> vector<16x16xf16>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<block = [0, 16], stride = [64, 1]>>, %b: vector<16xf16>) {
  // expected-error @+1 {{with subgroup_block_io, the lanes must cover one block without gaps}}
  xegpu.store_matrix %b, %a[0, 8] <{layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, subgroup_block_io}> : vector<16xf16>, !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<block = [0, 16], stride = [64, 1]>>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<64xf16, #xegpu.mem_layout<block = [1, 16], stride = [64, 1]>>, %b: vector<16xf16>) {
  // expected-error @+1 {{a vector needs a mem_desc of two dimensions}}
  xegpu.store_matrix %b, %a[0, 8] <{layout = #xegpu.layout<lane_layout = [1, 16], lane_data = [1, 1]>, subgroup_block_io}> : vector<16xf16>, !xegpu.mem_desc<64xf16, #xegpu.mem_layout<block = [1, 16], stride = [64, 1]>>
  return
}

// -----

// expected-error @+1 {{a block in shared memory can have only one dimension}}
func.func @f(%a: !xegpu.tensor_desc<8x8xf32, #xegpu.block_tdesc_attr<memory_space = slm>>) {
  "my.op"() : () -> ()
  return
}

// -----

// expected-error @+1 {{the size of a chunk must be positive}}
func.func @f(%a: !xegpu.tensor_desc<8xf32, #xegpu.scatter_tdesc_attr<chunk_size = 0>>) {
  "my.op"() : () -> ()
  return
}

// -----

// expected-error @+1 {{the layout already has}}
"my.op"() {a = #xegpu.mem_layout<block = [1], block = [2]>} : () -> ()

// -----

// expected-error @+1 {{a slice cannot drop the dimensions}}
"my.op"() {a = #xegpu.slice<#xegpu.layout<lane_layout = [1, 8]>, dims = [0, 0]>} : () -> ()

// -----

// expected-error @+1 {{an order needs sg_layout or lane_layout}}
"my.op"() {a = #xegpu.layout<inst_data = [8], order = [0]>} : () -> ()

// -----

// expected-error @+1 {{a layout needs sg_layout, inst_data or lane_layout}}
"my.op"() {a = #xegpu.layout<>} : () -> ()

// -----

func.func @f(%a: !xegpu.tensor_desc<8xf32, #xegpu.block_tdesc_attr<array_length = 2>>, %b: vector<8xf32>) {
  // expected-error @+1 {{can store only one block}}
  xegpu.store_nd %b, %a : vector<8xf32>, !xegpu.tensor_desc<8xf32, #xegpu.block_tdesc_attr<array_length = 2>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8xf32>) {
  // expected-error @+1 {{a list of offsets cannot be empty}}
  xegpu.prefetch_nd %a[] : !xegpu.tensor_desc<8xf32>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8xf32>) {
  // expected-error @+1 {{its descriptor must be scattered}}
  xegpu.prefetch %a : !xegpu.tensor_desc<8xf32>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<8xf32, #xegpu.scatter_tdesc_attr<>>) {
  // expected-error @+1 {{its descriptor cannot be scattered}}
  xegpu.prefetch_nd %a : !xegpu.tensor_desc<8xf32, #xegpu.scatter_tdesc_attr<>>
  return
}

// -----

func.func @f(%a: !xegpu.tensor_desc<2x2x2xf32>) {
  // expected-error @+1 {{moves a vector, and a block of one or two dimensions}}
  %r = xegpu.load_nd %a : !xegpu.tensor_desc<2x2x2xf32> -> vector<2x2x2xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>) {
  // expected-error @+1 {{needs either a descriptor or offsets}}
  xegpu.prefetch %a : memref<8xf32>
  return
}

// -----

func.func @f(%l: i64, %x: index) {
  // expected-error @+1 {{takes offset_align_byte with an integer address, and only then}}
  xegpu.prefetch %l[%x] : i64, index
  return
}

// -----

func.func @f(%a: vector<8xf32>) {
  // expected-error @+1 {{both its layouts must have sg_layout, or neither}}
  %r = xegpu.convert_layout %a <{input_layout = #xegpu.layout<sg_layout = [2]>, target_layout = #xegpu.layout<lane_layout = [2]>}> : vector<8xf32>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16]>>) {
  // expected-error @+1 {{subgroup_block_io needs a mem_desc that is by rows}}
  %r = xegpu.load_matrix %a[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16]>> -> vector<16xf16>
  return
}

// -----

func.func @f(%a: !xegpu.mem_desc<16x64xf16>) {
  // expected-error @+1 {{subgroup_block_io needs a vector}}
  %r = xegpu.load_matrix %a[0, 0] <{subgroup_block_io}> : !xegpu.mem_desc<16x64xf16> -> f16
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: vector<4xindex>, %p: i1) {
  // expected-error @+1 {{a vector of offsets needs a vector as its mask}}
  %r = xegpu.load %a[%b], %p : memref<8xf32>, vector<4xindex>, i1 -> vector<4xf32>
  return
}

// -----

// expected-error @+1 {{a slice cannot drop}}
"my.op"() {a = #xegpu.slice<#xegpu.slice<#xegpu.layout<lane_layout = [1, 8]>, dims = [0]>, dims = [1]>} : () -> ()
