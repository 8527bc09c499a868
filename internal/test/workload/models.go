package workload

import (
	"math"
	"math/rand/v2"
	"slices"

	hlo "github.com/gomlir/gomlir/dialect/stablehlo"
	"github.com/gomlir/gomlir/ir"
)

// A Model is a neural network in StableHLO, with one argument and one result of f32.
type Model struct {
	Name  string
	input []int64
	body  func(n network, x *ir.Value) *ir.Value
}

// Models returns one of each common kind.
func Models() []Model {
	return []Model{
		{"mlp-1", []int64{1, 784}, network.perceptron},
		{"mlp-256", []int64{256, 784}, network.perceptron},
		{"convnet", []int64{8, 64, 64, 3}, network.convolutional},
		{"transformer", []int64{128, 256}, network.transformer},
		{"recurrent", []int64{2000, 64}, network.recurrent},
		{"sampling", []int64{8, 32000}, network.sampling},
		{"spectrogram", []int64{400, 512}, network.spectrogram},
		{"upsampling", []int64{4, 8, 8, 128}, network.upsampling},
		{"waves", []int64{4096, 2}, network.waves},
	}
}

// Build returns a module whose function main is the model with seeded weights, and an argument for that.
func (m Model) Build(ctx *ir.Context) (ir.Module, ir.DenseAttr) {
	module, random := ir.NewModule(ctx), rand.New(rand.NewPCG(1, 2))
	input := normal(random, 1, m.input)
	types := []ir.Type{input.Type()}
	hlo.Func(ir.AtEnd(module.Body()), "main", types, func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		return []*ir.Value{m.body(network{b, random}, args[0])}
	})
	return module, input
}

func normal(random *rand.Rand, deviation float64, shape []int64) ir.DenseAttr {
	t := ir.TensorOf(ir.F32, shape...)
	numbers := make([]float32, t.NumElements())
	for i := range numbers {
		numbers[i] = float32(deviation * random.NormFloat64())
	}
	return ir.Dense(t, numbers)
}

type network struct {
	b      *ir.Builder
	random *rand.Rand
}

type binary = func(b *ir.Builder, x, y *ir.Value) *ir.Value

func shapeOf(x *ir.Value) []int64 { return x.Type().(ir.TensorType).Shape() }

// weights keep the size of the numbers that they are multiplied with.
func (n network) weights(shape ...int64) *ir.Value {
	inputs := ir.TensorOf(ir.F32, shape[:len(shape)-1]...).NumElements()
	return hlo.Constant(n.b, normal(n.random, 1/math.Sqrt(float64(inputs)), shape))
}

func (n network) number(x float64) *ir.Value { return hlo.Scalar(n.b, ir.F32, float32(x)) }

func (n network) with(op binary, x *ir.Value, y float64) *ir.Value {
	return op(n.b, x, hlo.BroadcastInDim(n.b, n.number(y), shapeOf(x)))
}

// linear multiplies the rows of x by weights, which give it a shape.
func (n network) linear(x *ir.Value, shape ...int64) *ir.Value {
	y := hlo.Dot(n.b, x, n.weights(shapeOf(x)[1], ir.TensorOf(ir.F32, shape...).NumElements()))
	return hlo.Reshape(n.b, y, slices.Concat(shapeOf(x)[:1], shape)...)
}

// ofRows gives each element the reduction of its row.
func (n network) ofRows(op binary, x *ir.Value, start float64) *ir.Value {
	last := len(shapeOf(x)) - 1
	reduced := hlo.Reduce(n.b, x, n.number(start), op, int64(last))
	return hlo.BroadcastInDim(n.b, reduced, shapeOf(x), []int64{0, 1}[:last]...)
}

func (n network) softmax(x *ir.Value) *ir.Value {
	x = hlo.Exponential(n.b, hlo.Subtract(n.b, x, n.ofRows(hlo.Maximum, x, math.Inf(-1))))
	return hlo.Divide(n.b, x, n.ofRows(hlo.Add, x, 0))
}

func (n network) perceptron(x *ir.Value) *ir.Value {
	for _, width := range []int64{512, 512, 10} {
		x = n.linear(x, width)
		x = n.with(hlo.Maximum, hlo.Add(n.b, x, hlo.BroadcastInDim(n.b, n.weights(width), shapeOf(x), 1)), 0)
	}
	return n.softmax(x)
}

