package kernel

import (
	"slices"
	"sync"

	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense"
)

// A formula is loops that feed each other: the body of a reduction, or an op such as logistic that has several steps.
// Its values are numbered, the inputs first and then the result of each step.
type formula struct {
	sizes   []int // of an element of each value
	steps   []step
	outputs []int
}

type step struct {
	loop     dense.Loop
	operands [3]int
}

func formulaOf(inputs ...element) *formula {
	f := &formula{}
	for _, e := range inputs {
		f.sizes = append(f.sizes, e.Size)
	}
	return f
}

func (f *formula) numInputs() int { return len(f.sizes) - len(f.steps) }

// then adds a step, and returns its value.
func (f *formula) then(loop dense.Loop, result element, operands ...int) int {
	s := step{loop: loop}
	copy(s.operands[:], operands)
	f.steps, f.sizes = append(f.steps, s), append(f.sizes, result.Size)
	return len(f.sizes) - 1
}

// include adds the steps of a formula that has one output, and returns that.
func (f *formula) include(other *formula, inputs ...int) int {
	values := slices.Clone(inputs)
	for _, s := range other.steps {
		for i, operand := range s.operands {
			s.operands[i] = values[operand]
		}
		f.steps, f.sizes = append(f.steps, s), append(f.sizes, other.sizes[len(values)])
		values = append(values, len(f.sizes)-1)
	}
	return values[other.outputs[0]]
}

// constant adds a value that is the same element throughout.
func (f *formula) constant(e element, data []byte) int {
	return f.then(func(out, _, _, _ []byte) scalar.Fault {
		dense.Fill(out, data)
		return scalar.NoFault
	}, e)
}

// number is [formula.constant] for the e that is nearest to v.
func (f *formula) number(e element, v float64) int {
	data := dense.Allocate(e.Size)
	conversion(float64Type(), e)(data, dense.BytesOf([]float64{v}), nil, nil)
	return f.constant(e, data)
}

// memory returns room for n elements of each value that is not an input.
func (f *formula) memory(n int) [][]byte {
	values := make([][]byte, len(f.sizes))
	for i := f.numInputs(); i < len(values); i++ {
		values[i] = dense.Allocate(n * f.sizes[i])
	}
	return values
}

// evaluate runs the steps on values, which have one number of elements.
func (f *formula) evaluate(values [][]byte) {
	results := values[f.numInputs():]
	for i := range f.steps {
		s := &f.steps[i]
		s.loop(results[i], values[s.operands[0]], values[s.operands[1]], values[s.operands[2]])
	}
}

// loop returns the loop whose result is that of the last step, or nil if a step has none.
func (f *formula) loop() dense.Loop {
	if slices.ContainsFunc(f.steps, func(s step) bool { return s.loop == nil }) {
		return nil
	}
	const tile = 512
	pool := sync.Pool{New: func() any {
		values := f.memory(tile)
		return &values
	}}
	inputs, last := f.numInputs(), len(f.sizes)-1
	return func(out, x, y, z []byte) scalar.Fault {
		pooled := pool.Get().(*[][]byte)
		values, operands := *pooled, [3][]byte{x, y, z}
		for start, end := 0, len(out)/f.sizes[last]; start < end; start += tile {
			n := min(tile, end-start)
			for i, size := range f.sizes[:last] {
				if i < inputs {
					values[i] = operands[i][start*size:]
				}
				values[i] = values[i][:n*size]
			}
			values[last] = out[start*f.sizes[last]:][:n*f.sizes[last]]
			f.evaluate(values)
		}
		clear(values[:inputs])
		values[last] = nil
		pool.Put(pooled)
		return scalar.NoFault
	}
}

// chain returns the formula as a chain with the same inputs and outputs.
func (f *formula) chain() *dense.Chain {
	chain, registers := &dense.Chain{}, make([]dense.Register, len(f.sizes))
	for i, size := range f.sizes {
		if i < f.numInputs() {
			registers[i] = chain.Input(size)
			continue
		}
		s := f.steps[i-f.numInputs()]
		registers[i] = chain.Link(s.loop, size, registers[s.operands[0]], registers[s.operands[1]],
			registers[s.operands[2]])
	}
	for _, output := range f.outputs {
		chain.Output(registers[output])
	}
	return chain
}
