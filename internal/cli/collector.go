package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector puts the first collection off until the heap is large. Nearly all
// that a command allocates is IR that lives until it exits, so early collections
// would only scan it again and again. A user's own GOGC is left alone.
func tuneCollector(args []string) {
	const (
		firstHeap   = 512 << 20
		defaultHeap = 4 << 20 // the runtime's first goal at GOGC=100, which scales with GOGC
		largeInput  = 1 << 20
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	if namesFileOver(args, largeInput) {
		usual := debug.SetGCPercent(-1)
		preferHugePages(firstHeap)
		debug.SetGCPercent(usual)
	}
	usual := debug.SetGCPercent(100 * (firstHeap / defaultHeap))
	// The first collection finds this object dead. It holds a pointer so that it is
	// not batched with other tiny objects.
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}

// namesFileOver reports whether an argument, or standard input, is a file of more than size bytes.
func namesFileOver(args []string, size int64) bool {
	for _, arg := range args {
		if info, err := os.Stat(arg); err == nil && info.Size() > size {
			return true
		}
	}
	info, err := os.Stdin.Stat()
	return err == nil && info.Size() > size
}
