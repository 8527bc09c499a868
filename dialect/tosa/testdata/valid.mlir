%0 = "demo.value"() : () -> tensor<2x4xf32>
%1 = tosa.argmax %0 {axis = 1 : i32, nan_mode = IGNORE, note = unit} : (tensor<2x4xf32>) -> tensor<2xi32>

// -----

%0 = "demo.value"() : () -> tensor<2x4xf32>
%1 = "demo.value"() : () -> tensor<2x4xf32>
%2 = tosa.maximum %0, %1 : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%0 = "demo.value"() : () -> tensor<2x4xf32>
%1 = tosa.reduce_max %0 {axis = 0 : i32} : (tensor<2x4xf32>) -> tensor<?x4xf32>

// -----

%0 = "demo.value"() : () -> tensor<*xf32>
%1 = tosa.reduce_sum %0 {axis = 3 : i32} : (tensor<*xf32>) -> tensor<*xf32>

// -----

%0 = "demo.value"() : () -> i32
%1 = "demo.value"() : () -> i32
%2 = "demo.value"() : () -> i8
%3 = tosa.apply_scale %0, %1, %2 {rounding_mode = DOUBLE_ROUND} : (i32, i32, i8) -> i32

// -----

%0 = "demo.value"() : () -> tensor<2x!quant.uniform<u8:f32, 1.000000e+00>>
%1 = tosa.clamp %0 {max_val = 200 : ui8, min_val = 1 : ui8} : (tensor<2x!quant.uniform<u8:f32, 1.000000e+00>>) -> tensor<2x!quant.uniform<u8:f32, 1.000000e+00>>

// -----

%0 = "demo.value"() : () -> tensor<2xi1>
%1 = tosa.clamp %0 {max_val = true, min_val = false} : (tensor<2xi1>) -> tensor<2xi1>

// -----

