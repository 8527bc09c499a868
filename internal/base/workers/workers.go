// Package workers shares tasks among goroutines, with the outcome that one would have had.
package workers

import (
	"sync"
	"sync/atomic"
)

// Share runs tasks 0 to n-1 on some workers, of which the caller is worker 0. It
// returns the error of the lowest task whose error is not zero, and may skip those after it.
// A task's panic reaches the caller, once no worker runs.
func Share[E comparable](n, workers int, task func(worker, i int) E) E {
	return share(n, workers, max(1, n/(16*workers)), task)
}

// ShareSingly is [Share] for tasks that are long, or that wait for the one before. They start
// one at a time and in order.
func ShareSingly[E comparable](n, workers int, task func(worker, i int) E) E {
	return share(n, workers, 1, task)
}

func share[E comparable](n, workers, batch int, task func(worker, i int) E) E {
	var (
		next     atomic.Int64
		mu       sync.Mutex
		failed   = n
		firstErr E
		noErr    E
		wg       sync.WaitGroup
	)
	work := func(worker int) {
		for {
			start := int(min(next.Add(int64(batch))-int64(batch), int64(n)))
			if start == n {
				return
			}
			for i := start; i < min(start+batch, n); i++ {
				if err := task(worker, i); err != noErr {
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
