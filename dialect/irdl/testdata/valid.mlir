irdl.dialect @toy {
  irdl.type @unit 
  irdl.attribute @pair {
    %0 = irdl.any
    irdl.parameters(a: %0, b: %0)
  }
  irdl.operation @op {
    %0 = irdl.is i32 
    %1 = irdl.base @toy::@unit 
    %2 = irdl.base "!builtin.integer" 
    %3 = irdl.parametric @toy::@pair<%0, %1> 
    %4 = irdl.any_of(%0, %1) 
    %5 = irdl.c_pred "true" 
    %6 = irdl.region(%0) with size 2
    %7 = irdl.region()
    %8 = irdl.region
    irdl.operands(a: %0, b: optional %1, c: variadic %2)
    irdl.results()
    irdl.attributes {"x" = %3, "y" = %4}
    irdl.regions(r: %6, s: %7, t: %8)
  }
}

// -----

// DIFFERS: MLIR cannot read the dictionary that it prints.
// CHECK: "irdl.attributes"(
irdl.dialect @toy {
  irdl.operation @op {
    "irdl.attributes"() <{attributeValueNames = []}> {demo.note} : () -> ()
  }
}
