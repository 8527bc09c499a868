"func.func"() <{function_type = (tensor<*xf32>) -> (), sym_name = "abs"}> ({
^bb0(%arg0: tensor<*xf32>):
  // expected-error @+1 {{the operand must be a ranked tensor of signless integers, floats, complex numbers or numbers quantized}}
  %0 = "stablehlo.abs"(%arg0) : (tensor<*xf32>) -> tensor<*xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x?xf32, #stablehlo.bounds<?, 2>>) -> (), sym_name = "abs"}> ({
^bb0(%arg0: tensor<2x?xf32, #stablehlo.bounds<?, 2>>):
  // expected-error @+1 {{its operands and attributes give tensor<2x?xf32, #stablehlo.bounds<?, 2>>, not tensor<2x3xf32>}}
  %0 = "stablehlo.abs"(%arg0) : (tensor<2x?xf32, #stablehlo.bounds<?, 2>>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "abs"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{works element by element, so (tensor<2x3xf32>, tensor<1x3xf32>) must be of one kind and shape}}
  %0 = "stablehlo.abs"(%arg0) : (tensor<2x3xf32>) -> tensor<1x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xcomplex<f32>>) -> (), sym_name = "abs"}> ({
^bb0(%arg0: tensor<2x3xcomplex<f32>>):
  // expected-error @+1 {{the result must be a ranked tensor of signless integers, floats or numbers quantized per tensor, not}}
  %0 = "stablehlo.abs"(%arg0) : (tensor<2x3xcomplex<f32>>) -> tensor<2x3xcomplex<f32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xindex>, tensor<2x3xindex>) -> (), sym_name = "add"}> ({
^bb0(%arg0: tensor<2x3xindex>, %arg1: tensor<2x3xindex>):
  // expected-error @+1 {{operand lhs must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers,}}
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<2x3xindex>, tensor<2x3xindex>) -> tensor<2x3xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<*xf32>) -> (), sym_name = "add"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<*xf32>):
  // expected-error @+1 {{operand rhs must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers,}}
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<*xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "add"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>):
  // expected-error @+1 {{its result, tensor<2x3xbf16>, differs from operand 0 in type}}
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xbf16>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xi1>) -> (), sym_name = "add"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xi1>):
  // expected-error @+1 {{operands 0 and 1 differ in type}}
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<2x3xi1>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi32>) -> (), sym_name = "is_finite"}> ({
^bb0(%arg0: tensor<2x3xi32>):
  // expected-error @+1 {{operand x must be a ranked tensor of floats or numbers quantized per tensor, not tensor<2x3xi32>}}
  %0 = "stablehlo.is_finite"(%arg0) : (tensor<2x3xi32>) -> tensor<2x3xi1>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "is_finite"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{result y must be a ranked tensor of i1, not tensor<2x3xcomplex<f32>>}}
  %0 = "stablehlo.is_finite"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xcomplex<f32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>, tensor<2x3xf32>) -> (), sym_name = "compare"}> ({
^bb0(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>):
  // expected-error @+1 {{lhs and rhs differ in type}}
  %0 = "stablehlo.compare"(%arg0, %arg1) <{compare_type = #stablehlo<comparison_type FLOAT>, comparison_direction = #stablehlo<comparison_direction GE>}> : (tensor<2x3xi1>, tensor<2x3xf32>) -> tensor<2x3xi1>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>, tensor<2x0xf32>, tensor<2x0xf32>) -> (), sym_name = "select"}> ({
^bb0(%arg0: tensor<2x3xi1>, %arg1: tensor<2x0xf32>, %arg2: tensor<2x0xf32>):
  // expected-error @+1 {{pred must be a scalar, or have the shape of operand 1}}
  %0 = "stablehlo.select"(%arg0, %arg1, %arg2) : (tensor<2x3xi1>, tensor<2x0xf32>, tensor<2x0xf32>) -> tensor<2x0xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>, tensor<2x3xindex>, tensor<2x3xindex>) -> (), sym_name = "select"}> ({
^bb0(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xindex>, %arg2: tensor<2x3xindex>):
  // expected-error @+1 {{operand on_true must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers}}
  %0 = "stablehlo.select"(%arg0, %arg1, %arg2) : (tensor<2x3xi1>, tensor<2x3xindex>, tensor<2x3xindex>) -> tensor<2x3xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xi1>) -> (), sym_name = "select"}> ({
^bb0(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xi1>):
  // expected-error @+1 {{on_true and on_false differ in element type}}
  %0 = "stablehlo.select"(%arg0, %arg1, %arg2) : (tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xi1>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xbf16>, tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "select"}> ({
^bb0(%arg0: tensor<2x3xbf16>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>):
  // expected-error @+1 {{operand pred must be a ranked tensor of i1, not tensor<2x3xbf16>}}
  %0 = "stablehlo.select"(%arg0, %arg1, %arg2) : (tensor<2x3xbf16>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<index>, tensor<2x3xindex>, tensor<2x3xindex>) -> (), sym_name = "clamp"}> ({
^bb0(%arg0: tensor<index>, %arg1: tensor<2x3xindex>, %arg2: tensor<2x3xindex>):
  // expected-error @+1 {{operand min must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers or}}
  %0 = "stablehlo.clamp"(%arg0, %arg1, %arg2) : (tensor<index>, tensor<2x3xindex>, tensor<2x3xindex>) -> tensor<2x3xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<2x3x2xf32>, tensor<2x3xf32>) -> (), sym_name = "clamp"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<2x3x2xf32>, %arg2: tensor<2x3xf32>):
  // expected-error @+1 {{max must be a scalar, or have the shape of operand 1}}
  %0 = "stablehlo.clamp"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<2x3x2xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "clamp"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>):
  // expected-error @+1 {{its result, tensor<2x3xbf16>, differs from operand 0 in element type}}
  %0 = "stablehlo.clamp"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xbf16>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<2x3xf32>, tensor<*xf32>) -> (), sym_name = "clamp"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<2x3xf32>, %arg2: tensor<*xf32>):
  // expected-error @+1 {{operand max must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers or}}
  %0 = "stablehlo.clamp"(%arg0, %arg1, %arg2) : (tensor<f32>, tensor<2x3xf32>, tensor<*xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<ui8>, tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "clamp"}> ({
^bb0(%arg0: tensor<ui8>, %arg1: tensor<2x3xf32>, %arg2: tensor<2x3xf32>):
  // expected-error @+1 {{operands 0 and 1 differ in element type}}
  %0 = "stablehlo.clamp"(%arg0, %arg1, %arg2) : (tensor<ui8>, tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "constant"}> ({
  // expected-error @+1 {{result output must be a statically shaped tensor of i1, signless integers, unsigned integers, floats, complex}}
  %0 = "stablehlo.constant"() <{value = dense<[1, 2]> : tensor<2xindex>}> : () -> tensor<2xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "iota"}> ({
  // expected-error @+1 {{iota_dimension names dimension 5, but there are 2}}
  %0 = "stablehlo.iota"() <{iota_dimension = 5 : i64}> : () -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "iota"}> ({
  // expected-error @+1 {{attribute iota_dimension must be an integer of type i64 that is at least 0, not -1 : i64}}
  %0 = "stablehlo.iota"() <{iota_dimension = -1 : i64}> : () -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "dynamic_iota"}> ({
  %0 = "stablehlo.constant"() <{value = dense<[2, 5]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{its shape operand is [2 5], but its result is tensor<2x3xf32>}}
  %1 = "stablehlo.dynamic_iota"(%0) <{iota_dimension = 1 : i64}> : (tensor<2xi32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "broadcast"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{broadcast_sizes, [-1], has a negative size}}
  %0 = "stablehlo.broadcast"(%arg0) <{broadcast_sizes = array<i64: -1>}> : (tensor<2x3xf32>) -> tensor<4x2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>) -> (), sym_name = "broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>):
  // expected-error @+1 {{dimension 1 of its operand cannot become dimension 0 of [1, 2, 4]}}
  %0 = "stablehlo.broadcast_in_dim"(%arg0) <{broadcast_dimensions = array<i64: 1, 0>}> : (tensor<1x3xf32>) -> tensor<1x2x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>) -> (), sym_name = "broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>):
  // expected-error @+1 {{broadcast_dimensions needs 2 items, one for each dimension, not 3}}
  %0 = "stablehlo.broadcast_in_dim"(%arg0) <{broadcast_dimensions = array<i64: 1, 0, 0>}> : (tensor<1x3xf32>) -> tensor<3x2x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>) -> (), sym_name = "broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>):
  // expected-error @+1 {{dimension 1 is in broadcast_dimensions twice}}
  %0 = "stablehlo.broadcast_in_dim"(%arg0) <{broadcast_dimensions = array<i64: 1, 1>}> : (tensor<1x3xf32>) -> tensor<3x2x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>, tensor<3xi32>) -> (), sym_name = "dynamic_broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>, %arg1: tensor<3xi32>):
  // expected-error @+1 {{its result, tensor<3x?x4xbf16>, differs from its operand in element type}}
  %0 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 1, 0>, known_expanding_dimensions = array<i64: 0>, known_nonexpanding_dimensions = array<i64: 1>}> : (tensor<1x3xf32>, tensor<3xi32>) -> tensor<3x?x4xbf16>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>, tensor<3xi32>) -> (), sym_name = "dynamic_broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>, %arg1: tensor<3xi32>):
  // expected-error @+1 {{the known expanding and nonexpanding dimensions names dimension 5, but there are 2}}
  %0 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 1, 0>, known_expanding_dimensions = array<i64: 5>, known_nonexpanding_dimensions = array<i64: 1>}> : (tensor<1x3xf32>, tensor<3xi32>) -> tensor<3x?x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>, tensor<3xi32>) -> (), sym_name = "dynamic_broadcast_in_dim"}> ({
^bb0(%arg0: tensor<1x3xf32>, %arg1: tensor<3xi32>):
  // expected-error @+1 {{dimension 1 is in the known expanding and nonexpanding dimensions twice}}
  %0 = "stablehlo.dynamic_broadcast_in_dim"(%arg0, %arg1) <{broadcast_dimensions = array<i64: 1, 0>, known_expanding_dimensions = array<i64: 1>, known_nonexpanding_dimensions = array<i64: 1>}> : (tensor<1x3xf32>, tensor<3xi32>) -> tensor<3x?x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "reshape"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{its operand has 3 elements, but tensor<6xf32> has 6}}
  %0 = "stablehlo.reshape"(%arg0) : (tensor<3xf32>) -> tensor<6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "dynamic_reshape"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  %0 = "stablehlo.constant"() <{value = dense<[3, -1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{its operand has 6 elements, which do not fill the shape [3 -1]}}
  %1 = "stablehlo.dynamic_reshape"(%arg0, %0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<?x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "dynamic_reshape"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  %0 = "stablehlo.constant"() <{value = dense<[3, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{its shape operand has 2 sizes, but its result is tensor<?x2x1xf32>}}
  %1 = "stablehlo.dynamic_reshape"(%arg0, %0) : (tensor<2x3xf32>, tensor<2xi32>) -> tensor<?x2x1xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "transpose"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{permutation names dimension -1, but there are 2}}
  %0 = "stablehlo.transpose"(%arg0) <{permutation = array<i64: 1, -1>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "transpose"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{permutation needs 1 items, one for each dimension, not 2}}
  %0 = "stablehlo.transpose"(%arg0) <{permutation = array<i64: 1, 0>}> : (tensor<3xf32>) -> tensor<3x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "transpose"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{dimension 0 is in permutation twice}}
  %0 = "stablehlo.transpose"(%arg0) <{permutation = array<i64: 0, 0>}> : (tensor<2x3xf32>) -> tensor<3x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "reverse"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{dimensions names dimension -1, but there are 2}}
  %0 = "stablehlo.reverse"(%arg0) <{dimensions = array<i64: -1>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<4x3xf32>) -> (), sym_name = "concatenate"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>):
  // expected-error @+1 {{dimension names dimension 5, but there are 2}}
  %0 = "stablehlo.concatenate"(%arg0, %arg1) <{dimension = 5 : i64}> : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<4x3xf32>) -> (), sym_name = "concatenate"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>):
  // expected-error @+1 {{input 1 differs from those before it in dimension 0}}
  %0 = "stablehlo.concatenate"(%arg0, %arg1) <{dimension = 1 : i64}> : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<4x3xf32>) -> (), sym_name = "concatenate"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<4x3xf32>):
  // expected-error @+1 {{attribute dimension must be an integer of type i64 that is at least 0, not -1 : i64}}
  %0 = "stablehlo.concatenate"(%arg0, %arg1) <{dimension = -1 : i64}> : (tensor<2x3xf32>, tensor<4x3xf32>) -> tensor<6x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "concatenate"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{inputs 0 and 1 differ in rank}}
  %0 = "stablehlo.concatenate"(%arg0, %arg1) <{dimension = 0 : i64}> : (tensor<2x3xf32>, tensor<3xf32>) -> tensor<6x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xindex>, tensor<4x3xf32>) -> (), sym_name = "concatenate"}> ({
^bb0(%arg0: tensor<2x3xindex>, %arg1: tensor<4x3xf32>):
  // expected-error @+1 {{operand inputs must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers}}
  %0 = "stablehlo.concatenate"(%arg0, %arg1) <{dimension = 0 : i64}> : (tensor<2x3xindex>, tensor<4x3xf32>) -> tensor<6x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>) -> (), sym_name = "bitcast_convert"}> ({
^bb0(%arg0: tensor<2x3xi1>):
  // expected-error @+1 {{tensor<2x3xi1> does not have the bits of tensor<2x3x4xi8>}}
  %0 = "stablehlo.bitcast_convert"(%arg0) : (tensor<2x3xi1>) -> tensor<2x3x4xi8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xcomplex<f32>>) -> (), sym_name = "bitcast_convert"}> ({
^bb0(%arg0: tensor<2x3xcomplex<f32>>):
  // expected-error @+1 {{it cannot convert between real and complex numbers}}
  %0 = "stablehlo.bitcast_convert"(%arg0) : (tensor<2x3xcomplex<f32>>) -> tensor<2x3x4xi8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi8>, tensor<i8>) -> (), sym_name = "set_dimension_size"}> ({
^bb0(%arg0: tensor<2x3xi8>, %arg1: tensor<i8>):
  // expected-error @+1 {{operand size must be a ranked tensor whose element is i32, not tensor<i8>}}
  %0 = "stablehlo.set_dimension_size"(%arg0, %arg1) <{dimension = 1 : i64}> : (tensor<2x3xi8>, tensor<i8>) -> tensor<2x?xi8, #stablehlo.bounds<?, 3>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xcomplex<f32>>, tensor<i32>) -> (), sym_name = "set_dimension_size"}> ({
^bb0(%arg0: tensor<2x3xcomplex<f32>>, %arg1: tensor<i32>):
  // expected-error @+1 {{its operands and attributes give tensor<2x?xcomplex<f32>, #stablehlo.bounds<?, 3>>, not tensor<2x?xf32,}}
  %0 = "stablehlo.set_dimension_size"(%arg0, %arg1) <{dimension = 1 : i64}> : (tensor<2x3xcomplex<f32>>, tensor<i32>) -> tensor<2x?xf32, #stablehlo.bounds<?, 3>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x6xf32>) -> (), sym_name = "slice"}> ({
^bb0(%arg0: tensor<4x6xf32>):
  // expected-error @+1 {{strides needs 2 items, one for each dimension, not 3}}
  %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 3, 6>, start_indices = array<i64: 1, 0>, strides = array<i64: 1, 0, 2>}> : (tensor<4x6xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x?xf32, #stablehlo.bounds<?, 2>>) -> (), sym_name = "slice"}> ({
^bb0(%arg0: tensor<4x?xf32, #stablehlo.bounds<?, 2>>):
  // expected-error @+1 {{0:6:2 is not a range within dimension 1}}
  %0 = "stablehlo.slice"(%arg0) <{limit_indices = array<i64: 3, 6>, start_indices = array<i64: 1, 0>, strides = array<i64: 1, 2>}> : (tensor<4x?xf32, #stablehlo.bounds<?, 2>>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> (), sym_name = "dynamic_slice"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<i32>, %arg2: tensor<i32>):
  // expected-error @+1 {{slice_sizes has the size 5, which does not fit dimension 1}}
  %0 = "stablehlo.dynamic_slice"(%arg0, %arg1, %arg2) <{slice_sizes = array<i64: 1, 5>}> : (tensor<2x3xf32>, tensor<i32>, tensor<i32>) -> tensor<1x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<ui8>, tensor<i32>) -> (), sym_name = "dynamic_slice"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<ui8>, %arg2: tensor<i32>):
  // expected-error @+1 {{its start_indices differ in type}}
  %0 = "stablehlo.dynamic_slice"(%arg0, %arg1, %arg2) <{slice_sizes = array<i64: 1, 2>}> : (tensor<2x3xf32>, tensor<ui8>, tensor<i32>) -> tensor<1x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<2xi32>, tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> (), sym_name = "real_dynamic_slice"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2xi32>, %arg2: tensor<?xi32, #stablehlo.bounds<2>>, %arg3: tensor<2xi32>):
  // expected-error @+1 {{its last three operands differ in type}}
  %0 = "stablehlo.real_dynamic_slice"(%arg0, %arg1, %arg2, %arg3) : (tensor<2x3xf32>, tensor<2xi32>, tensor<?xi32, #stablehlo.bounds<2>>, tensor<2xi32>) -> tensor<?x?xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> (), sym_name = "real_dynamic_slice"}> ({
^bb0(%arg0: tensor<3xf32>, %arg1: tensor<2xi32>, %arg2: tensor<2xi32>, %arg3: tensor<2xi32>):
  // expected-error @+1 {{its last three operands need a number for each dimension of the first}}
  %0 = "stablehlo.real_dynamic_slice"(%arg0, %arg1, %arg2, %arg3) : (tensor<3xf32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<?x?xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<1x2xui8>, tensor<i32>, tensor<i32>) -> (), sym_name = "dynamic_update_slice"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<1x2xui8>, %arg2: tensor<i32>, %arg3: tensor<i32>):
  // expected-error @+1 {{operand and update differ in element type}}
  %0 = "stablehlo.dynamic_update_slice"(%arg0, %arg1, %arg2, %arg3) : (tensor<2x3xf32>, tensor<1x2xui8>, tensor<i32>, tensor<i32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<f32>) -> (), sym_name = "pad"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>):
  // expected-error @+1 {{interior_padding is negative}}
  %0 = "stablehlo.pad"(%arg0, %arg1) <{edge_padding_high = array<i64: 1, -1>, edge_padding_low = array<i64: 1, 0>, interior_padding = array<i64: -1, 1>}> : (tensor<2x3xf32>, tensor<f32>) -> tensor<4x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<f32>) -> (), sym_name = "dynamic_pad"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>):
  %0 = "stablehlo.constant"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "stablehlo.constant"() <{value = dense<[5, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "stablehlo.constant"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{the padding gives tensor<8x6xf32>, not tensor<4x6xf32>}}
  %3 = "stablehlo.dynamic_pad"(%arg0, %arg1, %0, %1, %2) : (tensor<2x3xf32>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf64>, tensor<f32>) -> (), sym_name = "dynamic_pad"}> ({
^bb0(%arg0: tensor<2x3xf64>, %arg1: tensor<f32>):
  %0 = "stablehlo.constant"() <{value = dense<[1, 0]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %1 = "stablehlo.constant"() <{value = dense<1> : tensor<2xi32>}> : () -> tensor<2xi32>
  %2 = "stablehlo.constant"() <{value = dense<[0, 1]> : tensor<2xi32>}> : () -> tensor<2xi32>
  // expected-error @+1 {{operand, padding_value and its result, tensor<4x6xf32>, differ in element type}}
  %3 = "stablehlo.dynamic_pad"(%arg0, %arg1, %0, %1, %2) : (tensor<2x3xf64>, tensor<f32>, tensor<2xi32>, tensor<2xi32>, tensor<2xi32>) -> tensor<4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{offset_dims, collapsed_slice_dims and operand_batching_dims have 2 dimensions in all, but tensor<2x5x4xf32>}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{the slices lose dimension 0, so its size must be at most 1, not 2}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 2, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x2xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x2xi32>):
  // expected-error @+1 {{an index has 2 numbers, but start_index_map has 1}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x2xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{collapsed_slice_dims and operand_batching_dims names dimension -1, but there are 3}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [-1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{collapsed_slice_dims must be in order, not [1 0]}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1, 0], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<4x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{operand_batching_dims and start_indices_batching_dims must pair dimensions of the same sizes}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<4x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> (), sym_name = "gather"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>):
  // expected-error @+1 {{dimension 1 is in collapsed_slice_dims and operand_batching_dims twice}}
  %0 = "stablehlo.gather"(%arg0, %arg1) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [1], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>, slice_sizes = array<i64: 1, 1, 4>}> : (tensor<2x5x4xf32>, tensor<2x3x1xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4x1xf32>, tensor<2x3x1xi32>) -> (), sym_name = "dynamic_gather"}> ({
^bb0(%arg0: tensor<2x5x4x1xf32>, %arg1: tensor<2x3x1xi32>):
  %0 = "stablehlo.constant"() <{value = dense<[1, 1, 4]> : tensor<3xi32>}> : () -> tensor<3xi32>
  // expected-error @+1 {{slice_sizes needs a size for each dimension of the operand}}
  %1 = "stablehlo.dynamic_gather"(%arg0, %arg1, %0) <{dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [1], operand_batching_dims = [0], start_indices_batching_dims = [0], start_index_map = [1], index_vector_dim = 2>}> : (tensor<2x5x4x1xf32>, tensor<2x3x1xi32>, tensor<3xi32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x0xf32>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x0xf32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x3x4xf32>):
  // expected-error @+1 {{dimension 2 of its updates does not fit dimension 2 of its inputs}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x5x0xf32>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> tensor<2x5x0xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<3x4xf32>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<3x4xf32>):
  // expected-error @+1 {{its updates must have rank 3}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<3x4xf32>) -> tensor<2x5x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x2x4xf32>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x2x4xf32>):
  // expected-error @+1 {{dimension 1 of its updates must have size 3, as in scatter_indices}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x2x4xf32>) -> tensor<2x5x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x3x4xf32>):
  // expected-error @+1 {{its body must work on tensors, not (tensor<*xf32>, tensor<*xf32>)}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<*xf32>, %arg4: tensor<*xf32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    "stablehlo.return"(%1) : (tensor<*xf32>) -> ()
  }) : (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> tensor<2x5x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x3x4xcomplex<f32>>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x4xf32>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x3x4xcomplex<f32>>):
  // expected-error @+1 {{its body works on tensor<f32>, which cannot start as tensor<complex<f32>>}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x5x4xf32>, tensor<2x3x1xi32>, tensor<2x3x4xcomplex<f32>>) -> tensor<2x5x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x5x4xui8>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> (), sym_name = "scatter"}> ({
