// Package capi passes IR to and from native code, as handles of MLIR's C API.
//
// It needs cgo, the build tag mlir, and MLIR 22's libraries (Debian: libmlir-22-dev and
// llvm-22-dev). Without the tag it is empty. If MLIR is not in /usr/lib/llvm-22, say
// where it is in CGO_CFLAGS and CGO_LDFLAGS.
//
// Go cannot share C types between packages, so a handle here is a struct around the
// pointer that the C struct of the same name holds:
//
//	c := capi.ExportContext(m.Context())
//	defer c.Destroy()
//	h, err := capi.ExportModule(c, m)
//	if err != nil {
//		return err
//	}
//	defer h.Destroy()
//	C.edit(C.MlirModule{ptr: h.Ptr})
//	edited, err := capi.ImportModule(m.Context(), h)
//
// # Ownership
//
// Export and Import both copy, so an edit on one side does not show on the other. Import
// leaves the handle with its owner, and its result does not depend on it.
//
// The caller owns each exported handle that has a Destroy method, and must either call
// that or give the handle to C code that takes it over. Other handles belong to their
// context or to the op around them. A context is destroyed after all that is in it.
//
// A null handle is misuse, and panics. A destroyed one cannot be told from a live one,
// and may crash the process, as in C. Only one goroutine at a time may use a context.
package capi