%0 = "tosa.const"() <{values = dense<1> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 1.000000e+00>>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = "demo.value"() : () -> tensor<3x2x2x7xf32>
%2 = "demo.value"() : () -> tensor<3xi8>
%3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%5 = tosa.conv2d %0, %1, %2, %3, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x7xf32>, tensor<3xi8>, tensor<1xf32>, tensor<1xf32>) -> tensor<9x4x?x3xi8>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = "demo.value"() : () -> tensor<2x3x2x1xf32>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%5 = tosa.depthwise_conv2d %0, %1, %2, %3, %4 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<2x3x2x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x3x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%4 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%5 = tosa.transpose_conv2d %0, %1, %2, %3, %4 {acc_type = f32, out_pad = array<i64: -1, 0, 0, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x5x7x3xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf16>
%1 = "demo.value"() : () -> tensor<1xf16>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = tosa.avg_pool2d %0, %1, %2 {acc_type = f16, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf16>, tensor<1xf16>, tensor<1xf32>) -> tensor<1x4x4x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = tosa.max_pool2d %0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>) -> tensor<1x4x4x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%1 = tosa.const_shape  {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%2 = tosa.const_shape  {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
%3 = tosa.const_shape  {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
%4 = tosa.resize %0, %1, %2, %3 {mode = BILINEAR} : (tensor<1x5x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x10x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<2xi16>
%1 = "demo.value"() : () -> tensor<2xi32>
%2 = "demo.value"() : () -> tensor<2xi8>
%3 = "tosa.const"() <{values = dense<-32768> : tensor<1xi16>}> : () -> tensor<1xi16>
%4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%5 = tosa.rescale %0, %1, %2, %3, %4 {input_unsigned = true, output_unsigned = false, per_channel = true, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<2xi16>, tensor<2xi32>, tensor<2xi8>, tensor<1xi16>, tensor<1xi8>) -> tensor<2xi8>

// -----

%0 = "demo.value"() : () -> tensor<2x64xf32>
%output_data, %output_scale = tosa.cast_to_block_scaled %0 {block_size = BLOCK_SIZE_32} : (tensor<2x64xf32>) -> (tensor<2x64xf4E2M1FN>, tensor<2x2xf8E8M0FNU>)

// -----

%0 = "demo.value"() : () -> tensor<2x3x32xf4E2M1FN>
%1 = "demo.value"() : () -> tensor<2x3x1xf8E8M0FNU>
%2 = "demo.value"() : () -> tensor<1x5x32xf4E2M1FN>
%3 = "demo.value"() : () -> tensor<1x5x1xf8E8M0FNU>
%4 = tosa.matmul_t_block_scaled %0, %1, %2, %3 {block_size = BLOCK_SIZE_32} : (tensor<2x3x32xf4E2M1FN>, tensor<2x3x1xf8E8M0FNU>, tensor<1x5x32xf4E2M1FN>, tensor<1x5x1xf8E8M0FNU>) -> tensor<2x3x5xf32>

// -----

%0 = "demo.value"() : () -> tensor<1x2x3xf32>
%1 = "demo.value"() : () -> tensor<1x4x5xf32>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%4 = tosa.matmul %0, %1, %2, %3 : (tensor<1x2x3xf32>, tensor<1x4x5xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x9x9xf32>

// -----

%0 = "demo.value"() : () -> tensor<2x1xi8>
%1 = "demo.value"() : () -> tensor<1x3xi8>
%2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%3 = tosa.mul %0, %1, %2 : (tensor<2x1xi8>, tensor<1x3xi8>, tensor<1xi8>) -> tensor<2x3xi32>

// -----

%0 = "demo.value"() : () -> tensor<2x4xf32>
%1 = "demo.value"() : () -> tensor<*xf32>
%2 = tosa.concat %0, %1 {axis = 0 : i32} : (tensor<2x4xf32>, tensor<*xf32>) -> tensor<9x4xf32>

// -----

%0 = "demo.value"() : () -> tensor<?x4xf32>
%1 = tosa.const_shape  {values = dense<[-1, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
%3 = tosa.pad %0, %1, %2 : (tensor<?x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<7x6xf32>

// -----

%0 = "demo.value"() : () -> tensor<2x4xf32>
%1 = tosa.const_shape  {values = dense<[-1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
%2 = tosa.reshape %0, %1 : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<4x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<1xf32>
%1 = tosa.const_shape  {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
%2 = tosa.reshape %0, %1 : (tensor<1xf32>, !tosa.shape<0>) -> tensor<f32>

// -----

%0 = "demo.value"() : () -> tensor<1x2x8xf32>
%output_real, %output_imag = tosa.rfft2d %0 : (tensor<1x2x8xf32>) -> (tensor<1x2x5xf32>, tensor<1x2x?xf32>)

// -----

%0 = tosa.const_shape  {values = dense<[1, 2, 3]> : tensor<3xindex>} : () -> !tosa.shape<3>
%1 = "tosa.const"() <{values = dense<1> : tensor<1xi32>}> : () -> tensor<1xi32>
%2 = "tosa.const"() <{values = dense<2> : tensor<1xi32>}> : () -> tensor<1xi32>
%3 = tosa.slice_shape %0, %1, %2 : (!tosa.shape<3>, tensor<1xi32>, tensor<1xi32>) -> !tosa.shape<2>

// -----

tosa.variable @a : tensor<?x2xf32>
tosa.variable @b {note} = dense<1> : tensor<i8>
%0 = tosa.variable_read @a : tensor<3x2xf32>
tosa.variable_write @a, %0 : tensor<3x2xf32>

// -----

%0 = "demo.value"() : () -> tensor<i1>
%1 = tosa.cond_if %0 : tensor<i1> -> tensor<i1> {
  tosa.yield %0 : tensor<i1>
} else {
  tosa.yield %0 : tensor<i1>
}

// -----

%0 = "demo.value"() : () -> tensor<i1>
%1 = "demo.value"() : () -> tensor<2x4xf32>
%2 = tosa.cond_if %0 (%arg0 = %1) : tensor<i1> (tensor<2x4xf32>) -> tensor<?x4xf32> {
^bb0(%arg0: tensor<2x4xf32>):
  tosa.yield %arg0 : tensor<2x4xf32>
} else {
^bb0(%arg0: tensor<2x4xf32>):
  tosa.yield %arg0 : tensor<2x4xf32>
} {note}

// -----

%0 = "demo.value"() : () -> tensor<i1>
%1 = tosa.while_loop (%arg0 = %0) : (tensor<i1>) -> tensor<i1> {
  tosa.yield %arg0 : tensor<i1>
} do {
^bb0(%arg0: tensor<i1>):
  tosa.yield %arg0 : tensor<i1>
} attributes {note}

// -----

"demo.attr"() {a = #tosa.target_env<specification_version = "1.1.draft", level = "8k", profiles = [pro_int, pro_fp], extensions = [int4]>} : () -> ()

// -----

tosa.variable @state : tensor<i32>
"demo.graph"() ({
  %0 = tosa.variable_read @state : tensor<i32>
}) : () -> ()

// -----

%0:2 = "demo.value"() : () -> (tensor<*xf8E4M3FN>, tensor<1xf8E4M3FN>)
%1 = "demo.value"() : () -> tensor<1xf32>
%2 = tosa.conv2d %0#0, %0#0, %1, %0#1, %0#1 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<*xf8E4M3FN>, tensor<*xf8E4M3FN>, tensor<1xf32>, tensor<1xf8E4M3FN>, tensor<1xf8E4M3FN>) -> tensor<*xf32>
