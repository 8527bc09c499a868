package ir

import (
	"bytes"
	"encoding/binary"
	"hash/maphash"
	"slices"
)

// A nameTable holds the names of the values and blocks in some IR. Printing may not write
// to the IR, so a result is found by the order of its op, which as a rule is its position
// in the block times orderStride.
type nameTable struct {
	outer  *nameTable // has the names from around an isolated op
	text   []byte
	labels []label
	blocks []blockNames
	// blockIndex gives a position in blocks.
	blockIndex map[*Block]int32
	loose      map[*Value]label     // the values that have no slot in labels
	groups     map[*Operation][]int // only for ops with several groups of results
	opIDs      map[*Operation]int   // for ops without results, if users are printed
	// units has, by unitKey, the isolated ops whose contents are named only when they are printed.
	units map[*Region]nameCounters
}

// A label is a name, with its sigil, as a span of text. It is zero until one is given.
type label struct{ start, size uint32 }

func (t *nameTable) textOf(l label) []byte { return t.text[l.start : l.start+l.size] }

// appendText copies a short name as one word, which is much faster than a call to copy.
func (t *nameTable) appendText(dst []byte, l label) []byte {
	if text := t.text[l.start:]; l.size <= 8 && len(text) >= 8 {
		return binary.LittleEndian.AppendUint64(dst, binary.LittleEndian.Uint64(text))[:len(dst)+int(l.size)]
	}
	return append(dst, t.textOf(l)...)
}

type blockNames struct {
	block    *Block
	table    *nameTable
	name     label // zero for ^bb and the position
	position int
	// The slots in labels: first those of the arguments, then one for each order.
	firstSlot, numArgSlots, numOpSlots int
}

// rank sorts blocks, which may be nil, as they stand in their region.
func (b *blockNames) rank() int {
	if b == nil {
		return -1
	}
	return b.position
}

// slot returns where the name of v, a value of the block, is kept, or nil if it is loose.
func (b *blockNames) slot(v *Value) *label {
	if op := v.op; op != nil {
		i := op.order/orderStride - 1
		if op.order%orderStride != 0 || i >= uint64(b.numOpSlots) || v != op.results {
			return nil
		}
		return &b.table.labels[b.firstSlot+b.numArgSlots+int(i)]
	}
	if i := v.argument().index; i < b.numArgSlots {
		return &b.table.labels[b.firstSlot+i]
	}
	return nil
}

func (t *nameTable) findBlock(b *Block) *blockNames {
	for ; t != nil; t = t.outer {
		if i, found := t.blockIndex[b]; found {
			return &t.blocks[i]
		}
	}
	return nil
}

// addBlock makes room for the names in b. Without slots, all its values are loose.
func (t *nameTable) addBlock(b *Block, position int, withSlots bool) {
	names := blockNames{block: b, table: t, position: position, firstSlot: len(t.labels)}
	if withSlots {
		names.numArgSlots = len(b.args)
		if b.last != nil && b.last.order/orderStride <= 8*uint64(b.numOps)+8 {
			names.numOpSlots = int(b.last.order / orderStride)
		}
	}
	// A large block would otherwise grow the text many times over, and its inner blocks the labels.
	const usualName = len("%1234567")
	t.text, t.labels = slices.Grow(t.text, usualName*names.numOpSlots), slices.Grow(t.labels, 2*names.numOpSlots)
	t.labels = append(t.labels, make([]label, names.numArgSlots+names.numOpSlots)...)
	putEntry(&t.blockIndex, b, int32(len(t.blocks)))
	t.blocks = append(t.blocks, names)
}

// putEntry adds to a map that is made on first use.
func putEntry[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}

// reset empties t and keeps its memory.
func (t *nameTable) reset(outer *nameTable) {
	// Clearing a map costs as much as its largest size ever did.
	if clear(t.blockIndex); len(t.blocks) > 256 {
		t.blockIndex = nil
	}
	*t = nameTable{outer: outer, text: t.text[:0], labels: t.labels[:0], blocks: t.blocks[:0], blockIndex: t.blockIndex}
}

// A nameSet is the names that are in scope. The newest are the first to leave.
type nameSet struct {
	seed    maphash.Seed
	buckets []int32 // chains of 1 + an index in entries
	entries []nameSetEntry
}

type nameSetEntry struct {
	label
	hash uint32
	next int32
}

// add adds a label in t, and reports false if the name is there already.
func (s *nameSet) add(t *nameTable, l label) bool {
	if len(s.entries) == len(s.buckets) {
		s.grow()
	}
	name := t.textOf(l)
	hash := uint32(maphash.Bytes(s.seed, name))
	bucket := s.bucket(hash)
	for i := *bucket; i > 0; i = s.entries[i-1].next {
		if e := &s.entries[i-1]; e.hash == hash && bytes.Equal(t.textOf(e.label), name) {
			return false
		}
	}
	s.entries = append(s.entries, nameSetEntry{l, hash, *bucket})
	*bucket = int32(len(s.entries))
	return true
}

func (s *nameSet) bucket(hash uint32) *int32 { return &s.buckets[int(hash)&(len(s.buckets)-1)] }

func (s *nameSet) grow() {
	if s.buckets == nil {
		s.seed = maphash.MakeSeed()
	}
	s.buckets = make([]int32, max(64, 4*len(s.buckets)))
	for i := range s.entries {
		bucket := s.bucket(s.entries[i].hash)
		s.entries[i].next, *bucket = *bucket, int32(i+1)
	}
}

// truncate drops all but the oldest n names.
func (s *nameSet) truncate(n int) {
	for i := len(s.entries) - 1; i >= n; i-- {
		*s.bucket(s.entries[i].hash) = s.entries[i].next
	}
	s.entries = s.entries[:n]
}

// appendIdentifier appends name, which is not empty, in a form that can follow a sigil.
// Only the names of values and blocks may hold dots.
func appendIdentifier(dst []byte, name string, allowDots bool) []byte {
	for i := range len(name) {
		c := name[i]
		allowed := isASCIILetter(c) || isASCIIDigit(c) || c == '_' || c == '$' || c == '-' || c == '.' && allowDots
		if i == 0 && (isASCIIDigit(c) || !allowed && c != ' ') {
			dst = append(dst, '_')
		}
		switch {
		case allowed:
			dst = append(dst, c)
		case c == ' ':
			dst = append(dst, '_')
		case c < 16:
			dst = append(dst, upperHexDigits[c])
		default:
			dst = append(dst, upperHexDigits[c>>4], upperHexDigits[c&15])
		}
	}
	return dst
}
