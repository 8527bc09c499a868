package llvm

import "github.com/gomlir/gomlir/ir"

// IsDITypeAttr reports whether a describes a type in debug information.
func IsDITypeAttr(a ir.Attribute) bool {
	switch a.(type) {
	case DINullTypeAttr, DIBasicTypeAttr, DICompositeTypeAttr, DIDerivedTypeAttr, DIStringTypeAttr, DISubroutineTypeAttr:
		return true
	}
	return false
}

// IsDIScopeAttr reports whether a describes a scope in debug information.
func IsDIScopeAttr(a ir.Attribute) bool {
	switch a.(type) {
	case DICommonBlockAttr, DICompileUnitAttr, DICompositeTypeAttr, DIDerivedTypeAttr, DIFileAttr, DIModuleAttr,
		DINamespaceAttr, DILexicalBlockAttr, DILexicalBlockFileAttr, DISubprogramAttr:
		return true
	}
	return false
}

// IsDIVariableAttr reports whether a describes a variable in debug information.
func IsDIVariableAttr(a ir.Attribute) bool {
	switch a.(type) {
	case DILocalVariableAttr, DIGlobalVariableAttr:
		return true
	}
	return false
}

// IsDINodeAttr reports whether a is a node of debug information.
func IsDINodeAttr(a ir.Attribute) bool {
	switch a.(type) {
	case DIAnnotationAttr, DIGenericSubrangeAttr, DIImportedEntityAttr, DILabelAttr, DISubrangeAttr:
		return true
	}
	return IsDITypeAttr(a) || IsDIScopeAttr(a) || IsDIVariableAttr(a)
}

// IsTBAANodeAttr reports whether a is a node of the tree of types for alias analysis.
func IsTBAANodeAttr(a ir.Attribute) bool {
	switch a.(type) {
	case TBAARootAttr, TBAATypeDescriptorAttr:
		return true
	}
	return false
}

func defaultDbgDeclareLocationExpr() ir.Attribute { return NewDIExpressionAttr(nil) }
func defaultDbgValueLocationExpr() ir.Attribute   { return NewDIExpressionAttr(nil) }
