// Package affineops is the affine dialect: loops, choices and memory accesses whose
// indices are affine functions of loop counters (dimensions) and of values that are fixed
// throughout a function (symbols). The maps and sets themselves are in package affine.
package affineops
