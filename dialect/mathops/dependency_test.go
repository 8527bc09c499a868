package mathops_test

import (
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/dialect/mathops"
	"github.com/gomlir/gomlir/ir"
)

func TestMathAloneReadsArithAttributes(t *testing.T) {
	if _, err := asm.ParseAttr(ir.NewContext(ir.WithDialects(mathops.Dialect)), "#arith.fastmath<fast>"); err != nil {
		t.Error(err)
	}
}
