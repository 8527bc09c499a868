package cli

// growStack gets a stack that a usual run fits in, while it is still shallow. Growing it
// later, step by step, reads the tables of every function on it, which takes a twentieth of
// a short run. The argument must be false; it only keeps the frame from being optimized away.
//
//go:noinline
func growStack(touch bool) byte {
	if touch {
		var room [24 << 10]byte
		return last(room[:])
	}
	return 0
}

//go:noinline
func last(room []byte) byte { return room[len(room)-1] }
