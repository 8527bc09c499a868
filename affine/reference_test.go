package affine_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"testing"

	"github.com/gomlir/gomlir/affine"
)

// A sample is an expression together with the unsimplified text that builds it.
type sample struct {
	expr affine.Expr
	text string
}

// A generator makes random expressions over d0 to d2 and s0 to s2 that MLIR's
// parser accepts.
type generator struct {
	*rand.Rand
	constants []int64
	pure      bool
}

func newGenerator(constants ...int64) *generator {
	return &generator{Rand: rand.New(rand.NewPCG(1, 2)), constants: constants}
}

func (g *generator) constant() sample {
	v := g.constants[g.IntN(len(g.constants))]
	return sample{affine.Const(v), fmt.Sprintf("(%d)", v)}
}

func combine(kind affine.Kind, a, b sample) sample {
	if b.expr == affine.Const(-1) && a.expr.KnownDivisor() == math.MinInt64 {
		return a // MLIR crashes dividing these
	}
	operator := [...]string{"+", "*", "mod", "floordiv", "ceildiv"}[kind]
	return sample{affine.Binary(kind, a.expr, b.expr), "(" + a.text + " " + operator + " " + b.text + ")"}
}

func subtract(a, b sample) sample {
	return sample{a.expr.Sub(b.expr), "(" + a.text + " - " + b.text + ")"}
}

func (g *generator) factor(depth int) sample {
	if g.pure || g.IntN(3) > 0 {
		return g.constant()
	}
	return g.sample(g.IntN(depth), true)
}

func (g *generator) sample(depth int, symbolic bool) sample {
	if depth == 0 || g.IntN(8) == 0 {
		e := affine.Dim(g.IntN(3))
		if n := g.IntN(5); n == 0 {
			return g.constant()
		} else if n == 1 || symbolic {
			e = affine.Symbol(g.IntN(3))
		}
		return sample{e, e.String()}
	}
	x := g.sample(depth-1, symbolic)
	switch n := g.IntN(13); n {
	case 0, 1, 2:
		return combine(affine.KindAdd, x, g.sample(depth-1, symbolic))
	case 3:
		return subtract(x, g.sample(depth-1, symbolic))
	case 4:
		return combine(affine.KindMul, g.factor(depth), x)
	case 5, 6:
		// The shapes around x - (x floordiv q) * q seldom come up by chance.
		q := g.factor(depth)
		multiple := combine(affine.KindMul, combine(affine.KindFloorDiv, x, q), q)
		if n == 6 {
			x = combine(affine.KindAdd, g.sample(depth-1, symbolic), x)
		}
		return subtract(x, multiple)
	case 7:
		return combine(affine.KindAdd, x, combine(affine.KindMul, x, g.constant()))
	}
	return combine(affine.Kind(1+g.IntN(4)), x, g.factor(depth))
}

// reference returns the maps of the samples as mlir-opt-22 prints them.
func reference(t *testing.T, samples []sample, flags ...string) []string {
	t.Helper()
	tool, err := exec.LookPath("mlir-opt-22")
	if err != nil {
		t.Skip("mlir-opt-22, the reference for this test, is not installed")
	}
	var input, stderr bytes.Buffer
	input.WriteString("func.func @f() {\n")
	for _, s := range samples {
		fmt.Fprintf(&input, "\"x.x\"() {m = affine_map<(d0, d1, d2)[s0, s1, s2] -> (%s)>} : () -> ()\n", s.text)
	}
	input.WriteString("return\n}\n")
	cmd := exec.Command(tool, append(flags, "-allow-unregistered-dialect", "-mlir-print-local-scope")...)
	cmd.Stdin, cmd.Stderr = &input, &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%.2000s", err, &stderr)
	}
	var printed []string
	for _, match := range regexp.MustCompile(`affine_map<.* -> \((.*)\)>`).FindAllStringSubmatch(string(output), -1) {
		printed = append(printed, match[1])
	}
	if len(printed) != len(samples) {
		t.Fatalf("got %d maps back, want %d", len(printed), len(samples))
	}
	return printed
}

func TestOperatorsMatchMLIR(t *testing.T) {
	for name, g := range map[string]*generator{
		"small": newGenerator(-4, -2, -1, 0, 1, 2, 2, 3, 4, 4, 6, 8),
		"huge":  newGenerator(-math.MaxInt64, -1<<62, -2, 0, 1, 2, 3, 1<<32, 1<<62, math.MaxInt64),
	} {
		t.Run(name, func(t *testing.T) {
			samples := make([]sample, 10000)
			for i := range samples {
				samples[i] = g.sample(1+i%4, false)
			}
			for i, want := range reference(t, samples) {
				if got := samples[i].expr.String(); got != want {
					t.Errorf("%s\n got %s\nwant %s", samples[i].text, got, want)
				}
			}
		})
	}
}

func TestSimplifyMatchesMLIR(t *testing.T) {
	for name, pure := range map[string]bool{"pure": true, "semi-affine": false} {
		t.Run(name, func(t *testing.T) {
			g := newGenerator(-1, 1, 2, 2, 3, 4, 4, 6, 8)
			g.pure = pure
			samples := make([]sample, 10000)
			for i := range samples {
				samples[i] = g.sample(1+i%4, false)
			}
			for i, want := range reference(t, samples, "-affine-simplify-structures") {
				if got := samples[i].expr.Simplify(3, 3); got.String() != want && !hasClashingTerms(got) {
					t.Errorf("%s\n got %s\nwant %s", samples[i].expr, got, want)
				}
			}
		})
	}
}

// hasClashingTerms reports whether e applies two operators to one dimension and
// symbol, of which MLIR drops one.
func hasClashingTerms(e affine.Expr) (found bool) {
	kinds := map[[2]affine.Expr]affine.Kind{}
	e.Walk(func(x affine.Expr) {
		if x.Kind().IsBinary() && x.Kind() != affine.KindAdd &&
			x.LHS().Kind() == affine.KindDim && x.RHS().Kind() == affine.KindSymbol {
			operands := [2]affine.Expr{x.LHS(), x.RHS()}
			if kind, ok := kinds[operands]; ok && kind != x.Kind() {
				found = true
			}
			kinds[operands] = x.Kind()
		}
	})
	return found
}
