func.func @f(%arg0: memref<4xf32>, %arg1: i32) {
  %0 = mpi.init : !mpi.retval
  %1 = mpi.comm_world : !mpi.comm
  mpi.send(%arg0, %arg1, %arg1, %1) : memref<4xf32>, i32, i32
  %2 = mpi.retval_check %0 = <MPI_SUCCESS> : i1
  mpi.finalize
  return
}

// -----
func.func @f(%n: i32) {
  // expected-error @+1 {{}}
  %0 = mpi.error_class %n : i32
  return
}
