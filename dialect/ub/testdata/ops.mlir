func.func @f() {
  %0 = ub.poison : vector<2xi8>
  ub.unreachable
}

// -----
func.func @f() {
  // expected-error @+1 {{}}
  %0 = ub.poison <1> : i8
  return
}
