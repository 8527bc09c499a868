module {
  %0:7 = "t.t"() : () -> (!llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.ppc_fp128, !llvm.x86_amx, !llvm.ptr<3>)
  %1:4 = "t.t"() : () -> (!llvm.array<2 x array<0 x ptr>>, !llvm.array<18446744073709551615 x !llvm.ppc_fp128>, !llvm.array<2 x !llvm.struct<(index)>>, !llvm.array<2 x vector<[2]x!llvm.ptr>>)
  %2:3 = "t.t"() : () -> (!llvm.func<void ()>, !llvm.func<ptr (...)>, !llvm.func<i8 (token, metadata, ...)>)
  %3:4 = "t.t"() : () -> (!llvm.target<"a">, !llvm.target<"a", !llvm.ptr, i8, 1, 2>, !llvm.target<"a", 7>, !llvm.struct<(target<"b", !llvm.void>, x86_amx)>)
  %4:4 = "t.t"() : () -> (!llvm.struct<()>, !llvm.struct<packed (i8, struct<(f32)>)>, !llvm.struct<"hidden", opaque>, !llvm.struct<"", packed ()>)
  %5 = "t.t"() : () -> !llvm.struct<"list", (i32, array<0 x struct<"list">>, struct<"inner", (struct<"list">)>)>
  %6 = "t.t"() : () -> !llvm.struct<"q\22\0A", (i1)>
}
