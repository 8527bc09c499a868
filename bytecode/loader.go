package bytecode

import (
	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// A loader creates the ops that are read, without a builder's checks.
type loader interface {
	Attrs(def *ir.OpDef) []ir.Attribute
	Settle(attrs []ir.Attribute) []ir.Attribute
	AddBlock(r *ir.Region) *ir.Block
	ReserveArgs(b *ir.Block, n int)
	AddArg(b *ir.Block, t ir.Type, at ir.Location) *ir.Value
	Append(block *ir.Block, def *ir.OpDef, at ir.Location, state *ir.OpState,
		inherent []ir.Attribute, discardable []ir.NamedAttr, numRegions int) *ir.Operation
}

func newLoader() loader { return ir.Internal(seal.Token{}).NewLoader() }
