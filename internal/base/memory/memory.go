// Package memory tells the system and the processor which memory is about to be used. That changes
// only how long the use takes.
package memory

import "unsafe"

// Make is make for elements that will all be used, and has written to each page of them. Nil checks
// and write barriers read before they write, and a fresh page that is first read faults twice, the
// second time interrupting every core.
func Make[T any](n int) []T {
	const (
		pageSize = 4096
		ownPages = 32 << 10 // a larger object starts a page and shares none
	)
	all := make([]T, n)
	if n > 0 {
		raw := unsafe.Slice((*byte)(unsafe.Pointer(&all[0])), uintptr(n)*unsafe.Sizeof(all[0]))
		if len(raw) > ownPages && Populate(raw) {
			return all
		}
		for i := len(raw) - 1; i > 0; i -= pageSize {
			raw[i] = 0
		}
		raw[0] = 0
	}
	return all
}

// New is [Make] for one element.
func New[T any]() *T { return &Make[T](1)[0] }

// Fetch starts loading into the cache what lies some way past each of four places, which may be nil.
// It is for a loop that moves up through four arrays. The processor would do so itself, but for
// irregular steps, and it gives up at the end of each page.
func Fetch[A, B, C, D any](a *A, b *B, c *C, d *D) {
	fetch(unsafe.Pointer(a), unsafe.Pointer(b), unsafe.Pointer(c), unsafe.Pointer(d))
}
