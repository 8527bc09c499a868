//go:build mlir

package capi

// #include "bridge.h"
import "C"

import (
	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// ExportAffineMap returns m in c.
func ExportAffineMap(c Context, m affine.Map) (AffineMap, error) {
	h, err := ExportAttribute(c, ir.AffineMap(m))
	if err != nil {
		return AffineMap{}, err
	}
	return AffineMap{C.mlirAffineMapAttrGetValue(h.c()).ptr}, nil
}

// ImportAffineMap returns h as a Go value.
func ImportAffineMap(h AffineMap) (affine.Map, error) {
	a, err := ImportAttribute(ir.NewContext(), Attribute{C.mlirAffineMapAttrGet(C.MlirAffineMap{ptr: nonNull(h.Ptr)}).ptr})
	if err != nil {
		return affine.Map{}, err
	}
	return a.(ir.AffineMapAttr).Map(), nil
}

// ExportIntegerSet returns s in c.
func ExportIntegerSet(c Context, s affine.Set) (IntegerSet, error) {
	h, err := ExportAttribute(c, ir.IntegerSet(s))
	if err != nil {
		return IntegerSet{}, err
	}
	return IntegerSet{C.mlirIntegerSetAttrGetValue(h.c()).ptr}, nil
}

// ImportIntegerSet returns h as a Go value.
func ImportIntegerSet(h IntegerSet) (affine.Set, error) {
	a, err := ImportAttribute(ir.NewContext(), Attribute{C.mlirIntegerSetAttrGet(C.MlirIntegerSet{ptr: nonNull(h.Ptr)}).ptr})
	if err != nil {
		return affine.Set{}, err
	}
	return a.(ir.IntegerSetAttr).Set(), nil
}

// ExportAffineExpr returns e in c.
func ExportAffineExpr(c Context, e affine.Expr) AffineExpr {
	switch e.Kind() {
	case affine.KindConst:
		n, _ := e.Const()
		return AffineExpr{C.mlirAffineConstantExprGet(c.c(), C.int64_t(n)).ptr}
	case affine.KindDim:
		return AffineExpr{C.mlirAffineDimExprGet(c.c(), C.intptr_t(e.Position())).ptr}
	case affine.KindSymbol:
		return AffineExpr{C.mlirAffineSymbolExprGet(c.c(), C.intptr_t(e.Position())).ptr}
	}
	lhs, rhs := ExportAffineExpr(c, e.LHS()).c(), ExportAffineExpr(c, e.RHS()).c()
	var h C.MlirAffineExpr
	switch e.Kind() {
	case affine.KindAdd:
		h = C.mlirAffineAddExprGet(lhs, rhs)
	case affine.KindMul:
		h = C.mlirAffineMulExprGet(lhs, rhs)
	case affine.KindMod:
		h = C.mlirAffineModExprGet(lhs, rhs)
	case affine.KindFloorDiv:
		h = C.mlirAffineFloorDivExprGet(lhs, rhs)
	default:
		h = C.mlirAffineCeilDivExprGet(lhs, rhs)
	}
	return AffineExpr{h.ptr}
}

// ImportAffineExpr returns h as a Go value.
func ImportAffineExpr(h AffineExpr) affine.Expr {
	e, kind := h.c(), affine.KindCeilDiv
	switch {
	case bool(C.mlirAffineExprIsAConstant(e)):
		return affine.Const(int64(C.mlirAffineConstantExprGetValue(e)))
	case bool(C.mlirAffineExprIsADim(e)):
		return affine.Dim(int(C.mlirAffineDimExprGetPosition(e)))
	case bool(C.mlirAffineExprIsASymbol(e)):
		return affine.Symbol(int(C.mlirAffineSymbolExprGetPosition(e)))
	case bool(C.mlirAffineExprIsAAdd(e)):
		kind = affine.KindAdd
	case bool(C.mlirAffineExprIsAMul(e)):
		kind = affine.KindMul
	case bool(C.mlirAffineExprIsAMod(e)):
		kind = affine.KindMod
	case bool(C.mlirAffineExprIsAFloorDiv(e)):
		kind = affine.KindFloorDiv
	}
	lhs, rhs := AffineExpr{C.mlirAffineBinaryOpExprGetLHS(e).ptr}, AffineExpr{C.mlirAffineBinaryOpExprGetRHS(e).ptr}
	return affine.Binary(kind, ImportAffineExpr(lhs), ImportAffineExpr(rhs))
}
