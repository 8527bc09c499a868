// expected-error @+1 {{needs a value}}
ml_program.global private @c : f32

// -----

// expected-error @+1 {{expected public}}
ml_program.global @c : f32

// -----

// expected-error @+1 {{@v}}
ml_program.global_load @v : f32

// -----

ml_program.global private mutable @v : f32
// expected-error @+1 {{not f64}}
ml_program.global_load @v : f64

// -----

ml_program.global private mutable @v : f32
// expected-error @+1 {{no constant}}
ml_program.global_load_const @v : f32

// -----

%v0 = "demo.value"() : () -> f32
ml_program.global private @c(1.0 : f32) : f32
// expected-error @+1 {{not mutable}}
ml_program.global_store @c = %v0 : f32

// -----

ml_program.func @f() -> f32 {
// expected-error @+1 {{ml_program.return}}
ml_program.return }
