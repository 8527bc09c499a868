module attributes {transform.with_named_sequence} {
  transform.named_sequence @match(%arg0: !transform.any_op {transform.readonly}) -> !transform.any_op {
    %0:2 = transform.match.structured %arg0 : (!transform.any_op) -> (!transform.any_param, !transform.any_op) {
    ^bb0(%arg1: !transform.any_op):
      transform.match.structured.dim %arg1[all] {parallel} : !transform.any_op
      %1 = transform.match.structured.dim %arg1[except(0, -1)] : (!transform.any_op) -> !transform.any_param
      %2 = transform.match.structured.rank %arg1 : (!transform.any_op) -> !transform.any_param
      transform.match.structured.input %arg1[0, 1, 0] : !transform.any_op
      transform.match.structured.yield %1, %arg1 : !transform.any_param, !transform.any_op
    }
    transform.yield %arg0 : !transform.any_op
  }
  transform.named_sequence @other(!transform.any_op {transform.readonly}) -> !transform.any_op
  transform.named_sequence @act(!transform.any_op {transform.consumed})
  transform.named_sequence @main(%arg0: !transform.any_op {transform.consumed}) {
    %0 = transform.collect_matching @match in %arg0 : (!transform.any_op) -> !transform.any_op
    %1 = transform.include @match failures(suppress) (%0) : (!transform.any_op) -> !transform.any_op
    %updated_root = transform.foreach_match in %arg0 
        @match -> @act, 
        @other -> @act : (!transform.any_op) -> !transform.any_op
    transform.yield 
  }
}

// -----

transform.sequence  failures(propagate) {
^bb0(%arg0: !transform.any_op):
  %0 = transform.param.constant 1 : i64 -> !transform.any_param
  sequence %arg0, %0 : (!transform.any_op, !transform.any_param) failures(suppress) {
  ^bb0(%arg1: !transform.any_op, %arg2: !transform.any_param):
  }
  %1 = sequence %arg0 : !transform.any_op -> !transform.any_op failures(suppress) {
  ^bb0(%arg1: !transform.any_op):
    yield %arg1 : !transform.any_op
  }
  %2 = foreach %1 : !transform.any_op -> !transform.any_op {
  ^bb0(%arg1: !transform.any_op):
    transform.yield %arg1 : !transform.any_op
  }
  %3 = apply_registered_pass "p" with options = {"a b" = 1 : i64, "c" = %0, "d" = [%0, [2 : i64]]} to %2 : (!transform.any_op, !transform.any_param, !transform.any_param) -> !transform.any_op
  %4 = transform.structured.split %3 after 4  {dimension = 0 : i64} : !transform.any_op
  %5 = transform.structured.split %4 after %0  {dimension = 1 : i64} : !transform.any_op, !transform.any_param
  %low_size, %high_size, %split_point = transform.structured.multitile_sizes %5 {dimension = 0 : i64, target_size = 2 : i64} : (!transform.any_op) -> !transform.param<i64>
  %tile_sizes, %chunk_sizes = transform.structured.continuous_tile_sizes %5 {dimension = 0 : i64, target_size = 2 : i64} : (!transform.any_op) -> !transform.any_op
  %tiled_op, %forall_op = transform.structured.tile_using_forall %5 num_threads *(%0) : (!transform.any_op, !transform.any_param) -> (!transform.any_op, !transform.any_op)
  %tiled_op_0, %forall_op_1 = transform.structured.tile_using_forall %tiled_op tile_sizes [%0, 2] : (!transform.any_op, !transform.any_param) -> (!transform.any_op, !transform.any_op)
  %tiled_linalg_op, %loops:2 = transform.structured.tile_using_for %tiled_op_0 tile_sizes [[4], 0, %0] : (!transform.any_op, !transform.any_param) -> (!transform.any_op, !transform.any_op, !transform.any_op)
  transform.structured.vectorize %tiled_linalg_op vector_sizes [[2], %0] : !transform.any_op, !transform.any_param
  transform.xegpu.set_gpu_launch_threads %arg0 threads = [1, %0] : !transform.any_op, !transform.any_param
  transform.tune.alternatives<"x"> selected_region = 1 {
  }, {
  }
  transform.tune.alternatives<"y"> selected_region = %0 : !transform.any_param {
  }
  %6 = transform.tune.knob<"k"> = 1 : i64 from options = [1, 2] -> !transform.any_param
  %7 = transform.smt.constrain_params(%low_size) : (!transform.param<i64>) -> !transform.any_param {
  ^bb0(%arg1: !smt.bv<64>):
    smt.yield %arg1 : !smt.bv<64>
  }
  apply_conversion_patterns to %arg0 {
    transform.apply_conversion_patterns.func.func_to_llvm
  } with type_converter {
    transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter
  } : !transform.any_op
}

// -----

transform.with_pdl_patterns {
^bb0(%arg0: !pdl.operation):
  pdl.pattern @any : benefit(1) {
    %0 = operation 
    rewrite %0 with "transform.dialect"
  }
  sequence %arg0 : !pdl.operation failures(propagate) {
  ^bb0(%arg1: !pdl.operation):
    %0 = pdl_match @any in %arg1 : (!pdl.operation) -> !pdl.operation
    alternatives %0 : !pdl.operation {
    ^bb0(%arg2: !pdl.operation):
    }
  }
}

// -----

// DIFFERS: MLIR prints both selections, and cannot read that.
// CHECK: "transform.tune.alternatives"(
%0 = "demo.value"() : () -> !transform.any_param
"transform.tune.alternatives"(%0) <{name = "a", selected_region_attr = 0 : i64}> ({
  transform.yield
}) : (!transform.any_param) -> ()
