package ods_test

import (
	"errors"
	"slices"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// toy has an op for each feature of declarations.
var toy = ir.NewDialect("toy", toySource{})

type toySource struct{}

func values(names ...string) (list []ods.Value) {
	for _, name := range names {
		list = append(list, ods.Value{Name: name})
	}
	return list
}

func variadic(name string) ods.Value { return ods.Value{Name: name, Arity: ir.Variadic} }

func withTrait(trait ir.Trait) ods.Op {
	return ods.Op{Name: "toy." + string(trait), Operands: []ods.Value{variadic("in")}, Results: []ods.Value{variadic("out")}, Traits: []ir.Trait{trait}}
}

func (toySource) Define() ir.DialectDef {
	number := ods.AnyOf(ods.Integers(ir.Signless, 32, 64), ods.Floats())
	index := ods.Exactly(ir.Index)
	mode := &ods.Enum{Name: "a mode", Cases: []ods.EnumCase{{Keyword: "up"}, {Keyword: "down", Value: 1}, {Keyword: "to zero", Value: 2}}}
	d := &ods.Dialect{Name: "toy"}
	d.Types = []ods.TypeDef{{Name: "toy.box", Params: []ods.Param{{Name: "size", Kind: ods.ParamInt}}, Format: "`<` $size `>`"}}
	d.Attrs = []ods.AttrDef{{Name: "toy.level", Params: []ods.Param{{Name: "n", Kind: ods.ParamInt}}, Format: "`<` $n `>`"}}
	d.Ops = []ods.Op{
		{
			Name: "toy.const", Attrs: []ods.Attr{{Name: "value"}}, Results: values("result"),
			SameType: [][]string{{"value", "result"}}, Format: "attr-dict $value",
		},
		{
			Name:     "toy.add",
			Operands: []ods.Value{{Name: "lhs", Type: number}, {Name: "rhs", Type: number}}, Results: values("sum"),
			Attrs: []ods.Attr{
				{Name: "mode", Constraint: ods.EnumAttrs(mode), Default: func() ir.Attribute { return mode.Attr(0) }},
				{Name: "exact", Constraint: ods.UnitAttrs(), Optional: true},
			},
			Traits: []ir.Trait{ods.SameOperandsAndResultType, ir.NoMemoryEffect},
			Format: "(`exact` $exact^)? $lhs `,` $rhs ($mode^)? attr-dict `:` type($sum)",
		},
		{
			Name:     "toy.load",
			Operands: []ods.Value{{Name: "from", Type: ods.MemRefs(nil), Effects: ir.Read}, {Name: "at", Type: index, Arity: ir.Variadic}},
			Results:  values("result"),
			Derived:  []ods.Derived{{From: "from", To: "result", Type: ir.ElementTypeOf}},
			Rules: []ods.Rule{{Name: "an index for each dimension", Holds: func(op *ir.Operation) bool {
				return op.Operand(0).Type().(ir.MemRefType).Rank() == op.NumOperands()-1
			}}},
			Format: "$from `[` $at `]` attr-dict `:` type($from)",
		},
		{
			Name:     "toy.launch",
			Operands: []ods.Value{{Name: "after", Arity: ir.Optional}, {Name: "sizes", Type: index, Arity: ir.Variadic}},
			Attrs: []ods.Attr{
				{Name: "wait", Constraint: ods.UnitAttrs(), Optional: true},
				{Name: "queue", Constraint: ods.IntAttrs(ir.I32), Optional: true},
			},
			Regions: []ods.Region{{Name: "body"}}, Terminator: "toy.yield", Traits: []ir.Trait{ir.OperandSegments, ods.NoRegionArguments},
			Format: "oilist(`after` `(` $after `:` type($after) `)` | `sizes` `(` $sizes `)` | `wait` $wait | `queue` $queue) $body attr-dict-with-keyword",
		},
		{
			Name: "toy.yield", Operands: []ods.Value{variadic("values")}, Traits: []ir.Trait{ir.Terminator}, Parents: []string{"toy.launch", "toy.func"},
			Format: "attr-dict ($values^ `:` type($values))?",
		},
		{
			Name:    "toy.func",
			Attrs:   []ods.Attr{{Name: "sym_name"}, {Name: "function_type"}, {Name: "sym_visibility", Optional: true}, {Name: "arg_attrs", Optional: true}, {Name: "res_attrs", Optional: true}},
			Regions: []ods.Region{{Name: "body"}}, Traits: []ir.Trait{ir.Function, ir.Symbol, ir.IsolatedFromAbove},
			Hooks: ir.Hooks{Parse: ods.ParseFunction, Print: ods.PrintFunction},
		},
		{
			Name: "toy.call", Attrs: []ods.Attr{{Name: "callee", Constraint: ods.FlatSymbolRefs()}}, Traits: []ir.Trait{ods.Call},
			Operands: []ods.Value{variadic("args")}, Results: []ods.Value{variadic("out")},
			Format: "$callee `(` operands `)` attr-dict `:` functional-type(operands, results)",
		},
		{
			Name:     "toy.switch",
			Operands: []ods.Value{{Name: "cases", Arity: ir.Variadic, Segments: "lengths"}}, Attrs: []ods.Attr{{Name: "lengths"}},
			Successors: []ods.Successor{{Name: "default"}, {Name: "rest", Variadic: true}}, Traits: []ir.Trait{ir.Terminator},
			Format: "$cases `:` type($cases) `to` $default `[` $rest `]` attr-dict",
		},
		{
			Name: "toy.attrs",
			Attrs: []ods.Attr{
				{Name: "name", Constraint: ods.SymbolNames()}, {Name: "dims", Constraint: ods.DenseArrayAttrs(ir.I64)},
				{Name: "level", Constraint: ods.DialectAttrs(toy, "toy.level")}, {Name: "scale", Constraint: ods.FloatAttrs(ir.F32)},
				{Name: "of", Constraint: ods.TypeAttrs(ods.Tensors(ods.Floats()))}, {Name: "note", Constraint: ods.StringAttrs(), Optional: true},
				{Name: "tags", Constraint: ods.ArrayAttrs(ods.StringAttrs()), Optional: true},
			},
			Format: "$name $dims $level $scale `of` $of ($note^):(`quiet`)? attr-dict",
		},
		{
			Name:     "toy.split",
			Operands: []ods.Value{{Name: "box", Type: ods.DialectTypes(toy, "toy.box")}},
			Results:  []ods.Value{{Name: "low", Type: index}, {Name: "high", Type: ods.DialectTypes(toy, "toy.box")}},
			Attrs:    []ods.Attr{{Name: "at", Constraint: ods.IntAttrs(ir.I64), Optional: true}},
			Format:   "$box prop-dict attr-dict `:` type($box) `->` qualified(type($high))",
		},
		{
			Name: "toy.concat", Operands: []ods.Value{{Name: "parts", Type: ods.Vectors(nil, 1), Arity: ir.Variadic}}, Results: values("result"),
			Format: "custom<Typed>($parts, type($parts)) attr-dict", Hooks: ir.Hooks{InferTypes: inferConcat},
		},
		withTrait(ods.SameOperandsAndResultElementType), withTrait(ods.SameOperandsAndResultShape), withTrait(ods.SameOperandsAndResultRank),
		withTrait(ods.SameTypeOperands), withTrait(ods.Elementwise), withTrait(ods.ResultsBroadcastableShape), withTrait(ods.ResultsAreFloatLike),
	}
	d.Directive("Typed", ods.Directive{
		Parse: func(p ir.Parser, args []ods.Arg) {
			p.List("(", ")", func() {
				args[0].Operands = append(args[0].Operands, p.Operand())
				p.Expect(":")
				args[1].Types = append(args[1].Types, p.Type())
			})
		},
		Print: func(p *ir.Printer, _ *ir.Operation, args []ods.Arg) {
			p.Text("(")
			for i, v := range args[0].Values {
				p.Text(", "[:2*min(i, 1)])
				p.Value(v)
				p.Text(" : ")
				p.Type(args[1].Types[i])
			}
			p.Text(")")
		},
	})
	return d.Define()
}

func inferConcat(op *ir.Operation, types []ir.Type) ([]ir.Type, error) {
	parts, length := op.OperandTypes(), int64(0)
	if len(parts) == 0 || slices.ContainsFunc(parts, func(t ir.Type) bool { return ir.ElementTypeOf(t) != ir.ElementTypeOf(parts[0]) }) {
		return nil, errors.New("needs parts of one element type")
	}
	for _, t := range parts {
		length += t.(ir.VectorType).Dim(0)
	}
	return append(types, ir.VectorOf(ir.ElementTypeOf(parts[0]), length)), nil
}
