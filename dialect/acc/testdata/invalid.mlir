func.func @f(%n: index) {
  // expected-error @+1 {{extent or an upper}}
  %0 = acc.bounds lowerbound(%n : index)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{part of the clause}}
  %0 = acc.create varPtr(%a : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_present>}
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{the modifier zero}}
  %0 = acc.copyin varPtr(%a : memref<f32>) -> memref<f32> {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{what the variable points to}}
  %0 = acc.copyin varPtr(%a : memref<f32>) varType(memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>, %p: !llvm.ptr) {
  // expected-error @+1 {{on the device}}
  acc.copyout accPtr(%p : !llvm.ptr) to varPtr(%a : memref<f32>)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{needs a recipe}}
  %0 = acc.private varPtr(%a : memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{must name an acc.reduction.recipe}}
  %0 = acc.reduction varPtr(%a : memref<f32>) recipe(@f) -> memref<f32>
  return
}

// -----

// expected-error @+1 {{init region}}
acc.private.recipe @r : i32 init {
  acc.yield
}

// -----

// expected-error @+1 {{copy region}}
acc.firstprivate.recipe @r : i32 init {
^b(%x: i32):
  acc.yield
} copy {
}

// -----

// expected-error @+1 {{combiner}}
acc.reduction.recipe @r : i32 reduction_operator <add> init {
^b(%x: i32):
  acc.yield
} combiner {
^b(%x: i32, %y: i32):
  acc.yield
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{at most 3}}
  acc.parallel num_gangs({%i : i32, %i : i32, %i : i32, %i : i32}) {
    acc.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{with and without operands}}
  acc.serial wait([#acc.device_type<nvidia>], {%i : i32} [#acc.device_type<nvidia>]) {
    acc.yield
  }
  return
}

// -----

func.func @f(%a: memref<f32>) {
  %0 = acc.present varPtr(%a : memref<f32>) -> memref<f32>
  // expected-error @+1 {{must come from acc.private}}
  acc.parallel private(%0 : memref<f32>) {
    acc.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{its results}}
  acc.parallel {
    acc.yield %i : i32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{defaultAttr}}
  acc.data {
    acc.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{at least one data operand}}
  acc.update
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{with and without an operand}}
  acc.wait async(%i : i32) attributes {async}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{queues to wait for}}
  acc.wait wait_devnum(%i : i32)
  return
}

// -----

func.func @f() {
  acc.serial {
    // expected-error @+1 {{inside an acc.serial}}
    acc.shutdown
    acc.yield
  }
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{default_async}}
  acc.set if(%c)
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{must be one of auto}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{only one of auto}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {auto_ = [#acc.device_type<none>], seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{both seq and worker}}
  acc.loop worker(%i : i32) control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{lists a device twice}}
  acc.loop gang([#acc.device_type<nvidia>, #acc.device_type<nvidia>]) control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{collapseDeviceType}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {collapse = [1], seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{cannot have counters}}
  acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>], unstructured}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{nest of 1 loops}}
  acc.loop {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{side by side}}
  acc.loop {
    acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
      acc.yield
    } attributes {seq = [#acc.device_type<none>]}
    acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
      acc.yield
    } attributes {seq = [#acc.device_type<none>]}
    acc.yield
  } attributes {collapse = [2], collapseDeviceType = [#acc.device_type<none>], seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{cannot have results}}
  %0 = acc.loop control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield %i : i32
  } (i32) attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{num, dim or static}}
  acc.loop gang({size=%i : i32}) control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
    acc.yield
  } attributes {seq = [#acc.device_type<none>]}
  return
}

// -----

// expected-error @+1 {{only one of gang}}
acc.routine @r func(@f) gang worker([#acc.device_type<nvidia>])

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{address that it reads}}
  acc.atomic.read %a = %a : memref<f32>, memref<f32>, f32
  return
}

// -----

func.func @f(%a: memref<f32>, %i: i32) {
  // expected-error @+1 {{holds f32}}
  acc.atomic.write %a = %i : memref<f32>, i32
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // expected-error @+1 {{yield the new value}}
  acc.atomic.update %a : memref<f32> {
  ^b(%x: f32):
    acc.yield
  }
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<f32>, %v: f32) {
  acc.atomic.capture {
    // expected-error @+1 {{same address}}
    acc.atomic.read %b = %a : memref<f32>, memref<f32>, f32
    acc.atomic.write %b = %v : memref<f32>, f32
  }
  return
}
