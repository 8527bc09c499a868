package ods_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

type evenType struct{ ir.DialectType }

// defsContext has a dialect with a definition for each feature of formats and parameters.
func defsContext() *ir.Context {
	var dialect *ir.Dialect
	number := func(name string) ods.Param { return ods.Param{Name: name, Kind: ods.ParamInt} }
	quoted := accessEnum()
	quoted.Quoted = true
	span := &ods.AttrConstraint{
		Name:  "a span",
		Match: func(a ir.Attribute) bool { return ir.AttrDefOf(a) == dialect.Attr("k.span") },
		Def:   func() *ir.AttrDef { return dialect.Attr("k.span") },
	}
	d := &ods.Dialect{Name: "k", Types: []ods.TypeDef{
		{Name: "k.token"},
		{Name: "k.ptr", Format: "(`<` $space^ `>`)?", Params: []ods.Param{{Name: "space", Kind: ods.ParamUint, Width: 8, Optional: true}}},
		{Name: "k.list", Format: "`<` `[` (`]`) : ($items^ `]`)? `>`", Params: []ods.Param{{Name: "items", Kind: ods.ParamType, List: true, Optional: true}}},
		{
			Name: "k.even", Format: "`<` $n `>`", Params: []ods.Param{number("n")},
			Wrap: func(t ir.DialectType) ir.Type { return evenType{t} },
			Check: func(t ir.Type) error {
				if t.(evenType).Param(0).(ir.IntegerAttr).Int64()%2 != 0 {
					return errors.New("the number is odd")
				}
				return nil
			},
		},
		{Name: "k.unwritten", Wants: ods.HookSyntax},
		{Name: "k.undirected", Format: "`<` custom<Absent>($n) `>`", Params: []ods.Param{number("n")}},
		{Name: "k.unspelled", Format: "`<` $n `>`", Params: []ods.Param{{Name: "n", Kind: ods.ParamInt, CustomSyntax: true}}},
	}, Attrs: []ods.AttrDef{
		{Name: "k.span", Format: "`<` params `>`", Params: []ods.Param{number("lo"), {Name: "hi", Kind: ods.ParamInt, Nullable: true}}},
		{Name: "k.spans", Format: "`<` $short `,` qualified($long) `>`", Params: []ods.Param{{Name: "short", Attr: span}, {Name: "long", Attr: span}}},
		{Name: "k.chip", Format: "`<` struct(params) `>`", Params: []ods.Param{
			{Name: "name", Kind: ods.ParamString},
			{Name: "level", Kind: ods.ParamInt, Default: func() ir.Attribute { return ir.Int(ir.I64, 2) }},
			{Name: "fast", Kind: ods.ParamBool, Optional: true},
			{Name: "extra", Optional: true},
		}},
		{Name: "k.lists", Format: "`<` struct(params) `>`", Params: []ods.Param{{Name: "ins", List: true}, {Name: "outs", List: true, Optional: true}}},
		{Name: "k.names", Format: "`<` $names `>`", Params: []ods.Param{{Name: "names", Kind: ods.ParamString, List: true, Optional: true}}},
		{Name: "k.numbers", Format: "`<` $big `,` $real `,` `[` $list `]` `>`", Params: []ods.Param{
			{Name: "big", Kind: ods.ParamBigInt}, {Name: "real", Kind: ods.ParamFloat}, {Name: "list", Kind: ods.ParamUint, List: true},
		}},
		{Name: "k.map", Format: "`<` $map `>`", Params: []ods.Param{{Name: "map", Kind: ods.ParamAffineMap}}},
		{Name: "k.color", Format: "$value", Params: []ods.Param{{Name: "value", Kind: ods.ParamEnum, Enum: colorEnum(), Bare: true}}},
		{Name: "k.bare", Format: "`<` $value `>`", Params: []ods.Param{{Name: "value", Kind: ods.ParamEnum, Enum: quoted, Bare: true}}},
		{Name: "k.quoted", Format: "`<` $value `>`", Params: []ods.Param{{Name: "value", Kind: ods.ParamEnum, Enum: quoted}}},
		{Name: "k.null", Params: []ods.Param{{Name: "type", Kind: ods.ParamType, Self: true}}},
		{Name: "k.range", Format: "`<` $lo custom<End>(ref($lo), $hi) `>`", Params: []ods.Param{number("lo"), number("hi")}},
	}}
	d.Attr("k.range").Directive("End", ods.ParamDirective{
		Parse: func(p ir.Parser, args []ir.Attribute) {
			p.Expect("plus")
			args[1] = ir.Int(ir.I64, args[0].(ir.IntegerAttr).Int64()+p.Int())
		},
		Print: func(p *ir.Printer, args []ir.Attribute) {
			p.Text("plus ")
			p.Int(args[1].(ir.IntegerAttr).Int64() - args[0].(ir.IntegerAttr).Int64())
		},
	})
	dialect = ir.NewDialect("k", d)
	return ir.NewContext(ir.WithDialects(dialect))
}

