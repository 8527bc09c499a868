package gen

import (
	"regexp"
	"sync"
)

// A pattern is a regular expression that is compiled on first use, since the gomlir
// command links this package and must start at once.
type pattern string

var compiledPatterns sync.Map

func (p pattern) compiled() *regexp.Regexp {
	re, ok := compiledPatterns.Load(p)
	if !ok {
		re, _ = compiledPatterns.LoadOrStore(p, regexp.MustCompile(string(p)))
	}
	return re.(*regexp.Regexp)
}
