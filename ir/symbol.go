package ir

// SymbolTables finds symbols from anywhere, and keeps each table that it builds.
type SymbolTables struct{}

// Resolve returns the symbol that ref names in the nearest symbol table at or around
// from, or nil.
func (s *SymbolTables) Resolve(from Op, ref SymbolRefAttr) *Operation { return nil }
