package memory

import (
	"runtime"
	"sync"
	"weak"
)

// A Supply hands out large zero objects. Most of their cost is the system's, for fresh pages, so once
// many have been asked for, another goroutine makes the next few while the caller fills one.
// The zero value is ready, and is safe for concurrent use.
//
// It has no channel, since one that was made inside a test of testing/synctest could not be used after it.
type Supply[T any] struct {
	mu        sync.Mutex
	asked     int
	isFilling bool
	// stock is weak, so that what is left over goes with the next collection.
	stock weak.Pointer[[]*T]
}

// fullStock is the most objects that wait in a supply, and how many are asked for before any do.
const fullStock = 32

// New is [New], but may return an object that was made ahead.
func (s *Supply[T]) New() *T {
	if v := s.take(); v != nil {
		return v
	}
	return New[T]()
}

func (s *Supply[T]) take() (v *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.asked < fullStock {
		s.asked++
		return nil
	}
	stock := s.stock.Value()
	if stock == nil {
		stock = new([]*T)
		s.stock = weak.Make(stock)
	}
	if len(*stock) > 0 { // The oldest goes first, since their addresses mostly rise.
		v, (*stock)[0] = (*stock)[0], nil
		*stock = (*stock)[1:]
	}
	if len(*stock) < fullStock/2 && !s.isFilling && runtime.GOMAXPROCS(0) > 1 {
		s.isFilling = true
		go s.fill(stock)
	}
	return v
}

func (s *Supply[T]) fill(stock *[]*T) {
	for more := true; more; {
		v := New[T]()
		s.mu.Lock()
		*stock = append(*stock, v)
		more = len(*stock) < fullStock
		s.isFilling = more
		s.mu.Unlock()
	}
}
