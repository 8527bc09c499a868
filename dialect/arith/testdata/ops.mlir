func.func @f(%arg0: i32, %arg1: f32, %arg2: vector<2xi1>, %arg3: vector<2xf32>, %arg4: index) {
  %c-3_i8 = arith.constant -3 : i8
  %c7 = arith.constant 7 : index
  %c7_0 = arith.constant 7 : index
  %c18446744073709551616_i128 = arith.constant 18446744073709551616 : i128
  %true = arith.constant true
  %cst = arith.constant {note} dense<1.000000e+00> : vector<[2]xf32>
  %0 = arith.addi %arg0, %arg0 overflow<nsw, nuw> : i32
  %1 = arith.mulf %arg1, %arg1 fastmath<nnan,ninf> : f32
  %2 = arith.cmpf oge, %arg3, %arg3 : vector<2xf32>
  %3 = arith.select %true, %arg3, %arg3 : vector<2xf32>
  %4 = arith.select %arg2, %arg3, %arg3 {note} : vector<2xi1>, vector<2xf32>
  %5 = arith.truncf %arg1 downward : f32 to bf16
  %6 = arith.index_cast %arg4 : index to i8
  %7 = arith.bitcast %arg1 : f32 to i32
  %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{signless}}
  %0 = arith.constant 1 : si8
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{an integer, a float or elements}}
  %0 = arith.constant "a" : i8
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{scalable}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi8>
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{wider}}
  %0 = arith.extsi %a : i8 to i8
  return
}

// -----
func.func @f(%a: f16) {
  // expected-error @+1 {{narrower}}
  %0 = arith.truncf %a : f16 to f32
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{widths must be equal}}
  %0 = arith.bitcast %a : i8 to f32
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{exactly one}}
  %0 = arith.index_cast %a : i8 to i32
  return
}

// -----
func.func @f(%a: tensor<2xi8, "e">) {
  // expected-error @+1 {{encodings differ}}
  %0 = arith.sitofp %a : tensor<2xi8, "e"> to tensor<2xf32>
  return
}

// -----
func.func @f(%a: vector<2xi1>, %b: tensor<2xi8>) {
  // expected-error @+1 {{}}
  %0 = arith.select %a, %b, %b : vector<2xi1>, tensor<2xi8>
  return
}

// -----

%0 = "demo.value"() : () -> f4E2M1FN
%1 = "demo.value"() : () -> vector<2xf32>
// expected-error @+1 {{only one has a shape}}
%2 = arith.scaling_extf %0, %1 : f4E2M1FN, vector<2xf32> to vector<2xf32>
