package asm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// formats has ops that may be made from earlier ones, but for "named", whose directive reads a value's name.
var formats = ir.NewDialect("f", formatSource{})

type formatSource struct{}

// typeChecks counts the runs of the hook of f.add.
var typeChecks atomic.Int64

func (formatSource) Define() ir.DialectDef {
	counted := &ods.TypeConstraint{Class: func(ir.Type) bool { return typeChecks.Add(1) > 0 }}
	d := &ods.Dialect{Name: "f"}
	d.Directives = map[string]ods.Directive{"Name": {
		Parse: func(p ir.Parser, args []ods.Arg) {
			args[0].Operands = []ir.Operand{p.Operand()}
			args[1].Attr = ir.String(args[0].Operands[0].Name)
		},
		Print: func(p *ir.Printer, _ *ir.Operation, args []ods.Arg) { p.Values(args[0].Values...) },
	}}
	d.Ops = []ods.Op{
		{
			Name: "f.add", Operands: []ods.Value{{Name: "a"}, {Name: "b"}}, Results: []ods.Value{{Name: "sum", Type: counted}},
			Attrs:  []ods.Attr{{Name: "exact", Constraint: ods.UnitAttrs(), Optional: true}},
			Traits: []ir.Trait{ods.SameOperandsAndResultType},
			Format: "$b `,` $a `:` type($sum) (`exact` $exact^)? attr-dict",
		},
		{Name: "f.take", Operands: []ods.Value{{Name: "in", Arity: ir.Variadic}}, Format: "attr-dict ($in^ `:` type($in))?"},
		{Name: "f.give", Results: []ods.Value{{Name: "out", Arity: ir.Variadic}}, Format: "attr-dict `:` type($out)"},
		{
			Name: "f.named", Operands: []ods.Value{{Name: "in"}}, Attrs: []ods.Attr{{Name: "name"}},
			Format: "custom<Name>($in, $name) attr-dict `:` type($in)",
		},
		{Name: "f.scope", Regions: []ods.Region{{Name: "body"}}, DefaultDialect: "f", Format: "$body attr-dict"},
	}
	return d.Define()
}

// repeated has lines in which D stands for a new name, and U for one that is defined.
var repeated = []string{
	"D = f.add U, U : i8",
	"D = f.add U, U : i8 exact",
	"D = f.add U, U : i8\nexact",
	"D = f.add U, U : i8\n{on = 1}",
	"D = f.add U, U : i8 {text = \"100%a\"}",
	"D = f.add U, %pair#1 : i8 loc(\"x\":1:2)",
	"D = f.add U, %pair #1 : i8 loc(#later)",
	"D = f.add %last, U : i8",
	"D = f.give : i8",
	"f.give :\nf.take U : i8",
	"f.take\nU : i8",
	"f.take\nf.take U, U : i8, i8",
	"f.named U : i8",
	"f.scope {\ntake U : i8\n}",
	"D = \"f.add\"(U, U) <{exact}> {z = #big} : (i8, i8) -> i8",
	"\"d.a\"(U) <{p = 1}> {q} : (i8) -> ()",
}

var mistakes = []string{
	"D = f.add U, %wide : i8",
	"D = f.add U, %missing : i8",
	"D = f.add U, U#1 : i8",
	"D = f.add U, % : i8",
	"D:2 = f.add U, U : i8",
	"D = f.give :\nf.take U : i8",
	"take U : i8",
	"f.take\nD = f.add U, U : i8",
	"D = f.add U, U : i8\n\"\\q\"",
}

func randomLines(rng *rand.Rand, mistake string) string {
	var text strings.Builder
	text.WriteString("#big = [1, 2, 3]\n%pair:2 = f.give : i8, i8\n%wide = f.give : i64\n%0 = f.give : i8\n")
	names := []string{"%0"}
	for i := range 400 {
		line, name := repeated[rng.IntN(len(repeated))], fmt.Sprintf("%%%s%d", []string{"", "v", "a.-"}[i%3], i+1)
		if i == 390 {
			line = mistake
		}
		for strings.Contains(line, "U") {
			line = strings.Replace(line, "U", names[rng.IntN(len(names))], 1)
		}
		if strings.HasPrefix(line, "D") {
			names = append(names, name)
		}
		text.WriteString(strings.Replace(line, "D", name, 1) + "\n")
	}
	return text.String() + "%last = f.give : i8\n#later = loc(\"y\")\n"
}

func TestARepeatedOpIsReadAsANewOneIs(t *testing.T) {
	outcome := func(text string, limits asm.Limits) (result string, hookRuns int64) {
		typeChecks.Store(0)
		ctx := ir.NewContext(ir.WithDialects(formats), ir.AllowUnregistered())
		m, err := asm.Parse(ctx, "t", []byte(text), asm.NoVerify(), asm.WithLimits(limits), asm.FromRelease(22))
		if err != nil {
			result, _, _ = strings.Cut(err.Error(), "\n")
			return result, 0
		}
		return generic(t, m, ir.PrintLocations(), ir.PrintValueUsers()), typeChecks.Load()
	}
	compare := func(text string, limits asm.Limits, isValid bool) {
		t.Helper()
		// An op that ends before its line does is never made from another.
		want, allRuns := outcome(strings.ReplaceAll(text, "\n", " //\n"), limits)
		if isValid != (allRuns > 0) {
			t.Fatalf("valid: %v, but got %.300s", isValid, want)
		}
		for _, newline := range []string{"\n", "\r\n"} {
			got, runs := outcome(strings.ReplaceAll(text, "\n", newline), limits)
			if got != want {
				t.Fatalf("got\n%.600s\nwant\n%.600s", got, want)
			}
			if isValid && runs >= allRuns {
				t.Errorf("the hook ran for all %d ops", runs)
			}
		}
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		compare(randomLines(rng, ""), asm.Limits{}, true)
		compare(randomLines(rng, ""), asm.Limits{Expansion: 100}, false)
		for _, mistake := range mistakes {
			compare(randomLines(rng, mistake), asm.Limits{}, false)
		}
	}
}
