irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{is no name}}
    irdl.operands(a__b: %0)
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{is no name}}
    irdl.results(Big: %0)
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{twice}}
    irdl.operands(a: %0, a: %0)
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{either a name or}}
    %1 = irdl.base
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{must start with}}
    %1 = irdl.base "builtin.f32"
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{is not defined}}
    %1 = irdl.base @toy::@none
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{must name a type}}
    %1 = irdl.parametric @toy::@op<%0>
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{at least 1}}
    %1 = irdl.region with size 0
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{0 names for 1}}
    "irdl.attributes"(%0) <{attributeValueNames = []}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @toy {
  irdl.operation @op {
    %0 = irdl.any
    // expected-error @+1 {{0 variadicities}}
    "irdl.results"(%0) <{names = ["a"], variadicity = #irdl<variadicity_array[]>}> : (!irdl.attribute) -> ()
  }
}

// -----

irdl.dialect @toy {
  // expected-error @+1 {{more than one}}
  irdl.type @t {
    irdl.parameters()
    irdl.parameters()
  }
}

// -----

irdl.dialect @toy {
  // expected-error @+1 {{is in both}}
  irdl.operation @op {
    %0 = irdl.any
    irdl.operands(a: %0)
    irdl.results(a: %0)
  }
}

// -----

irdl.dialect @toy {
  // expected-error @+1 {{is no name}}
  irdl.type @_t
}
