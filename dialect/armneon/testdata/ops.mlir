func.func @f(%arg0: vector<8xi8>) {
  %0 = arm_neon.intr.smull %arg0, %arg0 : vector<8xi8> to vector<8xi16>
  return
}

// -----
func.func @f(%a: vector<8xi8>) {
  // expected-error @+1 {{}}
  %0 = arm_neon.intr.smull %a, %a : vector<8xi8> to vector<8xi32>
  return
}
