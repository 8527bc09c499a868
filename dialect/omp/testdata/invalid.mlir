func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{must name an omp.private}}
  omp.parallel private(@f %a -> %x : memref<f32>) {
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @first : f32 copy {
^b(%x: memref<f32>, %y: memref<f32>):
  omp.yield(%y : memref<f32>)
}
func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{is for memref<f32>}}
  omp.parallel private(@first %p -> %x : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @first : f32 copy {
^b(%x: memref<f32>, %y: memref<f32>):
  omp.yield(%y : memref<f32>)
}
func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{cannot be firstprivate}}
  omp.simd private(@first %a -> %x : memref<f32>) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

omp.private {type = private} @own : f32
omp.declare_reduction @sum : f32 init {
^b(%x: f32):
  omp.yield(%x : f32)
} combiner {
^b(%x: f32, %y: f32):
  omp.yield(%x : f32)
} atomic {
^b(%x: memref<f32>, %y: memref<f32>):
  omp.yield
}
func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{lists a value twice}}
  omp.wsloop reduction(@sum %a -> %x, @sum %a -> %y : memref<f32>, memref<f32>) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

omp.private {type = private} @own : f32
omp.declare_reduction @sum : f32 init {
^b(%x: f32):
  omp.yield(%x : f32)
} combiner {
^b(%x: f32, %y: f32):
  omp.yield(%x : f32)
} atomic {
^b(%x: memref<f32>, %y: memref<f32>):
  omp.yield
}
func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{reduction and nogroup}}
  omp.taskloop nogroup reduction(@sum %a -> %x : memref<f32>) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{body must take 1}}
  "omp.single"(%a) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>}> ({
    omp.terminator
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{an allocator for each}}
  "omp.single"(%a) <{operandSegmentSizes = array<i32: 1, 0, 0, 0>}> ({
    omp.terminator
  }) : (memref<f32>) -> ()
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{must take two values}}
  omp.single copyprivate(%a -> @f : memref<f32>) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{depend_kinds}}
  omp.task {
    omp.terminator
  } {depend_kinds = [#omp<clause_task_depend(taskdependin)>]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected one of}}
  omp.parallel proc_bind(far) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{omp.composite}}
  omp.parallel {
    omp.terminator
  } {omp.composite}
  return
}

// -----

