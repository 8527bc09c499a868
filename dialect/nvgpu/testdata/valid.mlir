func.func @f(%arg0: memref<8x8xf32, strided<[8, 1]>>, %arg1: memref<8xf32, 3>, %arg2: index) {
  %0 = nvgpu.device_async_copy %arg0[%arg2, %arg2], %arg1[%arg2], 4 {bypassL1} : memref<8x8xf32, strided<[8, 1]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%arg0: memref<8x8xf16, 3>, %arg1: index) {
  %0 = nvgpu.ldmatrix %arg0[%arg1, %arg1] {numTiles = 4 : i32, transpose = true} : memref<8x8xf16, 3> -> vector<4x2xf16>
  return
}

// -----

func.func @f(%arg0: vector<4x2xf16>, %arg1: vector<2x2xf16>, %arg2: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%arg0, %arg1, %arg2) {mmaShape = [16, 8, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%arg0: vector<2x1xf32>, %arg1: vector<1x1xf32>, %arg2: vector<2x2xf32>) {
  %0 = nvgpu.mma.sync(%arg0, %arg1, %arg2) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xf32>, vector<1x1xf32>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%arg0: vector<1x1xf64>, %arg1: vector<1x2xf64>) {
  %0 = nvgpu.mma.sync(%arg0, %arg0, %arg1) {mmaShape = [8, 8, 4]} : (vector<1x1xf64>, vector<1x1xf64>, vector<1x2xf64>) -> vector<1x2xf64>
  return
}

// -----

func.func @f(%arg0: vector<4x4xi8>, %arg1: vector<2x2xi32>, %arg2: vector<2xi16>) {
  %0 = nvgpu.mma.sp.sync(%arg0, %arg0, %arg1) metadata(%arg2) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%arg0: vector<4xf32>) {
  %0 = nvgpu.rcp %arg0{rounding =  approx, ftz} : vector<4xf32>
  return
}

// -----

func.func @f(%arg0: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %arg1: !nvgpu.mbarrier.group<memorySpace = 3 : i64>, %arg2: memref<8x32xf32, 3>, %arg3: index) {
  nvgpu.tma.async.load %arg0[%arg3, %arg3], %arg1[%arg3] to %arg2 : <tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, <memorySpace = 3 : i64> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%arg0: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %arg1: memref<4xf32, 3>, %arg2: index) {
  nvgpu.tma.async.store %arg1 to %arg0[%arg2] : memref<4xf32, 3> -> <tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%arg0: memref<*xf32>, %arg1: index) {
  %0 = nvgpu.tma.create.descriptor %arg0 box[%arg1, %arg1, %arg1, %arg1, %arg1] : memref<*xf32> -> <tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%arg0: memref<64x64xf16, 3>, %arg1: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  %0 = nvgpu.warpgroup.generate.descriptor %arg0, %arg1 : memref<64x64xf16, 3>, <tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<64x64xf16, 3>>
  return
}

// -----

func.func @f(%arg0: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %arg1: !nvgpu.warpgroup.descriptor<tensor = memref<16x40xf16, 3>>, %arg2: !nvgpu.warpgroup.accumulator<fragmented = vector<64x40xf32>>) {
  %0 = nvgpu.warpgroup.mma %arg0, %arg1, %arg2 {transposeA, transposeB} : <tensor = memref<64x16xf16, 3>>, <tensor = memref<16x40xf16, 3>>, <fragmented = vector<64x40xf32>> -> <fragmented = vector<64x40xf32>>
  return
}

// -----

func.func @f(%arg0: memref<64x40xf32, 3>) {
  %0 = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x40xf32>>
  nvgpu.warpgroup.mma.store %0, %arg0 : <fragmented = vector<64x40xf32>> to memref<64x40xf32, 3>
  return
}
