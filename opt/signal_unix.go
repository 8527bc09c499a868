//go:build unix

package opt

import (
	"os/signal"
	"syscall"
)

func ignoreClosedPipes() { signal.Ignore(syscall.SIGPIPE) }
