#extern = #ml_program.extern
ml_program.global private mutable @v : f32
ml_program.global public @c(#extern) : f32
ml_program.func @f() -> f32 {
  %v = ml_program.global_load @v : f32
  %c = ml_program.global_load_const @c : f32
  ml_program.global_store @v = %c : f32
  ml_program.return %v : f32
}

// -----

ml_program.global nested mutable @v(1.000000e+00 : f32) : f32
ml_program.subgraph @g() -> f32 {
  %result, %produceToken = ml_program.global_load_graph @v ordering(() -> !ml_program.token) : f32
  %0 = ml_program.global_store_graph @v = %result ordering(%produceToken, %produceToken -> !ml_program.token) : f32
  ml_program.output %result : f32
}

// -----

ml_program.global private mutable @v : f32
module {
  %v = ml_program.global_load @v : f32
}
