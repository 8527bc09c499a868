func.func @f(%arg0: index) {
  %alloc = memref.alloc(%arg0)[%arg0] {alignment = 64 : i64} : memref<?x3xf32, strided<[3, 1], offset: ?>>
  %alloca = memref.alloca() : memref<5xi8>
  %0 = memref.realloc %alloca(%arg0) : memref<5xi8> to memref<?xi8>
  %view = memref.view %0[%arg0][%arg0] : memref<?xi8> to memref<?xi16>
  %assume_align = memref.assume_alignment %view, 8 : memref<?xi16>
  %1:2 = memref.distinct_objects %view, %0 : memref<?xi16>, memref<?xi8>
  %dim = memref.dim %view, %arg0 : memref<?xi16>
  %intptr = memref.extract_aligned_pointer_as_index %view : memref<?xi16> -> index
  %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %alloc : memref<?x3xf32, strided<[3, 1], offset: ?>> -> memref<f32>, index, index, index, index, index
  %cast = memref.cast %alloca : memref<5xi8> to memref<?xi8, strided<[?], offset: ?>>
  %memspacecast = memref.memory_space_cast %alloca : memref<5xi8> to memref<5xi8, 3>
  return
}

// -----

func.func @f(%arg0: index, %arg1: memref<7xf32>, %arg2: memref<7xf32, 1>, %arg3: memref<i32>) {
  memref.dma_start %arg1[%arg0], %arg2[%arg0], %arg0, %arg3[] : memref<7xf32>, memref<7xf32, 1>, memref<i32>
  memref.dma_start %arg1[%arg0], %arg2[%arg0], %arg0, %arg3[], %arg0, %arg0 : memref<7xf32>, memref<7xf32, 1>, memref<i32>
  memref.dma_wait %arg3[], %arg0 : memref<i32>
  memref.prefetch %arg1[%arg0], write, locality<2>, instr : memref<7xf32>
  %0 = memref.generic_atomic_rmw %arg1[%arg0] : memref<7xf32> {
  ^bb0(%arg4: f32):
    memref.atomic_yield %arg4 : f32
  } {note}
  %1 = memref.atomic_rmw maxnumf %0, %arg1[%arg0] : (f32, memref<7xf32>) -> f32
  memref.alloca_scope  {
  }
  %2 = memref.alloca_scope  -> (f32) {
    memref.alloca_scope.return %1 : f32
  }
  return
}

// -----

memref.global "private" constant @table : memref<2xi16> = dense<[3, 4]>
memref.global @scratch : memref<2xi16> = uninitialized {alignment = 8 : i64}
memref.global @elsewhere : memref<f64>
func.func @f() {
  %0 = memref.get_global @table : memref<2xi16>
  return
}

// -----

func.func @f(%arg0: index, %arg1: memref<6x1x10xf32>, %arg2: memref<2xindex>, %arg3: memref<6xf32, strided<[1]>>) {
  %subview = memref.subview %arg1[1, 0, %arg0] [1, 1, 5] [1, 1, 2] : memref<6x1x10xf32> to memref<1x5xf32, strided<[10, 2], offset: ?>>
  %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<1x5xf32, strided<[10, 2], offset: ?>> into memref<5xf32, strided<[2], offset: ?>>
  %expand_shape = memref.expand_shape %arg3 [[0, 1]] output_shape [2, 3] : memref<6xf32, strided<[1]>> into memref<2x3xf32>
  %transpose = memref.transpose %arg1 (d0, d1, d2) -> (d2, d0, d1) : memref<6x1x10xf32> to memref<10x6x1xf32, strided<[1, 10, 10]>>
  %reinterpret_cast = memref.reinterpret_cast %arg1 to offset: [4], sizes: [9], strides: [%arg0] : memref<6x1x10xf32> to memref<?xf32, strided<[?], offset: 4>>
  %reshape = memref.reshape %arg1(%arg2) : (memref<6x1x10xf32>, memref<2xindex>) -> memref<?x?xf32>
  return
}

// -----

// CHECK: %alloc = memref.alloc() : memref<f32>
func.func @f() {
  %0 = "memref.alloc"() : () -> memref<f32>
  return
}
