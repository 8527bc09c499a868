package gomlir_test

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/roundtrip"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

// checkRoundTrip requires valid IR to come back from each of its forms, apart from what
// "What text does not keep" in docs/compatibility.md lists.
func checkRoundTrip(root *ir.Operation) error {
	for op := range ir.Preorder(root) {
		if complete := op.Def().Complete; complete != nil {
			complete(op)
		}
	}
	err := roundtrip.CheckUpTo(root, normalize)
	if err != nil && wideFloat.MatchString(err.Error()) {
		return nil
	}
	return err
}

var wideFloat = regexp.MustCompile(`(?s)^the IR changes on its way through \w+ text.*f(80|128)\b`)

// normalize removes the differences that mean nothing, and that custom syntax does not keep.
func normalize(root *ir.Operation) {
	for op := range ir.Preorder(root) {
		if !op.IsRegistered() {
			continue
		}
		for i, slot := range op.Def().Attrs {
			if a := op.InherentAttr(i); a != nil && saysNothing(op, slot.Name, a) {
				op.RemoveAttr(slot.Name)
			} else if a == ir.Bool(true) && slot.Codec != nil {
				op.SetAttr(slot.Name, ir.Unit)
			}
		}
		for _, r := range op.Regions() {
			if b := r.Entry(); r.NumBlocks() == 1 && b.NumArgs() == 0 && (b.NumOps() == 0 || b.NumOps() == 1 && isImplied(op, b.First())) {
				b.Erase()
			}
		}
		if strings.HasPrefix(op.Name(), "affine.") {
			dropMapsOfOperands(op)
		}
	}
}

func declaration(op *ir.Operation) *ods.Op {
	if source, ok := op.Def().Dialect().Def().Source.(interface{ Op(string) *ods.Op }); ok {
		return source.Op(op.Name())
	}
	return &ods.Op{}
}

func isImplied(holder, last *ir.Operation) bool {
	return last.Name() == declaration(holder).Terminator && last.NumOperands()+last.NumResults()+len(last.Attrs()) == 0
}

// saysNothing reports whether an attribute is the default, or an empty list.
func saysNothing(op *ir.Operation, name string, a ir.Attribute) bool {
	switch a := a.(type) {
	case ir.DenseArrayAttr:
		return a.Len() == 0
	case ir.ArrayAttr:
		empty := true
		for i := range a.Len() {
			empty = empty && a.At(i) == ir.Dict()
		}
		if empty {
			return true
		}
	}
	return name == "sym_visibility" && a == ir.String("public") || name == "alignment" && a == ir.Int(ir.I64, 0) ||
		slices.ContainsFunc(declaration(op).Attrs, func(d ods.Attr) bool { return d.Name == name && d.Default != nil && d.Default() == a })
}

// dropMapsOfOperands is for syntax that writes operands into a map's expressions. Reading
// that numbers the operands anew, and loses those that are unused or repeated.
func dropMapsOfOperands(op *ir.Operation) {
	switch op.Name() {
	case "affine.load", "affine.store", "affine.vector_load", "affine.vector_store", "affine.prefetch",
		"affine.dma_start", "affine.dma_wait", "affine.parallel":
		for _, attr := range op.Attrs() {
			if _, isMap := attr.Value.(ir.AffineMapAttr); isMap {
				op.RemoveAttr(attr.Name)
			}
		}
		op.SetOperands(slices.DeleteFunc(op.Operands(), func(v *ir.Value) bool { return v.Type() == ir.Index })...)
	}
}
