package bytecode_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/ir"
)

const fastOp = `"toy.groups"() <{fast, operandSegmentSizes = array<i32: 0, 0, 0>, size = 1}> : () -> ()`

func TestPropertiesAreNeverLost(t *testing.T) {
	for text, want := range map[string]string{fastOp: "toy.groups", `"x.op"() <{p = 1}> : () -> ()`: "x.op"} {
		m := parse(t, text)
		var out bytes.Buffer
		wantError(t, bytecode.Write(&out, m, bytecode.Version(4)), want, "version 5")
		if out.Len() > 0 {
			t.Error("a failed write left output")
		}
		for version := 5; version <= bytecode.LatestVersion; version++ {
			wantSame(t, show(t, read(t, write(t, m, bytecode.Version(version)))), show(t, m))
		}
	}
}

func TestPropertiesAreNeverGuessed(t *testing.T) {
	m := parse(t, `"toy.func"() <{sym_name = "f"}> ({}) : () -> ()`)
	data := write(t, m)
	otherToy := func(slots ...ir.AttrSlot) *ir.Context {
		def := ir.DialectDef{Ops: []*ir.OpDef{{Name: "toy.func", Attrs: slots}}}
		return ir.NewContext(ir.WithDialects(ir.NewDialect("toy", def)))
	}
	unknown := ir.NewContext(ir.AllowUnregistered())
	for _, ctx := range []*ir.Context{unknown, otherToy(), otherToy(ir.AttrSlot{Name: "a"}, ir.AttrSlot{Name: "b"})} {
		_, err := bytecode.Read(ctx, "f", data)
		wantError(t, err, "toy.func", "gomlir (MLIR 22)", "generic text", "version 4")
	}
	older := bytes.Replace(data, []byte("gomlir (MLIR 22)"), []byte("MLIR19.1.0"), 1)
	_, err := bytecode.Read(otherToy(ir.AttrSlot{Name: "a", Accepts: isA[ir.IntegerAttr]}), "f", older)
	wantError(t, err, "toy.func", "MLIR19.1.0", "version 4")

	// The way out works, and so does a file from a writer that did not know the op.
	opaque, err := bytecode.Read(unknown, "f", write(t, m, bytecode.Version(4)))
	if err != nil {
		t.Fatal(err)
	}
	op := opaque.Body().First()
	op.RemoveAttr("sym_name")
	op.SetProperties(ir.Dict(ir.Named("sym_name", ir.String("f"))))
	wantSame(t, show(t, read(t, write(t, opaque))), show(t, m))
	_, err = bytecode.Read(otherToy(), "f", write(t, opaque))
	wantError(t, err, `no property "sym_name"`)
}

func TestUnwritableIR(t *testing.T) {
	m := sample(t, "toy")
	function := m.Body().First()
	inner := function.Region(0).Entry().First()
	wantError(t, bytecode.Write(io.Discard, inner), "operand 0")
	wantError(t, bytecode.Write(io.Discard, m, bytecode.Version(7)), "no version 7")
	inner.RemoveAttr(ir.OperandSegmentSizes)
	wantError(t, bytecode.Write(io.Discard, m), "toy.groups", "3 sizes")
	function.RemoveAttr("sym_name")
	wantError(t, bytecode.Write(io.Discard, m), "toy.func", "sym_name")

	// The first of many faults is reported, whichever core meets it.
	m = manyFunctions(60, 300)
	for _, function := range slices.Collect(m.Body().Ops())[20:] {
		function.Region(0).Entry().First().RemoveAttr("size")
	}
	wantError(t, bytecode.Write(io.Discard, m), "many.mlir:6001:")
}

func nestedModules(depth int) ir.Module {
	ctx := newContext()
	m := ir.NewModule(ctx)
	for range depth - 1 {
		outer := ir.NewModule(ctx)
		outer.Body().Append(m)
		m = outer
	}
	return m
}

func nesting(n int) bytecode.ReadOption { return bytecode.WithLimits(asm.Limits{Nesting: n}) }

func TestSizeLimits(t *testing.T) {
	data := write(t, withAttrs(ir.Int(ir.IntegerOf(70000, ir.Signless), 1)))
	_, err := bytecode.Read(newContext(), "f", data)
	wantError(t, err, "70000 bits", "65536")
	read(t, data, bytecode.WithLimits(asm.Limits{IntegerWidth: 70000}))
	_, err = bytecode.Read(newContext(), "f", data, bytecode.WithLimits(asm.Limits{InputSize: 10}))
	wantError(t, err, "limit of 10")
}

func TestExpansionLimit(t *testing.T) {
	long := strings.Repeat("n", 1000)
	var names, lists []ir.Attribute
	for i := range 100 {
		names = append(names, ir.NameLoc(long, ir.FileLoc("f", i, 0)))
		lists = append(lists, ir.Array(ir.DenseArray(make([]int8, 1000)...), ir.Int(ir.I8, int64(i))))
	}
	for _, attrs := range [][]ir.Attribute{names, lists} {
		data := write(t, withAttrs(attrs...))
		read(t, data)
		_, err := bytecode.Read(newContext(), "f", data, bytecode.WithLimits(asm.Limits{Expansion: 50_000}))
		wantError(t, err, "limit of 50000 bytes")
	}
}

