package ir

import (
	"math"
	"math/bits"
	"slices"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/internal/usage"
)

// Dynamic stands for a size, stride or offset that is known only at run time.
const Dynamic = math.MinInt64

// A ShapedType is a vector, tensor or memref type. The methods that read the
// shape refuse a type that has no rank.
type ShapedType interface {
	Type
	// ElementType returns the type of each element.
	ElementType() Type
	// HasRank reports whether the number of dimensions is known.
	HasRank() bool
	// Rank returns the number of dimensions.
	Rank() int
	// Dim returns the size of dimension i, or Dynamic.
	Dim(i int) int64
	// Shape returns the size of every dimension.
	Shape() []int64
	// HasStaticShape reports whether there is a rank and no size is Dynamic.
	HasStaticShape() bool
	// NumDynamicDims returns how many sizes are Dynamic.
	NumDynamicDims() int
	// NumElements returns the product of the sizes. It is Dynamic if the shape is
	// not static or the product does not fit an int64.
	NumElements() int64
	// WithElementType returns the same type with other elements.
	WithElementType(element Type) ShapedType
	// WithShape returns a ranked type of the same kind with another shape.
	WithShape(shape ...int64) ShapedType
}

// shaped is what all shaped types share. Its node has the element in types[0]
// and the shape in ints.
type shaped struct{ typeHandle }

// ElementType returns the type of each element.
func (s shaped) ElementType() Type { return s.get().types[0] }

// HasRank reports whether the number of dimensions is known.
func (s shaped) HasRank() bool {
	kind := s.get().kind
	return kind != kindUnrankedTensor && kind != kindUnrankedMemRef
}

func (s shaped) dims() []int64 {
	if !s.HasRank() {
		usage.Panicf("an unranked type has no shape")
	}
	return s.n.ints
}

// Rank returns the number of dimensions.
func (s shaped) Rank() int { return len(s.dims()) }

// Dim returns the size of dimension i, or [Dynamic].
func (s shaped) Dim(i int) int64 { return at("dimension", s.dims(), i) }

// Shape returns the size of every dimension.
func (s shaped) Shape() []int64 { return cloneSlice(s.dims()) }

// HasStaticShape reports whether there is a rank and no size is [Dynamic].
func (s shaped) HasStaticShape() bool { return s.HasRank() && !slices.Contains(s.n.ints, Dynamic) }

// NumDynamicDims returns how many sizes are [Dynamic].
func (s shaped) NumDynamicDims() int {
	n := 0
	for _, size := range s.dims() {
		if size == Dynamic {
			n++
		}
	}
	return n
}

// NumElements returns the product of the sizes. It is [Dynamic] if the shape is
// not static or the product does not fit an int64.
func (s shaped) NumElements() int64 {
	if !s.HasStaticShape() {
		return Dynamic
	}
	if slices.Contains(s.n.ints, 0) {
		return 0
	}
	product := uint64(1)
	for _, size := range s.n.ints {
		var overflow uint64
		if overflow, product = bits.Mul64(product, uint64(size)); overflow != 0 || product > math.MaxInt64 {
			return Dynamic
		}
	}
	return int64(product)
}

func newShaped(kind nodeKind, element Type, shape []int64, attrs ...Attribute) shaped {
	for _, size := range shape {
		if size < 0 && size != Dynamic {
			usage.Panicf("a dimension is zero or more, or ir.Dynamic, not %d", size)
		}
	}
	checkElement(kind, needType(element))
	return shaped{newType(&content{kind: kind, types: []Type{element}, ints: shape, attrs: attrs})}
}

func checkElement(kind nodeKind, element Type) {
	isMemRef := kind == kindMemRef || kind == kindUnrankedMemRef
	isTensor := kind == kindTensor || kind == kindUnrankedTensor
	var ok bool
	switch t := element.(type) {
	case IntegerType, FloatType, IndexType:
		ok = true
	case ComplexType, VectorType:
		ok = isMemRef || isTensor
	case MemRefType, UnrankedMemRefType:
		ok = isMemRef
	case OpaqueType:
		ok = isTensor
	case dialectTyped:
		def := t.dialectType().Def()
		ok = isTensor || isMemRef && def.HasTrait(MemRefElement) || kind == kindVector && def.HasTrait(VectorElement)
	}
	switch {
	case ok:
	case isMemRef:
		usage.Panicf("a memref cannot hold %s", element)
	case isTensor:
		usage.Panicf("a tensor cannot hold %s", element)
	default:
		usage.Panicf("a vector cannot hold %s", element)
	}
}

