// expected-error @+1 {{rank -1}}
"demo.type"() : () -> !tosa.shape<-1>

// -----

%v0 = "demo.value"() : () -> tensor<2x!quant.uniform<i3:f32, 1.0>>
// expected-error @+1 {{must be}}
tosa.abs %v0 : (tensor<2x!quant.uniform<i3:f32, 1.0>>) -> tensor<2x!quant.uniform<i3:f32, 1.0>>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{MAYBE}}
tosa.maximum %v0, %v1 {nan_mode = MAYBE} : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{no axis 2}}
tosa.argmax %v0 {axis = 2 : i32} : (tensor<2x4xf32>) -> tensor<2xi32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{must be tensor<2xi32>}}
tosa.argmax %v0 {axis = 1 : i32} : (tensor<2x4xf32>) -> tensor<4xi32>

// -----

// expected-error @+1 {{cannot make}}
"tosa.const"() {values = dense<1> : tensor<2xi8>} : () -> tensor<2x!quant.uniform<u8:f32, 1.0>>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{above}}
tosa.clamp %v0 {min_val = 1.0 : f32, max_val = 0.0 : f32} : (tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{of the type}}
tosa.clamp %v0 {min_val = 0.0, max_val = 1.0} : (tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{must be 4, not 5}}
tosa.conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x5x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{do not cover}}
tosa.conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x2x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%v2 = "demo.value"() : () -> tensor<2xf32>
%v3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{output channels}}
tosa.conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v3 = "tosa.const"() <{values = dense<1.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{must be 0}}
tosa.conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x4x4x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<*xi8>
%v1 = "demo.value"() : () -> tensor<*xi8>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%v4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// expected-error @+1 {{accumulate}}
tosa.conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, pad = array<i64: 0, 0, 0, 0>, dilation = array<i64: 1, 1>, stride = array<i64: 1, 1>} : (tensor<*xi8>, tensor<*xi8>, tensor<1xf32>, tensor<1xi8>, tensor<1xi8>) -> tensor<*xi32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "demo.value"() : () -> tensor<3x2x2x2xf32>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v3 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v4 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{output width}}
tosa.transpose_conv2d %v0, %v1, %v2, %v3, %v4 {acc_type = f32, out_pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<3x2x2x2xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x7x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
// expected-error @+1 {{stride}}
tosa.max_pool2d %v0 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 0, 1>} : (tensor<1x5x5x2xf32>) -> tensor<1x4x4x2xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
// expected-error @+1 {{less than the kernel}}
tosa.max_pool2d %v0 {kernel = array<i64: 1, 1>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>) -> tensor<*xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{zero point}}
tosa.avg_pool2d %v0, %v1, %v2 {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x5x5x2xf32>, tensor<1xi8>, tensor<1xf32>) -> tensor<1x4x4x2xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = tosa.const_shape {values = dense<[2, 1, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%v2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
%v3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{must be 9}}
tosa.resize %v0, %v1, %v2, %v3 {mode = BILINEAR} : (tensor<1x5x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x10x2xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x5x5x2xf32>
%v1 = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
%v2 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
%v3 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{must be}}
tosa.resize %v0, %v1, %v2, %v3 {mode = BILINEAR} : (tensor<1x5x5x2xf32>, !tosa.shape<2>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<*xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2xi8>
%v1 = "demo.value"() : () -> tensor<2xi32>
%v2 = "demo.value"() : () -> tensor<2xi8>
%v3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%v4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// expected-error @+1 {{each channel}}
tosa.rescale %v0, %v1, %v2, %v3, %v4 {rounding_mode = SINGLE_ROUND, scale32 = true, output_unsigned = false, per_channel = false, input_unsigned = false} : (tensor<2xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>

// -----

%v0 = "demo.value"() : () -> tensor<?xi8>
%v1 = "demo.value"() : () -> tensor<2xi32>
%v2 = "demo.value"() : () -> tensor<2xi8>
%v3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
%v4 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// expected-error @+1 {{each channel}}
tosa.rescale %v0, %v1, %v2, %v3, %v4 {rounding_mode = SINGLE_ROUND, scale32 = true, output_unsigned = false, per_channel = true, input_unsigned = false} : (tensor<?xi8>, tensor<2xi32>, tensor<2xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<2xi8>

// -----

%v0 = "demo.value"() : () -> tensor<64xf4E2M1FN>
%v1 = "demo.value"() : () -> tensor<1xf8E8M0FNU>
// expected-error @+1 {{number of blocks}}
tosa.cast_from_block_scaled %v0, %v1 {block_size = BLOCK_SIZE_32} : (tensor<64xf4E2M1FN>, tensor<1xf8E8M0FNU>) -> tensor<64xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> tensor<2x4xf32>
%v2 = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
// expected-error @+1 {{only integers}}
tosa.mul %v0, %v1, %v2 : (tensor<2x4xf32>, tensor<2x4xf32>, tensor<1xi8>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> tensor<3x4xf32>
%v2 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
// expected-error @+1 {{not broadcast}}
tosa.mul %v0, %v1, %v2 : (tensor<2x4xf32>, tensor<3x4xf32>, tensor<1xi8>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xi1>
%v1 = "demo.value"() : () -> tensor<2x4xf32>
%v2 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{holds}}
tosa.select %v0, %v1, %v2 : (tensor<2x4xi1>, tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<2x4xf16>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{one shape}}
tosa.negate %v0, %v1, %v2 : (tensor<2x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<4x2xf32>

// -----

%v0 = "demo.value"() : () -> tensor<?xi8>
%v1 = "demo.value"() : () -> tensor<256xi8>
// expected-error @+1 {{that of its input}}
tosa.table %v0, %v1 : (tensor<?xi8>, tensor<256xi8>) -> tensor<2xi8>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> tensor<2x5xf32>
// expected-error @+1 {{off the axis}}
tosa.concat %v0, %v1 {axis = 0 : i32} : (tensor<2x4xf32>, tensor<2x5xf32>) -> tensor<4x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{give}}
tosa.concat %v0, %v1 {axis = 0 : i32} : (tensor<2x4xf32>, tensor<2x4xf32>) -> tensor<5x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{reduced size}}
tosa.reduce_sum %v0 {axis = 0 : i32} : (tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{give}}
tosa.reduce_sum %v0 {axis = 0 : i32} : (tensor<2x4xf32>) -> tensor<1x5xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[0, 0, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{padded size}}
tosa.pad %v0, %v1, %v2 : (tensor<2x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x5xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[0, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{4 entries}}
tosa.pad %v0, %v1, %v2 : (tensor<2x4xf32>, !tosa.shape<2>, tensor<1xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[3, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{number of elements}}
tosa.reshape %v0, %v1 : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{only one size}}
tosa.reshape %v0, %v1 : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<?x?xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = "demo.value"() : () -> !tosa.shape<1>
// expected-error @+1 {{shape ops}}
tosa.reshape %v0, %v1 : (tensor<2x4xf32>, !tosa.shape<1>) -> tensor<8xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[0]> : tensor<1xindex>} : () -> !tosa.shape<1>
%v2 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{one rank}}
tosa.slice %v0, %v1, %v2 : (tensor<2x4xf32>, !tosa.shape<1>, !tosa.shape<2>) -> tensor<1x1xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[0, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{multiple}}
tosa.tile %v0, %v1 : (tensor<2x4xf32>, !tosa.shape<2>) -> tensor<?x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{each dimension once}}
tosa.transpose %v0 {perms = array<i32: 1, 1>} : (tensor<2x4xf32>) -> tensor<4x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{permuted}}
tosa.transpose %v0 {perms = array<i32: 1, 0>} : (tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{negative}}
tosa.reverse %v0 {axis = -1 : i32} : (tensor<2x4xf32>) -> tensor<2x4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x2x3xf32>
%v1 = "demo.value"() : () -> tensor<2x2xi32>
// expected-error @+1 {{batch}}
tosa.gather %v0, %v1 : (tensor<1x2x3xf32>, tensor<2x2xi32>) -> tensor<1x2x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x2x3xf32>
%v1 = "demo.value"() : () -> tensor<1x4xi32>
%v2 = "demo.value"() : () -> tensor<1x4x3xf32>
// expected-error @+1 {{different rows}}
tosa.scatter %v0, %v1, %v2 : (tensor<1x2x3xf32>, tensor<1x4xi32>, tensor<1x4x3xf32>) -> tensor<1x2x3xf32>

// -----

%v0 = "demo.value"() : () -> tensor<1x3x4xf32>
%v1 = "demo.value"() : () -> tensor<1x3x4xf32>
// expected-error @+1 {{powers of two}}
tosa.fft2d %v0, %v1 {inverse = false} : (tensor<1x3x4xf32>, tensor<1x3x4xf32>) -> (tensor<1x3x4xf32>, tensor<1x3x4xf32>)

// -----

%v0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
%v1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{one rank}}
tosa.add_shape %v0, %v1 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<1>

