package gen

import (
	"go/ast"
	"go/format"
	"go/token"
	"slices"
	"strings"
)

// Package go/types could do what this file does, but its initialization would slow the start
// of the gomlir command. For that reason, too, this package's larger tables are made on first use.

func spell(e ast.Expr) string {
	var text strings.Builder
	_ = format.Node(&text, token.NewFileSet(), e) // an expression always prints
	return text.String()
}

func isPredeclared(name string) bool {
	const names = `any append bool byte cap clear close comparable complex complex64 complex128 copy delete error false
		float32 float64 imag int int8 int16 int32 int64 iota len make max min new nil panic print println real recover
		rune string true uint uint8 uint16 uint32 uint64 uintptr`
	return slices.Contains(strings.Fields(names), name)
}
