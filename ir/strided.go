package ir

import (
	"github.com/gomlir/gomlir/affine"
)

// A StridedLayoutAttr lays a memref out by an offset and a stride for each
// dimension, counted in elements. Any of them may be [Dynamic].
type StridedLayoutAttr struct{ attrHandle }

// Strided returns the layout strided<[strides], offset: offset>.
func Strided(offset int64, strides ...int64) StridedLayoutAttr {
	var room [8]int64
	return StridedLayoutAttr{newAttr(&content{kind: kindStrided, ints: append(append(room[:0], offset), strides...)})}
}

func (a StridedLayoutAttr) strides() []int64 { return a.get().ints[1:] }

// Offset returns the position of the first element.
func (a StridedLayoutAttr) Offset() int64 { return a.get().ints[0] }

// Strides returns the step of each dimension.
func (a StridedLayoutAttr) Strides() []int64 { return cloneSlice(a.strides()) }

// Map returns the layout as an affine map, with a symbol for each dynamic number.
func (a StridedLayoutAttr) Map() affine.Map {
	symbols := 0
	term := func(n int64) affine.Expr {
		if n != Dynamic {
			return affine.Const(n)
		}
		symbols++
		return affine.Symbol(symbols - 1)
	}
	position := term(a.Offset())
	for i, stride := range a.strides() {
		position = position.Add(affine.Dim(i).Mul(term(stride)))
	}
	return affine.NewMap(len(a.strides()), symbols, position)
}

func (a StridedLayoutAttr) String() string { return attrString(a) }

// Strides returns the step of each dimension and the position of the first
// element, either of which may be [Dynamic]. It reports false if the layout
// cannot be written that way.
func (t MemRefType) Strides() (strides []int64, offset int64, ok bool) {
	switch layout := t.Layout().(type) {
	case nil:
		return rowMajorStrides(t.dims()), 0, true
	case StridedLayoutAttr:
		return layout.Strides(), layout.Offset(), true
	case AffineMapAttr:
		return mapStrides(layout.Map())
	}
	return nil, 0, false
}

func rowMajorStrides(shape []int64) []int64 {
	strides := make([]int64, len(shape))
	step := int64(1)
	for i := len(shape) - 1; i >= 0; i-- {
		strides[i] = step
		if step != Dynamic && shape[i] > 0 {
			step *= shape[i]
		} else {
			step = Dynamic
		}
	}
	return strides
}

func mapStrides(m affine.Map) (strides []int64, offset int64, ok bool) {
	if m.NumResults() != 1 {
		return nil, 0, false
	}
	// terms[i] is the factor of dimension i; the last is the offset.
	terms := make([]affine.Expr, m.NumDims()+1)
	var collect func(e, factor affine.Expr) bool
	collect = func(e, factor affine.Expr) bool {
		switch e.Kind() {
		case affine.KindDim:
			terms[e.Position()] = terms[e.Position()].Add(factor)
		case affine.KindConst, affine.KindSymbol:
			terms[m.NumDims()] = terms[m.NumDims()].Add(e.Mul(factor))
		case affine.KindAdd:
			return collect(e.LHS(), factor) && collect(e.RHS(), factor)
		case affine.KindMul:
			if e.LHS().IsSymbolic() {
				return collect(e.RHS(), factor.Mul(e.LHS()))
			}
			return collect(e.LHS(), factor.Mul(e.RHS()))
		default:
			return false
		}
		return true
	}
	if !collect(m.Result(0).Simplify(m.NumDims(), m.NumSymbols()), affine.Const(1)) {
		return nil, 0, false
	}
	numbers := make([]int64, len(terms))
	for i, term := range terms {
		n, isConst := term.Simplify(m.NumDims(), m.NumSymbols()).Const()
		if !isConst {
			n = Dynamic
		}
		numbers[i] = n
	}
	return numbers[:m.NumDims():m.NumDims()], numbers[m.NumDims()], true
}
