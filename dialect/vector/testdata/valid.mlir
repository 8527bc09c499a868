func.func @f(%arg0: vector<2x4xf32>) {
  %0 = vector.bitcast %arg0 : vector<2x4xf32> to vector<2x8xi16>
  return
}

// -----

func.func @f(%arg0: vector<2xindex>) {
  %0 = vector.bitcast %arg0 : vector<2xindex> to vector<4xi32>
  return
}

// -----

func.func @f(%arg0: vector<1x[4]xf32>) {
  %0 = vector.broadcast %arg0 : vector<1x[4]xf32> to vector<2x3x[4]xf32>
  return
}

// -----

func.func @f(%arg0: f32) {
  %0 = vector.broadcast %arg0 : f32 to vector<2xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x[4]xf32>) {
  %0 = vector.shape_cast %arg0 : vector<2x[4]xf32> to vector<[8]xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x3x4xf32>) {
  %0 = vector.transpose %arg0, [2, 0, 1] : vector<2x3x4xf32> to vector<4x2x3xf32>
  return
}

// -----

func.func @f(%arg0: memref<2x3xf32>) {
  %0 = vector.type_cast %arg0 : memref<2x3xf32> to memref<vector<2x3xf32>>
  return
}

// -----

func.func @f(%arg0: memref<2x3xf32, strided<[3, 1]>>) {
  %0 = vector.type_cast %arg0 : memref<2x3xf32, strided<[3, 1]>> to memref<2xvector<3xf32>>
  return
}

// -----

func.func @f(%arg0: vector<2x3x[4]xf32>, %arg1: index) {
  %0 = vector.extract %arg0[1, %arg1] : vector<[4]xf32> from vector<2x3x[4]xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x1xf32>) {
  %0 = vector.extract %arg0[1, 0] : f32 from vector<2x1xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x1xf32>) {
  %0 = vector.extract %arg0[1] : vector<1xf32> from vector<2x1xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xf32>, %arg1: vector<2x3x4xf32>) {
  %0 = vector.insert %arg0, %arg1 [1, -1] : vector<4xf32> into vector<2x3x4xf32>
  return
}

// -----

func.func @f(%arg0: f32, %arg1: vector<f32>) {
  %0 = vector.insert %arg0, %arg1 [] : f32 into vector<f32>
  return
}

// -----

func.func @f(%arg0: vector<4x[8]x3xf32>) {
  %0 = vector.extract_strided_slice %arg0 {offsets = [1, 0], sizes = [2, 8], strides = [1, 1]} : vector<4x[8]x3xf32> to vector<2x[8]x3xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x[4]xf32>, %arg1: vector<3x4x[4]xf32>) {
  %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [2, 1, 0], strides = [1, 1]} : vector<2x[4]xf32> into vector<3x4x[4]xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x3xf32>, %arg1: vector<1x3xf32>) {
  %0 = vector.shuffle %arg0, %arg1 [2, -1, 0] : vector<2x3xf32>, vector<1x3xf32>
  return
}

// -----

func.func @f(%arg0: vector<f32>, %arg1: vector<f32>) {
  %0 = vector.shuffle %arg0, %arg1 [1, 0] : vector<f32>, vector<f32>
  return
}

// -----

func.func @f(%arg0: vector<2x1xf32>) {
  %0:2 = vector.to_elements %arg0 : vector<2x1xf32>
  return
}

// -----

func.func @f() {
  %0 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
  return
}

// -----

func.func @f() {
  %0 = vector.constant_mask [1] : vector<i1>
  return
}

// -----

func.func @f(%arg0: index) {
  %0 = vector.create_mask %arg0, %arg0 : vector<3x4xi1>
  return
}

// -----

func.func @f(%arg0: vector<4xi32>) {
  %0 = vector.reduction <maxsi>, %arg0 : vector<4xi32> into i32
  return
}

// -----

