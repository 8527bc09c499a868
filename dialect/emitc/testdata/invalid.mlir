emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{added to a pointer}}
  %0 = add %p, %x : (!emitc.ptr<i32>, f32) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{only from a pointer}}
  %0 = sub %n, %p : (i32, !emitc.ptr<i32>) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be subtracted}}
  %0 = sub %p, %x : (!emitc.ptr<i32>, f32) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{difference of two}}
  %0 = sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> f32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{must be & or *}}
  %0 = apply "+"(%n) : (i32) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{takes an lvalue}}
  %0 = apply "&"(%n) : (i32) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{takes a pointer}}
  %0 = apply "*"(%n) : (i32) -> i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  %0 = dereference %p : !emitc.ptr<i32>
  // expected-error @+1 {{holds i32, not f32}}
  assign %x : f32 to %0 : <i32>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be cast}}
  %0 = cast %a : !emitc.array<2xi32> to !emitc.ptr<f32>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{needs a name}}
  call_opaque ""() : () -> ()
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{does not have}}
  call_opaque "g"() {args = [0 : index]} : () -> ()
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{template argument 0}}
  call_opaque "g"() {template_args = ["s"]} : () -> ()
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot return an array}}
  %0 = call_opaque "g"() : () -> !emitc.array<1xi8>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{not of type i8}}
  %0 = "emitc.constant"() <{value = 1 : i32}> : () -> i8
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be a string}}
  %0 = "emitc.constant"() <{value = "s"}> : () -> i8
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be empty}}
  %0 = "emitc.constant"() <{value = #emitc.opaque<"">}> : () -> i8
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be empty}}
  %0 = literal "" : i8
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{needs 1 indices}}
  %0 = subscript %a[%n, %n] : (!emitc.array<2xi32>, i32, i32) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{index 0 cannot}}
  %0 = subscript %p[%x] : (!emitc.ptr<i32>, f32) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{elements are i32}}
  %0 = subscript %p[%n] : (!emitc.ptr<i32>, i32) -> !emitc.lvalue<i8>
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{must start {} or}}
  verbatim "{ {}" args %n : i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{0 placeholders}}
  verbatim "{{}" args %n : i32
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{two cases}}
  emitc.switch %n : i32
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  for %i = %n to %n step %n : i32 {
    // expected-error @+1 {{yields 1 values}}
    yield %n : i32
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{result of an op}}
  %0 = expression %n : (i32) -> i32 {
    yield %n : i32
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{cannot be part}}
  %0 = expression : () -> i32 {
    %1 = literal "1" : i32
    yield %1 : i32
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{twice}}
  %0 = expression : () -> i32 {
    %1 = call_opaque "g"() : () -> i32
    %2 = add %1, %1 : (i32, i32) -> i32
    yield %2 : i32
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{its condition must be}}
  do {
  } while {
    yield
  }
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{is not defined}}
  call @g() : () -> ()
  return
}

// -----

emitc.func @f(%n: i32, %x: f32, %p: !emitc.ptr<i32>, %a: !emitc.array<2xi32>) {
  // expected-error @+1 {{inside an emitc.class}}
  %0 = get_field @x : i32
  return
}

// -----

// expected-error @+1 {{at least one dimension}}
emitc.global @g : !emitc.array<i32>

// -----

// expected-error @+1 {{cannot hold i4}}
emitc.global @g : !emitc.array<1xi4>

// -----

// expected-error @+1 {{cannot be a pointer}}
emitc.global @g : !emitc.opaque<"T*">

// -----

// expected-error @+1 {{point to an lvalue}}
emitc.global @g : !emitc.ptr<!emitc.lvalue<i8>>

// -----

// expected-error @+1 {{lvalue cannot hold}}
emitc.global @g : !emitc.lvalue<!emitc.array<1xi8>>

// -----

// expected-error @+1 {{no counterpart}}
emitc.global @g : f80

// -----

// expected-error @+1 {{static and extern}}
emitc.global extern static @g : i8

// -----

// expected-error @+1 {{not of type i8}}
"emitc.global"() <{initial_value = 1 : i32, sym_name = "g", type = i8}> : () -> ()

// -----

emitc.global @g : i8
// expected-error @+1 {{the global is i8}}
%0 = emitc.get_global @g : !emitc.lvalue<i32>

// -----

// expected-error @+1 {{directly inside}}
emitc.field @x : i8

// -----

// expected-error @+1 {{cannot take an lvalue}}
emitc.func private @f(!emitc.lvalue<i8>)

// -----

// expected-error @+1 {{one result at most}}
emitc.func private @f() -> (i8, i8)

// -----

emitc.func @f() -> i8 {
  // expected-error @+1 {{where 1 are needed}}
  return
}

// -----

// expected-error @+1 {{a file is needed}}
emitc.include 1
