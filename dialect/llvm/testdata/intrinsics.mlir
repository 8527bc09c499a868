module {
  llvm.func @f(%arg0: !llvm.ptr, %arg1: i32, %arg2: i64, %arg3: f32, %arg4: f64, %arg5: i1, %arg6: vector<4xi32>, %arg7: vector<4xf32>, %arg8: vector<4xi1>) {
    %0 = llvm.intr.coro.id %arg1, %arg0, %arg0, %arg0 : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %1 = llvm.intr.coro.begin %0, %arg0 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %2 = llvm.intr.coro.save %1 : (!llvm.ptr) -> !llvm.token
    %3 = llvm.intr.coro.suspend %2, %arg5 : i8
    %4 = llvm.intr.coro.size : i64
    %5 = llvm.intr.coro.free %0, %arg0 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %6 = llvm.mlir.none : !llvm.token
    %7 = llvm.intr.coro.end %1, %arg5, %6 : (!llvm.ptr, i1, !llvm.token) -> i1
    llvm.intr.coro.resume %1 : !llvm.ptr
    %8 = llvm.intr.experimental.constrained.fptrunc %arg4 tonearest strict : f64 to f32
    %9 = llvm.intr.experimental.constrained.fpext %arg3 ignore : f32 to f64
    %10 = llvm.intr.experimental.constrained.sitofp %arg1 upward maytrap : i32 to f32
    %11 = llvm.intr.expect.with.probability %arg1, %arg1, 5.000000e-01 : i32
    %12 = llvm.intr.expect %arg1, %arg1 : i32
    %13 = "llvm.intr.ctlz"(%arg1) <{is_zero_poison = true}> : (i32) -> i32
    %14 = "llvm.intr.is.fpclass"(%arg3) <{bit = 3 : i32}> : (f32) -> i1
    %15 = "llvm.intr.annotation"(%arg1, %arg0, %arg0, %arg1) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    %16 = llvm.intr.matrix.transpose %arg7 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    %17 = llvm.intr.get.active.lane.mask %arg2, %arg2 : i64, i64 to vector<4xi1>
    %18 = llvm.intr.stepvector : vector<[4]xi8>
    %19 = "llvm.intr.vector.interleave2"(%arg6, %arg6) : (vector<4xi32>, vector<4xi32>) -> vector<8xi32>
    %20 = llvm.intr.vector.extract %19[4] : vector<4xi32> from vector<8xi32>
    %21 = llvm.intr.ptrmask %arg0, %arg2 : (!llvm.ptr, i64) -> !llvm.ptr
    %22 = llvm.intr.scmp(%arg1, %arg1) : (i32, i32) -> i2
    %23 = llvm.intr.ldexp(%arg3, %arg1) {fastmathFlags = #llvm.fastmath<nnan, ninf>} : (f32, i32) -> f32
    %24 = llvm.intr.ssa.copy %arg3 : f32
    %25 = "llvm.intr.sadd.with.overflow"(%arg1, %arg1) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %26 = llvm.intr.lround(%arg3) : (f32) -> i64
    %27 = llvm.va_arg %arg0 : (!llvm.ptr) -> i32
    %28 = llvm.freeze %arg1 : i32
    %29 = "llvm.intr.vp.load"(%arg0, %arg8, %arg1) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xi32>
    %30 = "llvm.intr.threadlocal.address"(%arg0) : (!llvm.ptr) -> !llvm.ptr
    llvm.intr.vacopy %arg0 to %arg0 : !llvm.ptr, !llvm.ptr
    "llvm.intr.prefetch"(%arg0) <{cache = 1 : i32, hint = 3 : i32, rw = 0 : i32}> : (!llvm.ptr) -> ()
    llvm.intr.ubsantrap <{failureKind = 1 : i8}>
    llvm.intr.debugtrap
    llvm.return
  }
}
