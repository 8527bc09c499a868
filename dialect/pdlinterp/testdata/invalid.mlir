pdl_interp.func @f(%t: !pdl.type, %vs: !pdl.range<value>) {
  // expected-error @+1 {{cannot be inferred}}
  %0 = pdl_interp.create_operation "toy.a" -> <inferred>
  pdl_interp.finalize
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type, %vs: !pdl.range<value>) {
  // expected-error @+1 {{cannot be part}}
  %0 = pdl_interp.create_range %t, %vs : !pdl.type, !pdl.range<value>
  pdl_interp.finalize
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type, %vs: !pdl.range<value>) {
  // expected-error @+1 {{2 case values for 1}}
  pdl_interp.switch_type %t to [i1, i8](^next) -> ^next
^next:
  pdl_interp.finalize
}

// -----

pdl_interp.func @f(%t: !pdl.type, %vs: !pdl.range<value>) {
  // expected-error @+1 {{must take one !pdl.value}}
  "pdl_interp.foreach"(%vs)[^next] ({
    pdl_interp.continue
  }) : (!pdl.range<value>) -> ()
^next:
  pdl_interp.finalize
}
