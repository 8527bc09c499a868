omp.private {type = private} @own : f32
omp.declare_reduction @sum : f32 init {
^bb0(%arg0: f32):
  omp.yield(%arg0 : f32)
} combiner {
^bb0(%arg0: f32, %arg1: f32):
  omp.yield(%arg0 : f32)
} atomic {
^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
  omp.yield
}
omp.private {type = firstprivate} @first : f32 copy {
^bb0(%arg0: memref<f32>, %arg1: memref<f32>):
  omp.yield(%arg1 : memref<f32>)
}
func.func private @copy(memref<f32>, memref<f32>)
func.func @f(%arg0: memref<f32>, %arg1: memref<f32>, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: i64, %arg6: i1) {
  omp.parallel allocate(%arg5 : i64 -> %arg0 : memref<f32>, %arg5 : i64 -> %arg1 : memref<f32>) if(%arg6) num_threads(%arg3 : i32) proc_bind(spread) private(@own %arg0 -> %arg7, @first %arg1 -> %arg8 : memref<f32>, memref<f32>) private_barrier reduction(mod: task, byref @sum %arg0 -> %arg9 : memref<f32>) {
    omp.cancel cancellation_construct_type(parallel) if(%arg6)
    omp.terminator
  }
  omp.single copyprivate(%arg0 -> @copy : memref<f32>) nowait private(@own %arg0 -> %arg7 : memref<f32>) {
    omp.terminator
  }
  omp.sections reduction(@sum %arg0 -> %arg7 : memref<f32>) {
    omp.section {
    ^bb0(%arg8: memref<f32>):
      omp.cancellation_point cancellation_construct_type(sections)
      omp.terminator
    }
    omp.terminator
  }
  omp.taskgroup task_reduction(@sum %arg0 -> %arg7 : memref<f32>) {
    omp.task depend(taskdependin -> %arg0 : memref<f32>, taskdependinoutset -> %arg2 : !llvm.ptr) in_reduction(byref @sum %arg7 -> %arg8 : memref<f32>) private(@own %arg1 -> %arg9 : memref<f32>) {
      omp.terminator
    }
    omp.terminator
  }
  omp.taskwait depend(taskdependout -> %arg0 : memref<f32>)
  omp.taskloop grainsize(strict, %arg3: i32) in_reduction(@sum %arg0 -> %arg7 : memref<f32>) private(@own %arg0 -> %arg8 : memref<f32>) reduction(@sum %arg1 -> %arg9 : memref<f32>) {
    omp.loop_nest (%arg10) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.yield
    }
  }
  omp.taskloop num_tasks(%arg5: i64) {
    omp.simd {
      omp.loop_nest (%arg7) : i32 = (%arg3) to (%arg3) step (%arg3) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  omp.wsloop reduction(mod: inscan, @sum %arg0 -> %arg7 : memref<f32>) {
    omp.loop_nest (%arg8) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.scan inclusive(%arg7 : memref<f32>)
      omp.yield
    }
  }
  omp.teams num_teams(%arg3 : i32 to %arg4 : i32) {
    omp.workdistribute {
      omp.terminator
    }
    omp.terminator
  }
  omp.allocate_dir(%arg0 : memref<f32>) align(8)
  return
}

// -----

func.func @f(%arg0: memref<f32>, %arg1: memref<f32>, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: i64) {
  omp.wsloop linear(%arg0 = %arg3 : memref<f32>) order(reproducible:concurrent) schedule(dynamic = %arg3 : i32, none, simd) {
    omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.yield
    }
  } {linear_var_types = [f32]}
  omp.wsloop order(concurrent) schedule(auto, nonmonotonic, simd) {
    omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.yield
    }
  }
  omp.wsloop ordered(0) schedule(guided, monotonic) {
    omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  omp.wsloop ordered(1) schedule(static) {
    omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.ordered depend_type(dependsink) depend_vec(%arg5 : i64) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  omp.simd aligned(%arg0 : memref<f32> -> 32 : i64, %arg2 : !llvm.ptr -> 8 : i64) nontemporal(%arg1 : memref<f32>) safelen(8) simdlen(4) {
    omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
      omp.yield
    }
  }
  omp.loop bind(thread) {
    omp.loop_nest (%arg6, %arg7) : i32 = (%arg3, %arg3) to (%arg4, %arg4) inclusive step (%arg3, %arg4) collapse(2) tiles(4, 8) {
      omp.yield
    }
  }
  omp.workshare {
    omp.workshare.loop_wrapper {
      omp.loop_nest (%arg6) : i32 = (%arg3) to (%arg3) step (%arg3) {
        omp.yield
      }
    }
    omp.terminator
  }
  return
}

