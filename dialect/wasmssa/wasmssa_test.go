package wasmssa_test

import (
	"testing"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/wasmssa"
	"github.com/gomlir/gomlir/internal/irtest"
)

func TestText(t *testing.T) {
	irtest.Complete(t, wasmssa.Dialect)
	irtest.Run(t, "testdata/*.mlir", wasmssa.Dialect, funcops.Dialect)
}
