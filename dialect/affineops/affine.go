package affineops

import (
	"slices"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/internal/syntax"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

func customize(d *ods.Dialect) {
	d.Ops = slices.Concat(d.Ops, dmaOps())
	d.Directive("DynamicIndexList", syntax.DynamicIndexList(false, false))
	set := func(name string, parse func(ir.Parser, *ir.OpState), write func(*ir.Printer, *ir.Operation)) {
		op := d.Op(name)
		op.Parse, op.Print = parse, write
	}
	set("affine.apply", parseApply, printApply)
	set("affine.min", parseMinMax, printApply)
	set("affine.max", parseMinMax, printApply)
	set("affine.for", parseFor, printFor)
	set("affine.if", parseIf, printIf)
	set("affine.parallel", parseParallel, printParallel)
	set("affine.load", parseLoad, printLoad)
	set("affine.store", parseStore, printStore)
	set("affine.vector_load", parseVectorLoad, printVectorLoad)
	set("affine.vector_store", parseVectorStore, printVectorStore)
	set("affine.prefetch", parsePrefetch, printPrefetch)
}

// mapOf returns the map in an attribute that op is known to have.
func mapOf(op *ir.Operation, name string) affine.Map { return op.Attr(name).(ir.AffineMapAttr).Map() }
