func.func @f(%v0: vector<1xindex>) {
  // expected-error @+1 {{the rows of vector<1xindex> and vector<4xi32> must have as many bits}}
  vector.bitcast %v0 : vector<1xindex> to vector<4xi32>
  return
}

// -----

func.func @f(%v0: vector<1x4xf32>) {
  // expected-error @+1 {{may change only the last dimension, but vector<1x4xf32> and vector<2x8xi16> differ in dimension 0}}
  vector.bitcast %v0 : vector<1x4xf32> to vector<2x8xi16>
  return
}

// -----

func.func @f(%v0: vector<1x4xf32>) {
  // expected-error @+1 {{vector<1x4xf32> does not stretch to vector<2x3x[4]xf32>}}
  vector.broadcast %v0 : vector<1x4xf32> to vector<2x3x[4]xf32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: vector<5xi1>, %v2: vector<4xf32>, %arg: index) {
  // expected-error @+1 {{the mask vector<5xi1> must be as long as vector<4xf32>}}
  vector.compressstore %v0[%arg], %v1, %v2 : memref<8xf32>, vector<5xi1>, vector<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{if one size is zero, all must be}}
  vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{size 2 does not fit dimension 0 of vector<i1>}}
  vector.constant_mask [2] : vector<i1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{vector<3x[4]xi1> needs 2 sizes, not 1}}
  vector.constant_mask [2] : vector<3x[4]xi1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must set all or none of scalable dimension 1}}
  vector.constant_mask [2, 1] : vector<3x[4]xi1>
  return
}

// -----

func.func @f(%v0: vector<2xf32>, %v1: vector<2xf32>, %v2: vector<2xf32>) {
  // expected-error @+1 {{needs a reduction that indexes both factors}}
  vector.contract {iterator_types = ["parallel"], indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>]} %v0, %v1, %v2 : vector<2xf32>, vector<2xf32> into vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<2x4xf16>, %v1: vector<4x[3]xf16>, %v2: vector<2x[3]xf32>) {
  // expected-error @+1 {{indexing map 0 must pick a loop of its own for each dimension of vector<2x4xf16>}}
  vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} %v0, %v1, %v2 {note} : vector<2x4xf16>, vector<4x[3]xf16> into vector<2x[3]xf32>
  return
}

// -----

