//go:build mlir

package capi

// #include "bridge.h"
import "C"

import "github.com/gomlir/gomlir/ir"

// An attribute crosses on an empty module, under this name, which takes its resources
// along. All else in this file crosses as an attribute.
const cargo = "capi.cargo"

// ExportAttribute returns a in c. A distinct attribute or a resource is a new one each time.
func ExportAttribute(c Context, a ir.Attribute) (Attribute, error) {
	carrier := ir.NewModule(ir.NewContext(ir.AllowUnregistered())).Op()
	carrier.SetAttr(cargo, a)
	h, err := exportOp(c, carrier)
	if err != nil {
		return Attribute{}, err
	}
	defer h.Destroy()
	return Attribute{C.mlirOperationGetDiscardableAttributeByName(h.c(), borrow(cargo)).ptr}, nil
}

// ImportAttribute returns h as the dialects of ctx read it.
func ImportAttribute(ctx *ir.Context, h Attribute) (ir.Attribute, error) {
	carrier := Module{C.mlirModuleCreateEmpty(C.mlirLocationUnknownGet(C.mlirAttributeGetContext(h.c()))).ptr}
	defer carrier.Destroy()
	C.mlirOperationSetDiscardableAttributeByName(carrier.Operation().c(), borrow(cargo), h.c())
	m, err := ImportModule(ctx, carrier)
	if err != nil {
		return nil, err
	}
	return m.Op().Attr(cargo), nil
}

// ExportType returns t in c.
func ExportType(c Context, t ir.Type) (Type, error) {
	h, err := ExportAttribute(c, ir.TypeAttrOf(t))
	if err != nil {
		return Type{}, err
	}
	return Type{C.mlirTypeAttrGetValue(h.c()).ptr}, nil
}

// ImportType returns h as the dialects of ctx read it.
func ImportType(ctx *ir.Context, h Type) (ir.Type, error) {
	a, err := ImportAttribute(ctx, Attribute{C.mlirTypeAttrGet(h.c()).ptr})
	if err != nil {
		return nil, err
	}
	return a.(ir.TypeAttr).Value(), nil
}

// ExportLocation returns l in c.
func ExportLocation(c Context, l ir.Location) (Location, error) {
	h, err := ExportAttribute(c, l.Attr())
	if err != nil {
		return Location{}, err
	}
	if !C.mlirAttributeIsALocation(h.c()) {
		return Location{}, ir.Errorf(l, "MLIR does not know this kind of location")
	}
	return Location{C.mlirLocationFromAttribute(h.c()).ptr}, nil
}

// ImportLocation returns h as the dialects of ctx read it.
func ImportLocation(ctx *ir.Context, h Location) (ir.Location, error) {
	a, err := ImportAttribute(ctx, Attribute{C.mlirLocationGetAttribute(C.MlirLocation{ptr: nonNull(h.Ptr)}).ptr})
	if err != nil {
		return ir.Location{}, err
	}
	l, ok := ir.LocationOf(a)
	if !ok {
		return l, ir.Errorf(l, "%v is no location that the context knows", a)
	}
	return l, nil
}
