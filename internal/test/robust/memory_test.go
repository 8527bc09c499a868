package robust_test

import (
	"bytes"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/gomlir/gomlir"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/ir"
)

// kept returns by how much the heap is larger while what f returns is in use.
func kept[T any](f func() T) int64 {
	live := func() int64 {
		runtime.GC()
		runtime.GC()
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := live()
	value := f()
	defer runtime.KeepAlive(value)
	return live() - before
}

func TestAContextForgetsUnknownNames(t *testing.T) {
	for _, padding := range []string{"", strings.Repeat("x", 4000)} {
		size := kept(func() *ir.Context {
			ctx := ir.NewContext(ir.AllowUnregistered())
			for i := range 200_000 / (len(padding)/100 + 1) {
				if _, err := ctx.ResolveOp(fmt.Sprint("d", i, padding, ".op")); err != nil {
					t.Fatal(err)
				}
			}
			return ctx
		})
		if size > 3<<20 {
			t.Errorf("with names of %d bytes, the context keeps %d bytes", len(padding), size)
		}
	}
}

// model returns a small function beside 8 MiB of weights, as text and as bytecode.
func model(t *testing.T) (text, stored []byte) {
	constant := func(size int, last string) string {
		return fmt.Sprintf(`dense<"0x%s%s"> : tensor<%dxi8>`, strings.Repeat("07", size-1), last, size)
	}
	text = fmt.Appendf(nil, `
		func.func @small() attributes {x.direct = %s, x.nested = [%s]} {
			%%0 = arith.constant %s
			%%1 = arith.constant dense_resource<r> : tensor<2048xi8>
			return
		}
		func.func @large() attributes {x.weights = %s} { %%0 = arith.constant %s return }
		{-# dialect_resources: {builtin: {r: "0x01000000%s"}} #-}`,
		constant(2048, "01"), constant(2048, "02"), constant(2048, "03"), constant(4<<20, "04"), constant(4<<20, "05"),
		strings.Repeat("09", 2048))
	var out bytes.Buffer
	if err := bytecode.Write(&out, parse(t, string(text))); err != nil {
		t.Fatal(err)
	}
	return text, out.Bytes()
}

func TestACloneDoesNotKeepItsFile(t *testing.T) {
	text, stored := model(t)
	ways := map[string]func(small *ir.Operation) ir.Op{
		"alone": func(small *ir.Operation) ir.Op { return small.Clone() },
		"into a module": func(small *ir.Operation) ir.Op {
			return ir.AtEnd(ir.NewModule(laxContext).Body()).Clone(small, nil)
		},
		"as a region": func(small *ir.Operation) ir.Op {
			holder := ir.Detached(laxContext).Create(ir.OpState{Name: "x.holder", Regions: []*ir.Region{ir.NewRegion()}})
			new(ir.Mapping).CloneRegion(small.Region(0), holder.Region(0))
			return holder
		},
	}
	for way, clone := range ways {
		for form, data := range map[string][]byte{"text": text, "bytecode": stored} {
			size := kept(func() ir.Op {
				m, err := gomlir.Parse(laxContext, "in", bytes.Clone(data), gomlir.AliasInput())
				if err != nil {
					t.Fatal(err)
				}
				small := m.Body().First()
				copied := clone(small)
				if copied.Op().Name() == small.Name() && !ir.Equal(copied, small) {
					t.Errorf("the clone %s from %s differs", way, form)
				}
				return copied
			})
			if size > 1<<20 {
				t.Errorf("a clone %s from %s keeps %d bytes", way, form, size)
			}
		}
	}
}

func TestAnErasedFunctionFreesItsWeights(t *testing.T) {
	text, stored := model(t)
	for form, data := range map[string][]byte{"text": text, "bytecode": stored} {
		size := kept(func() ir.Module {
			m, err := gomlir.Parse(laxContext, "in", data)
			if err != nil {
				t.Fatal(err)
			}
			m.Body().Last().Erase()
			return m
		})
		if size > 1<<20 {
			t.Errorf("from %s, the module keeps %d bytes", form, size)
		}
		runtime.KeepAlive(data)
	}
}

func TestRepeatedTextIsBoundedOverTheWholeOutput(t *testing.T) {
	text := `#d0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "` + strings.Repeat("i", 4000) + "\">\n" +
		doubling("#d%[1]d = #llvm.di_subroutine_type<types = #d%[2]d, #d%[2]d>\n", 11) +
		strings.Repeat(withAttr("#d11")+"\n", 100)
	m := parse(t, text)
	if err := m.Op().Print(io.Discard); err != nil {
		t.Error(err)
	}
	wantError(t, m.Op().Print(io.Discard, ir.PrintLocalScope()), "builtin.module", "repeat their parts")
}

func TestAPrintStateSparesEachOpTheWholeFunction(t *testing.T) {
	m := parse(t, "func.func @f() {"+strings.Repeat(`"x.op"() : () -> i32 `, 20_000)+"return }")
	last := m.Body().First().Region(0).Entry().Last().Prev()
	state, err := ir.NewPrintState(m)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	size := allocated(func() { err = state.Print(&text, last) })
	if err != nil || text.String() != last.String() || size > 8<<10 {
		t.Errorf("printing %s allocated %d bytes: %v", &text, size, err)
	}
}
