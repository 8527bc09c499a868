// Package bytecode reads and writes MLIR's binary format, versions 0 to 6.
package bytecode

import (
	"errors"
	"io"

	"github.com/gomlir/gomlir/ir"
)

const magic = "ML\xefR"

// LatestVersion is the newest version of the format, and the one written by default.
const LatestVersion = 6

// Is reports whether data starts as bytecode does.
func Is(data []byte) bool {
	return len(data) >= len(magic) && string(data[:len(magic)]) == magic
}

// A ReadOption configures [Read] and [ReadOp].
type ReadOption func(*readOptions)

type readOptions struct {
	noVerify bool
	alias    bool
	// bodies names the symbols whose bodies are loaded; nil stands for all.
	bodies map[string]bool
}

// NoVerify returns the IR as it was stored, without verifying it.
func NoVerify() ReadOption { return func(o *readOptions) { o.noVerify = true } }

// AliasInput lets weights point into the input, which must then never change.
func AliasInput() ReadOption { return func(o *readOptions) { o.alias = true } }

// OnlyBodiesOf loads the bodies of the named symbols alone.
func OnlyBodiesOf(symbols ...string) ReadOption {
	return func(o *readOptions) {
		if o.bodies == nil {
			o.bodies = map[string]bool{}
		}
		for _, s := range symbols {
			o.bodies[s] = true
		}
	}
}

// A WriteOption configures [Write].
type WriteOption func(*writeOptions)

type writeOptions struct {
	version        int
	elideResources bool
}

// Version writes an older version of the format, from 0 to [LatestVersion].
func Version(n int) WriteOption { return func(o *writeOptions) { o.version = n } }

// ElideResourceData writes the names of resources without their data.
func ElideResourceData() WriteOption { return func(o *writeOptions) { o.elideResources = true } }

// Read decodes a module.
func Read(ctx *ir.Context, name string, data []byte, options ...ReadOption) (ir.Module, error) {
	return ir.Module{}, errors.ErrUnsupported
}

// ReadOp decodes the one top-level operation.
func ReadOp(ctx *ir.Context, name string, data []byte, options ...ReadOption) (*ir.Operation, error) {
	return nil, errors.ErrUnsupported
}

// Write encodes op.
func Write(w io.Writer, op ir.Op, options ...WriteOption) error { return errors.ErrUnsupported }
