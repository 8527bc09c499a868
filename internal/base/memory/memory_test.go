package memory

import (
	"bytes"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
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

type page [512]*int

func TestASupplyGivesEachObjectOnce(t *testing.T) {
	var supply Supply[page]
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			for i := range 20 * fullStock {
				p := supply.New()
				if *p != (page{}) {
					t.Error("an object has been used")
				}
				p[0] = &i
			}
		})
	}
	wg.Wait()
}

func TestASupplyKeepsNothingThroughACollection(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	var supply Supply[page]
	for range 2 * fullStock {
		supply.New()
	}
	hasStock := func() bool {
		supply.mu.Lock()
		defer supply.mu.Unlock()
		return supply.stock.Value() != nil
	}
	for start := time.Now(); hasStock(); runtime.GC() {
		if time.Since(start) > time.Minute {
			t.Fatal("the stock is still there")
		}
	}
}
