//go:build amd64 || arm64

package memory

import "unsafe"

//go:noescape
func fetch(a, b, c, d unsafe.Pointer)
