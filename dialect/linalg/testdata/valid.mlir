#map = affine_map<(d0, d1) -> (d0, d1 * 2 + 1)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: tensor<2x6xf32>, %arg1: tensor<3xi8>, %arg2: tensor<2xf32>) {
  %0 = linalg.generic {doc = "rows", indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "reduction"], library_call = "f"} ins(%arg0, %arg1 : tensor<2x6xf32>, tensor<3xi8>) outs(%arg2 : tensor<2xf32>) attrs =  {note} {
  ^bb0(%in: f32, %in_0: i8, %out: f32):
    %1 = linalg.index 1 : index
    linalg.yield %in : f32
  } -> tensor<2xf32>
  return
}

// -----

#map = affine_map<(d0) -> ()>
#map1 = affine_map<(d0) -> (d0)>
func.func @f(%arg0: f32, %arg1: memref<2xf32>) {
  linalg.generic {indexing_maps = [#map, #map1], iterator_types = ["parallel"]} ins(%arg0 : f32) outs(%arg1 : memref<2xf32>) {
  ^bb0(%in: f32, %out: f32):
    linalg.yield %in : f32
  }
  return
}

// -----

func.func @f(%arg0: tensor<2xf32>, %arg1: tensor<2xf32>, %arg2: tensor<2xf32>) {
  %mapped = linalg.map { arith.addf {fastmath = #arith.fastmath<nnan>} } ins(%arg0, %arg1 : tensor<2xf32>, tensor<2xf32>) outs(%arg2 : tensor<2xf32>)
  return
}

// -----

func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>) {
  linalg.map ins(%arg0 : memref<2xf32>) outs(%arg1 : memref<2xf32>) {note}
    (%in: f32, %init: f32) {
      linalg.yield %in : f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<2x3x4xi32>, %arg1: tensor<3xi32>) {
  %reduced = linalg.reduce { arith.muli {overflowFlags = #arith.overflow<none>} } ins(%arg0 : tensor<2x3x4xi32>) outs(%arg1 : tensor<3xi32>) dimensions = [0, 2] 
  return
}

// -----

func.func @f(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xf32>, %arg2: tensor<3xi32>, %arg3: tensor<3xf32>) {
  %reduced:2 = linalg.reduce ins(%arg0, %arg1 : tensor<2x3xi32>, tensor<2x3xf32>) outs(%arg2, %arg3 : tensor<3xi32>, tensor<3xf32>) dimensions = [0] 
    (%in: i32, %in_0: f32, %init: i32, %init_1: f32) {
      linalg.yield %in, %init_1 : i32, f32
    }
  return
}

// -----

func.func @f(%arg0: tensor<2x3x4xf32>, %arg1: tensor<4x2x3xf32>) {
  %transposed = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg1 : tensor<4x2x3xf32>) permutation = [2, 0, 1]  {note}
  return
}

// -----

func.func @f(%arg0: memref<3xf32>, %arg1: memref<2x3x4xf32>) {
  linalg.broadcast ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<2x3x4xf32>) dimensions = [0, 2] 
  return
}

// -----

func.func @f(%arg0: f32, %arg1: tensor<2xf32>) {
  %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: memref<2x3xf32>) {
  linalg.fill_rng_2d ins(%arg0, %arg1, %arg2 : f64, f64, i32) outs(%arg3 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%arg0: memref<2xi8>, %arg1: memref<2xcomplex<f32>>) {
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%arg0 : memref<2xi8>) outs(%arg1 : memref<2xcomplex<f32>>)
  return
}

// -----

func.func @f(%arg0: memref<2xf16>, %arg1: memref<2xf16>) {
  linalg.reciprocal ins(%arg0 : memref<2xf16>) outs(%arg1 : memref<2xf16>)
  return
}

// -----

func.func @f(%arg0: memref<2x3xi32>, %arg1: i32, %arg2: memref<2x3xi32>) {
  linalg.sub ins(%arg0, %arg1 : memref<2x3xi32>, i32) outs(%arg2 : memref<2x3xi32>)
  return
}

// -----

func.func @f(%arg0: memref<2xi1>, %arg1: memref<2xf32>, %arg2: memref<2xf32>, %arg3: memref<2xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%arg0, %arg1, %arg2 : memref<2xi1>, memref<2xf32>, memref<2xf32>) outs(%arg3 : memref<2xf32>)
  return
}

// -----

#map = affine_map<(d0, d1) -> (d1)>
#map1 = affine_map<(d0, d1) -> (d0, d1)>
func.func @f(%arg0: memref<3xf32>, %arg1: memref<2x3xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [#map, #map1] ins(%arg0 : memref<3xf32>) outs(%arg1 : memref<2x3xf32>)
  return
}

// -----

func.func @f(%arg0: tensor<2x4xf16>, %arg1: tensor<4x3xf16>, %arg2: tensor<2x3xf32>) {
  %0 = linalg.matmul ins(%arg0, %arg1 : tensor<2x4xf16>, tensor<4x3xf16>) outs(%arg2 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d2)>
#map1 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: memref<4xi1>, %arg1: memref<3x4xi1>, %arg2: memref<2x3xi1>) {
  linalg.matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<4xi1>, memref<3x4xi1>) outs(%arg2 : memref<2x3xi1>)
  return
}

// -----

#map = affine_map<(d0, d1, d2, d3) -> (d0, d3, d1)>
#map1 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map2 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
func.func @f(%arg0: memref<5x4x2xf32>, %arg1: memref<4x3xf32>, %arg2: memref<5x2x3xf32>) {
  linalg.batch_matmul indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<5x4x2xf32>, memref<4x3xf32>) outs(%arg2 : memref<5x2x3xf32>)
  return
}

// -----

#map = affine_map<(d0, d1) -> (d1, d0)>
#map1 = affine_map<(d0, d1) -> (d1)>
#map2 = affine_map<(d0, d1) -> (d0)>
func.func @f(%arg0: memref<4x2xf32>, %arg1: memref<4xf32>, %arg2: memref<2xf32>) {
  linalg.contract indexing_maps = [#map, #map1, #map2] ins(%arg0, %arg1 : memref<4x2xf32>, memref<4xf32>) outs(%arg2 : memref<2xf32>)
  return
}

// -----

func.func @f(%arg0: memref<2x4xi8>, %arg1: memref<4x3xi8>, %arg2: i32, %arg3: i32, %arg4: memref<2x3xi32>) {
  linalg.quantized_matmul ins(%arg0, %arg1, %arg2, %arg3 : memref<2x4xi8>, memref<4x3xi8>, i32, i32) outs(%arg4 : memref<2x3xi32>)
  return
}

// -----

func.func @f(%arg0: memref<1x7x2xf32>, %arg1: memref<3x2x4xf32>, %arg2: memref<1x3x4xf32>) {
  linalg.conv_1d_nwc_wcf {dilations = dense<1> : tensor<1xi64>, strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 : memref<1x7x2xf32>, memref<3x2x4xf32>) outs(%arg2 : memref<1x3x4xf32>)
  return
}

// -----

func.func @f(%arg0: memref<1x4x2xi8>, %arg1: memref<2xi8>, %arg2: memref<1x3x2xi32>) {
  linalg.pooling_nwc_max_unsigned ins(%arg0, %arg1 : memref<1x4x2xi8>, memref<2xi8>) outs(%arg2 : memref<1x3x2xi32>)
  return
}

// -----

func.func @f(%arg0: tensor<8x6xf32>, %arg1: tensor<3x2x4x?xf32>, %arg2: index) {
  %pack = linalg.pack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, %arg2] into %arg1 : tensor<8x6xf32> -> tensor<3x2x4x?xf32>
  return
}

// -----

func.func @f(%arg0: tensor<7xf32>, %arg1: f32, %arg2: tensor<2x4xf32>) {
  %pack = linalg.pack %arg0 padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [4] into %arg2 : tensor<7xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x9xf32>) {
  %unpack = linalg.unpack %arg0 inner_dims_pos = [1] inner_tiles = [4] into %arg1 : tensor<2x3x4xf32> -> tensor<2x9xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>) {
  %0 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x3xf32>) outs(%arg1 : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x3x1x5xf32>, %arg1: tensor<6x1x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%arg0 : tensor<2x3x1x5xf32>) outs(%arg1 : tensor<6x1x5x2xf32>) -> tensor<6x1x5x2xf32>
  return
}

// -----

func.func @f(%arg0: tensor<2x10x1x5xf32>, %arg1: tensor<6x1x2x1x2x5xf32>) {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%arg0 : tensor<2x10x1x5xf32>) outs(%arg1 : tensor<6x1x2x1x2x5xf32>) -> tensor<6x1x2x1x2x5xf32>
  return
}

// -----

func.func @f(%arg0: tensor<6x1x2x3x2x5xf32>, %arg1: tensor<2x4x3x5xf32>) {
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%arg0 : tensor<6x1x2x3x2x5xf32>) outs(%arg1 : tensor<2x4x3x5xf32>) -> tensor<2x4x3x5xf32>
  return
}

// -----

// DIFFERS: MLIR takes the body for a dictionary.
// CHECK: "linalg.generic"(
"linalg.generic"() <{indexing_maps = [], iterator_types = [], operandSegmentSizes = array<i32: 0, 0>}> ({
  linalg.yield
}) : () -> ()
