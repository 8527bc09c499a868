func.func @f(%arg0: index, %arg1: memref<3xi8> {bufferization.access = "read", bufferization.buffer_layout = strided<[1]>, bufferization.writable = true}, %arg2: i1) {
  %0 = bufferization.alloc_tensor(%arg0) size_hint=%arg0 {memory_space = 2 : i64} : tensor<?xi8>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<?xi8>
  %2 = bufferization.to_buffer %1 read_only : tensor<?xi8> to memref<?xi8>
  %3 = bufferization.to_tensor %arg1 restrict writable : memref<3xi8> to tensor<3xi8>
  %4 = bufferization.materialize_in_destination %0 in %3 : (tensor<?xi8>, tensor<3xi8>) -> tensor<3xi8>
  bufferization.materialize_in_destination %0 in restrict writable %arg1 : (tensor<?xi8>, memref<3xi8>) -> ()
  %5 = bufferization.clone %2 {bufferization.manual_deallocation} : memref<?xi8> to memref<?xi8>
  %6 = bufferization.dealloc (%5 : memref<?xi8>) if (%arg2) retain (%arg1 : memref<3xi8>)
  return
}
