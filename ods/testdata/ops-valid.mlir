%0 = toy.const 1 : i32
%1 = toy.const {note} 2.500000e+00 : f32
%2 = toy.add %0, %0 : i32
%3 = toy.add exact %0, %2 down {note = 1 : i8} : i32
%4 = toy.add %1, %1 "to zero" : f32

// -----
// CHECK: toy.add %0, %0 : i32
%0 = toy.const 1 : i32
%1 = toy.add %0, %0 up : i32

// -----
toy.func private @declared(i32 {demo.a}, f32) -> (i32 {demo.b})
toy.func @f(%arg0: memref<2x2xf32>, %arg1: index {demo.a}) -> f32 attributes {note} {
  %0 = toy.load %arg0[%arg1, %arg1] : memref<2x2xf32>
  %1:2 = toy.call @g(%0, %arg1) : (f32, index) -> (i1, i8)
  toy.launch {
  }
  toy.launch after(%0 : f32) sizes(%arg1, %arg1) wait queue 3 {
    toy.yield %0 : f32
  } attributes {note}
  toy.switch (%0, %arg1), (), (%0) : (f32, index), (), (f32) to ^bb1[^bb1, ^bb2]
^bb1:
  toy.yield
^bb2:
  toy.yield %0 : f32
}

// -----
// CHECK: toy.launch wait queue 1 {
toy.launch queue 1 wait {}

// -----
toy.attrs @a [1, 2] <3> 5.000000e-01 of tensor<f32> "loud"
toy.attrs @"b c" [] <0> 1.000000e+00 of tensor<*xf16> quiet {tags = ["x"]}

// -----
%0 = "demo.box"() : () -> !toy.box<4>
%low, %high = toy.split %0 <{at = 2 : i64}> {note} : <4> -> !toy.box<2>

// -----
%0:2 = "demo.parts"() : () -> (vector<2xi8>, vector<3xi8>)
%1 = toy.concat (%0#0 : vector<2xi8>, %0#1 : vector<3xi8>)
"demo.use"(%1) : (vector<5xi8>) -> ()

// -----
%0:3 = "demo.tensors"() : () -> (tensor<?x1xf32>, tensor<4xf32>, tensor<*xf32>)
%1 = "toy.ResultsBroadcastableShape"(%0#0, %0#1, %0#2) : (tensor<?x1xf32>, tensor<4xf32>, tensor<*xf32>) -> tensor<7x4xf32>
%2 = "toy.SameOperandsAndResultShape"(%0#0, %0#2) : (tensor<?x1xf32>, tensor<*xf32>) -> tensor<3x1xi1>
%3 = "toy.Elementwise"(%0#1) : (tensor<4xf32>) -> tensor<?xi1>
