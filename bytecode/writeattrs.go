package bytecode

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/gomlir/gomlir/internal/base/intern"
	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/ir"
)

// attrMask says which of hasAttrs and hasProperties op has in a version. It refuses to
// lose a property.
func attrMask(op *ir.Operation, version int) (mask byte) {
	if op.NumDiscardableAttrs() > 0 {
		mask = hasAttrs
	}
	slots := op.Def().Attrs
	if version >= versionProperties {
		if len(slots) > 0 || op.Properties() != nil {
			mask |= hasProperties
		}
		return mask
	}
	if op.Properties() != nil {
		panic(op.Errorf("version %d of bytecode would lose its properties; write version %d or later", version, versionProperties))
	}
	for i, slot := range slots {
		switch value := op.InherentAttr(i); {
		case value == nil:
		case slot.Codec == nil:
			mask = hasAttrs
		case slot.Default == nil || slot.Default() != value:
			panic(op.Errorf("version %d of bytecode would lose its property %s; write version %d or later", version, slot.Name, versionProperties))
		}
	}
	return mask
}

func inherentList(op *ir.Operation) *ir.Attribute { return ir.Internal(seal.Token{}).InherentList(op) }

// sameAttrs compares two ops of one kind.
func sameAttrs(a, b *ir.Operation) bool {
	if inherentList(a) != inherentList(b) {
		for i := range a.Def().Attrs {
			if a.InherentAttr(i) != b.InherentAttr(i) {
				return false
			}
		}
	}
	n := a.NumDiscardableAttrs()
	if n != b.NumDiscardableAttrs() {
		return false
	}
	for i := range n {
		if a.DiscardableAttr(i) != b.DiscardableAttr(i) {
			return false
		}
	}
	return a.Properties() == b.Properties()
}

// dictRef returns the attribute that holds what op does not store as properties.
func (e *encoder) dictRef(op *ir.Operation) uint64 {
	m := e.begin()
	if def := op.Def(); e.version >= versionProperties {
		e.dict(op.DiscardableAttrs())
	} else {
		e.dict(slices.DeleteFunc(op.Attrs(), func(a ir.NamedAttr) bool {
			slot := def.AttrIndex(a.Name)
			return slot >= 0 && def.Attrs[slot].Codec != nil && a.Value == op.InherentAttr(slot)
		}))
	}
	return e.commitOnce(m)
}

// A knownProperties is the index of the properties of the ops that share a list of attributes.
type knownProperties struct {
	list  *ir.Attribute
	def   *ir.OpDef
	index uint64
}

func (e *encoder) propertiesRef(op *ir.Operation) uint64 {
	const least, slots = 256, 8192
	list := inherentList(op)
	if list == nil || e.propertyIndex.len() < least {
		return e.encodeProperties(op)
	}
	if e.recentProperties == nil {
		e.recentProperties = make([]knownProperties, slots)
	}
	known := &e.recentProperties[intern.Mix(0, uint64(uintptr(unsafe.Pointer(list))))%slots]
	if known.list != list || known.def != op.Def() {
		*known = knownProperties{list, op.Def(), e.encodeProperties(op)}
	}
	return known.index
}

func (e *encoder) encodeProperties(op *ir.Operation) uint64 {
	m := e.begin()
	if op.IsRegistered() {
		e.fields(op)
	} else {
		e.Attr(op.Properties())
	}
	for _, blob := range slices.Backward(e.blobs[m.blobs:]) {
		e.buf = slices.Insert(e.buf, blob.at, []byte(blob.data)...)
	}
	encoded := e.buf[m.buf:]
	i, isNew := e.propertyIndex.add(encoded, uint64(e.propertyIndex.len()))
	if isNew {
		e.properties.count(len(encoded))
		e.properties.tail = append(e.properties.tail, encoded...)
	}
	e.end(m)
	return i
}

func (e *encoder) fields(op *ir.Operation) {
	def := op.Def()
	layout, ok := e.layouts[def]
	if !ok {
		layout = layoutOf(def, e.version)
		e.layouts[def] = layout
	}
	for _, f := range layout {
		slot, value := &def.Attrs[f.slot], op.InherentAttr(f.slot)
		switch f.form {
		case formRequired:
			if value == nil {
				panic(op.Errorf("cannot be written as bytecode without its attribute %s", slot.Name))
			}
			e.Attr(value)
		case formOptional:
			e.OptionalAttr(value)
		case formCodec:
			if value != nil && slot.Accepts != nil && !slot.Accepts(value) {
				panic(op.Errorf("cannot be written as bytecode, since its property %s has the wrong kind of value", slot.Name))
			}
			slot.Codec.Encode(e, value)
		case formSizesAttr, formSizesSparse:
			sizes, ok := segmentSizes(value, f.groups)
			list := make([]int64, 0, 16)
			for i := 0; ok && i < sizes.Len(); i++ {
				list = append(list, sizes.Int(i))
			}
			if !ok || slices.Min(list) < 0 {
				panic(op.Errorf("cannot be written as bytecode without %d sizes in %s", f.groups, slot.Name))
			}
			if f.form == formSizesAttr {
				e.Attr(value)
			} else {
				e.sparseSizes(list)
			}
		}
	}
}

// sparseSizes leaves out the zeros if they are half of the sizes or more.
func (e *encoder) sparseSizes(sizes []int64) {
	used, last := 0, 0
	for i, size := range sizes {
		if size != 0 {
			used, last = used+1, i
		}
	}
	indexBits := bits.Len(uint(last))
	if used > len(sizes)/2 || indexBits > maxSparseIndexBits {
		e.Uint(withFlag(uint64(len(sizes)), false))
		for _, size := range sizes {
			e.Uint(uint64(size))
		}
		return
	}
	e.Uint(withFlag(uint64(used), true))
	if used > 0 {
		e.count(indexBits)
	}
	for i, size := range sizes {
		if size != 0 {
			e.Uint(uint64(size)<<indexBits | uint64(i))
		}
	}
}
