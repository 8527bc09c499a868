// Package elementary computes exponentials, logarithms, and the trigonometric, hyperbolic and error functions,
// over the whole range of a float64 and with the same bits on every platform. Package math promises neither.
//
// Each function is worked out to about 68 bits, as the sum of two float64s. Rounding that gives the float64
// nearest to the true value, except that the other neighbour may be chosen when the true value is within
// 1/4096 of a unit of halfway. So a result that a float64 can hold is exact.
//
// A narrower float needs fewer bits, so it first tries a rough, fast formula. That may differ between platforms,
// but is used only when it is so far from halfway that its error cannot matter.
//
// Go may fuse x*y + z into one instruction. So outside the rough formulas, every product that feeds a sum is
// written either with math.FMA or inside a conversion to float64, which forbids it.
package elementary

import "math"

// A Function is an elementary function of one number. Outside its domain it gives a NaN.
type Function struct {
	precise func(x float64) pair
	// rough is right to 40 bits if x is a float32, or else gives a NaN.
	rough func(x float64) float64
}

// Float64 returns the function's value at x.
func (f *Function) Float64(x float64) float64 { return f.precise(x).hi }

// Float32 returns the function's value at x.
func (f *Function) Float32(x float32) float32 { return float32(f.Narrow(float64(x))) }

// Narrow is for an x that a float32 can hold. Rounding its result to a float32, or to any narrower format,
// gives the same as rounding the true value would.
func (f *Function) Narrow(x float64) float64 {
	if v := f.rough(x); isSettled(v) {
		return v
	}
	return f.precise(x).odd()
}

// A Function2 is a [Function] of two numbers.
type Function2 struct {
	precise func(x, y float64) pair
	rough   func(x, y float64) float64
}

// Float64 returns the function's value at x and y.
func (f *Function2) Float64(x, y float64) float64 { return f.precise(x, y).hi }

// Float32 returns the function's value at x and y.
func (f *Function2) Float32(x, y float32) float32 { return float32(f.Narrow(float64(x), float64(y))) }

// Narrow is like [Function.Narrow].
func (f *Function2) Narrow(x, y float64) float64 {
	if v := f.rough(x, y); isSettled(v) {
		return v
	}
	return f.precise(x, y).odd()
}

// isSettled reports whether v is not close to any number of 25 bits, as every halfway point of a narrow
// format is.
func isSettled(v float64) bool {
	const margin, lowBits = 1 << 15, 1<<28 - 1
	return (math.Float64bits(v)+margin)&lowBits >= 2*margin && !math.IsNaN(v)
}

// tiny is a size below which x + x*x rounds to x.
const tiny = 0x1p-54

func undefined() pair { return pair{hi: math.NaN()} }

func infinity(sign int) pair { return pair{hi: math.Inf(sign)} }
