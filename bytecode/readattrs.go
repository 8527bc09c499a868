package bytecode

import (
	"fmt"
	"math"
	"math/bits"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/internal/kit/stored"
	"github.com/gomlir/gomlir/ir"
)

// An opKind is an op's name in a file, resolved.
type opKind struct {
	def    *ir.OpDef
	index  int
	layout []field
	// coded is whether the producer knew the op, and so chose the form of its properties.
	coded bool
	// stored is set if the op becomes another as it is read. Then def is only its layout.
	stored *stored.Op
	// forms is set if the producer may have had the op in another form. Then def is a placeholder.
	forms []formKind
}

// opAttrs is the attributes of an op. Ops share the slices.
type opAttrs struct {
	inherent    []ir.Attribute
	discardable []ir.NamedAttr
	properties  ir.Attribute // of an unregistered op
	// For a kind with forms, either def is what the attributes are for, or the op waits with its readings.
	def      *ir.OpDef
	readings []release.Reading
}

// An attrKey is what decides an op's attributes. Its numbers count from 1; 0 is none.
type attrKey struct{ kind, dict, properties int }

// An attrCache lets ops share their attributes.
type attrCache struct {
	recent []cachedAttrs // a power of two
	// A dictionary may be large, so it is not read or copied for each op.
	dicts  map[int][]ir.NamedAttr
	others map[dictUse][]ir.NamedAttr // what is left without an op's inherent attributes
}

type cachedAttrs struct {
	key attrKey
	opAttrs
}

// newAttrCache returns a cache for a file with so many sets of properties.
func newAttrCache(numSets int) attrCache {
	return attrCache{
		recent: make([]cachedAttrs, 1<<min(max(bits.Len(uint(numSets))+1, 6), 13)),
		dicts:  map[int][]ir.NamedAttr{}, others: map[dictUse][]ir.NamedAttr{},
	}
}

type dictUse struct {
	def  *ir.OpDef
	dict int
}

func (r *opReader) readOpKind() *opKind {
	i := r.checkIndex("op name", r.uint(), len(r.opNames))
	entry := &r.opNames[i]
	if kind := entry.resolved.Load(); kind != nil {
		return kind
	}
	name := entry.dialect.name
	if entry.name != "" {
		name += "." + entry.name
	}
	kind := &opKind{index: i, coded: entry.registered}
	if reader := entry.dialect.reader; reader != nil {
		kind.stored = reader.Op(&r.decoder, name)
		kind.def = kind.stored.Layout
	} else if !r.findForms(kind, name) {
		kind.def = r.resolveOp(entry.dialect, name)
	}
	kind.layout = layoutOf(kind.def, r.version)
	entry.resolved.Store(kind)
	return kind
}

// readOpAttrs returns storage that is good until the next call.
func (r *opReader) readOpAttrs(kind *opKind, mask byte) *opAttrs {
	key := attrKey{kind: kind.index + 1}
	if mask&hasAttrs != 0 {
		key.dict = r.checkIndex("attribute", r.uint(), r.numAttrs) + 1
	}
	if mask&hasProperties != 0 {
		key.properties = r.checkIndex("set of properties", r.uint(), len(r.properties)) + 1
	}
	cached := &r.attrs.recent[(key.kind*37+key.dict*11+key.properties)&(len(r.attrs.recent)-1)]
	if cached.key == key {
		return &cached.opAttrs
	}
	if kind.forms != nil {
		cached.opAttrs, cached.key = r.readForms(kind, key), key
		return &cached.opAttrs
	}
	var attrs opAttrs
	if len(kind.def.Attrs) > 0 {
		attrs.inherent = r.loader.Attrs(kind.def)
	}
	if key.properties != 0 {
		r.readProperties(kind, r.properties[key.properties-1], &attrs)
	}
	if key.dict != 0 {
		attrs.discardable = r.namedAttrs(key.dict - 1)
		if fillSlots(kind.def, attrs.inherent, attrs.discardable) {
			use := dictUse{kind.def, key.dict}
			others, ok := r.attrs.others[use]
			if !ok {
				others = withoutSlots(kind.def, attrs.discardable)
				r.attrs.others[use] = others
			}
			attrs.discardable = others
		}
	}
	if kind.stored != nil {
		r.upgrade(kind.stored, &attrs)
	}
	attrs.inherent = r.loader.Settle(attrs.inherent)
	cached.key, cached.opAttrs = key, attrs
	return &cached.opAttrs
}

// fillSlots puts the attributes that def lists into inherent, and reports whether there are any.
func fillSlots(def *ir.OpDef, inherent []ir.Attribute, sorted []ir.NamedAttr) (filled bool) {
	for i := range def.Attrs {
		at, found := slices.BinarySearchFunc(sorted, def.Attrs[i].Name, func(a ir.NamedAttr, name string) int {
			return strings.Compare(a.Name, name)
		})
		if found && def.Attrs[i].Codec == nil {
			inherent[i], filled = sorted[at].Value, true
		}
	}
	return filled
}

