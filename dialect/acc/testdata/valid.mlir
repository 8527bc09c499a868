func.func @f(%arg0: memref<f32>, %arg1: !llvm.ptr, %arg2: memref<*xf32>, %arg3: i32, %arg4: i32, %arg5: index, %arg6: i1) {
  %0 = acc.bounds lowerbound(%arg5 : index) extent(%arg5 : index)
  %1 = acc.copyin varPtr(%arg0 : memref<f32>) bounds(%0) async -> memref<f32> {modifiers = #acc<data_clause_modifier readonly>}
  %2 = acc.create varPtr(%arg1 : !llvm.ptr) varType(f64) async(%arg3 : i32, %arg4 : i32 [#acc.device_type<nvidia>]) -> !llvm.ptr
  %3 = acc.present varPtr(%arg2 : memref<*xf32>) -> memref<*xf32>
  %4 = acc.copyin varPtr(%arg0 : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_present>, implicit = true}
  acc.data if(%arg6) dataOperands(%1, %2 : memref<f32>, !llvm.ptr) wait({devnum: %arg3 : i32, %arg4 : i32} [#acc.device_type<nvidia>], {%arg5 : index}) {
    acc.terminator
  }
  acc.enter_data async wait_devnum(%arg3 : i32) wait(%arg3, %arg5 : i32, index) dataOperands(%1 : memref<f32>)
  acc.exit_data async(%arg3 : i32) wait dataOperands(%1 : memref<f32>)
  acc.copyout accPtr(%1 : memref<f32>) async to varPtr(%arg0 : memref<f32>)
  acc.delete accPtr(%2 : !llvm.ptr)
  %5 = acc.declare_enter dataOperands(%1 : memref<f32>)
  acc.declare_exit token(%5)
  %6 = acc.update_device varPtr(%arg0 : memref<f32>) -> memref<f32>
  acc.update wait([#acc.device_type<host>], {%arg3 : i32}) dataOperands(%6 : memref<f32>)
  %7 = acc.use_device varPtr(%arg0 : memref<f32>) -> memref<f32>
  acc.host_data dataOperands(%7 : memref<f32>) {
    acc.terminator
  }
  acc.wait(%arg3 : i32) async
  acc.init
  acc.set device_num(%arg3 : i32)
  return
}

// -----

acc.private.recipe @own : memref<f32> init {
^bb0(%arg0: memref<f32>):
  acc.yield %arg0 : memref<f32>
} destroy {
^bb0(%arg0: memref<f32>):
  acc.terminator
}
acc.firstprivate.recipe @first : memref<f32> init {
^bb0(%arg0: memref<f32>):
  acc.yield %arg0 : memref<f32>
} copy {
^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
  acc.terminator
}
acc.reduction.recipe @sum : memref<f32> reduction_operator <add> init {
^bb0(%arg0: memref<f32>):
  acc.yield %arg0 : memref<f32>
} combiner {
^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
  acc.yield %arg0 : memref<f32>
}
func.func @f(%arg0: memref<f32>, %arg1: i32, %arg2: i32, %arg3: index) {
  %0 = acc.private varPtr(%arg0 : memref<f32>) recipe(@own) -> memref<f32>
  %1 = acc.firstprivate varPtr(%arg0 : memref<f32>) recipe(@first) -> memref<f32>
  %2 = acc.reduction varPtr(%arg0 : memref<f32>) recipe(@sum) -> memref<f32>
  acc.parallel combined(loop) firstprivate(%1 : memref<f32>) num_gangs({%arg1 : i32, %arg2 : i32}, {%arg3 : index} [#acc.device_type<nvidia>]) num_workers(%arg1 : i32 [#acc.device_type<host>]) private(%0 : memref<f32>) vector_length(%arg2 : i32) wait reduction(%2 : memref<f32>) {
    acc.loop combined(parallel) gang([#acc.device_type<host>], {num=%arg1 : i32, dim=%arg2 : i32, static=%arg3 : index} [#acc.device_type<nvidia>]) worker(%arg1 : i32) vector tile({%arg1 : i32, %arg2 : i32}) control(%arg4 : i32) = (%arg1 : i32) to (%arg1 : i32)  step (%arg1 : i32) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.loop gang([#acc.device_type<nvidia>]) control(%arg4 : i32) = (%arg1 : i32) to (%arg1 : i32)  step (%arg1 : i32) {
      acc.yield
    } attributes {seq = [#acc.device_type<none>]}
    acc.loop combined(serial) gang control(%arg4 : i32) = (%arg1 : i32) to (%arg1 : i32)  step (%arg1 : i32) {
      acc.yield
    } attributes {auto_ = [#acc.device_type<none>]}
    acc.loop {
      acc.loop control(%arg4 : index, %arg5 : i32) = (%arg3, %arg1 : index, i32) to (%arg3, %arg1 : index, i32)  step (%arg3, %arg1 : index, i32) {
        acc.loop control(%arg6 : i32) = (%arg1 : i32) to (%arg1 : i32)  step (%arg1 : i32) {
          acc.yield
        } attributes {seq = [#acc.device_type<none>]}
        acc.yield
      } attributes {seq = [#acc.device_type<none>]}
      acc.yield
    } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<nvidia>], seq = [#acc.device_type<none>]}
    %3 = acc.loop {
      acc.yield %arg1 : i32
    }(i32) attributes {seq = [#acc.device_type<none>], unstructured}
    acc.yield
  }
  return
}

// -----

acc.routine @r0 func(@f) bind(@g, "h" [#acc.device_type<nvidia>]) gang nohost
acc.routine @r1 func(@f) gang([#acc.device_type<host>], dim: 2 : i64 [#acc.device_type<nvidia>])
acc.routine @r2 func(@f) worker ([#acc.device_type<host>]) vector ([#acc.device_type<nvidia>])
acc.routine @r3 func(@f) seq 
func.func @f(%arg0: memref<f32>, %arg1: memref<f32>, %arg2: !llvm.ptr, %arg3: i1, %arg4: f32) {
  acc.atomic.capture {
    acc.atomic.read %arg1 = %arg0 : memref<f32>, memref<f32>, f32
    acc.atomic.write %arg0 = %arg4 : memref<f32>, f32
  }
  acc.atomic.update if(%arg3) %arg2 : !llvm.ptr {
  ^bb0(%arg5: f32):
    acc.yield %arg5 : f32
  }
  return
}
