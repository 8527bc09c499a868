package llvmir

import (
	"slices"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// This file has LLVM's rules for debug information. One node that breaks them makes LLVM drop all that a module has,
// with no more than a warning.

// Tags of DWARF.
const (
	tagArray           = 0x01
	tagMember          = 0x0d
	tagPointer         = 0x0f
	tagReference       = 0x10
	tagInheritance     = 0x1c
	tagPointerToMember = 0x1f
	tagVariable        = 0x34
	tagRValueReference = 0x42
)

// tagsOf returns the tags that a kind of node can have, and the name of one. A tag of 0 is left out, for a default.
func tagsOf(node ir.Attribute) (tags []int64, example string) {
	switch node.(type) {
	case llvm.DIBasicTypeAttr:
		const text, base, unspecified = 0x12, 0x24, 0x3b
		return []int64{0, text, base, unspecified}, "DW_TAG_base_type"
	case llvm.DIStringTypeAttr:
		return []int64{0, 0x12}, "DW_TAG_string_type"
	case llvm.DIDerivedTypeAttr:
		const typedef, set, friend, templateAlias, signedPointer = 0x16, 0x20, 0x2a, 0x43, 0x4300
		const constant, volatile, restrict, atomic, immutable = 0x26, 0x35, 0x37, 0x47, 0x4b
		return []int64{
			tagMember, tagPointer, tagReference, tagInheritance, tagPointerToMember, tagVariable, tagRValueReference,
			typedef, set, friend, templateAlias, signedPointer, constant, volatile, restrict, atomic, immutable,
		}, "DW_TAG_pointer_type"
	case llvm.DICompositeTypeAttr:
		const class, enumeration, structure, union = 0x02, 0x04, 0x13, 0x17
		const variant, namelist, variantPart = 0x19, 0x2b, 0x33
		return []int64{tagArray, class, enumeration, structure, union, variant, namelist, variantPart},
			"DW_TAG_structure_type"
	}
	const importedDeclaration, importedModule = 0x08, 0x3a
	return []int64{importedDeclaration, importedModule}, "DW_TAG_imported_module"
}

func (t *trailer) checkDebugNode(a ir.DialectAttr) {
	node := a.Def().Wrap(a)
	if tagged, ok := node.(interface{ Tag() int64 }); ok {
		if tags, example := tagsOf(node); !slices.Contains(tags, tagged.Tag()) {
			t.refuse("its #%s needs a tag of its kind, such as %s, and not %#x", a.Def().Name, example, tagged.Tag())
		}
	}
	if lack := t.lackOf(node); lack != "" {
		t.refuse("its #%s needs %s", a.Def().Name, lack)
	}
	if global, ok := node.(llvm.DIGlobalVariableExpressionAttr); ok {
		if how, ok := global.Expr(); ok {
			t.checkFragment(how, global.Var().Type())
		}
	}
}

// lackOf returns what a node needs and does not have, or "".
func (t *trailer) lackOf(node ir.Attribute) string {
	switch node := node.(type) {
	case llvm.DICompileUnitAttr:
		return lackUnless(node.File().Name().Value() != "", "a file that has a name")
	case llvm.DIModuleAttr:
		return lackUnless(debugName(node) != "", "a name")
	case llvm.DISubprogramAttr:
		_, hasFile := node.File()
		return lackUnless(hasFile || node.Line() == 0, "a file, since it has a line")
	case llvm.DIGlobalVariableAttr:
		return lackUnless(!isAbsent(node.Type()) || !node.IsDefined(), "a type, since it is a definition")
	case llvm.DILocalVariableAttr:
		return lackUnless(!query.AttrIs[llvm.DISubroutineTypeAttr](node.Type()), "a pointer to its subroutine type")
	case llvm.DIDerivedTypeAttr:
		return t.lackOfDerived(node)
	case llvm.DILexicalBlockAttr:
		return lackUnless(node.Line() != 0 || node.Column() == 0, "a line, since it has a column")
	case llvm.DICompositeTypeAttr:
		return lackOfComposite(node)
	case llvm.DISubrangeAttr:
		if count, ok := node.Count().(ir.IntegerAttr); ok && count.Int64() < -1 {
			return "a count of -1 or more"
		}
		return lackUnless(isAbsent(node.Count()) || isAbsent(node.UpperBound()), "a count or an upperBound, and not both")
	case llvm.DIGenericSubrangeAttr:
		return lackUnless((isAbsent(node.Count()) || isAbsent(node.UpperBound())) && !isAbsent(node.LowerBound()) &&
			!isAbsent(node.Stride()), "a lowerBound and a stride, and not both a count and an upperBound")
	}
	return ""
}

func (t *trailer) lackOfDerived(node llvm.DIDerivedTypeAttr) string {
	switch _, hasSpace := node.DwarfAddressSpace(); {
	case hasSpace && !slices.Contains([]int64{tagPointer, tagReference, tagRValueReference}, node.Tag()):
		return "the tag of a pointer or a reference, since it has an address space"
	case node.Tag() == tagPointerToMember:
		return lackUnless(isAbsent(node.ExtraData()) || llvm.IsDITypeAttr(node.ExtraData()), "a type as its extraData")
	case t.release >= 22 && slices.Contains([]int64{tagMember, tagInheritance, tagVariable}, node.Tag()):
		return lackUnless(isAbsent(node.ExtraData()), "to be without extraData, since it is a member")
	}
	return ""
}

func lackOfComposite(node llvm.DICompositeTypeAttr) string {
	const dataLocation, associated, references = 11, 14, llvm.DILValueReference | llvm.DIRValueReference
	for i := dataLocation; i <= associated; i++ {
		if node.Param(i) != nil && node.Tag() != tagArray {
			return "the tag DW_TAG_array_type, since it has a dataLocation, rank, allocated or associated"
		}
	}
	switch elements := node.Elements(); {
	case node.Tag() == tagArray && isAbsent(node.BaseType()):
		return "a baseType, since it is an array"
	case node.Flags()&llvm.DIReservedBit4 != 0 || node.Flags()&references == references:
		return "flags without ReservedBit4, and without both LValueReference and RValueReference"
	case slices.ContainsFunc(elements, isAbsent):
		return "elements that are not #llvm.di_null_type"
	case node.Flags()&llvm.DIVector != 0 && (len(elements) != 1 || !query.AttrIs[llvm.DISubrangeAttr](elements[0])):
		return "one subrange as its elements, since it is a vector"
	}
	return ""
}

func debugName(node interface{ Name() (ir.StringAttr, bool) }) string {
	name, _ := node.Name()
	return name.Value()
}

func isAbsent(a ir.Attribute) bool {
	return a == nil || a == ir.Array() || query.AttrIs[llvm.DINullTypeAttr](a)
}

// checkField checks the fields that the dialect lets hold more than LLVM does. The name is LLVM's.
func (t *trailer) checkField(node ir.DialectAttr, name string, value ir.Attribute) {
	switch name {
	case "count", "lowerBound", "upperBound", "stride":
		switch value.(type) {
		case ir.IntegerAttr, llvm.DIExpressionAttr, llvm.DILocalVariableAttr, llvm.DIGlobalVariableAttr:
		default:
			if !isAbsent(value) {
				t.refuse("the %s of its #%s must be an integer, a variable or an expression", name, node.Def().Name)
			}
		}
	case "scope":
		switch node.Def().Wrap(node).(type) {
		case llvm.DILexicalBlockAttr, llvm.DILexicalBlockFileAttr:
			t.subprogramAround(value)
		case llvm.DILocalVariableAttr, llvm.DILabelAttr:
			if !isLocalScope(value) {
				t.refuse("the scope of its #%s must be a subprogram or a lexical block", node.Def().Name)
			}
		}
	}
}

// checkRetained checks the retainedNodes of a subprogram that has been given a node.
func (t *trailer) checkRetained(subprogram llvm.DISubprogramAttr, node string) {
	for _, retained := range subprogram.RetainedNodes() {
		switch retained.(type) {
		case llvm.DILocalVariableAttr, llvm.DILabelAttr, llvm.DIImportedEntityAttr:
		default:
			t.refuse("a subprogram can retain only local variables, labels and imported entities, not %.80s", retained)
		}
		scope := outerScope(retained)
		for isLocalScope(scope) && !query.AttrIs[llvm.DISubprogramAttr](scope) {
			scope = outerScope(scope)
		}
		// Before LLVM 22, the scope could be any.
		if t.release >= 22 && (!isLocalScope(scope) || t.nodeOf(scope) != node) {
			t.refuse("the subprogram %q retains a node whose scope is not within it", debugName(subprogram))
		}
	}
}

// checkVariableExpression checks how an op gets a variable from a value.
func (w *writer) checkVariableExpression(subject ir.Attribute, how llvm.DIExpressionAttr) {
	// The members of an anonymous union are artificial variables that share its storage, whatever their sizes.
	if variable := subject.(llvm.DILocalVariableAttr); variable.Flags()&llvm.DIArtificial == 0 {
		w.checkFragment(how, variable.Type())
	}
}

// A parameter is an argument of a function, counted from 1.
type parameter struct {
	function *ir.Operation
	number   int64
}

// claimParameter tells variables apart by name, since LLVM may make one node of two attributes that differ elsewhere.
func (t *trailer) claimParameter(variable llvm.DILocalVariableAttr) {
	if variable.Arg() == 0 {
		return
	}
	p, name := parameter{t.op.Parent(), variable.Arg()}, debugName(variable)
	if other, ok := t.parameters[p]; ok && other != name {
		t.refuse("the variables %q and %q both have arg = %d; give each argument its own number", other, name, p.number)
	}
	t.parameters[p] = name
}
