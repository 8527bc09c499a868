package asm

import (
	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// A loader creates the ops that are read, without a builder's checks.
type loader interface {
	Create(block *ir.Block, def *ir.OpDef, at ir.Location, state *ir.OpState, custom bool) (*ir.Operation, error)
	Append(block *ir.Block, def *ir.OpDef, at ir.Location, state *ir.OpState,
		inherent []ir.Attribute, discardable []ir.NamedAttr, numRegions int) *ir.Operation
	AttrLists(op *ir.Operation) (inherent []ir.Attribute, discardable []ir.NamedAttr)
	NewRegion() *ir.Region
	AddBlock(r *ir.Region) *ir.Block
	ReserveArgs(b *ir.Block, n int)
	AddArg(b *ir.Block, t ir.Type, at ir.Location) *ir.Value
	SetDiscardable(op *ir.Operation, attr ir.NamedAttr)
	UseSpareCore()
}

func newLoader() loader { return ir.Internal(seal.Token{}).NewLoader() }
