//go:build mlir

package capi

// #include "bridge.h"
import "C"

import (
	"fmt"
	"strings"
	"sync"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/pass"
)

var registerPasses sync.Once

// ExportPassManager returns a pass manager with MLIR's passes of the names and options
// in p. A pass that exists only in Go is an error.
func ExportPassManager(c Context, p *pass.Pipeline) (PassManager, error) {
	registerPasses.Do(func() { C.mlirRegisterAllPasses() })
	text := p.String()
	h := PassManager{C.mlirPassManagerCreate(c.c()).ptr}
	var ok C.bool
	message := gather(func(b *C.Buffer) { ok = C.gomlirParsePipeline(h.c(), borrow(text), b) })
	if !ok {
		h.Destroy()
		return PassManager{}, fmt.Errorf("MLIR refuses the pipeline %s: %s", text, strings.TrimSpace(message))
	}
	return h, nil
}

// ImportPassManager returns the pipeline of h, with the passes that registry has by the same names.
func ImportPassManager(h PassManager, registry pass.Registry) (*pass.Pipeline, error) {
	return pass.Parse(gather(func(b *C.Buffer) { C.gomlirPrintPipeline(h.c(), b) }), registry)
}

// ExportPatterns compiles a module of pdl.pattern ops, whose native constraints and
// rewrites it cannot supply. Patterns that are Go functions have no C form.
func ExportPatterns(c Context, patterns ir.Module) (FrozenRewritePatternSet, error) {
	for op := range ir.Preorder(patterns) {
		switch name := op.Name(); {
		case op.Parent() == patterns.Op() && name != "pdl.pattern":
			return FrozenRewritePatternSet{}, op.Errorf("is not a pdl.pattern")
		case name == "pdl.apply_native_constraint" || name == "pdl.apply_native_rewrite" || name == "pdl.rewrite" && op.Attr("name") != nil:
			// MLIR would look for a function of that name, and none is registered.
			return FrozenRewritePatternSet{}, op.Errorf("calls native code, which cannot be exported")
		}
	}
	h, err := ExportModule(c, patterns)
	if err != nil {
		return FrozenRewritePatternSet{}, err
	}
	// Each step takes the contents of the one before, starting with h.
	module := C.mlirPDLPatternModuleFromModule(h.c())
	defer C.mlirPDLPatternModuleDestroy(module)
	set := C.mlirRewritePatternSetFromPDLPatternModule(module)
	defer C.mlirRewritePatternSetDestroy(set)
	return FrozenRewritePatternSet{C.mlirFreezeRewritePattern(set).ptr}, nil
}