func.func @f(%arg0: vector<2x[3]x4xf32>, %arg1: vector<[3]xf32>) {
  %0 = vector.multi_reduction <add>, %arg0, %arg1 [0, 2] : vector<2x[3]x4xf32> to vector<[3]xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x3xf32>, %arg1: vector<2xf32>) {
  %dest, %accumulated_value = vector.scan <mul>, %arg0, %arg1 {inclusive = true, reduction_dim = 1 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%arg0: memref<8x8xf32, strided<[8, 1]>>, %arg1: index) {
  %0 = vector.load %arg0[%arg1, %arg1] : memref<8x8xf32, strided<[8, 1]>>, vector<2x4xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xvector<4xf32>>, %arg1: index) {
  %0 = vector.load %arg0[%arg1] : memref<8xvector<4xf32>>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<1xf32>, %arg1: memref<8xf32, strided<[2]>>, %arg2: index) {
  vector.store %arg0, %arg1[%arg2] : memref<8xf32, strided<[2]>>, vector<1xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32>, %arg1: vector<4xi1>, %arg2: vector<4xf32>, %arg3: index) {
  %0 = vector.maskedload %arg0[%arg3], %arg1, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32>, %arg1: vector<4xi1>, %arg2: vector<4xf32>, %arg3: index) {
  vector.maskedstore %arg0[%arg3], %arg1, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32>, %arg1: vector<4xi1>, %arg2: vector<4xf32>, %arg3: index) {
  %0 = vector.expandload %arg0[%arg3], %arg1, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32>, %arg1: vector<4xi1>, %arg2: vector<4xf32>, %arg3: index) {
  vector.compressstore %arg0[%arg3], %arg1, %arg2 : memref<8xf32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<8xf32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: index) {
  %0 = vector.gather %arg0[%arg4] [%arg1], %arg2, %arg3 : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xf32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: index) {
  vector.scatter %arg0[%arg4] [%arg1], %arg2, %arg3 : memref<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}

// -----

func.func @f(%arg0: tensor<8xf32>, %arg1: vector<4xi32>, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: index) {
  %0 = vector.scatter %arg0[%arg4] [%arg1], %arg2, %arg3 : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
  return
}

// -----

func.func @f(%arg0: memref<8x8xf32>, %arg1: f32, %arg2: index) {
  %0 = vector.transfer_read %arg0[%arg2, %arg2], %arg1 : memref<8x8xf32>, vector<4xf32>
  return
}

// -----

#map = affine_map<(d0, d1) -> (d1, 0, d0)>
func.func @f(%arg0: tensor<8x8xf32>, %arg1: f32, %arg2: vector<[2]x4xi1>, %arg3: index) {
  %0 = vector.transfer_read %arg0[%arg3, %arg3], %arg1, %arg2 {in_bounds = [false, true, false], permutation_map = #map} : tensor<8x8xf32>, vector<4x3x[2]xf32>
  return
}

// -----

func.func @f(%arg0: memref<8xvector<4xf32>>, %arg1: vector<4xf32>, %arg2: index) {
  %0 = vector.transfer_read %arg0[%arg2], %arg1 : memref<8xvector<4xf32>>, vector<2x4xf32>
  return
}

// -----

#map = affine_map<() -> (0)>
func.func @f(%arg0: memref<f32>, %arg1: f32) {
  %0 = vector.transfer_read %arg0[], %arg1 {permutation_map = #map} : memref<f32>, vector<1xf32>
  return
}

// -----

func.func @f(%arg0: memref<f32>, %arg1: f32) {
  %0 = vector.transfer_read %arg0[], %arg1 : memref<f32>, vector<f32>
  return
}

// -----

#map = affine_map<(d0, d1) -> (d1, d0)>
func.func @f(%arg0: vector<2x4xf32>, %arg1: tensor<8x8xf32>, %arg2: vector<4x2xi1>, %arg3: index) {
  %0 = vector.transfer_write %arg0, %arg1[%arg3, %arg3], %arg2 {permutation_map = #map} : vector<2x4xf32>, tensor<8x8xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xf32>, %arg1: memref<8xf32>, %arg2: index) {
  vector.transfer_write %arg0, %arg1[%arg2] {in_bounds = [true]} : vector<4xf32>, memref<8xf32>
  return
}

// -----

func.func @f(%arg0: vector<2xf32>, %arg1: vector<[3]xf32>) {
  %0 = vector.outerproduct %arg0, %arg1 : vector<2xf32>, vector<[3]xf32>
  return
}

// -----

func.func @f(%arg0: vector<2xi32>, %arg1: i32, %arg2: vector<2xi32>) {
  %0 = vector.outerproduct %arg0, %arg1, %arg2 {kind = #vector.kind<xor>} : vector<2xi32>, i32
  return
}

// -----

#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
func.func @f(%arg0: vector<2x4xf16>, %arg1: vector<4x[3]xf16>, %arg2: vector<2x[3]xf32>) {
  %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 {note} : vector<2x4xf16>, vector<4x[3]xf16> into vector<2x[3]xf32>
  return
}

// -----

#map = affine_map<(d0) -> (d0)>
#map1 = affine_map<(d0) -> ()>
func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: vector<4xf32>, %arg3: f32) {
  %0 = vector.mask %arg0 { vector.contract {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg1, %arg2, %arg3 : vector<4xf32>, vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<8xf32>, %arg3: f32, %arg4: index) {
  %0 = vector.mask %arg0, %arg1 { vector.transfer_read %arg2[%arg4], %arg3 : memref<8xf32>, vector<4xf32> } {note} : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<8xf32>, %arg3: index) {
  vector.mask %arg0 { vector.transfer_write %arg1, %arg2[%arg3] : vector<4xf32>, memref<8xf32> } : vector<4xi1>
  return
}

// -----

func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>) {
  %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}

// -----

func.func @f(%arg0: vector<2x3xi1>, %arg1: vector<2xf32>, %arg2: vector<3xf32>) {
  %0 = vector.mask %arg0 { vector.outerproduct %arg1, %arg2 : vector<2xf32>, vector<3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xi1>, %arg1: tensor<8xf32>, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>, %arg5: index) {
  %0 = vector.mask %arg0 { vector.gather %arg1[%arg5] [%arg2], %arg3, %arg4 : tensor<8xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xi1>, %arg1: vector<4xf32>) {
  %0 = vector.mask %arg0 { vector.yield %arg1 : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}

// -----

func.func @f(%arg0: vector<4xi1>) {
  vector.mask %arg0 { vector.yield } : vector<4xi1>
  return
}

// -----

func.func @f() {
  %vscale = vector.vscale
  return
}

// -----

// A vector of one element and that element stand for each other.
func.func @f(%arg0: vector<2x1xf32>, %arg1: vector<2xf32>) {
  %0 = vector.extract %arg0[1] : f32 from vector<2x1xf32>
  %1 = vector.extract %arg1[1] : vector<1xf32> from vector<2xf32>
  return
}

// -----

// DIFFERS: mlir-opt drops the attribute
func.func @f(%arg0: vector<2xf32>) {
  %0 = vector.outerproduct %arg0, %arg0 {note} : vector<2xf32>, vector<2xf32>
  return
}

// -----

// CHECK: vector.shuffle %0, %0 [0]
%0 = "demo.value"() : () -> vector<4xf32>
%1 = vector.shuffle %0, %0 [-0] : vector<4xf32>, vector<4xf32>

// -----

// DIFFERS: MLIR takes the value to pass through to have the type of the result.
// CHECK: "vector.mask"(
%0 = "demo.value"() : () -> vector<4xi1>
%1 = "demo.value"() : () -> vector<4xf32>
%2 = "vector.mask"(%0, %0) ({
  vector.yield %1 : vector<4xf32>
}) : (vector<4xi1>, vector<4xi1>) -> vector<4xf32>