// -----

omp.critical.declare @lock hint(uncontended, speculative)
omp.critical.declare @plain
func.func @f(%arg0: memref<f32>, %arg1: memref<f32>, %arg2: !llvm.ptr, %arg3: f32) {
  omp.critical(@lock) {
    omp.terminator
  }
  omp.atomic.write %arg2 = %arg3 memory_order(release) : !llvm.ptr, f32
  omp.atomic.capture hint(contended) memory_order(seq_cst) {
    omp.atomic.update %arg0 : memref<f32> {
    ^bb0(%arg4: f32):
      omp.yield(%arg4 : f32)
    }
    omp.atomic.read %arg1 = %arg0 : memref<f32>, memref<f32>, f32
  }
  return
}

// -----

omp.private {type = private} @own : f32
omp.declare_mapper @mapper : f32 {
^bb0(%arg0: memref<f32>):
  %0 = omp.map.info var_ptr(%arg0 : memref<f32>, f32) map_clauses(tofrom) capture(ByRef) -> memref<f32>
  omp.declare_mapper.info map_entries(%0 : memref<f32>)
}
func.func @f(%arg0: memref<f32>, %arg1: memref<f32>, %arg2: !llvm.ptr, %arg3: i32, %arg4: i32, %arg5: index) {
  %0 = omp.map.bounds extent(%arg5 : index)
  %1 = omp.map.info var_ptr(%arg0 : memref<f32>, f32) map_clauses(to) capture(ByRef) -> memref<f32>
  %2 = omp.map.info var_ptr(%arg0 : memref<f32>, f32) map_clauses(from) capture(ByRef) -> memref<f32>
  %3 = omp.map.info var_ptr(%arg0 : memref<f32>, f32) map_clauses(none) capture(ByRef) -> memref<f32>
  %4 = omp.map.info var_ptr(%arg0 : memref<f32>, f32) map_clauses(always, implicit, ompx_hold, close, present, tofrom, delete, return_param, storage, private, literal, attach, attach_always, attach_none, attach_auto, ref_ptr, ref_ptee, ref_ptr_ptee, is_device_ptr) capture(ByRef) -> memref<f32>
  %5 = omp.map.info var_ptr(%arg2 : !llvm.ptr, f32) map_clauses(to) capture(ByCopy) mapper(@mapper) members(%1, %2 : [0], [1, 2] : memref<f32>, memref<f32>) bounds(%0) -> !llvm.ptr
  omp.target_enter_data map_entries(%1 : memref<f32>)
  omp.target_exit_data map_entries(%2 : memref<f32>)
  omp.target_update map_entries(%2, %5 : memref<f32>, !llvm.ptr)
  omp.target_data use_device_addr(%1 -> %arg6 : memref<f32>) use_device_ptr(%5 -> %arg7 : !llvm.ptr) {
    omp.terminator
  }
  omp.target has_device_addr(%1 -> %arg6 : memref<f32>) host_eval(%arg4 -> %arg7 : i32) map_entries(%2 -> %arg8 : memref<f32>) private(@own %arg0 -> %arg9 [map_idx=0], @own %arg1 -> %arg10 : memref<f32>, memref<f32>) {
    omp.teams thread_limit(%arg7 : i32) {
      omp.parallel num_threads(%arg7 : i32) {
        omp.distribute {
          omp.wsloop {
            omp.loop_nest (%arg11) : i32 = (%arg7) to (%arg7) step (%arg7) {
              omp.yield
            }
          } {omp.composite}
        } {omp.composite}
        omp.terminator
      } {omp.composite}
      omp.terminator
    }
    omp.terminator
  }
  %6 = omp.target_allocmem %arg3 : i32, f32
  %7 = omp.target_allocmem %arg3 : i32, f32(%arg4 : i32), %arg5, %arg5 {uniq_name = "x"}
  omp.target_freemem %arg3, %7 : i32, i64
  return
}

