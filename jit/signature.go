package jit

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

// Go and compiled code pass values in a frame of 8-byte words. A scalar takes one word, or
// two if it is complex. An array is MLIR's descriptor: the allocated and the aligned
// pointer, an offset, and then a size and after those a stride for each dimension.
const wordSize = 8

type signature struct {
	args, results []slot
	words         int
}

// A slot is the place of one argument or result in a frame.
type slot struct {
	t    ir.Type
	word int
	// array is nil for a scalar.
	array ir.ShapedType
	scalar
}

// A scalar is the type of a number, or of an array's elements.
type scalar struct {
	llvm string
	// kinds lists the Go types that may stand for it.
	kinds []reflect.Kind
}

func scalarOf(t ir.Type) (scalar, bool) {
	if integer, ok := t.(ir.IntegerType); ok {
		t = ir.IntegerOf(integer.Width(), ir.Signless)
	}
	s, ok := map[ir.Type]scalar{
		ir.I1:                {"i1", []reflect.Kind{reflect.Bool}},
		ir.I8:                {"i8", []reflect.Kind{reflect.Int8, reflect.Uint8}},
		ir.I16:               {"i16", []reflect.Kind{reflect.Int16, reflect.Uint16}},
		ir.I32:               {"i32", []reflect.Kind{reflect.Int32, reflect.Uint32}},
		ir.I64:               {"i64", []reflect.Kind{reflect.Int64, reflect.Uint64, reflect.Int, reflect.Uint}},
		ir.Index:             {"i64", []reflect.Kind{reflect.Int, reflect.Int64, reflect.Uint, reflect.Uint64}},
		ir.F16:               {"half", []reflect.Kind{reflect.Uint16}},
		ir.BF16:              {"bfloat", []reflect.Kind{reflect.Uint16}},
		ir.F32:               {"float", []reflect.Kind{reflect.Float32}},
		ir.F64:               {"double", []reflect.Kind{reflect.Float64}},
		ir.ComplexOf(ir.F32): {"{ float, float }", []reflect.Kind{reflect.Complex64}},
		ir.ComplexOf(ir.F64): {"{ double, double }", []reflect.Kind{reflect.Complex128}},
	}[t]
	return s, ok
}

func signatureOf(t ir.FunctionType) (s signature, err error) {
	var slots []slot
	for _, t := range append(t.Inputs(), t.Results()...) {
		next, element, words := slot{t: t, word: s.words}, t, 2
		memref, isMemRef := t.(ir.MemRefType)
		if _, isTensor := t.(ir.TensorType); isTensor || isMemRef && memref.MemorySpace() == nil {
			next.array = t.(ir.ShapedType)
			element, words = next.array.ElementType(), 3+2*next.array.Rank()
		}
		var ok bool
		if next.scalar, ok = scalarOf(element); !ok {
			return s, fmt.Errorf("no Go type stands for %s", t)
		}
		slots, s.words = append(slots, next), s.words+words
	}
	s.args, s.results = slots[:t.NumInputs()], slots[t.NumInputs():]
	return s, nil
}

// llvmType returns the type of the slot as one value.
func (s *slot) llvmType() string {
	switch {
	case s.array == nil:
		return s.llvm
	case s.array.Rank() == 0:
		return "{ ptr, ptr, i64 }"
	}
	return fmt.Sprintf("{ ptr, ptr, i64, [%d x i64], [%[1]d x i64] }", s.array.Rank())
}

// A parameter is one argument of a function in LLVM, where each word of an array is its own.
type parameter struct {
	llvm string
	word int
}

func (s *signature) parameters() (list []parameter) {
	for _, arg := range s.args {
		types := []string{arg.llvm}
		if arg.array != nil {
			types = append([]string{"ptr", "ptr"}, slices.Repeat([]string{"i64"}, 1+2*arg.array.Rank())...)
		}
		for i, t := range types {
			list = append(list, parameter{t, arg.word + i})
		}
	}
	return list
}

func (s *signature) returnType() string {
	var types []string
	for _, result := range s.results {
		types = append(types, result.llvmType())
	}
	switch len(types) {
	case 0:
		return "void"
	case 1:
		return types[0]
	}
	return "{ " + strings.Join(types, ", ") + " }"
}

// check compares a Go function's parameters, and its first results, with the signature.
func (s *signature) check(t reflect.Type, results int) error {
	if t.IsVariadic() || t.NumIn() != len(s.args) || results != len(s.results) {
		return fmt.Errorf("it has %d arguments and %d results, which %s does not match", len(s.args), len(s.results), t)
	}
	for i, arg := range s.args {
		if err := arg.check(t.In(i)); err != nil {
			return fmt.Errorf("argument %d: %w", i, err)
		}
	}
	for i, result := range s.results {
		if err := result.check(t.Out(i)); err != nil {
			return fmt.Errorf("result %d: %w", i, err)
		}
	}
	return nil
}

func (s *slot) check(t reflect.Type) error {
	element, want := t, s.kinds[0].String()
	if s.array != nil {
		flat := s.array.Rank() == 1 || s.array.HasStaticShape()
		if want = "jit.Array[" + want + "]"; flat {
			want = "[]" + s.kinds[0].String()
		}
		switch {
		case isArray(t):
			element = t.Field(dataField).Type.Elem()
		case t.Kind() == reflect.Slice && flat:
			element = t.Elem()
		default:
			element = nil
		}
	}
	narrowInt := element != nil && element.Size() < wordSize && s.llvm == "i64"
	if element == nil || narrowInt || !slices.Contains(s.kinds, element.Kind()) {
		return fmt.Errorf("%s needs %s, not %s", s.t, want, t)
	}
	return nil
}
