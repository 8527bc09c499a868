"x.weights"() {a = dense_resource<w> : tensor<2xi32>, b = dense_resource<absent> : tensor<2xi32>, c = dense_resource<v> : tensor<1xi8>} : () -> ()
{-#
  dialect_resources: {builtin: {w: "0x080000000100000002000000", v: "0x0100000007"}},
  external_resources: {tool: {name: "text", on: true, data: "0x0400000001"}}
#-}
