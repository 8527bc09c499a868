package gen

import "testing"

func TestLogicIsPlain(t *testing.T) {
	for want, got := range map[string]term{
		"a":                   negate(termOf("!a")),
		"!f(x)":               negate(termOf("f(x)")),
		"(x+1) >= 0":          negate(termOf("x+1 < 0")),
		"(!a || b) && x == 1": negate(termOf("a && !b || x != 1")),
		"a && b && c":         connect("&&", termOf("a && b"), termOf("a && c")),
		"(a || b) && c":       connect("&&", termOf("a || b"), termOf("c && (a || b)")),
		"a && b || c":         connect("||", termOf("a && b || c"), termOf("a && b")),
	} {
		if got.code != want {
			t.Errorf("got %s, want %s", got.code, want)
		}
	}
}
