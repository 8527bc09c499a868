func.func private @declared(i32 {demo.a}) -> (f32 {demo.b})
func.func nested @pair() -> (i1, () -> ()) attributes {no_inline}
func.func @caller(%arg0: i32) -> f32 {
  %0 = call @declared(%arg0) {note} : (i32) -> f32
  %f = constant @declared : (i32) -> f32
  %1 = call_indirect %f(%arg0) : (i32) -> f32
  return %1 : f32
}

// -----
// expected-error @+1 {{must be private}}
func.func @f()

// -----
// expected-error @+1 {{cannot be empty}}
func.func @f() {}

// -----
func.func @f(%a: i8) -> i1 {
  // expected-error @+1 {{i8 in the return, but i1}}
  return %a : i8
}

// -----
func.func @f() -> i1 {
  // expected-error @+1 {{where 1 are needed}}
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{@g is not defined}}
  call @g() : () -> ()
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{0 values go from the call}}
  call @f() : () -> ()
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{the call's results}}
  %0 = call @f() : () -> i1
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{has the type () -> ()}}
  %0 = constant @f : () -> i1
  return
}

// -----
module @m {}
func.func @f() {
  // expected-error @+1 {{not a builtin.module}}
  call @m() : () -> ()
  return
}
