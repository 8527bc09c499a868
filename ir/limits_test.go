package ir_test

import (
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/internal/test/testkit"
	"github.com/gomlir/gomlir/ir"
)

func liveHeap() int64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// nested returns a module that holds depth ops, each inside the last.
func nested(name string, depth int) ir.Module {
	m := ir.NewModule(testkit.NewContext())
	var inner *ir.Operation
	for b := ir.Detached(m.Context()); depth > 0; depth-- {
		op := testkit.Build(b, name, nil)
		body := op.Region(0).AddBlock()
		if inner != nil {
			body.Append(inner)
		}
		testkit.Build(ir.AtEnd(body), "ret", nil)
		inner = op
	}
	m.Body().Append(inner)
	return m
}

func TestIRThatIsTooDeep(t *testing.T) {
	for _, name := range []string{"scope", "isolated"} {
		m := nested(name, ir.MaxDepth-1)
		testkit.Equal(t, m.Verify(), nil)
		testkit.Equal(t, ir.Equal(m, m.Clone()), true)

		const depth = 5 * ir.MaxDepth
		m = nested(name, depth)
		testkit.Fails(t, m.Verify(), 0, "nest more than 10000 deep")
		testkit.Refused(t, "nest more than 10000 deep", func() { m.Clone() })
		ops := 0
		for range ir.Postorder(m) {
			ops++
		}
		testkit.Equal(t, ops, 2*depth+1)
		testkit.Equal(t, ir.Equal(m, m), true)
		testkit.Equal(t, ir.IsMemoryEffectFree(m.Body().First()), name == "scope")
		m.Body().First().Erase()
		testkit.Equal(t, m.Verify(), nil)
	}
}

func TestReplacedOpsAreFreed(t *testing.T) {
	s := newSample(t)
	start := liveHeap()
	for i := range int64(1_000_000) {
		old := s.constant
		s.constant = testkit.Const(ir.Before(old), ir.Int(ir.I32, 1_000_000-i)).DefiningOp()
		old.ReplaceAllUsesWith(s.constant.Result(0))
		old.Erase()
	}
	if growth := liveHeap() - start; growth > 1<<20 {
		t.Errorf("the heap grew by %d bytes", growth)
	}
	testkit.Matches(t, s.Module, sampleText)
}

// manyFunctions returns a module that is large enough to be verified and cloned in parallel.
func manyFunctions() ir.Module {
	m := ir.NewModule(ir.NewContext())
	for f := range 16 {
		entry := testkit.Func(ir.AtEnd(m.Body()), "f"+strconv.Itoa(f), ir.I32)
		b, v := ir.AtEnd(entry).At(ir.FileLoc("in", f+1, 1)), entry.Arg(0)
		for i := range int64(50) {
			v = testkit.Value(b, "mul", v, testkit.Const(b, ir.Int(ir.I32, i)))
		}
		b.Create(ir.OpState{Name: "t.call", Attrs: []ir.NamedAttr{{"callee", ir.SymbolRef("f0")}}})
		testkit.Build(b, "ret", nil, v)
	}
	return m
}

func editFunction(f *ir.Operation) {
	for mul := range ir.Ops[testkit.MulOp](f) {
		op := mul.Op()
		sum := ir.Before(op).Create(ir.OpState{Name: "t.add", Operands: op.Operands()})
		sum.SetAttr("shape", ir.TypeAttrOf(ir.TensorOf(ir.F32, int64(op.Block().NumOps()))))
		ir.After(sum).Create(ir.OpState{Name: "t.use"}).Detach()
		op.ReplaceAllUsesWith(ir.After(sum).Clone(sum, nil).Result(0))
		op.Erase()
	}
	f.SetAttr("edited", ir.Unit)
	entry := f.Region(0).Entry()
	testkit.Br(ir.AtEnd(entry), entry.Split(entry.Last()))
}

func TestGoroutinesEditDifferentFunctions(t *testing.T) {
	m := manyFunctions()
	want := m.Clone()
	for f := range want.Body().Ops() {
		editFunction(f)
	}
	var wg sync.WaitGroup
	for f := range m.Body().Ops() {
		wg.Go(func() {
			editFunction(f)
			if err := f.Verify(); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	testkit.Consistent(t, m)
	testkit.Equal(t, ir.Equal(m, want), true)
}

// Under -race, this shows that naming values looks into no other function.
func TestAGoroutinePrintsWhileAnotherEditsItsOwnFunction(t *testing.T) {
	b := ir.AtEnd(ir.NewModule(testkit.NewContext()).Body())
	printed, edited := testkit.Func(b, "printed", ir.I8), testkit.Func(b, "edited")
	testkit.Build(ir.AtEnd(printed), "ret", nil)
	var wg sync.WaitGroup
	wg.Go(func() { edited.AddArg(ir.I8, ir.Location{}) })
	testkit.Equal(t, printed.Arg(0).Name(), "%arg0")
	wg.Wait()
}

func TestGoroutinesReadOneModule(t *testing.T) {
	m, text := manyFunctions(), manyFunctions().String()
	var symbols ir.SymbolTables
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			first := m.Body().First()
			body := first.Region(0).Entry()
			testkit.Equal(t, m.Verify(), nil)
			testkit.Equal(t, m.String(), text)
			testkit.Equal(t, ir.Equal(m, m.Clone()), true)
			testkit.Equal(t, new(ir.Dominance).Dominates(body.First(), body.Last()), true)
			testkit.Equal(t, symbols.Resolve(body.Last(), ir.SymbolRef("f0")), first)
			testkit.Equal(t, len(ir.SymbolUses(first, m)), 16)
		})
	}
	wg.Wait()
}

func TestGoroutinesParseInOneContext(t *testing.T) {
	ctx, text := testkit.NewContext(), manyFunctions().String()
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for i := range 20 {
				// Every goroutine is the first to need some of these names and types.
				n := strconv.Itoa(i)
				m, err := asm.Parse(ctx, "in", []byte(`"u.op`+n+`"() : () -> tensor<`+n+`xi8> `+text))
				if err != nil {
					t.Error(err)
					return
				}
				testkit.Equal(t, m.Body().First().Result(0).Type(), ir.Type(ir.TensorOf(ir.I8, int64(i))))
				testkit.Equal(t, ir.Equal(m.Body().Last(), manyFunctions(), ir.IgnoreLocations), true)
			}
		})
	}
	wg.Wait()
}
