package asm

import "github.com/gomlir/gomlir/ir"

// A label is a block's name in its region.
type label struct {
	block   *ir.Block
	at      ir.Pos // of the definition, or else of the first use
	defined bool
}

func (p *parser) Region(args ...ir.Argument) *ir.Region          { return p.region(args, false) }
func (p *parser) ShadowingRegion(args ...ir.Argument) *ir.Region { return p.region(args, true) }

func (p *parser) region(args []ir.Argument, shadowing bool) *ir.Region {
	p.expect('{')
	p.numRegions++
	r := p.loader.NewRegion()
	if len(args) == 0 && p.accept('}') {
		return r
	}
	p.descend()
	values, blocks := p.values.open(shadowing), p.blocks.open(true)
	shadow, loader := p.shadow, p.loader
	if shadowing {
		p.shadow = p.Pos()
	}
	if p.op != nil && p.op.def.HasTrait(ir.IsolatedFromAbove) {
		p.loader = p.unitLoader
	}

	var entry *ir.Block
	if named := len(args) > 0 && args[0].Name != ""; named || p.tok.kind != '^' {
		if named {
			entry = p.entryBlock(r, args)
		} else {
			entry = p.loader.AddBlock(r)
		}
	} else {
		entry = p.blockHeader(r)
	}
	p.blockBody(entry)
	if len(args) > 0 && entry.NumArgs() > len(args) {
		p.Errorf("the entry block has %d arguments, but its op declares %d", entry.NumArgs(), len(args))
	}
	for p.tok.kind != '}' {
		p.blockBody(p.blockHeader(r))
	}

	p.closeBlocks(blocks)
	p.values.close(values)
	p.shadow, p.loader = shadow, loader
	p.ascend()
	p.advance()
	return r
}

func (p *parser) entryBlock(r *ir.Region, args []ir.Argument) *ir.Block {
	if p.tok.kind == '^' {
		p.Errorf("the entry block cannot have a label, since its op names its arguments")
	}
	entry := p.loader.AddBlock(r)
	p.loader.ReserveArgs(entry, len(args))
	for i := range args {
		arg := &args[i]
		if use, used := p.forward[forwardName{arg.Name, 0, p.shadow}]; used {
			p.conflict(arg.Pos, brief(arg.Name)+" is declared as an argument after it was used", use.at, "it is used here")
		}
		p.define(arg.Name, definition{p.addArg(entry, arg), 1, arg.Pos})
	}
	return entry
}

// blockHeader reads ^name(arguments): and adds that block to r.
func (p *parser) blockHeader(r *ir.Region) *ir.Block {
	l := p.label()
	if l.defined {
		p.conflict(p.Pos(), "block "+brief(p.text())+" is defined twice", l.at, "it is first defined here")
	}
	block := l.block
	l.at, l.defined = p.Pos(), true
	p.advance()
	r.Append(block)
	for more := p.tok.kind == '(' && p.opens('(', ')'); more; more = p.continues(')') {
		arg := p.Argument(true, false)
		p.define(arg.Name, definition{p.addArg(block, &arg), 1, arg.Pos})
	}
	p.expect(':')
	return block
}

func (p *parser) blockBody(block *ir.Block) {
	ahead := p.readAhead()
	for p.tok.kind != '^' && p.tok.kind != '}' {
		if len(ahead) == 0 || !p.adopt(&ahead, block) {
			p.operation(block)
		}
	}
}

// label returns the entry for the block that the next token names.
func (p *parser) label() *label {
	if p.tok.kind != '^' {
		panic(p.missing("a block such as ^name"))
	}
	if l := p.blocks.find(p.text()); l != nil {
		return l
	}
	p.blocks.add(p.text(), label{block: ir.NewBlock(), at: p.Pos()})
	return &p.blocks.entries[len(p.blocks.entries)-1].value
}

func (p *parser) Successor() *ir.Block {
	block := p.label().block
	p.advance()
	return block
}

func (p *parser) closeBlocks(mark tableMark) {
	for _, e := range p.blocks.entries[mark.size:] {
		if !e.value.defined {
			p.ErrorAt(e.value.at, "block %s is not defined in this region", brief(e.name))
		}
	}
	p.blocks.close(mark)
}
