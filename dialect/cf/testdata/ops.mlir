func.func @f(%arg0: i32, %arg1: i1) {
  cf.assert %arg1, "why"
  cf.switch %arg0 : i32, [
    default: ^bb1(%arg0 : i32),
    4294967295: ^bb1(%arg0 : i32),
    2: ^bb2
  ]
^bb1(%0: i32):
  cf.switch %0 : i32, [
    default: ^bb2]
^bb2:
  cf.cond_br %arg1 weights([1, 2]), ^bb1(%arg0 : i32), ^bb3
^bb3:
  cf.br ^bb2
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{passes 1 values}}
  cf.br ^next(%a : i8)
  ^next:
  return
}

// -----
func.func @f(%a: i1) {
  // expected-error @+1 {{2 branch weights}}
  cf.cond_br %a weights([1]), ^next, ^next
  ^next:
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{passes i8}}
  cf.switch %a : i8, [default: ^next, 1: ^last(%a : i8)]
  ^next:
  return
  ^last(%b: i1):
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{case values are i16}}
  "cf.switch"(%a)[^next, ^next] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi16>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()
  ^next:
  return
}

// -----

// DIFFERS: MLIR drops the operands that no case takes.
// CHECK: "cf.switch"(
func.func @f(%arg0: i32) {
  "cf.switch"(%arg0, %arg0)[^bb1] <{case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 1>}> : (i32, i32) -> ()
^bb1:
  return
}
