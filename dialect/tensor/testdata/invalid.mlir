func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.cast %v : tensor<2xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.bitcast %v : tensor<2xf32> to tensor<2xi16>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 0 sizes}}
  %0 = tensor.empty(%i) : tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 1 sizes}}
  %0 = tensor.splat %x : tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 2 indices}}
  %0 = tensor.extract %t[%i] : tensor<4x6xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 1 indices}}
  %0 = tensor.insert %x into %v[] : tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 2 offsets}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4x6xf32> to tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{the shape [2, 2]}}
  %0 = tensor.insert_slice %v into %t[0, 0] [2, 2] [1, 1] : tensor<2xf32> into tensor<4x6xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{directly inside}}
  tensor.parallel_insert_slice %v into %t[0, 0] [2, 1] [1, 1] : tensor<2xf32> into tensor<4x6xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{collapses to the shape [24]}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x6xf32> into tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{cannot be empty}}
  %0 = tensor.collapse_shape %t [[0, 1], []] : tensor<4x6xf32> into tensor<24x1xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{needs 2 output sizes}}
  %0 = tensor.expand_shape %v [[0, 1]] output_shape [2] : tensor<2xf32> into tensor<2x1xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @+1 {{number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{no dimension 1}}
  %0 = tensor.concat dim(1) %v : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{one rank}}
  %0 = tensor.concat dim(0) %v, %t : (tensor<2xf32>, tensor<4x6xf32>) -> tensor<6xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{join to the shape [4]}}
  %0 = tensor.concat dim(0) %v, %v : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{the shape [5]}}
  %0 = tensor.pad %v low[1] high[2] {
  ^bb0(%j: index):
    tensor.yield %x : f32
  } : tensor<2xf32> to tensor<?xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{must yield f32}}
  %0 = tensor.generate {
  ^bb0(%j: index):
    tensor.yield %j : index
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{1 arguments}}
  %0 = tensor.generate {
    tensor.yield %x : f32
  } : tensor<2xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{rising order}}
  %0 = tensor.gather %t[%c] gather_dims([2]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{[3, 1, 6] or [3, 6]}}
  %0 = tensor.gather %t[%c] gather_dims([0]) : (tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<3x4xf32>
  return
}

// -----

func.func @f(%i: index, %t: tensor<4x6xf32>, %v: tensor<2xf32>, %c: tensor<3x1xindex>, %x: f32) {
  // expected-error @+1 {{unique}}
  %0 = tensor.scatter %v into %t[%c] scatter_dims([0]) : (tensor<2xf32>, tensor<4x6xf32>, tensor<3x1xindex>) -> tensor<4x6xf32>
  return
}
