package asm_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

// toyValue matches the types and attributes that have no printer.
var toyValue = regexp.MustCompile(`[#!]toy[.<]`)

// FuzzParse checks that any text gives an error with a place, or IR whose text reads
// back as the same.
func FuzzParse(f *testing.F) {
	for _, c := range goodFiles {
		f.Add(c[0])
	}
	for _, c := range badFiles {
		f.Add(c[0])
	}
	for _, c := range goodAttrs {
		f.Add(`"d.a"() {a = ` + c[0] + `} : () -> ()`)
	}
	for _, c := range badAttrs {
		f.Add("#a = " + c[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := parse(text, asm.WithLimits(asm.Limits{Expansion: 1 << 20}))
		if err != nil {
			if located := new(ir.Error); !errors.As(err, &located) {
				t.Fatalf("the error is a %T: %v", err, err)
			}
			return
		}
		printed := generic(t, m, ir.PrintLocations())
		if toyValue.MatchString(printed) {
			return
		}
		again, err := parse(printed)
		if err != nil {
			t.Fatalf("%v\nin\n%s", err, printed)
		}
		// Reading simplifies affine expressions, and may find more to do the second time.
		if second := generic(t, again, ir.PrintLocations()); second != printed && !strings.Contains(printed, "affine_") {
			t.Fatalf("first\n%s\nthen\n%s", printed, second)
		}
	})
}