// ElementTypeOf returns the element type of a shaped type, and any other type itself.
func ElementTypeOf(t Type) Type {
	switch t := t.(type) {
	case IntegerType, FloatType, IndexType: // the common case needs no interface look-up
	case ShapedType:
		return t.ElementType()
	}
	return t
}

// A VectorType is a static shape of elements, as held in SIMD registers.
type VectorType struct{ shaped }

// VectorOf returns the vector type with the given elements and sizes.
func VectorOf(element Type, shape ...int64) VectorType { return ScalableVectorOf(element, shape, nil) }

// ScalableVectorOf returns a vector type in which each dimension marked in
// scalable is a run-time multiple of its size. A nil scalable marks none.
func ScalableVectorOf(element Type, shape []int64, scalable []bool) VectorType {
	if len(scalable) != 0 && len(scalable) != len(shape) {
		usage.Panicf("a vector of rank %d has %d scalable flags", len(shape), len(scalable))
	}
	for _, size := range shape {
		if size <= 0 {
			usage.Panicf("each dimension of a vector is a constant of one or more")
		}
	}
	var flags Attribute
	if slices.Contains(scalable, true) {
		flags = DenseArray(scalable...)
	}
	return VectorType{newShaped(kindVector, element, shape, flags)}
}

// IsScalable reports whether any dimension is scalable.
func (t VectorType) IsScalable() bool { return t.get().attrs[0] != nil }

// IsScalableDim reports whether dimension i is scalable.
func (t VectorType) IsScalableDim(i int) bool {
	checkIndex("dimension", i, t.Rank())
	return t.IsScalable() && t.n.attrs[0].(DenseArrayAttr).Int(i) != 0
}

// ScalableDims reports for each dimension whether it is scalable.
func (t VectorType) ScalableDims() []bool {
	flags := make([]bool, t.Rank())
	for i := range flags {
		flags[i] = t.IsScalableDim(i)
	}
	return flags
}

// WithElementType returns the same type with other elements.
func (t VectorType) WithElementType(element Type) ShapedType {
	return VectorType{newShaped(kindVector, element, t.dims(), t.n.attrs...)}
}

// WithShape returns a vector of another shape. Dimensions stay scalable only if
// the rank stays the same.
func (t VectorType) WithShape(shape ...int64) ShapedType {
	if len(shape) != t.Rank() {
		return VectorOf(t.ElementType(), shape...)
	}
	return ScalableVectorOf(t.ElementType(), shape, t.ScalableDims())
}

func (t VectorType) String() string { return typeString(t) }

// A TensorType is an immutable array of known rank.
type TensorType struct{ shaped }

// TensorOf returns the tensor type with the given elements and sizes.
func TensorOf(element Type, shape ...int64) TensorType {
	return TensorWithEncoding(element, shape, nil)
}

// TensorWithEncoding returns a tensor type with an encoding, which may be nil.
func TensorWithEncoding(element Type, shape []int64, encoding Attribute) TensorType {
	t := TensorType{newShaped(kindTensor, element, shape, encoding)}
	if def := AttrDefOf(encoding); def != nil && def.VerifyUse != nil {
		refuse(def.VerifyUse(encoding, t))
	}
	return t
}

// Encoding returns the tensor's encoding, or nil.
func (t TensorType) Encoding() Attribute { return t.get().attrs[0] }

// WithElementType returns the same type with other elements.
func (t TensorType) WithElementType(element Type) ShapedType {
	return TensorType{newShaped(kindTensor, element, t.dims(), t.Encoding())}
}

// WithShape returns the same type with another shape.
func (t TensorType) WithShape(shape ...int64) ShapedType {
	return TensorType{newShaped(kindTensor, t.ElementType(), shape, t.Encoding())}
}

func (t TensorType) String() string { return typeString(t) }

// An UnrankedTensorType is a tensor whose rank is known only at run time.
type UnrankedTensorType struct{ shaped }

// UnrankedTensorOf returns the type tensor<*xelement>.
func UnrankedTensorOf(element Type) UnrankedTensorType {
	return UnrankedTensorType{newShaped(kindUnrankedTensor, element, nil)}
}

// WithElementType returns the same type with other elements.
func (t UnrankedTensorType) WithElementType(element Type) ShapedType {
	return UnrankedTensorOf(element)
}

// WithShape returns the ranked tensor with the same elements.
func (t UnrankedTensorType) WithShape(shape ...int64) ShapedType {
	return TensorOf(t.ElementType(), shape...)
}