// -----

func.func @f(%arg0: i32, %arg1: i32) {
  %canonloop = omp.new_cli
  %canonloop_d1 = omp.new_cli
  %grid1 = omp.new_cli
  %grid2 = omp.new_cli
  %intratile1 = omp.new_cli
  %intratile2 = omp.new_cli
  %cli = omp.new_cli
  omp.canonical_loop(%canonloop) %iv : i32 in range(%arg0) {
    omp.canonical_loop(%canonloop_d1) %iv_d1 : i32 in range(%arg0) {
      omp.terminator
    }
    omp.terminator
  }
  omp.tile (%grid1, %grid2, %intratile1, %intratile2) <- (%canonloop, %canonloop_d1) sizes(%arg0, %arg1 : i32, i32)
  omp.tile  <- (%grid1) sizes(%arg0 : i32)
  omp.unroll_heuristic(%intratile2)
  return
}

// -----

func.func @f(%arg0: i32) {
  omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
    omp.canonical_loop %iv_s0_d1 : i32 in range(%arg0) {
      omp.canonical_loop %iv_s0_d1_s0 : i32 in range(%arg0) {
        omp.terminator
      }
      omp.canonical_loop %iv_s0_d1_s1 : i32 in range(%arg0) {
        omp.canonical_loop %iv_s0_d1_s1_d1 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  omp.canonical_loop %iv_s1 : i32 in range(%arg0) {
    omp.parallel {
      omp.canonical_loop %iv_s1_d1 : i32 in range(%arg0) {
        omp.canonical_loop %iv_s1_d2 : i32 in range(%arg0) {
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%arg0: i32) {
  "toy.choice"() ({
    omp.canonical_loop %iv_r0 : i32 in range(%arg0) {
      omp.canonical_loop %iv_r0_d1 : i32 in range(%arg0) {
        omp.terminator
      }
      omp.terminator
    }
    "toy.end"() : () -> ()
  }, {
    omp.canonical_loop %iv_r1_s0 : i32 in range(%arg0) {
      omp.terminator
    }
    omp.canonical_loop %iv_r1_s1 : i32 in range(%arg0) {
      omp.terminator
    }
    "toy.end"() : () -> ()
  }) : () -> ()
  return
}

// -----

func.func @f(%arg0: i32) {
  omp.parallel {
    omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
      omp.canonical_loop %iv_d1 : i32 in range(%arg0) {
        omp.parallel {
          omp.canonical_loop %iv_s0_0 : i32 in range(%arg0) {
            omp.terminator
          }
          omp.canonical_loop %iv_s1 : i32 in range(%arg0) {
            omp.terminator
          }
          omp.terminator
        }
        omp.terminator
      }
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%arg0: i32) {
  omp.canonical_loop %iv : i32 in range(%arg0) {
    omp.canonical_loop %iv_d1 : i32 in range(%arg0) {
      "toy.choice"() ({
      }, {
        omp.canonical_loop %iv_r1 : i32 in range(%arg0) {
          omp.terminator
        }
        "toy.end"() : () -> ()
      }) : () -> ()
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%arg0: i32) {
  cf.br ^bb2
^bb1:  // pred: ^bb2
  omp.canonical_loop %iv_s1 : i32 in range(%arg0) {
    omp.terminator
  }
  return
^bb2:  // pred: ^bb0
  omp.canonical_loop %iv_s0 : i32 in range(%arg0) {
    omp.terminator
  }
  cf.br ^bb1
^bb3:  // no predecessors
  return
}
