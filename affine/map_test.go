package affine_test

import (
	"slices"
	"testing"

	"github.com/gomlir/gomlir/affine"
)

func TestMaps(t *testing.T) {
	m := affine.NewMap(2, 1, d0.Add(s0), d1, c(3))
	inverse, _ := affine.NewMap(2, 0, d1, c(0), d0, d1).InversePermutation()
	compressed := affine.CompressUnusedSymbols(affine.NewMap(0, 3, s2), affine.NewMap(1, 3, s0))
	checkPrints(t, []printCase{
		{affine.Map{}, "() -> ()"},
		{m, "(d0, d1)[s0] -> (d0 + s0, d1, 3)"},
		{affine.MinorIdentity(3, 2), "(d0, d1, d2) -> (d1, d2)"},
		{affine.Permutation(2, 0, 1), "(d0, d1, d2) -> (d2, d0, d1)"},
		{affine.ConstantMap(-4), "() -> (-4)"},
		{inverse, "(d0, d1, d2, d3) -> (d2, d0)"},
		{m.SubMap(2, 1), "(d0, d1)[s0] -> (3, d1)"},
		{m.MajorSubMap(1), "(d0, d1)[s0] -> (d0 + s0)"},
		{m.MinorSubMap(1), "(d0, d1)[s0] -> (3)"},
		{m.Compose(affine.NewMap(1, 1, d0, s0)), "(d0)[s0, s1] -> (d0 + s0, s1, 3)"},
		{affine.Concat(affine.NewMap(3, 1, s0), m), "(d0, d1, d2)[s0, s1] -> (s0, d0 + s1, d1, 3)"},
		{m.Replace(nil, []affine.Expr{d2}, 3, 0), "(d0, d1, d2) -> (d0 + d2, d1, 3)"},
		{m.ReplaceExpr(d1, s1, 1, 2), "(d0)[s0, s1] -> (d0 + s0, s1, 3)"},
		{affine.NewMap(2, 0, d0.Add(d1).Sub(d0)).Simplify(), "(d0, d1) -> (d1)"},
		{compressed[0], "()[s0, s1] -> (s1)"},
		{compressed[1], "(d0)[s0, s1] -> (s0)"},
	})
}

func TestMapQueries(t *testing.T) {
	results := []affine.Expr{d0.Add(s0), d1}
	m := affine.NewMap(2, 1, results...)
	results[0], m.Results()[1] = c(9), c(9)
	same := affine.NewMap(2, 1, s0.Add(d0), d1)
	values, defined := m.Eval([]int64{1, 2}, []int64{10})
	_, invertible := affine.MinorIdentity(2, 1).InversePermutation()
	swap, minor, padded := affine.Permutation(1, 0), affine.MinorIdentity(2, 1), affine.NewMap(2, 0, c(0), d0)
	checkFacts(t, map[string]bool{
		"equality":        m == same && m.Hash() == same.Hash() && affine.Identity(0) == affine.Map{},
		"counts":          m.NumInputs() == 3 && m.NumResults() == 2 && m.Result(1) == d1,
		"Uses":            m.UsesSymbol(0) && minor.UsesDim(1) && !minor.UsesDim(0),
		"Eval":            defined && slices.Equal(values, []int64{11, 2}),
		"IsIdentity":      affine.Identity(2).IsIdentity() && affine.NewMap(1, 1, d0).IsIdentity() && !swap.IsIdentity() && !minor.IsIdentity(),
		"IsMinorIdentity": minor.IsMinorIdentity() && !affine.NewMap(2, 0, d0).IsMinorIdentity(),
		"IsPermutation":   swap.IsPermutation() && !minor.IsPermutation() && !affine.NewMap(2, 0, d0, d0).IsPermutation(),
		"projections":     minor.IsProjectedPermutation(false) && padded.IsProjectedPermutation(true) && !padded.IsProjectedPermutation(false),
		"no inverse":      !invertible,
	})
}

func TestSets(t *testing.T) {
	constraints := []affine.Constraint{{Expr: s0.Sub(d0)}, {Expr: d0.Mod(c(2)), Equal: true}}
	s, same := affine.NewSet(1, 1, constraints...), affine.NewSet(1, 1, constraints...)
	checkPrints(t, []printCase{
		{affine.Set{}, "() : (0 == 0)"},
		{affine.NewSet(1, 0), "(d0) : (0 == 0)"},
		{affine.EmptySet(0, 1), "()[s0] : (1 == 0)"},
		{s, "(d0)[s0] : (-d0 + s0 >= 0, d0 mod 2 == 0)"},
		{s.Replace([]affine.Expr{c(3)}, []affine.Expr{d0}, 1, 0), "(d0) : (d0 - 3 >= 0, 1 == 0)"},
	})
	checkFacts(t, map[string]bool{
		"equality":         s == same && s.Hash() == same.Hash() && affine.NewSet(0, 0) == affine.Set{},
		"flags differ":     affine.NewSet(0, 0, affine.Constraint{Expr: c(1)}) != affine.EmptySet(0, 0),
		"counts":           s.NumInputs() == 2 && s.NumEqualities() == 1 && s.NumInequalities() == 1,
		"Constraints":      slices.Equal(s.Constraints(), constraints),
		"IsCanonicalEmpty": affine.EmptySet(1, 0).IsCanonicalEmpty() && !s.IsCanonicalEmpty(),
	})
}

func TestRebuildingAllocatesNothing(t *testing.T) {
	build := func() affine.Map { return affine.NewMap(2, 1, d0.Add(s0), d1) }
	m := build()
	allocations := testing.AllocsPerRun(100, func() {
		if build() != m {
			t.Error("the same map was built twice")
		}
	})
	if allocations != 0 {
		t.Errorf("got %v allocations, want none", allocations)
	}
}
