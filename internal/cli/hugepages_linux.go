package cli

import (
	"runtime"
	"syscall"
)

// preferHugePages asks for the next size bytes of the heap to be made of huge pages, which
// many systems give only on request. Faults of small pages would take a sixth of a run.
//
// Go has no such setting. So a block is allocated, marked and dropped, all without being
// touched, and the heap then grows into its place.
func preferHugePages(size int) {
	_ = syscall.Madvise(make([]byte, size), syscall.MADV_HUGEPAGE) // only a hint
	runtime.GC()
}
