package robust_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gomlir/gomlir"
	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/internal/test/testkit"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/pass"
	"github.com/gomlir/gomlir/passes"
)

const hookFault = "broken hook"

// brittleDialect has one op, whose hooks all panic once isBroken is set.
func brittleDialect(isBroken *atomic.Bool) *ir.Dialect {
	hook := func() {
		if isBroken.Load() {
			runtime.Gosched() // so that other workers get this far
			panic(hookFault)
		}
	}
	size := ir.AttrSlot{Name: "size", Optional: true, Codec: &ir.PropertyCodec{
		Encode: func(e ir.Encoder, _ ir.Attribute) { hook(); e.Uint(0) },
		Decode: func(d ir.Decoder) ir.Attribute { hook(); d.Uint(); return nil },
	}}
	return ir.NewDialect("d", ir.DialectDef{Ops: []*ir.OpDef{{Name: "d.op", Attrs: []ir.AttrSlot{size}, Hooks: ir.Hooks{
		Parse:   func(ir.Parser, *ir.OpState) { hook() },
		Print:   func(*ir.Printer, *ir.Operation) { hook() },
		Verify:  func(*ir.Operation) error { hook(); return nil },
		Effects: func(*ir.Operation) []ir.Effect { hook(); return nil },
	}}}})
}

// A panic on another goroutine would end the user's program, whatever that recovers.
func TestAHooksPanicReachesTheCaller(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var isBroken atomic.Bool
	c := gomlir.NewContext(ir.WithDialects(brittleDialect(&isBroken)))
	text := []byte(strings.Repeat("module {\n"+strings.Repeat("  d.op\n", 500)+"}\n", 100))
	m, err := asm.Parse(c, "in.mlir", text)
	var stored bytes.Buffer
	if err = errors.Join(err, bytecode.Write(&stored, m)); err != nil {
		t.Fatal(err)
	}
	nested := pass.New("builtin.module")
	nested.Nest("builtin.module").Add(&pass.Pass{Name: "idle", Run: func(context.Context, *ir.Operation) error {
		isBroken.Store(true)
		return nil
	}})
	steps := map[string]func() error{
		"parse": func() error { _, err := asm.Parse(c, "in.mlir", text); return err },
		"print": func() error { return m.Op().Print(io.Discard, ir.PrintAssumeVerified()) },
		"read":  func() error { _, err := bytecode.Read(c, "in.mlirbc", stored.Bytes()); return err },
		"write": func() error { return bytecode.Write(io.Discard, m) },
		"cse":   func() error { return passes.CSE.Run(t.Context(), m.Op()) },
		"verify after a nested pass": func() error {
			isBroken.Store(false)
			return nested.Run(t.Context(), m)
		},
	}
	for name, step := range steps {
		t.Run(name, func(t *testing.T) {
			isBroken.Store(true)
			defer func() { testkit.Equal[any](t, recover(), hookFault) }()
			t.Errorf("it returned %v", step())
		})
	}
}
