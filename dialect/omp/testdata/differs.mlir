func.func @f(%i: i32) {
  // DIFFERS: MLIR does not print the attribute.
  // CHECK: } {toy.note}
  omp.wsloop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    } {toy.note}
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %i: i32, %v: f32) {
  // DIFFERS: MLIR prints text that it cannot read, or crashes.
  // CHECK: "omp.parallel"()
  // CHECK: "omp.wsloop"()
  // CHECK: "omp.loop"()
  // CHECK: "omp.atomic.write"(
  omp.parallel {
  ^b(%x: i32):
    omp.terminator
  }
  omp.wsloop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {schedule_simd}
  omp.loop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {order_mod = #omp<order_mod reproducible>}
  omp.atomic.write %a = %v : memref<f32>, f32 {hint = 16}
  return
}

// -----

func.func @f(%a: memref<f32>, %i: i32) {
  // DIFFERS: MLIR crashes.
  // expected-error @+1 {{linear_var_types}}
  omp.simd linear(%a = %i : memref<f32>) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}
