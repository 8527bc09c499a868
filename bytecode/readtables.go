package bytecode

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/internal/base/memory"
	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/internal/kit/stored"
	"github.com/gomlir/gomlir/ir"
)

// A file is the tables that ops refer to. Once they are read, workers share them.
type file struct {
	readOptions
	ctx      *ir.Context
	data     []byte
	version  int
	producer string
	// upgrader is nil if the file is MLIR 22's.
	upgrader *release.Upgrader
	// olderOps has the *ir.OlderOp for each stand-in of a dialect's own older op.
	olderOps sync.Map

	strings  []string
	dialects []storedDialect
	opNames  []storedOpName
	// entries has the attributes, then the types, then one more for where they end.
	entries  []entry
	runs     []entryRun
	numAttrs int
	// decoded is filled on demand. The first result to be stored is the one that all use.
	decoded    []atomic.Pointer[decoded]
	properties []span
	resources  []storedResource
	external   []ir.ExternalResource
	ops        cursor
	scope      asm.Scope
	expansion  atomic.Int64
	distincts  distinctTable
}

type storedDialect struct {
	name    string
	version []byte
	// reader is set for a dialect that only files hold.
	reader *stored.Dialect
}

type storedOpName struct {
	dialect *storedDialect
	name    string
	// registered is whether the producer knew the op.
	registered bool
	resolved   atomic.Pointer[opKind]
}

// An entry is where an attribute or a type starts in the file, above two flags.
type entry uint64

const (
	entryNative  entry = 1 << iota // it is not text
	entryBuiltin                   // its dialect is builtin
	entryShift   = iota
)

// An entryRun is the entries of one dialect that come before end.
type entryRun struct{ end, dialect int }

type span struct{ start, end int }

type storedResource struct {
	resource *ir.Resource
	blob     ir.Blob // zero if there is no data
}

func (f *file) readTables(data []byte) {
	f.data = slices.Clip(data)
	c := cursor{data: f.data, section: sectionFile}
	f.readHeader(&c)
	if f.version > LatestVersion {
		c.failf("%q wrote version %d of the format, but the newest known is %d; have it write that version, or text",
			f.producer, f.version, LatestVersion)
	}
	if origin := release.OfBytecode(f.producer, f.release); !origin.IsCurrent() {
		f.upgrader = release.NewUpgrader(f.ctx, origin, attrReader(f.ctx))
	}
	var sections [numSections]*cursor
	for c.remaining() > 0 {
		part := c.nextSection()
		if sections[part.section] != nil {
			part.failf("the file has this section twice")
		}
		sections[part.section] = &part
	}
	need := func(s section) *cursor {
		if sections[s] == nil {
			c.failf("the file ends without its %s", s)
		}
		return sections[s]
	}
	f.readStrings(need(sectionStrings))
	f.readDialects(need(sectionDialects))
	f.readEntrySizes(need(sectionEntrySizes), need(sectionEntries))
	if f.version >= versionProperties {
		f.readPropertySpans(need(sectionProperties))
	}
	if sections[sectionResources] != nil || sections[sectionResourceIndex] != nil {
		f.readResources(need(sectionResourceIndex), need(sectionResources))
	}
	f.ops = *need(sectionIR)
}

func (f *file) readHeader(c *cursor) {
	if !Is(c.data) {
		c.failf("the data does not start as MLIR bytecode does")
	}
	c.pos = len(magic)
	version := c.uint()
	name, _, ended := bytes.Cut(c.data[c.pos:], []byte{0})
	if !ended {
		c.failf("the producer's name has no end")
	}
	f.producer = string(name[:min(len(name), 100)])
	f.version = int(min(version, math.MaxInt32))
	c.pos += len(name) + 1
}

// readStrings reads sizes, last string first, and then the strings, each with a zero after it.
func (f *file) readStrings(c *cursor) {
	f.strings = make([]string, c.count())
	start := c.pos
	text := string(c.data[start:])
	for i := range slices.Backward(f.strings) {
		size := c.uint()
		if room := len(text) - (c.pos - start); size == 0 || room < 0 || size > uint64(room) {
			c.failf("a string cannot take %d bytes", size)
		}
		rest := len(text) - int(size)
		f.strings[i], text = text[rest:len(text)-1], text[:rest]
	}
	if len(text) != c.pos-start {
		c.failf("the strings do not fill their section")
	}
}

func (f *file) stringAt(c *cursor, i uint64) string {
	return f.strings[c.checkIndex("string", i, len(f.strings))]
}

// flaggedString reads a reference that has had a flag since the given version.
func (f *file) flaggedString(c *cursor, since int) (string, bool) {
	if f.version < since {
		return f.stringAt(c, c.uint()), false
	}
	i, flag := c.flagged()
	return f.stringAt(c, i), flag
}

func (f *file) dialectIndex(c *cursor) int { return c.checkIndex("dialect", c.uint(), len(f.dialects)) }

