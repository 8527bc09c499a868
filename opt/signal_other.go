//go:build !unix

package opt

// ignoreClosedPipes has nothing to do where a closed pipe raises no signal.
func ignoreClosedPipes() {}
