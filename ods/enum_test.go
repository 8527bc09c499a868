package ods_test

import (
	"testing"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

func colorEnum() *ods.Enum {
	return &ods.Enum{Name: "color", Cases: []ods.EnumCase{{Keyword: "red"}, {Keyword: "green", Value: 1}, {Keyword: "off-white", Value: 7}}}
}

func accessEnum() *ods.Enum {
	return &ods.Enum{Name: "access", Width: 8, Separator: "|", Cases: []ods.EnumCase{
		{Keyword: "none"}, {Keyword: "r", Value: 1}, {Keyword: "w", Value: 2}, {Keyword: "x", Value: 4},
		{Keyword: "s", Value: 16}, {Keyword: "rw", Value: 3, Group: true},
	}}
}

func TestEnumSpelling(t *testing.T) {
	grouped := accessEnum()
	grouped.PrimaryGroups, grouped.Separator = true, ", "
	for _, test := range []struct {
		enum  *ods.Enum
		value uint64
		want  string
		valid bool
	}{
		{colorEnum(), 0, "red", true},
		{colorEnum(), 7, "off-white", true},
		{colorEnum(), 2, "2", false},
		{accessEnum(), 0, "none", true},
		{accessEnum(), 5, "r|x", true},
		{accessEnum(), 3, "r|w|rw", true},
		{accessEnum(), 9, "9", false},
		{grouped, 7, "rw, x", true},
		{grouped, 2, "w", true},
	} {
		if got := test.enum.Format(test.value); got != test.want {
			t.Errorf("%s %d is spelled %q, want %q", test.enum.Name, test.value, got, test.want)
		}
		if got := test.enum.Valid(test.value); got != test.valid {
			t.Errorf("%s: Valid(%d) = %t", test.enum.Name, test.value, got)
		}
		if got, ok := test.enum.Lookup(test.want); ok != test.valid || ok && got != test.value {
			t.Errorf("%s: Lookup(%q) = %d, %t", test.enum.Name, test.want, got, ok)
		}
	}
	for _, spelling := range []string{"", "r|", "r|none", "r,w"} {
		if v, ok := accessEnum().Lookup(spelling); ok {
			t.Errorf("Lookup(%q) = %d, want a refusal", spelling, v)
		}
	}
}

func TestEnumHolds(t *testing.T) {
	access := accessEnum()
	for a, want := range map[ir.Attribute]bool{
		access.Attr(19): true, ir.Int(ir.I8, 1): true, ir.Int(ir.I8, 8): false, ir.Int(ir.I32, 1): false, ir.String("r"): false, nil: false,
	} {
		if got := access.Holds(a); got != want {
			t.Errorf("Holds(%v) = %t", a, got)
		}
	}
}

func TestEnumAttrOf(t *testing.T) {
	color := colorEnum()
	params := []ods.Param{{Name: "value", Kind: ods.ParamEnum, Enum: color}}
	d := ir.NewDialect("paint", &ods.Dialect{Name: "paint", Attrs: []ods.AttrDef{
		{Name: "paint.fill", Params: params}, {Name: "paint.line", Params: params},
	}})
	for range 2 {
		for _, def := range d.Def().Attrs {
			if got, want := color.AttrOf(def, 1), def.New(color.Attr(1)); got != want {
				t.Errorf("AttrOf gives %v, want %v", got, want)
			}
		}
	}
	if ir.Catch(func() { color.AttrOf(d.Attr("paint.fill"), 2) }) == nil {
		t.Error("a value that is no case was accepted")
	}
}
