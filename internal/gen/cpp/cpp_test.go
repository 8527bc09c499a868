package cpp

import (
	"strings"
	"testing"
)

func outline(e *Expr) string {
	parts := strings.Fields(e.Text + " " + strings.Join(e.Params, " "))
	for _, arg := range e.Args {
		parts = append(parts, outline(arg))
	}
	if len(e.Args) == 0 {
		return strings.Join(parts, " ")
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestParse(t *testing.T) {
	for source, want := range map[string]string{
		"a || b && !c == 1 + 2u * 3":                 "(|| a (&& b (== (! c) (+ 1 (* 2 3)))))",
		"::llvm::isa<::mlir::A, b::B>($_self)":       "(isa A b::B $_self)",
		"a < b && c > (d)":                           "(&& (< a b) (> c d))",
		`x->f(/*y=*/"a\"", {1})[0];`:                 `((f x "a\"" (1)) 0)`,
		"[&](auto v) { int n = v; return n; }(1)":    "((v (n v n)) 1)",
		"[] { if (a) { return b; } return c; }":      "((a b c))",
		"[] { static const T s[] = {2}; return s; }": "((s (2) s))",
	} {
		if e, err := Parse(source); err != nil || outline(e) != want {
			t.Errorf("%s gives %s, %v; want %s", source, outline(e), err, want)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	for _, source := range []string{"", "a b", "f(", "a ? b", "[](", "[] { while }", "a +", "a.<"} {
		if _, err := Parse(source); err == nil {
			t.Errorf("%q is accepted", source)
		}
	}
}
