// Package asm reads MLIR's text.
package asm

import (
	"errors"

	"github.com/gomlir/gomlir/ir"
)

// An Option changes how text is read.
type Option func()

// Parse reads and verifies a file.
func Parse(ctx *ir.Context, name string, text []byte, options ...Option) (ir.Module, error) {
	return ir.Module{}, errors.ErrUnsupported
}

// ParseOp reads and verifies a file that holds exactly one op.
func ParseOp(ctx *ir.Context, name string, text []byte, options ...Option) (*ir.Operation, error) {
	return nil, errors.ErrUnsupported
}

// ParseType reads one type.
func ParseType(ctx *ir.Context, text string, options ...Option) (ir.Type, error) {
	return nil, errors.ErrUnsupported
}

// ParseAttr reads one attribute.
func ParseAttr(ctx *ir.Context, text string, options ...Option) (ir.Attribute, error) {
	return nil, errors.ErrUnsupported
}