^bb0(%arg0: tensor<2x5x4xui8>, %arg1: tensor<2x3x1xi32>, %arg2: tensor<2x3x4xf32>):
  // expected-error @+1 {{its body works on tensor<f32>, which cannot hold a part of tensor<2x5x4xui8>}}
  %0 = "stablehlo.scatter"(%arg0, %arg1, %arg2) <{scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>}> ({
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x5x4xui8>, tensor<2x3x1xi32>, tensor<2x3x4xf32>) -> tensor<2x5x4xui8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<*xi32>) -> (), sym_name = "torch_index_select"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<*xi32>):
  // expected-error @+1 {{operand index must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers or}}
  %0 = "stablehlo.torch_index_select"(%arg0, %arg1) <{batch_dims = 0 : i64, dim = 0 : i64}> : (tensor<2x3xf32>, tensor<*xi32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x2xf32>, tensor<3xf32>) -> (), sym_name = "dot"}> ({
^bb0(%arg0: tensor<2x2xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{contracting dimension 1 of lhs has size 2, but dimension 0 of rhs has size 3}}
  %0 = "stablehlo.dot"(%arg0, %arg1) <{precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x2xf32>, tensor<3xf32>) -> tensor<2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x2xf32>, tensor<3xf32>) -> (), sym_name = "dot"}> ({
^bb0(%arg0: tensor<2x3x2xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{its operands must be vectors or matrices}}
  %0 = "stablehlo.dot"(%arg0, %arg1) <{precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x2xf32>, tensor<3xf32>) -> tensor<2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{batching dimension 0 of lhs has size 2, but dimension 2 of rhs has size 5}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [2], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{dimension 1 is in the batching and contracting dimensions of rhs twice}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [1], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{the batching and contracting dimensions of lhs names dimension 3, but there are 3}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [3], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{the batching and contracting dimensions of rhs names dimension 5, but there are 3}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [5], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{dimension 0 is in the batching and contracting dimensions of lhs twice}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [0], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{lhs has 0 batching dimensions, but rhs has 1}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4xf32>, %arg1: tensor<2x4x5xf32>):
  // expected-error @+1 {{lhs has 0 contracting dimensions, but rhs has 1}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{algorithm = #stablehlo.dot_algorithm<lhs_precision_type = tf32, rhs_precision_type = tf32, accumulation_type = f32, lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = 3, allow_imprecise_accumulation = false>, dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], rhs_contracting_dimensions = [1]>, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]}> : (tensor<2x3x4xf32>, tensor<2x4x5xf32>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xf32>):
  // expected-error @+1 {{it cannot group both features and batches}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 3 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x4x6xf32>):
  // expected-error @+1 {{the input has 2 features in a group, but the kernel takes 4}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x4x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xf32>):
  // expected-error @+1 {{its base dilations must be positive, not [1 0]}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1, 0>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<0x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<0x2x6xf32>):
  // expected-error @+1 {{the window has size 0 in dimension 0}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<0x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xcomplex<f32>>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xcomplex<f32>>):
  // expected-error @+1 {{lhs and rhs differ in element type}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6xcomplex<f32>>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<9x4xf32>, %arg1: tensor<3x2x6xf32>):
  // expected-error @+1 {{padding must be a 0x2 tensor, not tensor<1x2xi64>}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6x1xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6x1xf32>):
  // expected-error @+1 {{lhs and rhs differ in rank}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6x1xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xf32>):
  // expected-error @+1 {{4 input features do not split into 5 groups}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 5 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "convolution"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xf32>):
  // expected-error @+1 {{its window dilations must be positive, not [2 0]}}
  %0 = "stablehlo.convolution"(%arg0, %arg1) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, padding = dense<[[1, 2]]> : tensor<1x2xi64>, rhs_dilation = array<i64: 2, 0>, window_reversal = array<i1: true>, window_strides = array<i64: 2>}> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x9x4xf32>, tensor<3x2x6xf32>) -> (), sym_name = "dynamic_conv"}> ({
^bb0(%arg0: tensor<2x9x4xf32>, %arg1: tensor<3x2x6xf32>):
  %0 = "stablehlo.constant"() <{value = dense<[[1, 2]]> : tensor<1x2xi32>}> : () -> tensor<1x2xi32>
  // expected-error @+1 {{its strides must be positive, not [-1]}}
  %1 = "stablehlo.dynamic_conv"(%arg0, %arg1, %0) <{batch_group_count = 1 : i64, dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, feature_group_count = 2 : i64, lhs_dilation = array<i64: 1>, rhs_dilation = array<i64: 2>, window_reversal = array<i1: true>, window_strides = array<i64: -1>}> : (tensor<2x9x4xf32>, tensor<3x2x6xf32>, tensor<1x2xi32>) -> tensor<2x4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<0xf32>, tensor<3xf32>, tensor<3xf32>) -> (), sym_name = "batch_norm_inference"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<0xf32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>):
  // expected-error @+1 {{its vectors need an element for each feature, as in tensor<3xf32>}}
  %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<0xf32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> (), sym_name = "batch_norm_inference"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3x2xf32>, %arg2: tensor<3x2xf32>, %arg3: tensor<3x2xf32>, %arg4: tensor<3x2xf32>):
  // expected-error @+1 {{operand scale must be a 1-D tensor of floats or numbers quantized per tensor, not tensor<3x2xf32>}}
  %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>, tensor<3x2xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>) -> (), sym_name = "batch_norm_inference"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<f32>):
  // expected-error @+1 {{operand variance must be a 1-D tensor of floats or numbers quantized per tensor, not tensor<f32>}}
  %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<f32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<3xi32>, tensor<3xf32>, tensor<3xf32>) -> (), sym_name = "batch_norm_inference"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xi32>, %arg3: tensor<3xf32>, %arg4: tensor<3xf32>):
  // expected-error @+1 {{operand offset must be a 1-D tensor of floats or numbers quantized per tensor, not tensor<3xi32>}}
  %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xi32>, tensor<3xf32>, tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xi8>, tensor<3xf32>) -> (), sym_name = "batch_norm_inference"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xi8>, %arg4: tensor<3xf32>):
  // expected-error @+1 {{operand mean must be a 1-D tensor of floats or numbers quantized per tensor, not tensor<3xi8>}}
  %0 = "stablehlo.batch_norm_inference"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xi8>, tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (), sym_name = "batch_norm_training"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>):
  // expected-error @+1 {{result batch_mean must be a 1-D tensor of floats or numbers quantized per tensor, not tensor<3xcomplex<f32>>}}
  %0:3 = "stablehlo.batch_norm_training"(%arg0, %arg1, %arg2) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xcomplex<f32>>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (), sym_name = "batch_norm_training"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>):
  // expected-error @+1 {{its operands and attributes give (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>), not (tensor<2x3xf32>,}}
  %0:3 = "stablehlo.batch_norm_training"(%arg0, %arg1, %arg2) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<2xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x0xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (), sym_name = "batch_norm_grad"}> ({
^bb0(%arg0: tensor<2x0xf32>, %arg1: tensor<3xf32>, %arg2: tensor<3xf32>, %arg3: tensor<3xf32>, %arg4: tensor<2x3xf32>):
  // expected-error @+1 {{operand and grad_output differ in shape}}
  %0:3 = "stablehlo.batch_norm_grad"(%arg0, %arg1, %arg2, %arg3, %arg4) <{epsilon = 5.000000e-01 : f32, feature_index = 1 : i64}> : (tensor<2x0xf32>, tensor<3xf32>, tensor<3xf32>, tensor<3xf32>, tensor<2x3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x1xf32>) -> (), sym_name = "cholesky"}> ({
^bb0(%arg0: tensor<2x3x1xf32>):
  // expected-error @+1 {{the last two dimensions of a must be a square matrix}}
  %0 = "stablehlo.cholesky"(%arg0) <{lower = true}> : (tensor<2x3x1xf32>) -> tensor<2x3x1xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x3xindex>) -> (), sym_name = "cholesky"}> ({
^bb0(%arg0: tensor<2x3x3xindex>):
  // expected-error @+1 {{operand a must be a ranked tensor of floats, complex numbers or numbers quantized per tensor, not}}
  %0 = "stablehlo.cholesky"(%arg0) <{lower = true}> : (tensor<2x3x3xindex>) -> tensor<2x3x3xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x3xf32>, tensor<2x3x4xi8>) -> (), sym_name = "triangular_solve"}> ({
^bb0(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x4xi8>):
  // expected-error @+1 {{operand b must be a ranked tensor of floats or complex numbers, not tensor<2x3x4xi8>}}
  %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<2x3x3xf32>, tensor<2x3x4xi8>) -> tensor<2x3x4xi8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x3xf32>, tensor<2x3x4x2xf32>) -> (), sym_name = "triangular_solve"}> ({
^bb0(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x3x4x2xf32>):
  // expected-error @+1 {{a and b differ in rank}}
  %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<2x3x3xf32>, tensor<2x3x4x2xf32>) -> tensor<2x3x4x2xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x3xf32>, tensor<2x2x4xf32>) -> (), sym_name = "triangular_solve"}> ({
^bb0(%arg0: tensor<2x3x3xf32>, %arg1: tensor<2x2x4xf32>):
  // expected-error @+1 {{dimension 1 of b must be as long as a side of a}}
  %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<2x3x3xf32>, tensor<2x2x4xf32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x3xf32>, tensor<1x3x4xf32>) -> (), sym_name = "triangular_solve"}> ({
^bb0(%arg0: tensor<2x3x3xf32>, %arg1: tensor<1x3x4xf32>):
  // expected-error @+1 {{a and b differ in their batch dimensions}}
  %0 = "stablehlo.triangular_solve"(%arg0, %arg1) <{left_side = true, lower = true, transpose_a = #stablehlo<transpose ADJOINT>, unit_diagonal = false}> : (tensor<2x3x3xf32>, tensor<1x3x4xf32>) -> tensor<2x3x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x6xf32>) -> (), sym_name = "fft"}> ({
^bb0(%arg0: tensor<2x6xf32>):
  // expected-error @+1 {{for the lengths [0], the shape of its operand must end in [0]}}
  %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 0>, fft_type = #stablehlo<fft_type RFFT>}> : (tensor<2x6xf32>) -> tensor<2x4xcomplex<f32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x6xcomplex<f32>>) -> (), sym_name = "fft"}> ({
^bb0(%arg0: tensor<2x6xcomplex<f32>>):
  // expected-error @+1 {{RFFT takes f32 or f64}}
  %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 6>, fft_type = #stablehlo<fft_type RFFT>}> : (tensor<2x6xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x4xcomplex<f32>>) -> (), sym_name = "fft"}> ({
^bb0(%arg0: tensor<2x4xcomplex<f32>>):
  // expected-error @+1 {{it cannot transform 3 dimensions}}
  %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 2, 6, 0>, fft_type = #stablehlo<fft_type IRFFT>}> : (tensor<2x4xcomplex<f32>>) -> tensor<2x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x4xf64>) -> (), sym_name = "fft"}> ({
^bb0(%arg0: tensor<2x4xf64>):
  // expected-error @+1 {{IRFFT takes complex numbers}}
  %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 2, 6>, fft_type = #stablehlo<fft_type IRFFT>}> : (tensor<2x4xf64>) -> tensor<2x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x4xbf16>) -> (), sym_name = "fft"}> ({
^bb0(%arg0: tensor<2x4xbf16>):
  // expected-error @+1 {{FFT takes complex numbers}}
  %0 = "stablehlo.fft"(%arg0) <{fft_length = array<i64: 4>, fft_type = #stablehlo<fft_type FFT>}> : (tensor<2x4xbf16>) -> tensor<2x4xcomplex<f32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<i8>, tensor<f32>) -> (), sym_name = "rng"}> ({
^bb0(%arg0: tensor<i8>, %arg1: tensor<f32>):
  %0 = "stablehlo.constant"() <{value = dense<[2, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
  // expected-error @+1 {{a and b differ in type}}
  %1 = "stablehlo.rng"(%arg0, %arg1, %0) <{rng_distribution = #stablehlo<rng_distribution UNIFORM>}> : (tensor<i8>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<f32>) -> (), sym_name = "rng"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
  %0 = "stablehlo.constant"() <{value = dense<[-1, 3]> : tensor<2xi64>}> : () -> tensor<2xi64>
  // expected-error @+1 {{dimension 0 of the result would have size -1}}
  %1 = "stablehlo.rng"(%arg0, %arg1, %0) <{rng_distribution = #stablehlo<rng_distribution UNIFORM>}> : (tensor<f32>, tensor<f32>, tensor<2xi64>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<0xui64>) -> (), sym_name = "rng_bit_generator"}> ({
^bb0(%arg0: tensor<0xui64>):
  // expected-error @+1 {{output_state, tensor<2xui64>, differs from initial_state in shape}}
  %0:2 = "stablehlo.rng_bit_generator"(%arg0) <{rng_algorithm = #stablehlo<rng_algorithm PHILOX>}> : (tensor<0xui64>) -> (tensor<2xui64>, tensor<2x3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<f32>) -> (), sym_name = "reduce"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<f32>):
  // expected-error @+1 {{result results must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers}}
  %0 = "stablehlo.reduce"(%arg0, %arg1) <{dimensions = array<i64: 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x3xf32>, tensor<f32>) -> tensor<*xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x6xf32>, tensor<f32>) -> (), sym_name = "reduce_window"}> ({
^bb0(%arg0: tensor<4x6xf32>, %arg1: tensor<f32>):
  // expected-error @+1 {{the window needs 2 items, one for each dimension, not 3}}
  %0 = "stablehlo.reduce_window"(%arg0, %arg1) <{base_dilations = array<i64: 1, 2>, padding = dense<[[1, 0], [0, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 2, 1>, window_dimensions = array<i64: 2, 3, 0>, window_strides = array<i64: 2, 2>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<4x6xf32>, tensor<f32>) -> tensor<2x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x4xf32>, tensor<2x3xf32>, tensor<f32>) -> (), sym_name = "select_and_scatter"}> ({
^bb0(%arg0: tensor<4x4xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<f32>):
  // expected-error @+1 {{source must be tensor<2x2xf32>, with an element for each window}}
  %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{padding = dense<0> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>}> ({
  ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
    %2 = "stablehlo.compare"(%arg5, %arg6) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%2) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<4x4xf32>, tensor<2x3xf32>, tensor<f32>) -> tensor<4x4xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x6xf32>, tensor<2x3xf32>, tensor<i1>) -> (), sym_name = "select_and_scatter"}> ({
^bb0(%arg0: tensor<4x6xf32>, %arg1: tensor<2x3xf32>, %arg2: tensor<i1>):
  // expected-error @+1 {{select must take (tensor<f32>, tensor<f32>), not (tensor<i1>, tensor<i1>)}}
  %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{padding = dense<0> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>}> ({
  ^bb0(%arg5: tensor<i1>, %arg6: tensor<i1>):
    %2 = "stablehlo.compare"(%arg5, %arg6) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<i1>, tensor<i1>) -> tensor<i1>
    "stablehlo.return"(%2) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg3: tensor<i1>, %arg4: tensor<i1>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<i1>, tensor<i1>) -> tensor<i1>
    "stablehlo.return"(%1) : (tensor<i1>) -> ()
  }) : (tensor<4x6xf32>, tensor<2x3xf32>, tensor<i1>) -> tensor<4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x6xf32>, tensor<*xf32>, tensor<f32>) -> (), sym_name = "select_and_scatter"}> ({
^bb0(%arg0: tensor<4x6xf32>, %arg1: tensor<*xf32>, %arg2: tensor<f32>):
  // expected-error @+1 {{operand source must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers}}
  %0 = "stablehlo.select_and_scatter"(%arg0, %arg1, %arg2) <{padding = dense<0> : tensor<2x2xi64>, window_dimensions = array<i64: 2, 2>, window_strides = array<i64: 2, 2>}> ({
  ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
    %2 = "stablehlo.compare"(%arg5, %arg6) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%2) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
    %1 = "stablehlo.add"(%arg3, %arg4) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<4x6xf32>, tensor<*xf32>, tensor<f32>) -> tensor<4x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "map"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>):
  // expected-error @+1 {{dimensions must be [0 1]}}
  %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 5, 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<2x3xf32>) -> (), sym_name = "map"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<2x3xf32>):
  // expected-error @+1 {{its operands and results must have one shape, but they are (tensor<2x3xf32>, tensor<2x3xf32>, tensor<3xf32>)}}
  %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 0, 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x3xf32>, tensor<2x3xf32>) -> tensor<3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi1>, tensor<2x3xf32>) -> (), sym_name = "map"}> ({
^bb0(%arg0: tensor<2x3xi1>, %arg1: tensor<2x3xf32>):
  // expected-error @+1 {{computation must take (tensor<i1>, tensor<f32>), not (tensor<f32>, tensor<f32>)}}
  %0 = "stablehlo.map"(%arg0, %arg1) <{dimensions = array<i64: 0, 1>}> ({
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    %1 = "stablehlo.add"(%arg2, %arg3) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x3xi1>, tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "sort"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{it cannot sort dimension 5 of 2}}
  %0 = "stablehlo.sort"(%arg0) <{dimension = 5 : i64, is_stable = true}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = "stablehlo.compare"(%arg1, %arg2) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%1) : (tensor<i1>) -> ()
  }) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi32>) -> (), sym_name = "sort"}> ({
^bb0(%arg0: tensor<2x3xi32>):
  // expected-error @+1 {{comparator must take (tensor<i32>, tensor<i32>), not (tensor<f32>, tensor<f32>)}}
  %0 = "stablehlo.sort"(%arg0) <{dimension = 1 : i64, is_stable = true}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = "stablehlo.compare"(%arg1, %arg2) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%1) : (tensor<i1>) -> ()
  }) : (tensor<2x3xi32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1xi1>) -> (), sym_name = "if"}> ({
^bb0(%arg0: tensor<1xi1>):
  // expected-error @+1 {{its operand must be a scalar}}
  %0 = "stablehlo.if"(%arg0) ({
    %2 = "demo.v"() : () -> tensor<2x3xf32>
    "stablehlo.return"(%2) : (tensor<2x3xf32>) -> ()
  }, {
    %1 = "demo.v"() : () -> tensor<2x3xf32>
    "stablehlo.return"(%1) : (tensor<2x3xf32>) -> ()
  }) : (tensor<1xi1>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<ui8>) -> (), sym_name = "while"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<ui8>):
  // expected-error @+1 {{cond must take (tensor<f32>, tensor<ui8>), not (tensor<f32>, tensor<f32>)}}
  %0:2 = "stablehlo.while"(%arg0, %arg1) ({
  ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
    %1 = "stablehlo.compare"(%arg4, %arg5) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<i1>
    "stablehlo.return"(%1) : (tensor<i1>) -> ()
  }, {
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    "stablehlo.return"(%arg3, %arg2) : (tensor<f32>, tensor<f32>) -> ()
  }) : (tensor<f32>, tensor<ui8>) -> (tensor<f32>, tensor<f32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<f32>, tensor<f32>) -> (), sym_name = "while"}> ({
^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
  // expected-error @+1 {{cond must return (tensor<i1>), not (tensor<ui8>)}}
  %0:2 = "stablehlo.while"(%arg0, %arg1) ({
  ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
    %1 = "stablehlo.compare"(%arg4, %arg5) <{comparison_direction = #stablehlo<comparison_direction LT>}> : (tensor<f32>, tensor<f32>) -> tensor<ui8>
    "stablehlo.return"(%1) : (tensor<ui8>) -> ()
  }, {
  ^bb0(%arg2: tensor<f32>, %arg3: tensor<f32>):
    "stablehlo.return"(%arg3, %arg2) : (tensor<f32>, tensor<f32>) -> ()
  }) : (tensor<f32>, tensor<f32>) -> (tensor<f32>, tensor<f32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xindex>, !stablehlo.token) -> (), sym_name = "tuple"}> ({
^bb0(%arg0: tensor<2x3xindex>, %arg1: !stablehlo.token):
  // expected-error @+1 {{operand val must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers,}}
  %0 = "stablehlo.tuple"(%arg0, %arg1) : (tensor<2x3xindex>, !stablehlo.token) -> tuple<tensor<2x3xindex>, !stablehlo.token>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi32>, !stablehlo.token) -> (), sym_name = "tuple"}> ({
^bb0(%arg0: tensor<2x3xi32>, %arg1: !stablehlo.token):
  // expected-error @+1 {{its operands and attributes give tuple<tensor<2x3xi32>, !stablehlo.token>, not tuple<tensor<2x3xf32>,}}
  %0 = "stablehlo.tuple"(%arg0, %arg1) : (tensor<2x3xi32>, !stablehlo.token) -> tuple<tensor<2x3xf32>, !stablehlo.token>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "custom_call"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{the layout of operand 0 must list each of its 1 dimensions once}}
  %0 = "stablehlo.custom_call"(%arg0) <{api_version = 4 : i32, backend_config = {k = 1 : i64}, call_target_name = "f", has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]}> : (tensor<3xf32>) -> tensor<3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x?xf32>) -> (), sym_name = "custom_call"}> ({
^bb0(%arg0: tensor<2x?xf32>):
  // expected-error @+1 {{tensor<2x3xf32> cannot share memory with tensor<2x?xf32>}}
  %0 = "stablehlo.custom_call"(%arg0) <{api_version = 4 : i32, backend_config = {k = 1 : i64}, call_target_name = "f", has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]}> : (tensor<2x?xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "custom_call"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 3, operand_tuple_indices = []>}}
  %0 = "stablehlo.custom_call"(%arg0) <{api_version = 4 : i32, backend_config = {k = 1 : i64}, call_target_name = "f", has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 3, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "custom_call"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{the layout of result 0 must list each of its 1 dimensions once}}
  %0 = "stablehlo.custom_call"(%arg0) <{api_version = 4 : i32, backend_config = {k = 1 : i64}, call_target_name = "f", has_side_effect = true, operand_layouts = [dense<[1, 0]> : tensor<2xindex>], output_operand_aliases = [#stablehlo.output_operand_alias<output_tuple_indices = [], operand_index = 0, operand_tuple_indices = []>], result_layouts = [dense<[0, 1]> : tensor<2xindex>]}> : (tensor<2x3xf32>) -> tensor<3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "custom_call"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{the target Pin turns one tensor into a memref of its shape and elements, and Unpin turns that back}}
  %0 = "stablehlo.custom_call"(%arg0) <{api_version = 4 : i32, call_target_name = "Pin"}> : (tensor<3xf32>) -> memref<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "composite"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{value 0 is tensor<2x3xf32> in the callee, but tensor<2x4xf32> in the call's results}}
  %0 = "stablehlo.composite"(%arg0) <{decomposition = @g, name = "my.op", version = 2 : i32}> : (tensor<2x3xf32>) -> tensor<2x4xf32>
  "func.return"() : () -> ()
}) : () -> ()
"func.func"() <{function_type = (tensor<2x3xf32>) -> tensor<2x3xf32>, sym_name = "g", sym_visibility = "private"}> ({
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "composite"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{value 0 is tensor<3xf32> in the call, but tensor<2x3xf32> in the callee's arguments}}
  %0 = "stablehlo.composite"(%arg0) <{decomposition = @g, name = "my.op", version = 2 : i32}> : (tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()
"func.func"() <{function_type = (tensor<2x3xf32>) -> tensor<2x3xf32>, sym_name = "g", sym_visibility = "private"}> ({
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "all_gather"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{replica_groups must have each id from 0 to 3 once}}
  %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 5], [2, 3]]> : tensor<2x2xi64>, use_global_device_ids}> : (tensor<2x3xf32>) -> tensor<4x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "all_gather"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{tensor<3xf32> is not made of several of tensor<2x3xf32> along dimension 0}}
  %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, use_global_device_ids}> : (tensor<2x3xf32>) -> tensor<3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "all_gather"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{operand 0 and its result, tensor<4x3xbf16>, differ in element type}}
  %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, use_global_device_ids}> : (tensor<2x3xf32>) -> tensor<4x3xbf16>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<*xf32>) -> (), sym_name = "all_gather"}> ({
^bb0(%arg0: tensor<*xf32>):
  // expected-error @+1 {{operand operands must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers}}
  %0 = "stablehlo.all_gather"(%arg0) <{all_gather_dim = 0 : i64, channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, use_global_device_ids}> : (tensor<*xf32>) -> tensor<4x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "all_reduce"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{use_global_device_ids cannot go with channel -1}}
  %0 = "stablehlo.all_reduce"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = -1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, use_global_device_ids}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = "stablehlo.add"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<0x3xf32>) -> (), sym_name = "reduce_scatter"}> ({
^bb0(%arg0: tensor<0x3xf32>):
  // expected-error @+1 {{it cannot scatter an empty dimension}}
  %0 = "stablehlo.reduce_scatter"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, scatter_dimension = 0 : i64, use_global_device_ids}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = "stablehlo.add"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<0x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<4x3xf32>) -> (), sym_name = "reduce_scatter"}> ({
^bb0(%arg0: tensor<4x3xf32>):
  // expected-error @+1 {{its result must have elements of f32, as its body does}}
  %0 = "stablehlo.reduce_scatter"(%arg0) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, scatter_dimension = 0 : i64, use_global_device_ids}> ({
  ^bb0(%arg1: tensor<f32>, %arg2: tensor<f32>):
    %1 = "stablehlo.add"(%arg1, %arg2) : (tensor<f32>, tensor<f32>) -> tensor<f32>
    "stablehlo.return"(%1) : (tensor<f32>) -> ()
  }) : (tensor<4x3xf32>) -> tensor<2x3xi32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "all_to_all"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{each of replica_groups must have split_count, 1, ids}}
  %0 = "stablehlo.all_to_all"(%arg0) <{concat_dimension = 1 : i64, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, split_count = 1 : i64, split_dimension = 0 : i64}> : (tensor<2x3xf32>) -> tensor<1x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<1x3xf32>) -> (), sym_name = "all_to_all"}> ({
^bb0(%arg0: tensor<1x3xf32>):
  // expected-error @+1 {{a size of 1 does not split into 2 parts}}
  %0 = "stablehlo.all_to_all"(%arg0) <{concat_dimension = 1 : i64, replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>, split_count = 2 : i64, split_dimension = 0 : i64}> : (tensor<1x3xf32>) -> tensor<1x6xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "collective_broadcast"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{the ids in replica_groups must be distinct, and not negative}}
  %0 = "stablehlo.collective_broadcast"(%arg0) <{replica_groups = dense<[[1, 1], [2, 3]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "collective_permute"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{the targets must be distinct, and not negative}}
  %0 = "stablehlo.collective_permute"(%arg0) <{source_target_pairs = dense<[[0, 1], [1, -1]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "collective_permute"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{the sources must be distinct, and not negative}}
  %0 = "stablehlo.collective_permute"(%arg0) <{source_target_pairs = dense<[[0, 1], [0, 2]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "collective_permute"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{attribute source_target_pairs must be dense elements of i64, not dense<[[0, 1], [1, 2]]> : tensor<2x2xindex>}}
  %0 = "stablehlo.collective_permute"(%arg0) <{source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xindex>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "async_start"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{its operands and attributes give !stablehlo.future<tensor<2x3xf32>>, not !stablehlo.future<tensor<2x3xi32>>}}
  %0 = "stablehlo.async_start"(%arg0) ({
  ^bb0(%arg1: tensor<2x3xf32>):
    %1 = "stablehlo.collective_broadcast"(%arg1) <{replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
    "stablehlo.return"(%1) : (tensor<2x3xf32>) -> ()
  }) : (tensor<2x3xf32>) -> !stablehlo.future<tensor<2x3xi32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x8xf32>) -> (), sym_name = "async_start"}> ({
^bb0(%arg0: tensor<2x8xf32>):
  // expected-error @+1 {{its body must take its operands, not (tensor<2x3xf32>)}}
  %0 = "stablehlo.async_start"(%arg0) ({
  ^bb0(%arg1: tensor<2x3xf32>):
    %1 = "stablehlo.collective_broadcast"(%arg1) <{replica_groups = dense<[[0, 1], [2, 3]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>) -> tensor<2x3xf32>
    "stablehlo.return"(%1) : (tensor<2x3xf32>) -> ()
  }) : (tensor<2x8xf32>) -> !stablehlo.future<tensor<2x3xf32>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, !stablehlo.token) -> (), sym_name = "send"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: !stablehlo.token):
  // expected-error @+1 {{is_host_transfer calls for a channel of type 1, not -1}}
  %0 = "stablehlo.send"(%arg0, %arg1) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = -1>, source_target_pairs = dense<[[0, 1], [1, 2]]> : tensor<2x2xi64>}> : (tensor<2x3xf32>, !stablehlo.token) -> !stablehlo.token
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "uniform_quantize"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{its result stands for f64, not f32}}
  %0 = "stablehlo.uniform_quantize"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3x!quant.uniform<i8:f64, 5.000000e-01>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>, tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>) -> (), sym_name = "add"}> ({
^bb0(%arg0: tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>, %arg1: tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>):
  // expected-error @+1 {{its result must be quantized per axis exactly if an operand is}}
  %0 = "stablehlo.add"(%arg0, %arg1) : (tensor<3x2x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>, tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<3x2x!quant.uniform<i8:f32, 5.000000e-01>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>):
  // expected-error @+1 {{lhs and the result must stand for f32, as rhs does}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x5x!quant.uniform<i8:f64, 5.000000e-01>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> (), sym_name = "dot_general"}> ({
^bb0(%arg0: tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, %arg1: tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>):
  // expected-error @+1 {{either rhs alone is quantized, or both operands and the result are}}
  %0 = "stablehlo.dot_general"(%arg0, %arg1) <{dot_dimension_numbers = #stablehlo.dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0], lhs_contracting_dimensions = [2], rhs_contracting_dimensions = [1]>}> : (tensor<2x3x4x!quant.uniform<i8:f32, 5.000000e-01>>, tensor<2x4x5x!quant.uniform<i8:f32, 5.000000e-01>>) -> tensor<2x3x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> (), sym_name = "reshape"}> ({
^bb0(%arg0: tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>):
  // expected-error @+1 {{its result must have the scales and zero points of its operand}}
  %0 = "stablehlo.reshape"(%arg0) : (tensor<3x2x4x!quant.uniform<i8:f32:1, {5.000000e-01,2.000000e+00}>>) -> tensor<3x2x2x2x!quant.uniform<i8:f32:1, {5.000000e-01,4.000000e+00}>>
  "func.return"() : () -> ()
}) : () -> ()
