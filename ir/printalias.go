package ir

import (
	"slices"

	"github.com/gomlir/gomlir/internal/base/intern"
)

// An aliasTable holds what has an alias, and what has parts that do.
type aliasTable struct {
	entries []aliasEntry
	parts   []aliasParts
	// buckets finds the entries that have a node, by chains of 1 + their index.
	buckets []int32
	affine  map[Attribute]int32
	groups  []aliasGroup
	groupOf map[aliasGroupKey]int32

	// order lists the entries that have names: first those defined before the op.
	order    []int32
	numEarly int

	hooks    *Printer // runs the print hooks of dialects, to see what they mention
	children []int32  // a stack: the entries under those that are being visited
	depth    int
}

// An aliasEntry is small, since a file may have one for the location of each op.
type aliasEntry struct {
	// key is the location itself, or holds the node of any other value.
	key      Location
	next     int32
	parts    int32 // 1 + an index, or 0 for a file location
	group    int32 // 1 + an index, or 0 for no alias
	depth    int32 // the longest way down to an alias, counting both ends
	suffix   uint32
	position int32 // in order
	deferred bool
}

type aliasParts struct {
	value    piece
	children []int32
}

// An aliasGroup is the aliases that are defined side by side, and differ only in suffix.
type aliasGroup struct {
	aliasGroupKey
	size    int
	members []int32 // once all are known
}

type aliasGroupKey struct {
	depth  int32
	isType bool
	name   string
}

func newAliasTable(job *printJob, op *Operation) *aliasTable {
	return &aliasTable{hooks: &Printer{job: job, op: op, collecting: true, pinned: 1}}
}

// aliasHash keeps neighbouring lines in neighbouring buckets, which spares cache misses. Columns that
// are near each other do not count, since few of them start an op on one line.
func aliasHash(key Location) uint64 {
	const nearColumns = 32
	return intern.Mix(key.n.digestOrZero(), uint64(key.column/nearColumns)) + uint64(key.line)
}

func (t *aliasTable) find(key Location) int32 {
	if len(t.buckets) == 0 {
		return -1
	}
	i := t.buckets[aliasHash(key)&uint64(len(t.buckets)-1)] - 1
	for i >= 0 && t.entries[i].key != key {
		i = t.entries[i].next - 1
	}
	return i
}

func (t *aliasTable) insert(key Location, deferred bool) int32 {
	if len(t.entries) == len(t.buckets) {
		t.buckets = make([]int32, max(64, 4*len(t.buckets)))
		t.entries = slices.Grow(t.entries, len(t.buckets)-len(t.entries))
		for i := range t.entries {
			t.chain(int32(i))
		}
	}
	t.entries = append(t.entries, aliasEntry{key: key, deferred: deferred})
	i := int32(len(t.entries) - 1)
	t.chain(i)
	return i
}

func (t *aliasTable) chain(i int32) {
	bucket := &t.buckets[aliasHash(t.entries[i].key)&uint64(len(t.buckets)-1)]
	t.entries[i].next, *bucket = *bucket, i+1
}

// keyOf returns the key of a. It reports false for an attribute that has no entry of its own.
func (t *aliasTable) keyOf(a Attribute) (Location, bool) {
	switch a := a.(type) {
	case IntegerAttr, FloatAttr, StringAttr, TypeAttr, DenseAttr, DenseArrayAttr, SymbolRefAttr, UnitAttr:
		return Location{}, false
	case Location:
		if a.Kind() == LocDialect {
			return t.keyOf(a.Attr())
		}
		return a, true
	case AffineMapAttr, IntegerSetAttr:
		// These have no node, so they are numbered. No real location has a line but no file.
		number, found := t.affine[a]
		return Location{line: uint32(number)}, found
	}
	n := piece{attr: a}.storage()
	return Location{n: n}, n != nil
}

func (t *aliasTable) add(mentions []mention) {
	for i := range mentions {
		m := &mentions[i]
		m.suffix = keepType // MLIR visits the type of an op's attribute even if it is not printed
		t.visit(m, m.deferrable)
		t.children = t.children[:0]
	}
}

// visit makes entries for m and its parts, pushes the topmost on t.children, and returns its depth.
func (t *aliasTable) visit(m *mention, deferrable bool) int32 {
	key, value, isLocation := m.location, m.piece, m.piece == piece{}
	if l, ok := value.attr.(Location); ok {
		key, value, isLocation = l, piece{}, true
	}
	if isLocation && key.Kind() == LocDialect {
		value.attr = key.Attr()
	}
	switch value.attr.(type) {
	case nil:
		if value.typ != nil {
			key = Location{n: value.storage()}
		}
	case AffineMapAttr, IntegerSetAttr:
		if t.affine == nil {
			t.affine = map[Attribute]int32{}
		}
		if t.affine[value.attr] == 0 {
			t.affine[value.attr] = int32(len(t.affine) + 1)
		}
		key, _ = t.keyOf(value.attr)
	default:
		var stored bool
		if key, stored = t.keyOf(value.attr); !stored {
			return t.visitHeldType(value.attr, m.suffix, deferrable)
		}
	}
	i := t.find(key)
	if i < 0 {
		i = t.insert(key, deferrable)
		t.describe(i, value, isLocation, m.suffix)
	} else if !deferrable {
		t.undefer(i)
	}
	t.children = append(t.children, i)
	return t.entries[i].depth
}

