// Package tensor is the tensor dialect: making, reading, slicing and reshaping tensors.
// A tensor is a value, so an op that changes one gives a new one.
package tensor
