package bytecode

import (
	"cmp"
	"encoding/binary"
	"math/big"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/ir"
)

// A speller gives the whole text of types and attributes, in which what has an identity
// keeps one name throughout.
type speller interface {
	Attr(ir.Attribute) ([]byte, error)
	Type(ir.Type) ([]byte, error)
	ResourceName(*ir.Resource) string
	Resources() []*ir.Resource
}

// An encoder builds the tables of a file. It is the [ir.Encoder] of hooks. Everything is
// numbered as it is first met, an entry after its parts.
type encoder struct {
	writeOptions
	ctx     *ir.Context // may be nil
	speller speller

	strings         numbering[string]
	dialects        numbering[string]
	dialectVersions map[string][]byte
	opNames         numbering[*ir.OpDef]
	unregistered    map[string]*ir.OpDef
	resources       numbering[*ir.Resource]

	attrs, types entryTable
	attrIndex    map[ir.Attribute]uint64
	typeIndex    map[ir.Type]uint64
	weights      map[weightKey]indexedWeight
	// encodedAttrs has the numbers, and the dictionaries of ops, in place of attrIndex.
	encodedAttrs, propertyIndex byteIndex
	recentProperties            []knownProperties
	properties                  rope
	layouts                     map[*ir.OpDef][]field

	// buf is a stack of the entries that are being encoded, less their large blobs.
	buf   []byte
	blobs []heldBlob
	depth int
}

// builtinDialect is the index of the builtin dialect in what is written.
const builtinDialect = 0

func newEncoder(ctx *ir.Context, o writeOptions) *encoder {
	e := &encoder{
		writeOptions: o, ctx: ctx, dialectVersions: map[string][]byte{}, unregistered: map[string]*ir.OpDef{},
		attrIndex: map[ir.Attribute]uint64{}, typeIndex: map[ir.Type]uint64{}, weights: map[weightKey]indexedWeight{},
		layouts: map[*ir.OpDef][]field{},
	}
	e.dialects.add(ir.Builtin.Name())
	e.speller = ir.Internal(seal.Token{}).NewSpeller(func(a ir.DistinctAttr) int { return int(e.attrRef(a)) })
	return e
}

// A numbering counts distinct items from zero.
type numbering[T comparable] struct {
	items []T
	index map[T]uint64
}

func (n *numbering[T]) add(item T) uint64 {
	i, ok := n.index[item]
	if !ok {
		if n.index == nil {
			n.index = map[T]uint64{}
		}
		i = uint64(len(n.items))
		n.items, n.index[item] = append(n.items, item), i
	}
	return i
}

func (n *numbering[T]) reset() {
	n.items = n.items[:0]
	clear(n.index)
}

// An entryTable is the encoded attributes, or types.
type entryTable struct {
	count uint64
	runs  []*encodedRun
}

// An encodedRun is neighbouring entries of one dialect.
type encodedRun struct {
	dialect  uint64
	count    int
	sizes    []byte
	data     rope
	reserved bool // a recorder fills it, on its own goroutine
}

// reserve returns a run of n builtin entries for the caller to fill, and its first index.
func (t *entryTable) reserve(n int) (*encodedRun, uint64) {
	run := &encodedRun{dialect: builtinDialect, count: n, reserved: true}
	t.runs = append(t.runs, run)
	t.count += uint64(n)
	return run, t.count - uint64(n)
}

// A heldBlob is data that belongs at a place in the encoder's buffer.
type heldBlob struct {
	at   int
	data string
}

// A mark is where an entry starts on the encoder's stacks.
type mark struct{ buf, blobs int }

func (e *encoder) begin() mark {
	// Only a hook that goes round a recursive type gets this deep.
	if e.depth++; e.depth > 2*ir.MaxDepth+4 {
		usage.Panicf("types and attributes nest more than %d deep", ir.MaxDepth)
	}
	return mark{len(e.buf), len(e.blobs)}
}

func (e *encoder) end(m mark) {
	e.buf, e.blobs = e.buf[:m.buf], e.blobs[:m.blobs]
	e.depth--
}

