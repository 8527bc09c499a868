// expected-error @+1 {{1 to 32 bits}}
"demo.type"() : () -> !quant.any<i33>

// -----

// expected-error @+1 {{storage type}}
"demo.type"() : () -> !quant.any<q8>

// -----

// expected-error @+1 {{as integers}}
"demo.type"() : () -> !quant.any<f32>

// -----

// expected-error @+1 {{must rise}}
"demo.type"() : () -> !quant.any<i8<5:5>>

// -----

// expected-error @+1 {{within}}
"demo.type"() : () -> !quant.any<u8<0:256>>

// -----

// expected-error @+1 {{must rise}}
"demo.type"() : () -> !quant.calibrated<f32<1.0:0.5>>

// -----

// expected-error @+1 {{positive values}}
"demo.type"() : () -> !quant.uniform<i8:f16, 65505.0>

// -----

// expected-error @+1 {{positive values}}
"demo.type"() : () -> !quant.uniform<i8:f16, 1.0e-8>

// -----

// expected-error @+1 {{positive values}}
"demo.type"() : () -> !quant.uniform<i8:f32:0, {1.0, -1.0}>

// -----

// expected-error @+1 {{quantized dimension}}
"demo.type"() : () -> !quant.uniform<i8:f32:-1, {1.0}>

// -----

// expected-error @+1 {{block size}}
"demo.type"() : () -> !quant.uniform<i8:f32:{0:0}, {1.0}>

// -----

// expected-error @+1 {{one shape}}
"demo.type"() : () -> !quant.uniform<i8:f32:{0:1}, {{1.0}, {1.0, 2.0}}>

// -----

%v0 = "demo.value"() : () -> f16
// expected-error @+1 {{does not go with}}
quant.qcast %v0 : f16 to !quant.uniform<i8:f32, 1.0>

// -----

%v0 = "demo.value"() : () -> i16
// expected-error @+1 {{does not go with}}
quant.scast %v0 : i16 to !quant.uniform<i8:f32, 1.0>

// -----

%v0 = "demo.value"() : () -> f32
// expected-error @+1 {{only a tensor}}
quant.qcast %v0 : f32 to !quant.uniform<i8:f32:0, {1.0}>

// -----

%v0 = "demo.value"() : () -> tensor<1xf32>
// expected-error @+1 {{no dimension 1}}
quant.qcast %v0 : tensor<1xf32> to tensor<1x!quant.uniform<i8:f32:1, {1.0}>>

// -----

%v0 = "demo.value"() : () -> tensor<2xf32>
// expected-error @+1 {{1 scales}}
quant.qcast %v0 : tensor<2xf32> to tensor<2x!quant.uniform<i8:f32:0, {1.0}>>

// -----

%v0 = "demo.value"() : () -> tensor<3xf32>
// expected-error @+1 {{do not divide}}
quant.qcast %v0 : tensor<3xf32> to tensor<3x!quant.uniform<i8:f32:{0:2}, {1.0}>>

// -----

%v0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{need scales}}
quant.qcast %v0 : tensor<4xf32> to tensor<4x!quant.uniform<i8:f32:{0:2}, {1.0}>>

// -----

%v0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{Shape}}
quant.qcast %v0 : tensor<4xf32> to tensor<?x!quant.uniform<i8:f32, 1.0>>

// -----

%v0 = "demo.value"() : () -> i8
// expected-error @+1 {{needs}}
quant.scast %v0 : i8 to i8
