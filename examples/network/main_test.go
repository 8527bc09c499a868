package main

import (
	"bytes"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/bytecode"
)

func TestResultTypeIsInferred(t *testing.T) {
	m, err := network(randomWeights(rand.New(rand.NewPCG(1, 2))))
	if err != nil {
		t.Fatal(err)
	}
	if want := "@main(%arg0: tensor<2x6x6x3xf32>) -> tensor<2x5xf32>"; !strings.Contains(m.String(), want) {
		t.Errorf("no %s in\n%s", want, m)
	}
}

// classify is the network as plain loops, for one image.
func classify(w weights, image []float32) []float64 {
	// Starting from zero makes the pooling a ReLU too.
	pooled := make([]float64, features)
	for y := range 2 * pooledSide {
		for x := range 2 * pooledSide {
			for f := range filters {
				sum := 0.0
				for i := range kernelSide * kernelSide * channels {
					dy, dx, c := i/(kernelSide*channels), i/channels%kernelSide, i%channels
					sum += float64(image[((y+dy)*side+x+dx)*channels+c] * w.kernel[i*filters+f])
				}
				cell := &pooled[(y/2*pooledSide+x/2)*filters+f]
				*cell = max(*cell, sum)
			}
		}
	}
	odds, total := make([]float64, classes), 0.0
	for c := range odds {
		score := float64(w.bias[c])
		for i, feature := range pooled {
			score += feature * float64(w.matrix[i*classes+c])
		}
		odds[c] = math.Exp(score)
		total += odds[c]
	}
	for c := range odds {
		odds[c] /= total
	}
	return odds
}

const runOnCPU = `
import json, sys
import jax, numpy
from jax._src.interpreters import mlir
from jax.extend import backend

cpu = backend.get_backend("cpu")
with mlir.make_ir_context():
    module = mlir.ir.Module.parse(sys.stdin.buffer.read())
    shape = module.body.operations[0].type.inputs[0].shape
    program = cpu.compile_and_load(str(module), cpu.local_devices()[:1], backend.get_compile_options(1, 1))
images = numpy.array(json.loads(sys.argv[1]), numpy.float32).reshape(shape)
print(json.dumps(numpy.asarray(program.execute([jax.device_put(images, cpu.local_devices()[0])])[0]).ravel().tolist()))
`

func TestJaxlibGivesWhatLoopsGive(t *testing.T) {
	python := os.Getenv("JAX_PYTHON")
	if python == "" {
		t.Skip("JAX_PYTHON does not name a Python that has jax")
	}
	const pixels = side * side * channels
	source := rand.New(rand.NewPCG(3, 4))
	w, images := randomWeights(source), random(source, batch*pixels)
	var want []float64
	for i := range batch {
		want = append(want, classify(w, images[i*pixels:])...)
	}
	m, err := network(w)
	if err != nil {
		t.Fatal(err)
	}
	var encoded bytes.Buffer
	if err := bytecode.Write(&encoded, m); err != nil {
		t.Fatal(err)
	}
	input, err := json.Marshal(images)
	if err != nil {
		t.Fatal(err)
	}
	for form, model := range map[string]string{"text": m.String(), "bytecode": encoded.String()} {
		cmd := exec.Command(python, "-c", runOnCPU, string(input))
		cmd.Stdin, cmd.Stderr = strings.NewReader(model), os.Stderr
		output, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v", form, err)
		}
		var got []float64
		if err := json.Unmarshal(output, &got); err != nil || len(got) != len(want) {
			t.Fatalf("%s: jaxlib printed %s", form, output)
		}
		for i := range want {
			if !(math.Abs(got[i]-want[i]) < 1e-5) {
				t.Errorf("%s: probability %d is %g, want %g", form, i, got[i], want[i])
			}
		}
	}
}