func withoutSlots(def *ir.OpDef, attrs []ir.NamedAttr) (others []ir.NamedAttr) {
	for _, a := range attrs {
		if i := def.AttrIndex(a.Name); i < 0 || def.Attrs[i].Codec != nil {
			others = append(others, a)
		}
	}
	return others
}

// namedAttrs returns the sorted entries of a dictionary, without the cost of interning it.
func (r *opReader) namedAttrs(i int) []ir.NamedAttr {
	attrs, ok := r.attrs.dicts[i]
	if ok {
		return attrs
	}
	if data, ok := r.builtinEntry(i, attrDict); ok {
		outer := r.cursor
		r.cursor = data
		attrs = readList(&r.decoder, r.namedAttr)
		r.finish("a dictionary")
		slices.SortFunc(attrs, func(a, b ir.NamedAttr) int { return strings.Compare(a.Name, b.Name) })
		for i, a := range attrs {
			if a.Name == "" || i > 0 && a.Name == attrs[i-1].Name {
				r.failf("the name %q in a dictionary is empty or repeated", a.Name)
			}
		}
		r.cursor = outer
	} else if dict, ok := r.entryAt(i).attr.(ir.DictAttr); ok {
		attrs = dict.Entries()
	} else {
		r.failf("the attributes of an op are not a dictionary")
	}
	r.attrs.dicts[i] = attrs
	return attrs
}

const wayOut = "have the file written as generic text, or as bytecode of version 4"

func (r *opReader) readProperties(kind *opKind, at span, attrs *opAttrs) {
	def, outer := kind.def, r.cursor
	r.cursor = cursor{r.file.data[:at.end], at.start, sectionProperties}
	known := def.Dialect() != nil
	if kind.coded && !known {
		r.failf("%q stored the properties of %s in a form that only the op's dialect can read; register that dialect, or %s", r.producer, def.Name, wayOut)
	}
	err := r.guard(func() {
		switch {
		case kind.coded:
			r.readFields(kind, attrs.inherent)
		case known:
			entries := readAttrOf[ir.DictAttr](&r.decoder, "a dictionary").Entries()
			fillSlots(def, attrs.inherent, entries)
			if rest := withoutSlots(def, entries); len(rest) > 0 {
				r.failf("it has no property %q", rest[0].Name)
			}
		default:
			attrs.properties = r.Attr()
		}
		r.finish("the last property")
	})
	if f, ok := err.(*fault); ok {
		// A fault elsewhere lies in an attribute, and not in the layout.
		if f.section == sectionProperties && kind.stored == nil {
			f.message = fmt.Sprintf("the properties of %s, as %q stored them, do not fit its layout (%s); %s", def.Name, r.producer, f.message, wayOut)
		}
		panic(f)
	}
	r.cursor = outer
}

func (r *opReader) readFields(kind *opKind, inherent []ir.Attribute) {
	// Another release may have put another property in the same place.
	foreign := r.upgrader != nil
	for _, f := range kind.layout {
		slot := &kind.def.Attrs[f.slot]
		var value ir.Attribute
		switch f.form {
		case formRequired:
			value = r.Attr()
		case formOptional:
			value = r.OptionalAttr()
		case formCodec:
			value = slot.Codec.Decode(&r.decoder)
		case formSizesSparse:
			value = r.sparseSizes(f.groups)
		case formSizesAttr:
			value = r.Attr()
			if _, ok := segmentSizes(value, f.groups); !ok {
				r.failf("expected %d segment sizes", f.groups)
			}
		}
		if value == nil {
			continue // It keeps its default.
		}
		if foreign && slot.Accepts != nil && !slot.Accepts(value) {
			r.failf("%s has the wrong kind of value", slot.Name)
		}
		inherent[f.slot] = value
	}
}

// sparseSizes reads every size, or only those that are not zero, each above its index.
func (r *opReader) sparseSizes(groups int) ir.DenseArrayAttr {
	sizes := make([]int32, groups)
	n, sparse := r.flagged()
	if n > uint64(groups) || !sparse && n != uint64(groups) {
		r.failf("expected %d segment sizes, but found %d", groups, n)
	}
	var indexBits uint64
	if sparse && n > 0 {
		if indexBits = r.uint(); indexBits > maxSparseIndexBits {
			r.failf("the index of a segment cannot have %d bits", indexBits)
		}
	}
	for i := range n {
		size := r.uint()
		if sparse {
			i, size = size&(1<<indexBits-1), size>>indexBits
		}
		if size > math.MaxInt32 {
			r.failf("%d is not the size of a segment", size)
		}
		sizes[r.checkIndex("segment", i, groups)] = int32(size)
	}
	return ir.DenseArray(sizes...)
}

const maxSparseIndexBits = 8
