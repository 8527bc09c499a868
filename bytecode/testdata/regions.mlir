module @outer attributes {x.note} {
  "x.graph"() ({
    %0:2 = "x.early"(%1, %1, %0#1) : (i8, i8, f32) -> (i32, f32)
    "x.inner"() ({
      "x.use"(%1, %0#0) : (i8, i32) -> ()
    }, {}) : () -> ()
    %1 = "x.late"(%1) : (i8) -> i8
  }) : () -> ()
  module @inner {
    "x.func"() ({
    ^bb0(%a: i32 loc(unknown), %b: i1 loc("b")):
      "x.branch"(%a)[^bb2, ^bb2] : (i32) -> ()
    ^bb1:
      "x.return"(%c, %b, %a) : (i64, i1, i32) -> ()
    ^bb2(%c: i64):
      "x.branch"(%c, %b)[^bb1] : (i64, i1) -> ()
    }) : () -> ()
  }
}