func (n network) convolutional(x *ir.Value) *ir.Value {
	pool := []int64{1, 2, 2, 1}
	for _, features := range []int64{32, 64, 128} {
		kernel := n.weights(3, 3, shapeOf(x)[3], features)
		x = hlo.Convolution(n.b, x, kernel, hlo.ChannelsLast(2), hlo.Window{Padding: [][2]int64{{1, 1}, {1, 1}}})
		x = hlo.ReduceWindow(n.b, []*ir.Value{n.with(hlo.Maximum, x, 0)}, []*ir.Value{n.number(math.Inf(-1))},
			pool, hlo.Window{Strides: pool}, hlo.Binary(hlo.Maximum)).Op().Result(0)
	}
	return n.linear(hlo.Reduce(n.b, x, n.number(0), hlo.Add, 1, 2), 10)
}

func (n network) normalized(x *ir.Value) *ir.Value {
	mean := func(x *ir.Value) *ir.Value {
		return n.with(hlo.Divide, hlo.Reduce(n.b, x, n.number(0), hlo.Add, 1), float64(shapeOf(x)[1]))
	}
	x = hlo.Subtract(n.b, x, hlo.BroadcastInDim(n.b, mean(x), shapeOf(x), 0))
	scale := hlo.Rsqrt(n.b, n.with(hlo.Add, mean(hlo.Multiply(n.b, x, x)), 1e-5))
	return hlo.Multiply(n.b, x, hlo.BroadcastInDim(n.b, scale, shapeOf(x), 0))
}

// attention has four heads, in which each token sees those up to itself.
func (n network) attention(x *ir.Value) *ir.Value {
	const heads = 4
	tokens, width := shapeOf(x)[0], shapeOf(x)[1]
	byHead := func() *ir.Value { return n.linear(x, heads, width/heads) }
	scores := hlo.DotGeneral(n.b, byHead(), byHead(), hlo.DotDimensions{
		LHSBatching: []int64{1}, RHSBatching: []int64{1}, LHSContracting: []int64{2}, RHSContracting: []int64{2},
	})
	positions := ir.TensorOf(ir.I32, tokens, tokens)
	sees := hlo.Compare(n.b, hlo.Iota(n.b, positions, 0), hlo.Iota(n.b, positions, 1), hlo.GE)
	scores = hlo.Select(n.b, hlo.BroadcastInDim(n.b, sees, shapeOf(scores), 1, 2), n.with(hlo.Divide, scores, 8),
		hlo.BroadcastInDim(n.b, n.number(math.Inf(-1)), shapeOf(scores)))
	mixed := hlo.DotGeneral(n.b, n.softmax(scores), byHead(), hlo.DotDimensions{
		LHSBatching: []int64{0}, RHSBatching: []int64{1}, LHSContracting: []int64{2}, RHSContracting: []int64{0},
	})
	return n.linear(hlo.Reshape(n.b, hlo.Transpose(n.b, mixed, []int64{1, 0, 2}), tokens, width), width)
}

func (n network) gelu(x *ir.Value) *ir.Value {
	cube := hlo.Multiply(n.b, hlo.Multiply(n.b, x, x), x)
	cubic := hlo.Add(n.b, x, n.with(hlo.Multiply, cube, 0.044715))
	gate := hlo.Tanh(n.b, n.with(hlo.Multiply, cubic, math.Sqrt(2/math.Pi)))
	return hlo.Multiply(n.b, x, n.with(hlo.Multiply, n.with(hlo.Add, gate, 1), 0.5))
}

func (n network) transformer(x *ir.Value) *ir.Value {
	width := shapeOf(x)[1]
	for range 4 {
		x = hlo.Add(n.b, x, n.attention(n.normalized(x)))
		x = hlo.Add(n.b, x, n.linear(n.gelu(n.linear(n.normalized(x), 4*width)), width))
	}
	return n.linear(n.normalized(x), 1000)
}

// recurrent returns the state after each row of xs.
func (n network) recurrent(xs *ir.Value) *ir.Value {
	steps, width := shapeOf(xs)[0], shapeOf(xs)[1]
	w, zero := n.weights(width, width), hlo.Scalar(n.b, ir.I32, int32(0))
	start := []*ir.Value{zero, hlo.BroadcastInDim(n.b, n.number(0), []int64{width}), xs}
	return hlo.While(n.b, start, func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		return []*ir.Value{hlo.Compare(b, args[0], hlo.Scalar(b, ir.I32, int32(steps)), hlo.LT)}
	}, func(b *ir.Builder, args []*ir.Value) []*ir.Value {
		step, state, states := args[0], args[1], args[2]
		x := hlo.Reshape(b, hlo.DynamicSlice(b, xs, []*ir.Value{step, zero}, []int64{1, width}), width)
		state = hlo.Tanh(b, hlo.Add(b, hlo.Dot(b, w, state), x))
		states = hlo.DynamicUpdateSlice(b, states, hlo.Reshape(b, state, 1, width), step, zero)
		return []*ir.Value{hlo.Add(b, step, hlo.Scalar(b, ir.I32, int32(1))), state, states}
	}).Op().Result(2)
}
