package asm_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

// arithmetic returns functions of the given size in custom syntax.
func arithmetic(functions, size int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var b strings.Builder
	b.WriteString("module {\n")
	for f := range functions {
		fmt.Fprintf(&b, "  toy.func @f%d(%%0: i32) {\n", f)
		for i := 1; i < size; i++ {
			if random.IntN(5) == 0 {
				fmt.Fprintf(&b, "    %%%d = toy.const %d : i32\n", i, random.IntN(100_000))
			} else {
				fmt.Fprintf(&b, "    %%%d = toy.add %%%d, %%%d : i32\n", i, max(0, i-1-random.IntN(12)), i-1)
			}
		}
		b.WriteString("    return\n  }\n")
	}
	return b.String() + "}\n"
}

func BenchmarkParse(b *testing.B) {
	const ops, numbers = 200_000, 1 << 19
	custom := arithmetic(ops/500, 500)
	random := rand.New(rand.NewPCG(3, 4))
	var decimals strings.Builder
	for range numbers {
		fmt.Fprintf(&decimals, ", %.6e", random.NormFloat64())
	}
	for _, c := range []struct {
		name, text string
		items      int
	}{
		{"custom", custom, ops},
		{"generic", generic(b, mustParse(b, custom)), ops},
		{"located", generic(b, mustParse(b, custom), ir.PrintLocations()), ops},
		{"one-function", arithmetic(1, ops), ops},
		{"blocks", "toy.func @f() {\n" + repeat(ops, "br ^bb%d\n^bb%[1]d:\n") + "return }", ops},
		{"decimal", fmt.Sprintf("#a = dense<[%s]> : tensor<%dxf32>", decimals.String()[2:], numbers), numbers},
		{"hex", fmt.Sprintf(`#a = dense<"0x%s"> : tensor<%dxf32>`, repeat(numbers, "%08X"), numbers), numbers},
	} {
		b.Run(c.name, func(b *testing.B) {
			ctx, text := newContext(), []byte(c.text)
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			for b.Loop() {
				if _, err := asm.Parse(ctx, "bench", text, asm.NoVerify(), asm.AliasInput()); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*c.items), "ns/item")
		})
	}
}
