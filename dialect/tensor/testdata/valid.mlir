func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<3x1xindex>) {
  %0 = tensor.empty(%arg0) : tensor<?x6xf32>
  %cast = tensor.cast %0 : tensor<?x6xf32> to tensor<4x6xf32>
  %1 = tensor.bitcast %cast : tensor<4x6xf32> to tensor<4x6xui32>
  %dim = tensor.dim %0, %arg0 : tensor<?x6xf32>
  %rank = tensor.rank %0 : tensor<?x6xf32>
  %extracted = tensor.extract %0[%dim, %rank] : tensor<?x6xf32>
  %inserted = tensor.insert %arg1 into %0[%dim, %rank] : tensor<?x6xf32>
  %from_elements = tensor.from_elements %dim : tensor<1xindex>
  %reshape = tensor.reshape %cast(%from_elements) : (tensor<4x6xf32>, tensor<1xindex>) -> tensor<24xf32>
  %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
  %concat = tensor.concat dim(1) %0, %cast : (tensor<?x6xf32>, tensor<4x6xf32>) -> tensor<4x12xf32>
  %collapsed = tensor.collapse_shape %0 [[0, 1]] : tensor<?x6xf32> into tensor<?xf32>
  %expanded = tensor.expand_shape %splat [[0, 1]] output_shape [2, %dim] : tensor<?xf32> into tensor<2x?xf32>
  %extracted_slice = tensor.extract_slice %cast[3, %arg0] [1, 2] [1, 3] : tensor<4x6xf32> to tensor<2xf32>
  %inserted_slice = tensor.insert_slice %extracted_slice into %0[9, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<?x6xf32>
  %gather = tensor.gather %cast[%arg2] gather_dims([1]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  %scatter = tensor.scatter %gather into %cast[%arg2] scatter_dims([1]) unique : (tensor<3x4xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
  %generated = tensor.generate %arg0 {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : f32
  } : tensor<?xf32>
  %padded = tensor.pad %reshape nofold low[%arg0] high[2] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : f32
  } : tensor<24xf32> to tensor<30xf32>
  return
}

// -----

func.func @f(%arg0: tensor<4xi8>) {
  %collapsed = tensor.collapse_shape %arg0 [] : tensor<4xi8> into tensor<i8>
  return
}
