package cli

import (
	"os"
	"runtime"
	"runtime/debug"
)

// tuneCollector puts the first collection off until the heap is large. Nearly all
// that a command allocates is IR that lives until it exits, so early collections
// would only scan it again and again. A user's own GOGC is left alone.
func tuneCollector() {
	const (
		firstHeap   = 512 << 20
		defaultHeap = 4 << 20 // the runtime's first goal at GOGC=100, which scales with GOGC
	)
	if os.Getenv("GOGC") != "" {
		return
	}
	usual := debug.SetGCPercent(100 * (firstHeap / defaultHeap))
	// The first collection finds this object dead. It holds a pointer so that it is
	// not batched with other tiny objects.
	runtime.AddCleanup(new(*byte), func(percent int) { debug.SetGCPercent(percent) }, usual)
}