func (f *file) readDialects(c *cursor) {
	f.dialects = make([]storedDialect, c.count())
	for i := range f.dialects {
		name, hasVersion := f.flaggedString(c, versionDialectVersions)
		f.dialects[i].name, f.dialects[i].reader = name, f.findReader(c, name)
		if hasVersion {
			version := c.expectSection(sectionDialectVersion)
			f.dialects[i].version = version.data[version.pos:]
		}
	}
	if f.version >= versionOptionalArgLoc {
		f.opNames = make([]storedOpName, 0, c.count())
	}
	for c.remaining() > 0 {
		dialect := &f.dialects[f.dialectIndex(c)]
		for range c.count() {
			name, registered := f.flaggedString(c, versionProperties)
			f.opNames = append(f.opNames, storedOpName{dialect: dialect, name: name, registered: registered})
		}
	}
}

func (f *file) readEntrySizes(c, data *cursor) {
	f.numAttrs = c.count()
	total := c.checkCount(uint64(f.numAttrs) + uint64(c.count()))
	f.entries = memory.Make[entry](total + 1)
	f.decoded = make([]atomic.Pointer[decoded], total)
	for i := 0; i < total; {
		dialect, n := f.dialectIndex(c), c.count()
		if n > total-i {
			c.failf("there are more entries than the %d announced", total)
		}
		var flags entry
		if f.dialects[dialect].name == ir.Builtin.Name() {
			flags = entryBuiltin
		}
		for end := i + n; i < end; i++ {
			size := c.uint()
			f.entries[i] = entry(data.pos)<<entryShift | flags | entry(size)&entryNative
			data.bytes(size >> 1)
		}
		if n > 0 {
			f.runs = append(f.runs, entryRun{i, dialect})
		}
	}
	f.entries[total] = entry(data.pos) << entryShift
	c.finish("the last entry")
}

func (f *file) entryData(i int) cursor {
	return cursor{f.data[:f.entries[i+1]>>entryShift], int(f.entries[i] >> entryShift), sectionEntries}
}

func (f *file) entryDialect(i int) *storedDialect {
	run, _ := slices.BinarySearchFunc(f.runs, i+1, func(r entryRun, end int) int { return cmp.Compare(r.end, end) })
	return &f.dialects[f.runs[run].dialect]
}

// builtinEntry returns the rest of attribute i, if it is the builtin one with this code.
func (f *file) builtinEntry(i int, code byte) (cursor, bool) {
	const flags = entryNative | entryBuiltin
	c := f.entryData(i)
	ok := f.entries[i]&flags == flags && c.pos < len(c.data) && c.data[c.pos] == code<<1|1
	c.pos++
	return c, ok
}

func (f *file) readPropertySpans(c *cursor) {
	if c.remaining() == 0 {
		return
	}
	f.properties = memory.Make[span](c.count())
	for i := range f.properties {
		part := c.part(c.uint())
		f.properties[i] = span{part.pos, c.pos}
	}
	c.finish("the last properties")
}

func (f *file) readResources(index, data *cursor) {
	next := func() (key string, kind byte, value cursor) {
		key = f.stringAt(index, index.uint())
		value = data.part(index.uint())
		return key, index.byte(), value
	}
	for range index.count() {
		owner := f.stringAt(index, index.uint())
		for range index.count() {
			key, kind, value := next()
			if value.remaining() == 0 {
				continue // elided
			}
			e := ir.ExternalResource{Owner: owner, Key: key}
			switch kind {
			case resourceBlob:
				e.Blob = f.readBlob(&value)
			case resourceBool:
				e.Value = ir.Bool(value.byte() != 0)
			case resourceString:
				e.Value = ir.String(f.stringAt(&value, value.uint()))
			default:
				index.failf("%d is not a kind of resource", kind)
			}
			value.finish("a resource")
			f.external = append(f.external, e)
		}
	}
	for index.remaining() > 0 {
		dialect := f.dialects[f.dialectIndex(index)].name
		for range index.count() {
			key, kind, value := next()
			if dialect != ir.Builtin.Name() || kind != resourceBlob {
				index.failf("resource %q of dialect %q is not a builtin blob, which is the only kind known", key, dialect)
			}
			resource := storedResource{resource: f.scope.Resource(key)}
			if value.remaining() > 0 {
				resource.blob = f.readBlob(&value)
				value.finish("a resource")
			}
			f.resources = append(f.resources, resource)
		}
	}
}

func (f *file) readBlob(c *cursor) ir.Blob {
	align, size := c.alignment(), c.uint()
	c.skipPadding(align)
	return ir.Blob{Data: f.keep(c.bytes(size)), Align: align}
}

// keep returns bytes of the input in a form that the IR may hold on to.
func (f *file) keep(data []byte) string {
	if f.alias && len(data) >= largeBlob {
		return unsafe.String(&data[0], len(data))
	}
	return string(data)
}
