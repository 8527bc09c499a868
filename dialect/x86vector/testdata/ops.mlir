func.func @f(%arg0: vector<16xi1>, %arg1: vector<16xf32>) {
  %0 = x86vector.avx512.mask.compress %arg0, %arg1, %arg1 : vector<16xf32>, vector<16xf32>
  %1 = x86vector.avx512.mask.compress %arg0, %arg1 {constant_src = dense<1.000000e+00> : vector<16xf32>} : vector<16xf32>
  return
}

// -----
func.func @f(%k: vector<16xi1>, %a: vector<16xf32>) {
  // expected-error @+1 {{its source must be}}
  %1 = x86vector.avx512.mask.compress %k, %a {constant_src = dense<1> : vector<16xi32>} : vector<16xf32>
  return
}
