%0:3 = "demo.types"() : () -> (!quant.any<i8>, !quant.any<u4<1:9>:bf16>, !quant.calibrated<f32<-5.000000e-01:1.250000e+00>>)

// -----

%0:3 = "demo.types"() : () -> (!quant.uniform<i8<-127:127>:f32, 1.000000e-01:-3>, !quant.uniform<u32:f16, 6.550400e+04>, !quant.uniform<i1:f8E4M3FN, 4.480000e+02>)

// -----

%0:3 = "demo.types"() : () -> (!quant.uniform<u8:f32:1, {2.000000e+00:120,5.000000e-01}>, !quant.uniform<u8:f32:{0:1, 1:2}, {{1.000000e-01:-56, 2.000000e+00}, {3.000000e+00:1, 4.000000e+00}}>, !quant.uniform<i8:f32:{}, {1.000000e+00}>)

// -----

%0 = "demo.value"() : () -> tensor<?x2xf32>
%1 = quant.qcast %0 : tensor<?x2xf32> to tensor<?x2x!quant.uniform<i8:f32:1, {1.000000e+00,2.000000e+00}>>

// -----

%0 = "demo.value"() : () -> tensor<2x?x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.000000e+00}, {2.000000e+00}}>>
%1 = quant.dcast %0 : tensor<2x?x!quant.uniform<i8:f32:{0:1, 1:2}, {{1.000000e+00}, {2.000000e+00}}>> to tensor<2x?xf32>

// -----

%0 = "demo.value"() : () -> i8
%1 = quant.scast %0 : i8 to !quant.uniform<u8:f32, 1.000000e+00>

// -----

// DIFFERS: mlir-opt prints this scale as bits, but reads them as an f64
%0 = "demo.type"() : () -> !quant.uniform<i8:f32:{0:1}, {0x4B800000}>
