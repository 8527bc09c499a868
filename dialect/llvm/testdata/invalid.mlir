// expected-error @+1 {{element of an array}}
"t.t"() : () -> !llvm.array<2 x void>

// -----

// expected-error @+1 {{cannot return}}
"t.t"() : () -> !llvm.func<label ()>

// -----

// expected-error @+1 {{cannot take}}
"t.t"() : () -> !llvm.func<void (void)>

// -----

// expected-error @+1 {{field of a struct}}
"t.t"() : () -> !llvm.struct<(token)>

// -----

// expected-error @+1 {{needs a body}}
"t.t"() : () -> !llvm.struct<"a">

// -----

// expected-error @+1 {{defined again}}
"t.t"() : () -> !llvm.struct<"a", (struct<"a", (i8)>)>

// -----

// expected-error @+1 {{defined otherwise}}
"t.t"() : () -> (!llvm.struct<"a", (i8)>, !llvm.struct<"a", (i1)>)

// -----

// expected-error @+1 {{defined otherwise}}
"t.t"() : () -> (!llvm.struct<"a", opaque>, !llvm.struct<"a", ()>)

// -----

// expected-error @+1 {{cannot be opaque}}
"t.t"() : () -> (!llvm.struct<"a", ()>, !llvm.struct<"a", opaque>)

// -----

// expected-error @+1 {{before its numbers}}
"t.t"() : () -> !llvm.target<"a", 1, i8>

// -----

// expected-error @+1 {{not a DWARF tag}}
"t.t"() {a = #llvm.di_basic_type<tag = DW_TAG_x, name = "a">} : () -> ()

// -----

// expected-error @+1 {{scope must be}}
"t.t"() {a = #llvm.di_label<scope = #llvm.di_null_type>} : () -> ()

// -----

// expected-error @+1 {{its id must}}
"t.t"() {a = #llvm.alias_scope<id = 1, domain = <id = "d">>} : () -> ()

// -----

// expected-error @+1 {{start with +}}
"t.t"() {a = #llvm.target_features<["a"]>} : () -> ()

// -----

// expected-error @+1 {{integer or a string}}
"t.t"() {a = #llvm.mlir.module_flag<error, "k", []>} : () -> ()

// -----

// expected-error @+1 {{cgprofile_entry}}
"t.t"() {a = #llvm.mlir.module_flag<error, "CG Profile", [1]>} : () -> ()

// -----

// expected-error @+1 {{profile_summary}}
"t.t"() {a = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} : () -> ()

// -----

// expected-error @+1 {{"i32:7" is not}}
module attributes {llvm.data_layout = "e-i32:7"} {}

// -----

// expected-error @+1 {{not a valid part}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {}

// -----

// expected-error @+1 {{not a valid part}}
module attributes {llvm.data_layout = "e-"} {}

// -----

// expected-error @+1 {{not a type of LLVM}}
llvm.func @f(index)

// -----

// expected-error @+1 {{at most one result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @+1 {{common linkage}}
llvm.func common @f()

// -----

// expected-error @+1 {{has no body}}
llvm.func internal @f()

// -----

// expected-error @+1 {{not defined}}
llvm.func @f() comdat(@c)

// -----

// expected-error @+1 {{both no_inline}}
llvm.func @f() attributes {no_inline, always_inline} {
  llvm.return
}

// -----

// expected-error @+1 {{no_inline too}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @+1 {{for a pointer}}
llvm.func @f(i8 {llvm.noalias})

// -----

// expected-error @+1 {{takes an integer}}
llvm.func @f(i8 {llvm.alignstack})

// -----

// expected-error @+1 {{for an integer}}
llvm.func @f(f32 {llvm.zeroext})

// -----

// expected-error @+1 {{takes a type}}
llvm.func @f(!llvm.ptr {llvm.sret})

// -----

// expected-error @+1 {{not results}}
llvm.func @f() -> (!llvm.ptr {llvm.readonly})

// -----

llvm.func @f() -> i8 {
  // expected-error @+1 {{returns nothing}}
  llvm.return
}

// -----

llvm.func @f(%n: i32) -> i8 {
  // expected-error @+1 {{returns i32}}
  llvm.return %n : i32
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{returns a value}}
  llvm.return %n : i32
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 1>
  // expected-error @+1 {{already has the tag}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{no block with}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{expected "->"}}
  llvm.call @f() : () {}
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{not defined}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{passes 2}}
  llvm.call @f(%n, %n) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{gives i8}}
  %0 = llvm.call @f() : () -> i8
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{needs a pointer}}
  llvm.call %n() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{type of its callee}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{no result}}
  llvm.call @f() : () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{must be variadic}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{argument 0}}
  llvm.call %p(%n) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(...) {
  // expected-error @+1 {{needs vararg}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{starts with}}
  llvm.call_intrinsic "abs"() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{musttail}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{start with llvm.landingpad}}
  llvm.invoke @f() to ^a unwind ^a : () -> ()
^a:
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{personality}}
  %0 = llvm.landingpad cleanup : i8
  llvm.return
}