// -----

%v0 = tosa.const_shape {values = dense<[1]> : tensor<1xindex>} : () -> !tosa.shape<1>
%v1 = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
// expected-error @+1 {{rank of its result}}
tosa.concat_shape %v0, %v1 : (!tosa.shape<1>, !tosa.shape<2>) -> !tosa.shape<2>

// -----

// expected-error @+1 {{2 sizes}}
tosa.const_shape {values = dense<1> : tensor<3xindex>} : () -> !tosa.shape<2>

// -----

// expected-error @+1 {{no tosa.variable}}
tosa.variable_read @a : tensor<2xf32>

// -----

tosa.variable @a : tensor<3xf32>
// expected-error @+1 {{not tensor}}
tosa.variable_read @a : tensor<2xf32>

// -----

%v0 = "demo.value"() : () -> tensor<2xi1>
// expected-error @+1 {{one i1}}
tosa.cond_if %v0 : tensor<2xi1> { "tosa.yield"() : () -> () } else { "tosa.yield"() : () -> () }

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
// expected-error @+1 {{one i1}}
tosa.while_loop (%a = %v0) : (tensor<2x4xf32>) -> tensor<2x4xf32> { tosa.yield %a : tensor<2x4xf32> } do { ^bb0(%b: tensor<2x4xf32>): tosa.yield %b : tensor<2x4xf32> }

// -----

%v0 = "demo.value"() : () -> tensor<2x4xf32>
%v1 = tosa.const_shape {values = dense<[0, 0, -1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%v2 = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
// expected-error @+1 {{padded size}}
tosa.pad %v0, %v1, %v2 : (tensor<2x4xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<2x6xf32>

// -----

%0 = "demo.value"() : () -> tensor<*xf4E2M1FN>
%1 = "demo.value"() : () -> tensor<*xf8E8M0FNU>
%2 = "demo.value"() : () -> tensor<2x3x1xf8E8M0FNU>
// expected-error @+1 {{the batch size}}
%3 = "tosa.matmul_t_block_scaled"(%0, %1, %0, %2) <{block_size = #tosa.block_size<BLOCK_SIZE_32>}> : (tensor<*xf4E2M1FN>, tensor<*xf8E8M0FNU>, tensor<*xf4E2M1FN>, tensor<2x3x1xf8E8M0FNU>) -> tensor<1x2x3xf32>
