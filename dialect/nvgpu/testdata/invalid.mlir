func.func @f(%a: memref<8x8xf32, strided<[8, 0]>>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{the last stride of each memref must be 1}}
  %r = nvgpu.device_async_copy %a[%x, %x], %b[%x], 4 {bypassL1} : memref<8x8xf32, strided<[8, 0]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf32, strided<[8, 1]>>, %b: memref<8xf32, 1>, %x: index) {
  // expected-error @+1 {{its destination must be in shared memory}}
  %r = nvgpu.device_async_copy %a[%x, %x], %b[%x], 4 {bypassL1} : memref<8x8xf32, strided<[8, 1]>> to memref<8xf32, 1>
  return
}

// -----

func.func @f(%a: memref<8x8xf32, strided<[8, 1]>>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{can copy 4, 8 or 16 bytes, not}}
  %r = nvgpu.device_async_copy %a[%x, %x], %b[%x], 8 {bypassL1} : memref<8x8xf32, strided<[8, 1]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf32, strided<[8, 1]>>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{only a copy of 16 bytes can bypass L1}}
  %r = nvgpu.device_async_copy %a[%x, %x], %b[%x], 2 {bypassL1} : memref<8x8xf32, strided<[8, 1]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf16, strided<[8, 1]>>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{cannot copy}}
  %r = nvgpu.device_async_copy %a[%x, %x], %b[%x], 4 {bypassL1} : memref<8x8xf16, strided<[8, 1]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf32, strided<[8, 1]>>, %b: memref<8xf32, 3>, %x: index) {
  // expected-error @+1 {{needs an index for each dimension of each memref}}
  %r = nvgpu.device_async_copy %a[%x], %b[%x], 4 {bypassL1} : memref<8x8xf32, strided<[8, 1]>> to memref<8xf32, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf16, 1>, %x: index) {
  // expected-error @+1 {{its source must be in shared memory}}
  %r = nvgpu.ldmatrix %a[%x, %x] {numTiles = 4 : i32, transpose = true} : memref<8x8xf16, 1> -> vector<4x2xf16>
  return
}

// -----

func.func @f(%a: memref<8x8xf16, 3>, %x: index) {
  // expected-error @+1 {{its result must be}}
  %r = nvgpu.ldmatrix %a[%x, %x] {numTiles = 8 : i32, transpose = true} : memref<8x8xf16, 3> -> vector<4x2xf16>
  return
}

// -----

func.func @f(%a: memref<8x8xf32, 3>, %x: index) {
  // expected-error @+1 {{can transpose only elements of 16 bits}}
  %r = nvgpu.ldmatrix %a[%x, %x] {numTiles = 4 : i32, transpose = true} : memref<8x8xf32, 3> -> vector<4x2xf32>
  return
}

// -----

