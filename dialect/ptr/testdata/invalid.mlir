// expected-error @+1 {{no metadata}}
"t.t"() : () -> !ptr.ptr_metadata<!ptr.ptr<#ptr.generic_space>>

// -----

// expected-error @+1 {{multiples of 8}}
"t.t"() {a = #ptr.spec<size = 7, abi = 8, preferred = 8>} : () -> ()

// -----

// expected-error @+1 {{less alignment}}
"t.t"() {a = #ptr.spec<size = 8, abi = 16, preferred = 8>} : () -> ()

// -----

"t.t"() ({
^a(%p: !ptr.ptr<#ptr.generic_space>):
  // expected-error @+1 {{both are}}
  %0 = ptr.to_ptr %p : !ptr.ptr<#ptr.generic_space> -> !ptr.ptr<#ptr.generic_space>
}) : () -> ()

// -----

"t.t"() ({
^a(%m: memref<f32>):
  // expected-error @+1 {{one memory space}}
  %0 = ptr.to_ptr %m : memref<f32> -> !ptr.ptr<#ptr.generic_space>
}) : () -> ()

// -----

"t.t"() ({
^a(%ps: vector<2x!ptr.ptr<#ptr.generic_space>>, %is: vector<3xi8>):
  // expected-error @+1 {{one kind and shape}}
  %0 = ptr.ptr_add %ps, %is : vector<2x!ptr.ptr<#ptr.generic_space>>, vector<3xi8>
}) : () -> ()

// -----

"t.t"() ({
^a(%ps: vector<2x!ptr.ptr<#ptr.generic_space>>):
  // expected-error @+1 {{one kind}}
  %0 = ptr.ptr_diff %ps, %ps : vector<2x!ptr.ptr<#ptr.generic_space>> -> tensor<2xi8>
}) : () -> ()

// -----

"t.t"() ({
^a(%p: !ptr.ptr<#ptr.generic_space>):
  // expected-error @+1 {{power of 2}}
  %0 = ptr.load %p alignment = 3 : !ptr.ptr<#ptr.generic_space> -> i8
}) : () -> ()

// -----

"t.t"() ({
^a(%p: !ptr.ptr<#ptr.generic_space>):
  // expected-error @+1 {{needs an alignment}}
  %0 = ptr.load %p atomic acquire : !ptr.ptr<#ptr.generic_space> -> i8
}) : () -> ()

// -----

"t.t"() ({
^a(%l: !ptr.ptr<#llvm.address_space<0>>):
  // expected-error @+1 {{has a size}}
  %0 = ptr.load %l : !ptr.ptr<#llvm.address_space<0>> -> index
}) : () -> ()

// -----

"t.t"() ({
^a(%p: !ptr.ptr<#ptr.generic_space>, %n: i32):
  // expected-error @+1 {{ordering acquire}}
  ptr.store %n, %p atomic acquire alignment = 4 : i32, !ptr.ptr<#ptr.generic_space>
}) : () -> ()
