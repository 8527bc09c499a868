func.func @f(%x: index) {
  // expected-error @+1 {{symbols of its layout}}
  %r, %t = gpu.alloc async host_shared (%x) : memref<?xf32, strided<[1], offset: ?>>
  return
}

// -----

func.func @f(%a: memref<?x4xf32>, %b: memref<2x8xf32, 1>) {
  // expected-error @+1 {{cannot copy}}
  gpu.memcpy %a, %b : memref<?x4xf32>, memref<2x8xf32, 1>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{its result must be memref<?xi8, #gpu.address_space<workgroup>>, not}}
  %r = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<global>>
  return
}

// -----

func.func @f(%a: i32) {
  // expected-error @+1 {{cannot reduce}}
  %r = gpu.all_reduce maximumf %a uniform {} : (i32) -> i32
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{its body must take two arguments of type}}
  %r = gpu.all_reduce %a {
  ^bb0(%m: i32, %n: i32):
    gpu.yield %m : i32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%a: vector<4xi32>) {
  // expected-error @+1 {{its cluster size must be a power of two, not}}
  %r = gpu.subgroup_reduce xor %a cluster(size = 5, stride = 2) : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%a: vector<4xi32>) {
  // expected-error @+1 {{its cluster stride must be a power of two, not}}
  %r = gpu.subgroup_reduce xor %a cluster(size = 4, stride = 3) : (vector<4xi32>) -> vector<4xi32>
  return
}

// -----

func.func @f(%a: vector<4xf32>) {
  // expected-error @+1 {{cannot reduce}}
  %r = gpu.subgroup_reduce xor %a cluster(size = 4, stride = 2) : (vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{its offset must be less than its width}}
  %r, %v = gpu.rotate %f, 8, 8 : f32
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @+1 {{takes a lane with specific_lane, and only then}}
  %r = gpu.subgroup_broadcast %f, first_active_lane %i : f32
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 0]>>, %x: index) {
  // expected-error @+1 {{the last stride of its memref must be 1}}
  %r = gpu.subgroup_mma_load_matrix %a[%x, %x] {leadDimension = 32 : index} : memref<32x32xf16, strided<[32, 0]>> -> !gpu.mma_matrix<16x16xf16, "AOp">
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 1]>>, %x: index) {
  // expected-error @+1 {{a matrix holds si8, ui8, i32, f16, f32 or f64, not}}
  %r = gpu.subgroup_mma_load_matrix %a[%x, %x] {leadDimension = 32 : index} : memref<32x32xf16, strided<[32, 1]>> -> !gpu.mma_matrix<16x16xi8, "AOp">
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 1]>>, %x: index) {
  // expected-error @+1 {{a matrix is an AOp, a BOp or a COp, not}}
  %r = gpu.subgroup_mma_load_matrix %a[%x, %x] {leadDimension = 32 : index} : memref<32x32xf16, strided<[32, 1]>> -> !gpu.mma_matrix<16x16xf16, "DOp">
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 1]>>, %x: index) {
  // expected-error @+1 {{a matrix needs two known sizes}}
  %r = gpu.subgroup_mma_load_matrix %a[%x, %x] {leadDimension = 32 : index} : memref<32x32xf16, strided<[32, 1]>> -> !gpu.mma_matrix<16xf16, "AOp">
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 0]>>, %c: !gpu.mma_matrix<16x16xf16, "COp">, %x: index) {
  // expected-error @+1 {{the last stride of its memref must be 1}}
  gpu.subgroup_mma_store_matrix %c, %a[%x, %x] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "COp">, memref<32x32xf16, strided<[32, 0]>>
  return
}

// -----

