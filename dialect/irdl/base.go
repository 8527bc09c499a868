package irdl

import (
	"slices"
	"strings"

	"github.com/gomlir/gomlir/ir"
)

const builtinBases = `!bf16 !complex !f128 !f16 !f32 !f4E2M1FN !f64 !f6E2M3FN !f6E3M2FN !f80 !f8E3M4 !f8E4M3
	!f8E4M3B11FNUZ !f8E4M3FN !f8E4M3FNUZ !f8E5M2 !f8E5M2FNUZ !f8E8M0FNU !function !graph !index !integer !memref
	!none !opaque !tensor !tf32 !tuple !unranked_memref !unranked_tensor !vector
	#affine_map #array #call_site_loc #dense_array #dense_int_or_fp_elements #dense_resource_elements
	#dense_string_elements #dictionary #distinct #file_line_range #float #fused_loc #integer #integer_set #name_loc
	#opaque #opaque_loc #sparse_elements #strided_layout #string #symbol_ref #type #unit #unknown_loc`

func isBuiltinBase(name string) bool {
	rest, ok := strings.CutPrefix(name[1:], "builtin.")
	return ok && slices.Contains(strings.Fields(builtinBases), name[:1]+rest)
}

// baseOf returns the name by which irdl.base asks for the likes of a, such as
// "!builtin.integer" or "#builtin.string". A type attribute stands for its type.
func baseOf(a ir.Attribute) string {
	if attr, ok := a.(ir.TypeAttr); ok {
		if def := ir.TypeDefOf(attr.Value()); def != nil {
			return "!" + def.Name
		}
		return "!builtin." + builtinTypeName(attr.Value())
	}
	if def := ir.AttrDefOf(a); def != nil {
		return "#" + def.Name
	}
	return "#builtin." + builtinAttrName(a)
}

func builtinTypeName(t ir.Type) string {
	switch t.(type) {
	case ir.FloatType, ir.IndexType, ir.NoneType:
		return t.String()
	case ir.IntegerType:
		return "integer"
	case ir.ComplexType:
		return "complex"
	case ir.FunctionType:
		return "function"
	case ir.MemRefType:
		return "memref"
	case ir.TensorType:
		return "tensor"
	case ir.TupleType:
		return "tuple"
	case ir.UnrankedMemRefType:
		return "unranked_memref"
	case ir.UnrankedTensorType:
		return "unranked_tensor"
	case ir.VectorType:
		return "vector"
	case ir.OpaqueType:
		return "opaque"
	}
	return ""
}

func builtinAttrName(a ir.Attribute) string {
	switch a.(type) {
	case ir.AffineMapAttr:
		return "affine_map"
	case ir.ArrayAttr:
		return "array"
	case ir.DenseArrayAttr:
		return "dense_array"
	case ir.DenseAttr:
		return "dense_int_or_fp_elements"
	case ir.DenseResourceAttr:
		return "dense_resource_elements"
	case ir.DenseStringAttr:
		return "dense_string_elements"
	case ir.DictAttr:
		return "dictionary"
	case ir.DistinctAttr:
		return "distinct"
	case ir.FloatAttr:
		return "float"
	case ir.IntegerAttr:
		return "integer"
	case ir.IntegerSetAttr:
		return "integer_set"
	case ir.OpaqueAttr:
		return "opaque"
	case ir.SparseAttr:
		return "sparse_elements"
	case ir.StridedLayoutAttr:
		return "strided_layout"
	case ir.StringAttr:
		return "string"
	case ir.SymbolRefAttr:
		return "symbol_ref"
	case ir.UnitAttr:
		return "unit"
	}
	if l, ok := ir.LocationOf(a); ok {
		return locationName(l.Kind())
	}
	return ""
}

func locationName(kind ir.LocationKind) string {
	switch kind {
	case ir.LocFile:
		return "file_line_range"
	case ir.LocName:
		return "name_loc"
	case ir.LocCallSite:
		return "call_site_loc"
	case ir.LocFused:
		return "fused_loc"
	}
	return "unknown_loc"
}

// paramsOf returns the parameters of a dialect's attribute, or of its type in a type attribute.
func paramsOf(a ir.Attribute) (params []ir.Attribute) {
	if attr, ok := a.(ir.TypeAttr); ok {
		if t, ok := ir.DialectTypeOf(attr.Value()); ok {
			for i := range t.NumParams() {
				params = append(params, t.Param(i))
			}
		}
	} else if attr, ok := ir.DialectAttrOf(a); ok {
		for i := range attr.NumParams() {
			params = append(params, attr.Param(i))
		}
	}
	return params
}
