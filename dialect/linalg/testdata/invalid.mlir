func.func @f(%v0: memref<2xi32>, %v1: memref<2xi32>) {
  linalg.add ins(%v0 : memref<2xi32>) outs(%v1 : memref<2xi32>)
  // expected-error @+1 {{linalg.add needs 3 operands, not 2}}
  return
}

// -----

func.func @f(%v0: memref<5x4x2xf32>, %v1: memref<4x3xf32>, %v2: memref<5x2x3xf32>) {
  // expected-error @+1 {{the indexing map of its destination must be (d0, d1, d2, d3) -> (d0, d1, d2)}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>, affine_map<(d0, d1, d2, d3) -> (d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d1, d2)>] ins(%v0, %v1 : memref<5x4x2xf32>, memref<4x3xf32>) outs(%v2 : memref<5x2x3xf32>)
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: memref<2x3x4xf32>) {
  // expected-error @+1 {{without dimensions [0 2], memref<2x3x4xf32> must have the shape of memref<f32>}}
  linalg.broadcast ins(%v0 : memref<f32>) outs(%v1 : memref<2x3x4xf32>) dimensions = [0, 2]
  return
}

// -----

func.func @f(%v0: memref<3xf32>, %v1: memref<3x4xf32>) {
  // expected-error @+1 {{dimension 2 is repeated, or is not one of memref<3x4xf32>}}
  linalg.broadcast ins(%v0 : memref<3xf32>) outs(%v1 : memref<3x4xf32>) dimensions = [0, 2]
  return
}

// -----

func.func @f(%v0: memref<3xf16>, %v1: memref<2x3x4xf32>) {
  // expected-error @+1 {{value 0 is f16, but its destination holds f32}}
  linalg.broadcast ins(%v0 : memref<3xf16>) outs(%v1 : memref<2x3x4xf32>) dimensions = [0, 2]
  return
}

// -----

func.func @f(%v0: memref<2xi32>, %v1: memref<2xi32>, %v2: memref<i32>) {
  // expected-error @+1 {{expected indexing_maps}}
  linalg.contract ins(%v0, %v1 : memref<2xi32>, memref<2xi32>) outs(%v2 : memref<i32>)
  return
}

// -----

func.func @f(%v0: memref<4x2xf32>, %v1: memref<4xf32>, %v2: memref<2xf32>) {
  // expected-error @+1 {{needs three operands and an indexing map for each}}
  linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>] ins(%v0, %v1 : memref<4x2xf32>, memref<4xf32>) outs(%v2 : memref<2xf32>)
  return
}

// -----

func.func @f(%v0: memref<4x2xf32>, %v1: memref<4xf32>, %v2: memref<2xf32>) {
  // expected-error @+1 {{indexing map 0 must pick distinct loops out of 2, but is (d0, d1) -> (d0, d0)}}
  linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d0)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>] ins(%v0, %v1 : memref<4x2xf32>, memref<4xf32>) outs(%v2 : memref<2xf32>)
  return
}

// -----

func.func @f(%v0: memref<4x2xf32>, %v1: memref<4xf32>, %v2: memref<2xf32>) {
  // expected-error @+1 {{loop 1 must index the destination or both inputs}}
  linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d1, d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>] ins(%v0, %v1 : memref<4x2xf32>, memref<4xf32>) outs(%v2 : memref<2xf32>)
  return
}

// -----

func.func @f(%v0: memref<1x7x2xf32>, %v1: memref<3x2x4xf32>, %v2: memref<1x3x4xf32>) {
  // expected-error @+1 {{its input is indexed by d1 * 2, which is neither a loop nor a window}}
  linalg.conv_1d_nwc_wcf {dilations = dense<0> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%v0, %v1 : memref<1x7x2xf32>, memref<3x2x4xf32>) outs(%v2 : memref<1x3x4xf32>)
  return
}

// -----

func.func @f(%v0: memref<2xi8>, %v1: memref<2xi8>, %v2: memref<i8>) {
  // expected-error @+1 {{its body must add the product of the inputs to the destination}}
  "linalg.dot"(%v0, %v1, %v2) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%a: i8, %b: i8, %c: i8):
  linalg.yield %a : i8
  }) : (memref<2xi8>, memref<2xi8>, memref<i8>) -> ()
  return
}

// -----

