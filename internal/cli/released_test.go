package cli

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var flagInHelp = regexp.MustCompile(`(?m)^  --?([A-Za-z][\w-]*)`)

// Scripts rely on the flags in testdata/flags.txt, so lines are added to it and never removed.
func TestFlagsAreThoseRecorded(t *testing.T) {
	text, err := os.ReadFile("testdata/flags.txt")
	if err != nil {
		t.Fatal(err)
	}
	var recorded, current []string
	for line := range strings.Lines(string(text)) {
		recorded = append(recorded, strings.TrimSpace(line))
	}
	for _, c := range commands() {
		help, err := gomlir(c.name, "--help").Output()
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range flagInHelp.FindAllStringSubmatch(string(help), -1) {
			current = append(current, c.name+" "+match[1])
		}
	}
	for _, flag := range recorded {
		if !slices.Contains(current, flag) {
			t.Errorf("the flag %q was released, and is gone", flag)
		}
	}
	for _, flag := range current {
		if !slices.Contains(recorded, flag) {
			t.Errorf("add %q to testdata/flags.txt", flag)
		}
	}
}
