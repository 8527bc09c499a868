package asm

import (
	"fmt"
	"math"

	"github.com/gomlir/gomlir/ir"
)

// names is the part of a parser that knows what %name and ^name mean.
type names struct {
	values table[definition]
	blocks table[label]
	// forward holds the values that have been used but not yet defined.
	forward map[forwardName]forwardUse
	// shadow identifies the innermost region that hides the names around it.
	shadow ir.Pos
	// replaced pairs each placeholder with its value. A hook may still hold the
	// placeholder, so its uses are moved once more at the end.
	replaced [][2]*ir.Value
}

// A definition is a block argument, or a run of an op's results.
type definition struct {
	first *ir.Value
	count int
	at    ir.Pos
}

func (d *definition) value(number int) *ir.Value {
	if number == 0 {
		return d.first
	}
	return d.first.DefiningOp().Result(d.first.Index() + number)
}

type forwardName struct {
	name   string
	number int
	shadow ir.Pos
}

type forwardUse struct {
	placeholder *ir.Value
	at          ir.Pos
}

func spell(name string, number int) string {
	if number == 0 {
		return brief(name)
	}
	return fmt.Sprintf("%s#%d", brief(name), number)
}

func (p *parser) Operand() ir.Operand {
	if p.tok.kind != '%' {
		panic(p.missing("a value such as %name"))
	}
	operand := ir.Operand{Name: p.text(), Pos: p.Pos()}
	if p.advance(); p.tok.kind == '#' {
		digits := p.text()[1:]
		n, ok := parseUint(digits)
		if classes[digits[0]]&classDigit == 0 || !ok || n > math.MaxInt32 {
			p.unexpected("the number of a result")
		}
		operand.Number = int(n)
		p.advance()
	}
	return operand
}

func (p *parser) Operands() []ir.Operand {
	mark := len(p.operandStack)
	for more := p.tok.kind == '%'; more; more = p.accept(',') {
		p.operandStack = append(p.operandStack, p.Operand())
	}
	return since(p.operandStack, mark)
}

func (p *parser) Resolve(operand ir.Operand, t ir.Type) *ir.Value {
	v := p.resolve(operand, t)
	if p.noting {
		p.resolved = append(p.resolved, resolvedOperand{operand, v})
	}
	return v
}

func (p *parser) resolve(operand ir.Operand, t ir.Type) *ir.Value {
	d := p.values.find(operand.Name)
	if d == nil {
		return p.placeholder(operand, t)
	}
	if operand.Number >= d.count {
		p.ErrorAt(operand.Pos, "there is no %s: the count of results under that name is %d", spell(operand.Name, operand.Number), d.count)
	}
	v := d.value(operand.Number)
	if v.Type() != t {
		p.conflict(operand.Pos, fmt.Sprintf("%s has type %s, but is used as %s", spell(operand.Name, operand.Number), v.Type(), t), d.at, "it is defined here")
	}
	return v
}

func (p *parser) placeholder(operand ir.Operand, t ir.Type) *ir.Value {
	key := forwardName{operand.Name, operand.Number, p.shadow}
	use, known := p.forward[key]
	if !known {
		if p.forward == nil {
			p.forward = map[forwardName]forwardUse{}
		}
		use = forwardUse{ir.NewBlock(t).Arg(0), operand.Pos}
		p.forward[key] = use
	}
	if had := use.placeholder.Type(); had != t {
		p.conflict(operand.Pos, fmt.Sprintf("%s is used both as %s and as %s", spell(key.name, key.number), had, t), use.at, "it is first used here")
	}
	return use.placeholder
}

func (p *parser) ResolveAll(at ir.Pos, operands []ir.Operand, types []ir.Type) []*ir.Value {
	if len(operands) != len(types) {
		p.ErrorAt(at, "the number of operands is %d, but the number of their types is %d", len(operands), len(types))
	}
	mark := len(p.valueStack)
	for i, operand := range operands {
		p.valueStack = append(p.valueStack, p.Resolve(operand, types[i]))
	}
	return since(p.valueStack, mark)
}

func (p *parser) ResolveEach(operands []ir.Operand, t ir.Type) []*ir.Value {
	mark := len(p.valueStack)
	for _, operand := range operands {
		p.valueStack = append(p.valueStack, p.Resolve(operand, t))
	}
	return since(p.valueStack, mark)
}

func (p *parser) define(name string, d definition) {
	if old := p.values.add(name, d); old != nil {
		p.conflict(d.at, brief(name)+" is defined twice", old.at, "it is first defined here")
	}
	if p.listener != nil {
		p.listener.NoteName(name, d.value(0), d.count)
	}
	for number := 0; number < d.count && len(p.forward) > 0; number++ {
		key := forwardName{name, number, p.shadow}
		use, known := p.forward[key]
		if !known {
			continue
		}
		v := d.value(number)
		if had := use.placeholder.Type(); had != v.Type() {
			p.conflict(d.at, fmt.Sprintf("%s has type %s, but was used as %s", spell(name, number), v.Type(), had), use.at, "it is used here")
		}
		delete(p.forward, key)
		use.placeholder.ReplaceAllUsesWith(v)
		p.replaced = append(p.replaced, [2]*ir.Value{use.placeholder, v})
	}
}

// settleForwardUses refuses the first use of a value that was never defined.
func (p *parser) settleForwardUses() {
	var name forwardName
	first := ir.Pos(math.MaxInt)
	for key, use := range p.forward {
		if use.at < first {
			name, first = key, use.at
		}
	}
	if len(p.forward) > 0 {
		p.ErrorAt(first, "value %s is not defined", spell(name.name, name.number))
	}
	for _, pair := range p.replaced {
		if pair[0].HasUses() {
			pair[0].ReplaceAllUsesWith(pair[1])
		}
	}
	p.replaced = p.replaced[:0]
}

func (p *parser) Argument(withType, withAttrs bool) ir.Argument {
	arg := ir.Argument{Operand: p.argumentName()}
	if withType {
		p.expect(':')
		arg.Type = p.Type()
	}
	if withAttrs && p.tok.kind == '{' {
		arg.Attrs = p.Attr(nil).(ir.DictAttr)
	}
	arg.Location, arg.HasLocation = p.OptionalLocation()
	return arg
}

func (p *parser) argumentName() ir.Operand {
	if p.tok.kind != '%' {
		panic(p.missing("an argument such as %name"))
	}
	name := ir.Operand{Name: p.text(), Pos: p.Pos()}
	if p.advance(); p.tok.kind == '#' {
		p.Errorf("an argument's name cannot have a result number")
	}
	return name
}
