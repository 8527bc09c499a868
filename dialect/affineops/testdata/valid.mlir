#map = affine_map<(d0)[s0] -> (d0 + s0)>
#map1 = affine_map<(d0)[s0] -> (d0, s0)>
#map2 = affine_map<(d0) -> (d0)>
#set = affine_set<(d0)[s0] : (d0 - s0 >= 0)>
func.func @f(%arg0: index, %arg1: memref<?x9xf32>, %arg2: f32) {
  affine.for %arg3 = -2 to %arg0 step 3 {
    %1 = affine.apply #map(%arg3)[%arg0]
    %2 = affine.min #map1(%arg3)[%arg0]
    %3 = affine.for %arg4 = max #map1(%1)[%arg0] to #map2(%arg3) iter_args(%arg5 = %arg2) -> (f32) {
      %5 = affine.load %arg1[%arg4 floordiv 2, symbol(%arg0) + 1] {note} : memref<?x9xf32>
      affine.yield %5 : f32
    }
    %4 = affine.if #set(%arg3)[%arg0] -> f32 {
      affine.yield %3 : f32
    } else {
      affine.yield %arg2 : f32
    }
    affine.if #set(%arg3)[%arg0] {
      affine.store %4, %arg1[%arg3, 0] : memref<?x9xf32>
    } {note}
  } {note}
  %0 = affine.parallel (%arg3, %arg4) = (max(%arg0, 1), 0) to (symbol(%arg0), min(symbol(%arg0) * 2, 9)) step (1, 4) reduce ("addf") -> (f32) {
    affine.yield %arg2 : f32
  }
  return
}

// -----

func.func @f(%arg0: index, %arg1: memref<8xf32>, %arg2: memref<1xi32>) {
  %0 = affine.vector_load %arg1[%arg0 * 2] : memref<8xf32>, vector<2xf32>
  affine.vector_store %0, %arg1[4] : memref<8xf32>, vector<2xf32>
  affine.prefetch %arg1[%arg0], read, locality<1>, data : memref<8xf32>
  affine.dma_start %arg1[%arg0 + 1], %arg1[0], %arg2[0], %arg0, %arg0, %arg0 : memref<8xf32>, memref<8xf32>, memref<1xi32>
  affine.dma_wait %arg2[symbol(%arg0)], %arg0 : memref<1xi32>
  %1:3 = affine.delinearize_index %arg0 into (%arg0, 4) : index, index, index
  %2 = affine.linearize_index disjoint [%1#0, %1#1] by (2, %arg0) : index
  return
}

// -----

// Sizes, and pure ops on symbols, are symbols at any depth.
func.func @f(%arg0: index) {
  affine.for %arg1 = 0 to 4 {
    %c0 = arith.constant 0 : index
    %c3 = arith.constant 3 : index
    %0 = arith.divsi %arg0, %c3 : index
    %alloc = memref.alloc(%0) : memref<?xf32>
    %cast = memref.cast %alloc : memref<?xf32> to memref<*xf32>
    %dim = memref.dim %cast, %c0 : memref<*xf32>
    affine.for %arg2 = %0 to %dim {
    }
  }
  return
}

// -----

// DIFFERS: MLIR crashes as it prints this
// CHECK: "affine.parallel"()
func.func @f() {
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<()[s0] -> (s0)>}> ({
  ^bb0(%j: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%arg0: si8) {
  %0 = affine.parallel (%arg1) = (0) to (2) reduce ("maxs") -> (si8) {
    affine.yield %arg0 : si8
  }
  return
}

// -----

func.func @f(%arg0: ui8) {
  %0 = affine.parallel (%arg1) = (0) to (2) reduce ("minu") -> (ui8) {
    affine.yield %arg0 : ui8
  }
  return
}

// -----

func.func @f(%arg0: i8) {
  %0 = affine.parallel (%arg1) = (0) to (2) reduce ("ori") -> (i8) {
    affine.yield %arg0 : i8
  }
  return
}

// -----

func.func @f(%arg0: f16) {
  %0 = affine.parallel (%arg1) = (0) to (2) reduce ("maximumf") -> (f16) {
    affine.yield %arg0 : f16
  }
  return
}

// -----

func.func @f(%arg0: index) {
  %0 = affine.parallel (%arg1) = (0) to (2) reduce ("assign") -> (index) {
    affine.yield %arg0 : index
  }
  return
}
