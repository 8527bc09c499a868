package llvm_test

import (
	"strings"
	"testing"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
)

func TestBuilders(t *testing.T) {
	module := ir.NewModule(ir.NewContext(ir.WithDialects(llvm.Dialect)))
	b, pointer := ir.AtEnd(module.Body()), llvm.NewPointerType(0)
	node := llvm.NewIdentifiedStructType("node")
	if err := node.SetFields(false, ir.I32, pointer); err != nil {
		t.Fatal(err)
	}
	text := llvm.Global(b, "text", llvm.LinkagePrivate, nil, ir.String("%d"))
	llvm.Global(b, "table", llvm.LinkageInternal, nil, ir.Splat(ir.TensorOf(ir.I8, 2, 3), int8(1)))
	llvm.Global(b, "alias", llvm.LinkageExternal, pointer, nil).Initialize(b, text.Address)
	printf := llvm.Func(b, "printf", llvm.NewFunctionType(ir.I32, []ir.Type{pointer}, true), nil)
	signature := llvm.NewFunctionType(llvm.NewVoidType(), []ir.Type{ir.I1, pointer}, false)
	llvm.Func(b, "main", signature, func(b *ir.Builder, args []*ir.Value) {
		one := llvm.Constant(b, ir.Int(ir.I32, 1))
		slot := llvm.Alloca(b, node, one)
		llvm.Store(b, one, llvm.GEP(b.With(llvm.GEPNoWrapInbounds), node, slot, llvm.AtValue(one), llvm.At(0)))
		field := llvm.ExtractValue(b, llvm.InsertValue(b, llvm.Load(b, node, slot), args[1], 1), 0)
		llvm.Call(b, printf, text.Address(b), llvm.Add(b.With(llvm.IntegerOverflowNsw), field, one))
		llvm.CallIndirect(b, args[1], signature, args...)
		loop, exit := b.Block().Region().AddBlock(ir.I32), b.Block().Region().AddBlock()
		llvm.Br(b, loop, one)
		llvm.CondBr(b.In(loop), args[0], loop, loop.Args(), exit, nil)
		llvm.Return(b.In(exit), nil)
	})
	if err := module.Verify(); err != nil {
		t.Fatal(err)
	}
	got := module.String()
	for _, want := range []string{
		`llvm.mlir.global private @text("%d")`,
		": !llvm.array<2 x array<3 x i8>>",
		"llvm.return %0 : !llvm.ptr",
		`llvm.getelementptr inbounds %1[%0, 0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>`,
		"llvm.add %5, %0 overflow<nsw> : i32",
		"llvm.call @printf(%6, %7) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32",
		"llvm.call %arg1(%arg0, %arg1) : !llvm.ptr, (i1, !llvm.ptr) -> ()",
		"llvm.cond_br %arg0, ^bb1(%9 : i32), ^bb2",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is missing from\n%s", want, got)
		}
	}
}

func TestIdentifiedStruct(t *testing.T) {
	s := llvm.NewIdentifiedStructType("s")
	if !s.IsOpaque() || s == llvm.NewIdentifiedStructType("s") {
		t.Error("a new struct must be opaque, and equal only itself")
	}
	if err := s.SetFields(true, llvm.NewArrayType(s, 0), llvm.NewArrayType(s, 1)); err != nil {
		t.Fatal(err)
	}
	if !s.IsPacked() || s.Name() != "s" || !llvm.IsCompatibleType(s) {
		t.Errorf("%s must be packed, named s and compatible", s)
	}
	if s.SetFields(false) == nil || llvm.NewStructType().SetFields(false) == nil {
		t.Error("a struct that has fields took others")
	}
}

func TestConstantsFold(t *testing.T) {
	b, pointer := ir.Detached(ir.NewContext(ir.WithDialects(llvm.Dialect))), llvm.NewPointerType(0)
	for _, want := range []ir.Attribute{
		llvm.NewZeroAttr(), llvm.NewUndefAttr(), llvm.NewPoisonAttr(), ir.SymbolRef("g"),
		llvm.NewDSOLocalEquivalentAttr(ir.SymbolRef("f")), llvm.NewBlockAddressAttr(ir.SymbolRef("f"), llvm.NewBlockTagAttr(1)),
	} {
		var folder ir.Folder
		got, _ := folder.Fold(llvm.Dialect.Def().MaterializeConstant(b, want, pointer).DefiningOp())
		if len(got) != 1 || got[0].Constant != want {
			t.Errorf("%s came back as %v", want, got)
		}
	}
}
