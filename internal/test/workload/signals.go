package workload

// Models that spend their time in something other than products of matrices.

import (
	hlo "github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/ir"
)

// sampling gives the chances of the 40 likeliest tokens, as JAX exports top_k.
func (n network) sampling(logits *ir.Value) *ir.Value {
	shape := shapeOf(logits)
	tokens := hlo.Iota(n.b, ir.TensorOf(ir.I32, shape...), 1)
	sorted := hlo.Sort(n.b, []*ir.Value{n.softmax(logits), tokens}, 1, func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		return []*ir.Value{hlo.Compare(b.With(hlo.CompareTotalOrder), args[0], args[1], hlo.GT)}
	})
	return hlo.Slice(n.b, sorted.Op().Result(0), []int64{0, 0}, []int64{shape[0], 40}, []int64{1, 1})
}

// spectrogram mixes the power at each frequency of each frame into 80 bands.
func (n network) spectrogram(frames *ir.Value) *ir.Value {
	size := hlo.Abs(n.b, hlo.FFT(n.b, frames, hlo.RealFFT, shapeOf(frames)[1:]))
	return n.linear(hlo.Multiply(n.b, size, size), 80)
}

// upsampling doubles the sides of an image three times, with transposed convolutions.
func (n network) upsampling(x *ir.Value) *ir.Value {
	window := hlo.Window{Padding: [][2]int64{{2, 2}, {2, 2}}, BaseDilation: []int64{2, 2}}
	for _, features := range []int64{64, 32, 3} {
		x = hlo.Tanh(n.b, hlo.Convolution(n.b, x, n.weights(4, 4, shapeOf(x)[3], features), hlo.ChannelsLast(2), window))
	}
	return x
}

// waves is a perceptron whose activation is the sine.
func (n network) waves(x *ir.Value) *ir.Value {
	for range 3 {
		x = hlo.Sine(n.b, n.linear(x, 128))
	}
	return n.linear(x, 3)
}
