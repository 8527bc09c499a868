func.func @f(%arg0: f32) attributes {n = #complex.number<:f32 1.000000e+00, -2.500000e+00> : complex<f32>} {
  %cst = complex.constant [1.000000e+00, 2.000000e+00] : complex<f64>
  %0 = complex.create %arg0, %arg0 : complex<f32>
  %1 = complex.bitcast %0 : complex<f32> to i64
  %2 = complex.abs %0 fastmath<fast> : complex<f32>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{2 parts}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{of type f32}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{between a complex number}}
  %0 = complex.bitcast %a : i32 to f32
  return
}

// -----
func.func @f(%a: i32) {
  // expected-error @+1 {{32 bits}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}
