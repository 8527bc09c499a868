func.func @f(%p1: !llvm.ptr<1>) {
  // expected-error @+1 {{a block has 2, 4 or 8 elements, or 16 bytes, which}}
  %r = xevm.blockload %p1 : (!llvm.ptr<1>) -> vector<32xi8>
  return
}

// -----

func.func @f(%a: vector<16xi16>, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{a block has 2, 4 or 8 elements, or 16 bytes, which}}
  xevm.blockstore %p1, %a : (!llvm.ptr<1>, vector<16xi16>)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{its result must have}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 32 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{its elements must have 8, 16 or 32 bits}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 17 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{the height of its tile must be a power of two up to 32}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, pack_register = false, tile_height = 9 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{v_blocks must be 1, 2, 4 or 8}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 3 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{the elements of its result must have 32 bits}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, pack_register = true, tile_height = 8 : i32, tile_width = 16 : i32, transpose = false, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{has no such form for}}
  %r = xevm.blockload2d %p1, %i, %i, %i, %i, %i <{elem_size_in_bits = 16 : i32, pack_register = false, tile_height = 8 : i32, tile_width = 16 : i32, transpose = true, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32) -> vector<16xi16>
  return
}

// -----

func.func @f(%a: vector<16xi16>, %i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{has no such form for}}
  xevm.blockstore2d %p1, %i, %i, %i, %i, %i, %a <{elem_size_in_bits = 16 : i32, tile_height = 16 : i32, tile_width = 16 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<16xi16>)
  return
}

// -----

func.func @f(%a: vector<8xi16>, %i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{its elements must have 8, 16 or 32 bits}}
  xevm.blockstore2d %p1, %i, %i, %i, %i, %i, %a <{elem_size_in_bits = 17 : i32, tile_height = 8 : i32, tile_width = 16 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi16>)
  return
}

// -----

func.func @f(%a: vector<8xi16>, %i: i32, %p1: !llvm.ptr<1>) {
  // expected-error @+1 {{the height of its tile must be a power of two up to 32}}
  xevm.blockstore2d %p1, %i, %i, %i, %i, %i, %a <{elem_size_in_bits = 16 : i32, tile_height = 9 : i32, tile_width = 16 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32, vector<8xi16>)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  %w = llvm.mlir.constant(64 : i32) : i32
  %q = llvm.mlir.constant(32 : i32) : i32
  // expected-error @+1 {{the pitch of its matrix cannot be less than the width}}
  xevm.blockprefetch2d %p1, %w, %i, %q, %i, %i <{elem_size_in_bits = 32 : i32, tile_height = 8 : i32, tile_width = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  %w = llvm.mlir.constant(64 : i32) : i32
  %q = llvm.mlir.constant(64 : i32) : i32
  // expected-error @+1 {{its elements must have 8, 16 or 32 bits}}
  xevm.blockprefetch2d %p1, %w, %i, %q, %i, %i <{elem_size_in_bits = 64 : i32, tile_height = 8 : i32, tile_width = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  %w = llvm.mlir.constant(16 : i32) : i32
  %q = llvm.mlir.constant(16 : i32) : i32
  // expected-error @+1 {{has no such form for}}
  xevm.blockprefetch2d %p1, %w, %i, %q, %i, %i <{elem_size_in_bits = 16 : i32, tile_height = 8 : i32, tile_width = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  %w = llvm.mlir.constant(32 : i32) : i32
  %q = llvm.mlir.constant(32 : i32) : i32
  // expected-error @+1 {{the height of its tile must be a power of two up to 32}}
  xevm.blockprefetch2d %p1, %w, %i, %q, %i, %i <{elem_size_in_bits = 32 : i32, tile_height = 9 : i32, tile_width = 8 : i32, v_blocks = 2 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%i: i32, %p1: !llvm.ptr<1>) {
  %w = llvm.mlir.constant(32 : i32) : i32
  %q = llvm.mlir.constant(32 : i32) : i32
  // expected-error @+1 {{v_blocks must be 1, 2, 4 or 8}}
  xevm.blockprefetch2d %p1, %w, %i, %q, %i, %i <{elem_size_in_bits = 32 : i32, tile_height = 8 : i32, tile_width = 8 : i32, v_blocks = 3 : i32}> : (!llvm.ptr<1>, i32, i32, i32, i32, i32)
  return
}

// -----

func.func @f(%a: vector<8xi16>, %c: vector<16xf32>) {
  // expected-error @+1 {{its result must have the type of its accumulator}}
  %r = xevm.mma %a, %a, %c {shape = <m = 8, n = 16, k = 16>, types = <d = f32, a = f16, b = f16, c = f32>} : (vector<8xi16>, vector<8xi16>, vector<16xf32>) -> vector<8xf32>
  return
}
