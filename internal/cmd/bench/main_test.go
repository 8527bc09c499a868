package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gomlir/gomlir/internal/native/mlirtool"
	"github.com/gomlir/gomlir/internal/test/workload"
)

// peerVariable names the mlir-opt with which the test binary stands in for gomlir, and
// flagVariable has one more flag for it.
const peerVariable, flagVariable = "BENCH_TEST_PEER", "BENCH_TEST_FLAG"

func TestMain(m *testing.M) {
	switch {
	case len(os.Args) > 1 && os.Args[1] == "opt":
		if exec.Command(os.Getenv(peerVariable), append(os.Args[2:], strings.Fields(os.Getenv(flagVariable))...)...).Run() != nil {
			os.Exit(1)
		}
	case os.Getenv(stopwatchVariable) != "":
		main()
	default:
		m.Run()
	}
}

func runTiny(t *testing.T, extraFlag string, prefixes ...string) (string, error) {
	peer, err := mlirtool.Find(mlirtool.Opt)
	if err != nil {
		t.Skip(err)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv(peerVariable, peer)
	t.Setenv(flagVariable, extraFlag)
	var out strings.Builder
	err = run(append([]string{"-gomlir", self, "-library", self, "-scale", "0.0005", "-runs", "1"}, prefixes...), &out)
	return out.String(), err
}

func TestEveryJobHasARow(t *testing.T) {
	table, err := runTiny(t, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, j := range jobs {
		if !strings.Contains(table, "\n| "+j.name+" | ") {
			t.Errorf("%s is not in\n%s", j.name, table)
		}
	}
}

func TestDifferentOutputsFail(t *testing.T) {
	table, err := runTiny(t, "--strip-debuginfo", "text-locations", "bytecode-scalar", "cse")
	if want := "the outputs differ in text-locations, bytecode-scalar"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s, with\n%s", err, want, table)
	}
}

func TestModelsAgreeWithXLA(t *testing.T) {
	if os.Getenv("JAX_PYTHON") == "" || testing.Short() {
		t.Skip("it needs JAX_PYTHON, and builds the command")
	}
	var out strings.Builder
	err := run([]string{"-models", "-runs", "1"}, &out)
	if err != nil || strings.Count(out.String(), " ms |") != 2*len(workload.Models()) {
		t.Errorf("got the error %v, with\n%s", err, &out)
	}
}

func TestBadArguments(t *testing.T) {
	for arg, want := range map[string]string{"-scale=0": "the scale", "-runs=0": "runs", "texts": `"texts"`} {
		if err := run([]string{arg}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", arg, err)
		}
	}
}

func TestCells(t *testing.T) {
	r := result{input: 512, ours: cost{time.Second / 2, 50 << 20}, theirs: cost{2 * time.Second, 200 << 20}, same: true}
	if got, want := r.cells(), []string{"0.5 KiB", "0.500 s", "2.000 s", "4.0x", "50 MiB", "200 MiB", "0.25x"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	r.ours.peak, r.theirs.peak = 0, 0
	if got := r.cells()[4:]; !slices.Equal(got, []string{"n/a", "n/a", "n/a"}) {
		t.Errorf("without peaks, got %q", got)
	}
}
