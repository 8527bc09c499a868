package ir

import "unsafe"

// A slab hands out zero elements from arrays that double in size.
type slab[T any] struct {
	all   []T
	used  int
	limit int // the most elements in the next array; 0 for as many as slabBytes holds
}

// slabBytes leaves room for the allocator's header within a size class.
const slabBytes = 8192 - 8

func (s *slab[T]) isEmpty() bool { return s.used == len(s.all) }

// take returns n zero elements in a row.
func (s *slab[T]) take(n int) []T {
	if n > len(s.all)-s.used {
		return s.grow(n)
	}
	s.used += n
	return s.all[s.used-n : s.used : s.used]
}

func (s *slab[T]) grow(n int) []T {
	limit := s.limit
	if limit == 0 {
		var element T
		limit = slabBytes / int(unsafe.Sizeof(element))
	}
	size := min(max(2*len(s.all), 4), limit)
	if n > size/2 {
		return newSlab[T](n)
	}
	s.all, s.used = newSlab[T](size), n
	return s.all[:n:n]
}

// reserve makes the next n elements come from one array, of just that size.
func (s *slab[T]) reserve(n int) { s.all, s.used = newSlab[T](n), 0 }

// newSlab returns n zero elements, having written to each page of them. Nil checks and
// write barriers read before they write, and a fresh page that is first read faults twice,
// the second time interrupting every core.
func newSlab[T any](n int) []T {
	const (
		pageSize = 4096
		ownPages = 32 << 10 // a larger object starts a page and shares none
	)
	all := make([]T, n)
	if n > 0 {
		raw := unsafe.Slice((*byte)(unsafe.Pointer(&all[0])), uintptr(n)*unsafe.Sizeof(all[0]))
		if len(raw) > ownPages && populate(raw) {
			return all
		}
		for i := len(raw) - 1; i > 0; i -= pageSize {
			raw[i] = 0
		}
		raw[0] = 0
	}
	return all
}
