package bytecode

import "encoding/binary"

// A byteIndex maps encoded entries to their numbers. Its zero value is empty.
type byteIndex struct {
	// Most entries fit a word, which takes no allocation and is compared where it lies.
	short map[uint64]uint64
	long  map[string]uint64
}

func (x *byteIndex) len() int { return len(x.short) + len(x.long) }

// add gives an entry the number next unless it has one, and returns its number.
func (x *byteIndex) add(encoded []byte, next uint64) (number uint64, isNew bool) {
	if x.short == nil {
		x.short, x.long = map[uint64]uint64{}, map[string]uint64{}
	}
	var word [8]byte
	if len(encoded) >= len(word) {
		if known, ok := x.long[string(encoded)]; ok {
			return known, false
		}
		x.long[string(encoded)] = next
		return next, true
	}
	word[len(word)-1] = byte(copy(word[:], encoded))
	key := binary.LittleEndian.Uint64(word[:])
	if known, ok := x.short[key]; ok {
		return known, false
	}
	x.short[key] = next
	return next, true
}
