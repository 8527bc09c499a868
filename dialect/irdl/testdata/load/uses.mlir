%0 = "x.make"() : () -> !toy.box<i8>
%1 = "toy.open"(%0) : (!toy.box<i8>) -> i8
%2 = "toy.tag"() {with = #toy.pair<"a", !toy.box<f32>>} : () -> !toy.unit
"toy.tag"() {with = #toy.pair<"b", [1]>} : () -> ()
%3:3 = "toy.lists"() {resultSegmentSizes = array<i32: 2, 1>} : () -> (i1, i1, f32)
"toy.scope"() ({
^bb0(%arg0: index):
  "x.end"() : () -> ()
}, {
}) : () -> ()

// -----

// expected-error @+1 {{item cannot be f64}}
"x.make"() : () -> !toy.box<f64>

// -----

// expected-error @+1 {{needs 1 parameters}}
"x.make"() : () -> !toy.box

// -----

// expected-error @+1 {{must be a #builtin.string}}
"x.make"() {a = #toy.pair<1, 1>} : () -> ()

// -----

%0 = "x.make"() : () -> !toy.box<i8>
// expected-error @+1 {{must be i8, like}}
%1 = "toy.open"(%0) : (!toy.box<i8>) -> i1

// -----

%0 = "x.make"() : () -> i1
// expected-error @+1 {{must be a !toy.box}}
%1 = "toy.open"(%0) : (i1) -> i1

// -----

// expected-error @+1 {{operand box}}
%0 = "toy.open"() : () -> i1

// -----

// expected-error @+1 {{needs the attribute with}}
"toy.tag"() : () -> ()

// -----

// expected-error @+1 {{must be a #toy.pair}}
"toy.tag"() {with} : () -> ()

// -----

// expected-error @+1 {{result done}}
%0:2 = "toy.tag"() {with = #toy.pair<"a", 1>} : () -> (!toy.unit, !toy.unit)

// -----

// expected-error @+1 {{needs the attribute resultSegmentSizes}}
"toy.lists"() : () -> ()

// -----

// expected-error @+1 {{result a}}
"toy.lists"() {resultSegmentSizes = array<i32: -1, 1>} : () -> ()

// -----

// expected-error @+1 {{needs 0 results}}
%0 = "toy.lists"() {resultSegmentSizes = array<i32: 0, 0>} : () -> i1

// -----

// expected-error @+1 {{must be i1, like}}
%0:2 = "toy.lists"() {resultSegmentSizes = array<i32: 2, 0>} : () -> (i1, i8)

// -----

// expected-error @+1 {{needs 2 regions}}
"toy.scope"() : () -> ()

// -----

// expected-error @+1 {{needs 1 blocks}}
"toy.scope"() ({}, {}) : () -> ()

// -----

// expected-error @+1 {{needs 1 arguments}}
"toy.scope"() ({
  "x.end"() : () -> ()
}, {}) : () -> ()

// -----

"toy.scope"() ({
  // expected-error @+1 {{must be index}}
  ^bb0(%a: i1):
  "x.end"() : () -> ()
}, {}) : () -> ()

// -----

// expected-error @+1 {{toy.other}}
"toy.other"() : () -> ()