func.func @f(%v0: memref<3xf32>, %v1: memref<2x3xf32>) {
  // expected-error @+1 {{has 2 operands, but 1 indexing maps}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1)>] ins(%v0 : memref<3xf32>) outs(%v1 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%v0: memref<3xf32>, %v1: memref<3xf32>) {
  // expected-error @+1 {{has 1 loops, but indexing map 0 has 2 dimensions}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%v0 : memref<3xf32>) outs(%v1 : memref<3xf32>)
  return
}

// -----

func.func @f(%v0: memref<3xf32>, %v1: memref<2x3xf32>) {
  // expected-error @+1 {{loop 0 is not a dimension of any operand, so it has no bound}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d1, d1)>] ins(%v0 : memref<3xf32>) outs(%v1 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%v0: memref<2xi32>, %v1: memref<2xi32>) {
  // expected-error @+1 {{there is no exp of i32}}
  linalg.exp ins(%v0 : memref<2xi32>) outs(%v1 : memref<2xi32>)
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<2xf32>) {
  // expected-error @+1 {{the linalg dialect has no attribute linalg.note}}
  linalg.fill {linalg.note} ins(%v0 : f32) outs(%v1 : memref<2xf32>)
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: memref<2xf32>) {
  // expected-error @+1 {{its value must be a scalar, not memref<f32>}}
  linalg.fill ins(%v0 : memref<f32>) outs(%v1 : memref<2xf32>)
  return
}

// -----