// -----

"t.t"() ({
^a():
  // expected-error @+1 {{needs a clause}}
  %0 = llvm.landingpad : i8
}) : () -> ()

// -----

"t.t"() ({
^a(%p: !llvm.ptr):
  // expected-error @+1 {{clause 0}}
  %0 = llvm.landingpad (catch %p : !llvm.ptr) : i8
}) : () -> ()

// -----

// expected-error @+1 {{one type}}
llvm.func @f(%n: i32) attributes {personality = @f} {
  %0 = llvm.landingpad cleanup : i8
  llvm.resume %n : i32
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{branch weights}}
  llvm.switch %n : i32, ^a [] {branch_weights = array<i32: 1, 2>}
^a:
  llvm.return
}

// -----

llvm.func @f(%c: i1) {
  // expected-error @+1 {{branch weights}}
  llvm.cond_br %c weights([1]), ^a, ^a
^a:
  llvm.return
}

// -----

// expected-error @+1 {{cannot have the type}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @+1 {{needs a type}}
llvm.mlir.global @g(1)

// -----

// expected-error @+1 {{its string}}
llvm.mlir.global @g("a") : i8

// -----

// expected-error @+1 {{must be zero}}
llvm.mlir.global common @g(dense<[0, 1]> : vector<2xi8>) : vector<2xi8>

// -----

// expected-error @+1 {{must be an array}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @+1 {{power of 2}}
llvm.mlir.global @g() {alignment = 3} : i8

// -----

// expected-error @+1 {{cannot have a value}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @+1 {{must return i8}}
llvm.mlir.global @g() : i8 {
  llvm.return
}

// -----

// expected-error @+1 {{both a value}}
llvm.mlir.global @g(1) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() : i8 {
  // expected-error @+1 {{side effects}}
  %0 = "t.t"() : () -> i8
  llvm.return %0 : i8
}

// -----

"t.t"() ({
^a():
  // expected-error @+1 {{inside a module}}
  llvm.mlir.global @g() : i8
}) : () -> ()

// -----

