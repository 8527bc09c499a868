package ir_test

import (
	"errors"
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/internal/test/testkit"
	"github.com/gomlir/gomlir/ir"
)

// A printFixture is a module in a context that has a small dialect with syntax of its own.
type printFixture struct {
	ir.Module
	dialect *ir.Dialect
}

func printFixtureOps() []*ir.OpDef {
	plain := func(p *ir.Printer, op *ir.Operation) {
		if op.NumOperands() > 0 {
			p.Text(" ")
			p.Values(op.Operands()...)
		}
		p.AttrDict(op, "names", "hidden")
		if op.NumResults() > 0 {
			p.Text(" : ")
			p.Type(op.Result(0).Type())
		}
	}
	withBody := func(p *ir.Printer, op *ir.Operation) {
		p.Text("(")
		for _, arg := range op.Region(0).Entry().Args() {
			p.Argument(arg, true, ir.DictAttr{})
		}
		p.Text(") ")
		p.Region(op.Region(0), ir.OmitEntryArgs)
	}
	// The attribute "names" lists a name for each result, or a unit for none.
	names := func(n *ir.Namer, op *ir.Operation) {
		list, _ := ir.AttrOf[ir.ArrayAttr](op, "names")
		for i := range list.Len() {
			if name, ok := list.At(i).(ir.StringAttr); ok {
				n.Value(op.Result(i), name.Value())
			}
		}
	}
	return []*ir.OpDef{
		{Name: "t.op", Hooks: ir.Hooks{Print: plain, Names: names}},
		{Name: "t.first", Hooks: ir.Hooks{
			Print:  func(p *ir.Printer, op *ir.Operation) { p.Value(op.Operand(0)) },
			Verify: func(op *ir.Operation) error { op.Operand(0); return nil },
		}},
		{Name: "t.func", NumRegions: 1, DefaultDialect: "t", Traits: []ir.Trait{ir.IsolatedFromAbove, ir.NoTerminator}, Hooks: ir.Hooks{Print: withBody}},
		{Name: "t.loop", NumRegions: 1, Traits: []ir.Trait{ir.NoTerminator}, Hooks: ir.Hooks{Print: withBody}},
	}
}

func printFixtureTypes() []*ir.TypeDef {
	record := func(p *ir.Printer, t ir.Type) {
		p.Text("<" + p.IdentifiedName(t))
		if p.Enter(ir.TypeAttrOf(t)) {
			body, _ := t.(ir.DialectType).Body()
			for _, field := range body {
				p.Text(", ")
				p.Attr(field)
			}
			p.Leave()
		}
		p.Text(">")
	}
	return []*ir.TypeDef{
		{Name: "t.record", Mnemonic: "record", Print: record},
		{Name: "t.named", Mnemonic: "named", Print: record, Alias: func(t ir.Type) string {
			return t.(ir.DialectType).Param(0).(ir.StringAttr).Value()
		}},
	}
}

func newPrintFixture(options ...ir.ContextOption) printFixture {
	d := ir.NewDialect("t", ir.DialectDef{Ops: printFixtureOps(), Types: printFixtureTypes()})
	return printFixture{ir.NewModule(ir.NewContext(append(options, ir.AllowUnregistered(), ir.WithDialects(d))...)), d}
}

// nest appends an op with one block, which has an i32 argument, and returns that block.
func (printFixture) nest(in *ir.Block, name string) *ir.Block {
	body := ir.NewBlock(ir.I32)
	ir.AtEnd(in).Create(ir.OpState{Name: name, Regions: []*ir.Region{ir.NewRegion(body)}})
	return body
}

// value appends an op with one result, for which it suggests name.
func (printFixture) value(in *ir.Block, name string, operands ...*ir.Value) *ir.Value {
	state := ir.OpState{Name: "t.op", Operands: operands, Results: []ir.Type{ir.I32}}
	if name != "" {
		state.SetAttr("names", ir.Array(ir.String(name)))
	}
	return ir.AtEnd(in).Create(state).Result(0)
}

