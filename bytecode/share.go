package bytecode

import (
	"runtime"

	"github.com/gomlir/gomlir/internal/base/workers"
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
	count := min(n, runtime.GOMAXPROCS(0))
	if ctx != nil && ctx.IsSingleThreaded() {
		count = 1
	}
	running := make([]func(int) error, count)
	return workers.ShareSingly(n, count, func(worker, i int) error {
		if running[worker] == nil {
			running[worker] = newWorker()
		}
		return running[worker](i)
	})
}
