func.func @f(%arg0: vector<4xi32>, %arg1: i32) {
  %0 = rocdl.raw.buffer.load %arg0, %arg1, %arg1, %arg1 : f32
  rocdl.raw.buffer.store %0, %arg0, %arg1, %arg1, %arg1 : f32
  rocdl.raw.buffer.atomic.umin %arg1, %arg0, %arg1, %arg1, %arg1 : i32
  return
}

// -----

func.func @f(%arg0: i32) {
  %0 = rocdl.permlane16.swap %arg0, %arg0, false, true : (i32, i32) -> <(i32, i32)>
  return
}

// -----

gpu.module @m [#rocdl.target<O = 3, chip = "gfx90a", abi = "500", link = ["a.bc"]>] {
  llvm.func @k() attributes {rocdl.kernel}
}