func (t UnrankedTensorType) String() string { return typeString(t) }

// A MemRefType is a reference to an array of known rank in memory.
type MemRefType struct{ shaped }

// MemRefOf returns the row-major memref type in the default memory space.
func MemRefOf(element Type, shape ...int64) MemRefType {
	return MemRefWithLayout(element, shape, nil, nil)
}

// MemRefWithLayout returns a memref type with a layout and a memory space. A nil
// layout is row-major and a nil space is the default one; an identity map and the
// integer 0 mean the same.
func MemRefWithLayout(element Type, shape []int64, layout, space Attribute) MemRefType {
	switch l := layout.(type) {
	case nil:
	case AffineMapAttr:
		if l.Map().NumDims() != len(shape) {
			usage.Panicf("the layout map has %d dimensions, but the memref has rank %d", l.Map().NumDims(), len(shape))
		}
		if l.Map().IsIdentity() {
			layout = nil
		}
	case StridedLayoutAttr:
		if n := len(l.strides()); n != len(shape) {
			usage.Panicf("the layout has %d strides, but the memref has rank %d", n, len(shape))
		}
	default:
		if !IsLayout(layout) {
			usage.Panicf("%s is not a memref layout", layout)
		}
	}
	t := MemRefType{newShaped(kindMemRef, element, shape, layout, memorySpace(space))}
	if def := AttrDefOf(layout); def != nil && def.VerifyUse != nil {
		refuse(def.VerifyUse(layout, t))
	}
	return t
}

// IsLayout reports whether a can be the layout of a memref.
func IsLayout(a Attribute) bool {
	switch a.(type) {
	case AffineMapAttr, StridedLayoutAttr:
		return true
	}
	def := AttrDefOf(a)
	return def != nil && def.HasTrait(MemRefLayout)
}

func memorySpace(space Attribute) Attribute {
	switch s := space.(type) {
	case IntegerAttr:
		if s.IsZero() {
			return nil
		}
	case nil, StringAttr, DictAttr, dialectAttributed:
	default:
		usage.Panicf("%s is not a memory space: use an integer, a string, a dictionary or a dialect's attribute", space)
	}
	return space
}

// Layout returns the layout, or nil if it is row-major.
func (t MemRefType) Layout() Attribute { return t.get().attrs[0] }

// MemorySpace returns the memory space, or nil for the default one.
func (t MemRefType) MemorySpace() Attribute { return t.get().attrs[1] }

// LayoutMap returns the layout as a map from subscripts to a position.
func (t MemRefType) LayoutMap() affine.Map {
	switch l := t.Layout().(type) {
	case AffineMapAttr:
		return l.Map()
	case StridedLayoutAttr:
		return l.Map()
	}
	return affine.Identity(t.Rank())
}

// WithElementType returns the same type with other elements.
func (t MemRefType) WithElementType(element Type) ShapedType {
	return MemRefWithLayout(element, t.dims(), t.Layout(), t.MemorySpace())
}

// WithShape returns a memref of another shape. It keeps its layout only if the
// rank stays the same.
func (t MemRefType) WithShape(shape ...int64) ShapedType {
	if len(shape) != t.Rank() {
		return MemRefWithLayout(t.ElementType(), shape, nil, t.MemorySpace())
	}
	return MemRefWithLayout(t.ElementType(), shape, t.Layout(), t.MemorySpace())
}

func (t MemRefType) String() string { return typeString(t) }

// An UnrankedMemRefType is a memref whose rank is known only at run time.
type UnrankedMemRefType struct{ shaped }

// UnrankedMemRefOf returns the type memref<*xelement, space>. The space may be nil.
func UnrankedMemRefOf(element Type, space Attribute) UnrankedMemRefType {
	return UnrankedMemRefType{newShaped(kindUnrankedMemRef, element, nil, memorySpace(space))}
}

// MemorySpace returns the memory space, or nil for the default one.
func (t UnrankedMemRefType) MemorySpace() Attribute { return t.get().attrs[0] }

// WithElementType returns the same type with other elements.
func (t UnrankedMemRefType) WithElementType(element Type) ShapedType {
	return UnrankedMemRefOf(element, t.MemorySpace())
}

// WithShape returns the row-major memref with the same elements and memory space.
func (t UnrankedMemRefType) WithShape(shape ...int64) ShapedType {
	return MemRefWithLayout(t.ElementType(), shape, nil, t.MemorySpace())
}

func (t UnrankedMemRefType) String() string { return typeString(t) }
