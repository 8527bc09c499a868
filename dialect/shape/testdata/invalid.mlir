%v0 = "demo.value"() : () -> index
%v1 = "demo.value"() : () -> !shape.size
// expected-error @+1 {{may hold an error}}
shape.add %v0, %v1 : index, !shape.size -> index

// -----

%v0 = "demo.value"() : () -> !shape.shape
// expected-error @+1 {{may hold an error}}
shape.broadcast %v0 : !shape.shape -> tensor<?xindex>

// -----

// expected-error @+1 {{give}}
shape.const_shape [1] : tensor<?xindex>

// -----

%v0 = "demo.value"() : () -> tensor<2xf32>
// expected-error @+1 {{give}}
shape.shape_of %v0 : tensor<2xf32> -> tensor<2xindex>

// -----

%v0 = "demo.value"() : () -> !shape.shape
// expected-error @+1 {{give}}
shape.min %v0, %v0 : !shape.shape, !shape.shape -> !shape.size

// -----

%v0 = "demo.value"() : () -> tensor<1xindex>
%v1 = "demo.value"() : () -> tensor<2xindex>
// expected-error @+1 {{one rank}}
shape.meet %v0, %v1 : tensor<1xindex>, tensor<2xindex> -> !shape.shape

// -----

%v0 = "demo.value"() : () -> index
%v1 = "demo.value"() : () -> !shape.shape
// expected-error @+1 {{two sizes}}
shape.meet %v0, %v1 : index, !shape.shape -> !shape.shape

// -----

%v0 = "demo.value"() : () -> !shape.shape
// expected-error @+1 {{2 or more}}
shape.cstr_broadcastable %v0 : !shape.shape

// -----

%v0 = "demo.value"() : () -> !shape.witness
// expected-error @+1 {{yield}}
shape.assuming %v0 -> f32 {}

// -----

%v0 = "demo.value"() : () -> !shape.shape
%v1 = "demo.value"() : () -> f32
// expected-error @+1 {{its body}}
shape.reduce(%v0, %v1) : !shape.shape -> f32 { ^bb0(%i: index, %e: index, %a: f32): shape.yield %a : f32 }

// -----

%v0 = "demo.value"() : () -> !shape.shape
%v1 = "demo.value"() : () -> f32
shape.reduce(%v0, %v1) : !shape.shape -> f32 { ^bb0(%i: index, %e: !shape.size, %a: f32):
// expected-error @+1 {{yield}}
shape.yield %i : index }

// -----

// expected-error @+1 {{must name a shape.function_library}}
module attributes {shape.lib = @absent} {}

// -----

// expected-error @+1 {{only a symbol table}}
shape.func private @f() attributes {shape.lib = []}

// -----

// expected-error @+1 {{two of its libraries}}
module attributes {shape.lib = [@a, @b]} {
  shape.function_library @a { shape.func private @f() } mapping {demo.op = @f}
  shape.function_library @b { shape.func private @f() } mapping {demo.op = @f}
}
