// Package hexcodec converts between bytes and hexadecimal text, at a speed that
// suits the weights of a model.
package hexcodec

import (
	"encoding/binary"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
)

// parallelSize is the length of text above which work is shared by goroutines.
const parallelSize = 1 << 20

// Decode writes the bytes that src spells, in digits of either case and with no
// prefix, to the first len(src)/2 bytes of dst. It reports false if src has an
// odd length or any other character, or if dst is too short; those bytes of dst
// are then undefined.
func Decode(dst []byte, src string) bool {
	size := len(src) / 2
	if len(src)%2 != 0 || len(dst) < size {
		return false
	}
	if len(src) <= parallelSize {
		return decode(dst[:size], src)
	}
	var failed atomic.Bool
	inParallel(size, func(start, end int) {
		if !decode(dst[start:end], src[2*start:2*end]) {
			failed.Store(true)
		}
	})
	return !failed.Load()
}

// AppendUpper appends two upper-case digits for each byte of src to dst.
func AppendUpper(dst []byte, src string) []byte {
	dst = slices.Grow(dst, 2*len(src))
	text := dst[len(dst) : len(dst)+2*len(src)]
	if len(text) <= parallelSize {
		encode(text, src)
	} else {
		inParallel(len(src), func(start, end int) { encode(text[2*start:2*end], src[start:end]) })
	}
	return dst[:len(dst)+len(text)]
}

// inParallel calls work on ranges that together cover size bytes, and waits.
func inParallel(size int, work func(start, end int)) {
	step := max(size/runtime.GOMAXPROCS(0)+1, parallelSize/4)
	var group sync.WaitGroup
	for start := step; start < size; start += step {
		group.Go(func() { work(start, min(start+step, size)) })
	}
	work(0, min(step, size))
	group.Wait()
}

// Multiplying by eachByte repeats a byte across a word.
const eachByte = 0x0101010101010101

// decode needs len(src) == 2*len(dst).
func decode(dst []byte, src string) bool {
	var bad uint64
	for len(src) >= 16 && len(dst) >= 8 {
		first, bad1 := decodeWord(load(src))
		second, bad2 := decodeWord(load(src[8:]))
		binary.LittleEndian.PutUint64(dst, uint64(first)|uint64(second)<<32)
		bad |= bad1 | bad2
		src, dst = src[16:], dst[8:]
	}
	for i := range dst {
		value, bad1 := decodeWord('0'*eachByte&^0xFFFF | uint64(src[2*i]) | uint64(src[2*i+1])<<8)
		dst[i] = byte(value)
		bad |= bad1
	}
	return bad == 0
}

// decodeWord converts eight digits. Unless all are valid, bad is not zero.
func decodeWord(text uint64) (value uint32, bad uint64) {
	letters := text >> 6 & eachByte
	nibbles := text&(0x0F*eachByte) + letters*9
	// The text is valid if the nibbles are below 16 and spell it again.
	bad = (spell(nibbles) ^ text&^(letters<<5)) | nibbles&(0x10*eachByte)
	pairs := (nibbles * 0x1001 >> 8) & 0x00FF00FF00FF00FF
	pairs |= pairs >> 8
	return uint32(pairs&0xFFFF | pairs>>16&0xFFFF0000), bad
}

// spell turns eight nibbles, one in each byte, into upper-case digits.
func spell(nibbles uint64) uint64 {
	return nibbles + '0'*eachByte + (nibbles+6*eachByte)>>4&eachByte*7
}

// encode needs len(dst) == 2*len(src).
func encode(dst []byte, src string) {
	for len(src) >= 8 && len(dst) >= 16 {
		word := load(src)
		binary.LittleEndian.PutUint64(dst, encodeWord(uint32(word)))
		binary.LittleEndian.PutUint64(dst[8:], encodeWord(uint32(word>>32)))
		src, dst = src[8:], dst[16:]
	}
	for i := range len(src) {
		binary.LittleEndian.PutUint16(dst[2*i:], uint16(encodeWord(uint32(src[i]))))
	}
}

func encodeWord(value uint32) uint64 {
	spread := uint64(value)
	spread = (spread | spread<<16) & 0x0000FFFF0000FFFF
	spread = (spread | spread<<8) & 0x00FF00FF00FF00FF
	return spell((spread>>4 | spread<<8) & (0x0F * eachByte))
}

// load returns the first eight bytes of s. The conversion copies nothing.
func load(s string) uint64 { return binary.LittleEndian.Uint64([]byte(s[:8])) }
