package emitc

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

func isSupportedEmitCType(t ir.Type) bool {
	switch t := t.(type) {
	case PointerType:
		return isSupportedEmitCType(t.Pointee())
	case ArrayType:
		return isMember(t.ElementType())
	case ir.TensorType:
		return t.HasStaticShape() && isMember(t.ElementType())
	case ir.TupleType:
		for i := range t.NumTypes() {
			if !isMember(t.Type(i)) {
				return false
			}
		}
		return true
	}
	return isScalar(t)
}

// isMember reports whether a container may hold t.
func isMember(t ir.Type) bool { return !is[ArrayType](t) && isSupportedEmitCType(t) }

func isScalar(t ir.Type) bool {
	return isIntegerIndexOrOpaqueType(t) || isSupportedFloatType(t) || is[PointerType](t)
}

func isIntegerIndexOrOpaqueType(t ir.Type) bool {
	switch t := t.(type) {
	case ir.IntegerType:
		w := t.Width()
		return w == 1 || w == 8 || w == 16 || w == 32 || w == 64
	case ir.IndexType, OpaqueType:
		return true
	}
	return isPointerWide(t)
}

func isSupportedFloatType(t ir.Type) bool {
	return t == ir.F16 || t == ir.BF16 || t == ir.F32 || t == ir.F64
}

func isPointerWide(t ir.Type) bool {
	return is[SizeTType](t) || is[SignedSizeTType](t) || is[PtrDiffTType](t)
}

// isFundamental reports whether t is built into C, so that its operators cannot be overloaded.
func isFundamental(t ir.Type) bool { return isScalar(t) && !is[OpaqueType](t) }

func (t ArrayType) check() error {
	switch shape := t.Shape(); {
	case len(shape) == 0:
		return errors.New("an array needs at least one dimension")
	case slices.Min(shape) < 0:
		return errors.New("the sizes of an array cannot be negative")
	case !isScalar(t.ElementType()):
		return fmt.Errorf("an array cannot hold %s", t.ElementType())
	}
	return nil
}

func (t LValueType) check() error {
	if !isMember(t.ValueType()) {
		return fmt.Errorf("an lvalue cannot hold %s", t.ValueType())
	}
	return nil
}

func (t OpaqueType) check() error {
	switch name := t.Value(); {
	case name == "":
		return errors.New("an opaque type needs a name")
	case strings.HasSuffix(name, "*"):
		return errors.New("an opaque type cannot be a pointer; put it in !emitc.ptr")
	}
	return nil
}

func (t PointerType) check() error {
	if is[LValueType](t.Pointee()) {
		return errors.New("a pointer cannot point to an lvalue")
	}
	return nil
}

func parseArrayType(p ir.Parser) ir.Type {
	p.Expect("<")
	shape := p.Dims(false, true)
	at := p.Pos()
	element := p.Type()
	if !isScalar(element) {
		p.ErrorAt(at, "an array cannot hold %s", element)
	}
	p.Expect(">")
	return NewArrayType(shape, element)
}

func printArrayType(p *ir.Printer, t ir.Type) {
	p.Text("<")
	p.Dims(t.(ArrayType).Shape())
	p.Text("x")
	p.Type(t.(ArrayType).ElementType())
	p.Text(">")
}
