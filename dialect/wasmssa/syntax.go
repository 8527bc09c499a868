package wasmssa

import (
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

const (
	exportedAttr  = "exported"
	mutableAttr   = "isMutable"
	typeAttr      = "type"
	signatureAttr = "functionType"
)

func parseFlag(p ir.Parser, state *ir.OpState, word, attr string) {
	if p.Accept(word) {
		state.SetAttr(attr, ir.Unit)
	}
}

func printFlag(p *ir.Printer, op *ir.Operation, word, attr string) {
	if op.Attr(attr) != nil {
		p.Text(" " + word)
	}
}

func printName(p *ir.Printer, op *ir.Operation) {
	name, _ := ir.SymbolName(op)
	p.Text(" ")
	p.SymbolName(name)
}

// The body of a function takes a reference to a local for each of its arguments.
func bodySignature(op *ir.Operation) (inputs, results []ir.Type) {
	t := FuncOp{ir.ViewOf(op)}.FunctionType()
	for _, input := range t.Inputs() {
		if ir.Catch(func() { input = NewLocalRefType(input) }) != nil {
			input = ir.None
		}
		inputs = append(inputs, input)
	}
	return inputs, t.Results()
}

func parseFunc(p ir.Parser, state *ir.OpState) {
	const plainAttr = "function_type"
	parseFlag(p, state, "exported", exportedAttr)
	ods.ParseFunction(p, state)
	t := state.Attr(plainAttr).(ir.TypeAttr).Value().(ir.FunctionType)
	inputs := t.Inputs()
	for i, input := range inputs {
		if local, ok := input.(LocalRefType); ok {
			inputs[i] = local.ElementType()
		}
	}
	state.SetAttr(plainAttr, nil)
	state.SetAttr(signatureAttr, ir.TypeAttrOf(ir.FuncOf(inputs, t.Results())))
}

func printFunc(p *ir.Printer, op *ir.Operation) {
	printFlag(p, op, "exported", exportedAttr)
	printName(p, op)
	t := FuncOp{ir.ViewOf(op)}.FunctionType()
	ods.PrintSignature(p, op, t.Inputs(), false, t.Results())
	p.AttrDictWithKeyword(op, ir.SymbolNameAttr, exportedAttr, signatureAttr, "arg_attrs", "res_attrs")
	printBody(p, op)
}

func printBody(p *ir.Printer, op *ir.Operation) {
	if !op.Region(0).IsEmpty() {
		p.Text(" ")
		p.Region(op.Region(0), ir.OmitEntryArgs)
	}
}

func parseGlobal(p ir.Parser, state *ir.OpState) {
	parseFlag(p, state, "exported", exportedAttr)
	state.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	state.SetAttr(typeAttr, ir.TypeAttrOf(p.Type()))
	parseFlag(p, state, "mutable", mutableAttr)
	if p.Expect(":"); p.Peek("{") {
		state.Regions = append(state.Regions, p.Region())
	}
	p.AttrDictWithKeyword(state)
}

func printGlobal(p *ir.Printer, op *ir.Operation) {
	printFlag(p, op, "exported", exportedAttr)
	printName(p, op)
	p.Text(" ")
	p.Attr(op.Attr(typeAttr))
	printFlag(p, op, "mutable", mutableAttr)
	p.Text(" :")
	printBody(p, op)
	p.AttrDictWithKeyword(op, ir.SymbolNameAttr, exportedAttr, typeAttr, mutableAttr)
}

func parseImport(p ir.Parser, state *ir.OpState) {
	state.SetAttr("importName", ir.String(p.Quoted()))
	p.Expect("from")
	state.SetAttr("moduleName", ir.String(p.Quoted()))
	p.Expect("as")
	state.SetAttr(ir.SymbolNameAttr, ir.String(p.SymbolName()))
	parseFlag(p, state, "mutable", mutableAttr)
	p.Expect(":")
	state.SetAttr(typeAttr, ir.TypeAttrOf(p.Type()))
	p.AttrDictWithKeyword(state)
}

func printImport(p *ir.Printer, op *ir.Operation) {
	global := GlobalImportOp{ir.ViewOf(op)}
	p.Text(" ")
	p.Quoted(global.ImportName())
	p.Text(" from ")
	p.Quoted(global.ModuleName())
	p.Text(" as")
	printName(p, op)
	printFlag(p, op, "mutable", mutableAttr)
	p.Text(" : ")
	p.Attr(op.Attr(typeAttr))
	p.AttrDictWithKeyword(op, ir.SymbolNameAttr, "importName", "moduleName", typeAttr, mutableAttr)
}

// MLIR writes the keyword as the string "else ", so that is read too.
func parseElse(p ir.Parser, args []ods.Arg) {
	if kind, spelling := p.Next(); kind == ir.TokenString && spelling == `"else "` || p.Peek("else") {
		p.KeywordOrString()
		args[0].Regions = []*ir.Region{p.Region()}
	}
}

func printElse(p *ir.Printer, _ *ir.Operation, args []ods.Arg) {
	if region := args[0].Regions[0]; !region.IsEmpty() {
		p.Text(`"else "`)
		p.Region(region, 0)
	}
}
