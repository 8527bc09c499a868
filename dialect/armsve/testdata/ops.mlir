func.func @f(%arg0: vector<[16]xi8>, %arg1: vector<[4]xi32>, %arg2: vector<[4]xi1>) {
  %0 = arm_sve.sdot %arg1, %arg0, %arg0 : vector<[16]xi8> to vector<[4]xi32>
  %1 = arm_sve.convert_to_svbool %arg2 : vector<[4]xi1>
  return
}

// -----
func.func @f(%p: vector<4xi1>) {
  // expected-error @+1 {{}}
  %1 = arm_sve.convert_to_svbool %p : vector<4xi1>
  return
}
