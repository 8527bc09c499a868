package gen

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// lack records that subject is not fully checked until the needs are met, or the package
// declares the replacement.
func (g *generator) lack(subject string, needs []need, replacement string) {
	if len(needs) == 0 {
		needs = []need{{}}
	}
	for _, n := range needs {
		wanted := n.declaration
		if wanted == "" {
			wanted = replacement
		}
		if !slices.Contains(g.lacks[wanted], subject) {
			g.lacks[wanted] = append(g.lacks[wanted], subject)
		}
	}
}

// gapLines returns the gaps, sorted.
func (g *generator) gapLines() []string {
	const shown = 3
	lines := slices.Compact(slices.Sorted(slices.Values(g.gaps)))
	for _, wanted := range slices.Sorted(maps.Keys(g.lacks)) {
		subjects := g.lacks[wanted]
		if more := len(subjects) - shown; more > 1 {
			subjects = append(subjects[:shown:shown], fmt.Sprint(more, " more"))
		}
		lines = append(lines, "declare "+wanted+" for "+strings.Join(subjects, ", "))
	}
	return lines
}
