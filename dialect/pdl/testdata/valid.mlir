pdl.pattern @fold : benefit(2) {
  %0 = type
  %1 = types : [i32]
  %2 = attribute : %0
  %3 = operand : %0
  %4 = operands
  %5 = operation "toy.add"(%3, %4 : !pdl.value, !pdl.range<value>)  {"k" = %2, "l" = %2} -> (%0, %1 : !pdl.type, !pdl.range<type>)
  %6 = results 0 of %5  -> !pdl.value
  %7 = results of %5 
  apply_native_constraint "ok"(%6 : !pdl.value)
  rewrite %5 {
    %8 = range : !pdl.range<type>
    %9 = range %3, %7 : !pdl.value, !pdl.range<value> 
    %10 = operation "builtin.unrealized_conversion_cast"  -> (%0 : !pdl.type)
    replace %5 with(%9 : !pdl.range<value>)
  }
}
pdl.pattern : benefit(0) {
  %0 = operation 
  rewrite %0 with "native"(%0 : !pdl.operation)
}

// -----

// CHECK: pdl.operation "a.b"
// CHECK: {demo.note}
%0 = "demo.value"() : () -> !pdl.type
%1 = pdl.operation "a.b" -> (%0 : !pdl.type) {demo.note}
