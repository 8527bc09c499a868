module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", index = 32 : i64, i64 = dense<[32, 64]> : vector<2xi64>, !llvm.ptr<1> = dense<64> : vector<4xi64>, !llvm.struct<()> = dense<8> : vector<1xi64>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>, dlti.target_system_spec = #dlti.target_system_spec<"cpu" = #dlti.target_device_spec<"lanes" = 4 : i32>>} {
  "t.t"() {a = #dlti.dl_entry<i8, unit>, b = #dlti.dl_spec<>, dlti.map = #dlti.map<i8 = #dlti.map<>>} : () -> ()
}

// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", index = 32 : i64>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  }
}
