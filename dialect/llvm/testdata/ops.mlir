module attributes {llvm.data_layout = "e-m:e-p270:32:32-p7:160:256:256:32-i8:8:32-i64:64-f80:128-a:0:32-Fn8-n8:16:32-S128-A5-ni:7:8"} {
  llvm.comdat @c {
    llvm.comdat_selector @any any
  }
  llvm.mlir.global private hidden thread_local unnamed_addr constant @s("hi\00") comdat(@c::@any) {addr_space = 0 : i32, alignment = 4 : i64}
  llvm.mlir.global common @z(dense<0.000000e+00> : tensor<2xf32>) {addr_space = 1 : i32} : !llvm.array<2 x f32>
  llvm.mlir.global external @p() {addr_space = 0 : i32} : !llvm.ptr<1> {
    %0 = llvm.mlir.addressof @z : !llvm.ptr<1>
    llvm.return %0 : !llvm.ptr<1>
  }
  llvm.mlir.alias weak protected thread_local local_unnamed_addr @a {dso_local} : !llvm.func<ptr ()> {
    %0 = llvm.mlir.addressof @pick : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc internal hidden @i : !llvm.func<void ()>, !llvm.ptr @a
  llvm.mlir.ifunc external @j : !llvm.func<void ()>, !llvm.ptr @pick
  llvm.mlir.global_ctors ctors = [@pick], priorities = [1 : i32], data = [#llvm.zero]
  llvm.linker_options ["-x"]
  llvm.func internal hidden unnamed_addr fastcc @pick() -> (!llvm.ptr {llvm.nonnull}) vscale_range(1, 4) comdat(@c::@any) attributes {no_inline, sym_visibility = "private"} {
    %0 = llvm.dso_local_equivalent @a : !llvm.ptr
    %1 = llvm.blockaddress <function = @pick, tag = <id = 1>> : !llvm.ptr
    llvm.indirectbr %1 : !llvm.ptr, [
    ^bb1,
    ^bb2(%0 : !llvm.ptr)
    ]
  ^bb1:  // pred: ^bb0
    llvm.blocktag <id = 1>
    llvm.indirectbr %1 : !llvm.ptr, []
  ^bb2(%2: !llvm.ptr):  // pred: ^bb0
    llvm.return %2 : !llvm.ptr
  }
}

// -----
module {
  llvm.func extern_weak @printf(!llvm.ptr {llvm.byval = i8}, ...) -> i32
  llvm.func @calls(%arg0: !llvm.ptr, %arg1: i32 {llvm.alignstack = 8 : i64, llvm.signext}, %arg2: i1) attributes {personality = @printf} {
    %0 = llvm.call coldcc tail @printf(%arg0, %arg1) vararg(!llvm.func<i32 (ptr, ...)>) ["a"(%arg1, %arg0 : i32, !llvm.ptr), "b"()] {fastmathFlags = #llvm.fastmath<fast>} : (!llvm.ptr {llvm.noundef}, i32) -> (i32 {llvm.noundef})
    llvm.call %arg0(%arg1) : !llvm.ptr, (i32) -> ()
    %1 = llvm.call_intrinsic "llvm.abs"(%arg1) ["x"(%arg1 : i32)] : (i32 {llvm.noundef}) -> i32
    llvm.intr.assume %arg2 ["align"(%arg0, %arg1 : !llvm.ptr, i32)] : i1
    llvm.intr.assume %arg2 : i1
    llvm.inline_asm has_side_effects tail_call_kind = <tail> asm_dialect = intel "nop", "r" %arg1 : (i32) -> ()
    %2 = llvm.mlir.zero : !llvm.ptr
    %3 = llvm.mlir.undef : !llvm.array<1 x ptr>
    %4 = llvm.invoke fastcc %arg0(%arg1) to ^bb1(%arg1 : i32) unwind ^bb2 vararg(!llvm.func<i8 (...)>) ["a"()] {branch_weights = array<i32: 1, 2>} : !llvm.ptr, (i32) -> i8
  ^bb1(%5: i32):  // 3 preds: ^bb0, ^bb1, ^bb5
    llvm.switch %5 : i32, ^bb3 [
      -1: ^bb1(%arg1 : i32),
      -2: ^bb3
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^bb2:  // pred: ^bb0
    %6 = llvm.landingpad cleanup (catch %2 : !llvm.ptr) (filter %3 : !llvm.array<1 x ptr>) : i32
    llvm.resume %6 : i32
  ^bb3:  // 3 preds: ^bb1, ^bb1, ^bb3
    llvm.switch %arg2 : i1, ^bb4 [
      -1: ^bb3
    ]
  ^bb4:  // pred: ^bb3
    llvm.switch %arg2 : i1, ^bb5 [
    ]
  ^bb5:  // 2 preds: ^bb4, ^bb5
    llvm.cond_br %arg2 weights([1, 2]), ^bb1(%arg1 : i32), ^bb5
  }
}

// -----
module {
  llvm.func @values(%arg0: !llvm.ptr, %arg1: i32, %arg2: f32, %arg3: vector<[2]xi32>, %arg4: !llvm.struct<(i32, array<2 x f32>)>) {
    %0 = llvm.alloca inalloca %arg1 x !llvm.array<2 x i8> {alignment = 8 : i64} : (i32) -> !llvm.ptr<5>
    %1 = llvm.getelementptr inbounds|nuw %arg0[%arg1, 1, -1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i8>)>
    %2 = llvm.getelementptr nusw %arg0[0] : (!llvm.ptr) -> !llvm.ptr, i8
    %3 = llvm.load volatile %arg0 atomic syncscope("s") acquire invariant {alignment = 4 : i64} : !llvm.ptr -> i32
    %4 = llvm.load %arg0 dereferenceable<bytes = 4, mayBeNull = true> : !llvm.ptr -> !llvm.ptr
    llvm.store %arg1, %arg0 atomic release {alignment = 4 : i64} : i32, !llvm.ptr
    %5 = llvm.atomicrmw fmax %arg0, %arg2 monotonic : !llvm.ptr, f32
    %6 = llvm.cmpxchg weak %arg0, %arg1, %arg1 acq_rel acquire : !llvm.ptr, i32
    llvm.fence seq_cst
    %7 = llvm.add %arg1, %arg1 overflow<nsw, nuw> : i32
    %8 = llvm.trunc %arg1 overflow<nuw> : i32 to i8
    %9 = llvm.zext nneg %arg1 : i32 to i64
    %10 = llvm.icmp "ule" %arg3, %arg3 {note} : vector<[2]xi32>
    %11 = llvm.fcmp "_true" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan>} : f32
    %12 = llvm.extractvalue %arg4[1, 0] : !llvm.struct<(i32, array<2 x f32>)> 
    %13 = llvm.insertvalue %arg1, %arg4[0] : !llvm.struct<(i32, array<2 x f32>)> 
    %14 = llvm.shufflevector %arg3, %arg3 [0, 0, 0, 0] : vector<[2]xi32> 
    %15 = llvm.intr.sincos(%arg2) : (f32) -> !llvm.struct<(f32, f32)>
    %16 = llvm.mlir.constant([1 : i32, 2.000000e+00 : f32]) : !llvm.struct<(i32, f32)>
    %17 = llvm.mlir.constant([[[1 : i8]], #llvm.zero]) : !llvm.array<2 x array<1 x struct<(i8)>>>
    %18 = llvm.mlir.constant(1.000000e+00 : f8E5M2) : i8
    %19 = llvm.mlir.constant(dense<1> : vector<[2]xi32>) : vector<[2]xi32>
    %20 = llvm.mlir.constant(3 : index) : i64
    %21 = llvm.udiv exact %arg1, %arg1 : i32
    %22 = llvm.or disjoint %arg1, %arg1 : i32
    %23 = llvm.mul %arg1, %arg1 overflow<nuw> {overflowFlags = #llvm.overflow<nsw>} : i32
    llvm.return
  }
}
