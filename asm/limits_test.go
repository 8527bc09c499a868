package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
)

func TestNestingLimit(t *testing.T) {
	for _, c := range []struct{ before, open, core, close, after string }{
		{"", `"d.a"() ({`, "", "}) : () -> ()", ""},
		{"", "module {", "", "}", ""},
		{"!t = ", "tuple<", "i1", ">", ""},
		{"!t = ", "() -> (", "i1", ")", ""},
		{"!t = ", "!toy.box<", "i1", ">", ""},
		{"#a = ", "[", "", "]", ""},
		{"#a = ", "{a = ", "1", "}", ""},
		{"#a = ", `tensor<i1, "s" : `, "i1", ">", ""},
		{"#a = loc(", `"n"(`, "unknown", ")", ")"},
		{"#a = ", "loc(fused<", "1", ">[])", ""},
		{"#a = affine_map<(i) -> (", "(", "i", ")", ")>"},
		{"#a = affine_map<(i) -> (", "-", "i", "", ")>"},
		{"#a = affine_map<(i)[n] -> (i", "", "", " floordiv n", ")>"},
	} {
		nest := func(n int) string {
			return c.before + strings.Repeat(c.open, n) + c.core + strings.Repeat(c.close, n) + c.after
		}
		mustParse(t, nest(1000))
		_, err := parse(nest(20_000))
		wantError(t, nest(2), err, "1:", "past the limit of 5000 levels")
		_, err = parse(nest(20), asm.WithLimits(asm.Limits{Nesting: 10}))
		wantError(t, nest(2), err, "1:", "past the limit of 10 levels")
	}
}

func TestOtherLimits(t *testing.T) {
	chain := func(first, format string, n int) string {
		var b strings.Builder
		b.WriteString(first)
		for i := range n {
			fmt.Fprintf(&b, format, i+1, i)
		}
		return b.String()
	}
	for _, c := range []struct {
		text    string
		limits  asm.Limits
		message string
	}{
		{chain("#a0 = 1\n", "#a%d = [#a%[2]d, #a%[2]d]\n", 64), asm.Limits{}, "expands past"},
		{chain("!a0 = i1\n", "!a%d = tuple<!a%[2]d, !a%[2]d>\n", 64), asm.Limits{}, "expands past"},
		{chain("#a0 = 1\n", "#a%d = [#a%d]\n", 11_000), asm.Limits{Expansion: 1 << 40}, "nest"},
		{"#a = dense<" + strings.Repeat("[", 20_000), asm.Limits{}, "nests past"},
		{"#a = 1 : i65537", asm.Limits{}, "limit of 65536 bits"},
		{"#a = dense<1> : tensor<i128>", asm.Limits{IntegerWidth: 64}, "limit of 64 bits"},
		{"#a = dense<[1, 2]> : tensor<2xi8000>", asm.Limits{Expansion: 1500}, "expands past"},
		{"#a = " + strings.Repeat("9", 1<<20) + " : i128", asm.Limits{}, "does not fit"},
		{"module {}", asm.Limits{InputSize: 8}, "limit of 8"},
	} {
		_, err := parse(c.text, asm.WithLimits(c.limits))
		wantError(t, c.text, err, "", c.message)
	}
	// Debug information shares its parts, and prints that way too.
	mustParse(t, chain("#a0 = loc(\"f\")\n", "#a%d = loc(callsite(#a%[2]d at #a%[2]d))\n", 64))
}
