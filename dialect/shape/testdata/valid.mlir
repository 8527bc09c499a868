%0 = shape.const_shape  {note}[1, 2] : !shape.shape
%1 = shape.const_shape [] : tensor<0xindex>
%c7 = shape.const_size 7

// -----

%0 = "demo.value"() : () -> index
%1 = "demo.value"() : () -> !shape.size
%2 = shape.add %0, %1 : index, !shape.size -> !shape.size
%3 = shape.mul %0, %0 : index, index -> !shape.size
%4 = shape.max %1, %1 : !shape.size, !shape.size -> !shape.size

// -----

%0 = "demo.value"() : () -> !shape.shape
%1 = "demo.value"() : () -> tensor<2xindex>
%2 = shape.meet %0, %1 : !shape.shape, tensor<2xindex> -> tensor<?xindex>

// -----

%0 = "demo.value"() : () -> tensor<2x?xf32>
%1 = shape.shape_of %0 : tensor<2x?xf32> -> tensor<?xindex>

// -----

%0 = "demo.value"() : () -> !shape.witness
shape.assuming %0 {
}
%1 = shape.assuming %0 -> (!shape.witness) {
  shape.assuming_yield %0 : !shape.witness
} {note}

// -----

%0 = "demo.value"() : () -> !shape.shape
%1 = "demo.value"() : () -> f32
%2 = shape.reduce(%0, %1) : !shape.shape -> f32 {
^bb0(%arg0: index, %arg1: !shape.size, %arg2: f32):
  shape.yield %arg2 : f32
}

// -----

shape.function_library @lib attributes {demo.note} {
  func @f(%arg0: !shape.value_shape) -> !shape.shape {
    %0 = shape_of %arg0 : !shape.value_shape -> !shape.shape
    return %0 : !shape.shape
  }
} mapping {demo.op = @f}

// -----

// DIFFERS: MLIR leaves out the terminator, and so the block.
// CHECK: "shape.function_library"(
// CHECK: shape.yield
"shape.function_library"() <{mapping = {}, sym_name = "lib"}> ({
  shape.yield
}) : () -> ()

// -----

%0 = "shape.of_a_fork"() : () -> !shape.size

// -----

// CHECK: shape.lib = @a
module attributes {shape.lib = @a} {
  shape.function_library @a { shape.func private @f() } mapping {demo.op = @f}
}