// commit moves what follows m to a new entry of t, and returns its index.
func (e *encoder) commit(t *entryTable, m mark, dialect uint64, native bool) uint64 {
	if n := len(t.runs); n == 0 || t.runs[n-1].dialect != dialect || t.runs[n-1].reserved {
		t.runs = append(t.runs, &encodedRun{dialect: dialect})
	}
	run := t.runs[len(t.runs)-1]
	start, from := run.data.size(), m.buf
	for _, blob := range e.blobs[m.blobs:] {
		run.data.tail = append(run.data.tail, e.buf[from:blob.at]...)
		run.data.text(blob.data)
		from = blob.at
	}
	run.data.tail = append(run.data.tail, e.buf[from:]...)
	run.sizes = appendUint(run.sizes, withFlag(uint64(run.data.size()-start), native))
	run.count++
	t.count++
	e.end(m)
	return t.count - 1
}

// commitOnce is commit for a builtin attribute without blobs, unless an entry has the same bytes.
func (e *encoder) commitOnce(m mark) uint64 {
	i, isNew := e.encodedAttrs.add(e.buf[m.buf:], e.attrs.count)
	if isNew {
		return e.commit(&e.attrs, m, builtinDialect, true)
	}
	e.end(m)
	return i
}

// dialectIndex numbers a dialect, whose definition may be nil.
func (e *encoder) dialectIndex(name string, d *ir.Dialect) uint64 {
	if version := encodingOf(d).Version; version != nil {
		e.dialectVersions[name] = version
	}
	return e.dialects.add(name)
}

// opNameRef numbers a kind of op. Each context has its own definition of an unregistered
// one, which must not show in the output.
func (e *encoder) opNameRef(def *ir.OpDef) uint64 {
	if def.Dialect() == nil {
		def = cmp.Or(e.unregistered[def.Name], def)
		e.unregistered[def.Name] = def
	}
	return e.opNames.add(def)
}

// splitOpName returns the two parts that a reader joins with a dot, unless the second is empty.
func splitOpName(name string) (dialect, rest string) {
	if dialect, rest, _ = strings.Cut(name, "."); rest == "" {
		return name, ""
	}
	return dialect, rest
}

// A weightKey tells most large constants apart without reading them through.
type weightKey struct {
	typ                ir.Type
	head, middle, tail string
}

type indexedWeight struct {
	attr  ir.DenseAttr
	index uint64
}

func (e *encoder) attrRef(a ir.Attribute) uint64 {
	switch a := a.(type) {
	case nil:
		usage.Panicf("an attribute is nil")
	case ir.IntegerAttr, ir.FloatAttr:
		m := e.begin()
		e.builtinAttr(a)
		return e.commitOnce(m)
	case ir.Location:
		if a.Kind() == ir.LocDialect {
			return e.attrRef(a.Attr())
		}
	case ir.DenseAttr:
		if data := a.Bytes(); len(data) >= largeBlob {
			const sample = 64
			key := weightKey{a.Type(), data[:sample], data[len(data)/2:][:sample], data[len(data)-sample:]}
			known, ok := e.weights[key]
			if !ok {
				known = indexedWeight{a, e.encodeAttr(a)}
				e.weights[key] = known
			}
			if known.attr == a {
				return known.index
			}
		}
	}
	i, ok := e.attrIndex[a]
	if !ok {
		i = e.encodeAttr(a)
		e.attrIndex[a] = i
	}
	return i
}

func (e *encoder) encodeAttr(a ir.Attribute) uint64 {
	m := e.begin()
	dialect, native := uint64(builtinDialect), false
	if opaque, ok := a.(ir.OpaqueAttr); ok {
		dialect = e.dialectIndex(opaque.Dialect(), nil)
	} else if def := ir.AttrDefOf(a); def != nil {
		dialect = e.dialectIndex(def.Dialect().Name(), def.Dialect())
		encode := encodingOf(def.Dialect()).EncodeAttr
		native = encode != nil && release.SharesEncoding(def.Dialect().Name(), e.release) && encode(e, a)
	} else {
		native = e.builtinAttr(a)
	}
	if !native {
		text, err := e.speller.Attr(a)
		e.replaceWithText(m, text, err)
	}
	return e.commit(&e.attrs, m, dialect, native)
}

