// Package simd has the loops that use a processor's vector instructions: AVX-512, AVX2 with FMA, or NEON.
//
// All sets compute the same formulas, so their loops give the same bits. The formulas are in package
// internal/gen/vectors, which writes the assembly.
package simd

//go:generate go run ../../../cmd/genvectors

import (
	"sync"

	"github.com/gomlir/gomlir/internal/base/scalar"
)

// A Loop is a dense.Loop. It stops at the end of its shortest slice, and never has a fault.
type Loop = func(out, x, y, z []byte) scalar.Fault

// A Set is the loops for one kind of processor. Each is nil in [None].
type Set struct {
	Name string

	// These work on f32, and give the bits that package scalar does.
	Add, Subtract, Multiply, Divide, Maximum, Minimum, Negate, Abs, Sqrt Loop
	// These are within 3 units of the last place. Which NaN they give depends on the processor.
	Rsqrt, Exp, Tanh, Logistic, Log, Log1p, Erf Loop
	// These compare f32, and give an i1.
	Equal, NotEqual, Less, AtMost Loop
	// These work on 32 bits.
	Select, AddInt, SubtractInt, MultiplyInt, And, Or, Xor Loop
	// These shift zeros into 32 bits, and give 0 for a count of 32 or more.
	ShiftLeft, ShiftRight Loop
	// These convert to f32 and from it.
	FromBF16, ToBF16, FromF16, ToF16, FromI8, FromI32 Loop

	// Lanes is the number of f32 in a vector.
	Lanes         int
	F32, F64, I32 Tiles
	// Dots multiplies A by the vector B, on f32. The number of rows is a multiple of 4, and the steps other than ARow
	// are those of elements that lie side by side.
	Dots func(t *Tile)
}

// TileRows has the heights that tiles come in.
var TileRows = [...]int{6, 4, 2, 1}

// Tiles has, at [i][v], the loop that multiplies A, of TileRows[i] rows, by B, which is v+1 vectors wide.
type Tiles [len(TileRows)][]func(t *Tile)

// A Tile is a small product of matrices. Nothing checks that the slices are long enough.
type Tile struct {
	// Each matrix starts at the start of its slice. The columns of B and C lie side by side.
	A, B, C []byte
	// The steps between rows or columns are in bytes.
	ARow, AColumn, BRow, CRow int
	// Rows is those of A and C, and Depth the columns of A and the rows of B. Neither is 0.
	Rows, Depth int
	// Adds says that the product is added to C, and does not replace it.
	Adds bool
}

// None is the set of a processor without vector instructions.
var None = &Set{Name: "none"}

// All returns the sets that this processor can run, from the fastest to [None].
func All() []*Set { return append(supported(), None) }

// Best returns the first of [All].
var Best = sync.OnceValue(func() *Set { return All()[0] })

// Rows is some rows of 4-byte elements, at least one. The steps between them are in bytes.
type Rows struct {
	Count, Columns, ToStep, FromStep int
	// Repeats says that the source has one element for each row.
	Repeats bool
}

// Copy copies rows that start at a byte of each slice. It is not for [None].
func (s *Set) Copy(r Rows, to []byte, toAt int, from []byte, fromAt int) {
	toLast, fromLast, fromBytes := toAt+(r.Count-1)*r.ToStep, fromAt+(r.Count-1)*r.FromStep, 4*r.Columns
	if r.Repeats {
		fromBytes = 4
	}
	_, _ = to[toLast], to[max(toAt, toLast)+4*r.Columns-1]
	_, _ = from[fromLast], from[max(fromAt, fromLast)+fromBytes-1]
	s.copyRows(r, &to[toAt], &from[fromAt]) // by name, since a call through a field would make views escape
}
