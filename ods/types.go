package ods

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

// Exactly is the set of one type, which a format may leave out.
func Exactly(t ir.Type) *TypeConstraint {
	return &TypeConstraint{
		Name:  t.String(),
		Match: func(other ir.Type) bool { return other == t },
		Build: func() ir.Type { return t },
	}
}

// TypesOfKind is the set of types whose Go type is T, such as [ir.FloatType].
func TypesOfKind[T ir.Type](name string) *TypeConstraint {
	is := func(t ir.Type) bool {
		_, ok := t.(T)
		return ok
	}
	return &TypeConstraint{Name: name, Match: is, Class: is}
}

// DialectTypes is the set of a dialect's types of one definition, given by its full name.
// It does not use the dialect until it is used itself.
func DialectTypes(dialect *ir.Dialect, name string) *TypeConstraint {
	is := func(t ir.Type) bool {
		def := ir.TypeDefOf(t)
		return def != nil && def.Name == name
	}
	return &TypeConstraint{Name: "!" + name, Match: is, Class: is, Def: func() *ir.TypeDef { return dialect.Type(name) }}
}

// AnyOf is the union of sets of types.
func AnyOf(sets ...*TypeConstraint) *TypeConstraint {
	sets = slices.Clone(sets)
	names := make([]string, len(sets))
	for i, set := range sets {
		names[i] = set.describe()
	}
	return &TypeConstraint{Name: strings.Join(names, " or "), Match: func(t ir.Type) bool {
		return slices.ContainsFunc(sets, func(set *TypeConstraint) bool { return set.matches(t) })
	}}
}

// Integers is the set of integer types of one signedness and, if any are given, of these widths.
func Integers(signedness ir.Signedness, widths ...int) *TypeConstraint {
	widths = slices.Clone(widths)
	name := map[ir.Signedness]string{ir.Signless: "a signless", ir.Signed: "a signed", ir.Unsigned: "an unsigned"}[signedness] + " integer"
	if len(widths) > 0 {
		name += fmt.Sprintf(" of a width in %v", widths)
	}
	return &TypeConstraint{Name: name, Match: func(t ir.Type) bool {
		n, ok := t.(ir.IntegerType)
		return ok && n.Signedness() == signedness && (len(widths) == 0 || slices.Contains(widths, n.Width()))
	}}
}

// Floats is the set of floating-point types.
func Floats() *TypeConstraint { return TypesOfKind[ir.FloatType]("a float") }

// Tensors is the set of tensors, with a rank or without, whose elements are in a set.
// Here and below, a nil set is that of all types.
func Tensors(element *TypeConstraint) *TypeConstraint {
	return containers("a tensor", isTensor, element, nil)
}

// RankedTensors is the set of tensors that have a rank, and one of ranks if any are given.
func RankedTensors(element *TypeConstraint, ranks ...int) *TypeConstraint {
	return containers("a ranked tensor", TypesOfKind[ir.TensorType]("").Match, element, ranks)
}

// MemRefs is [RankedTensors] for memrefs.
func MemRefs(element *TypeConstraint, ranks ...int) *TypeConstraint {
	return containers("a memref", TypesOfKind[ir.MemRefType]("").Match, element, ranks)
}

// Vectors is [RankedTensors] for vectors.
func Vectors(element *TypeConstraint, ranks ...int) *TypeConstraint {
	return containers("a vector", TypesOfKind[ir.VectorType]("").Match, element, ranks)
}

func containers(name string, class func(ir.Type) bool, element *TypeConstraint, ranks []int) *TypeConstraint {
	if ranks = slices.Clone(ranks); len(ranks) > 0 {
		name += fmt.Sprintf(" of a rank in %v", ranks)
	}
	if element != nil {
		name += " whose element is " + element.describe()
	}
	return &TypeConstraint{Name: name, Class: class, Match: func(t ir.Type) bool {
		shaped, ok := t.(ir.ShapedType)
		return ok && class(t) && element.matches(shaped.ElementType()) && (len(ranks) == 0 || slices.Contains(ranks, shaped.Rank()))
	}}
}

func isTensor(t ir.Type) bool {
	switch t.(type) {
	case ir.TensorType, ir.UnrankedTensorType:
		return true
	}
	return false
}

func (c *TypeConstraint) describe() string {
	if c == nil || c.Name == "" {
		return "a suitable type"
	}
	return c.Name
}