func.func @f(%a: memref<32x32xf16, strided<[32, 1]>>, %c: !gpu.mma_matrix<16x16xf16, "BOp">, %x: index) {
  // expected-error @+1 {{can store only a COp}}
  gpu.subgroup_mma_store_matrix %c, %a[%x, %x] {leadDimension = 32 : index} : !gpu.mma_matrix<16x16xf16, "BOp">, memref<32x32xf16, strided<[32, 1]>>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<32x8xf16, "AOp">, %b: !gpu.mma_matrix<8x32xf16, "BOp">, %c: !gpu.mma_matrix<16x32xf32, "COp">) {
  // expected-error @+1 {{cannot be added to}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<32x8xf16, "AOp">, !gpu.mma_matrix<8x32xf16, "BOp"> -> !gpu.mma_matrix<16x32xf32, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<16x8xf16, "COp">, %b: !gpu.mma_matrix<8x32xf16, "BOp">, %c: !gpu.mma_matrix<16x32xf32, "COp">) {
  // expected-error @+1 {{its operands must be an AOp, a BOp and a COp, in that order}}
  %r = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<16x8xf16, "COp">, !gpu.mma_matrix<8x32xf16, "BOp"> -> !gpu.mma_matrix<16x32xf32, "COp">
  return
}

// -----

func.func @f(%a: vector<1xf32>, %x: index) {
  // expected-error @+1 {{lanes is not}}
  %r = gpu.warp_execute_on_lane_0(%x)[32] args(%a : vector<1xf32>) -> (vector<2xf32>) {
  ^bb0(%m: vector<64xf32>):
    gpu.yield %m : vector<64xf32>
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{buffer cannot be in}}
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %x, %g1 = %x, %g2 = %x) threads(%t0, %t1, %t2) in (%s0 = %x, %s1 = %x, %s2 = %x) workgroup(%w : memref<4xf32, #gpu.address_space<global>>) private(%v : memref<2xf32, #gpu.address_space<private>>) {
    gpu.terminator
  } {note}
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{a launch has three dimensions}}
  gpu.launch blocks(%b0, %b1, %b1, %b2) in (%g0 = %x, %g1 = %x, %g2 = %x) threads(%t0, %t1, %t2) in (%s0 = %x, %s1 = %x, %s2 = %x) workgroup(%w : memref<4xf32, #gpu.address_space<workgroup>>) private(%v : memref<2xf32, #gpu.address_space<private>>) {
    gpu.terminator
  } {note}
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f16) kernel {
      gpu.return
    }
  }
  func.func @f(%l: i64, %f: f32) {
    // expected-error @+1 {{to a kernel that takes}}
    gpu.launch_func @m::@k clusters in (%l, %l, %l) blocks in (%l, %l, %l) threads in (%l, %l, %l) : i64 args(%f : f32)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @j(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%l: i64, %f: f32) {
    // expected-error @+1 {{there is no kernel}}
    gpu.launch_func @m::@k clusters in (%l, %l, %l) blocks in (%l, %l, %l) threads in (%l, %l, %l) : i64 args(%f : f32)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k(%a: f32) {
      gpu.return
    }
  }
  func.func @f(%l: i64, %f: f32) {
    // expected-error @+1 {{is not a function with the attribute}}
    gpu.launch_func @m::@k clusters in (%l, %l, %l) blocks in (%l, %l, %l) threads in (%l, %l, %l) : i64 args(%f : f32)
    return
  }
}

// -----

gpu.module @m <#gpu.select_object<1>> [#nvvm.target, #rocdl.target] {
  // expected-error @+1 {{buffer cannot be in}}
  gpu.func @g(%a: f32 {my.a}) -> f32 workgroup(%w: memref<4xf32, #gpu.address_space<global>> {my.b}) private(%v: memref<2xf32, 5>) attributes {gpu.known_block_size = array<i32: 1, 2, 4>} {
    gpu.return %a : f32
  }
}

// -----

gpu.module @m <#gpu.select_object<1>> [#nvvm.target, #rocdl.target] {
  // expected-error @+1 {{must be a dense array of three i32}}
  gpu.func @g(%a: f32 {my.a}) -> f32 workgroup(%w: memref<4xf32, #gpu.address_space<workgroup>> {my.b}) private(%v: memref<2xf32, 5>) attributes {gpu.known_block_size = array<i32: 1, 4>} {
    gpu.return %a : f32
  }
}

// -----

