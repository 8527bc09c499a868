pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{nothing in the pattern uses it}}
  %x = operand
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{nothing in the pattern uses it}}
  %x = types
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{nothing in the pattern uses it}}
  %p = operation
  %r = result 0 of %p
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  %t = type
  // expected-error @+1 {{not both}}
  %a = attribute : %t = 1
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{cannot give an operation}}
  %x = apply_native_constraint "c"(%o : !pdl.operation) : !pdl.operation
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  %t = type : i1
  // expected-error @+1 {{at least one argument}}
  "pdl.apply_native_constraint"() <{name = "c"}> : () -> ()
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{gives a range}}
  %r = "pdl.results"(%o) : (!pdl.operation) -> !pdl.value
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  // expected-error @+1 {{a range holds}}
  %r = results 0 of %o -> !pdl.range<range<value>>
  rewrite %o with "f"
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    // expected-error @+1 {{needs a value}}
    %a = attribute
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    // expected-error @+1 {{needs the name}}
    %a = operation
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    // expected-error @+1 {{argument or result}}
    apply_native_rewrite "f"
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %t = type
    // expected-error @+1 {{neither inferred}}
    %n = operation "builtin.module" -> (%t : !pdl.type)
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %t = type : i1
    %v = result 0 of %o
    // expected-error @+1 {{cannot be part}}
    %r = range %t, %v : !pdl.type, !pdl.value
  }
}

// -----

pdl.pattern : benefit(1) {
  %o = operation
  rewrite %o {
    %v = result 0 of %o
    // expected-error @+1 {{not both}}
    replace %o with (%v : !pdl.value) %o
  }
}

// -----

// expected-error @+1 {{must be connected}}
pdl.pattern : benefit(1) {
  %a = operation
  %b = operation
  rewrite %a with "f"(%b : !pdl.operation)
}

// -----

// expected-error @+1 {{at least one pdl.operation}}
pdl.pattern : benefit(1) {
  rewrite with "f"
}

// -----

// expected-error @+1 {{only ops of pdl}}
pdl.pattern : benefit(1) {
  "toy.op"() : () -> ()
  rewrite with "f"
}

// -----

// expected-error @+1 {{must end with pdl.rewrite}}
pdl.pattern : benefit(1) {
  "toy.op"() : () -> ()
}

// -----

pdl.pattern : benefit(1) {
  %a = operation
  // expected-error @+1 {{either a body or}}
  rewrite %a
}
