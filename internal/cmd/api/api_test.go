package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"strings"
	"testing"
)

const released = `package p
const Limit = 10
type Kind int
const Red Kind = 1
var Default Point
type Point struct { X int; base }
type base struct{}
func (base) Norm() int { return 0 }
func (Point) Add(other Point) Point { return other }
func (*Point) Reset() {}
type Source interface{ Read() string }
type Closed interface{ Name() string; closed() }
type Option func(*config)
type config struct{}
func Map[T any](items []T, options ...Option) {}
`

func recordOf(t *testing.T, source string) record {
	t.Helper()
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "p.go", source, 0)
	if err != nil {
		t.Fatal(err)
	}
	pkg, err := new(types.Config).Check("p", files, []*ast.File{file}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return record{"p": features(pkg), "dialect/p": features(pkg)}
}

func TestChanges(t *testing.T) {
	dir := t.TempDir()
	if check(dir, recordOf(t, released), false, io.Discard) == nil {
		t.Error("a missing record passes")
	}
	if err := check(dir, recordOf(t, released), true, io.Discard); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, to, broken string }{
		{"other", "q", ""},
		{"config", "settings", ""},
		{"Limit = 10", "Limit = 20", ""},
		{"X int;", "X, Y int;", ""},
		{"closed()", "closed(); More()", ""},
		{"(*Point) Reset", "(Point) Clear() {}\nfunc (*Point) Reset", ""},
		{"Kind = 1", "Kind = 2", "const Red Kind = 1"},
		{"Default Point", "Default *Point", "var Default Point"},
		{"X int", "X int64", "field Point.X int"},
		{"X int;", "X int; list []int;", "type Point is comparable"},
		{"Norm", "norm", "dialect/p: method (Point) Norm() int"},
		{"(Point) Add", "(*Point) Add", "method (Point) Add(Point) Point"},
		{"Read() string", "Read() string; Close()", "type Source interface with only Read"},
		{"Read() string", "Read() string; seal()", "type Source interface with only Read"},
		{"Name() string;", "", "method (Closed) Name() string"},
		{"...Option", "[]Option", "func Map[T any]([]T, ...Option)"},
		{"T any", "T comparable", "func Map[T any]"},
	} {
		err := check(dir, recordOf(t, strings.ReplaceAll(released, c.from, c.to)), c.broken != "", io.Discard)
		if (err != nil) != (c.broken != "") || err != nil && !strings.Contains(err.Error(), c.broken) {
			t.Errorf("changing %q to %q gives %v, want %q broken", c.from, c.to, err, c.broken)
		}
	}
	if check(dir, record{}, false, io.Discard) == nil {
		t.Error("a removed package passes")
	}
}
