package ir

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// minSharedOps is about how many ops repay the start of another goroutine.
const minSharedOps = 256

// workerCount returns how many goroutines should share tasks that cover about numOps ops.
// The context may be nil.
func (c *Context) workerCount(tasks, numOps int) int {
	if tasks < 2 || numOps < minSharedOps || c != nil && c.singleThreaded {
		return 1
	}
	return min(tasks, runtime.GOMAXPROCS(0))
}

// shallowSize counts op and the ops directly in it, as a cheap guess at its size.
func (op *Operation) shallowSize() int {
	n := 1
	for _, r := range op.regions() {
		for b := r.first; b != nil; b = b.next {
			n += b.numOps
		}
	}
	return n
}

// shareTasks runs tasks 0 to n-1 on some workers, of which the caller is worker 0. It
// returns the error of the lowest task that fails, and may skip those after it.
func shareTasks(n, workers int, task func(worker, i int) *Error) *Error {
	var (
		next     atomic.Int64
		mu       sync.Mutex
		failed   = n
		firstErr *Error
		wg       sync.WaitGroup
	)
	batch := max(1, n/(16*workers))
	work := func(worker int) {
		for {
			start := int(min(next.Add(int64(batch))-int64(batch), int64(n)))
			if start == n {
				return
			}
			for i := start; i < min(start+batch, n); i++ {
				if err := task(worker, i); err != nil {
					// Every lower task has been handed out, and will run.
					next.Store(int64(n))
					mu.Lock()
					if i < failed {
						failed, firstErr = i, err
					}
					mu.Unlock()
					return
				}
			}
		}
	}
	// A hook's panic goes to the caller, who could not recover it on another goroutine.
	var panicked atomic.Pointer[any]
	for worker := 1; worker < workers; worker++ {
		wg.Go(func() {
			defer func() {
				if r := recover(); r != nil {
					next.Store(int64(n))
					panicked.CompareAndSwap(nil, &r)
				}
			}()
			work(worker)
		})
	}
	defer func() { // if worker 0 panics, the others must not outlive the call
		next.Store(int64(n))
		wg.Wait()
	}()
	work(0)
	wg.Wait()
	if r := panicked.Load(); r != nil {
		panic(*r)
	}
	return firstErr
}
