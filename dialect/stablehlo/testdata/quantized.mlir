func.func @uniform_quantize(%arg0: tensor<2x3xf32>) {
  %0 = stablehlo.uniform_quantize %arg0 : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f32, 5.000000e-01>>
  return
}

// -----

func.func @uniform_dequantize(%arg0: tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) {
  %0 = stablehlo.uniform_dequantize %arg0 : (tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> tensor<3x2xf32>
  return
}

// -----

func.func @add(%arg0: tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>, %arg1: tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>) {
  %0 = stablehlo.add %arg0, %arg1 : (tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>, tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>
  return
}

// -----

func.func @constant() {
  %cst = stablehlo.constant() <{value = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 5.000000e-01>>
  return
}

// -----

func.func @dot_general(%arg0: tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x5x!quant.uniform<i8:f32, 5.000000e-01>>
  return
}

// -----

func.func @dot_general(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) {
  %0 = stablehlo.dot_general %arg0, %arg1, batching_dims = [0] x [0], contracting_dims = [2] x [1] : (tensor<2x3x4xf32>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x5xf32>
  return
}

// -----

func.func @convolution(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6x!quant.uniform<i8:f32, 5.000000e-01>>) {
  %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2], lhs_dilate = [1], rhs_dilate = [2], reverse = [true]} {batch_group_count = 1 : i64, feature_group_count = 2 : i64} : (tensor<2x9x4xf32>, tensor<3x2x6x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x6xf32>
  return
}

// -----

func.func @reshape(%arg0: tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) {
  %0 = stablehlo.reshape %arg0 : (tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> tensor<3x2x2x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>
  return
}

// -----

func.func @transpose(%arg0: tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) {
  %0 = stablehlo.transpose %arg0, dims = [2, 1, 0] : (tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> tensor<4x2x3x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>
  return
}

// -----

func.func @broadcast_in_dim(%arg0: tensor<1x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) {
  %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<1x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>
  return
}
