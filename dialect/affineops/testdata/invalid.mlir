func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{1 dimensions and 0 symbols}}
  %0 = affine.apply affine_map<(d) -> (d)>()[%n]
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{one result}}
  %0 = affine.apply affine_map<(d) -> (d, d)>(%n)
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{at least one result}}
  %0 = affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{is a dimension}}
    %0 = affine.apply affine_map<()[s] -> (s)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{cannot be a symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    %0 = arith.addi %i, %n : index
    // expected-error @+1 {{cannot be a dimension}}
    %1 = affine.load %m[%0] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    %0 = arith.divsi %n, %n : index
    // expected-error @+1 {{cannot be a symbol}}
    affine.store %x, %m[symbol(%0)] : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  affine.for %i = 0 to 8 {
    %0 = "demo.op"() : () -> index
    // expected-error @+1 {{cannot be a dimension}}
    affine.dma_wait %m[%0], %n : memref<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{needs max}}
  affine.for %i = affine_map<() -> (0, 1)>() to 4 {
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{cannot be negative}}
  affine.for %i = 0 to 4 step -1 {
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  %0 = affine.for %i = 0 to 4 iter_args(%a = %x) -> (f32) {
    // expected-error @+1 {{in the yield}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{needs an else}}
  %0 = affine.if affine_set<(d) : (d == 0)>(%n) -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{needs 1 indices}}
  %0 = affine.load %m[0, 0] : memref<8xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{holds f32, not i8}}
  %0 = affine.vector_load %m[0] : memref<8xf32>, vector<2xi8>
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{needs 1 indices}}
  affine.prefetch %m[], read, locality<1>, data : memref<8xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{must be a constant}}
  affine.parallel (%i) = (0) to (4) step (%n) {
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{needs 2 lower bounds}}
  affine.parallel (%i, %j) = (0) to (4, 4) {
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{not a kind}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("sum") -> (f32) {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{cannot reduce f32}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> (f32) {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%x: i8) {
  // expected-error @+1 {{cannot reduce i8}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("maxs") -> (i8) {
    affine.yield %x : i8
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{with minnumf}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("minnumf") -> (f32) {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{must have 2 results}}
  "affine.parallel"(%n) <{lowerBoundsGroups = dense<2> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsGroups = dense<1> : tensor<1xi32>, upperBoundsMap = affine_map<()[s0] -> (s0)>}> ({
  ^bb0(%j: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{must be positive}}
  %0 = affine.delinearize_index %n into (0) : index
  return
}

// -----

func.func @f(%n: index, %m: memref<8xf32>, %x: f32) {
  // expected-error @+1 {{or one more}}
  %0 = affine.linearize_index [%n] by (2, 3) : index
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{directly inside}}
  affine.yield
}