// expected-error @+1 {{two kernels are named}}
gpu.binary @b [#gpu.object<#nvvm.target, "fat">, #gpu.object<#rocdl.target, properties = {O = 2}, kernels = <[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}]>]>, assembly = "text">]

// -----

// expected-error @+1 {{a kernel needs a name}}
gpu.binary @b [#gpu.object<#nvvm.target, "fat">, #gpu.object<#rocdl.target, properties = {O = 2}, kernels = <[#gpu.kernel_metadata<"", () -> ()>, #gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}]>]>, assembly = "text">]

// -----

// expected-error @+1 {{is not a GPU target}}
gpu.binary @b [#gpu.object<#gpu.select_object, "fat">, #gpu.object<#rocdl.target, properties = {O = 2}, kernels = <[#gpu.kernel_metadata<"z", () -> ()>, #gpu.kernel_metadata<"a", (i32) -> (), arg_attrs = [{}]>]>, assembly = "text">]

// -----

// expected-error @+1 {{is neither an index nor a GPU target}}
gpu.binary @b <#gpu.select_object<#gpu.select_object>> [#gpu.object<#nvvm.target, kernels = #gpu.kernel_table<>, bin = "b">]

// -----

// expected-error @+1 {{only builtin.module may have the attribute}}
func.func private @f() attributes {gpu.container_module}

// -----

func.func @f() {
  // expected-error @+1 {{an async op gives a token, which needs a name}}
  gpu.wait async
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{needs either a kind of reduction or a body}}
  %r = gpu.all_reduce %f {} : (f32) -> f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{its body needs a gpu.yield}}
  %r = gpu.all_reduce %i {
  ^bb0(%m: i32, %n: i32):
    "my.end"() : () -> ()
  } : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{its body must yield one}}
  %r = gpu.all_reduce %i {
  ^bb0(%m: i32, %n: i32):
    gpu.yield
  } : (i32) -> i32
  return
}

// -----

func.func @f(%x: index) {
  gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %x, %g1 = %x, %g2 = %x) threads(%t0, %t1, %t2) in (%s0 = %x, %s1 = %x, %s2 = %x) {
    // expected-error @+1 {{only gpu.terminator may leave a launch}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{arguments, and one more for each workgroup buffer}}
  "gpu.launch"(%x, %x, %x, %x, %x, %x) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{needs all three cluster sizes, or none}}
  "gpu.launch"(%x, %x, %x, %x, %x, %x, %x) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%x: index) {
  // expected-error @+1 {{the module around it needs the attribute}}
  gpu.launch_func @m::@k blocks in (%x, %x, %x) threads in (%x, %x, %x)
  return
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%x: index) {
    // expected-error @+1 {{there is no gpu.module or gpu.binary named @}}
    gpu.launch_func @m::@k blocks in (%x, %x, %x) threads in (%x, %x, %x)
    return
  }
}

// -----

func.func @f() {
  // expected-error @+1 {{unknown dimensions}}
  %r = gpu.alloc () : memref<?xf32>
  return
}

// -----

gpu.module @m {
  // expected-error @+1 {{the arguments of a gpu.func need names}}
  gpu.func @k(f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{buffer must be a ranked memref, not}}
  gpu.func @k() private(%a: f32) {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{a kernel cannot have results}}
  gpu.func @k(%a: f32) -> f32 kernel {
    gpu.return %a : f32
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{needs a body}}
  "gpu.func"() <{function_type = () -> ()}> ({}) {sym_name = "k"} : () -> ()
}

// -----

// expected-error @+1 {{the index of an object cannot be negative}}
gpu.module @m <#gpu.select_object<-1>> {
}

// -----

// expected-error @+1 {{the attributes of argument}}
"my.op"() {a = #gpu.kernel_metadata<"k", () -> (), arg_attrs = [1]>} : () -> ()

// -----

func.func @f(%f: f32) {
  // expected-error @+1 {{has a cluster stride, so it needs a cluster size}}
  %r = gpu.subgroup_reduce add %f {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%x: index, %f: f32) {
  // expected-error @+1 {{but its body has}}
  gpu.warp_execute_on_lane_0(%x)[32] args(%f : f32) {
  }
  return
}
