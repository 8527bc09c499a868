func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{needs 1 sizes}}
  %0 = bufferization.alloc_tensor() : tensor<?xi8>
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{no others}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<?xi8>
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{exactly one shape}}
  %0 = bufferization.to_buffer %t : tensor<?xi8> to memref<3xi8>
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{a condition for each}}
  bufferization.dealloc (%m : memref<3xi8>) if (%c, %c)
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{must be writable}}
  bufferization.materialize_in_destination %t in %m : (tensor<?xi8>, memref<3xi8>) -> ()
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{restrict}}
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<?xi8>, tensor<?xi8>) -> tensor<?xi8>
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{allocate or free}}
  "demo.op"() {bufferization.manual_deallocation} : () -> ()
  return
}

// -----

func.func @f(%i: index, %t: tensor<?xi8>, %m: memref<3xi8>, %c: i1) {
  // expected-error @+1 {{not an attribute for ops}}
  "demo.op"() {bufferization.writable} : () -> ()
  return
}

// -----

// expected-error @+1 {{have a body}}
func.func private @f(tensor<i8> {bufferization.writable = true})

// -----

// expected-error @+1 {{read-write}}
func.func private @f(tensor<i8> {bufferization.access = "all"})

// -----

// expected-error @+1 {{layout}}
func.func private @f(tensor<i8> {bufferization.buffer_layout = 3})
