package bytecode

import "testing"

func TestNumbersOfEverySize(t *testing.T) {
	for shift := range 65 {
		for _, want := range []uint64{1<<shift - 1, 1 << shift} {
			encoded := appendUint(nil, want)
			// Bytes to spare take the reader down its faster path.
			for _, spare := range []string{"", "\xff\xff\xff\xff\xff\xff\xff\xff"} {
				c := cursor{data: append(encoded, spare...)}
				if got := c.uint(); got != want || c.pos != len(encoded) {
					t.Errorf("% x: read %d in %d bytes, want %d", encoded, got, c.pos, want)
				}
			}
		}
	}
}
