package bytecode

import (
	"cmp"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/gomlir/gomlir/ir"
)

// manyModules is how many nested modules are enough to share out whole. With fewer, the
// functions in them are shared out.
const manyModules = 64

// batch cuts items into runs that each weigh least or more, but for the last.
func batch[T any](items []T, least int, weight func(T) int) [][]T {
	var batches [][]T
	start, sum := 0, 0
	for i, item := range items {
		if sum += weight(item); sum >= least || i == len(items)-1 {
			batches = append(batches, items[start:i+1])
			start, sum = i+1, 0
		}
	}
	return batches
}

// share starts tasks 0 to n-1, in that order, on as many workers as the context allows.
// It returns the error of the lowest task that fails, and may skip those after it. A
// worker is given nothing more once it has failed. The context may be nil.
func share(ctx *ir.Context, n int, newWorker func() func(task int) error) error {
	if n == 0 {
		return nil
	}
	var next atomic.Int64
	errs := make([]error, n)
	work := func() {
		run := newWorker()
		for i := next.Add(1) - 1; i < int64(n); i = next.Add(1) - 1 {
			if errs[i] = run(int(i)); errs[i] != nil {
				next.Store(int64(n))
			}
		}
	}
	var wg sync.WaitGroup
	if ctx == nil || !ctx.IsSingleThreaded() {
		for range min(n, runtime.GOMAXPROCS(0)) - 1 {
			wg.Go(work)
		}
	}
	work()
	wg.Wait()
	return cmp.Or(errs...)
}
