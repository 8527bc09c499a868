func.func @f(%arg0: vector<[4]xf32>) {
  %0 = arm_sme.zero {tile_id = 1 : i32} : vector<[4]x[4]xf32>
  %1 = arm_sme.outerproduct %arg0, %arg0 acc(%0) : vector<[4]xf32>, vector<[4]xf32>
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{must be an i32}}
  %0 = arm_sme.zero {tile_id = 1 : i8} : vector<[4]x[4]xf32>
  return
}
