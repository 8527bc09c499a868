package asm_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

// toy has hooks that between them call every method of ir.Parser.
var toy = ir.NewDialect("toy", toySource{})

type toySource struct{}

func (toySource) Define() ir.DialectDef {
	op := func(name string, parse func(ir.Parser, *ir.OpState), traits ...ir.Trait) *ir.OpDef {
		return &ir.OpDef{Name: "toy." + name, Traits: traits, Hooks: ir.Hooks{Parse: parse}}
	}
	function := op("func", parseFunc, ir.IsolatedFromAbove, ir.Symbol)
	function.DefaultDialect, function.NumRegions, function.Attrs = "toy", 1, []ir.AttrSlot{{Name: "sym_name"}}
	add := op("add", parseTypedOperands)
	add.InferTypes = func(op *ir.Operation, types []ir.Type) ([]ir.Type, error) {
		if op.NumOperands() != 2 {
			return nil, errors.New("needs two operands")
		}
		return append(types, op.Operand(0).Type()), nil
	}
	constant := op("const", func(p ir.Parser, state *ir.OpState) {
		value := p.Attr(nil)
		state.Attrs, state.Results = append(state.Attrs, ir.Named("value", value)), append(state.Results, ir.AttrType(value))
	})
	constant.Attrs = []ir.AttrSlot{{Name: "value"}}
	segmented := op("segmented", nil)
	segmented.Attrs = []ir.AttrSlot{{Name: ir.OperandSegmentSizes}}
	return ir.DialectDef{
		Ops: []*ir.OpDef{
			function, add, constant, segmented, op("return", parseTypedOperands, ir.Terminator), op("br", parseBranch, ir.Terminator),
			op("at", parseAt), op("scope", parseScope), op("wrap", parseWrap, ir.NoTerminator), op("misc", parseMisc),
		},
		Types: []*ir.TypeDef{{Name: "toy.ptr", Mnemonic: "ptr"}, {Name: "toy.box", Mnemonic: "box", Parse: parseBox}, {Name: "toy.rec", Mnemonic: "rec", Parse: parseRecursive}},
		Attrs: []*ir.AttrDef{{Name: "toy.level", Mnemonic: "level", Parse: parseLevel}},
	}
}

func parseFunc(p ir.Parser, state *ir.OpState) {
	state.SetAttr("sym_name", ir.String(p.SymbolName()))
	var args []ir.Argument
	p.List("(", ")", func() { args = append(args, p.Argument(true, true)) })
	p.AttrDictWithKeyword(state)
	state.Regions = append(state.Regions, p.Region(args...))
}

func parseTypedOperands(p ir.Parser, state *ir.OpState) {
	operands := p.Operands()
	if p.AttrDict(state); len(operands) > 0 {
		p.Expect(":")
		state.Operands = p.ResolveEach(operands, p.Type())
	}
}

func parseBranch(p ir.Parser, state *ir.OpState) {
	state.Successors = append(state.Successors, p.Successor())
}

func parseAt(p ir.Parser, state *ir.OpState) {
	if p.Peek("[") {
		m, operands := p.AffineMapOfOperands("[", "]")
		state.SetAttr("map", ir.AffineMap(m))
		state.Operands = p.ResolveEach(operands, ir.Index)
		return
	}
	e, dims, symbols := p.AffineExprOfOperands()
	state.SetAttr("map", ir.AffineMap(affine.NewMap(len(dims), len(symbols), e)))
	state.Operands = p.ResolveEach(append(dims, symbols...), ir.Index)
}

func parseScope(p ir.Parser, state *ir.OpState) {
	state.Operands = p.ResolveEach(p.Operands(), ir.I32)
	read := p.Region
	if p.Accept("shadow") {
		read = p.ShadowingRegion
	}
	body := read()
	if !body.IsEmpty() {
		p.Builder().In(body.Last()).Build(toy.Op("toy.return"), ir.OpState{})
	}
	state.Regions = append(state.Regions, body)
}

func parseWrap(p ir.Parser, state *ir.OpState) {
	body := ir.NewRegion(ir.NewBlock())
	state.Results = p.GenericOp(body.Entry()).ResultTypes()
	state.Regions = append(state.Regions, body)
}

func parseMisc(p ir.Parser, state *ir.OpState) {
	for range min(p.NumResults(), 4) {
		state.Results = append(state.Results, ir.I1)
	}
	var a ir.Attribute
	switch what := p.KeywordOrString(); what {
	case "int":
		a = ir.Int(ir.I64, p.Int())
	case "float":
		a = p.Float(ir.F16)
	case "dims":
		a = ir.DenseArray(p.Dims(true, false)...)
	case "array":
		a = p.StrippedDenseArray(ir.I32)
	case "level":
		a = p.StrippedAttr(toy.Attr("toy.level"), nil)
	case "box":
		a = ir.Int(ir.I64, int64(p.StrippedType(toy.Type("toy.box")).(ir.DialectType).NumParams()))
	case "typed":
		a = p.Attr(ir.I8)
	case "expr":
		a = ir.AffineMap(affine.NewMap(1, 0, p.AffineExpr(map[string]affine.Expr{"i": affine.Dim(0)})))
	case "op":
		a = ir.String(p.OpName().Name)
	default:
		p.ErrorAt(p.NamePos(), "%s is unknown", what)
	}
	state.SetAttr("a", a)
}

func parseBox(p ir.Parser) ir.Type {
	p.Expect("<")
	var params []ir.Attribute
	for _, t := range p.Types() {
		params = append(params, ir.TypeAttrOf(t))
	}
	p.Expect(">")
	return toy.Type("toy.box").New(params...)
}

func parseRecursive(p ir.Parser) ir.Type {
	p.Expect("<")
	t := p.IdentifiedType(toy.Type("toy.rec"), p.Quoted())
	if p.Enter(ir.TypeAttrOf(t)) {
		p.Expect(",")
		if !t.(ir.DialectType).SetBody(ir.TypeAttrOf(p.Type())) {
			p.ErrorAt(p.NamePos(), "the type has another body")
		}
		p.Leave()
	}
	p.Expect(">")
	return t
}

func parseLevel(p ir.Parser, _ ir.Type) ir.Attribute {
	p.Expect("<")
	level := ir.Int(ir.I8, p.Int())
	p.Expect(">")
	return toy.Attr("toy.level").New(level)
}

func newContext(options ...ir.ContextOption) *ir.Context {
	return ir.NewContext(append(options, ir.AllowUnregistered(), ir.WithDialects(toy))...)
}

func parse(text string, options ...asm.Option) (ir.Module, error) {
	return asm.Parse(newContext(), "t", []byte(text), options...)
}

func mustParse(t testing.TB, text string, options ...asm.Option) ir.Module {
	t.Helper()
	m, err := parse(text, options...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func generic(t testing.TB, op ir.Op, options ...ir.PrintOption) string {
	t.Helper()
	var b strings.Builder
	if err := op.Op().Print(&b, append(options, ir.PrintGeneric())...); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// wantError checks the place, as line:column, and a part of the message.
func wantError(t *testing.T, input string, err error, place, message string) {
	t.Helper()
	var located *ir.Error
	if !errors.As(err, &located) {
		t.Errorf("%.200s\ngave %v, want an *ir.Error", input, err)
		return
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	if !strings.Contains(first, ":"+place) || !strings.Contains(located.Diagnostics[0].Message, message) {
		t.Errorf("%.200s\ngave %.300s\nwant %s: ...%s...", input, first, place, message)
	}
}
