package ods

import "github.com/gomlir/gomlir/ir"

// A TypeConstraint is a set of types.
type TypeConstraint struct {
	// Name describes the set in errors, after "must be".
	Name  string
	Match func(ir.Type) bool
	// Build returns the only type of a set of one, which a format may then leave out.
	Build func() ir.Type
	// Def is set if all the types have one definition. A format then writes them
	// without their !dialect.mnemonic, unless it says qualified(...).
	Def func() *ir.TypeDef
	// Class, if not nil, is a wider set outside which a format refuses a type as soon
	// as it reads it, so that the error points at the type rather than at the op.
	Class func(ir.Type) bool
}

// An AttrConstraint is a set of attributes, and how a format writes them.
type AttrConstraint struct {
	// Name describes the set in errors, after "must be".
	Name  string
	Match func(ir.Attribute) bool
	// Class is as for [TypeConstraint].
	Class  func(ir.Attribute) bool
	Syntax AttrSyntax
	// Type returns the type that every attribute of the set has, which a format then
	// leaves out. With SyntaxDenseArray it returns the element type.
	Type func() ir.Type
	// Def is as for [TypeConstraint].
	Def func() *ir.AttrDef
	// Enum is set if the attributes are integers of that Type which a format writes by
	// name. With Def, the integer is the attribute's one parameter instead.
	Enum *Enum
}

// AttrSyntax is a special way for a format to write an attribute.
type AttrSyntax uint8

// The special ways.
const (
	SyntaxPlain AttrSyntax = iota
	// SyntaxUnit is for a unit attribute, which as the anchor of an optional group is
	// shown by the group alone.
	SyntaxUnit
	// SyntaxSymbolName writes a string as @name.
	SyntaxSymbolName
	// SyntaxDenseArray writes a dense array as [1, 2].
	SyntaxDenseArray
	// SyntaxEnum writes a case of Enum by its bare name.
	SyntaxEnum
	// SyntaxType is for a type attribute.
	SyntaxType
)

func (c *TypeConstraint) matches(t ir.Type) bool { return c == nil || c.Match == nil || c.Match(t) }

func (c *AttrConstraint) matches(a ir.Attribute) bool {
	return c == nil || c.Match == nil || c.Match(a)
}
