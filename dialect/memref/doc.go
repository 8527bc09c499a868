// Package memref is the memref dialect: buffers, their elements, and views of them.
//
// The builders of views, such as [SubView], work out the layout of the result.
package memref
