package jit

import (
	"fmt"
	"slices"

	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/cf"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

// A unit is what must be known of a module to call it once it is compiled.
type unit struct {
	module    ir.Module
	functions []*function
	bindings  []*binding
	// assertions has the error of each cf.assert. The code reports one by its index plus
	// firstAssertion.
	assertions []ir.Diagnostic
}

// A function is a public function of the module.
type function struct {
	name string
	signature
	// unsupported says why Go cannot call it, if it cannot.
	unsupported error
	wrapper     string
	entry       uintptr
}

const assertName = "__gomlir_assert"

// prepare edits a copy of the user's module so that it can be lowered and called safely.
func prepare(m ir.Module, bindings []binding) (*unit, error) {
	u := &unit{module: m}
	declared := map[string]funcops.FuncOp{}
	for op := range m.Body().Ops() {
		f, ok := ir.As[funcops.FuncOp](op)
		switch {
		case !ok:
		case f.Body().IsEmpty():
			declared[f.SymName()] = f
		case ir.SymbolVisibility(f) == ir.Public:
			u.addFunction(f)
		}
	}
	for _, b := range bindings {
		f, ok := declared[b.name]
		if !ok {
			return nil, fmt.Errorf("jit: cannot bind %s: the module must declare it without a body, and it can be bound once", b.name)
		}
		delete(declared, b.name)
		if err := b.match(f.FunctionType()); err != nil {
			return nil, fmt.Errorf("jit: cannot bind %s: %w", b.name, err)
		}
		protectTensors(f, "bufferization.access", ir.String("read"))
		f.Op().RemoveAttr("llvm.emit_c_interface")
		u.bindings = append(u.bindings, &b)
	}
	u.replaceAssertions()
	return u, nil
}

func (u *unit) addFunction(op funcops.FuncOp) {
	f := &function{name: op.SymName(), wrapper: fmt.Sprintf("__gomlir_call_%d", len(u.functions))}
	f.signature, f.unsupported = signatureOf(op.FunctionType())
	u.functions = append(u.functions, f)
	// Otherwise results are computed in place, in the caller's slices.
	protectTensors(op, "bufferization.writable", ir.Bool(false))
}

// protectTensors gives an attribute to each tensor argument that lacks it.
func protectTensors(f funcops.FuncOp, name string, value ir.Attribute) {
	inputs, dicts := f.FunctionType().Inputs(), f.ArgAttrs()
	if dicts == nil {
		dicts = slices.Repeat([]ir.Attribute{ir.Dict()}, len(inputs))
	}
	for i, t := range inputs {
		dict := dicts[i].(ir.DictAttr)
		if _, isTensor := t.(ir.TensorType); isTensor && dict.Get(name) == nil {
			dicts[i] = ir.Dict(append(dict.Entries(), ir.Named(name, value))...)
			f.Op().SetAttr("arg_attrs", ir.Array(dicts...))
		}
	}
}

// replaceAssertions has each cf.assert call the runtime, since MLIR's would end the process.
func (u *unit) replaceAssertions() {
	var check funcops.FuncOp
	for assert := range ir.Ops[cf.AssertOp](u.module) {
		if ir.NearestSymbolTable(assert) != u.module.Op() {
			continue
		}
		if len(u.assertions) == 0 {
			check = funcops.Func(ir.AtEnd(u.module.Body()), assertName, ir.FuncOf([]ir.Type{ir.I1, ir.I64}, nil), nil)
		}
		b := ir.Before(assert)
		funcops.Call(b, check, assert.Arg(), arith.Constant(b, ir.Int(ir.I64, int64(firstAssertion+len(u.assertions)))))
		u.assertions = append(u.assertions, ir.Diagnostic{Location: assert.Op().Location(), Message: "assertion failed: " + assert.Msg()})
		assert.Op().Erase()
	}
}
