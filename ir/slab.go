package ir

import (
	"unsafe"

	"github.com/gomlir/gomlir/internal/base/memory"
)

// A slab hands out zero elements from arrays that grow in size.
type slab[T any] struct {
	all   []T
	used  int
	limit int32 // the most elements in the next array; 0 to go by bytes
	grown int32 // how many arrays there have been, up to manyArrays
}

const (
	// smallSlabBytes leaves room for the allocator's header within a size class.
	smallSlabBytes = 8192 - 8
	// A slab that has filled manyArrays goes on with large ones, which [memory.Make] gets for less.
	largeSlabBytes = 40 << 10
	manyArrays     = 20
)

func (s *slab[T]) isEmpty() bool { return s.used == len(s.all) }

// one returns a zero element.
func (s *slab[T]) one() *T { return &s.take(1)[0] }

// take returns n zero elements in a row.
func (s *slab[T]) take(n int) []T {
	if n > len(s.all)-s.used {
		return s.grow(n)
	}
	s.used += n
	return s.all[s.used-n : s.used : s.used]
}

func (s *slab[T]) grow(n int) []T {
	var element T
	size := max(2*len(s.all), 4)
	switch elementSize := int(unsafe.Sizeof(element)); {
	case s.limit > 0:
		size = min(size, int(s.limit))
	case s.grown == manyArrays:
		size = largeSlabBytes / elementSize
	default:
		size = min(size, smallSlabBytes/elementSize)
	}
	if n > size/2 {
		return memory.Make[T](n)
	}
	s.all, s.used, s.grown = memory.Make[T](size), n, min(s.grown+1, manyArrays)
	return s.all[:n:n]
}

// reserve makes the next n elements come from one array, of just that size.
func (s *slab[T]) reserve(n int) { s.all, s.used = memory.Make[T](n), 0 }