func (t *aliasTable) visitHeldType(a Attribute, suffix typeSuffix, deferrable bool) int32 {
	held := heldType(a)
	if _, isType := a.(TypeAttr); held == nil || suffix == omitType && !isType || !held.typeMeasure().mayNeedAlias() {
		return 0
	}
	return aboveAlias(t.visit(&mention{piece: piece{typ: held}}, deferrable))
}

// aboveAlias returns the depth of what has no alias itself, given that of its parts.
func aboveAlias(depth int32) int32 {
	if depth == 0 {
		return 0
	}
	return depth + 1
}

// describe fills in a new entry. The value is empty for a builtin location.
func (t *aliasTable) describe(i int32, value piece, isLocation bool, suffix typeSuffix) {
	name := wantedAlias(value)
	if name == "" && isLocation {
		name = "loc"
	}
	if name != "" {
		t.entries[i].depth = 1
	}
	key := t.entries[i].key
	if value != (piece{}) || key.Kind() > LocFile {
		t.visitParts(i, value, suffix)
	}
	if name != "" {
		t.join(i, aliasGroupKey{t.entries[i].depth, value.typ != nil, name})
	}
}

func (t *aliasTable) visitParts(i int32, value piece, suffix typeSuffix) {
	hooks := t.hooks
	if t.depth++; t.depth > 2*MaxDepth { // only through identified types
		hooks.fail("types and attributes nest more than %d deep", MaxDepth)
	}
	firstMention, firstChild := len(hooks.mentions), len(t.children)
	hooks.mentionParts(t.entries[i].key, value, suffix)
	hooks.buf = hooks.buf[:0]
	deferrable, deepest := t.entries[i].deferred, int32(0)
	for j, end := firstMention, len(hooks.mentions); j < end; j++ {
		m := hooks.mentions[j]
		deepest = max(deepest, t.visit(&m, deferrable))
	}
	t.parts = append(t.parts, aliasParts{value, cloneSlice(t.children[firstChild:])})
	entry := &t.entries[i]
	entry.parts, entry.depth = int32(len(t.parts)), max(entry.depth, aboveAlias(deepest))
	hooks.mentions, t.children = hooks.mentions[:firstMention], t.children[:firstChild]
	t.depth--
}

// mentionParts mentions what is printed inside a value. The key has no node for an affine one.
func (p *Printer) mentionParts(key Location, value piece, suffix typeSuffix) {
	switch n := key.n; {
	case n == nil:
	case n.kind == kindCallSiteLoc:
		callee, caller := key.CallSite()
		p.mentionLocation(callee, false)
		p.mentionLocation(caller, false)
	case n.typeDef != nil:
		p.typeBody(value.typ, n)
	case n.attrDef != nil:
		p.attrBody(value.attr, n)
		p.typeAfter(AttrType(wrappedAttr(value.attr)), suffix)
	case n.kind == kindNameLoc && n.attrs[0].(Location).Kind() == LocUnknown:
	case value.attr != nil && len(n.types) > 0:
		p.typeAfter(n.types[0], suffix)
	default:
		p.Types(n.types...)
		for _, a := range n.attrs {
			if a != nil {
				p.mentionAttr(a, keepType)
			}
		}
	}
}

// wantedAlias returns the name that a value other than a location asks for, or "".
func wantedAlias(value piece) string {
	name := ""
	switch a := value.attr.(type) {
	case AffineMapAttr:
		return "map"
	case IntegerSetAttr:
		return "set"
	case DistinctAttr:
		if _, isUnit := a.Value().(UnitAttr); !isUnit {
			return "distinct"
		}
	case dialectAttributed:
		if def := a.dialectAttr().Def(); def.Alias != nil {
			name = def.Alias(wrappedAttr(value.attr))
		}
	case nil:
		if tuple, ok := value.typ.(TupleType); ok && tuple.NumTypes() > maxInlineTuple {
			return "tuple"
		}
		if d, ok := DialectTypeOf(value.typ); ok && d.Def().Alias != nil {
			name = d.Def().Alias(d.Def().wrap(d.typeHandle))
		}
	}
	if name == "" {
		return ""
	}
	return string(appendIdentifier(nil, name, false))
}

func (t *aliasTable) join(i int32, key aliasGroupKey) {
	var group int32
	if i > 0 {
		group = t.entries[i-1].group
	}
	if group == 0 || t.groups[group-1].aliasGroupKey != key {
		if group = t.groupOf[key]; group == 0 {
			if t.groupOf == nil {
				t.groupOf = map[aliasGroupKey]int32{}
			}
			t.groups = append(t.groups, aliasGroup{aliasGroupKey: key})
			group = int32(len(t.groups))
			t.groupOf[key] = group
		}
	}
	t.entries[i].group = group
	t.groups[group-1].size++
}

// undefer makes an alias, and those that it uses, be defined before the op.
func (t *aliasTable) undefer(i int32) {
	if !t.entries[i].deferred {
		return
	}
	for pending := []int32{i}; len(pending) > 0; {
		entry := &t.entries[pending[len(pending)-1]]
		pending = pending[:len(pending)-1]
		if entry.deferred && entry.parts > 0 {
			pending = append(pending, t.parts[entry.parts-1].children...)
		}
		entry.deferred = false
	}
}