func.func @f(%a: vector<8x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{in each thread and have}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 16]} : (vector<8x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

// DIFFERS: mlir-opt reads past the end of the array.
func.func @f(%a: vector<4x2xf16>, %b: vector<2x2xf16>, %c: vector<2x2xf32>) {
  // expected-error @+1 {{its mmaShape needs three sizes}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 16]} : (vector<4x2xf16>, vector<2x2xf16>, vector<2x2xf32>) -> vector<2x2xf32>
  return
}

// -----

func.func @f(%a: vector<2x1xf16>, %b: vector<1x1xf16>, %c: vector<2x2xf16>) {
  // expected-error @+1 {{tf32Enabled is only for f32}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xf16>, vector<1x1xf16>, vector<2x2xf16>) -> vector<2x2xf16>
  return
}

// -----

func.func @f(%a: vector<2x1xi32>, %b: vector<1x1xi32>, %c: vector<2x2xi32>) {
  // expected-error @+1 {{cannot multiply matrices of}}
  %r = nvgpu.mma.sync(%a, %b, %c) {mmaShape = [16, 8, 4], tf32Enabled} : (vector<2x1xi32>, vector<1x1xi32>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<8x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  // expected-error @+1 {{in each thread and have}}
  %r = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<8x4xi8>, vector<8x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  // expected-error @+1 {{its selector must be 0 or 1, not}}
  %r = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 2 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<4x4xi16>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  // expected-error @+1 {{cannot multiply matrices of}}
  %r = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%d) {mmaShape = [16, 8, 64], sparsitySelector = 1 : i32} : (vector<4x4xi16>, vector<4x4xi16>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

// DIFFERS: mlir-opt reads past the end of the array.
func.func @f(%a: vector<4x4xi8>, %c: vector<2x2xi32>, %d: vector<2xi16>) {
  // expected-error @+1 {{its mmaShape needs three sizes}}
  %r = nvgpu.mma.sp.sync(%a, %a, %c) metadata(%d) {mmaShape = [16, 64], sparsitySelector = 1 : i32} : (vector<4x4xi8>, vector<4x4xi8>, vector<2x2xi32>) -> vector<2x2xi32>
  return
}

// -----

func.func @f(%a: vector<4xf32>) {
  // expected-error @+1 {{has only the form with approx and ftz}}
  %r = nvgpu.rcp %a {rounding = rn, ftz} : vector<4xf32>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<16x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 3>, %x: index) {
  // expected-error @+1 {{but its tensor map is for}}
  nvgpu.tma.async.load %a[%x, %x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<16x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8x64xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 3>, %x: index) {
  // expected-error @+1 {{needs rows of}}
  nvgpu.tma.async.load %a[%x, %x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<8x64xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 1>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 3>, %x: index) {
  // expected-error @+1 {{the box of its tensor map must be in shared memory}}
  nvgpu.tma.async.load %a[%x, %x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 1>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 1>, %x: index) {
  // expected-error @+1 {{its buffer must be in shared memory}}
  nvgpu.tma.async.load %a[%x, %x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 1>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = interleave_16b>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 3>, %x: index) {
  // expected-error @+1 {{its tensor map cannot be interleaved}}
  nvgpu.tma.async.load %a[%x, %x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = interleave_16b>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, %b: !nvgpu.mbarrier.group<memorySpace = 3>, %c: memref<8x32xf32, 3>, %x: index) {
  // expected-error @+1 {{needs a coordinate for each dimension, and at most}}
  nvgpu.tma.async.load %a[%x], %b[%x] to %c : !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>, !nvgpu.mbarrier.group<memorySpace = 3> -> memref<8x32xf32, 3>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %c: memref<4xf32, 3>, %x: index) {
  // expected-error @+1 {{but its tensor map is for}}
  nvgpu.tma.async.store %c to %a[%x] : memref<4xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<8xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<2xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %c: memref<2xf32, 3>, %x: index) {
  // expected-error @+1 {{each row must be a multiple of 16 bytes}}
  nvgpu.tma.async.store %c to %a[%x] : memref<2xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<2xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 1>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %c: memref<4xf32, 3>, %x: index) {
  // expected-error @+1 {{the box of its tensor map must be in shared memory}}
  nvgpu.tma.async.store %c to %a[%x] : memref<4xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 1>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>, %c: memref<4xf32, 1>, %x: index) {
  // expected-error @+1 {{its buffer must be in shared memory}}
  nvgpu.tma.async.store %c to %a[%x] : memref<4xf32, 1> -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_16b>, %c: memref<4xf32, 3>, %x: index) {
  // expected-error @+1 {{its tensor map cannot be interleaved}}
  nvgpu.tma.async.store %c to %a[%x] : memref<4xf32, 3> -> !nvgpu.tensormap.descriptor<tensor = memref<4xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = interleave_16b>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %x: index) {
  // expected-error @+1 {{needs rows of}}
  %r = nvgpu.tma.create.descriptor %a box[%x, %x, %x, %x, %x] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8x64xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %x: index) {
  // expected-error @+1 {{the box of its tensor map must be in shared memory}}
  %r = nvgpu.tma.create.descriptor %a box[%x, %x, %x, %x, %x] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 1>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %x: index) {
  // expected-error @+1 {{its tensor map cannot be interleaved}}
  %r = nvgpu.tma.create.descriptor %a box[%x, %x, %x, %x, %x] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = interleave_16b>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %x: index) {
  // expected-error @+1 {{a box has at most}}
  %r = nvgpu.tma.create.descriptor %a box[%x, %x, %x, %x, %x, %x] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<8x32xf32, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: memref<128x128xf16, 3>, %b: !nvgpu.tensormap.descriptor<tensor = memref<128x128xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @+1 {{needs rows of}}
  %r = nvgpu.warpgroup.generate.descriptor %a, %b : memref<128x128xf16, 3>, !nvgpu.tensormap.descriptor<tensor = memref<128x128xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<128x128xf16, 3>>
  return
}

// -----

func.func @f(%a: memref<64x64xf16, 6>, %b: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 6>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @+1 {{the box of its tensor map must be in shared memory}}
  %r = nvgpu.warpgroup.generate.descriptor %a, %b : memref<64x64xf16, 6>, !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 6>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<64x64xf16, 6>>
  return
}

// -----

func.func @f(%a: memref<64x64xf16, 3>, %b: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = interleave_16b>) {
  // expected-error @+1 {{its tensor map cannot be interleaved}}
  %r = nvgpu.warpgroup.generate.descriptor %a, %b : memref<64x64xf16, 3>, !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = swizzle_128b, l2promo = none, oob = zero, interleave = interleave_16b> -> <tensor = memref<64x64xf16, 3>>
  return
}

// -----

func.func @f(%a: memref<64x64xf16, 3>, %b: !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>) {
  // expected-error @+1 {{its tensor map must have}}
  %r = nvgpu.warpgroup.generate.descriptor %a, %b : memref<64x64xf16, 3>, !nvgpu.tensormap.descriptor<tensor = memref<64x64xf16, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none> -> <tensor = memref<64x64xf16, 3>>
  return
}

// -----

func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<128x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x40xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x40xf32>>) {
  // expected-error @+1 {{cannot be added to}}
  %r = nvgpu.warpgroup.mma %a, %b, %c {transposeA, transposeB} : !nvgpu.warpgroup.descriptor<tensor = memref<128x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x40xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x40xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x40xf32>>
  return
}

// -----

func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, %b: !nvgpu.warpgroup.descriptor<tensor = memref<16x20xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x20xf32>>) {
  // expected-error @+1 {{has no form with}}
  %r = nvgpu.warpgroup.mma %a, %b, %c {transposeA, transposeB} : !nvgpu.warpgroup.descriptor<tensor = memref<64x16xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<16x20xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x20xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x20xf32>>
  return
}

// -----

func.func @f(%a: memref<128x40xf32, 3>) {
  %r = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x40xf32>>
  // expected-error @+1 {{cannot store}}
  nvgpu.warpgroup.mma.store %r, %a : <fragmented = vector<64x40xf32>> to memref<128x40xf32, 3>
  return
}

// -----

func.func @f(%a: memref<32x40xf32, 3>) {
  // expected-error @+1 {{no warpgroup instruction accumulates to}}
  %r = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<32x40xf32>>
  nvgpu.warpgroup.mma.store %r, %a : <fragmented = vector<32x40xf32>> to memref<32x40xf32, 3>
  return
}

// -----

func.func @f(%a: memref<64x40xf16, 3>) {
  %r = nvgpu.warpgroup.mma.init.accumulator -> <fragmented = vector<64x40xf16>>
  // expected-error @+1 {{can store only f32}}
  nvgpu.warpgroup.mma.store %r, %a : <fragmented = vector<64x40xf16>> to memref<64x40xf16, 3>
  return
}

// -----

func.func @f(%a: memref<8x8xf64, 3>, %x: index) {
  // expected-error @+1 {{its elements must be numbers of at most 32 bits}}
  %r = nvgpu.ldmatrix %a[%x, %x] {numTiles = 4 : i32, transpose = false} : memref<8x8xf64, 3> -> vector<4x1xf64>
  return
}

// -----

func.func @f(%a: memref<*xf32>, %x: index) {
  // expected-error @+1 {{each size in its tensor map must be from 1 to}}
  %r = nvgpu.tma.create.descriptor %a box[%x] : memref<*xf32> -> !nvgpu.tensormap.descriptor<tensor = memref<257xf32, 3>, swizzle = none, l2promo = none, oob = zero, interleave = none>
  return
}

// -----

func.func @f(%a: !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>, %c: !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>) {
  // expected-error @+1 {{cannot transpose A alone}}
  %r = nvgpu.warpgroup.mma %a, %a, %c {transposeA} : !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>, !nvgpu.warpgroup.descriptor<tensor = memref<64x64xf16, 3>>, !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>> -> !nvgpu.warpgroup.accumulator<fragmented = vector<64x64xf32>>
  return
}
