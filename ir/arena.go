package ir

import "unsafe"

// An arena hands out the storage of operations from slabs. Each isolated op has
// one for the ops inside it, so that they are edited without locks and freed
// together. Slots are never reused.
type arena struct {
	ops    slab[Operation]
	uses   slab[Use]
	values slab[Value]
	attrs  slab[Attribute]

	types []Type // scratch for inference
	// registered caches dialects that are known to be registered in context.
	registered [4]*Dialect
	context    *Context
}

type slab[T any] struct {
	free []T
	size int // of the last slab, in elements
}

// slabBytes leaves room for the allocator's header within a size class.
const slabBytes = 8192 - 8

// take returns n zero elements in a row.
func (s *slab[T]) take(n int) []T {
	if n > len(s.free) {
		var element T
		s.size = min(max(2*s.size, 4), slabBytes/int(unsafe.Sizeof(element)))
		if n > s.size/2 {
			return make([]T, n)
		}
		s.free = make([]T, s.size)
	}
	taken := s.free[:n:n]
	s.free = s.free[n:]
	return taken
}

// register makes sure that d is registered in c.
func (a *arena) register(c *Context, d *Dialect) {
	if a.context != c {
		a.context, a.registered = c, [4]*Dialect{}
	}
	for _, known := range &a.registered {
		if known == d {
			return
		}
	}
	if c.Dialect(d.name) != d {
		c.Register(d)
	}
	copy(a.registered[1:], a.registered[:])
	a.registered[0] = d
}

// first returns a pointer from which unsafe.Slice can give s back.
func first[T any](s []T) *T {
	if len(s) == 0 {
		return nil
	}
	return &s[0]
}
