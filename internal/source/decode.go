package source

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
)

// Decode returns text in UTF-16, as a Windows shell saves it, as UTF-8. Other data,
// and UTF-16 that is cut short, comes back as it is.
func Decode(data []byte) []byte {
	var order binary.ByteOrder
	switch {
	case len(data)%2 != 0:
		return data
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		order = binary.LittleEndian
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		order = binary.BigEndian
	default:
		return data
	}
	units := make([]uint16, len(data)/2-1)
	for i := range units {
		units[i] = order.Uint16(data[2*i+2:])
	}
	return []byte(string(utf16.Decode(units)))
}
