package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/gomlir/gomlir"
)

const model = `
func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %w = stablehlo.constant dense<[[1.0, 3.14159], [-2.5, 0.1]]> : tensor<2x2xf32>
  %half = stablehlo.constant dense<0.3> : tensor<2xf32>
  %y = stablehlo.dot_general %x, %w, contracting_dims = [0] x [0] : (tensor<2xf32>, tensor<2x2xf32>) -> tensor<2xf32>
  %z = stablehlo.multiply %y, %half : tensor<2xf32>
  return %z : tensor<2xf32>
}`

func TestWeightsBecomeBF16(t *testing.T) {
	from, to := filepath.Join(t.TempDir(), "model.mlir"), filepath.Join(t.TempDir(), "small.mlirbc")
	if err := os.WriteFile(from, []byte(model), 0o600); err != nil {
		t.Fatal(err)
	}
	var list strings.Builder
	if err := run(&list, from, to); err != nil {
		t.Fatal(err)
	}
	if want := "@main\ttensor<2x2xf32>\n"; list.String() != want {
		t.Errorf("listed %q, want %q", &list, want)
	}
	m, err := gomlir.ReadFile(gomlir.NewContext(), to)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"dense<[[1.000000e+00, 3.140630e+00], [-2.500000e+00, 1.000980e-01]]> : tensor<2x2xbf16>",
		"stablehlo.convert %cst : (tensor<2x2xbf16>) -> tensor<2x2xf32>",
		"dense<3.000000e-01> : tensor<2xf32>",
	} {
		if !strings.Contains(m.String(), want) {
			t.Errorf("no %s in\n%s", want, m)
		}
	}
}
