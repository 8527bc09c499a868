package dense

import "slices"

// A View is some of the elements of Data: the one at an index is number Offset + the sum of index[i] * Strides[i].
// A stride of 0 repeats an element, and a negative one goes backwards.
type View struct {
	Data []byte
	// Size is the bytes of an element.
	Size, Offset   int
	Shape, Strides []int
}

// View returns all the elements of t. It puts the strides in room, if they fit.
func (t *Tensor) View(room []int) View {
	return View{Data: t.Data, Size: t.Elem.Size, Shape: t.Shape, Strides: RowMajor(room, t.Shape)}
}

// Zeros returns n zeros, in room if they fit. With an array on the stack for room, it seldom allocates.
func Zeros(room []int, n int) []int {
	if n > cap(room) {
		return make([]int, n)
	}
	clear(room[:n])
	return room[:n]
}

// RowMajor returns the strides of a shape without gaps, in room if they fit.
func RowMajor(room, shape []int) []int {
	strides, n := Zeros(room, len(shape)), 1
	for i := len(shape) - 1; i >= 0; i-- {
		strides[i] = n
		n *= shape[i]
	}
	return strides
}

// IsEmpty reports whether a shape has no elements.
func IsEmpty(shape []int) bool { return slices.Contains(shape, 0) }

// Next steps index on in row-major order. After the last it reports false, and index is zeros again.
//
//	for more := !dense.IsEmpty(shape); more; more = dense.Next(index, shape) {
func Next(index, shape []int) bool {
	for i := len(index) - 1; i >= 0; i-- {
		if index[i]++; index[i] < shape[i] {
			return true
		}
		index[i] = 0
	}
	return false
}

// IndexAt returns the index of element number n of a shape, in room if it fits.
func IndexAt(room, shape []int, n int) []int {
	index := Zeros(room, len(shape))
	for i := len(shape) - 1; n > 0; i-- {
		index[i], n = n%shape[i], n/shape[i]
	}
	return index
}

// Dot returns how far index is from the first element.
func Dot(index, strides []int) int {
	n := 0
	for i, at := range index {
		n += at * strides[i]
	}
	return n
}

// At returns the bytes of the element at index.
func (v *View) At(index []int) []byte {
	return v.Data[(v.Offset+Dot(index, v.Strides))*v.Size:][:v.Size]
}

// IsContiguous reports whether the elements lie in row-major order without gaps.
func (v *View) IsContiguous() bool {
	n := 1
	for i, size := range slices.Backward(v.Shape) {
		if size != 1 && v.Strides[i] != n {
			return IsEmpty(v.Shape)
		}
		n *= size
	}
	return true
}

// Span returns the numbers of the first and the last element that a view which is not empty reaches.
func (v *View) Span() (first, last int) {
	first, last = v.Offset, v.Offset
	for i, size := range v.Shape {
		first += min(0, (size-1)*v.Strides[i])
		last += max(0, (size-1)*v.Strides[i])
	}
	return first, last
}

// MayOverlap reports whether two views could share a byte.
func MayOverlap(a, b *View) bool {
	if IsEmpty(a.Shape) || IsEmpty(b.Shape) {
		return false
	}
	bounds := func(v *View) (start, end uintptr) {
		first, last := v.Span()
		return Address(v.Data) + uintptr(first*v.Size), Address(v.Data) + uintptr((last+1)*v.Size)
	}
	aStart, aEnd := bounds(a)
	bStart, bEnd := bounds(b)
	return aStart < bEnd && bStart < aEnd
}
