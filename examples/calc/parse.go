package main

import (
	"maps"
	"slices"
	"strconv"
	"text/scanner"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

// A parser builds IR as it reads, so there is no syntax tree.
type parser struct {
	*lexer
	variables map[string]*ir.Value
}

// parse returns a verified module in the dialects calc and func.
func parse(name, source string) (ir.Module, error) {
	m := ir.NewModule(ir.NewContext())
	p := parser{lexer: newLexer(name, source)}
	for p.kind != scanner.EOF {
		p.function(ir.AtEnd(m.Body()).At(p.at))
	}
	if p.err != nil {
		return m, p.err
	}
	return m, m.Verify() // finds calls that fit no function
}

func signature(params int) ir.FunctionType {
	return ir.FuncOf(slices.Repeat([]ir.Type{ir.F64}, params), []ir.Type{ir.F64})
}

func (p *parser) function(b *ir.Builder) {
	p.expect("func")
	name := p.name()
	var params []string
	p.list(func() { params = append(params, p.name()) })
	funcops.Func(b, name, signature(len(params)), func(b *ir.Builder, args []*ir.Value) {
		p.variables = map[string]*ir.Value{}
		for i, param := range params {
			p.variables[param] = newVariable(b, args[i])
		}
		funcops.Return(b, p.block(b))
	})
}

// block returns the value of its last statement, or 0 if that has none.
func (p *parser) block(b *ir.Builder) (value *ir.Value) {
	outer := p.variables
	p.variables = maps.Clone(outer)
	for p.expect("{"); p.text != "}" && p.kind != scanner.EOF; p.accept(";") {
		value = p.statement(b.At(p.at))
	}
	p.expect("}")
	if p.variables = outer; value == nil {
		value = number(b, 0)
	}
	return value
}

func (p *parser) statement(b *ir.Builder) *ir.Value {
	switch {
	case p.accept("var"):
		name := p.name()
		p.expect("=")
		p.variables[name] = newVariable(b, p.expression(b))
		return nil
	case p.accept("while"):
		loop := build(b, "calc.while")
		fill(b, loop.Region(0), p.expression)
		fill(b, loop.Region(1), p.block)
		return nil
	}
	return p.expression(b)
}

var precedence = map[string]int{"<": 1, "<=": 1, ">": 1, ">=": 1, "==": 1, "!=": 1, "+": 2, "-": 2, "*": 3, "/": 3, "%": 3}

func (p *parser) expression(b *ir.Builder) *ir.Value { return p.operators(b, 1) }

func (p *parser) operators(b *ir.Builder, weakest int) *ir.Value {
	lhs := p.operand(b.At(p.at))
	for precedence[p.text] >= weakest {
		at := p.at
		operator := p.next()
		lhs = binary(b.At(at), operator, lhs, p.operators(b, precedence[operator]+1))
	}
	return lhs
}

func (p *parser) operand(b *ir.Builder) *ir.Value {
	switch {
	case p.accept("("):
		defer p.expect(")")
		return p.expression(b)
	case p.accept("-"):
		return binary(b, "*", number(b, -1), p.operand(b))
	case p.accept("if"):
		choice := build(b, "calc.if", p.expression(b))
		fill(b, choice.Region(0), p.block)
		fill(b, choice.Region(1), p.otherwise)
		return choice.Result(0)
	case p.kind == scanner.Ident:
		return p.named(b, p.next())
	}
	value, err := strconv.ParseFloat(p.next(), 64)
	if err != nil {
		p.failf(b.Location(), "expected a number, a name or a bracket")
	}
	return number(b, value)
}

func (p *parser) otherwise(b *ir.Builder) *ir.Value {
	switch {
	case !p.accept("else"):
		return number(b, 0)
	case p.text == "if":
		return p.operand(b.At(p.at))
	}
	return p.block(b)
}

// named reads the rest of a call, an assignment or the use of a variable.
func (p *parser) named(b *ir.Builder, name string) *ir.Value {
	variable := p.variables[name]
	switch {
	case p.text == "(":
		var args []*ir.Value
		p.list(func() { args = append(args, p.expression(b)) })
		return funcops.CallByName(b, name, []ir.Type{ir.F64}, args...).Op().Result(0)
	case variable == nil:
		p.failf(b.Location(), "there is no variable %s", name)
		return number(b, 0)
	case p.accept("="):
		value := p.expression(b)
		build(b, "calc.set", variable, value)
		return value
	}
	return build(b, "calc.get", variable).Result(0)
}
