package asm_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

func TestParallelEqualsSerial(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	functions := func(prefix string) string {
		return repeat(200, "toy.func @"+prefix+"%d(%%a: i8 loc(#l)) {\n"+strings.Repeat("// a comment\n", 40)+"  %%b = add %%a, %%a : i8 loc(#l)\n  scope {\n  }\n  return\n}\n")
	}
	before, after := functions("f"), functions("g")
	for name, middle := range map[string]string{
		"nothing":              "",
		"syntax error":         "toy.func @x( {\n}\n",
		"verifier error":       "toy.func @f7() {\n  return\n}\n",
		"undefined value":      "toy.func @x() {\n  return %u : i8\n}\n",
		"value defined later":  "toy.func @x() {\n  return %b : i8\n}\n",
		"value that clashes":   "%b = toy.const 1 : i8\n",
		"top-level value":      "%top = toy.const 1 : i8\n\"d.a\"(%top) : (i8) -> ()\n",
		"top-level branch":     "\"d.a\"()[^x] : () -> ()\n",
		"second block":         "^x:\n",
		"alias":                "#l = loc(\"early\")\n",
		"alias of no location": "#l = 1\n",
		"distinct":             "\"d.a\"() {a = distinct[0]<1>} : () -> ()\n" + functions("h") + "\"d.a\"() {a = distinct[0]<1>} : () -> ()\n",
		"misleading braces":    "module {\n" + functions("h") + "}\n",
		"closing brace":        "}\nmodule {\n",
	} {
		for _, layout := range [][2]string{{"", ""}, {"module {\n", "}\n"}} {
			text := layout[0] + before + middle + after + layout[1] + "#l = loc(\"late\")\n"
			outcome := func(options ...ir.ContextOption) string {
				m, err := asm.Parse(newContext(options...), "t", []byte(text))
				if err != nil {
					return err.Error()
				}
				return generic(t, m, ir.PrintLocations())
			}
			if got, want := outcome(), outcome(ir.SingleThreaded()); got != want {
				t.Errorf("%s in %q:\nparallel %.300s\nserial %.300s", name, layout[0], got, want)
			}
		}
	}
}