// expected-error @+1 {{return a pointer}}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{common linkage}}
llvm.mlir.alias common @a : i8 {
  llvm.return
}

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @+1 {{defined in this module}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @r

// -----

// expected-error @+1 {{must be an llvm.func}}
llvm.mlir.ifunc @i : i8, !llvm.ptr @i

// -----

llvm.comdat @c {
  // expected-error @+1 {{only selectors}}
  llvm.func @f()
}

// -----

// expected-error @+1 {{module_flag}}
llvm.module_flags [1]

// -----

// expected-error @+1 {{needs a priority}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = []

// -----

llvm.func @f()
// expected-error @+1 {{needs a body}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [@f]

// -----

llvm.func @f() {
  // expected-error @+1 {{must name a global}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : i8
// expected-error @+1 {{address space 0}}
%0 = llvm.mlir.addressof @g : !llvm.ptr<1>

// -----

llvm.func extern_weak @f()
// expected-error @+1 {{extern_weak}}
%0 = llvm.dso_local_equivalent @f : !llvm.ptr

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{cannot be in memory}}
  %0 = llvm.alloca %n x !llvm.target<"a"> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{must be a constant}}
  %0 = llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{no parts}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{stand alone}}
  %0 = llvm.getelementptr inbounds_flag %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{ordering release}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs an alignment}}
  %0 = llvm.load %p atomic acquire : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{only a pointer}}
  %0 = llvm.load %p dereferenceable<bytes = 1> : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @+1 {{atomically}}
  llvm.store %c, %p atomic release {alignment = 1} : i1, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @+1 {{syncscope}}
  llvm.store %c, %p {syncscope = "s"} : i1, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{does not work}}
  %0 = llvm.atomicrmw fadd %p, %n monotonic : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{at least monotonic}}
  %0 = llvm.atomicrmw add %p, %n unordered : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{on failure}}
  %0 = llvm.cmpxchg %p, %n, %n seq_cst release : !llvm.ptr, i32
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{at least acquire}}
  llvm.fence monotonic
  llvm.return
}

// -----

llvm.func @f(%ps: vector<2x!llvm.ptr>, %m: vector<4xi1>, %w: vector<4xi32>) {
  // expected-error @+1 {{a pointer for each}}
  llvm.intr.masked.scatter %w, %ps, %m {alignment = 1 : i32} : vector<4xi32>, vector<4xi1> into vector<2x!llvm.ptr>
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{not a predicate}}
  %0 = llvm.icmp "oeq" %n, %n : i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{stays a pointer}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{addrspacecast}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{wider}}
  %0 = llvm.sext %n : i32 to i32
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @+1 {{one shape}}
  %0 = llvm.zext %v : vector<[2]xi32> to vector<2xi64>
  llvm.return
}

// -----

llvm.func @f(%f: f32) {
  // expected-error @+1 {{struct of two}}
  %0 = llvm.intr.sincos(%f) : (f32) -> !llvm.struct<(f32)>
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  // expected-error @+1 {{not i8}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 0>}> : (!llvm.struct<(i32)>) -> i8
  llvm.return
}

// -----

llvm.func @f(%s: !llvm.struct<(i32)>) {
  // expected-error @+1 {{no member 1}}
  %0 = "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i32)>) -> i8
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi32>) {
  // expected-error @+1 {{all zeros}}
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi32>
  llvm.return
}

// -----

// expected-error @+1 {{no zero}}
%0 = llvm.mlir.zero : !llvm.target<"a">

// -----

// expected-error @+1 {{is an integer}}
%0 = llvm.mlir.constant(1) : f32

// -----

// expected-error @+1 {{cannot hold}}
%0 = llvm.mlir.constant(1.0) : f32

// -----

// expected-error @+1 {{cannot hold}}
%0 = llvm.mlir.constant(1.0) : i32

// -----

// expected-error @+1 {{its string}}
%0 = llvm.mlir.constant("a") : i8

// -----

// expected-error @+1 {{must be a number}}
%0 = llvm.mlir.constant(unit) : i8

// -----

// expected-error @+1 {{field 0}}
%0 = llvm.mlir.constant([1]) : !llvm.struct<(i8)>

// -----

// expected-error @+1 {{array of structs}}
%0 = llvm.mlir.constant([1]) : !llvm.array<1 x i64>

// -----

// expected-error @+1 {{0 values for 1}}
%0 = llvm.mlir.constant([[]]) : !llvm.array<1 x struct<(i8)>>

// -----

// expected-error @+1 {{has 2 elements}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<3xi8>

// -----

// expected-error @+1 {{holds integers}}
%0 = llvm.mlir.constant(dense<1> : vector<2xi8>) : vector<2xf32>

// -----

// expected-error @+1 {{one value}}
%0 = llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>

// -----

%0 = "demo.value"() : () -> vector<[2]xi1>
// expected-error @+1 {{must be scalable}}
%1 = "llvm.intr.vector.interleave2"(%0, %0) : (vector<[2]xi1>, vector<[2]xi1>) -> vector<4xi1>