func (f printFixture) holder(attrs ...ir.NamedAttr) *ir.Operation {
	return ir.AtEnd(f.Body()).Create(ir.OpState{Name: "t.op", Attrs: attrs})
}

func printedText(t *testing.T, op ir.Op, options ...ir.PrintOption) string {
	t.Helper()
	var text strings.Builder
	if err := op.Op().Print(&text, options...); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func wantPrinted(t *testing.T, got, want string) {
	t.Helper()
	if want = strings.TrimPrefix(want, "\n"); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func shiftMap(n int64) ir.Attribute {
	return ir.AffineMap(affine.NewMap(1, 0, affine.Dim(0).Add(affine.Const(n))))
}

func TestPrintNames(t *testing.T) {
	f := newPrintFixture()
	for range 2 {
		body := f.nest(f.Body(), "t.func")
		x := f.value(body, "x")
		f.value(f.nest(body, "t.loop"), "x", x, f.value(body, "x"))
		f.value(body, "")
	}
	last := f.Body().Last().Region(0).Entry()
	last.First().Next().MoveAfter(last.Last())
	f.Body().First().Erase()
	f.value(last, "1 a+b", last.Arg(0))
	f.value(last, "arg0")
	groups := ir.AtEnd(last).Create(ir.OpState{
		Name: "t.op", Results: []ir.Type{ir.I1, ir.I1, ir.I1, ir.I1, ir.I1},
		Attrs: []ir.NamedAttr{ir.Named("names", ir.Array(ir.Unit, ir.Unit, ir.String("g"), ir.Unit, ir.String("")))},
	})
	f.value(last, "", groups.Results()...)
	wantPrinted(t, f.String(), `
module {
  t.func(%arg0: i32) {
    %x = op : i32
    %x_0 = op : i32
    %0 = op : i32
    loop(%arg1: i32) {
      %x_2 = t.op %x, %x_0 : i32
    }
    %_1_a2Bb = op %arg0 : i32
    %arg0_1 = op : i32
    %2:2, %g:2, %1 = op : i1
    %3 = op %2#0, %2#1, %g#0, %g#1, %1 : i32
  }
}`)
}

func TestPrintGenericNumbersRunOn(t *testing.T) {
	f := newPrintFixture()
	first := f.value(f.nest(f.Body(), "t.func"), "")
	f.value(f.nest(f.Body(), "t.func"), "")
	wantPrinted(t, printedText(t, f, ir.PrintGeneric()), `
"builtin.module"() ({
  "t.func"() ({
  ^bb0(%arg1: i32):
    %1 = "t.op"() : () -> i32
  }) : () -> ()
  "t.func"() ({
  ^bb0(%arg0: i32):
    %0 = "t.op"() : () -> i32
  }) : () -> ()
}) : () -> ()
`)
	wantPrinted(t, first.String(), "%0 : i32")
	wantPrinted(t, first.Name(ir.PrintGeneric()), "%1")
	wantPrinted(t, first.Name(ir.PrintUniqueNames()), "%1")
	wantPrinted(t, first.Name(ir.PrintGeneric(), ir.PrintLocalScope()), "%0")
}

func TestPrintParts(t *testing.T) {
	f := newPrintFixture()
	f.nest(f.Body(), "t.func")
	body := f.nest(f.Body(), "t.func")
	op := f.value(body, "", f.value(body, "x")).DefiningOp()
	op.SetAttr("m", shiftMap(1))
	wantPrinted(t, op.String(), "%0 = t.op %x {m = affine_map<(d0) -> (d0 + 1)>} : i32")
	op.Detach()
	wantPrinted(t, op.String(), "#map = affine_map<(d0) -> (d0 + 1)>\n%0 = t.op <<UNKNOWN SSA VALUE>> {m = #map} : i32")
	wantPrinted(t, body.String(), "^bb0(%arg0: i32):\n  %x = t.op : i32")
	wantPrinted(t, ir.NewBlock(ir.F32).String(), "^bb0(%arg0: f32):  // not in a region")
	op.Erase()
	wantPrinted(t, op.String(), "<erased t.op>")
}

func TestPrintInvalid(t *testing.T) {
	f := newPrintFixture()
	ir.AtEnd(f.Body()).Create(ir.OpState{Name: "t.first"})
	wantPrinted(t, f.String(), "\"builtin.module\"() ({\n  \"t.first\"() : () -> ()\n}) : () -> ()")
	var failure *ir.Error
	if err := f.Op().Print(io.Discard, ir.PrintAssumeVerified()); !errors.As(err, &failure) {
		t.Errorf("a hook that could not read its op gave %v", err)
	}
}

func TestPrintInvalidFunctionAmongOthers(t *testing.T) {
	f := newPrintFixture()
	body, other := f.nest(f.Body(), "t.func"), f.nest(f.Body(), "t.func")
	f.value(other, "")
	f.value(body, "", f.value(f.Body(), ""))
	wantPrinted(t, body.Parent().String(),
		"\"t.func\"() ({\n^bb0(%arg0: i32):\n  %1 = \"t.op\"(%0) : (i32) -> i32\n}) : () -> ()")
}

// A pass on one function may log it, at any stage of its work, while others edit theirs.
func TestPrintReadsNoOtherFunction(t *testing.T) {
	for name, arrange := range map[string]func(printFixture) *ir.Block{
		"in a module": printFixture.Body,
		"in a nested one": func(f printFixture) *ir.Block {
			f.nest(f.Body(), "t.func")
			return f.nest(f.Body(), "t.func")
		},
		"beside a named value": func(f printFixture) *ir.Block {
			f.value(f.Body(), "x")
			return f.Body()
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newPrintFixture()
			around := arrange(f)
			var group sync.WaitGroup
			for _, body := range []*ir.Block{f.nest(around, "t.func"), f.nest(around, "t.func")} {
				group.Go(func() {
					before := body.Parent().String()
					for range 200 {
						faulty := ir.AtEnd(body).Create(ir.OpState{Name: "t.first", Results: []ir.Type{ir.I32}})
						if text := body.Parent().String(); !strings.Contains(text, ` = "t.first"`) {
							t.Errorf("the invalid function is %s", text)
						}
						faulty.Erase()
						testkit.Equal(t, body.Parent().String(), before)
					}
				})
			}
			group.Wait()
		})
	}
}

func TestPrintState(t *testing.T) {
	f := newPrintFixture()
	f.nest(f.Body(), "t.func")
	body := f.nest(f.Body(), "t.func")
	a, b := f.value(body, ""), f.value(body, "")
	state, err := ir.NewPrintState(f)
	if err != nil {
		t.Fatal(err)
	}
	a.DefiningOp().MoveAfter(b.DefiningOp())
	got := []string{state.Name(a), state.Name(b), state.Name(f.value(body, "")), state.BlockName(body)}
	wantPrinted(t, strings.Join(got, " "), "%0 %1 <<UNKNOWN SSA VALUE>> ^bb0")
	var text strings.Builder
	if err := state.Print(&text, b.DefiningOp()); err != nil {
		t.Fatal(err)
	}
	wantPrinted(t, text.String(), "%1 = t.op : i32")
}

func TestPrintAliases(t *testing.T) {
	f := newPrintFixture()
	named := f.dialect.Type("t.named")
	self, clash := named.NewIdentified("map"), named.NewIdentified("map1")
	self.(ir.DialectType).SetBody(ir.TypeAttrOf(self), shiftMap(1))
	file := ir.FileLoc("f", 1, 2)
	f.holder(ir.Named("hidden", shiftMap(9)), ir.Named("a", ir.TypeAttrOf(self)), ir.Named("b", ir.TypeAttrOf(clash))).SetLocation(ir.NameLoc("n", file))
	f.holder(ir.Named("a", shiftMap(2)), ir.Named("b", file))
	wantPrinted(t, printedText(t, f, ir.PrintLocations()), `
!map1 = !t.named<map1>
#loc1 = loc("f":1:2)
#map = affine_map<(d0) -> (d0 + 1)>
#map2 = affine_map<(d0) -> (d0 + 2)>
!map3 = !t.named<map, !t.named<map>, #map>
module {
  t.op {a = !map3, b = !map1} loc(#loc2)
  t.op {a = #map2, b = #loc1} loc(#loc)
} loc(#loc)
#loc = loc(unknown)
#loc2 = loc("n"(#loc1))
`)
}

func TestPrintRenamesClashes(t *testing.T) {
	f := newPrintFixture()
	for i := range 2 {
		r := ir.NewResource("w")
		r.SetBlob(ir.Blob{Data: string(rune('a' + i)), Align: 1})
		f.holder(ir.Named("r", ir.DenseResource(ir.TensorOf(ir.I8, 1), r)), ir.Named("t", ir.TypeAttrOf(f.dialect.Type("t.record").NewIdentified("s"))))
	}
	f.Op().SetExternalResources(ir.ExternalResource{Owner: "tool", Key: "on", Value: ir.Bool(true)})
	const module = `
module {
  t.op {r = dense_resource<w> : tensor<1xi8>, t = !t.record<s>}
  t.op {r = dense_resource<w_1> : tensor<1xi8>, t = !t.record<s_1>}
}
`
	wantPrinted(t, printedText(t, f, ir.PrintElideResourcesOver(0)), module)
	wantPrinted(t, printedText(t, f), module+`
{-#
  dialect_resources: {
    builtin: {
      w: "0x0100000061",
      w_1: "0x0100000062"
    }
  },
  external_resources: {
    tool: {
      on: true
    }
  }
#-}
`)
}

// fill adds functions of arithmetic, with something of all that printers must agree on.
func (f printFixture) fill(functions, ops int, rich bool) printFixture {
	file := ir.FileLoc("f", 1, 1)
	for i := range functions {
		body := f.nest(f.Body(), "t.func")
		a, b := body.Arg(0), body.Arg(0)
		for j := range ops {
			name := ""
			if j%8 == 0 {
				name = "cst"
			}
			a, b = f.value(body, name, a, b), a
			a.DefiningOp().SetLocation(file.At(i*ops+j, 5))
			if rich && j%97 == 0 {
				a.DefiningOp().SetAttr("m", shiftMap(int64(i*j%50)))
				a.DefiningOp().SetAttr("d", ir.NewDistinct(ir.Unit))
				f.value(f.nest(body, "t.loop"), "cst", a)
			}
		}
	}
	return f
}

func (f printFixture) addConstant(elements int) printFixture {
	data := make([]byte, 4*elements)
	for i := range data {
		data[i] = byte(i * i >> 3 & 0x3F)
	}
	constant, err := ir.DenseFromBytes(ir.TensorOf(ir.F32, int64(elements/1000), 10, 100), string(data))
	if err != nil {
		panic(err)
	}
	f.holder(ir.Named("w", constant))
	return f
}

func TestPrintInParallel(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	for _, shape := range [][2]int{{40, 300}, {1, 9000}} {
		serial := newPrintFixture(ir.SingleThreaded()).fill(shape[0], shape[1], true).addConstant(100_000)
		shared := newPrintFixture().fill(shape[0], shape[1], true).addConstant(100_000)
		var wg sync.WaitGroup
		for i, options := range [][]ir.PrintOption{nil, {ir.PrintGeneric(), ir.PrintHexOver(-1)}, {ir.PrintLocations()}, {ir.PrintValueUsers()}} {
			want := printedText(t, serial, options...)
			wg.Go(func() {
				var got strings.Builder
				if err := shared.Op().Print(&got, options...); err != nil || got.String() != want {
					t.Errorf("shape %v, options %d: the text differs from that of one goroutine (error: %v)", shape, i, err)
				}
			})
		}
		wg.Wait()
	}
}

// A fullDisk takes some bytes and then fails.
type fullDisk struct{ room int }

var errFullDisk = errors.New("no room")

func (d *fullDisk) Write(data []byte) (int, error) {
	if d.room -= len(data); d.room < 0 {
		return 0, errFullDisk
	}
	return len(data), nil
}

func TestPrintWriteError(t *testing.T) {
	f := newPrintFixture().fill(40, 300, true).addConstant(100_000)
	for size, room := len(printedText(t, f)), 0; room < size; room += size / 7 {
		if err := f.Op().Print(&fullDisk{room}); !errors.Is(err, errFullDisk) {
			t.Errorf("with room for %d of %d bytes: %v", room, size, err)
		}
	}
}

func TestPrintLimits(t *testing.T) {
	deep := newPrintFixture()
	inner := ir.Detached(deep.Context()).Create(ir.OpState{Name: "t.op"})
	for range 2 * ir.MaxDepth {
		body := ir.NewBlock()
		body.Append(inner)
		inner = ir.Detached(deep.Context()).Create(ir.OpState{Name: "t.loop", Regions: []*ir.Region{ir.NewRegion(body)}})
	}
	deep.Body().Append(inner)

	doubling, wide := newPrintFixture(), ir.Attribute(ir.String(strings.Repeat("x", 200)))
	for range 100 {
		wide = ir.Array(wide, wide)
	}
	doubling.holder(ir.Named("a", wide))
	if text := wide.String(); len(text) > 4<<20 || !strings.HasSuffix(text, "...") {
		t.Errorf("String gave %d bytes", len(text))
	}

	chain, link := newPrintFixture(), ir.Type(ir.I1)
	for i := range 3 * ir.MaxDepth {
		next := chain.dialect.Type("t.record").NewIdentified(fmt.Sprint("r", i))
		next.(ir.DialectType).SetBody(ir.TypeAttrOf(link))
		link = next
	}
	chain.holder(ir.Named("a", ir.TypeAttrOf(link)))

	for want, f := range map[string]printFixture{"regions nest": deep, "repeat their parts": doubling, "attributes nest": chain} {
		if err := f.Op().Print(io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func BenchmarkPrint(b *testing.B) {
	const ops = 200_000
	functions, single := newPrintFixture().fill(ops/500, 500, false), newPrintFixture().fill(1, ops, false)
	weights := newPrintFixture().addConstant(1_000_000)
	for _, c := range []struct {
		name   string
		module printFixture
		items  int
		option ir.PrintOption
	}{
		{"custom", functions, ops, ir.PrintAssumeVerified()},
		{"generic", functions, ops, ir.PrintGeneric()},
		{"locations", functions, ops, ir.PrintLocations()},
		{"one-function", single, ops, ir.PrintAssumeVerified()},
		{"hex", weights, 1_000_000, ir.PrintHexOver(100)},
		{"decimal", weights, 1_000_000, ir.PrintHexOver(-1)},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if err := c.module.Op().Print(io.Discard, ir.PrintAssumeVerified(), c.option); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*c.items), "ns/item")
		})
	}
}

func TestValuesBesideFunctionsAreNumberedFromZero(t *testing.T) {
	m := ir.NewModule(testkit.NewContext())
	b := ir.AtEnd(m.Body())
	testkit.Build(b, "use", []ir.Type{ir.I32})
	testkit.Func(b, "f")
	testkit.Func(b, "g")
	var text strings.Builder
	if err := m.Op().Print(&text, ir.PrintAssumeVerified()); err != nil {
		t.Fatal(err)
	}
	testkit.Equal(t, strings.Contains(text.String(), "%0 = "), true)
}
