package llvmir

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// An attribute of debug information is a node of LLVM with the same fields under other names, so one table
// translates them all. DWARF's codes are written as numbers, which every release reads.
//
// An attribute cannot hold itself. One that would has a recId, and holds a stub with the same recId in its place.

// debugKinds has the name of each node, and then a word for each parameter of the attribute: "-" if it is no field,
// and otherwise the field's name. A field is left out if it is zero or absent, unless it is marked. With "=" it is
// always written, and what follows stands in for an absent one. With "?" it is written if it is there at all.
var debugKinds = map[string]string{
	"basic_type":   "DIBasicType tag name size encoding",
	"common_block": "DICommonBlock scope=null declaration name file line",
	"compile_unit": "DICompileUnit - language=0 file producer isOptimized emissionKind nameTableKind splitDebugFilename",
	"composite_type": "DICompositeType - - tag=0 name file line scope baseType flags size align dataLocation rank " +
		"allocated associated elements",
	"derived_type":               "DIDerivedType tag=0 name baseType=null size align offset dwarfAddressSpace? extraData",
	"file":                       `DIFile filename="" directory=""`,
	"generic_subrange":           "DIGenericSubrange count? lowerBound? upperBound? stride?",
	"global_variable":            "DIGlobalVariable scope name linkageName file line type isLocal isDefinition=false align",
	"global_variable_expression": "DIGlobalVariableExpression var expr=!DIExpression()",
	"imported_entity":            "DIImportedEntity tag=0 scope=null entity file line name elements",
	"label":                      `DILabel scope name="" file=null line=0`,
	"lexical_block":              "DILexicalBlock scope file line column",
	"lexical_block_file":         "DILexicalBlockFile scope file discriminator=0",
	"local_variable":             "DILocalVariable scope name file line arg align type flags",
	"module":                     `DIModule file scope=null name="" configMacros includePath apinotes line isDecl`,
	"namespace":                  "DINamespace name scope=null exportSymbols",
	"string_type": "DIStringType tag name size align stringLength stringLengthExpression stringLocationExpression " +
		"encoding",
	"subprogram": "DISubprogram - - - unit scope name linkageName file line scopeLine spFlags=0 type retainedNodes " +
		"annotations",
	"subrange":        "DISubrange count? lowerBound? upperBound? stride?",
	"subroutine_type": "DISubroutineType cc types=!{}",
}

type debugInfo struct {
	hasDebugInfo bool
	// open has the node of each recId whose attribute is being written, and closed the last one that was.
	open, closed map[identity]string
	// identities has the node of each id, and of a unit or a subprogram there is one however it is described.
	identities map[identity]string
	units      []*unit
	unitOf     map[string]*unit
	// homeless has the global variables whose scopes lead to no unit, as a namespace does not. The first takes them.
	homeless []string
	// parameters has the name of the variable that describes each argument of a function.
	parameters map[parameter]string
	places
}

// An identity is an id or a recId, among the attributes of one kind.
type identity struct {
	kind *ir.AttrDef
	id   ir.Attribute
}

// A unit of compilation lists its global variables, so its text is finished last.
type unit struct {
	node, text string
	define     func(text string)
	globals    []string
}

func newDebugInfo() debugInfo {
	return debugInfo{
		open: map[identity]string{}, closed: map[identity]string{}, identities: map[identity]string{},
		unitOf: map[string]*unit{}, parameters: map[parameter]string{}, places: newPlaces(),
	}
}

func (t *trailer) debugNode(a ir.Attribute) string {
	switch a := a.(type) {
	case llvm.DINullTypeAttr:
		return "null"
	case llvm.DIExpressionAttr:
		return t.expression(a)
	case llvm.DIAnnotationAttr:
		return t.strings(a.Name().Value(), a.Value().Value())
	case llvm.DICompileUnitAttr:
		return t.unitNode(a)
	case llvm.DIDerivedTypeAttr:
		// A static member is a variable in DWARF 5. LLVM wants a flag with that, which the attribute lacks.
		if a.Tag() == tagVariable {
			return t.node(strings.Replace(t.debugText(a.DialectAttr), "tag: 52", "tag: 13, flags: DIFlagStaticMember", 1))
		}
	case llvm.DISubprogramAttr:
		if _, hasUnit := a.CompileUnit(); isDefinition(a) && !hasUnit {
			t.refuse("the subprogram %q is a definition, so it needs a compile unit", query.Text(a.Param(5)))
		}
		return t.recursiveNode(a.DialectAttr, a.Param(2), isDefinition(a))
	case llvm.DICompositeTypeAttr:
		const class, enumeration, structure, union = 2, 4, 19, 23
		return t.recursiveNode(a.DialectAttr, nil, slices.Contains([]int64{class, enumeration, structure, union}, a.Tag()))
	}
	value, ok := ir.DialectAttrOf(a)
	if !ok {
		t.refuse("debug information cannot hold %s", a)
	}
	switch a.(type) {
	case llvm.DILexicalBlockAttr, llvm.DILexicalBlockFileAttr, llvm.DIGlobalVariableAttr:
		node, define := t.reserve()
		define("distinct " + t.debugText(value))
		return node
	}
	return t.node(t.debugText(value))
}

