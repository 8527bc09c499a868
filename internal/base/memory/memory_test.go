package memory

import (
	"bytes"
	"slices"
	"testing"
)

func TestMakeGivesZeros(t *testing.T) {
	for _, n := range []int{0, 1, 511, 4096, 4097, 100_000} {
		all := Make[*int](n)
		if len(all) != n || slices.ContainsFunc(all, func(p *int) bool { return p != nil }) {
			t.Errorf("got %d elements for %d, or one that is not zero", len(all), n)
		}
	}
}

func TestHintsChangeNothing(t *testing.T) {
	data := bytes.Repeat([]byte{7}, 1<<20)
	var none *int
	Populate(data)
	Populate(data[1:])
	Fetch(&data[0], &data[len(data)-1], none, none)
	Fetch(none, none, none, none)
	if n := bytes.Count(data, []byte{7}); n != len(data) {
		t.Errorf("%d bytes changed", len(data)-n)
	}
}
