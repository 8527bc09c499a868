package pass

import (
	"fmt"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

const (
	space = " \t\r\n"
	// maxNesting is far more than any IR has isolated ops inside each other.
	maxNesting = 200
)

// Parse reads a pipeline with its anchor, such as "builtin.module(func.func(cse))".
// Bad text gives an [*ir.Error].
func Parse(text string, registry Registry) (*Pipeline, error) {
	r := &reader{text: text, registry: registry}
	anchor := r.name()
	if anchor == "" || !r.accept('(') {
		return nil, r.errorAt(0, "a pipeline starts with the op that it runs on, as in builtin.module(cse)")
	}
	p := New(anchor)
	if err := r.nested(p, 0); err != nil {
		return nil, err
	}
	if r.skipSpace(); r.at < len(text) {
		return nil, r.errorAt(r.at, "there is more text after the end of the pipeline")
	}
	return p, nil
}

// AddText appends a list such as "cse,func.func(cse)". Bad text gives an
// [*ir.Error], and leaves p as it was.
func (p *Pipeline) AddText(text string, registry Registry) error {
	r, added := &reader{text: text, registry: registry}, New(p.anchor)
	if r.skipSpace(); r.at == len(text) {
		return nil
	}
	if err := r.list(added, 0); err != nil {
		return err
	}
	if r.at < len(text) {
		return r.errorAt(r.at, "expected a comma or the end of the list")
	}
	p.steps = append(p.steps, added.steps...)
	return nil
}

type reader struct {
	text     string
	at       int
	registry Registry
}

func (r *reader) skipSpace() { r.at = len(r.text) - len(strings.TrimLeft(r.text[r.at:], space)) }

func (r *reader) accept(c byte) bool {
	if r.skipSpace(); r.at == len(r.text) || r.text[r.at] != c {
		return false
	}
	r.at++
	return true
}

func (r *reader) name() string {
	r.skipSpace()
	start := r.at
	for r.at < len(r.text) && strings.IndexByte(space+",(){}", r.text[r.at]) < 0 {
		r.at++
	}
	return r.text[start:r.at]
}

// nested reads what follows an opening parenthesis.
func (r *reader) nested(p *Pipeline, depth int) error {
	if depth > maxNesting {
		return r.errorAt(r.at, "pipelines nest more than %d deep", maxNesting)
	}
	if r.accept(')') {
		return nil
	}
	if err := r.list(p, depth); err != nil {
		return err
	}
	if !r.accept(')') {
		return r.errorAt(r.at, "expected a comma, or the ) that closes %s(", p.anchor)
	}
	return nil
}

func (r *reader) list(p *Pipeline, depth int) error {
	for {
		if err := r.element(p, depth); err != nil {
			return err
		}
		if !r.accept(',') {
			return nil
		}
	}
}

func (r *reader) element(p *Pipeline, depth int) error {
	name := r.name()
	start := r.at - len(name)
	if name == "" {
		return r.errorAt(start, "expected the name of a pass or an op")
	}
	if r.accept('(') {
		return r.nested(p.Nest(name), depth+1)
	}
	options := ""
	if r.accept('{') {
		length := scanTo(r.text[r.at:], "}")
		if length < 0 || r.at+length == len(r.text) {
			return r.errorAt(r.at-1, "this { or a quote after it is not closed")
		}
		options = strings.Trim(r.text[r.at:r.at+length], space)
		r.at += length + 1
	}
	s, err := r.registry.resolve(name, options)
	if err != nil {
		return r.errorAt(start, "%v", err)
	}
	if !s.fits(p.anchor) {
		return r.errorAt(start, "pass %s runs on %s, not on %s; write %[2]s(%[1]s)", name, s.anchor, p.anchor)
	}
	p.steps = append(p.steps, s)
	return nil
}

func (r *reader) errorAt(at int, format string, args ...any) error {
	start := strings.LastIndexByte(r.text[:at], '\n') + 1
	err := ir.Errorf(ir.FileLoc("<pipeline>", strings.Count(r.text[:at], "\n")+1, at-start+1), format, args...)
	err.Diagnostics[0].SourceLine, _, _ = strings.Cut(r.text[start:], "\n")
	return err
}

// scanTo returns the offset of the first of stops that is outside quotes and braces,
// or else the length of text. It returns -1 if a quote or brace is left open.
func scanTo(text, stops string) int {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case depth == 0 && strings.IndexByte(stops, c) >= 0:
			return i
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == '"' || c == '\'':
			length := strings.IndexByte(text[i+1:], c)
			if length < 0 {
				return -1
			}
			i += length + 1
		}
	}
	if depth != 0 {
		return -1
	}
	return len(text)
}

type option struct {
	name, value string
	hasValue    bool
}

// splitOptions reads "a=1 b c='x y' d={p q}".
func splitOptions(text string) ([]option, error) {
	var options []option
	for text = strings.TrimLeft(text, space); text != ""; text = strings.TrimLeft(text, space) {
		length := scanTo(text, space)
		if length < 0 {
			return nil, fmt.Errorf("a quote or brace is not matched in %q", text)
		}
		var o option
		o.name, o.value, o.hasValue = strings.Cut(text[:length], "=")
		o.value = unwrap(o.value)
		options, text = append(options, o), text[length:]
	}
	return options, nil
}

// unwrap removes one pair of quotes or braces from around the whole of a value.
func unwrap(value string) string {
	last := len(value) - 1
	switch {
	case last < 1:
	case value[0] == '{' && scanTo(value[1:], "}") == last-1,
		(value[0] == '"' || value[0] == '\'') && strings.IndexByte(value[1:], value[0]) == last-1:
		return value[1:last]
	}
	return value
}
