package bytecode

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// A cursor reads one part of a file. Its methods panic with a *fault on bad input.
type cursor struct {
	// data runs from the start of the file to the end of the part, so pos is an offset in the file.
	data    []byte
	pos     int
	section section
}

// A fault is a flaw in the input. It unwinds to the nearest guard.
type fault struct {
	offset  int
	section section
	message string
}

func (f *fault) Error() string {
	return fmt.Sprintf("cannot read the bytecode at offset %d, in the %s: %s", f.offset, f.section, f.message)
}

func (c *cursor) fault(format string, args ...any) *fault {
	return &fault{c.pos, c.section, fmt.Sprintf(format, args...)}
}

func (c *cursor) failf(format string, args ...any) { panic(c.fault(format, args...)) }

func (c *cursor) remaining() int { return len(c.data) - c.pos }

// finish refuses bytes that are left over.
func (c *cursor) finish(what string) {
	if n := c.remaining(); n > 0 {
		c.failf("%d bytes are left over after %s", n, what)
	}
}

func (c *cursor) byte() byte {
	if c.pos >= len(c.data) {
		c.failf("the data ends too soon")
	}
	c.pos++
	return c.data[c.pos-1]
}

func (c *cursor) bytes(n uint64) []byte {
	if n > uint64(c.remaining()) {
		c.failf("the data ends too soon: %d bytes are needed, and %d remain", n, c.remaining())
	}
	c.pos += int(n)
	return c.data[c.pos-int(n) : c.pos]
}

// part returns a cursor over the next n bytes, and skips them.
func (c *cursor) part(n uint64) cursor {
	start := c.pos
	c.bytes(n)
	return cursor{c.data[:c.pos], start, c.section}
}

// uint reads a number whose first byte has a trailing zero for each byte that follows.
func (c *cursor) uint() uint64 {
	// The word may reach past this part, into the rest of the file.
	if rest := c.data[c.pos:]; cap(rest) >= 8 {
		word := binary.LittleEndian.Uint64(rest[:8])
		if size := uint(bits.TrailingZeros64(word) + 1); size <= 8 && size <= uint(len(rest)) {
			c.pos += int(size)
			return word << ((64 - 8*size) & 63) >> ((64 - 7*size) & 63)
		}
	}
	return c.uintByBytes()
}

func (c *cursor) uintByBytes() uint64 {
	first := c.byte()
	more := bits.TrailingZeros8(first)
	var rest uint64
	for i, b := range c.bytes(uint64(more)) {
		rest |= uint64(b) << (8 * i)
	}
	if first == 0 {
		return rest
	}
	return (rest<<8 | uint64(first)) >> (more + 1)
}

func (c *cursor) int() int64 {
	v := c.uint()
	return int64(v>>1) ^ -int64(v&1)
}

func (c *cursor) flagged() (uint64, bool) {
	v := c.uint()
	return v >> 1, v&1 != 0
}

// count reads the length of a list whose items take a byte or more.
func (c *cursor) count() int { return c.checkCount(c.uint()) }

func (c *cursor) checkCount(n uint64) int {
	if n > uint64(c.remaining()) {
		c.failCount(n)
	}
	return int(n)
}

func (c *cursor) failCount(n uint64) {
	c.failf("a list of %d items cannot fit in the %d bytes that remain", n, c.remaining())
}

func (c *cursor) checkIndex(what string, i uint64, n int) int {
	if i >= uint64(n) {
		c.failIndex(what, i, n)
	}
	return int(i)
}

func (c *cursor) failIndex(what string, i uint64, n int) {
	c.failf("there is no %s %d: the count is %d", what, i, n)
}

// alignment reads a power of two.
func (c *cursor) alignment() int {
	align := c.uint()
	if align == 0 || align&(align-1) != 0 || align > maxAlignment {
		c.failf("%d is not an alignment", align)
	}
	return int(align)
}

const maxAlignment = 1 << 30

// skipPadding goes by the offset in the file, so the address of the data does not matter.
func (c *cursor) skipPadding(align int) {
	for c.pos&(align-1) != 0 {
		if b := c.byte(); b != padding {
			c.failf("found byte %#02x in place of padding", b)
		}
	}
}

// nextSection returns a cursor over the section that comes next, and skips it.
func (c *cursor) nextSection() cursor {
	id := c.byte()
	kind := section(id &^ sectionAligned)
	if kind >= numSections {
		c.failf("%d is not a kind of section", uint8(kind))
	}
	outer := c.section
	c.section = kind
	size := c.uint()
	if id&sectionAligned != 0 {
		c.skipPadding(c.alignment())
	}
	part := c.part(size)
	c.section = outer
	return part
}

func (c *cursor) expectSection(want section) cursor {
	part := c.nextSection()
	if part.section != want {
		c.failf("found the %s in place of the %s", part.section, want)
	}
	return part
}
