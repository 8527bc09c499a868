"demo.op"() {a = [!spirv.array<4 x vector<2xf16>, stride=4>, !spirv.rtarray<i8, stride=1>, !spirv.rtarray<bf16>, !spirv.matrix<4 x vector<2xf32>>, !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Rgba8>>, !spirv.coopmatrix<4x8xf32, Subgroup, MatrixA>]} : () -> ()

// -----

"demo.op"() {a = [!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xf32>, !spirv.arm.tensor<2xi8>, dense<[1, 2]> : !spirv.arm.tensor<2xi8>]} : () -> ()

// -----

"demo.op"() {a = [!spirv.struct<()>, !spirv.struct<(f32 [0, NonWritable, Offset=4], i32 [4]), Block, ArrayStride=8>, !spirv.struct<(f32, i8 [Flat])>]} : () -> ()

// -----

"demo.op"() {a = [!spirv.struct<none, ()>, !spirv.struct<list, (!spirv.ptr<!spirv.struct<list>, Uniform> [Location=1, Flat]), Block>, !spirv.struct<a, (!spirv.ptr<!spirv.struct<b, (!spirv.ptr<!spirv.struct<a>, Uniform>)>, Uniform>)>]} : () -> ()

// -----

"demo.op"() {a = [#spirv.vce<v1.0, [], []>, #spirv.interface_var_abi<(0, 1)>, #spirv.interface_var_abi<(2, 3), UniformConstant>]} : () -> ()

// -----

"demo.op"() {a = [#spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, #spirv.resource_limits<>>, #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, #spirv.resource_limits<>>, #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, AMD, #spirv.resource_limits<>>, #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, ARM:CPU, #spirv.resource_limits<>>, #spirv.target_env<#spirv.vce<v1.5, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Metal, Apple:IntegratedGPU:7, #spirv.resource_limits<>>]} : () -> ()