func.func @f(%v0: vector<2x4xf16>, %v1: vector<4x[3]xf16>, %v2: vector<2x[3]xf32>) {
  // expected-error @+1 {{every loop must index one of its factors}}
  vector.contract {indexing_maps = [affine_map<(d0, d1, d2) -> (d1, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>], iterator_types = ["parallel", "parallel", "reduction"]} %v0, %v1, %v2 {note} : vector<2x4xf16>, vector<4x[3]xf16> into vector<2x[3]xf32>
  return
}

// -----

func.func @f(%v0: vector<2xf32>) {
  // expected-error @+1 {{a part must be a scalar rather than vector<f32>}}
  vector.extract %v0[1] : vector<f32> from vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<1xf32>) {
  // expected-error @+1 {{2 indices are too many for vector<1xf32>}}
  vector.extract %v0[1, 0] : f32 from vector<1xf32>
  return
}

// -----

func.func @f(%v0: vector<1x1xf32>) {
  // expected-error @+1 {{index 1 is outside dimension 0 of vector<1x1xf32>}}
  vector.extract %v0[1, 0] : f32 from vector<1x1xf32>
  return
}

// -----

func.func @f(%v0: vector<[8]x3xf32>) {
  // expected-error @+1 {{must take all of scalable dimension 0}}
  vector.extract_strided_slice %v0 {offsets = [1, 0], sizes = [2, 8], strides = [1, 1]} : vector<[8]x3xf32> to vector<2x[8]x3xf32>
  return
}

// -----

func.func @f(%v0: vector<4x[8]x3xf32>) {
  // expected-error @+1 {{needs as many offsets as sizes, and at most 3}}
  vector.extract_strided_slice %v0 {offsets = [1], sizes = [2, 8], strides = [1, 1]} : vector<4x[8]x3xf32> to vector<2x[8]x3xf32>
  return
}

// -----

func.func @f(%v0: vector<4x[8]x3xf32>) {
  // expected-error @+1 {{needs 2 strides, each of them 1}}
  vector.extract_strided_slice %v0 {offsets = [1, 0], sizes = [2, 8], strides = [1]} : vector<4x[8]x3xf32> to vector<2x[8]x3xf32>
  return
}

// -----

func.func @f(%v0: vector<1x[8]x3xf32>) {
  // expected-error @+1 {{2 elements from 1 on do not fit dimension 0 of vector<1x[8]x3xf32>}}
  vector.extract_strided_slice %v0 {offsets = [1, 0], sizes = [2, 8], strides = [1, 1]} : vector<1x[8]x3xf32> to vector<2x[8]x3xf32>
  return
}

// -----

func.func @f(%v0: vector<4xf32>, %v1: vector<3x4xf32>) {
  // expected-error @+1 {{placing vector<4xf32> in vector<3x4xf32> takes 1 indices}}
  vector.insert %v0, %v1[1, -1] : vector<4xf32> into vector<3x4xf32>
  return
}

// -----

func.func @f(%v0: vector<2x[4]xf32>, %v1: vector<4x[4]xf32>) {
  // expected-error @+1 {{needs 2 offsets, not 3}}
  vector.insert_strided_slice %v0, %v1 {offsets = [2, 1, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<4x[4]xf32>
  return
}

// -----

func.func @f(%v0: vector<2x4xf32>, %v1: vector<3x4x[4]xf32>) {
  // expected-error @+1 {{vector<2x4xf32> and vector<3x4x[4]xf32> must agree in each scalable dimension}}
  vector.insert_strided_slice %v0, %v1 {offsets = [2, 1, 0], strides = [1, 1]} : vector<2x4xf32> into vector<3x4x[4]xf32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %arg: index) {
  // expected-error @+1 {{memref<8xf32> has fewer dimensions than vector<2x4xf32>}}
  vector.load %v0[%arg] : memref<8xf32>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v0: memref<8xvector<f32>>, %arg: index) {
  // expected-error @+1 {{memref<8xvector<f32>> holds neither vector<4xf32> nor its elements}}
  vector.load %v0[%arg] : memref<8xvector<f32>>, vector<4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xvector<4xf32>>, %arg: index) {
  // expected-error @+1 {{memref<8x8xvector<4xf32>> needs 2 indices, not 1}}
  vector.load %v0[%arg] : memref<8x8xvector<4xf32>>, vector<4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32, strided<[8, 1]>>, %arg: index) {
  // expected-error @+1 {{memref<8x8xf32, strided<[8, 1]>> needs 2 indices, not 1}}
  vector.load %v0[%arg] : memref<8x8xf32, strided<[8, 1]>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32, strided<[8, 2]>>, %arg: index) {
  // expected-error @+1 {{the last stride of memref<8x8xf32, strided<[8, 2]>> must be 1}}
  vector.load %v0[%arg, %arg] : memref<8x8xf32, strided<[8, 2]>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf16, strided<[8, 1]>>, %arg: index) {
  // expected-error @+1 {{memref<8x8xf16, strided<[8, 1]>> holds neither vector<2x4xf32> nor its elements}}
  vector.load %v0[%arg, %arg] : memref<8x8xf16, strided<[8, 1]>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%v0: memref<8x8xf32, strided<[8, 1]>>, %arg: index) {
  // expected-error @+1 {{memref<8x8xf32, strided<[8, 1]>> has fewer dimensions than vector<2x2x4xf32>}}
  vector.load %v0[%arg, %arg] : memref<8x8xf32, strided<[8, 1]>>, vector<2x2x4xf32>
  return
}

// -----

func.func @f(%v0: vector<4xi1>) {
  // expected-error @+1 {{vector.vscale cannot be masked}}
  vector.mask %v0 { vector.vscale } : vector<4xi1> -> index
  return
}

// -----

func.func @f(%v0: vector<4xi1>) {
  // expected-error @+1 {{its body must be at most one op and a vector.yield}}
  vector.mask %v0 { vector.vscale vector.vscale } : vector<4xi1>
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: f32) {
  // expected-error @+1 {{a mask without a result has nothing to pass through}}
  vector.mask %v0, %v1 { } : vector<4xi1>
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<4xf32>) {
  // expected-error @+1 {{has 0 results, but yields 1 values}}
  vector.mask %v0 { vector.reduction <add>, %v1 : vector<4xf32> into f32 } : vector<4xi1>
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: f32, %v2: vector<4xf32>) {
  // expected-error @+1 {{vector.reduction cannot pass a value through}}
  vector.mask %v0, %v1 { vector.reduction <add>, %v2 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<f32>) {
  // expected-error @+1 {{its mask must be vector<i1>, not vector<4xi1>}}
  vector.mask %v0 { vector.reduction <add>, %v1 : vector<f32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<4xf32>) {
  // expected-error @+1 {{must give the results of its vector.reduction}}
  vector.mask %v0 { vector.reduction <add>, %v1 : vector<4xf32> into f16 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<4xf32>, %v2: vector<4xf32>, %v3: f32) {
  // expected-error @+1 {{needs 3 indexing maps, not 2}}
  vector.mask %v0 { vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["reduction"]} %v1, %v2, %v3 : vector<4xf32>, vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<4xf32>, %v2: vector<4xf32>, %v3: f32) {
  // expected-error @+1 {{"window" is not a kind of iterator}}
  vector.mask %v0 { vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["window"]} %v1, %v2, %v3 : vector<4xf32>, vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: vector<4xi1>, %v1: vector<5xf32>, %v2: vector<4xf32>, %v3: f32) {
  // expected-error @+1 {{dimension 0 of vector<5xf32> must be 4}}
  vector.mask %v0 { vector.contract {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> ()>], iterator_types = ["reduction"]} %v1, %v2, %v3 : vector<5xf32>, vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: vector<4xi1>, %v2: vector<5xf32>, %arg: index) {
  // expected-error @+1 {{passes vector<5xf32> through, but gives vector<4xf32>}}
  vector.maskedload %v0[%arg], %v1, %v2 : memref<8xf32>, vector<4xi1>, vector<5xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: vector<5xi1>, %v2: vector<4xf32>, %arg: index) {
  // expected-error @+1 {{the mask vector<5xi1> must have the shape of vector<4xf32>}}
  vector.maskedstore %v0[%arg], %v1, %v2 : memref<8xf32>, vector<5xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%v0: vector<[3]x4xf32>, %v1: vector<[3]xf32>) {
  // expected-error @+1 {{its result must be vector<4xf32>, not vector<[3]xf32>}}
  vector.multi_reduction <add>, %v0, %v1 [0, 2] : vector<[3]x4xf32> to vector<[3]xf32>
  return
}

// -----

func.func @f(%v0: vector<2xf32>) {
  // expected-error @+1 {{expected two or three operands}}
  vector.outerproduct %v0 : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<[2]xf32>, %v1: vector<2xf32>) {
  // expected-error @+1 {{if its first operand is scalable, the second must be}}
  vector.outerproduct %v0, %v1 : vector<[2]xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<2x2xf32>, %v1: vector<[3]xf32>) {
  // expected-error @+1 {{cannot multiply vector<2x2xf32> by vector<[3]xf32>: a vector needs one dimension}}
  vector.outerproduct %v0, %v1 : vector<2x2xf32>, vector<[3]xf32>
  return
}

// -----

func.func @f(%v0: vector<4xf32>) {
  // expected-error @+1 {{cannot combine f32 by and}}
  vector.reduction <and>, %v0 : vector<4xf32> into f32
  return
}

// -----

func.func @f(%v0: vector<4x4xi32>) {
  // expected-error @+1 {{cannot reduce vector<4x4xi32>, which has several dimensions}}
  vector.reduction <maxsi>, %v0 : vector<4x4xi32> into i32
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<2xf32>) {
  // expected-error @+1 {{vector<3xf32> has no dimension 1}}
  vector.scan <mul>, %v0, %v1 {inclusive = true, reduction_dim = 1 : i64} : vector<3xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<2x3xf32>, %v1: vector<f32>) {
  // expected-error @+1 {{its initial value must be vector<2xf32>, not vector<f32>}}
  vector.scan <mul>, %v0, %v1 {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<f32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: vector<5xi32>, %v2: vector<4xi1>, %v3: vector<4xf32>, %arg: index) {
  // expected-error @+1 {{the indices vector<5xi32> must have the shape of vector<4xf32>}}
  vector.scatter %v0[%arg] [%v1], %v2, %v3 : memref<8xf32>, vector<5xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%v0: vector<[4]xf32>) {
  // expected-error @+1 {{vector<[4]xf32> and vector<[8]xf32> must have as many elements}}
  vector.shape_cast %v0 : vector<[4]xf32> to vector<[8]xf32>
  return
}

// -----

func.func @f(%v0: vector<2x4xf32>) {
  // expected-error @+1 {{vector<2x4xf32> and vector<[8]xf32> must have as many scalable dimensions}}
  vector.shape_cast %v0 : vector<2x4xf32> to vector<[8]xf32>
  return
}

// -----

func.func @f(%v0: vector<2x[4]xf16>) {
  // expected-error @+1 {{vector<2x[4]xf16> and vector<[8]xf32> must have one element type}}
  vector.shape_cast %v0 : vector<2x[4]xf16> to vector<[8]xf32>
  return
}

// -----

func.func @f(%v0: vector<2xf32>, %v1: vector<2xf32>) {
  // expected-error @+1 {{its mask cannot be empty}}
  vector.shuffle %v0, %v1 [] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v0: vector<f32>, %v1: vector<f32>) {
  // expected-error @+1 {{its operands have no row 2}}
  vector.shuffle %v0, %v1 [2, 0] : vector<f32>, vector<f32>
  return
}

// -----

func.func @f(%v0: vector<3xf32>, %v1: vector<1x3xf32>) {
  // expected-error @+1 {{vector<3xf32> and vector<1x3xf32> may differ only in their first size}}
  vector.shuffle %v0, %v1 [2, -1, 0] : vector<3xf32>, vector<1x3xf32>
  return
}

// -----

func.func @f(%v0: vector<2xf32>, %v1: memref<8xf32, strided<[2]>>, %arg: index) {
  // expected-error @+1 {{the last stride of memref<8xf32, strided<[2]>> must be 1}}
  vector.store %v0, %v1[%arg] : memref<8xf32, strided<[2]>>, vector<2xf32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: f32, %arg: index) {
  // expected-error @+1 {{the attribute masked has given way to in_bounds}}
  vector.transfer_read %v0[%arg], %v1 {masked = [true]} : memref<8xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%v0: memref<8xf32>, %v1: f32, %arg: index) {
  // expected-error @+1 {{a transfer between memref<8xf32> and vector<4x4xf32> needs a permutation_map}}
  vector.transfer_read %v0[%arg], %v1 : memref<8xf32>, vector<4x4xf32>
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: f32) {
  // expected-error @+1 {{vector<f16> is not made of whole elements of memref<f32>}}
  vector.transfer_read %v0[], %v1 : memref<f32>, vector<f16>
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: f32) {
  // expected-error @+1 {{its permutation_map must have 0 dimensions, no symbols and 0 results}}
  vector.transfer_read %v0[], %v1 {permutation_map = affine_map<() -> (0)>} : memref<f32>, vector<f32>
  return
}

// -----

func.func @f(%v0: memref<f32>, %v1: f32) {
  // expected-error @+1 {{each result of () -> (1) must be 0 or a dimension of its own}}
  vector.transfer_read %v0[], %v1 {permutation_map = affine_map<() -> (1)>} : memref<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%v0: vector<4xf32>, %v1: memref<8xf32>, %arg: index) {
  // expected-error @+1 {{cannot broadcast, as (d0) -> (0) does}}
  vector.transfer_write %v0, %v1[%arg] {permutation_map = affine_map<(d0) -> (0)>} : vector<4xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%v0: vector<f32>, %v1: memref<8xf32>, %arg: index) {
  // expected-error @+1 {{in_bounds must have 0 entries}}
  vector.transfer_write %v0, %v1[%arg] {in_bounds = [true]} : vector<f32>, memref<8xf32>
  return
}

// -----

func.func @f(%v0: vector<4xf32>, %v1: tensor<8x8xf32>, %v2: vector<4x2xi1>, %arg: index) {
  // expected-error @+1 {{permutation_map must have a result for each dimension of vector<4xf32>}}
  vector.transfer_write %v0, %v1[%arg, %arg], %v2 {permutation_map = affine_map<(d0, d1) -> (d1, d0)>} : vector<4xf32>, tensor<8x8xf32>
  return
}

// -----

func.func @f(%v0: vector<3x4xf32>) {
  // expected-error @+1 {{[2 0 1] is not a permutation of 2 dimensions}}
  vector.transpose %v0, [2, 0, 1] : vector<3x4xf32> to vector<4x2x3xf32>
  return
}

// -----

func.func @f(%v0: vector<2x3x4xf32>) {
  // expected-error @+1 {{permuting vector<2x3x4xf32> by [2 0 1] does not give vector<2x3xf32>}}
  vector.transpose %v0, [2, 0, 1] : vector<2x3x4xf32> to vector<2x3xf32>
  return
}

// -----

func.func @f(%v0: memref<3xf32>) {
  // expected-error @+1 {{memref<3xf32> and memref<vector<2x3xf32>> must hold the same scalars in the same shape}}
  vector.type_cast %v0 : memref<3xf32> to memref<vector<2x3xf32>>
  return
}

// -----

func.func @f(%v0: memref<2x3xf32, strided<[3, 1]>>) {
  // expected-error @+1 {{memref<2x3xf32, strided<[3, 1]>> and memref<vector<3xf32>> must hold the same scalars in the same shape}}
  vector.type_cast %v0 : memref<2x3xf32, strided<[3, 1]>> to memref<vector<3xf32>>
  return
}

// -----

func.func @f(%v0: memref<2x4xf32, strided<[3, 1]>>) {
  // expected-error @+1 {{memref<2x4xf32, strided<[3, 1]>> and memref<2xvector<3xf32>> must have the default layout}}
  vector.type_cast %v0 : memref<2x4xf32, strided<[3, 1]>> to memref<2xvector<3xf32>>
  return
}

// -----

%0 = "demo.value"() : () -> vector<4xi1>
%1 = "demo.value"() : () -> memref<2xcomplex<f32>>
%2 = "demo.value"() : () -> index
// expected-error @+1 {{is not made of whole elements}}
vector.transfer_write %0, %1[%2] : vector<4xi1>, memref<2xcomplex<f32>>
