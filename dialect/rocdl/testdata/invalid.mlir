gpu.module @m [#rocdl.target<O = 3, chip = "gfx90a", abi = "500", link = ["a.bc"]>] {
  // expected-error @+1 {{only llvm.func may have the attribute}}
  func.func private @k() attributes {rocdl.kernel}
}
