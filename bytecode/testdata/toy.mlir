"toy.func"() <{sym_name = "f"}> ({
^bb0(%t: !toy.token, %n: !toy.named<@n>):
  "toy.groups"(%t, %n, %t) <{operandSegmentSizes = array<i32: 1, 2, 0>, size = 1}> : (!toy.token, !toy.named<@n>, !toy.token) -> ()
  "toy.groups"(%t, %t) <{hint = "h", operandSegmentSizes = array<i32: 0, 0, 2>, size = 2}> {x.a = #toy.native<distinct[0]<unit>>, x.b = #toy.textual<[distinct[1]<unit>, distinct[0]<unit>, !toy.named<@n>]>} : (!toy.token, !toy.token) -> ()
  "toy.groups"() <{operandSegmentSizes = array<i32: 0, 0, 0>, size = 3}> {x.c = #toy.textual<dense_resource<r> : tensor<1xi8>>} : () -> ()
}) : () -> ()
{-# dialect_resources: {builtin: {r: "0x0100000007"}} #-}
