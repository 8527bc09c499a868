// Producers, constants, and a type that two places share.
pdl.pattern : benefit(1) {
  %t = type
  %x = operand : %t
  %zero = attribute = 0 : i32
  %c = operation "arith.constant" {"value" = %zero} -> (%t : !pdl.type)
  %cv = result 0 of %c
  %add = operation "arith.addi"(%x, %cv : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %add {
    replace %add with (%x : !pdl.value)
  }
}
%x = "d.x"() : () -> i32
%c0 = arith.constant 0 : i32
%c1 = arith.constant 1 : i32
%a = arith.addi %x, %c0 : i32
%b = arith.addi %x, %c1 : i32
%c = arith.addi %x, %x : i32
"d.use"(%a, %b, %c) : (i32, i32, i32) -> ()
// CHECK: "d.use"(%0, %1, %2)

// -----

// One value twice, the higher benefit first, and inferred result types.
pdl.pattern : benefit(1) {
  %xs = operands
  %ts = types
  %op = operation "d.pair"(%xs : !pdl.range<value>) -> (%ts : !pdl.range<type>)
  rewrite %op {
    %new = operation "d.other"(%xs : !pdl.range<value>)
    replace %op with %new
  }
}
pdl.pattern : benefit(2) {
  %x = operand
  %t = type : i32
  %op = operation "d.pair"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %op {
    %open = type
    %new = operation "arith.muli"(%x, %x : !pdl.value, !pdl.value) -> (%open : !pdl.type)
    replace %op with %new
    %after = operation "d.after" -> (%open : !pdl.type)
  }
}
%x:2 = "d.x"() : () -> (i32, i32)
%a = "d.pair"(%x#0, %x#0) : (i32, i32) -> i32
%b = "d.pair"(%x#0, %x#1) : (i32, i32) -> i32
%c = "d.pair"(%x#0, %x#0) : (i32, i32) -> i8
// CHECK: %1 = arith.muli %0#0, %0#0 : i32
// CHECK: %2 = "d.after"() : () -> i32
// CHECK: %3 = "d.other"(%0#0, %0#1) : (i32, i32) -> i32
// CHECK: %4 = "d.other"(%0#0, %0#0) : (i32, i32) -> i8

// -----

// A range takes what is left over, or one of the op's segments.
pdl.pattern : benefit(1) {
  %rest = operands
  %last = operand
  %op = operation "d.list"(%rest, %last : !pdl.range<value>, !pdl.value)
  rewrite %op {
    %all = range %last, %rest : !pdl.value, !pdl.range<value>
    %new = operation "d.rotated"(%all : !pdl.range<value>)
    erase %op
  }
}
pdl.pattern : benefit(1) {
  %sizes = operands
  %symbols = operands
  %t = type
  %op = operation "memref.alloc"(%sizes, %symbols : !pdl.range<value>, !pdl.range<value>) -> (%t : !pdl.type)
  rewrite %op {
    %new = operation "memref.alloc"(%symbols, %sizes : !pdl.range<value>, !pdl.range<value>) -> (%t : !pdl.type)
    replace %op with %new
  }
}
%x:3 = "d.x"() : () -> (index, index, index)
"d.list"(%x#0, %x#1, %x#2) : (index, index, index) -> ()
"d.list"() : () -> ()
%m = memref.alloc(%x#0)[%x#1] : memref<?xf32, strided<[1], offset: ?>>
// CHECK: "d.rotated"(%0#2, %0#0, %0#1)
// CHECK: "d.list"()
// CHECK: memref.alloc(%0#1)[%0#0]

// -----

// Which result is used, and all the results of one op.
pdl.pattern : benefit(1) {
  %ts = types
  %source = operation "d.x" -> (%ts : !pdl.range<type>)
  %second = result 1 of %source
  %op = operation "d.one"(%second : !pdl.value)
  %mark = attribute = "second"
  rewrite %op with "mark"(%mark : !pdl.attribute)
}
pdl.pattern : benefit(1) {
  %ts = types : [i8, i16]
  %source = operation -> (%ts : !pdl.range<type>)
  %all = results of %source
  %op = operation "d.all"(%all : !pdl.range<value>)
  %mark = attribute = "all"
  rewrite %op with "mark"(%mark : !pdl.attribute)
}
%x:2 = "d.x"() : () -> (i8, i16)
"d.one"(%x#0) : (i8) -> ()
"d.one"(%x#1) : (i16) -> ()
"d.all"(%x#0) : (i8) -> ()
"d.all"(%x#0, %x#1) : (i8, i16) -> ()
// CHECK: "d.one"(%0#0) : (i8)
// CHECK: "d.one"(%0#1) {mark = "second"}
// CHECK: "d.all"(%0#0) : (i8)
// CHECK: "d.all"(%0#0, %0#1) {mark = "all"}

// -----

// A second root is found among the users, past those that fail a constraint.
pdl.pattern : benefit(1) {
  %x = operand
  %n = attribute
  %read = operation "d.read"(%x : !pdl.value) {"n" = %n}
  %write = operation "d.write"(%x : !pdl.value)
  %half = apply_native_constraint "half"(%n : !pdl.attribute) : !pdl.attribute
  rewrite %write {
    %both = operation "d.both"(%x : !pdl.value) {"n" = %half}
    erase %read
    erase %write
  }
}
%x:2 = "d.x"() : () -> (i32, i32)
"d.read"(%x#0) {n = 1} : (i32) -> ()
"d.read"(%x#0) <{n = 8}> : (i32) -> ()
"d.read"(%x#0) {n = 3} : (i32) -> ()
"d.write"(%x#0) : (i32) -> ()
"d.write"(%x#1) : (i32) -> ()
// CHECK: "d.read"(%0#0) {n = 1 : i64}
// CHECK: "d.read"(%0#0) {n = 3 : i64}
// CHECK: "d.both"(%0#0) {n = 4 : i64}
// CHECK: "d.write"(%0#1)
// CHECK-NOT: n = 8

// -----

// A negated constraint, a typed attribute, and a value from Go.
pdl.pattern : benefit(1) {
  %t = type
  %n = attribute : %t
  %op = operation "d.a" {"n" = %n} -> (%t : !pdl.type)
  apply_native_constraint "used"(%op : !pdl.operation) {isNegated = true}
  rewrite %op {
    %zero = apply_native_rewrite "zero"(%t : !pdl.type) : !pdl.value
    replace %op with (%zero : !pdl.value)
  }
}
%a = "d.a"() {n = 1 : i8} : () -> i8
%b = "d.a"() {n = 2 : i8} : () -> i16
%c = "d.a"() {n} : () -> i8
%d = "d.a"() {n = 4 : i8} : () -> i8
"d.use"(%d) : (i8) -> ()
// CHECK: arith.constant 0 : i8
// CHECK: {n = 2 : i8}
// CHECK: {n}
// CHECK: {n = 4 : i8}
// CHECK-NOT: n = 1

// -----

pdl.pattern : benefit(1) {
  %op = operation
  // expected-error @+1 {{there is no constraint function "lost"}}
  apply_native_constraint "lost"(%op : !pdl.operation)
  rewrite %op with "mark"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  // expected-error @+1 {{there is no rewrite function "lost"}}
  rewrite %op with "lost"
}

// -----

pdl.pattern : benefit(1) {
  %op = operation
  rewrite %op {
    // expected-error @+1 {{only ranges of values and of types}}
    %ops = apply_native_rewrite "zero" : !pdl.range<operation>
  }
}

// -----

"pdl.pattern"() <{benefit = 1 : i16}> ({
^bb0(%x: !pdl.value):
  // expected-error @+1 {{a block argument stands for nothing}}
  %op = pdl.operation(%x : !pdl.value)
  pdl.rewrite %op { pdl.erase %op }
}) : () -> ()