func.func @f() {
  omp.parallel {
    // expected-error @+1 {{directly in an omp.target}}
    omp.teams {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32, %l: i64) {
  // expected-error @+1 {{same type}}
  omp.teams num_teams(%i : i32 to %l : i64) {
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{only sections}}
  omp.sections {
    omp.barrier
    omp.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{directly in an omp.teams}}
  omp.workdistribute {
    omp.terminator
  }
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{power of two}}
  omp.allocate_dir(%a : memref<f32>) align(3)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot wrap}}
  omp.wsloop {
    omp.barrier
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{exactly one op}}
  omp.loop {
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{omp.composite}}
  omp.wsloop {
    omp.simd {
      omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{composite omp.parallel}}
  omp.distribute {
    omp.wsloop {
      omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
        omp.yield
      }
    } {omp.composite}
  } {omp.composite}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{dist_schedule_static}}
  omp.distribute dist_schedule_chunk_size(%i : i32) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{safelen}}
  omp.simd safelen(2) simdlen(4) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{positive}}
  omp.simd aligned(%a : memref<f32> -> 0) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{linear_var_types}}
  omp.wsloop linear(%a = %i : memref<f32>) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  } {linear_var_types = []}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{grainsize and num_tasks}}
  omp.taskloop grainsize(%i : i32) num_tasks(%i : i32) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{inside an omp.workshare}}
  omp.workshare.loop_wrapper {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{in a wrapper}}
  omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
    omp.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  omp.wsloop {
    // expected-error @+1 {{cannot collapse}}
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) collapse(2) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  omp.wsloop {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      // expected-error @+1 {{needs an ordered clause}}
      omp.ordered.region {
        omp.terminator
      }
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32, %l: i64) {
  omp.wsloop ordered(2) {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      // expected-error @+1 {{doacross_num_loops}}
      omp.ordered depend_type(dependsink) depend_vec(%l : i64) {doacross_num_loops = 1 : i64}
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%i: i32) {
  omp.wsloop nowait {
    omp.loop_nest (%k) : i32 = (%i) to (%i) step (%i) {
      // expected-error @+1 {{nowait or ordered}}
      omp.cancel cancellation_construct_type(loop)
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{nearest construct}}
  omp.cancellation_point cancellation_construct_type(parallel)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{inscan}}
  omp.scan exclusive(%a : memref<f32>)
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<f32>) {
  // expected-error @+1 {{cannot be release}}
  omp.atomic.read %b = %a memory_order(release) : memref<f32>, memref<f32>, f32
  return
}

// -----

func.func @f(%a: memref<f32>, %v: f32) {
  // expected-error @+1 {{both uncontended and contended}}
  omp.atomic.write %a = %v hint(contended, uncontended) : memref<f32>, f32
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<f32>, %v: f32) {
  // expected-error @+1 {{goes on the capture}}
  omp.atomic.capture {
    omp.atomic.read %b = %a hint(contended) : memref<f32>, memref<f32>, f32
    omp.atomic.write %a = %v : memref<f32>, f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{@lock}}
  omp.critical(@lock) {
    omp.terminator
  }
  return
}

// -----

// expected-error @+1 {{init region}}
omp.declare_reduction @r : f32 init {
} combiner {
}

// -----

// expected-error @+1 {{copy region}}
omp.private {type = firstprivate} @p : f32

// -----

omp.private {type = private} @p : f32 dealloc {
^b(%x: f32):
  // expected-error @+1 {{yield nothing}}
  omp.yield(%x : f32)
}

// -----

// expected-error @+1 {{must end with}}
omp.declare_mapper @m : f32 {
  omp.terminator
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{must come from an omp.map.info}}
  omp.target_enter_data map_entries(%a : memref<f32>)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  %0 = omp.map.info var_ptr(%a : memref<f32>, f32) map_clauses(to) capture(ByRef) -> memref<f32>
  // expected-error @+1 {{cannot be mapped as to}}
  omp.target_exit_data map_entries(%0 : memref<f32>)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  %0 = omp.map.info var_ptr(%a : memref<f32>, f32) map_clauses(to) capture(ByRef) -> memref<f32>
  %1 = omp.map.info var_ptr(%a : memref<f32>, f32) map_clauses(from) capture(ByRef) -> memref<f32>
  // expected-error @+1 {{either to the device}}
  omp.target_update map_entries(%0, %1 : memref<f32>, memref<f32>)
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{needs map_entries}}
  omp.target_data if(%c) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{cannot use a host_eval}}
  omp.target host_eval(%i -> %h : i32) {
    omp.parallel num_threads(%h : i32) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{cannot use a host_eval}}
  omp.target host_eval(%i -> %h : i32) {
    cf.br ^again
  ^again:
    omp.teams {
      omp.distribute {
        omp.loop_nest (%k) : i32 = (%h) to (%h) step (%h) {
          omp.yield
        }
      }
      omp.terminator
    }
    cf.br ^again
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{none generates it}}
  %0 = omp.new_cli
  omp.unroll_heuristic(%0)
  return
}

// -----

func.func @f(%i: i32) {
  %0 = omp.new_cli
  %1 = omp.new_cli
  omp.canonical_loop(%0) %x : i32 in range(%i) {
    omp.terminator
  }
  omp.canonical_loop(%1) %x : i32 in range(%i) {
    omp.terminator
  }
  // expected-error @+1 {{all that the one before holds}}
  omp.tile <- (%0, %1) sizes(%i, %i : i32, i32)
  return
}
