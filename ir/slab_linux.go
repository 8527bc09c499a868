package ir

import "syscall"

// populate has the system back whole pages with memory in one call, which costs far less
// than a fault for each. It reports whether it could.
func populate(pages []byte) bool {
	const populateWrite = 23 // MADV_POPULATE_WRITE, since Linux 5.14
	return syscall.Madvise(pages, populateWrite) == nil
}
