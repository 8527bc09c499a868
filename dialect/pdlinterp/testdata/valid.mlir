pdl_interp.func @match(%arg0: !pdl.operation, %arg1: !pdl.attribute, %arg2: !pdl.type, %arg3: !pdl.range<value>) {
  %0 = pdl_interp.create_operation "toy.a"(%arg3 : !pdl.range<value>) {"k" = %arg1}  -> (%arg2 : !pdl.type)
  %1 = pdl_interp.create_operation "toy.b" 
  %2 = pdl_interp.create_range %arg2, %arg2 : !pdl.type, !pdl.type 
  %3 = pdl_interp.create_range : !pdl.range<value>
  %4 = pdl_interp.get_value_type of %arg3 : !pdl.range<type>
  pdl_interp.foreach %arg4 : !pdl.value in %arg3 {
    %5 = pdl_interp.get_value_type of %arg4 : !pdl.type
    pdl_interp.continue
  } {note} -> ^bb1
^bb1:  // 2 preds: ^bb0, ^bb1
  pdl_interp.switch_operand_count of %arg0 to dense<[1, 2]> : vector<2xi32>(^bb2, ^bb1) -> ^bb2
^bb2:  // 2 preds: ^bb1, ^bb1
  pdl_interp.finalize
}

// -----

pdl_interp.func @infer() {
  %c1_i32 = arith.constant 1 : i32
  %0 = pdl_interp.create_operation "arith.addi"  -> <inferred>
  pdl_interp.finalize
}

// -----

// CHECK: pdl_interp.create_operation "a.b"
// CHECK: {demo.note}
%0 = "demo.value"() : () -> !pdl.type
%1 = pdl_interp.create_operation "a.b" -> (%0 : !pdl.type) {demo.note}
