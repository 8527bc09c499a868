package llvmir

import (
	"io"
	"strconv"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
)

// A writer turns ops into text. Each goroutine has one.
type writer struct {
	*module
	piece
	// op is the op that an error is about.
	op         *ir.Operation
	types      map[ir.Type]spelledType
	signatures map[use]*signature
	// given has the attributes of the function or the call that is being written.
	given []givenAttr
	body
	// out is set for the last step alone, which sends the text on as it grows.
	out      io.Writer
	outError error
}

func newWriter(m *module) *writer {
	w := &writer{module: m, op: m.root, types: map[ir.Type]spelledType{}, signatures: map[use]*signature{}}
	w.tags = map[*ir.Operation]map[llvm.BlockTagAttr]string{}
	return w
}

// A refusal unwinds to [catch], so that the code which writes a line reads like the line.
type refusal struct{ err error }

// refuse is called in many places and seldom runs, so copies of it would only take room.
//
//go:noinline
func (w *writer) refuse(format string, args ...any) { panic(refusal{w.op.Errorf(format, args...)}) }

func catch(f func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case refusal:
			err = r.err
		default:
			panic(r)
		}
	}()
	f()
	return nil
}

// A need is a reason why old releases cannot read the text.
type need struct {
	release int
	what    string
}

// mayHint reports whether to write something that came in a release, and can be left out.
func (w *writer) mayHint(release int, what string) bool {
	if release > w.release {
		return false
	}
	if release > w.need.release {
		w.need = need{release, what}
	}
	return true
}

// require comes before something that came in a release, and cannot be left out.
func (w *writer) require(release int, what string) {
	if !w.mayHint(release, what) {
		w.refuse("%s needs LLVM %d or later, and this is for LLVM %d", what, release, w.release)
	}
}

func (w *writer) print(parts ...string) {
	for _, part := range parts {
		w.text = append(w.text, part...)
	}
}

func (w *writer) printIf(condition bool, parts ...string) {
	if condition {
		w.print(parts...)
	}
}

// later leaves a hole for text that has a number or a name which the whole module shares.
func (w *writer) later(fill func(t *trailer) string) {
	w.holes = append(w.holes, hole{at: len(w.text), op: w.op, fill: fill})
}

// spill sends the text on if there is enough of it. It reports false once that has failed.
func (w *writer) spill() bool {
	const enough = 64 << 10
	if w.out != nil && len(w.text) >= enough {
		w.flush()
	}
	return w.outError == nil
}

func (w *writer) flush() {
	if w.outError == nil {
		_, w.outError = w.out.Write(w.text)
	}
	w.text = w.text[:0]
}

// has reports whether the current op has an attribute, which for a flag means that it is set.
func (w *writer) has(attr string) bool { return w.op.Attr(attr) != nil }

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

func unsigned(n uint64) string { return strconv.FormatUint(n, 10) }

func appendEscaped(text []byte, s string) []byte {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			text = append(text, '\\', hexDigits[c>>4], hexDigits[c&15])
		} else {
			text = append(text, c)
		}
	}
	return text
}

const hexDigits = "0123456789ABCDEF"

func quote(s string) string { return string(append(appendEscaped([]byte{'"'}, s), '"')) }

// identifier spells the name of a symbol, a struct or a comdat, after its sigil.
func (w *writer) identifier(sigil, name string) string {
	isPlain := name != "" && !isDigit(name[0])
	for i := range len(name) {
		switch c := name[i]; {
		case c == 0:
			w.refuse("a name in LLVM cannot have a zero byte, as %q does", name)
		case c != '_' && c != '.' && !isDigit(c) && (c|0x20 < 'a' || c|0x20 > 'z'):
			isPlain = false
		}
	}
	if name == "" {
		w.refuse("a name in LLVM cannot be empty")
	}
	if isPlain {
		return sigil + name
	}
	return sigil + quote(name)
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
