shard.grid @g(shape = 2x?)
func.func @f(%arg0: tensor<4x4xf32>, %arg1: index, %arg2: memref<4xf32>) {
  %all_gather = shard.all_gather %arg0 on @g grid_axes = [0] gather_axis = 0 : tensor<4x4xf32> -> tensor<8x4xf32>
  %all_reduce = shard.all_reduce %arg0 on @g reduction =  max : tensor<4x4xf32> -> tensor<4x4xf32>
  %all_slice = shard.all_slice %arg0 on @g grid_axes = [0] slice_axis = 1 : tensor<4x4xf32> -> tensor<4x2xf32>
  %all_to_all = shard.all_to_all %arg0 on @g grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<4x4xf32> -> tensor<2x8xf32>
  %grid_shape:2 = shard.grid_shape @g : index, index
  %down_linear_idx, %up_linear_idx = shard.neighbors_linear_indices on @g[%arg1, %arg1] split_axes = [0] : index, index
  %proc_linear_idx = shard.process_linear_index on @g : index
  %proc_linear_idx_0:2 = shard.process_multi_index on @g : index, index
  %reduce = shard.reduce %arg0 on @g grid_axes = [1] root = [%arg1] : (tensor<4x4xf32>, index) -> tensor<4x4xf32>
  %reduce_scatter = shard.reduce_scatter %arg0 on @g scatter_axis = 0 : tensor<4x4xf32> -> tensor<4x4xf32>
  %sharding = shard.sharding @g split_axes = [[0], []] halo_sizes = [1, 2] : !shard.sharding
  %shard_shape:2 = shard.shard_shape dims = [4, %arg1] sharding = %sharding device = [0] : index, index
  %0 = shard.update_halo %arg2 on @g split_axes = [[0]] halo_sizes = [1, 1] : memref<4xf32>
  return
}

// -----
// expected-error @+1 {{one or more sizes}}
shard.grid @g(shape = [])

// -----
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{@g is not defined}}
  %0 = shard.process_linear_index on @g : index
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{each of 2 axes}}
  %0 = shard.grid_shape @g : index
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{among the 2}}
  %0 = shard.all_reduce %t on @g grid_axes = [2] : tensor<4x4xf32> -> tensor<4x4xf32>
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{must be 8}}
  %0 = shard.all_gather %t on @g grid_axes = [0] gather_axis = 0 : tensor<4x4xf32> -> tensor<4x4xf32>
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<3xf32>) {
  // expected-error @+1 {{evenly}}
  %0 = shard.all_slice %t on @g grid_axes = [0] slice_axis = 0 : tensor<3xf32> -> tensor<?xf32>
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{has 2 devices}}
  %0 = shard.broadcast %t on @g grid_axes = [0] root = [2] : (tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{shift axis}}
  %0 = shard.shift %t on @g grid_axes = [0] shift_axis = 1 offset = 1 : tensor<4x4xf32> -> tensor<4x4xf32>
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{must differ}}
  %0 = shard.sharding @g split_axes = [[0], [0]] : !shard.sharding
  return
}

// -----
shard.grid @g(shape = 2x?)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{2 halo sizes}}
  %0 = shard.sharding @g split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  return
}

// -----
shard.grid @g(shape = 2)
func.func @f(%t: tensor<4x4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @+1 {{cannot decrease}}
  %0 = shard.sharding @g split_axes = [[0]] sharded_dims_offsets = [0, 3, 1] : !shard.sharding
  return
}

// -----

shard.grid @g(shape = 2x?)
%0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{must be dynamic}}
%1 = shard.all_gather %0 on @g grid_axes = [1] gather_axis = 0 : tensor<4xf32> -> tensor<8xf32>

// -----

// DIFFERS: MLIR reads past the end of the shape.
shard.grid @g(shape = 2x?)
%0 = "demo.value"() : () -> tensor<4xf32>
// expected-error @+1 {{has no dimension 3}}
%1 = shard.all_slice %0 on @g grid_axes = [0] slice_axis = 3 : tensor<4xf32> -> tensor<4xf32>
