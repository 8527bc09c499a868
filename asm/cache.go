package asm

import (
	"hash/maphash"
	"strings"
)

// A cache remembers what recent spellings meant. A new one evicts the one in its slot,
// so the size stays fixed.
type cache[T any] struct {
	slots []cacheSlot[T]
	seed  maphash.Seed
}

type cacheSlot[T any] struct {
	spelling string
	value    T
}

// slot returns the one place where a spelling can be.
func (c *cache[T]) slot(spelling string, inputSize int) *cacheSlot[T] {
	if c.slots == nil {
		size := 4
		for size < 4096 && size < inputSize/256 {
			size *= 2
		}
		c.slots, c.seed = make([]cacheSlot[T], size), maphash.MakeSeed()
	}
	return &c.slots[maphash.String(c.seed, spelling)&uint64(len(c.slots)-1)]
}

// A meaning is the result of reading some text, with what that counted toward the limits.
type meaning[T any] struct {
	value     T
	expansion int64
	depth     int
}

// recall is read(p), unless the text from the next token up to end has been read before.
// The end is a guess, and may be 0: a result is kept only if read stops exactly there.
func recall[T any](p *parser, c *cache[meaning[T]], end int, read func(*parser) T) T {
	if end == 0 || len(p.entered) > 0 { // inside a recursive type, a name means more
		return read(p)
	}
	spelling := p.src[p.tok.start:end]
	slot := c.slot(spelling, len(p.src))
	if known := &slot.value; slot.spelling == spelling && p.depth <= known.depth && p.expansion+known.expansion <= p.limits.Expansion {
		p.expansion += known.expansion
		p.seek(end)
		return known.value
	}
	before := p.expansion
	value := read(p)
	if p.consumed == end {
		slot.spelling, slot.value = spelling, meaning[T]{value, p.expansion - before, p.depth}
	}
	return value
}

// bracketEnd guesses where the < or { at offset i is closed. It returns 0 if there is
// none, or if the text is too long to be worth caching.
func bracketEnd(s string, i int) int {
	const longest = 512
	if c := byteAt(s, i); c != '<' && c != '{' {
		return 0
	}
	s = s[:min(len(s), i+longest)]
	for depth := 0; i < len(s); i++ {
		if step := bracketSteps[s[i]]; step != 0 && (s[i] != '>' || s[i-1] != '-' && byteAt(s, i+1) != '=') {
			if depth += int(step); depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

var bracketSteps = [256]int8{'<': 1, '{': 1, '>': -1, '}': -1}

// keep returns a copy of s, so that the IR does not hold the whole input in memory.
func (p *parser) keep(s string) string {
	const longestShared = 64
	if len(s) > longestShared {
		return strings.Clone(s)
	}
	slot := p.words.slot(s, len(p.src))
	if slot.spelling != s {
		slot.spelling = strings.Clone(s)
	}
	return slot.spelling
}

// since returns what was appended to a scratch stack after it had the given length.
func since[T any](stack []T, mark int) []T {
	if len(stack) == mark {
		return nil
	}
	return stack[mark:len(stack):len(stack)]
}