func TestNestingLimits(t *testing.T) {
	wantError(t, bytecode.Write(io.Discard, nestedModules(ir.MaxDepth+1)), "regions nest more than")
	read(t, write(t, nestedModules(ir.MaxDepth)), nesting(ir.MaxDepth))
	_, err := bytecode.Read(newContext(), "f", write(t, nestedModules(5001)))
	wantError(t, err, "more than 5000 deep")

	var attr ir.Attribute = ir.Unit
	for range 9 {
		attr = ir.Array(attr)
	}
	for _, m := range []ir.Module{nestedModules(10), withAttrs(attr)} {
		data := write(t, m)
		read(t, data, nesting(10))
		_, err := bytecode.Read(newContext(), "f", data, nesting(9))
		wantError(t, err, "more than 9 deep")
	}
}

// replace changes the one place in data that has old.
func replace(t *testing.T, data []byte, old, with string) []byte {
	t.Helper()
	if n := bytes.Count(data, []byte(old)); n != 1 {
		t.Fatalf("%q is in the file %d times: %q", old, n, data)
	}
	return bytes.Replace(data, []byte(old), []byte(with), 1)
}

func TestFaultsAreNamed(t *testing.T) {
	// The name x.a is attribute 0, unit is 1, and the array is 2.
	data := write(t, withAttrs(ir.Unit, ir.Unit, ir.Unit))
	const array = "\x01\x07\x03\x03\x03"
	for want, bad := range map[string][]byte{
		"contains itself":         replace(t, data, array, "\x01\x07\x03\x05\x03"),
		"no attribute 63":         replace(t, data, array, "\x01\x07\x03\x7f\x03"),
		"cannot fit":              replace(t, data, array, "\x01\xf8\xff\xff\xff"),
		"unknown kind 63":         replace(t, data, array, "\x7f\x07\x03\x03\x03"),
		"version 7":               replace(t, data, "R\x0d", "R\x0f"),
		"in the property section": data[:len(data)-1],
		"does not start as":       []byte("module {}"),
	} {
		_, err := bytecode.Read(newContext(), "f.mlirbc", bad)
		wantError(t, err, "f.mlirbc", "at offset ", want)
	}
}

func TestBooleansWithAByteEach(t *testing.T) {
	bytesOf := func(data string) []byte {
		a, err := ir.DenseFromBytes(ir.TensorOf(ir.IntegerOf(2, ir.Signless), 9), data)
		if err != nil {
			t.Fatal(err)
		}
		// The code of an integer type, and its width: i2 becomes i1.
		return replace(t, write(t, withAttrs(a)), "\x01\x11", "\x01\x09")
	}
	for data, want := range map[string]string{
		"\x01":                                 "dense<true> : tensor<9xi1>",
		"\x01\x00\x00\x00\x00\x00\x00\x01\x01": "dense<[true, false, false, false, false, false, false, true, true]> : tensor<9xi1>",
	} {
		wantSame(t, attrsOf(read(t, bytesOf(data)))[0].String(), want)
	}
}

// checkAnyBytes requires an error with its place, or a module that can be stored again.
func checkAnyBytes(t *testing.T, data []byte) (accepted bool) {
	m, err := bytecode.Read(newContext(), "f", data)
	if err != nil {
		if located := (*ir.Error)(nil); !errors.As(err, &located) {
			t.Fatalf("%q: the error %v is a %T", data, err, err)
		}
		return false
	}
	var again bytes.Buffer
	if err := bytecode.Write(&again, m); err != nil {
		// Toy has no verifier to ask for its attributes.
		if !strings.Contains(err.Error(), "toy.") {
			t.Fatalf("%q: %v", data, err)
		}
		return true
	}
	back, err := bytecode.Read(newContext(), "f", again.Bytes())
	if err != nil {
		t.Fatalf("%q: %v", data, err)
	}
	if got, want := back.String(), m.String(); got != want {
		t.Fatalf("%q: got\n%s\nwant\n%s", data, got, want)
	}
	return true
}

func smallFiles(t testing.TB) (files [][]byte) {
	for _, name := range samples {
		m := sample(t, name)
		shuffleUses(m, 1)
		files = append(files, write(t, m))
	}
	return append(files, write(t, sample(t, "toy"), bytecode.Version(0)), write(t, parse(t, fastOp), bytecode.Version(5)))
}

func TestEveryPrefixIsRefused(t *testing.T) {
	for _, data := range smallFiles(t) {
		for n := range data {
			if checkAnyBytes(t, data[:n]) {
				t.Errorf("%d bytes of %d were accepted", n, len(data))
			}
		}
	}
}

func TestEveryChangedByte(t *testing.T) {
	for _, data := range smallFiles(t) {
		// The smaller files get every value at every place, the others every flipped bit.
		exhaustive := len(data) < 160 && !testing.Short()
		for i, original := range data {
			for flip := 1; flip < 256; flip++ {
				if exhaustive || flip&(flip-1) == 0 {
					data[i] = original ^ byte(flip)
					checkAnyBytes(t, data)
				}
			}
			data[i] = original
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range smallFiles(f) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		checkAnyBytes(t, data)
		_, _ = bytecode.Read(newContext(), "f", data, bytecode.OnlyBodiesOf())
	})
}
