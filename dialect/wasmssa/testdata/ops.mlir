wasmssa.import_global "glob" from "m" as @g0 mutable : i32
wasmssa.import_global "glob" from "m" as @g1 : i32
wasmssa.global exported @g i32 mutable : {
  %0 = wasmssa.const 1 : i32
  wasmssa.return %0 : i32
}
wasmssa.global @h i32 : {
  %0 = wasmssa.global_get @g1 : i32
  wasmssa.return %0 : i32
}
wasmssa.func @decl() -> i32
wasmssa.func exported @f(%arg0: !wasmssa<local ref to i32>) -> i32 attributes {x} {
  %0 = wasmssa.local_get %arg0 :  ref to i32
  %1 = wasmssa.local of type f32
  wasmssa.if %0 : {
    wasmssa.block_return
  } > ^bb1
^bb1:  // pred: ^bb0
  wasmssa.if %0 : {
    wasmssa.block_return
  } > ^bb2
^bb2:  // pred: ^bb1
  wasmssa.block(%0) : i32 : {
  ^bb0(%arg1: i32):
    wasmssa.branch_if %arg1 to level 0 else ^bb1
  ^bb1:  // pred: ^bb0
    wasmssa.block_return
  }> ^bb3
^bb3:  // pred: ^bb2
  wasmssa.return %0 : i32
}

// -----
func.func @f(%l: !wasmssa<local ref to i32>, %x: f32, %n: i32) {
  // expected-error @+1 {{holds i32}}
  wasmssa.local_set %l : ref to i32 to %x : f32
  return
}

// -----
func.func @f(%l: !wasmssa<local ref to i32>, %x: f32, %n: i32) {
  // expected-error @+1 {{fewer than}}
  %0 = wasmssa.extend 32 : i64 low bits from %n : i32
  return
}

// -----
func.func @f(%l: !wasmssa<local ref to i32>, %x: f32, %n: i32) {
  // expected-error @+1 {{one width}}
  %0 = wasmssa.reinterpret %x : f32 as i64
  return
}

// -----
wasmssa.func @f() {
  // expected-error @+1 {{inside 1}}
  wasmssa.block_return
}

// -----
// expected-error @+1 {{must be constant}}
wasmssa.global @g i32 : {
  %0 = wasmssa.local of type i32
  wasmssa.return
}

// -----
wasmssa.import_global "a" from "m" as @a mutable : i32
wasmssa.global @g i32 : {
  // expected-error @+1 {{mutable}}
  %0 = wasmssa.global_get @a : i32
  wasmssa.return %0 : i32
}

// -----

// expected-error @+1 {{needs at least 1}}
"demo.body"() ({ "wasmssa.loop"()[^bb1] ({}) : () -> ()
^bb1:
  "demo.end"() : () -> ()
}) : () -> ()
