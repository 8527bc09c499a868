// Package mathops is the math dialect: elementary functions on integers and floats, and
// on vectors and tensors of them.
package mathops
