// Package dialects lists the dialects of this module.
package dialects

//go:generate go run ../cmd/gendialects
