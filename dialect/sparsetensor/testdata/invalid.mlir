// expected-error @+1 {{at least one level}}
"demo.attr"() {a = #sparse_tensor.encoding<{}>} : () -> ()

// -----

// expected-error @+1 {{no key}}
"demo.attr"() {a = #sparse_tensor.encoding<{size = 1}>} : () -> ()

// -----

// expected-error @+1 {{not 7}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i) -> (i : dense), posWidth = 7}>} : () -> ()

// -----

// expected-error @+1 {{declared twice}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i, i) -> (i : dense)}>} : () -> ()

// -----

// expected-error @+1 {{cannot have properties}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i) -> (i : dense(nonunique))}>} : () -> ()

// -----

// expected-error @+1 {{cannot be}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed(soa))}>} : () -> ()

// -----

// expected-error @+1 {{must follow}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i) -> (i : singleton)}>} : () -> ()

// -----

// expected-error @+1 {{come first}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : batch)}>} : () -> ()

// -----

// expected-error @+1 {{an inverse}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense, j : dense)}>} : () -> ()

// -----

// expected-error @+1 {{not the inverse}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = {a, b} (i = b, j = a) -> (a = i : dense, b = j : dense)}>} : () -> ()

// -----

// expected-error @+1 {{blocks of 4}}
"demo.attr"() {a = #sparse_tensor.encoding<{map = (i) -> (i floordiv 2 : dense, i mod 2 : structured[2, 4])}>} : () -> ()

// -----

// expected-error @+1 {{positive size}}
"demo.attr"() {a = #sparse_tensor<slice(0, 0, 1)>} : () -> ()

// -----

// expected-error @+1 {{for 2 dimensions}}
"demo.type"() : () -> tensor<2xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

// expected-error @+1 {{must be zero}}
"demo.type"() : () -> tensor<2xi64, #sparse_tensor.encoding<{map = (i) -> (i : dense), implicitVal = 1}>>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{no level 2}}
sparse_tensor.positions %v0 {level = 2 : index} : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> to memref<?xindex>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{give}}
sparse_tensor.values %v0 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> to memref<?xf64>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{share a buffer}}
sparse_tensor.coordinates_buffer %v0 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> to memref<?xindex>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{must be}}
sparse_tensor.slice.offset %v0 at 1 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{must be}}
sparse_tensor.print %v0 : tensor<4xf32>

// -----

%v0 = "demo.value"() : () -> tensor<?x6xf32>
// expected-error @+1 {{forget sizes}}
sparse_tensor.convert %v0 : tensor<?x6xf32> to tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> tensor<2xindex>
%v1 = "demo.value"() : () -> tensor<5xf32>
// expected-error @+1 {{3 buffers}}
sparse_tensor.assemble (%v0), %v1 : (tensor<2xindex>), tensor<5xf32> to tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> tensor<1x6xf32>
%v1 = "demo.value"() : () -> tensor<3x6xf32>
// expected-error @+1 {{join to}}
sparse_tensor.concatenate %v0, %v1 {dimension = 0 : index} : tensor<1x6xf32>, tensor<3x6xf32> to tensor<5x6xf32>

// -----

%v0 = "demo.value"() : () -> !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{needs a level}}
sparse_tensor.storage_specifier.get %v0 lvl_sz : !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{two COO}}
sparse_tensor.reorder_coo quick_sort %v0 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> to tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{sizes of levels}}
sparse_tensor.reinterpret_map %v0 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> to tensor<4x5xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>

// -----

%v0 = "demo.value"() : () -> f32
// expected-error @+1 {{further out}}
sparse_tensor.unary %v0 : f32 to f32 present = {} absent = { sparse_tensor.yield %v0 : f32 }

// -----

%v0 = "demo.value"() : () -> f32
// expected-error @+1 {{identity}}
sparse_tensor.binary %v0, %v0 : f32, f32 to f64 overlap = {} left = identity right = {}

// -----

%v0 = "demo.value"() : () -> f32
// expected-error @+1 {{yield}}
sparse_tensor.select %v0 : f32 { ^bb0(%a: f32): sparse_tensor.yield %a : f32 }

// -----

%v0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{arguments}}
sparse_tensor.foreach in %v0 : tensor<4xf32> do { ^bb0(%i: i32, %a: f32): "sparse_tensor.yield"() : () -> () }

// -----

%v0 = "demo.value"() : () -> tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>>
// expected-error @+1 {{parent iterator}}
sparse_tensor.extract_iteration_space %v0 lvls = 1 : tensor<4x6xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>> -> !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>, lvls = 1>

// -----

%v0 = "demo.value"() : () -> !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>, lvls = 0>
// expected-error @+1 {{beyond}}
sparse_tensor.iterate %it in %v0 at(_, %i) : !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>, lvls = 0> {}

// -----

%v0 = "demo.value"() : () -> !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>, lvls = 0>
// expected-error @+1 {{no other has}}
sparse_tensor.coiterate (%v0) : (!sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>, lvls = 0>) case %x {} case %x {}

// -----

%v0 = "demo.value"() : () -> index
// expected-error @+1 {{2 coordinates into 4}}
sparse_tensor.crd_translate dim_to_lvl [%v0] as #sparse_tensor.encoding<{map = {a, b, c, d} (i = a * 2 + c, j = b * 3 + d) -> (a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}> {} : index

// -----

#sparse = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>
%0 = "demo.value"() : () -> !sparse_tensor.iter_space<#sparse, lvls = 0>
// expected-error @+1 {{beyond the levels}}
"sparse_tensor.coiterate"(%0) <{cases = [1], crdUsedLvls = 2 : i64, operandSegmentSizes = array<i32: 1, 0>}> ({
^bb0(%i: index, %at: !sparse_tensor.iterator<#sparse, lvls = 0>):
  "sparse_tensor.yield"() : () -> ()
}) : (!sparse_tensor.iter_space<#sparse, lvls = 0>) -> ()
