func.func @f(%arg0: f32, %arg1: vector<2xi8>) {
  %0 = math.fma %arg0, %arg0, %arg0 fastmath<fast> : f32
  %1 = math.ctlz %arg1 : vector<2xi8>
  %2 = math.isnan %arg0 : f32
  %sin, %cos = math.sincos %arg0 : f32
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{must be}}
  %0 = math.sin %a : i8
  return
}
