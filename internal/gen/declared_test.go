package gen

import (
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A userModule is a module that depends on this one, and so can import no internal package.
type userModule struct {
	*testing.T
	root string
}

func newUserModule(t *testing.T) userModule {
	t.Setenv("GOPROXY", "off")
	t.Setenv("GOWORK", "off")
	m := userModule{t, t.TempDir()}
	here, _ := filepath.Abs("../..")
	sums, _ := os.ReadFile(filepath.Join(here, "go.sum"))
	m.write("go.sum", string(sums))
	m.write("go.mod", "module example.com/user\ngo 1.25.0\nrequire "+module+" v0.0.0\n"+
		"replace "+module+" => "+quote(here)+"\n")
	return m
}

func (m userModule) path(name string) string { return filepath.Join(m.root, filepath.FromSlash(name)) }

func (m userModule) has(name string) bool {
	_, err := os.Stat(m.path(name))
	return err == nil
}

func (m userModule) write(name, text string) {
	m.Helper()
	dir, base := filepath.Split(m.path(name))
	if err := (Output{Files: map[string][]byte{base: []byte(text)}}).Write(dir); err != nil {
		m.Fatal(err)
	}
}

// gen runs the command, which must exit with the code, and returns what it printed.
func (m userModule) gen(want int, args ...string) string {
	m.Helper()
	code, output := runCommand(args...)
	if code != want {
		m.Fatalf("gen %v exits with %d, want %d:\n%s", args, code, want, output)
	}
	return output
}

// run returns what the program at the module's root prints.
func (m userModule) run() string {
	m.Helper()
	cmd := exec.Command("go", "run", ".")
	cmd.Dir = m.root
	printed, err := cmd.CombinedOutput()
	if err != nil {
		m.Fatalf("%v\n%s", err, printed)
	}
	return string(printed)
}

func readTestdata(t *testing.T, name string) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The program uses its views and builders before they exist.
func TestViewsOfDialectInGo(t *testing.T) {
	m := newUserModule(t)
	m.write("main.go", readTestdata(t, "declared.go.txt"))
	wantAll(t, m.gen(0, m.root), "package main lacks code", `d.Directive("Pips", ods.Directive{Parse: func(`)
	wantAll(t, m.run(), "6 <nil>\n", "dice.roll: has 0 sides")

	first, _ := os.ReadFile(m.path(viewsFile))
	wantAll(t, string(first), "dice.cup.")
	m.gen(0, m.root)
	if second, _ := os.ReadFile(m.path(viewsFile)); string(second) != string(first) {
		t.Errorf("the views were\n%s\nand are now\n%s", first, second)
	}
}

func TestDialectInGoThatCannotBeDeclared(t *testing.T) {
	m := newUserModule(t)
	wantAll(t, m.gen(1, m.root), "declares var Dialect")
	wantAll(t, m.gen(2, "-o", "elsewhere", m.root), "-o is for .td files")
	m.write("internal/dice/dice.go", "package dice\n\nvar Dialect = nothing\n")
	wantAll(t, m.gen(1, m.path("internal/dice")), "dice.go:3:15: undefined: nothing")
	if m.has("internal/dice/" + viewsFile) {
		t.Error("views were written")
	}
}

func TestWithoutFaults(t *testing.T) {
	const source = "package p\nimport f \"fmt\"\nfunc a() {\n\tb(func() {\n\t\tbad()\n\t})\n}\nvar c = bad\n"
	at := func(line, column int) token.Position { return token.Position{Line: line, Column: column} }
	for _, c := range []struct {
		places   []token.Position
		old, new string
	}{
		{[]token.Position{at(2, 8)}, `f "fmt"`, `_ "fmt"`},
		{[]token.Position{at(5, 3), at(5, 4)}, "\n\t\tbad()\n\t", " panic(\"\")\n\n"},
		{[]token.Position{at(5, 3), at(4, 2)}, "\n\tb(func() {\n\t\tbad()\n\t})\n", " panic(\"\")\n\n\n\n"},
		{[]token.Position{at(8, 9), at(99, 1)}, "", ""},
	} {
		got := strings.Replace(string(withoutFaults([]byte(source), c.places)), setAsideMessage, "", 1)
		if want := strings.Replace(source, c.old, c.new, 1); got != want {
			t.Errorf("at %v, got\n%s\nwant\n%s", c.places, got, want)
		}
	}
}
