//go:build !linux

package memory

// Populate reports false, since only Linux can back many pages with memory in one call.
func Populate([]byte) bool { return false }
