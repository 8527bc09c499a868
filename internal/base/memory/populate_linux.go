package memory

import "syscall"

// Populate has the system back pages with memory in one call, which costs far less than a fault
// for each. The bytes must start a page. It reports whether it could.
func Populate(pages []byte) bool {
	const populateWrite = 23 // MADV_POPULATE_WRITE, since Linux 5.14
	return syscall.Madvise(pages, populateWrite) == nil
}