func isDefinition(a llvm.DISubprogramAttr) bool {
	return a.SubprogramFlags()&llvm.DISubprogramDefinition != 0
}

// recursiveNode writes an attribute whose first parameters are a recId and whether it is a stub. The id may be nil.
func (t *trailer) recursiveNode(a ir.DialectAttr, id ir.Attribute, isDistinct bool) string {
	recID := identity{a.Def(), a.Param(0)}
	if node := cmp.Or(t.open[recID], t.identities[identity{a.Def(), id}]); node != "" {
		return node
	}
	if query.Bool(a.Param(1)) {
		if t.closed[recID] == "" {
			t.refuse("its debug information has a stub for a recursive node, outside of that node")
		}
		return t.closed[recID]
	}
	node, define := t.reserve()
	if id != nil {
		t.identities[identity{a.Def(), id}] = node
	}
	if recID.id != nil {
		t.open[recID], t.closed[recID] = node, node
		defer delete(t.open, recID)
	}
	define(expr.If(isDistinct, "distinct ", "") + t.debugText(a))
	if subprogram, ok := a.Def().Wrap(a).(llvm.DISubprogramAttr); ok {
		t.checkRetained(subprogram, node)
	}
	return node
}

func (t *trailer) unitNode(a llvm.DICompileUnitAttr) string {
	id := identity{a.Def(), a.Id()}
	if t.identities[id] == "" {
		u := &unit{}
		u.node, u.define = t.reserve()
		u.text = t.debugText(a.DialectAttr)
		t.units, t.identities[id], t.unitOf[u.node] = append(t.units, u), u.node, u
	}
	return t.identities[id]
}

func (t *trailer) debugText(a ir.DialectAttr) string {
	words := strings.Fields(debugKinds[strings.TrimPrefix(a.Def().Name, "llvm.di_")])
	if len(words) == 0 {
		t.refuse("debug information cannot hold %s", a)
	}
	t.hasDebugInfo = true
	t.checkDebugNode(a)
	var fields []string
	for i, word := range words[1:] {
		name, standIn, isRequired := strings.Cut(word, "=")
		name, keepsZero := strings.CutSuffix(name, "?")
		if name == "-" || name == "unit" && !isDefinition(a.Def().Wrap(a).(llvm.DISubprogramAttr)) {
			continue
		}
		t.checkField(a, name, a.Param(i))
		switch text := t.fieldText(name, a.Param(i), keepsZero); {
		case text != "":
			fields = append(fields, name+": "+text)
		case isRequired:
			fields = append(fields, name+": "+standIn)
		}
	}
	return "!" + words[0] + "(" + strings.Join(fields, ", ") + ")"
}

// fieldText returns "" for a value that is zero or absent.
func (t *trailer) fieldText(name string, value ir.Attribute, isBound bool) string {
	switch value := value.(type) {
	case nil:
		return ""
	case ir.StringAttr:
		return expr.If(value.Value() == "", "", quote(value.Value()))
	case ir.ArrayAttr:
		if value.Len() == 0 {
			return ""
		}
		return t.list(value)
	case ir.IntegerAttr:
		switch {
		case isBound:
			return decimal(value.Int64())
		case value.IsZero():
			return ""
		case value.Width() == 1:
			return "true"
		case value.Uint64() > greatestOf(name):
			t.refuse("in debug information, %s cannot be as large as %d", name, value.Uint64())
		}
		return unsigned(value.Uint64())
	}
	return t.nodeOf(value)
}

func greatestOf(field string) uint64 {
	switch field {
	case "encoding", "cc":
		return math.MaxUint8
	case "tag", "language", "arg", "column":
		return math.MaxUint16
	case "size", "offset":
		return math.MaxUint64
	}
	return math.MaxUint32
}

// globalVariable returns the node to attach to a global, and lists it in its unit, where debuggers look for it.
func (t *trailer) globalVariable(a ir.Attribute) string {
	_, isListed := t.byAttr[a]
	node, variable := t.nodeOf(a), a.(llvm.DIGlobalVariableExpressionAttr).Var()
	if isListed {
		return node
	}
	for scope := variable.Scope(); scope != nil; scope = outerScope(scope) {
		if _, ok := scope.(llvm.DICompileUnitAttr); ok {
			u := t.unitOf[t.nodeOf(scope)]
			u.globals = append(u.globals, node)
			return node
		}
	}
	if _, hasName := variable.Name(); hasName {
		t.homeless = append(t.homeless, node)
	}
	return node
}

// outerScope returns the scope that holds another, or nil.
func outerScope(scope ir.Attribute) ir.Attribute {
	switch scope := scope.(type) {
	case llvm.DISubprogramAttr:
		return cmp.Or(scope.Param(3), scope.Scope())
	case interface{ Scope() ir.Attribute }:
		return scope.Scope()
	}
	return nil
}

func (t *trailer) finishUnits() {
	for i, u := range t.units {
		if i == 0 {
			u.globals = append(u.globals, t.homeless...)
		}
		if len(u.globals) > 0 {
			u.text = strings.TrimSuffix(u.text, ")") + ", globals: " + t.tuple(u.globals...) + ")"
		}
		u.define("distinct " + u.text)
		t.addNamed("llvm.dbg.cu", u.node)
	}
}
