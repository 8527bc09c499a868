package ir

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