func TestDefRoundTrip(t *testing.T) {
	ctx := defsContext()
	for _, test := range []struct{ text, want string }{
		{text: "!k.token"},
		{text: "!k.ptr<3>"},
		{"!k.ptr<0>", "!k.ptr"},
		{"!k.ptr<-1>", "!k.ptr<255>"},
		{text: "!k.list<[]>"},
		{text: "!k.list<[i1, !k.ptr, () -> f32]>"},
		{text: "!k.even<-4>"},
		{text: "#k.span<1>"},
		{text: "#k.span<1, 0>"},
		{"#k.spans<#k.span<1, 2>, <3>>", "#k.spans<<1, 2>, #k.span<3>>"},
		{`#k.chip<level = 2, fast = false, name = "a">`, `#k.chip<name = "a">`},
		{`#k.chip<extra = 1, fast = true, level = 0, name = "\n">`, `#k.chip<name = "\0A", level = 0, fast = true, extra = 1 : i64>`},
		{text: "#k.numbers<-36893488147419103232, 1.500000e+00, [1, 18446744073709551615]>"},
		{text: "#k.lists<ins = unit, i1, outs = true, false>"},
		{text: "#k.names<>"},
		{text: `#k.names<"a", "b">`},
		{text: "#k.map<(d0) -> (d0 + 1)>"},
		{text: "#k<color green>"},
		{text: `#k<color "off-white">`},
		{`#k.bare<x | "r">`, "#k.bare<r|x>"},
		{`#k.quoted<"x|r">`, `#k.quoted<"r|x">`},
		{`#k.quoted<"w">`, "#k.quoted<w>"},
		{text: "#k.null : i32"},
		{text: "#k.range<3 plus 4>"},
	} {
		if test.want == "" {
			test.want = test.text
		}
		a, err := asm.ParseAttr(ctx, test.text)
		if err != nil {
			t.Errorf("%s: %v", test.text, err)
			continue
		}
		if got := a.String(); got != test.want {
			t.Errorf("%s prints as %s, want %s", test.text, got, test.want)
		}
		if again, err := asm.ParseAttr(ctx, test.want); again != a {
			t.Errorf("%s reads back as %v, %v", test.want, again, err)
		}
	}
}

func TestDefRefusals(t *testing.T) {
	ctx := defsContext()
	for text, want := range map[string]string{
		"!k.ptr<256>":                     "does not fit the 8 bits",
		"!k.even<3>":                      "the number is odd",
		"!k.unwritten<1>":                 "does not supply its syntax",
		"!k.undirected<1>":                "does not supply custom<Absent>",
		"!k.unspelled<1>":                 "the syntax of its parameter n",
		"#k.chip<level = 1>":              "needs the parameter name",
		`#k.chip<name = "a", name = "b">`: "name is given twice",
		"#k.chip<size = 1>":               "has no parameter size",
		`#k.chip<name = "a", fast = 2>`:   "must be true or false",
		"#k.spans<#k.bare<r>, <1>>":       "k.span",
		"#k<color blue>":                  "use red, green, off-white",
		"#k.bare<1>":                      "a case of access is needed",
		"#k.null":                         "type is missing",
	} {
		if _, err := asm.ParseAttr(ctx, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want one with %q", text, err, want)
		}
	}
}

func TestDefRefusesWrongParameters(t *testing.T) {
	d := defsContext().Dialect("k")
	for name, params := range map[string][]ir.Attribute{
		"k.token": {ir.UnitAttr{}},
		"k.ptr":   {ir.Int(ir.I32, 1)},
		"k.list":  {ir.Array(ir.String("i1"))},
		"k.even":  {nil},
	} {
		if ir.Catch(func() { d.Type(name).New(params...) }) == nil {
			t.Errorf("%s accepts %v", name, params)
		}
	}
}

func TestDefMissing(t *testing.T) {
	check := func(ir.Type) error { return nil }
	for _, test := range []struct {
		def  ods.TypeDef
		want ods.Hook
	}{
		{ods.TypeDef{}, 0},
		{ods.TypeDef{Wants: ods.HookSyntax | ods.HookVerify}, ods.HookSyntax | ods.HookVerify},
		{ods.TypeDef{Wants: ods.HookVerify, Check: check}, 0},
		{ods.TypeDef{Format: "$a", Params: []ods.Param{{Name: "a", Kind: ods.ParamOpaque}}}, ods.HookSyntax},
	} {
		if got := test.def.Missing(); got != test.want {
			t.Errorf("%+v misses %b, want %b", test.def, got, test.want)
		}
	}
}

func TestDefFormatMistakes(t *testing.T) {
	for format, want := range map[string]string{
		"`<` `>`":               "$a is left out",
		"$a $a":                 "$a is there twice",
		"$b":                    "has no parameter b",
		"(`<` $a^ `>`)?":        "needs an optional parameter",
		"custom<X>(ref($a)) $a": "before the parameter is read",
	} {
		def := ods.TypeDef{Name: "k.t", Format: format, Params: []ods.Param{{Name: "a"}}}
		if err := ir.Catch(func() { def.Missing() }); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got error %v, want one with %q", format, err, want)
		}
	}
}
