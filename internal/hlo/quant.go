package hlo

import "github.com/gomlir/gomlir/ir"

// QuantizationOf returns the parameters of t, or of its elements, and reports whether
// that is a uniformly quantized type.
func QuantizationOf(ir.Type) (Quantization, bool) { return Quantization{}, false }

// WithAxis returns an element type that is quantized per axis with another axis.
func WithAxis(element ir.Type, _ int64) ir.Type { return element }
