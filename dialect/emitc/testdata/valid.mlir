emitc.include <"stdio.h">
emitc.include "é.h"
emitc.global static const @table : !emitc.array<2x2xi8> = dense<1>
emitc.global @n : i32 = 4
emitc.global extern @o : !emitc.opaque<"T">
emitc.class final @C {
  emitc.field @x : f32 = 1.000000e+00
  emitc.func @get() -> f32 {
    %0 = get_field @x : f32
    return %0 : f32
  }
}
emitc.declare_func @f
emitc.func @outside(i32)
emitc.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: !emitc.ptr<i32>) -> i32 {
  for %arg4 = %arg0 to %arg0 step %arg0 {
    verbatim "{{ {} }" args %arg4 : index
  }
  for %arg4 = %arg1 to %arg1 step %arg1  : i32 {
  } {note}
  if %arg2 {
    call @outside(%arg1) : (i32) -> ()
  } else {
  }
  switch %arg1 : i32 
  case 1 {
    yield
  }
  case -2 {
    yield
  }
  default {
  }
  %0 = get_global @table : !emitc.array<2x2xi8>
  %1 = subscript %0[%arg0, %arg1] : (!emitc.array<2x2xi8>, index, i32) -> !emitc.lvalue<i8>
  %2 = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  %3 = "emitc.constant"() <{value = 0 : index}> : () -> !emitc.size_t
  assign %arg1 : i32 to %2 : <i32>
  %4 = address_of %2 : !emitc.lvalue<i32>
  %5 = sub %arg3, %4 : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
  %6 = dereference %4 : !emitc.ptr<i32>
  call_opaque "g"(%arg1) {args = [0 : index, 1.000000e+00], template_args = [i32]} : (i32) -> ()
  do {
    verbatim "x"
  } while {
    %7 = expression %arg1 : (i32) -> i1 {
      %8 = add %arg1, %arg1 : (i32, i32) -> i32
      %9 = cmp lt, %8, %8 : (i32, i32) -> i1
      yield %9 : i1
    }
    yield %7 : i1
  } attributes {note}
  return %arg1 : i32
}

// -----

// DIFFERS: MLIR drops noinline, and cannot read back a repeated operand or an escape.
emitc.include "a\\b.h"
emitc.func @f(%arg0: i32) {
  %0 = expression %arg0, %arg0 noinline : (i32, i32) -> i32 {
  ^bb0(%arg1: i32, %arg2: i32):
    %1 = add %arg1, %arg2 : (i32, i32) -> i32
    yield %1 : i32
  }
  return
}

// -----

// DIFFERS: MLIR leaves out the type of the value, and cannot read that.
// CHECK: "emitc.field"(
emitc.class @C {
  "emitc.field"() <{initial_value = 64 : i32, sym_name = "f", type = !emitc.opaque<"T">}> : () -> ()
}

// -----

// DIFFERS: MLIR drops the attribute.
// CHECK: "emitc.expression"(
%0 = "demo.value"() : () -> i32
%1 = "emitc.expression"(%0) ({
^bb0(%arg0: i32):
  %2 = emitc.add %arg0, %arg0 : (i32, i32) -> i32
  emitc.yield %2 : i32
}) {demo.note} : (i32) -> i32
