
// -----

func.func @terminator_before_flow(%a: i32, %c: i1) {
  %r = "scf.while"(%a) ({
  ^bb0(%x: i32):
    // expected-error @+1 {{operand condition must be}}
    "scf.condition"(%x, %c) : (i32, i1) -> ()
  }, {
  ^bb0(%y: i32):
    scf.yield %y : i32
  }) : (i32) -> i32
  return
}
