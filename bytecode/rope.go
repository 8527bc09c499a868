package bytecode

import (
	"bufio"
	"encoding/binary"
	"io"
	"math/bits"
	"strings"
	"unsafe"
)

func appendUint(b []byte, v uint64) []byte {
	switch {
	case v < 1<<7:
		return append(b, byte(v<<1|1))
	case v < 1<<14:
		return append(b, byte(v<<2|2), byte(v>>6))
	case v < 1<<21:
		return append(b, byte(v<<3|4), byte(v>>5), byte(v>>13))
	case v >= 1<<56:
		return binary.LittleEndian.AppendUint64(append(b, 0), v)
	}
	size := (bits.Len64(v) + 6) / 7
	return binary.LittleEndian.AppendUint64(b, (v<<1|1)<<(size-1))[:len(b)+size]
}

func withFlag(v uint64, flag bool) uint64 {
	if flag {
		return v<<1 | 1
	}
	return v << 1
}

// A rope is output in pieces, so that weights and finished parts are never copied.
type rope struct {
	pieces [][]byte // never changed
	sealed int      // the bytes in pieces
	tail   []byte
}

func (r *rope) size() int   { return r.sealed + len(r.tail) }
func (r *rope) byte(b byte) { r.tail = append(r.tail, b) }
func (r *rope) count(n int) { r.uint(uint64(n)) }

func (r *rope) uint(v uint64) {
	if v < 1<<7 {
		r.byte(byte(v<<1 | 1))
	} else {
		r.tail = appendUint(r.tail, v)
	}
}

// seal ends the current piece.
func (r *rope) seal() {
	if len(r.tail) > 0 {
		r.pieces = append(r.pieces, r.tail)
		r.sealed += len(r.tail)
		r.tail = r.tail[len(r.tail):]
	}
}

// refer adds pieces without copying them.
func (r *rope) refer(pieces ...[]byte) {
	r.seal()
	for _, piece := range pieces {
		r.pieces = append(r.pieces, piece)
		r.sealed += len(piece)
	}
}

func (r *rope) text(s string) {
	if len(s) < largeBlob {
		r.tail = append(r.tail, s...)
	} else {
		r.refer(unsafe.Slice(unsafe.StringData(s), len(s)))
	}
}

func (r *rope) join(other *rope) {
	other.seal()
	r.refer(other.pieces...)
}

func (r *rope) pad(align int) {
	gap := -r.size() & (align - 1)
	for filler := strings.Repeat(string([]byte{padding}), min(gap, 64<<10)); gap > 0; gap -= len(filler) {
		r.text(filler[:min(gap, len(filler))])
	}
}

// section adds content as a section whose data starts at a multiple of align.
func (r *rope) section(id section, content *rope, align int) {
	header := appendUint([]byte{byte(id)}, uint64(content.size()))
	if (r.size()+len(header))&(align-1) != 0 {
		header[0] |= sectionAligned
		header = appendUint(header, uint64(align))
	}
	r.tail = append(r.tail, header...)
	r.pad(align)
	r.join(content)
}

func (r *rope) writeTo(w io.Writer) error {
	r.seal()
	const bufferSize = 64 << 10
	buffered := bufio.NewWriterSize(w, min(r.size(), bufferSize))
	for _, piece := range r.pieces {
		if _, err := buffered.Write(piece); err != nil {
			return err
		}
	}
	return buffered.Flush()
}
