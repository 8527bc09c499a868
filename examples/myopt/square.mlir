func.func @nine() -> f32 {
  %three = arith.constant 3.0 : f32
  %nine = my.square %three : f32
  return %nine : f32
}