func (e *encoder) typeRef(t ir.Type) uint64 {
	if i, ok := e.typeIndex[t]; ok {
		return i
	}
	if t == nil {
		usage.Panicf("a type is nil")
	}
	m := e.begin()
	dialect, native := uint64(builtinDialect), false
	if opaque, ok := t.(ir.OpaqueType); ok {
		dialect = e.dialectIndex(opaque.Dialect(), nil)
	} else if def := ir.TypeDefOf(t); def != nil {
		dialect = e.dialectIndex(def.Dialect().Name(), def.Dialect())
		encode := encodingOf(def.Dialect()).EncodeType
		native = encode != nil && release.HasEncoding(def, e.release) && encode(e, t)
	} else if e.release != release.Current && release.WasLLVMVector(t, e.release) {
		dialect = e.dialectIndex("llvm", nil)
	} else {
		native = e.builtinType(t)
	}
	if !native {
		text, err := e.speller.Type(t)
		e.replaceWithText(m, text, err)
	}
	i := e.commit(&e.types, m, dialect, native)
	e.typeIndex[t] = i
	return i
}

func (e *encoder) replaceWithText(m mark, text []byte, err error) {
	if err != nil {
		usage.Panicf("%s", strings.TrimSuffix(reason(err), "; write bytecode instead"))
	}
	if e.release != release.Current {
		spelled, err := release.Spell(string(text), e.release)
		if err != nil {
			usage.Panicf("%v", err)
		}
		text = []byte(spelled)
	}
	e.buf, e.blobs = append(append(e.buf[:m.buf], text...), 0), e.blobs[:m.blobs]
}

func (e *encoder) Sealed(seal.Token)   {}
func (e *encoder) Version() int        { return e.version }
func (e *encoder) Uint(v uint64)       { e.buf = appendUint(e.buf, v) }
func (e *encoder) Int(v int64)         { e.Uint(uint64(v<<1 ^ v>>63)) }
func (e *encoder) Bool(v bool)         { e.buf = append(e.buf, byte(withFlag(0, v))) }
func (e *encoder) Text(s string)       { e.Uint(e.strings.add(s)) }
func (e *encoder) Type(t ir.Type)      { e.Uint(e.typeRef(t)) }
func (e *encoder) Attr(a ir.Attribute) { e.Uint(e.attrRef(a)) }
func (e *encoder) count(n int)         { e.Uint(uint64(n)) }

func (e *encoder) OptionalAttr(a ir.Attribute) {
	if a == nil {
		e.Uint(0)
	} else {
		e.Uint(withFlag(e.attrRef(a), true))
	}
}

func (e *encoder) Blob(data string) {
	e.count(len(data))
	if len(data) < largeBlob {
		e.buf = append(e.buf, data...)
	} else {
		e.blobs = append(e.blobs, heldBlob{len(e.buf), data})
	}
}

// bits writes a number of the given width from its words, the lowest first.
func (e *encoder) bits(width int, words ...uint64) {
	switch {
	case width <= 8:
		e.buf = append(e.buf, byte(words[0]))
	case width <= 64:
		e.Int(int64(words[0]))
	default:
		for len(words) > 1 && words[len(words)-1] == 0 {
			words = words[:len(words)-1]
		}
		e.count(len(words))
		for _, word := range words {
			e.Int(int64(word))
		}
	}
}

func (e *encoder) Integer(a ir.IntegerAttr) {
	width := a.Width()
	if width <= 64 {
		e.bits(width, a.Uint64())
		return
	}
	v := a.Big()
	if v.Sign() < 0 {
		v.Add(v, new(big.Int).Lsh(big.NewInt(1), uint(width)))
	}
	var words []uint64
	for word := range slices.Chunk(v.FillBytes(make([]byte, v.BitLen()/64*8+8)), 8) {
		words = append(words, binary.BigEndian.Uint64(word))
	}
	slices.Reverse(words)
	e.bits(width, words...)
}

func (e *encoder) Float(a ir.FloatAttr) {
	lo, hi := a.Bits()
	e.bits(a.Type().Width(), lo, hi)
}
