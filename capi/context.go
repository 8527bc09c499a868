//go:build mlir

package capi

// #include "bridge.h"
import "C"

import "github.com/gomlir/gomlir/ir"

// NewDialectRegistry returns a registry of all of MLIR's own dialects. A dialect that
// exists only in Go has no C form.
func NewDialectRegistry() DialectRegistry {
	registry := C.mlirDialectRegistryCreate()
	C.mlirRegisterAllDialects(registry)
	return DialectRegistry{registry.ptr}
}

// ImportDialectRegistry returns those of candidates whose names are in the registry.
func ImportDialectRegistry(h DialectRegistry, candidates ...*ir.Dialect) []*ir.Dialect {
	c := Context{C.mlirContextCreateWithRegistry(h.c(), false).ptr}
	defer c.Destroy()
	return c.loadAll(candidates)
}

// ExportContext returns a new context that has loaded the dialects of ctx, and can load
// the rest of MLIR's. It allows unregistered dialects if ctx does, or has one that MLIR lacks.
func ExportContext(ctx *ir.Context) Context {
	dialects := ctx.Dialects()
	registry := NewDialectRegistry()
	defer registry.Destroy()
	c := Context{C.mlirContextCreateWithRegistry(registry.c(), C.bool(!ctx.IsSingleThreaded())).ptr}
	lacksSome := len(c.loadAll(dialects)) < len(dialects)
	C.mlirContextSetAllowUnregisteredDialects(c.c(), C.bool(lacksSome || ctx.AllowsUnregistered()))
	return c
}

// ImportContext returns a new context with those of candidates that h can load, which h
// then has loaded. It allows unregistered dialects if h does.
func ImportContext(h Context, candidates ...*ir.Dialect) *ir.Context {
	options := []ir.ContextOption{ir.WithDialects(h.loadAll(candidates)...)}
	if C.mlirContextGetAllowUnregisteredDialects(h.c()) {
		options = append(options, ir.AllowUnregistered())
	}
	return ir.NewContext(options...)
}

func (h Context) load(dialect string) bool {
	return C.mlirContextGetOrLoadDialect(h.c(), borrow(dialect)).ptr != nil
}

func (h Context) loadAll(dialects []*ir.Dialect) (loaded []*ir.Dialect) {
	for _, d := range dialects {
		if h.load(d.Name()) {
			loaded = append(loaded, d)
		}
	}
	return loaded
}
