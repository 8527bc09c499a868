func.func @f(%arg0: memref<?x?xbf16>, %arg1: index, %arg2: !amx.tile<16x32xbf16>, %arg3: !amx.tile<16x16xf32>, %arg4: !amx.tile<16x64xi8>, %arg5: !amx.tile<16x16xi32>) {
  %0 = amx.tile_load %arg0[%arg1, %arg1] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  amx.tile_store %arg0[%arg1, %arg1], %0, %arg1 : memref<?x?xbf16>, !amx.tile<16x32xbf16>
  %1 = amx.tile_mulf %arg2, %arg2, %arg3 : !amx.tile<16x32xbf16>, !amx.tile<16x32xbf16>, !amx.tile<16x16xf32>
  %2 = amx.tile_muli %arg4 zext, %arg4, %arg5 : !amx.tile<16x64xi8>, !amx.tile<16x64xi8>, !amx.tile<16x16xi32>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{at most 16 rows}}
  %0 = amx.tile_zero : !amx.tile<17x16xf32>
  return
}

// -----
func.func @f(%m: memref<?x?xbf16>, %i: index, %a: !amx.tile<16x32xbf16>, %c: !amx.tile<16x16xf32>, %b: !amx.tile<16x64xi8>, %d: !amx.tile<16x16xi32>) {
  // expected-error @+1 {{}}
  %0 = amx.tile_load %m[%i] : memref<?x?xbf16> into !amx.tile<16x32xbf16>
  return
}

// -----
func.func @f(%m: memref<?xf32>, %i: index) {
  // expected-error @+1 {{contiguous rows}}
  %0 = amx.tile_load %m[%i] : memref<?xf32> into !amx.tile<16x16xf32>
  return
}

// -----
func.func @f(%a: !amx.tile<8x32xbf16>, %c: !amx.tile<16x16xf32>) {
  // expected-error @+1 {{does not have the shape}}
  %1 = amx.tile_mulf %a, %a, %c : !amx.tile<8x32xbf16>, !amx.tile<8x32xbf16>, !amx.tile<16x16xf32>
  return
}
