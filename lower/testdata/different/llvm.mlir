// RUN: opt %s --convert-to-llvm | FileCheck %s
// RUN: opt %s --convert-math-to-llvm | FileCheck %s --check-prefix=MATH

// With a negative stride the sum wraps around, so it must not promise nuw.
// CHECK-LABEL: @backward
// CHECK-NOT:     nuw
// CHECK:         llvm.load
func.func @backward(%m: memref<4xf32, strided<[-1], offset: 3>>, %i: index) -> f32 {
  %0 = memref.load %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return %0 : f32
}

// The caller reads through a bare pointer, so it is the aligned one.
// CHECK-LABEL: @bare
// CHECK:         %[[POINTER:.*]] = llvm.extractvalue %{{.*}}[1]
// CHECK-NEXT:    llvm.return %[[POINTER]]
func.func @bare() -> memref<4xf32> attributes {llvm.bareptr} {
  %0 = memref.alloc() {alignment = 64} : memref<4xf32>
  return %0 : memref<4xf32>
}

// CHECK-LABEL: @atomic_float
// CHECK:         llvm.cmpxchg {{.*}} : !llvm.ptr, i32
func.func @atomic_float(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    %new = arith.mulf %old, %old : f32
    memref.atomic_yield %new : f32
  }
  return
}

// CHECK-LABEL: @unreachable_block
// CHECK-NOT:     arith.
func.func @unreachable_block(%x: i32) -> i32 {
  return %x : i32
^dead:
  %0 = arith.muli %x, %x : i32
  return %0 : i32
}

// CHECK-LABEL: llvm.func @small_arguments
// CHECK:         llvm.intr.log
// CHECK:         llvm.fdiv
// CHECK:         llvm.select
// CHECK:         llvm.intr.exp
// CHECK:         llvm.fdiv
// CHECK:         llvm.select
// CHECK-NOT:     {{math|arith|builtin}}.
// MATH-LABEL: func.func @small_arguments
// MATH-NOT:      {{math|arith}}.
// MATH:          llvm.fdiv
// MATH-NOT:      {{math|arith}}.
// MATH:          llvm.intr.exp
// MATH:          llvm.fdiv
// MATH-NOT:      {{math|arith}}.
func.func @small_arguments(%x: f32, %v: vector<4xf64>) -> (f32, vector<4xf64>) {
  %0 = math.log1p %x : f32
  %1 = math.expm1 %v : vector<4xf64>
  return %0, %1 : f32, vector<4xf64>
}
