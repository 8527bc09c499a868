package jit

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"unsafe"

	"github.com/gomlir/gomlir/ir"
)

// An Array is a tensor or a memref of any rank.
type Array[T any] struct {
	Shape []int
	// Data has the elements in row-major order.
	Data []T
}

// The fields of an Array.
const (
	shapeField = iota
	dataField
)

func (Array[T]) array() {}

func isArray(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && t.NumField() == 2 && t.Field(dataField).Name == "Data" &&
		t.Implements(reflect.TypeFor[interface{ array() }]())
}

// A frame is the address of the words that a call passes.
type frame struct{ start unsafe.Pointer }

func (f frame) at(word int) unsafe.Pointer { return unsafe.Add(f.start, word*wordSize) }

func (f frame) scalar(s *slot, t reflect.Type) reflect.Value {
	return reflect.NewAt(t, f.at(s.word)).Elem()
}

// A descriptor is an array in a frame.
type descriptor struct {
	// pointers is the allocated pointer, and then the aligned one.
	pointers       *[2]unsafe.Pointer
	offset         *int64
	sizes, strides []int64
}

func (f frame) descriptor(s *slot) descriptor {
	rank := s.array.Rank()
	numbers := unsafe.Slice((*int64)(f.at(s.word+2)), 1+2*rank)
	return descriptor{(*[2]unsafe.Pointer)(f.at(s.word)), &numbers[0], numbers[1 : 1+rank], numbers[1+rank:]}
}

// rowMajor returns the strides of a shape without gaps, and its number of elements, or -1
// if that is no number.
func rowMajor(sizes []int64) (strides []int64, n int64) {
	strides, n = make([]int64, len(sizes)), 1
	for i, size := range slices.Backward(sizes) {
		if strides[i] = n; size < 0 || size > 0 && n > (1<<62)/size {
			return strides, -1
		}
		n *= size
	}
	return strides, n
}

// putArray describes a Go slice or [Array] in a frame, and pins its elements.
func (f frame) putArray(s *slot, v reflect.Value, pinner *runtime.Pinner) error {
	data, shape := v, s.array.Shape()
	if v.Kind() == reflect.Struct {
		data, shape = v.Field(dataField), nil
		for _, size := range v.Field(shapeField).Interface().([]int) {
			shape = append(shape, int64(size))
		}
	} else if !s.array.HasStaticShape() {
		shape = []int64{int64(v.Len())}
	}
	fits := func(want, got int64) bool { return want == ir.Dynamic || want == got }
	strides, n := rowMajor(shape)
	if !slices.EqualFunc(s.array.Shape(), shape, fits) {
		return fmt.Errorf("the shape %v does not fit %s", shape, s.t)
	}
	if n != int64(data.Len()) {
		return fmt.Errorf("%d elements do not fill the shape %v of %s", data.Len(), shape, s.t)
	}
	if memref, ok := s.t.(ir.MemRefType); ok && n > 0 {
		if want, offset, strided := memref.Strides(); !strided || !fits(offset, 0) || !slices.EqualFunc(want, strides, fits) {
			return fmt.Errorf("elements in row-major order do not fit the layout of %s", s.t)
		}
	}
	d := f.descriptor(s)
	if n > 0 {
		pinner.Pin(data.UnsafePointer())
		*d.pointers = [2]unsafe.Pointer{data.UnsafePointer(), data.UnsafePointer()}
	}
	copy(d.sizes, shape)
	copy(d.strides, strides)
	return nil
}

func sliceType(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Struct {
		return t.Field(dataField).Type
	}
	return t
}

// view returns the elements in place, as a slice of type t, if they have no gaps.
func (d descriptor) view(t reflect.Type) (reflect.Value, bool) {
	strides, n := rowMajor(d.sizes)
	if n <= 0 {
		return reflect.MakeSlice(t, 0, 0), true
	}
	for i, size := range d.sizes {
		if size > 1 && d.strides[i] != strides[i] {
			return reflect.Value{}, false
		}
	}
	return reflect.SliceAt(t.Elem(), unsafe.Add(d.pointers[1], *d.offset*int64(t.Elem().Size())), int(n)).Convert(t), true
}

// clone returns a copy of the elements, as a slice of type t.
func (d descriptor) clone(t reflect.Type) reflect.Value {
	_, n := rowMajor(d.sizes)
	data := reflect.MakeSlice(t, int(max(n, 0)), int(max(n, 0)))
	if elements, ok := d.view(t); ok {
		reflect.Copy(data, elements)
		return data
	}
	d.each(t.Elem(), func(i int, element reflect.Value) { data.Index(i).Set(element) })
	return data
}

// each visits the elements in row-major order.
func (d descriptor) each(t reflect.Type, visit func(i int, element reflect.Value)) {
	_, n := rowMajor(d.sizes)
	for i := range n {
		at, rest := *d.offset, i
		for dim, size := range slices.Backward(d.sizes) {
			at, rest = at+rest%size*d.strides[dim], rest/size
		}
		visit(int(i), reflect.NewAt(t, unsafe.Add(d.pointers[1], at*int64(t.Size()))).Elem())
	}
}

// wrap makes data a value of t, a slice or an [Array].
func (d descriptor) wrap(t reflect.Type, data reflect.Value) reflect.Value {
	if t.Kind() == reflect.Slice {
		return data
	}
	shape := make([]int, len(d.sizes))
	for i, size := range d.sizes {
		shape[i] = int(size)
	}
	array := reflect.New(t).Elem()
	array.Field(shapeField).Set(reflect.ValueOf(shape))
	array.Field(dataField).Set(data)
	return array
}
