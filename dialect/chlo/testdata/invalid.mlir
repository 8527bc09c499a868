"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "acos"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{its result, tensor<2x3xf64>, differs from operand 0 in type}}
  %0 = "chlo.acos"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xf64>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi8>) -> (), sym_name = "acos"}> ({
^bb0(%arg0: tensor<2x3xi8>):
  // expected-error @+1 {{the operand must be a tensor of floats or complex numbers, not tensor<2x3xi8>}}
  %0 = "chlo.acos"(%arg0) : (tensor<2x3xi8>) -> tensor<2x3xi8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<3xf32>) -> (), sym_name = "acos"}> ({
^bb0(%arg0: tensor<3xf32>):
  // expected-error @+1 {{its operands and results must have one shape, but they are (tensor<3xf32>, tensor<2x3xf32>)}}
  %0 = "chlo.acos"(%arg0) : (tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "asin"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{works element by element, so (tensor<2x3xf32>, tensor<*xf32>) must be of one kind and shape}}
  %0 = "chlo.asin"(%arg0) : (tensor<2x3xf32>) -> tensor<*xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "atan"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{the result must be a tensor of floats or complex numbers, not tensor<2x3xi32>}}
  %0 = "chlo.atan"(%arg0) : (tensor<2x3xf32>) -> tensor<2x3xi32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x?xf32, #stablehlo.bounds<?, 2>>) -> (), sym_name = "is_neg_inf"}> ({
^bb0(%arg0: tensor<2x?xf32, #stablehlo.bounds<?, 2>>):
  // expected-error @+1 {{its operands and attributes give tensor<2x?xi1, #stablehlo.bounds<?, 2>>, not tensor<2x3xi1>}}
  %0 = "chlo.is_neg_inf"(%arg0) : (tensor<2x?xf32, #stablehlo.bounds<?, 2>>) -> tensor<2x3xi1>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xbf16>, tensor<2x3xbf16>) -> (), sym_name = "mulhi"}> ({
^bb0(%arg0: tensor<2x3xbf16>, %arg1: tensor<2x3xbf16>):
  // expected-error @+1 {{operand lhs must be a ranked tensor of signless integers or unsigned integers, not tensor<2x3xbf16>}}
  %0 = "chlo.mulhi"(%arg0, %arg1) : (tensor<2x3xbf16>, tensor<2x3xbf16>) -> tensor<2x3xbf16>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi32>, tensor<2x3xui8>) -> (), sym_name = "mulhi"}> ({
^bb0(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xui8>):
  // expected-error @+1 {{operands 0 and 1 differ in type}}
  %0 = "chlo.mulhi"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<2x3xui8>) -> tensor<2x3xi32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi8>, tensor<2x3xi8>) -> (), sym_name = "next_after"}> ({
^bb0(%arg0: tensor<2x3xi8>, %arg1: tensor<2x3xi8>):
  // expected-error @+1 {{operand x must be a tensor of floats, not tensor<2x3xi8>}}
  %0 = "chlo.next_after"(%arg0, %arg1) : (tensor<2x3xi8>, tensor<2x3xi8>) -> tensor<2x3xi8>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xi32>, tensor<2x3xi32>) -> (), sym_name = "polygamma"}> ({
^bb0(%arg0: tensor<2x3xi32>, %arg1: tensor<2x3xi32>):
  // expected-error @+1 {{operand n must be a tensor of floats, not tensor<2x3xi32>}}
  %0 = "chlo.polygamma"(%arg0, %arg1) : (tensor<2x3xi32>, tensor<2x3xi32>) -> tensor<2x3xi32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xui8>, tensor<3xf32>) -> (), sym_name = "broadcast_add"}> ({
^bb0(%arg0: tensor<2x3xui8>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{lhs and rhs differ in element type}}
  %0 = "chlo.broadcast_add"(%arg0, %arg1) : (tensor<2x3xui8>, tensor<3xf32>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xindex>) -> (), sym_name = "broadcast_minimum"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xindex>):
  // expected-error @+1 {{operand rhs must be a tensor of i1, signless integers, unsigned integers, floats, complex numbers, numbers}}
  %0 = "chlo.broadcast_minimum"(%arg0, %arg1) : (tensor<2x3xf32>, tensor<3xindex>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x1xi1>, tensor<3xindex>, tensor<index>) -> (), sym_name = "broadcast_select"}> ({
^bb0(%arg0: tensor<2x1xi1>, %arg1: tensor<3xindex>, %arg2: tensor<index>):
  // expected-error @+1 {{operand on_true must be a tensor of i1, signless integers, unsigned integers, floats, complex numbers,}}
  %0 = "chlo.broadcast_select"(%arg0, %arg1, %arg2) : (tensor<2x1xi1>, tensor<3xindex>, tensor<index>) -> tensor<2x3xindex>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x1xi1>, tensor<3xf32>, tensor<i1>) -> (), sym_name = "broadcast_select"}> ({
^bb0(%arg0: tensor<2x1xi1>, %arg1: tensor<3xf32>, %arg2: tensor<i1>):
  // expected-error @+1 {{on_true and on_false differ in element type}}
  %0 = "chlo.broadcast_select"(%arg0, %arg1, %arg2) : (tensor<2x1xi1>, tensor<3xf32>, tensor<i1>) -> tensor<2x3xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "constant"}> ({
  // expected-error @+1 {{result output must be a statically shaped tensor of i1, signless integers, unsigned integers, floats, complex}}
  %0 = "chlo.constant"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<?xi32, #stablehlo.bounds<2>>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = () -> (), sym_name = "constant"}> ({
  // expected-error @+1 {{attribute value and result output must have one type, not tensor<2xi32> and tensor<i32>}}
  %0 = "chlo.constant"() <{value = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<i32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x0xf32>) -> (), sym_name = "top_k"}> ({
^bb0(%arg0: tensor<2x0xf32>):
  // expected-error @+1 {{it cannot take 2 elements of the last dimension}}
  %0:2 = "chlo.top_k"(%arg0) <{k = 2 : i64}> : (tensor<2x0xf32>) -> (tensor<2x2xf32>, tensor<2x2xi32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xcomplex<f32>>) -> (), sym_name = "top_k"}> ({
^bb0(%arg0: tensor<2x3xcomplex<f32>>):
  // expected-error @+1 {{its operands and attributes give (tensor<2x2xcomplex<f32>>, tensor<2x2xi32>), not (tensor<2x2xcomplex<f32>>,}}
  %0:2 = "chlo.top_k"(%arg0) <{k = 2 : i64}> : (tensor<2x3xcomplex<f32>>) -> (tensor<2x2xcomplex<f32>>, tensor<2x2xcomplex<f32>>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>) -> (), sym_name = "top_k"}> ({
^bb0(%arg0: tensor<2x3xf32>):
  // expected-error @+1 {{result values must be a tensor of i1, signless integers, unsigned integers, floats, complex numbers, numbers}}
  %0:2 = "chlo.top_k"(%arg0) <{k = 2 : i64}> : (tensor<2x3xf32>) -> (tensor<2x2xindex>, tensor<2x2xi32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{lhs has 2 contracting dimensions, but rhs has 1}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1, 0], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x1xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x1xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{contracting dimension 1 of lhs has size 1, but dimension 1 of rhs has size 4}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x1xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{lhs_ragged_dimensions names dimension 5, but there are 2}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [5], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<i32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<i32>):
  // expected-error @+1 {{its operands must have ranks, and group_sizes cannot be a scalar}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<i32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{dimension 1 is in the dimensions of rhs twice}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [1]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{the dimensions of rhs names dimension -1, but there are 3}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [-1]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{lhs must have one ragged dimension}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{the batching and contracting dimensions of rhs names dimension 3, but there are 3}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [3], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{the batching and contracting dimensions of lhs names dimension 3, but there are 2}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [3], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3xi32>):
  // expected-error @+1 {{the group dimensions of rhs must have the sizes [3]}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3x1xi32>) -> (), sym_name = "ragged_dot"}> ({
^bb0(%arg0: tensor<6x4xf32>, %arg1: tensor<3x4x5xf32>, %arg2: tensor<3x1xi32>):
  // expected-error @+1 {{group_sizes must be a vector, or have the shape [1]}}
  %0 = "chlo.ragged_dot"(%arg0, %arg1, %arg2) <{precision_config = [#chlo<precision HIGH>], ragged_dot_dimension_numbers = #chlo.ragged_dot<lhs_contracting_dimensions = [1], rhs_contracting_dimensions = [1], lhs_ragged_dimensions = [0], rhs_group_dimensions = [0]>}> : (tensor<6x4xf32>, tensor<3x4x5xf32>, tensor<3x1xi32>) -> tensor<6x5xf32>
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xui8>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xui8>):
  // expected-error @+1 {{its body must take (tensor<3xf32>, tensor<3xui8>) and return (tensor<3xf32>, tensor<3xui8>)}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xui8>, %arg3: tensor<3xui8>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xui8>, tensor<3xui8>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xui8>) -> (tensor<2x3xf32>, tensor<3xui8>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{operandSegmentSizes adds up to 6, but there are 2 values}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 5>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{tensor<2x3xf32> does not have the steps of the scan along dimension 0}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 5 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{attribute dimension must be an integer of type i64 that is at least 0, not -1 : i64}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = -1 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{resultSegmentSizes adds up to 3, but there are 2 values}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 2>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{resultSegmentSizes has a negative size}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, -1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xindex>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xindex>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{operand inputs must be a tensor of i1, signless integers, unsigned integers, floats, complex numbers, numbers}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xindex>, tensor<3xf32>) -> (tensor<2x3xindex>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<*xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<*xf32>):
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<*xf32>, %arg3: tensor<*xf32>):
    // expected-error @+1 {{operand results must be a ranked tensor of i1, signless integers, unsigned integers, floats, complex numbers,}}
    "stablehlo.return"(%arg2, %arg3) : (tensor<*xf32>, tensor<*xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<*xf32>) -> (tensor<2x3xf32>, tensor<*xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{operandSegmentSizes has a negative size}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, -1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{attribute scan_dim_size must be an integer of type i64 that is at least 0, not -1 : i64}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = -1 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{attribute operandSegmentSizes cannot be}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1, 0>, resultSegmentSizes = array<i32: 1, 1>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()

// -----

"func.func"() <{function_type = (tensor<2x3xf32>, tensor<3xf32>) -> (), sym_name = "scan"}> ({
^bb0(%arg0: tensor<2x3xf32>, %arg1: tensor<3xf32>):
  // expected-error @+1 {{attribute resultSegmentSizes cannot be}}
  %0:2 = "chlo.scan"(%arg0, %arg1) <{dimension = 0 : i64, operandSegmentSizes = array<i32: 1, 1>, resultSegmentSizes = array<i32: 1, 1, 0>, scan_dim_size = 2 : i64}> ({
  ^bb0(%arg2: tensor<3xf32>, %arg3: tensor<3xf32>):
    "stablehlo.return"(%arg2, %arg3) : (tensor<3xf32>, tensor<3xf32>) -> ()
  }) : (tensor<2x3xf32>, tensor<3xf32>) -> (tensor<2x3xf32>, tensor<3xf32>)
  "func.return"() : () -> ()
}) : () -> ()
