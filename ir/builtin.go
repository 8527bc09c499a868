package ir

import "slices"

// Builtin is the dialect of modules and of unrealized conversion casts. Every context has it.
var Builtin = NewDialect("builtin", builtinSource{})

type builtinSource struct{}

func (builtinSource) Define() DialectDef {
	return DialectDef{Ops: []*OpDef{moduleDef(), castDef()}}
}

// The attributes of a symbol.
const (
	SymbolNameAttr       = "sym_name"
	SymbolVisibilityAttr = "sym_visibility"
)

// A Module is the op that holds a file's functions and other top-level ops.
type Module struct{ View }

// NewModule returns an empty, detached module.
func NewModule(c *Context) Module {
	op := Detached(c).Build(Builtin.Op(Module{}.OpName()), OpState{})
	op.Region(0).AddBlock()
	return Module{View{op}}
}

// OpName returns "builtin.module".
func (Module) OpName() string { return "builtin.module" }

// Body returns the module's one block.
func (m Module) Body() *Block { return m.op.Region(0).Entry() }

// Context returns the module's context.
func (m Module) Context() *Context { return m.op.Context() }

// Verify is [Operation.Verify].
func (m Module) Verify() error { return m.op.Verify() }

// Clone returns a detached, deep copy.
func (m Module) Clone() Module { return Module{View{m.op.Clone()}} }

func isString(a Attribute) bool {
	_, ok := a.(StringAttr)
	return ok
}

func moduleDef() *OpDef {
	return &OpDef{
		Name: Module{}.OpName(),
		Traits: []Trait{
			IsolatedFromAbove, NoTerminator, GraphRegions, HoldsSymbols, Symbol, OptionalSymbol,
			"AffineScope", "SingleBlock", "NoRegionArguments",
		},
		NumRegions: 1,
		Attrs: []AttrSlot{
			{Name: SymbolNameAttr, Optional: true, Accepts: isString},
			{Name: SymbolVisibilityAttr, Optional: true, Accepts: isString},
		},
		DefaultDialect: "builtin",
		Hooks:          Hooks{Parse: parseModule, Print: printModule, Verify: verifyModule},
	}
}

func parseModule(p Parser, state *OpState) {
	if kind, _ := p.Next(); kind == TokenSymbol {
		state.SetAttr(SymbolNameAttr, String(p.SymbolName()))
	}
	p.AttrDictWithKeyword(state)
	body := p.Region()
	if body.IsEmpty() {
		body.AddBlock()
	}
	state.Regions = append(state.Regions, body)
}

func printModule(p *Printer, op *Operation) {
	if name, ok := AttrOf[StringAttr](op, SymbolNameAttr); ok {
		p.Text(" ")
		p.SymbolName(name.Value())
	}
	p.AttrDictWithKeyword(op, SymbolNameAttr)
	p.Text(" ")
	p.Region(op.Region(0), 0)
}

func verifyModule(op *Operation) error {
	if op.NumOperands()+op.NumResults()+op.NumSuccessors() > 0 || op.NumRegions() != 1 {
		return op.Errorf("needs one region, and no operands, results or successors")
	}
	if body := op.Region(0); body.NumBlocks() != 1 || body.Entry().NumArgs() > 0 {
		return op.Errorf("needs exactly one block, without arguments")
	}
	for i, a := range op.inherents() {
		if a != nil && !isString(a) {
			return op.Errorf("attribute %s must be a string, not %s", op.def.Attrs[i].Name, a)
		}
	}
	hasLayout := false
	for _, attr := range op.discardable() {
		if dialectOf(attr.Name) == attr.Name {
			return op.Errorf("attribute %q needs a dialect's prefix, as in \"dialect.%s\"", attr.Name, attr.Name)
		}
		if def := AttrDefOf(attr.Value); def != nil && def.HasTrait("DataLayoutSpecInterface") {
			if hasLayout {
				return op.Errorf("has more than one data layout")
			}
			hasLayout = true
		}
	}
	return nil
}

// An UnrealizedCastOp stands for a conversion between types that is yet to be decided.
type UnrealizedCastOp struct{ View }

// OpName returns "builtin.unrealized_conversion_cast".
func (UnrealizedCastOp) OpName() string { return "builtin.unrealized_conversion_cast" }

// UnrealizedCast creates a cast of inputs to the given types.
func UnrealizedCast(b *Builder, types []Type, inputs ...*Value) UnrealizedCastOp {
	return UnrealizedCastOp{View{b.Build(Builtin.Op(UnrealizedCastOp{}.OpName()), OpState{Operands: inputs, Results: types})}}
}

func castDef() *OpDef {
	return &OpDef{
		Name:     UnrealizedCastOp{}.OpName(),
		Traits:   []Trait{NoMemoryEffect, AlwaysSpeculatable},
		Operands: []Arity{Variadic},
		Results:  []Arity{Variadic},
		Hooks:    Hooks{Parse: parseCast, Print: printCast, Verify: verifyCast, Fold: foldCast},
	}
}

func parseCast(p Parser, state *OpState) {
	start := p.Pos()
	var types []Type
	inputs := p.Operands()
	if len(inputs) > 0 {
		p.Expect(":")
		types = p.Types()
	}
	p.Expect("to")
	state.Results = p.Types()
	p.AttrDict(state)
	state.Operands = p.ResolveAll(start, inputs, types)
}

func printCast(p *Printer, op *Operation) {
	if inputs := op.Operands(); len(inputs) > 0 {
		p.Text(" ")
		p.Values(inputs...)
		p.Text(" : ")
		p.TypesOf(inputs...)
	}
	p.Text(" to ")
	p.Types(op.ResultTypes()...)
	p.AttrDict(op)
}

func verifyCast(op *Operation) error {
	if op.NumResults() == 0 || op.NumRegions()+op.NumSuccessors() > 0 {
		return op.Errorf("needs at least one result, and no regions or successors")
	}
	return nil
}

// foldCast removes a cast that changes nothing, or that undoes another.
func foldCast(f *Folder, op *Operation) {
	inputs, types := op.Operands(), op.ResultTypes()
	if len(inputs) > 0 && !slices.Equal(op.OperandTypes(), types) {
		if earlier := inputs[0].op; Is[UnrealizedCastOp](earlier) && slices.Equal(earlier.Results(), inputs) {
			inputs = earlier.Operands()
		}
	}
	if slices.Equal(TypesOf(inputs...), types) {
		for _, v := range inputs {
			f.YieldValue(v)
		}
	}
}
