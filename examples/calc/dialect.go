package main

import (
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// dialect has an op for each construct of the language, other than functions and calls,
// which dialect func has already. Every number is an f64.
var dialect = ir.NewDialect("calc", declare())

func declare() *ods.Dialect {
	number := func(name string) ods.Value { return ods.Value{Name: name, Type: ods.Exactly(ir.F64)} }
	region := func(name string) ods.Region { return ods.Region{Name: name, MinBlocks: 1, MaxBlocks: 1} }
	result := []ods.Value{number("result")}
	variable := ods.Value{Name: "variable", Type: ods.TypesOfKind[variableType]("a variable")}
	return &ods.Dialect{
		Name:  "calc",
		Types: []ods.TypeDef{{Name: "calc.var", Wrap: func(t ir.DialectType) ir.Type { return variableType{t} }}},
		Ops: []ods.Op{{
			Name:    "calc.number",
			Attrs:   []ods.Attr{{Name: "value", Constraint: ods.FloatAttrs(ir.F64)}},
			Results: result,
			Traits:  []ir.Trait{ir.NoMemoryEffect},
			Format:  "$value attr-dict",
		}, {
			Name:     "calc.binary",
			Attrs:    []ods.Attr{{Name: "operator", Constraint: ods.StringAttrs()}},
			Operands: []ods.Value{number("lhs"), number("rhs")},
			Results:  result,
			Traits:   []ir.Trait{ir.NoMemoryEffect},
			Format:   "$lhs $operator $rhs attr-dict",
		}, {
			Name:     "calc.declare",
			Operands: []ods.Value{number("value")},
			Results:  []ods.Value{variable},
			Format:   "$value attr-dict `:` qualified(type($variable))",
		}, {
			Name:     "calc.get",
			Operands: []ods.Value{variable},
			Results:  result,
			Format:   "$variable attr-dict `:` qualified(type($variable))",
		}, {
			Name:     "calc.set",
			Operands: []ods.Value{variable, number("value")},
			Format:   "$variable `=` $value attr-dict `:` qualified(type($variable))",
		}, {
			Name:     "calc.if",
			Operands: []ods.Value{number("condition")},
			Regions:  []ods.Region{region("then"), region("else")},
			Results:  result,
			Format:   "$condition $then `else` $else attr-dict",
		}, {
			Name:    "calc.while",
			Regions: []ods.Region{region("condition"), region("body")},
			Format:  "$condition `do` $body attr-dict",
		}, {
			Name:     "calc.yield",
			Operands: []ods.Value{number("value")},
			Traits:   []ir.Trait{ir.Terminator},
			Parents:  []string{"calc.if", "calc.while"},
			Format:   "$value attr-dict",
		}},
	}
}

// variableType is !calc.var: a place that holds a number.
type variableType struct{ ir.DialectType }

// build makes an op of the dialect. The types of its results are inferred if they are numbers.
func build(b *ir.Builder, name string, operands ...*ir.Value) *ir.Operation {
	return b.Build(dialect.Op(name), ir.OpState{Operands: operands})
}

func number(b *ir.Builder, value float64) *ir.Value {
	return build(b.With(ir.Named("value", ir.Float(ir.F64, value))), "calc.number").Result(0)
}

func binary(b *ir.Builder, operator string, lhs, rhs *ir.Value) *ir.Value {
	return build(b.With(ir.Named("operator", ir.String(operator))), "calc.binary", lhs, rhs).Result(0)
}

func newVariable(b *ir.Builder, value *ir.Value) *ir.Value {
	state := ir.OpState{Operands: []*ir.Value{value}, Results: []ir.Type{dialect.Type("calc.var").New()}}
	return b.Build(dialect.Op("calc.declare"), state).Result(0)
}

// fill gives a region the ops that body builds, and yields the value that it returns.
func fill(b *ir.Builder, region *ir.Region, body func(*ir.Builder) *ir.Value) {
	b, _ = b.Body(region)
	build(b, "calc.yield", body(b))
}
