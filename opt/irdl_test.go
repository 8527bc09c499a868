package opt_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestIRDLFile(t *testing.T) {
	const toy = "irdl.dialect @toy { irdl.operation @nop }"
	for _, c := range []struct {
		definitions, input string
		code               int
		want               string
	}{
		{toy, `"toy.nop"() : () -> ()`, 0, `  "toy.nop"() : () -> ()`},
		{toy, `%0 = "toy.nop"() : () -> i1`, 1, "needs 0 results, not 1"},
		{"\nirdl.dialect @Toy", "", 1, "toy.irdl:2:1: error"},
		{"irdl.dialect @builtin", "", 1, "which is built in"},
		{"", "", 1, "toy.irdl"},
	} {
		path := filepath.Join(t.TempDir(), "toy.irdl")
		if c.definitions != "" {
			if err := os.WriteFile(path, []byte(c.definitions), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if code, out, errs := run(c.input, "--irdl-file", path); code != c.code || !strings.Contains(out+errs, c.want) {
			t.Errorf("%q with %q: exit %d with %q, want %d with %q", c.input, c.definitions, code, out+errs, c.code, c.want)
		}
	}
}
