//go:build mlir

package capi

// #include "bridge.h"
import "C"

import (
	"errors"
	"slices"

	"github.com/gomlir/gomlir/ir"
)

// A Mirror pairs an op and all that is in it with their copies on the other side, as
// they were when the copy was made. Its methods return a null handle or nil for anything
// else. It does not learn of edits: the handle of what C has erased is dangling.
type Mirror struct {
	// Op is the outermost op in Go, and Handle the one in C.
	Op     *ir.Operation
	Handle Operation

	ops    pairing[*ir.Operation, Operation]
	blocks pairing[*ir.Block, Block]
	values pairing[*ir.Value, Value]
}

// Export copies op into c. The caller owns the mirror's Handle. The op must be valid,
// and use no value or block from outside itself; to pass one that does, export the
// function around it and call [Mirror.Operation].
func Export(c Context, op ir.Op) (*Mirror, error) {
	parts := partsOf(op)
	if !parts.standAlone() {
		return nil, op.Op().Errorf("uses a value or a block from outside itself; export an op around it")
	}
	h, err := exportOp(c, op.Op())
	if err != nil {
		return nil, err
	}
	m, err := newMirror(parts, partsOfHandle(h))
	if err != nil {
		h.Destroy()
	}
	return m, err
}

// Import is [Export] in the other direction. The mirror's Op is in no block.
func Import(ctx *ir.Context, h Operation) (*Mirror, error) {
	parts := partsOfHandle(h)
	op, err := importOp(ctx, h, parts)
	if err != nil {
		return nil, err
	}
	return newMirror(partsOf(op), parts)
}

// Operation returns the handle that is paired with op.
func (m *Mirror) Operation(op ir.Op) Operation { return m.ops.toC[op.Op()] }

// Block returns the handle that is paired with b.
func (m *Mirror) Block(b *ir.Block) Block { return m.blocks.toC[b] }

// Value returns the handle that is paired with v.
func (m *Mirror) Value(v *ir.Value) Value { return m.values.toC[v] }

// GoOperation returns the op that is paired with h.
func (m *Mirror) GoOperation(h Operation) *ir.Operation { return m.ops.toGo[h] }

// GoBlock returns the block that is paired with h.
func (m *Mirror) GoBlock(h Block) *ir.Block { return m.blocks.toGo[h] }

// GoValue returns the value that is paired with h.
func (m *Mirror) GoValue(h Value) *ir.Value { return m.values.toGo[h] }

func newMirror(g goParts, h handleParts) (*Mirror, error) {
	if len(g.ops) != len(h.ops) || len(g.blocks) != len(h.blocks) || len(g.values) != len(h.values) {
		return nil, errors.New("the copy does not have the structure of the original")
	}
	return &Mirror{g.ops[0], h.ops[0], pair(g.ops, h.ops), pair(g.blocks, h.blocks), pair(g.values, h.values)}, nil
}

type pairing[G, H comparable] struct {
	toC  map[G]H
	toGo map[H]G
}

func pair[G, H comparable](items []G, handles []H) pairing[G, H] {
	p := pairing[G, H]{make(map[G]H, len(items)), make(map[H]G, len(items))}
	for i, item := range items {
		p.toC[item], p.toGo[handles[i]] = handles[i], item
	}
	return p
}

// parts lists what an op is made of, in an order that is the same on both sides.
type parts[O, B, V comparable] struct {
	ops                []O
	blocks, successors []B
	values, operands   []V
}

type (
	goParts     = parts[*ir.Operation, *ir.Block, *ir.Value]
	handleParts = parts[Operation, Block, Value]
)

func (p parts[O, B, V]) standAlone() bool {
	return isSubset(p.operands, p.values) && isSubset(p.successors, p.blocks)
}

func isSubset[T comparable](some, all []T) bool {
	known := make(map[T]bool, len(all))
	for _, item := range all {
		known[item] = true
	}
	return !slices.ContainsFunc(some, func(item T) bool { return !known[item] })
}

func partsOf(root ir.Op) goParts {
	p := goParts{ops: []*ir.Operation{root.Op()}}
	for i := 0; i < len(p.ops); i++ {
		op := p.ops[i]
		p.values = append(p.values, op.Results()...)
		p.operands = append(p.operands, op.Operands()...)
		p.successors = append(p.successors, op.Successors()...)
		for _, region := range op.Regions() {
			for _, block := range region.Blocks() {
				p.blocks = append(p.blocks, block)
				p.values = append(p.values, block.Args()...)
				p.ops = slices.AppendSeq(p.ops, block.Ops())
			}
		}
	}
	return p
}

func partsOfHandle(root Operation) handleParts {
	p := handleParts{ops: []Operation{root}}
	for i := 0; i < len(p.ops); i++ {
		op := p.ops[i].c()
		for j := range C.mlirOperationGetNumResults(op) {
			p.values = append(p.values, Value{C.mlirOperationGetResult(op, j).ptr})
		}
		for j := range C.mlirOperationGetNumOperands(op) {
			p.operands = append(p.operands, Value{C.mlirOperationGetOperand(op, j).ptr})
		}
		for j := range C.mlirOperationGetNumSuccessors(op) {
			p.successors = append(p.successors, Block{C.mlirOperationGetSuccessor(op, j).ptr})
		}
		for j := range C.mlirOperationGetNumRegions(op) {
			for b := C.mlirRegionGetFirstBlock(C.mlirOperationGetRegion(op, j)); b.ptr != nil; b = C.mlirBlockGetNextInRegion(b) {
				p.blocks = append(p.blocks, Block{b.ptr})
				for k := range C.mlirBlockGetNumArguments(b) {
					p.values = append(p.values, Value{C.mlirBlockGetArgument(b, k).ptr})
				}
				for inner := C.mlirBlockGetFirstOperation(b); inner.ptr != nil; inner = C.mlirOperationGetNextInBlock(inner) {
					p.ops = append(p.ops, Operation{inner.ptr})
				}
			}
		}
	}
	return p
}
