package llvmir

import (
	"slices"
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
)

// A trailer gathers what stands at the end of the file, as the holes are filled: the lists of constructors, the
// declarations of intrinsics, and the metadata.
type trailer struct {
	*writer
	structors map[string][]string
	// declared has the name that is written for each intrinsic, and declarations the lines that declare them.
	declared     map[declaration]string
	declarations []string
	claimed      map[string]bool
	// aliases holds false for one that is being checked.
	aliases map[*ir.Operation]bool

	// nodes has the text of each node of metadata, by its number. References to them are strings, such as "!7".
	nodes  []string
	byText map[string]string
	byAttr map[ir.Attribute]string
	named  map[string][]string
	// aliasTypes has what is known of each type of TBAA.
	aliasTypes map[ir.Attribute]aliasType
	debugInfo
}

func newTrailer(m *module) *trailer {
	return &trailer{
		writer: newWriter(m), structors: map[string][]string{}, declared: map[declaration]string{},
		claimed: map[string]bool{}, aliases: map[*ir.Operation]bool{}, byText: map[string]string{},
		byAttr: map[ir.Attribute]string{}, named: map[string][]string{}, debugInfo: newDebugInfo(),
		aliasTypes: map[ir.Attribute]aliasType{},
	}
}

// claim refuses the second of two things that have one key.
func (t *trailer) claim(key, problem string) {
	if t.claimed[key] {
		t.refuse("%s", problem)
	}
	t.claimed[key] = true
}

// A declaration is the name of an intrinsic, and the text of its types.
type declaration struct{ name, result, parameters string }

// declare returns the name to call. Where one name comes with two types, the second gets a suffix, which LLVM
// replaces with the right one.
func (t *trailer) declare(d declaration) string {
	if name, ok := t.declared[d]; ok {
		return name
	}
	name := t.identifier("@", d.name)
	if !t.declaresItself(d) {
		for unique := d.name; t.claimed[name] || t.symbols.Lookup(unique) != nil; name = t.identifier("@", unique) {
			unique += "." + strconv.Itoa(len(t.declarations))
		}
		t.claimed[name] = true
		t.declarations = append(t.declarations, "declare "+d.result+" "+name+"("+d.parameters+")\n")
	}
	t.declared[d] = name
	return name
}

// declaresItself reports whether the module has an llvm.func for an intrinsic.
func (t *trailer) declaresItself(d declaration) bool {
	symbol := t.symbols.Lookup(d.name)
	if symbol == nil || !ir.Is[llvm.FuncOp](symbol) {
		return false
	}
	signature := ir.FunctionTypeOf(symbol).(llvm.FunctionType)
	return t.typeText(signature.ReturnType()) == d.result && t.parameterTypes(signature) == d.parameters
}

// reserve gives a node its number before its text is known, so that the text can refer to it.
func (t *trailer) reserve() (node string, define func(text string)) {
	i := len(t.nodes)
	t.nodes = append(t.nodes, "")
	return "!" + strconv.Itoa(i), func(text string) { t.nodes[i] = text }
}

// node returns the node that has a text.
func (t *trailer) node(text string) string {
	node, ok := t.byText[text]
	if !ok {
		var define func(string)
		node, define = t.reserve()
		define(text)
		t.byText[text] = node
	}
	return node
}

func braces(items []string) string { return "!{" + strings.Join(items, ", ") + "}" }

func (t *trailer) tuple(items ...string) string { return t.node(braces(items)) }

// unique returns a new tuple that equals no other. It starts with itself, as is LLVM's way.
func (t *trailer) unique(items ...string) string {
	node, define := t.reserve()
	define("distinct " + braces(slices.Insert(items, 0, node)))
	return node
}

func metadataString(s string) string { return "!" + quote(s) }

func (t *trailer) strings(texts ...string) string {
	items := make([]string, len(texts))
	for i, text := range texts {
		items[i] = metadataString(text)
	}
	return t.tuple(items...)
}

func (t *trailer) addNamed(name, node string) { t.named[name] = append(t.named[name], node) }

func (t *trailer) write() {
	t.printIf(len(t.structors)+len(t.declarations) > 0, "\n")
	t.writeStructors()
	t.print(t.declarations...)
	t.printIf(len(t.nodes) > 0, "\n")
	for _, name := range [...]string{
		"llvm.ident", "llvm.commandline", "llvm.dependent-libraries", "llvm.linker.options", "llvm.dbg.cu",
		"llvm.module.flags",
	} {
		t.printIf(t.named[name] != nil, "!", name, " = ", braces(t.named[name]), "\n")
	}
	for i, text := range t.nodes {
		t.print("!", strconv.Itoa(i), " = ", text, "\n")
	}
}
