//go:build mlir

package capi_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/capi"
	"github.com/gomlir/gomlir/capi/internal/peer"
	"github.com/gomlir/gomlir/dialect/arith"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/pdl"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
	"github.com/gomlir/gomlir/pass"
	"github.com/gomlir/gomlir/passes"
)

// toy is a dialect that MLIR lacks.
var toy = ir.NewDialect("toy", &ods.Dialect{
	Name:  "toy",
	Types: []ods.TypeDef{{Name: "toy.box"}},
	Ops:   []ods.Op{{Name: "toy.op", Attrs: []ods.Attr{{Name: "n"}}, Results: []ods.Value{{Name: "result"}}}},
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func contexts(t *testing.T, more ...*ir.Dialect) (*ir.Context, capi.Context) {
	ctx := ir.NewContext(ir.WithDialects(append(more, arith.Dialect, funcops.Dialect)...))
	c := capi.ExportContext(ctx)
	t.Cleanup(c.Destroy)
	return ctx, c
}

func parse(ctx *ir.Context, text string) ir.Module {
	return must(asm.Parse(ctx, "test.mlir", []byte(text)))
}

const double = `func.func @f(%x: i32) -> i32 {
  %unused = arith.constant 1 : i32
  %y = arith.addi %x, %x : i32
  return %y : i32
}`

func TestCEditsAModule(t *testing.T) {
	ctx, c := contexts(t)
	m := parse(ctx, double)
	h := must(capi.ExportModule(c, m))
	peer.ApplyToResult(h, "arith.muli")
	edited := must(capi.ImportModule(ctx, h))

	peer.ApplyToResult(h, "arith.addf")
	if _, err := capi.ImportModule(ctx, h); err == nil || !strings.Contains(err.Error(), "peer.c:1:2") {
		t.Errorf("importing invalid IR: got %v", err)
	}
	h.Destroy()

	want := parse(ctx, strings.Replace(double, "return %y", "%z = arith.muli %y, %y : i32  return %z", 1))
	if !ir.Equal(edited, want, ir.IgnoreLocations) {
		t.Errorf("got\n%v", edited)
	}
	if !ir.Equal(m, parse(ctx, double)) {
		t.Errorf("the original became\n%v", m)
	}
}

func TestModulesComeBackEqual(t *testing.T) {
	ctx, c := contexts(t, toy)
	for _, text := range []string{"", double, `%0 = "toy.op"() <{n = 1}> : () -> !toy.box`, `func.func private @f(!toy.box)`} {
		m := parse(ctx, text)
		h := must(capi.ExportModule(c, m))
		if back := must(capi.ImportModule(ctx, h)); !ir.Equal(m, back) {
			t.Errorf("got\n%v\nwant\n%v", back, m)
		}
		h.Destroy()
	}
}

func TestRefusals(t *testing.T) {
	ctx, c := contexts(t)
	foreign := parse(ir.NewContext(ir.WithDialects(toy)), `%0 = "toy.op"() <{n = 1}> : () -> i1`)
	var located *ir.Error
	if _, err := capi.ExportModule(c, foreign); !errors.As(err, &located) || !strings.Contains(err.Error(), "unregistered") {
		t.Errorf("an unknown dialect: got %v", err)
	}
	if _, err := capi.ExportPatterns(c, parse(ctx, double)); err == nil {
		t.Error("a function passed for a pattern")
	}
	if _, err := capi.ExportPassManager(c, pass.New("builtin.module").Add(passes.Fold)); err == nil {
		t.Error("MLIR took a pass that it lacks")
	}
	if ir.Catch(func() { _, _ = capi.ImportModule(ctx, capi.Module{}) }) == nil {
		t.Error("a null handle is no misuse")
	}
}

func TestMirror(t *testing.T) {
	ctx, c := contexts(t)
	function := parse(ctx, double).Body().First()
	ret := function.Region(0).Entry().Last()
	out := must(capi.Export(c, function))
	defer out.Handle.Destroy()
	h := out.Operation(ret)
	if peer.FirstOperand(h) != out.Value(ret.Operand(0)) || peer.BlockOf(h) != out.Block(ret.Block()) {
		t.Error("the handles are not those of the copy")
	}
	in := must(capi.Import(ctx, out.Handle))
	back := in.GoOperation(h)
	if !ir.Equal(in.Op, function) || in.GoValue(peer.FirstOperand(h)) != back.Operand(0) || in.GoBlock(peer.BlockOf(h)) != back.Block() {
		t.Errorf("got %v in\n%v", back, in.Op)
	}
	constant := ret.Block().First()
	if got := must(capi.Import(ctx, out.Operation(constant))).Op; !ir.Equal(got, constant) {
		t.Errorf("got %v", got)
	}
	if _, err := capi.Export(c, ret); err == nil {
		t.Error("exported an op without its operand")
	}
	if _, err := capi.Import(ctx, h); err == nil {
		t.Error("imported an op without its operand")
	}
}

func TestValuesComeBackEqual(t *testing.T) {
	ctx, c := contexts(t, toy)
	same := func(got, want any) {
		t.Helper()
		if got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}
	for _, text := range []string{"i7", "memref<?x2xf32, 1>", "tuple<!toy.box>"} {
		typ := must(asm.ParseType(ctx, text))
		h := must(capi.ExportType(c, typ))
		same(must(capi.ImportType(ctx, h)), typ)
		same(h.TypeID() == peer.IntegerTypeID(), text == "i7")
	}
	for _, text := range []string{"unit", `{a = [1.5, "\00"]}`, "dense<[true, false]> : tensor<2xi1>", "#arith.fastmath<nnan>"} {
		a := must(asm.ParseAttr(ctx, text))
		same(must(capi.ImportAttribute(ctx, must(capi.ExportAttribute(c, a)))), a)
	}
	for _, l := range []ir.Location{{}, ir.NameLoc("x", ir.FileLoc("a.go", 3, 4))} {
		same(must(capi.ImportLocation(ctx, must(capi.ExportLocation(c, l)))), l)
	}
	d, s := affine.Dim(1), affine.Symbol(0)
	e := d.Mul(affine.Const(3)).Add(d.Mod(s)).FloorDiv(s).CeilDiv(affine.Const(5))
	same(capi.ImportAffineExpr(capi.ExportAffineExpr(c, e)), e)
	m, set := affine.NewMap(2, 1, e), affine.EmptySet(2, 1)
	same(must(capi.ImportAffineMap(must(capi.ExportAffineMap(c, m)))), m)
	same(must(capi.ImportIntegerSet(must(capi.ExportIntegerSet(c, set)))), set)

	weights, blob := ir.NewResource("w"), ir.Blob{Data: "\x01\x02", Align: 1 << 16}
	weights.SetBlob(blob)
	h := must(capi.ExportAttribute(c, ir.DenseResource(ir.TensorOf(ir.I8, 2), weights)))
	got, _ := must(capi.ImportAttribute(ctx, h)).(ir.DenseResourceAttr).Resource().Blob()
	same(got, blob)
}

func TestContextAndRegistry(t *testing.T) {
	registry := capi.NewDialectRegistry()
	defer registry.Destroy()
	if got := capi.ImportDialectRegistry(registry, toy, arith.Dialect); !slices.Equal(got, []*ir.Dialect{arith.Dialect}) {
		t.Errorf("got %v", got)
	}
	_, c := contexts(t, toy)
	if ctx := capi.ImportContext(c, toy, arith.Dialect); ctx.Dialect("toy") != nil || ctx.Dialect("arith") == nil || !ctx.AllowsUnregistered() {
		t.Errorf("got %v", ctx.Dialects())
	}
}

func TestPassesAndPatterns(t *testing.T) {
	ctx, c := contexts(t, pdl.Dialect)
	h := must(capi.ExportModule(c, parse(ctx, double)))
	defer h.Destroy()
	lacks := func(name string) bool { return !strings.Contains(must(capi.ImportModule(ctx, h)).String(), name) }

	const text = "builtin.module(func.func(cse))"
	registry := pass.Registry{Passes: passes.All()}
	manager := must(capi.ExportPassManager(c, must(pass.Parse(text, registry))))
	defer manager.Destroy()
	if got := must(capi.ImportPassManager(manager, registry)).String(); got != text {
		t.Errorf("got %s", got)
	}
	if !peer.Run(manager, h.Operation()) || !lacks("arith.constant") {
		t.Error("the pass did not run")
	}

	patterns := must(capi.ExportPatterns(c, parse(ctx, `pdl.pattern : benefit(1) {
  %x = operand
  %t = type
  %op = operation "arith.addi"(%x, %x : !pdl.value, !pdl.value) -> (%t : !pdl.type)
  rewrite %op { replace %op with (%x : !pdl.value) }
}`)))
	defer patterns.Destroy()
	if !peer.Apply(patterns, h) || !lacks("arith.addi") {
		t.Error("the pattern did not apply")
	}
}
