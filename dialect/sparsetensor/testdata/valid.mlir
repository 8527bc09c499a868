#sparse = #sparse_tensor.encoding<{ map = [s0](d0, d1) -> (d0 * s0 : dense, d1 : loose_compressed(nonunique, nonordered)), posWidth = 8, explicitVal = 1.000000e+00 : f32, implicitVal = 0.000000e+00 : f32 }>
"demo.attr"() {a = #sparse} : () -> ()

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>
"demo.attr"() {a = #sparse} : () -> ()

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), implicitVal = #complex.number<:f32 0.000000e+00, 0.000000e+00> : complex<f32> }>
%0 = "demo.type"() : () -> tensor<2xcomplex<f32>, #sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : batch, d1 : compressed) }>
%0 = "demo.value"() : () -> tensor<3x4xf32, #sparse>
%1 = sparse_tensor.values %0 : tensor<3x4xf32, #sparse> to memref<3x?xf32>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32 }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.coordinates %0 {level = 1 : index} : tensor<4x6xf32, #sparse> to memref<?xi32, strided<[?], offset: ?>>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32 }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.coordinates_buffer %0 : tensor<4x6xf32, #sparse> to memref<?xi32>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.positions %0 {level = 1 : index} : tensor<4x6xf32, #sparse> to memref<?xindex>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(1, ?, 2)>, d1 : #sparse_tensor<slice(0, ?, 1)>) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.slice.offset %0 at 1 : tensor<4x6xf32, #sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : singleton) }>
%0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
%0 = "demo.value"() : () -> !sparse_tensor.storage_specifier<#sparse>
%1 = sparse_tensor.storage_specifier.get %0  lvl_sz at 3 : !sparse_tensor.storage_specifier<#sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>
#sparse1 = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : dense, d1 : compressed, d2 : dense, d3 : dense) }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.reinterpret_map %0 : tensor<4x6xf32, #sparse> to tensor<2x2x2x3xf32, #sparse1>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32 }>
%0 = "demo.value"() : () -> tensor<2xindex>
%1 = "demo.value"() : () -> tensor<5x2xi32>
%2 = "demo.value"() : () -> tensor<5xf32>
%3 = sparse_tensor.assemble (%0, %1), %2 : (tensor<2xindex>, tensor<5x2xi32>), tensor<5xf32> to tensor<4x6xf32, #sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = "demo.value"() : () -> tensor<5xindex>
%2 = "demo.value"() : () -> tensor<5xf32>
%ret_levels:2, %ret_values, %lvl_lens:2, %val_len = sparse_tensor.disassemble %0 : tensor<4x6xf32, #sparse> out_lvls(%1, %1 : tensor<5xindex>, tensor<5xindex>) out_vals(%2 : tensor<5xf32>) -> (tensor<5xindex>, tensor<5xindex>), tensor<5xf32>, (index, index), index

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> tensor<1x6xf32>
%1 = "demo.value"() : () -> tensor<3x6xf32>
%2 = sparse_tensor.concatenate %0, %1 {dimension = 0 : index} : tensor<1x6xf32>, tensor<3x6xf32> to tensor<4x?xf32, #sparse>

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>
%0 = "demo.value"() : () -> index
%1:4 = sparse_tensor.crd_translate  dim_to_lvl[%0, %0] as #sparse : index, index, index, index

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32 }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.reorder_coo  quick_sort %0 : tensor<4x6xf32, #sparse> to tensor<4x6xf32, #sparse>

// -----

#map = affine_map<(d0, d1) -> (d1, d0)>
%0 = "demo.value"() : () -> index
%1 = "demo.value"() : () -> memref<8xindex>
sparse_tensor.sort  heap_sort %0, %1 {perm_map = #map} : memref<8xindex>

// -----

%0 = "demo.value"() : () -> f32
%1 = sparse_tensor.unary %0 : f32 to f32
 present = {
}
 absent = {
  %cst = arith.constant 1.000000e+00 : f32
  sparse_tensor.yield %cst : f32
}

// -----

%0 = "demo.value"() : () -> f32
%1 = sparse_tensor.binary %0, %0 : f32, f32 to f32
 overlap = {
^bb0(%arg0: f32, %arg1: f32):
  sparse_tensor.yield %arg0 : f32
}
 left = identity
 right = {
}

// -----

%0 = "demo.value"() : () -> tensor<4xf32>
%1 = "demo.value"() : () -> f32
%2 = sparse_tensor.foreach in %0 init(%1) : tensor<4xf32>, f32 -> f32 do {
^bb0(%arg0: index, %arg1: f32, %arg2: f32):
  sparse_tensor.yield %arg1 : f32
}

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed(nonunique), d1 : singleton), crdWidth = 32 }>
%0 = "demo.value"() : () -> tensor<4x6xf32, #sparse>
%1 = sparse_tensor.extract_iteration_space %0 lvls = 0 to 2 : tensor<4x6xf32, #sparse> -> !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>
sparse_tensor.iterate %arg1 in %1 at(_, %arg0) : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>  {
  %2 = sparse_tensor.extract_value %0 at %arg1 : tensor<4x6xf32, #sparse>, !sparse_tensor.iterator<#sparse, lvls = 0 to 2>
}

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> !sparse_tensor.iter_space<#sparse, lvls = 0>
%1 = "demo.value"() : () -> index
%2 = sparse_tensor.iterate %arg2 in %0 at(%arg1) iter_args(%arg0 = %1) : !sparse_tensor.iter_space<#sparse, lvls = 0>  -> index {
  sparse_tensor.yield %arg1 : index
}

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> !sparse_tensor.iter_space<#sparse, lvls = 0>
%1 = "demo.value"() : () -> f32
%2 = sparse_tensor.coiterate (%0, %0) at(%arg1) iter_args(%arg0 = %1) : (!sparse_tensor.iter_space<#sparse, lvls = 0>, !sparse_tensor.iter_space<#sparse, lvls = 0>) -> f32
case %arg2, _ {
  sparse_tensor.yield %arg0 : f32
}
case %arg2, %arg3 {
  sparse_tensor.yield %arg0 : f32
}

// -----

// CHECK: (d0 : compressed) }>
%0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 32, crdWidth = 8}>>

// -----

// DIFFERS: MLIR drops the type of the set.
// CHECK: crdUsedLvls = 0 : ui64
#list = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
%0 = "demo.value"() : () -> !sparse_tensor.iter_space<#list, lvls = 0>
"sparse_tensor.iterate"(%0) <{crdUsedLvls = 0 : ui64}> ({
^bb0(%it: !sparse_tensor.iterator<#list, lvls = 0>):
  "sparse_tensor.yield"() : () -> ()
}) : (!sparse_tensor.iter_space<#list, lvls = 0>) -> ()
