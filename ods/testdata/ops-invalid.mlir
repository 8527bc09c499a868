%0 = toy.const 1 : i8
// expected-error @+1 {{operand lhs must be a signless integer of a width in [32 64] or a float, not i8}}
%1 = toy.add %0, %0 : i8

// -----
%0 = toy.const 1 : i32
// expected-error @+1 {{number of operands must be 2, not 1}}
%1 = "toy.add"(%0) : (i32) -> i32

// -----
%0 = toy.const 1 : i32
// expected-error @+1 {{must have the type of operand lhs}}
%1 = "toy.add"(%0, %0) : (i32, i32) -> i64

// -----
%0 = toy.const 1 : i32
// expected-error @+1 {{attribute exact of toy.add must be unit}}
%1 = toy.add %0, %0 {exact = 1} : i32

// -----
// expected-error @+1 {{attribute value is missing}}
%0 = "toy.const"() : () -> i32

// -----
// expected-error @+1 {{must have one type, not i8 and i32}}
%0 = "toy.const"() <{value = 1 : i8}> : () -> i32

// -----
%0 = "demo.m"() : () -> memref<2xf32>
// expected-error @+1 {{needs an index for each dimension}}
%1 = toy.load %0[] : memref<2xf32>

// -----
%0 = "demo.m"() : () -> memref<f32>
// expected-error @+1 {{so the result must be f32, not i1}}
%1 = "toy.load"(%0) : (memref<f32>) -> i1

// -----
// expected-error @+1 {{must be a memref, not i32}}
%1 = toy.load %0[] : i32

// -----
// expected-error @+1 {{one wait clause}}
toy.launch wait wait {}

// -----
// expected-error @+1 {{adds up to 1, but there are 0 values}}
"toy.launch"() <{operandSegmentSizes = array<i32: 1, 0>}> ({}) : () -> ()

// -----
// expected-error @+1 {{cannot have arguments}}
toy.launch {
^bb0(%a: i1):
}

// -----
// expected-error @+1 {{must end with toy.yield}}
"toy.launch"() <{operandSegmentSizes = array<i32: 0, 0>}> ({
  "demo.end"() : () -> ()
}) : () -> ()

// -----
// expected-error @+1 {{must be directly inside toy.launch or toy.func}}
toy.yield

// -----
%0 = toy.const 1 : i32
// expected-error @+1 {{1 operands here, but 2 types}}
toy.call @f(%0) : (i32, i32) -> ()

// -----
// expected-error @+1 {{needs a dialect's prefix}}
toy.func @f(i32 {bare})

// -----
// expected-error @+1 {{every argument has a name}}
toy.func @f(%a: i32, i32)

// -----
// expected-error @+1 {{i32 in its type, but i8 in its body}}
toy.func @f(i32) {
^bb0(%a: i8):
  toy.yield
}

// -----
// expected-error @+1 {{parts of one element type}}
%0 = toy.concat ()
"demo.use"(%0) : (vector<1xi8>) -> ()

// -----
%0 = "demo.part"() : () -> vector<2xi8>
// expected-error @+1 {{give vector<2xi8>, not vector<3xi8>}}
%1 = "toy.concat"(%0) : (vector<2xi8>) -> vector<3xi8>

// -----
%0:2 = "demo.two"() : () -> (tensor<2xf32>, tensor<3xf32>)
// expected-error @+1 {{do not broadcast}}
%1 = "toy.ResultsBroadcastableShape"(%0#0, %0#1) : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>

// -----
%0:2 = "demo.two"() : () -> (tensor<2xf32>, tensor<3xf32>)
// expected-error @+1 {{must have one shape}}
%1 = "toy.SameOperandsAndResultShape"(%0#0, %0#1) : (tensor<2xf32>, tensor<3xf32>) -> tensor<?xf32>

// -----
%0:2 = "demo.two"() : () -> (tensor<2xf32>, tensor<?xf32>)
// expected-error @+1 {{must have one type}}
"toy.SameTypeOperands"(%0#0, %0#1) : (tensor<2xf32>, tensor<?xf32>) -> ()

// -----
%0 = "demo.one"() : () -> tensor<2xf32>
// expected-error @+1 {{must have one rank}}
%1 = "toy.SameOperandsAndResultRank"(%0) : (tensor<2xf32>) -> tensor<f32>

// -----
%0 = "demo.one"() : () -> tensor<2xf32>
// expected-error @+1 {{must have one element type}}
%1 = "toy.SameOperandsAndResultElementType"(%0) : (tensor<2xf32>) -> i1

// -----
%0 = "demo.one"() : () -> tensor<2xf32>
// expected-error @+1 {{of one kind and shape}}
%1 = "toy.Elementwise"(%0) : (tensor<2xf32>) -> vector<2xf32>

// -----
// expected-error @+1 {{must hold floats}}
%0 = "toy.ResultsAreFloatLike"() : () -> i1
