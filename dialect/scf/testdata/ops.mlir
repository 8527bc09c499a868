func.func @f(%arg0: index, %arg1: i32, %arg2: i1, %arg3: tensor<?xf32>, %arg4: f32) {
  %0 = scf.execute_region -> i32 no_inline {
    scf.yield %arg1 : i32
  } {note}
  %1 = scf.for unsigned %arg5 = %arg1 to %arg1 step %arg1 iter_args(%arg6 = %arg0) -> (index)  : i32 {
    scf.yield %arg6 : index
  } {note}
  scf.for %arg5 = %arg0 to %arg0 step %arg0 {
  }
  %2 = scf.forall (%arg5, %arg6) = (0, %arg0) to (%arg0, 4) step (1, 2) shared_outs(%arg7 = %arg3) -> (tensor<?xf32>) {
    scf.forall.in_parallel {
    }
  } {note}
  scf.forall (%arg5) in (%arg0) {
  }
  %3 = scf.parallel (%arg5) = (%arg0) to (%arg0) step (%arg0) init (%arg4) -> f32 {
    scf.reduce(%arg4 : f32) {
    ^bb0(%arg6: f32, %arg7: f32):
      scf.reduce.return %arg6 : f32
    }
  }
  %4 = scf.while (%arg5 = %arg1) : (i32) -> f32 {
    scf.condition(%arg2) %arg4 : f32
  } do {
  ^bb0(%arg5: f32):
    scf.yield %arg1 : i32
  } attributes {note}
  %5 = scf.if %arg2 -> (f32) {
    scf.yield %arg4 : f32
  } else {
    scf.yield %4 : f32
  }
  scf.if %arg2 {
  }
  scf.index_switch %arg0
  case -2 {
    scf.yield
  }
  default {
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{index in the scf.yield}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x) -> f32 {
    scf.yield %n : index
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{carries 2 values}}
  %0 = scf.for %i = %n to %n step %n iter_args(%a = %x, %b = %x) -> f32 {
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{its counter is i8}}
  "scf.for"(%n, %n, %n) ({
  ^bb0(%i: i8):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{needs an else}}
  %0 = scf.if %c -> f32 {
    scf.yield %x : f32
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{must end with scf.condition}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{1 values go from the scf.condition}}
  scf.while : () -> () {
    scf.condition(%c) %x : f32
  } do {
    scf.yield
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{two cases for 1}}
  scf.index_switch %n case 1 {scf.yield} case 1 {scf.yield} default {scf.yield}
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{without arguments}}
  scf.execute_region {
  ^bb0(%a: i1):
    scf.yield
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{must be positive}}
  scf.parallel (%i) = (%n) to (%n) step (%zero) {
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{0 reductions}}
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  %0 = scf.parallel (%i) = (%n) to (%n) step (%n) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      // expected-error @+1 {{is of f32}}
      scf.reduce.return %n : index
    }
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  // expected-error @+1 {{upper bounds}}
  scf.forall (%i, %j) in (4) {
  }
  return
}

// -----
func.func @f(%n: index, %c: i1, %x: f32, %t: tensor<?xf32>) {
  scf.forall (%i) in (4) {
    // expected-error @+1 {{may only hold}}
    scf.forall.in_parallel {
      "demo.op"() : () -> ()
    }
  }
  return
}
