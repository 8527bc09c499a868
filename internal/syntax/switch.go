package syntax

import "github.com/gomlir/gomlir/ir"

// Target reads ^block and, if they are there, (%operands : types).
func Target(p ir.Parser) (block *ir.Block, operands []ir.Operand, types []ir.Type) {
	block = p.Successor()
	if p.Accept("(") {
		at := p.Pos()
		operands = p.Operands()
		p.Expect(":")
		if types = p.Types(); len(types) != len(operands) {
			p.ErrorAt(at, "there are %d operands here, but %d types for them", len(operands), len(types))
		}
		p.Expect(")")
	}
	return block, operands, types
}

// PrintTarget writes what [Target] reads.
func PrintTarget(p *ir.Printer, block *ir.Block, operands []*ir.Value) {
	p.Successor(block)
	if len(operands) > 0 {
		PrintValues(p, "(", operands, " : ")
		p.TypesOf(operands...)
		p.Text(")")
	}
}