func.func @f(%v0: f16, %v1: tensor<2xf32>) {
  // expected-error @+1 {{cannot fill elements of f32 with f16}}
  linalg.fill ins(%v0 : f16) outs(%v1 : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%v0: f64, %v1: f64, %v2: f16, %v3: memref<2x3xf32>) {
  // expected-error @+1 {{there is no add of i32 and f16}}
  linalg.fill_rng_2d ins(%v0, %v1, %v2 : f64, f64, f16) outs(%v3 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%v0: memref<2xf32>) {
  // expected-error @+1 {{expected an array iterator_types}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>]} outs(%v0 : memref<2xf32>) { }
  return
}

// -----

func.func @f(%v0: memref<2xf32>) {
  // expected-error @+1 {{needs a body}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%v0 : memref<2xf32>) { }
  return
}

// -----

func.func @f(%v0: f32, %v1: memref<2xf32>) {
  // expected-error @+1 {{"window" is not a kind of iterator}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> ()>, affine_map<(d0) -> (d0)>], iterator_types = ["window"]} ins(%v0 : f32) outs(%v1 : memref<2xf32>) {
  ^bb0(%a: f32, %c: f32):
  linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v0: tensor<2x6xf32>, %v1: tensor<3xi8>, %v2: tensor<2xf32>) {
  linalg.generic {doc = "rows", indexing_maps = [affine_map<(d0, d1) -> (d0, d1 * 2 + 1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel"], library_call = "f"} ins(%v0, %v1 : tensor<2x6xf32>, tensor<3xi8>) outs(%v2 : tensor<2xf32>) attrs = {note} {
  ^bb0(%a: f32, %b: i8, %c: f32):
  // expected-error @+1 {{asks for loop 1, but there are 1}}
  %n = linalg.index 1 : index
  linalg.yield %a : f32
  } -> tensor<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must be directly inside a structured op of linalg}}
  linalg.index 0 : index
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: memref<2xf32>) {
  // expected-error @+1 {{operands 0 and 1 must have one shape, but are memref<f32> and memref<2xf32>}}
  linalg.map ins(%v0 : memref<f32>) outs(%v1 : memref<2xf32>) {note} (%a: f32, %b: f32) {
  linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v0: memref<2xf16>, %v1: memref<2xf32>) {
  // expected-error @+1 {{argument 0 of its body must be f16, not f32}}
  linalg.map ins(%v0 : memref<2xf16>) outs(%v1 : memref<2xf32>) {note} (%a: f32, %b: f32) {
  linalg.yield %a : f32
  }
  return
}

// -----

func.func @f(%v0: memref<4xi1>, %v1: memref<3x4xi1>, %v2: memref<2x3xi1>) {
  // expected-error @+1 {{needs 3 indexing maps, not 2}}
  linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%v0, %v1 : memref<4xi1>, memref<3x4xi1>) outs(%v2 : memref<2x3xi1>)
  return
}

// -----

func.func @f(%v0: memref<4xi1>, %v1: memref<3x4xi1>, %v2: memref<2x3xi1>) {
  // expected-error @+1 {{indexing map 0, (d0, d1) -> (d1), is no transposition or broadcast of (d0, d1, d2) -> (d0, d2)}}
  linalg.matmul indexing_maps = [affine_map<(d0, d2) -> (d2)>, affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%v0, %v1 : memref<4xi1>, memref<3x4xi1>) outs(%v2 : memref<2x3xi1>)
  return
}

// -----

func.func @f(%v0: tensor<7xf16>, %v1: f32, %v2: tensor<2x4xf32>) {
  // expected-error @+1 {{its padding must be f16, not f32}}
  linalg.pack %v0 padding_value(%v1 : f32) inner_dims_pos = [0] inner_tiles = [4] into %v2 : tensor<7xf16> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%v0: tensor<8x6xf32>, %v1: tensor<3x2x4x?xf32>, %arg: index) {
  // expected-error @+1 {{outer_dims_perm must permute the dimensions of tensor<8x6xf32>}}
  linalg.pack %v0 outer_dims_perm = [1] inner_dims_pos = [0, 1] inner_tiles = [4, %arg] into %v1 : tensor<8x6xf32> -> tensor<3x2x4x?xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x6xf32>, %v1: tensor<3x2x4x?xf32>, %arg: index) {
  // expected-error @+1 {{the tiles do not divide dimension 0, so it needs a padding_value}}
  linalg.pack %v0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %arg] into %v1 : tensor<7x6xf32> -> tensor<3x2x4x?xf32>
  return
}

// -----

func.func @f(%v0: memref<1x3x2xi8>, %v1: memref<2xi8>, %v2: memref<1x3x2xi32>) {
  // expected-error @+1 {{dimension 1 of operand 0 has size 3, but is indexed from 0 to 3}}
  linalg.pooling_nwc_max_unsigned ins(%v0, %v1 : memref<1x3x2xi8>, memref<2xi8>) outs(%v2 : memref<1x3x2xi32>)
  return
}

// -----

func.func @f(%v0: memref<1x?x2xi8>, %v1: memref<2xi8>, %v2: memref<1x3x2xi8>) {
  // expected-error @+1 {{loop 1 does not move over the input, as when a stride or a dilation is zero}}
  linalg.pooling_nwc_sum {strides = dense<0> : tensor<1xi64>} ins(%v0, %v1 : memref<1x?x2xi8>, memref<2xi8>) outs(%v2 : memref<1x3x2xi8>)
  return
}

// -----

func.func @f(%v0: memref<1x?x2xi8>, %v1: memref<2xi8>, %v2: memref<1x3x2xi8>) {
  // expected-error @+1 {{its input is indexed by d1 + d3 + 1, which is neither a loop nor a window}}
  linalg.pooling_nwc_sum {linalg.memoized_indexing_maps = [affine_map<(a, b, c, d) -> (a, b + d + 1, c)>, affine_map<(a, b, c, d) -> (d)>, affine_map<(a, b, c, d) -> (a, b, c)>]} ins(%v0, %v1 : memref<1x?x2xi8>, memref<2xi8>) outs(%v2 : memref<1x3x2xi8>)
  return
}

// -----

func.func @f(%v0: memref<2xf16>, %v1: memref<f16>) {
  // expected-error @+1 {{indexing map 0 has 0 results, which do not index memref<2xf16>}}
  linalg.reciprocal ins(%v0 : memref<2xf16>) outs(%v1 : memref<f16>)
  return
}

// -----

func.func @f(%v0: memref<3xf16>, %v1: memref<2xf16>) {
  // expected-error @+1 {{dimension 0 of operand 1 must be 3, not 2}}
  linalg.reciprocal ins(%v0 : memref<3xf16>) outs(%v1 : memref<2xf16>)
  return
}

// -----

func.func @f(%v0: tensor<2xf16>, %v1: memref<2xf16>) {
  // expected-error @+1 {{must work on either tensors or memrefs}}
  linalg.reciprocal ins(%v0 : tensor<2xf16>) outs(%v1 : memref<2xf16>)
  return
}

// -----

func.func @f(%v0: tensor<3xf32>, %v1: tensor<2x3xf32>) {
  // expected-error @+1 {{tensor<3xf32> and tensor<2x3xf32> must have one shape}}
  linalg.softmax dimension(1) ins(%v0 : tensor<3xf32>) outs(%v1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3xf32>, %v1: tensor<2x3xf32>) {
  // expected-error @+1 {{tensor<2x3xf32> has no dimension 2}}
  linalg.softmax dimension(2) ins(%v0 : tensor<2x3xf32>) outs(%v1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%v0: tensor<3x4xf32>, %v1: tensor<4x2x3xf32>) {
  // expected-error @+1 {{[2 0 1] is not a permutation of 2 dimensions}}
  linalg.transpose ins(%v0 : tensor<3x4xf32>) outs(%v1 : tensor<4x2x3xf32>) permutation = [2, 0, 1] {note}
  return
}

// -----

func.func @f(%v0: tensor<2x3x4xf32>, %v1: tensor<2x3xf32>) {
  // expected-error @+1 {{permuting tensor<2x3x4xf32> by [2 0 1] does not give the shape of tensor<2x3xf32>}}
  linalg.transpose ins(%v0 : tensor<2x3x4xf32>) outs(%v1 : tensor<2x3xf32>) permutation = [2, 0, 1] {note}
  return
}

// -----

func.func @f(%v0: tensor<3x4xf32>, %v1: tensor<2x9xf32>) {
  // expected-error @+1 {{tensor<3x4xf32> must have rank 3}}
  linalg.unpack %v0 inner_dims_pos = [1] inner_tiles = [4] into %v1 : tensor<3x4xf32> -> tensor<2x9xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x4xf32>, %v1: tensor<9xf32>) {
  // expected-error @+1 {{inner_dims_pos must be distinct dimensions of tensor<9xf32>}}
  linalg.unpack %v0 inner_dims_pos = [1] inner_tiles = [4] into %v1 : tensor<2x3x4xf32> -> tensor<9xf32>
  return
}

// -----

func.func @f(%v0: tensor<3x3x4xf32>, %v1: tensor<2x9xf32>) {
  // expected-error @+1 {{dimension 0 of tensor<3x3x4xf32> must be 2}}
  linalg.unpack %v0 inner_dims_pos = [1] inner_tiles = [4] into %v1 : tensor<3x3x4xf32> -> tensor<2x9xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x3x3xf32>, %v1: tensor<2x9xf32>) {
  // expected-error @+1 {{the last dimensions of tensor<2x3x3xf32> must be the tile sizes}}
  linalg.unpack %v0 inner_dims_pos = [1] inner_tiles = [4] into %v1 : tensor<2x3x3xf32> -> tensor<2x9xf32>
  return
}

// -----

func.func @f(%v0: tensor<3x3x1x5xf32>, %v1: tensor<6x1x5x2xf32>) {
  // expected-error @+1 {{tensor<3x3x1x5xf32> does not transform to the shape of tensor<6x1x5x2xf32>}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%v0 : tensor<3x3x1x5xf32>) outs(%v1 : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
  return
}

// -----

func.func @f(%v0: tensor<2x1x1x5xf32>, %v1: tensor<6x1x5x2xf32>) {
  // expected-error @+1 {{its filter must be 3x3, 3x1 or 1x3}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%v0 : tensor<2x1x1x5xf32>) outs(%v1 : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
  return
}

// -----

func.func @f(%v0: tensor<7x1x2x3x2x5xf32>, %v1: tensor<2x4x3x5xf32>) {
  // expected-error @+1 {{the edge of a tile must be 6 or 1, not 7}}
  linalg.winograd_output_transform fmr(F_2_5) ins(%v0 : tensor<7x1x2x3x2x5xf32>) outs(%v1 : tensor<2x4x3x5xf32>) -> tensor<2x4x3x5xf32>
  return
}

// -----

%0 = "demo.value"() : () -> memref<2x6xf32>
%1 = "demo.value"() : () -> memref<*xf32>
// expected-error @+1 {{must have one shape}}
linalg.softmax dimension(1) ins(%0 : memref<2x6xf32>) outs(%1 : memref<*xf32>)

// -----

// DIFFERS: MLIR reads an operand that is not there.
// expected-error @+1 {{needs a destination}}
"linalg.sqrt"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
  linalg.yield
}) : () -> ()
