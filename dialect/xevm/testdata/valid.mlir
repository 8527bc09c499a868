func.func @f(%arg0: !llvm.ptr<1>) {
  %0 = xevm.blockload %arg0  : (!llvm.ptr<1>) -> vector<16xi8>
  return
}

// -----

func.func @f(%arg0: vector<8xi16>, %arg1: !llvm.ptr<1>) {
  xevm.blockstore %arg1, %arg0  : (!llvm.ptr<1>, vector<8xi16>)
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr<1>) {
  %0 = xevm.blockload2d %arg1, %arg0, %arg0, %arg0, %arg0, %arg0 <{elem_size_in_bits = 16 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr<1>) {
  %0 = xevm.blockload2d %arg1, %arg0, %arg0, %arg0, %arg0, %arg0 <{elem_size_in_bits = 8 : i32, pack_register = true, tile_height = 32 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi32>
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr<1>) {
  %0 = xevm.blockload2d %arg1, %arg0, %arg0, %arg0, %arg0, %arg0 <{elem_size_in_bits = 32 : i32, pack_register = false, tile_height = 16 : i32, tile_width = 8 : i32, transpose = true, v_blocks = 1 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<8xi32>
  return
}

// -----

func.func @f(%arg0: vector<8xi16>, %arg1: i32, %arg2: !llvm.ptr<1>) {
  xevm.blockstore2d %arg2, %arg1, %arg1, %arg1, %arg1, %arg1, %arg0 <{elem_size_in_bits = 16 : i32, tile_height = 8 : i32, tile_width = 16 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi16>)
  return
}

// -----

func.func @f(%arg0: i32, %arg1: !llvm.ptr<1>) {
  %0 = llvm.mlir.constant(32 : i32) : i32
  %1 = llvm.mlir.constant(32 : i32) : i32
  xevm.blockprefetch2d %arg1, %0, %arg0, %1, %arg0, %arg0 <{elem_size_in_bits = 32 : i32, tile_height = 8 : i32, tile_width = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%arg0: vector<8xi16>, %arg1: vector<8xf32>) {
  %0 = xevm.mma %arg0, %arg0, %arg1 {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = f16, b = f16, c = f32>} : (vector<8xi16>, vector<8xi16>, vector<8xf32>) -> vector<8xf32>
  return
}

// -----

gpu.module @m [#xevm.target<O = 3, chip = "pvc">] {
}

// -----

xevm.memfence <{addrspace = #xevm.addr_space<generic>, scope = #xevm.mem_scope<workgroup>}>
