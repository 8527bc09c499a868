package bytecode_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/ir"
)

// toy is a dialect with one of everything that bytecode treats in its own way.
var toy = ir.NewDialect("toy", toySource{})

type toySource struct{}

func isA[T ir.Attribute](a ir.Attribute) bool {
	_, ok := a.(T)
	return ok
}

// wrapper defines #toy.name<attribute>.
func wrapper(name string) *ir.AttrDef {
	def := &ir.AttrDef{Name: "toy." + name, Mnemonic: name}
	def.Parse = func(p ir.Parser, _ ir.Type) ir.Attribute {
		p.Expect("<")
		a := p.Attr(nil)
		p.Expect(">")
		return def.New(a)
	}
	def.Print = func(p *ir.Printer, a ir.Attribute) {
		p.Text("<")
		p.Attr(a.(ir.DialectAttr).Param(0))
		p.Text(">")
	}
	return def
}

func (toySource) Define() ir.DialectDef {
	native, textual := wrapper("native"), wrapper("textual")
	token := &ir.TypeDef{Name: "toy.token", Mnemonic: "token"}
	named := &ir.TypeDef{Name: "toy.named", Mnemonic: "named"}
	named.Parse = func(p ir.Parser) ir.Type {
		p.Expect("<")
		name := p.SymbolName()
		p.Expect(">")
		return p.IdentifiedType(named, name)
	}
	named.Print = func(p *ir.Printer, t ir.Type) {
		p.Text("<")
		p.SymbolName(p.IdentifiedName(t))
		p.Text(">")
	}
	flag := &ir.PropertyCodec{
		Encode: func(e ir.Encoder, a ir.Attribute) { e.Bool(a != nil) },
		Decode: func(d ir.Decoder) ir.Attribute {
			if d.Bool() {
				return ir.Unit
			}
			return nil
		},
	}
	return ir.DialectDef{
		Ops: []*ir.OpDef{{
			Name: "toy.func", NumRegions: 1,
			Traits: []ir.Trait{ir.IsolatedFromAbove, ir.Symbol, ir.NoTerminator},
			Attrs:  []ir.AttrSlot{{Name: ir.SymbolNameAttr, Accepts: isA[ir.StringAttr]}},
		}, {
			Name: "toy.groups", Traits: []ir.Trait{ir.OperandSegments},
			Operands: []ir.Arity{ir.Variadic, ir.Variadic, ir.Variadic},
			Attrs: []ir.AttrSlot{
				{Name: "fast", Optional: true, Codec: flag},
				{Name: "hint", Optional: true, Accepts: isA[ir.StringAttr]},
				{Name: ir.OperandSegmentSizes},
				{Name: "size", Accepts: isA[ir.IntegerAttr]},
			},
		}},
		Attrs: []*ir.AttrDef{native, textual},
		Types: []*ir.TypeDef{token, named},
		DialectHooks: ir.DialectHooks{Encoding: &ir.Encoding{
			Version: []byte("1.2"),
			EncodeAttr: func(e ir.Encoder, a ir.Attribute) bool {
				if ir.AttrDefOf(a) != native {
					return false
				}
				e.OptionalAttr(a.(ir.DialectAttr).Param(0))
				return true
			},
			DecodeAttr: func(d ir.Decoder) ir.Attribute {
				if v := string(d.DialectVersion("toy")); d.Version() > 0 && v != "1.2" {
					d.Errorf("toy has no version %q", v)
				}
				if a := d.OptionalAttr(); a != nil {
					return native.New(a)
				}
				return nil
			},
			EncodeType: func(_ ir.Encoder, t ir.Type) bool { return ir.TypeDefOf(t) == token },
			DecodeType: func(ir.Decoder) ir.Type { return token.New() },
		}},
	}
}

func newContext(options ...ir.ContextOption) *ir.Context {
	return ir.NewContext(append(options, ir.AllowUnregistered(), ir.WithDialects(toy))...)
}

func parse(t testing.TB, text string) ir.Module {
	t.Helper()
	m, err := asm.Parse(newContext(), "in.mlir", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func write(t testing.TB, op ir.Op, options ...bytecode.WriteOption) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := bytecode.Write(&out, op, options...); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func read(t testing.TB, data []byte, options ...bytecode.ReadOption) ir.Module {
	t.Helper()
	m, err := bytecode.Read(newContext(), "in.mlirbc", data, options...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func show(t testing.TB, op ir.Op, options ...ir.PrintOption) string {
	t.Helper()
	var text strings.Builder
	if err := op.Op().Print(&text, append(options, ir.PrintGeneric(), ir.PrintLocations())...); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func wantSame(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got:\n%.6000s\nwant:\n%.6000s", got, want)
	}
}

func wantError(t testing.TB, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}
