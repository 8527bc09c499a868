package bytecode

import (
	"math"
	"slices"

	"github.com/gomlir/gomlir/internal/base/memory"
	"github.com/gomlir/gomlir/ir"
)

// A tape is a part of the IR section whose references are still local to it, so that
// recording it needs nothing that is shared.
type tape struct {
	version int
	// steps is numbers, each with its kind in the low bits.
	steps []uint32
	// allBits is the union of the numbers, to tell if one did not fit.
	allBits uint64
	// current is the op to blame if a hook refuses it.
	current *ir.Operation

	kinds     numbering[*ir.OpDef]
	types     numbering[ir.Type]
	locations numbering[ir.Location] // but for positions
	files     numbering[string]
	positions []position
	attrSets  []attrSet

	// link fills these with the index in the file of each item above.
	kindRefs, typeRefs, locationRefs, fileRefs []uint64
	positionRun                                *encodedRun
	firstPosition                              uint64

	// Scratch for play.
	played     []byte
	insertions []insertion
}

type step uint8

const (
	stepNumber step = iota
	stepByte
	stepKind
	stepType
	stepArgType // a type, and below it a flag
	stepLocation
	stepPosition
	stepAttrs
	stepOpen  // a section starts
	stepClose // and ends
	stepBody  // a deferred body goes here
	stepDone  // a deferred body ends
	stepBits  = 4
)

// A position is a location that is one point of a file.
type position struct{ file, line, column uint32 }

// An attrSet is the attributes of an op, and of the ops that have the same.
type attrSet struct {
	op               *ir.Operation
	mask             byte
	dict, properties uint64
}

// A body is the isolated regions of an op, which another task encodes.
type body struct {
	op    *ir.Operation
	level int
	data  []byte
}

func (t *tape) add(s step, v uint64) {
	t.allBits |= v
	t.steps = append(t.steps, uint32(v<<stepBits)|uint32(s))
}

func (t *tape) number(v uint64) { t.add(stepNumber, v) }
func (t *tape) count(n int)     { t.add(stepNumber, uint64(n)) }

func (t *tape) reset() {
	t.steps, t.positions, t.attrSets = t.steps[:0], t.positions[:0], t.attrSets[:0]
	t.kinds.reset()
	t.types.reset()
	t.locations.reset()
	t.files.reset()
}

func refs[T any](room []uint64, items []T, ref func(T) uint64) []uint64 {
	room = room[:0]
	for _, item := range items {
		room = append(room, ref(item))
	}
	return room
}

// link enters what the tape refers to in the file's tables.
func (t *tape) link(e *encoder) {
	if t.allBits > math.MaxUint32>>stepBits {
		panic(t.current.Errorf("cannot be written as bytecode, since the function around it has over a hundred million ops or values"))
	}
	t.kindRefs = refs(t.kindRefs, t.kinds.items, e.opNameRef)
	t.typeRefs = refs(t.typeRefs, t.types.items, e.typeRef)
	t.fileRefs = refs(t.fileRefs, t.files.items, func(name string) uint64 { return e.attrRef(ir.String(name)) })
	for i := range t.attrSets {
		set := &t.attrSets[i]
		t.current = set.op
		if set.mask&hasAttrs != 0 {
			set.dict = e.dictRef(set.op)
		}
		if set.mask&hasProperties != 0 {
			set.properties = e.propertiesRef(set.op)
		}
	}
	t.locationRefs = refs(t.locationRefs, t.locations.items, func(l ir.Location) uint64 { return e.attrRef(l) })
	if len(t.positions) > 0 {
		t.positionRun, t.firstPosition = e.attrs.reserve(len(t.positions))
	}
}

// play returns the final bytes of a linked tape. The bodies are those that it has deferred,
// or else those that it holds, which get their bytes.
func (t *tape) play(bodies []*body) []byte {
	t.encodePositions()
	out := &rope{tail: slices.Grow(t.played[:0], len(t.steps)*7/4)}
	// A section's size is known only at its end, so headers are put in afterwards, and bodies with them.
	var open, ends []int
	inserted, nextBody := 0, 0 // bytes
	t.insertions = slices.Grow(t.insertions[:0], len(bodies))
	for _, word := range t.steps {
		switch v := uint64(word >> stepBits); step(word & (1<<stepBits - 1)) {
		case stepNumber:
			out.uint(v)
		case stepByte:
			out.byte(byte(v))
		case stepKind:
			out.uint(t.kindRefs[v])
		case stepType:
			out.uint(t.typeRefs[v])
		case stepArgType:
			out.uint(t.typeRefs[v>>1]<<1 | v&1)
		case stepLocation:
			out.uint(t.locationRefs[v])
		case stepPosition:
			out.uint(t.firstPosition + v)
		case stepAttrs:
			set := &t.attrSets[v]
			if set.mask&hasAttrs != 0 {
				out.uint(set.dict)
			}
			if set.mask&hasProperties != 0 {
				out.uint(set.properties)
			}
		case stepOpen:
			open = append(open, len(t.insertions))
			t.insertions = append(t.insertions, insertion{at: len(out.tail), size: -len(out.tail) - inserted})
		case stepClose:
			header := &t.insertions[open[len(open)-1]]
			open = open[:len(open)-1]
			header.size += len(out.tail) + inserted
			var room [16]byte
			inserted += len(header.appendTo(room[:0]))
		case stepBody:
			t.insertions = append(t.insertions, insertion{at: len(out.tail), body: bodies[nextBody]})
			inserted += len(bodies[nextBody].data)
			nextBody++
		case stepDone:
			ends = append(ends, len(out.tail)+inserted)
		}
	}
	t.played = out.tail

	data, from := memory.Make[byte](len(t.played) + inserted)[:0], 0
	for _, in := range t.insertions {
		data, from = in.appendTo(append(data, t.played[from:in.at]...)), in.at
	}
	data, from = append(data, t.played[from:]...), 0
	for i, end := range ends {
		bodies[i].data, from = data[from:end], end
	}
	return data
}

// An insertion is a body, or else the header of a section of some size, at a place in the bytes that were played.
type insertion struct {
	at, size int
	body     *body
}

func (in insertion) appendTo(b []byte) []byte {
	if in.body != nil {
		return append(b, in.body.data...)
	}
	return appendUint(append(b, byte(sectionIR)), uint64(in.size))
}

func (t *tape) encodePositions() {
	if len(t.positions) == 0 {
		return
	}
	const usualSize = 6
	sizes, data := make([]byte, 0, len(t.positions)), make([]byte, 0, usualSize*len(t.positions))
	for _, p := range t.positions {
		start := len(data)
		data = appendUint(data, attrFileLoc)
		data = appendUint(data, t.fileRefs[p.file])
		data = appendUint(data, uint64(p.line))
		data = appendUint(data, uint64(p.column))
		sizes = appendUint(sizes, withFlag(uint64(len(data)-start), true))
	}
	t.positionRun.sizes, t.positionRun.data.tail = sizes, data
}
