// expected-error @+1 {{a key is needed}}
"t.t"() {a = #dlti.dl_entry<1, 1>} : () -> ()

// -----

// expected-error @+1 {{twice}}
"t.t"() {a = #dlti.map<"a" = 1, "a" = 2>} : () -> ()

// -----

// expected-error @+1 {{cannot be empty}}
"t.t"() {a = #dlti.map<"" = 1>} : () -> ()

// -----

// expected-error @+1 {{must be strings}}
"t.t"() {a = #dlti.target_device_spec<i8 = 1>} : () -> ()

// -----

// expected-error @+1 {{needs an entry}}
"t.t"() {a = #dlti.target_device_spec<>} : () -> ()

// -----

// expected-error @+1 {{target_device_spec}}
"t.t"() {a = #dlti.target_system_spec<"a" = 1>} : () -> ()

// -----

// expected-error @+1 {{no attribute}}
"t.t"() {dlti.other} : () -> ()

// -----

// expected-error @+1 {{must be a #dlti.map}}
"t.t"() {dlti.map = 1} : () -> ()

// -----

// expected-error @+1 {{"big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @+1 {{not a setting}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.other" = 1>} {}

// -----

// expected-error @+1 {{needs an integer}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "a">} {}

// -----

// expected-error @+1 {{dense elements of i64}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi32>>} {}

// -----

// expected-error @+1 {{less alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[64, 32]> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{3 or 4}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<8> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{empty struct}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<8> : vector<2xi64>>} {}

// -----

// expected-error @+1 {{cannot be given}}
module attributes {dlti.dl_spec = #dlti.dl_spec<none = 1>} {}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @+1 {{one around it}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}
