"x.types"() {a = [tf32, f8E5M2, f8E4M3, f8E4M3FN, f8E5M2FNUZ, f8E4M3FNUZ, f8E4M3B11FNUZ, f8E3M4, f4E2M1FN, f6E2M3FN, f6E3M2FN, f8E8M0FNU]} : () -> ()
"x.data"() {a = dense<[true, false, true]> : tensor<3xi1>, b = dense<true> : tensor<20xi1>, c = dense<[1.0, 2.0]> : tensor<2xtf32>, d = 0.5 : f8E5M2} : () -> ()
