package gen

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The views of a dialect that is declared in Go come from running its package, whose hooks use those
// very views. So while they are missing or stale, the package does not compile. The probe then gets a
// copy of it, in which each view is an empty type and each function that the compiler refuses only
// panics. Declaring a dialect names its hooks without calling them, so that is enough.

const viewsFile = "views_gen.go"

// askAboutDeclared asks about a dialect that is declared in Go.
func askAboutDeclared(q question, hand handWritten) (answer, error) {
	answers, err := ask([]question{q}, overlay{})
	if errors.As(err, new(buildError)) {
		return bootstrap(q, hand)
	}
	if err != nil {
		return answer{}, err
	}
	return answers[0], nil
}

// bootstrap asks twice, since an empty view does not know its op's name, and a declaration may
// use that. The first answer stands if the package does not compile even with its views.
func bootstrap(q question, hand handWritten) (answer, error) {
	first, err := askWithoutViews(q, hand)
	if err != nil {
		return answer{}, err
	}
	if first[0].Views == nil {
		return first[0], nil
	}
	second, err := ask([]question{q}, overlay{filepath.Join(q.Dir, viewsFile): first[0].Views})
	switch {
	case errors.As(err, new(buildError)):
		return first[0], nil
	case err != nil:
		return answer{}, err
	}
	return second[0], nil
}

func askWithoutViews(q question, hand handWritten) ([]answer, error) {
	files := overlay{filepath.Join(q.Dir, viewsFile): emptyViews(q.Package, hand)}
	var firstFailure error
	for {
		answers, err := ask([]question{q}, files)
		switch {
		case !errors.As(err, new(buildError)):
			if err != nil && firstFailure != nil && strings.Contains(err.Error(), setAsideMessage) {
				err = fmt.Errorf("%s:\n%w", setAsideMessage, firstFailure)
			}
			return answers, err
		case !files.setAside(q.Dir, err.Error()):
			return nil, err
		case firstFailure == nil:
			firstFailure = err
		}
	}
}

// emptyViews declares each name that the package uses, does not declare, and that could be a view's.
func emptyViews(pkg string, hand handWritten) []byte {
	source := fmt.Appendf(nil, "package %s\nimport %q\nvar _ ir.View\n", pkg, importPath("ir"))
	for _, name := range slices.Sorted(maps.Keys(hand.mentions)) {
		if !token.IsExported(name) || !strings.HasSuffix(name, "Op") {
			continue
		}
		if !hand.names[name] {
			source = fmt.Appendf(source, "type %s struct{ ir.View }\n", name)
		}
		if (!hand.names[name] || hand.structs[name]) && !hand.names[name+".OpName"] {
			source = fmt.Appendf(source, "func (%s) OpName() string { return %[1]q }\n", name)
		}
	}
	return source
}

const setAsideMessage = "declaring the dialect runs code that does not compile without the generated views"

// setAside takes what the compiler's messages are about out of the files in dir. It reports whether
// that changed anything.
func (o overlay) setAside(dir, messages string) (changed bool) {
	faults := map[string][]token.Position{}
	for _, m := range compilerMessage.compiled().FindAllStringSubmatch(messages, -1) {
		path := m[1]
		line, _ := strconv.Atoi(m[2])
		column, _ := strconv.Atoi(m[3])
		if filepath.Dir(path) == dir {
			faults[path] = append(faults[path], token.Position{Line: line, Column: column})
		}
	}
	for path, places := range faults {
		source := o[path]
		if source == nil {
			source, _ = os.ReadFile(path) // Nothing changes in a file that cannot be read.
			source = bytes.TrimPrefix(source, []byte("\uFEFF"))
		}
		if edited := withoutFaults(source, places); !bytes.Equal(edited, source) {
			o[path], changed = edited, true
		}
	}
	return changed
}

// withoutFaults empties the innermost function around each place, or makes the import there a blank
// one. Every line keeps its number.
func withoutFaults(source []byte, places []token.Position) []byte {
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return source
	}
	file, faulty := positions.File(syntax.Pos()), map[ast.Node]bool{}
	for _, place := range places {
		if place.Line >= 1 && place.Line <= file.LineCount() {
			faulty[replaceableAt(syntax, file.LineStart(place.Line)+token.Pos(place.Column-1))] = true
		}
	}
	var edited []byte
	copied := 0
	for node := range ast.Preorder(syntax) {
		if !faulty[node] || file.Offset(node.Pos()) < copied {
			continue
		}
		start, end := file.Offset(node.Pos()), file.Offset(node.End())
		edited, copied = append(edited, source[copied:start]...), end
		if spec, ok := node.(*ast.ImportSpec); ok {
			edited = append(edited, "_ "+spec.Path.Value...)
		} else {
			lines := strings.Repeat("\n", bytes.Count(source[start:end], []byte("\n")))
			edited = fmt.Appendf(edited, "{ panic(%q)%s}", setAsideMessage, lines)
		}
	}
	return append(edited, source[copied:]...)
}

// replaceableAt returns the import or the innermost body of a function that holds a place, or nil.
func replaceableAt(syntax *ast.File, at token.Pos) (innermost ast.Node) {
	for node := range ast.Preorder(syntax) {
		var candidate ast.Node
		switch node := node.(type) {
		case *ast.ImportSpec:
			candidate = node
		case *ast.FuncLit:
			candidate = node.Body
		case *ast.FuncDecl:
			if node.Body != nil {
				candidate = node.Body
			}
		}
		if candidate != nil && candidate.Pos() <= at && at < candidate.End() {
			innermost = candidate
		}
	}
	return innermost
}
