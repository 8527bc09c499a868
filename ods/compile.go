package ods

import "github.com/gomlir/gomlir/ir"

type compiledOp struct{ def ir.OpDef }

func (c *compiledOp) define(d *Dialect, op *Op) *ir.OpDef { return &c.def }
