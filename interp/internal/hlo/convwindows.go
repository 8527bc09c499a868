package hlo

import (
	"slices"

	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
)

// convWindows reads the windows of an input that is laid out by batch, spatial dimensions and features. A window has
// a tap for each spatial index of the kernel, and a tap has the features of one group. Windows that differ only in the
// last spatial dimension make a line, along which each tap is one strided copy.
type convWindows struct {
	input []byte
	// axes is not empty.
	axes []convAxis
	// kernel and places are the shapes of a window, and of the batch and the spatial dimensions of the result.
	kernel, places []int
	// These are in bytes.
	size, tap, batchStep, groupStep int
	// isDepthwise says that each feature is a group, with one feature of the result. A tap then has all groups.
	isDepthwise bool
}

// layOut takes the shape of the input, and the features of a tap.
func (w *convWindows) layOut(v *convolution, input []int, features int) {
	if len(w.axes) == 0 {
		w.axes = []convAxis{{stride: 1, inputDilation: 1, kernelDilation: 1, input: 1, kernel: 1, places: 1}}
	}
	batches := input[v.dims.InputBatch] / v.batchGroups
	w.size = v.tensors[ofLHS].Elem.Size
	w.tap, w.kernel, w.places = features*w.size, nil, []int{batches}
	w.batchStep, w.groupStep = input[v.dims.InputFeature]*w.size, w.tap
	for i := range slices.Backward(w.axes) {
		w.axes[i].step = w.batchStep
		w.batchStep *= w.axes[i].input
	}
	if v.batchGroups > 1 {
		w.groupStep = batches * w.batchStep
	}
	for _, a := range w.axes {
		w.kernel, w.places = append(w.kernel, a.kernel), append(w.places, a.places)
	}
}

// gather is a [dense.Product.Rows].
func (w *convWindows) gather(to []byte, group, row, rows, column, columns int) {
	var room [8]int
	place, length, last := dense.IndexAt(room[:], w.places, row), columns*w.size, len(w.axes)
	for rows > 0 {
		n := min(rows, w.places[last]-place[last])
		image := w.input[group*w.groupStep+place[0]*w.batchStep:]
		w.gatherLine(to[:n*length], image, place[1:], n, column*w.size)
		to, rows, place[last] = to[n*length:], rows-n, place[last]+n-1
		dense.Next(place, w.places)
	}
}

// gatherLine writes n windows from a place on, each from its byte numbered first.
func (w *convWindows) gatherLine(to, image []byte, place []int, n, first int) {
	var room [8]int
	tap, length, last := dense.IndexAt(room[:], w.kernel, first/w.tap), len(to)/n, len(w.axes)-1
	for done, skip := 0, first%w.tap; done < length; skip = 0 {
		line := tapLine{to: to[done:], step: length, bytes: min(length-done, w.tap-skip)}
		start, isInside := skip, true
		for i := 0; i < last && isInside; i++ {
			var at int
			at, isInside = w.axes[i].locate(place[i], tap[i])
			start += at
		}
		if isInside {
			line.read(image[start:], &w.axes[last], place[last], tap[last], n)
		} else {
			line.clear(0, n)
		}
		done += line.bytes
		dense.Next(tap, w.kernel)
	}
}

// locate returns the byte that a tap meets, and reports false if that is padding or lies between two elements.
func (a *convAxis) locate(place, tap int) (start int, ok bool) {
	at := place*a.stride + tap*a.kernelDilation - a.low
	if a.inputDilation > 1 {
		if at%a.inputDilation != 0 {
			return 0, false
		}
		at /= a.inputDilation
	}
	return at * a.step, at >= 0 && at < a.input
}

// A tapLine is where one tap goes in each window of a line.
type tapLine struct {
	to          []byte
	step, bytes int
}

func (l *tapLine) clear(first, end int) {
	for i := first; i < end; i++ {
		clear(l.to[i*l.step:][:l.bytes])
	}
}

func (l *tapLine) read(from []byte, a *convAxis, place, tap, n int) {
	for i := 0; i < n; {
		at, ok := a.locate(place+i, tap)
		if !ok {
			l.clear(i, i+1)
			i++
			continue
		}
		count := 1
		if a.inputDilation == 1 {
			count = min(n-i, (a.input-1-at/a.step)/a.stride+1)
		}
		dense.CopyRows(l.to[i*l.step:], from[at:], l.step, a.stride*a.step, count, l.bytes)
		i += count
	}
}

// multiplyAndAdd returns nil for elements that are not real floats.
func multiplyAndAdd(e dense.Elem) (multiply, add dense.Loop) {
	if e.Number.IsFloat() && !e.Complex {
		multiply, _ = dense.LoopOf(scalar.MulFloat, scalar.Uniform(e.Number))
		add, _ = dense.LoopOf(scalar.AddFloat, scalar.Uniform(e.Number))
	}
	return multiply, add
}

// convolveEach is for a depthwise convolution, whose products would have one column. It multiplies a window by the
// kernel element by element, and adds the upper half of the taps to the lower until one is left.
func (w *convWindows) convolveEach(workers *dense.Workers, v *convolution, out, kernel []byte) {
	const blockBytes = 16 << 10
	places, block, zeros := len(out)/w.tap, max(1, blockBytes/len(kernel)), dense.Allocate(w.tap)
	workers.Run(dense.JobFunc(func(worker, start, end int) {
		windows := workers.Scratch(worker, block*len(kernel))
		for place := start; place < end && !workers.Stopped(); place++ {
			i := (place - start) % block
			if i == 0 {
				w.gather(windows, 0, place, min(block, end-place), 0, len(kernel)/w.size)
			}
			window := windows[i*len(kernel):][:len(kernel)]
			v.multiply(window, window, kernel, nil)
			for taps := len(window) / w.tap; taps > 1; taps -= taps / 2 {
				lower := window[:taps/2*w.tap]
				v.add(lower, lower, window[(taps-taps/2)*w.tap:], nil)
			}
			v.add(out[place*w.tap:][:w.tap], zeros, window, nil) // A sum starts at 0, and so is never -0.
		}
	}), places, workers.For(places, 50+len(kernel)/16))
}
