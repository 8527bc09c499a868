package llvm

import "github.com/gomlir/gomlir/ir"

func is[T ir.Type](t ir.Type) bool {
	_, ok := t.(T)
	return ok
}

// IsCompatibleOuterType reports whether LLVM IR has t, leaving aside the types within it.
func IsCompatibleOuterType(t ir.Type) bool {
	switch t := t.(type) {
	case ir.IntegerType:
		return t.Signedness() == ir.Signless
	case ir.FloatType:
		return isBuiltinFloat(t)
	case ir.VectorType:
		return t.Rank() == 1
	case PointerType, StructType, ArrayType, FunctionType, VoidType, TokenType,
		LabelType, MetadataType, PPCFP128Type, TargetExtType, X86AMXType:
		return true
	}
	return isForeignPointer(t)
}

// IsCompatibleType reports whether LLVM IR has t and every type within it.
func IsCompatibleType(t ir.Type) bool {
	var search typeSearch
	return !search.finds(t, func(t ir.Type) bool { return !IsCompatibleOuterType(t) })
}

// IsCompatibleFloatingPointType reports whether t is one of the float types of LLVM IR.
func IsCompatibleFloatingPointType(t ir.Type) bool { return isBuiltinFloat(t) || is[PPCFP128Type](t) }

// IsCompatibleVectorType reports whether t is a vector that LLVM IR has: of one dimension,
// and of integers, floats or pointers.
func IsCompatibleVectorType(t ir.Type) bool {
	vector, ok := t.(ir.VectorType)
	if !ok || vector.Rank() != 1 {
		return false
	}
	element := vector.ElementType()
	return isSignless(element) || isBuiltinFloat(element) || is[PointerType](element) || isForeignPointer(element)
}

func isSignless(t ir.Type) bool {
	integer, ok := t.(ir.IntegerType)
	return ok && integer.Signedness() == ir.Signless
}

func isBuiltinFloat(t ir.Type) bool {
	float, _ := t.(ir.FloatType)
	switch float {
	case ir.BF16, ir.F16, ir.F32, ir.F64, ir.F80, ir.F128:
		return is[ir.FloatType](t)
	}
	return false
}

// isForeignPointer recognises a !ptr.ptr into an address space of LLVM.
func isForeignPointer(t ir.Type) bool {
	if t == nil {
		return false
	}
	pointer, ok := ir.DialectTypeOf(t)
	if !ok || pointer.Def().Name != "ptr.ptr" {
		return false
	}
	space := ir.AttrDefOf(pointer.Param(0))
	return space != nil && space.HasTrait("LLVMAddrSpaceAttrInterface")
}

func isLoadableType(t ir.Type) bool {
	switch t := t.(type) {
	case nil, VoidType, FunctionType:
		return false
	case StructType:
		return !t.IsOpaque()
	case TargetExtType:
		return t.canBeInMemory()
	}
	if IsCompatibleOuterType(t) {
		return true
	}
	def := ir.TypeDefOf(t)
	return def != nil && def.HasTrait("PointerElementTypeInterface")
}

// A typeSearch looks through the types within a type.
type typeSearch struct {
	visits int
	// seen stops recursion and repeated work. Small types, the usual ones, never need it.
	seen map[ir.Type]bool
}

func (s *typeSearch) finds(t ir.Type, wanted func(ir.Type) bool) bool {
	if wanted(t) {
		return true
	}
	switch u := t.(type) {
	case ir.VectorType:
		return wanted(u.ElementType())
	case ArrayType:
		return s.finds(u.ElementType(), wanted)
	case StructType:
		return s.isNew(t) && s.findsIn(u.fields(), wanted)
	case FunctionType:
		return s.isNew(t) && (s.finds(u.ReturnType(), wanted) || s.findsIn(u.inputs(), wanted))
	case TargetExtType:
		return s.isNew(t) && s.findsIn(u.Param(1).(ir.ArrayAttr), wanted)
	}
	return false
}

func (s *typeSearch) findsIn(list ir.ArrayAttr, wanted func(ir.Type) bool) bool {
	for i := range list.Len() {
		if s.finds(typeAt(list, i), wanted) {
			return true
		}
	}
	return false
}

func (s *typeSearch) isNew(t ir.Type) bool {
	const smallType = 16
	if s.visits++; s.visits <= smallType {
		return true
	}
	if s.seen[t] {
		return false
	}
	if s.seen == nil {
		s.seen = map[ir.Type]bool{}
	}
	s.seen[t] = true
	return true
}

func isScalableVectorType(t ir.Type) bool {
	vector, ok := t.(ir.VectorType)
	return ok && vector.IsScalable()
}

// vectorLength is the number of elements, which for a scalable vector is the least number.
func vectorLength(t ir.Type) int64 {
	if vector, ok := t.(ir.VectorType); ok {
		return vector.NumElements()
	}
	return 0
}

// sameLength reports whether two vectors have one length, fixed or scalable.
func sameLength(a, b ir.Type) bool {
	return vectorLength(a) == vectorLength(b) && isScalableVectorType(a) == isScalableVectorType(b)
}

// scalarOf returns the element type of a vector, and any other type as it is.
func scalarOf(t ir.Type) ir.Type {
	if vector, ok := t.(ir.VectorType); ok {
		return vector.ElementType()
	}
	return t
}

// scalarWidth returns the bits of an integer or a float, and otherwise 0.
func scalarWidth(t ir.Type) int64 {
	switch t := t.(type) {
	case ir.IntegerType:
		return int64(t.Width())
	case ir.FloatType:
		return int64(t.Width())
	case PPCFP128Type:
		return 128
	}
	return 0
}

// The generated rules call these.

func isCompatibleOuterType(t ir.Type) bool         { return IsCompatibleOuterType(t) }
func isCompatibleVectorType(t ir.Type) bool        { return IsCompatibleVectorType(t) }
func isCompatibleFloatingPointType(t ir.Type) bool { return IsCompatibleFloatingPointType(t) }
func getVectorNumElements(t ir.Type) int64         { return vectorLength(t) }
func getVectorBitWidth(t ir.Type) int64            { return vectorLength(t) * scalarWidth(scalarOf(t)) }

func getValAndBoolStructType(t ir.Type) ir.Type {
	if t == nil || !canBeMember(t) {
		return nil
	}
	return NewStructType(t, ir.I1)
}
