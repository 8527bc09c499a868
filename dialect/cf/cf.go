// Package cf is the cf dialect: branches between the blocks of a region.
package cf

import (
	"strconv"

	"github.com/gomlir/gomlir/internal/check"
	"github.com/gomlir/gomlir/internal/syntax"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

const caseSegments = "case_operand_segments"

func customize(d *ods.Dialect) {
	// An assertion counts as a write, so that it is never removed or reordered.
	d.Op("cf.assert").Hooks.Effects = func(*ir.Operation) []ir.Effect { return []ir.Effect{{Kind: ir.Write}} }
	d.Op("cf.br").SuccessorOperands = check.Forward(0)
	conditional := d.Op("cf.cond_br")
	conditional.SuccessorOperands = check.Forward(1, 2)
	conditional.Verify = func(op *ir.Operation) error {
		return check.Weights(op, CondBranchOp{ir.ViewOf(op)}.BranchWeights(), 2)
	}
	multiway := d.Op("cf.switch")
	multiway.SuccessorOperands, multiway.Verify = check.ForwardCases(caseSegments), verifySwitch
	d.Directive("SwitchOpCases", ods.Directive{Parse: parseCases, Print: printCases})
}

// The arguments of custom<SwitchOpCases>.
const (
	flagType = iota
	defaultBlock
	defaultOperands
	defaultTypes
	caseValues
	caseBlocks
	caseOperands
	caseTypes
)

func parseCases(p ir.Parser, args []ods.Arg) {
	p.Expect("default")
	p.Expect(":")
	var block *ir.Block
	block, args[defaultOperands].Operands, args[defaultTypes].Types = syntax.Target(p)
	args[defaultBlock].Successors = []*ir.Block{block}
	var values []ir.Attribute
	flag := args[flagType].Types[0]
	for p.Accept(",") {
		values = append(values, caseValue(flag, p.Int()))
		p.Expect(":")
		block, operands, types := syntax.Target(p)
		args[caseBlocks].Successors = append(args[caseBlocks].Successors, block)
		args[caseOperands].Operands = append(args[caseOperands].Operands, operands...)
		args[caseOperands].Segments = append(args[caseOperands].Segments, int32(len(operands)))
		args[caseTypes].Types = append(args[caseTypes].Types, types...)
	}
	if len(values) > 0 {
		args[caseValues].Attr = ir.DenseOf(ir.VectorOf(flag, int64(len(values))), values...)
	}
}

// caseValue wraps v to the width of t.
func caseValue(t ir.Type, v int64) ir.IntegerAttr {
	if n, ok := t.(ir.IntegerType); ok && n.Width() > 64 {
		return ir.Int(t, v)
	}
	return ir.IntFromBits(t, uint64(v))
}

func printCases(p *ir.Printer, _ *ir.Operation, args []ods.Arg) {
	p.Text("  default: ")
	syntax.PrintTarget(p, args[defaultBlock].Successors[0], args[defaultOperands].Values)
	values, ok := args[caseValues].Attr.(ir.DenseAttr)
	if !ok {
		return
	}
	operands := args[caseOperands].Values
	for i, block := range args[caseBlocks].Successors {
		p.Text(",")
		p.Newline()
		p.Text("  ")
		if value := values.At(int64(i)).(ir.IntegerAttr); value.Width() > 64 {
			p.Text(value.Big().String())
		} else {
			p.Text(strconv.FormatUint(value.Uint64(), 10))
		}
		p.Text(": ")
		n := args[caseOperands].Segments[i]
		syntax.PrintTarget(p, block, operands[:n])
		operands = operands[n:]
	}
	p.Newline()
}

func verifySwitch(op *ir.Operation) error {
	cases, listed := int64(op.NumSuccessors()-1), int64(0)
	if values, ok := ir.AttrOf[ir.DenseAttr](op, "case_values"); ok {
		if flag, element := op.Operand(0).Type(), values.Type().ElementType(); flag != element {
			return op.Errorf("its flag is %s, but its case values are %s", flag, element)
		}
		listed = values.Len()
	}
	if listed != cases {
		return op.Errorf("has %d case values for %d case destinations", listed, cases)
	}
	if sizes, _ := ir.AttrOf[ir.DenseArrayAttr](op, caseSegments); int64(sizes.Len()) != cases {
		return op.Errorf("has %d lists of operands for %d case destinations", sizes.Len(), cases)
	}
	return nil
}
