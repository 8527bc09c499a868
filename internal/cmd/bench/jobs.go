package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/test/workload"
)

const (
	allowUnregistered = "--allow-unregistered-dialect"
	generic           = "--mlir-print-op-generic"
	locations         = "--mlir-print-debuginfo"
	emitBytecode      = "--emit-bytecode"
)

// A source makes a text. Scaled turns a usual size into the one to use.
type source func(scaled func(int) int) ([]byte, error)

func tiny(func(int) int) ([]byte, error)             { return workload.Scalar(1, 10), nil }
func functions(scaled func(int) int) ([]byte, error) { return workload.Scalar(scaled(2000), 500), nil }
func oneFunction(scaled func(int) int) ([]byte, error) {
	return workload.Scalar(1, scaled(500_000)), nil
}
func calls(scaled func(int) int) ([]byte, error) { return workload.Calls(scaled(1000), 100), nil }
func mixed(scaled func(int) int) ([]byte, error) { return workload.Mixed(scaled(600)) }
func hex(scaled func(int) int) ([]byte, error)   { return workload.HexWeights(32, scaled(1<<20)), nil }
func decimal(scaled func(int) int) ([]byte, error) {
	return workload.DecimalWeights(16, scaled(1<<18)), nil
}

type job struct {
	name   string
	source source
	// form is the flags that choose the form of both the input and the output.
	form []string
	// passes is more flags for the timed runs.
	passes []string
	// verbatim keeps the source from being printed by mlir-opt first.
	verbatim bool
	// library times a program that calls package gomlir, in place of the command.
	library bool
	// extraRuns is for each run asked for, to steady the time of a short job.
	extraRuns int
}

var jobs = []job{
	{name: "startup", source: tiny, extraRuns: 9},
	{name: "text-custom", source: functions},
	{name: "text-generic", source: functions, form: []string{generic}},
	{name: "text-locations", source: functions, form: []string{locations}},
	{name: "text-one-function", source: oneFunction},
	{name: "text-mixed", source: mixed},
	{name: "bytecode-scalar", source: functions, form: []string{emitBytecode}},
	{name: "bytecode-mixed", source: mixed, form: []string{emitBytecode}},
	{name: "weights-hex", source: hex, verbatim: true},
	{name: "weights-decimal", source: decimal, verbatim: true},
	{name: "weights-bytecode", source: hex, form: []string{emitBytecode}},
	{name: "cse", source: functions, passes: []string{"--cse"}},
	{name: "canonicalize", source: functions, passes: []string{"--canonicalize"}},
	{name: "inline", source: calls, passes: []string{"--inline"}},
	{name: "to-llvm", source: functions, passes: []string{
		"--convert-scf-to-cf", "--convert-to-llvm", "--reconcile-unrealized-casts",
	}},
	{name: "library-custom", source: functions, library: true},
	{name: "library-mixed", source: mixed, library: true},
	{name: "library-bytecode", source: mixed, form: []string{emitBytecode}, library: true},
}

// choose returns the jobs whose names start with one of prefixes, or all if there are none.
func choose(prefixes []string) ([]job, error) {
	for _, prefix := range prefixes {
		if !slices.ContainsFunc(jobs, func(j job) bool { return strings.HasPrefix(j.name, prefix) }) {
			return nil, fmt.Errorf("no job's name starts with %q", prefix)
		}
	}
	return slices.DeleteFunc(slices.Clone(jobs), func(j job) bool { return !isChosen(j.name, prefixes) }), nil
}

func isChosen(name string, prefixes []string) bool {
	return len(prefixes) == 0 || slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(name, p) })
}

type result struct {
	input        int64 // bytes
	ours, theirs cost
	same         bool
}

func (s *bench) compare(j job) (r result, err error) {
	input, ours, theirs := filepath.Join(s.dir, "input"), filepath.Join(s.dir, "ours"), filepath.Join(s.dir, "theirs")
	data, err := j.source(func(n int) int { return max(1, int(float64(n)*s.scale)) })
	if err == nil && !j.verbatim {
		data, err = s.throughPeer(data, j.form...)
	}
	if err != nil {
		return r, err
	}
	if err := os.WriteFile(input, data, 0o600); err != nil {
		return r, err
	}
	r.input = int64(len(data))
	args := slices.Concat([]string{input, allowUnregistered}, j.form, j.passes)
	program := s.gomlir
	if j.library {
		program = s.library
	}
	// The tools take turns, so that a busy spell of the machine slows both.
	for range s.runs * (1 + j.extraRuns) {
		if err := r.ours.improve(append([]string{program, "opt"}, args...), ours); err != nil {
			return r, err
		}
		if err := r.theirs.improve(append([]string{s.peer}, args...), theirs); err != nil {
			return r, err
		}
	}
	r.same, err = s.same(ours, theirs, slices.Contains(j.form, emitBytecode))
	return r, err
}

// same compares text as it is, and bytecode, which names its producer, as mlir-opt prints it.
func (s *bench) same(ours, theirs string, isBytecode bool) (bool, error) {
	var contents [2][]byte
	for i, path := range []string{ours, theirs} {
		data, err := os.ReadFile(path)
		if err == nil && isBytecode {
			data, err = s.throughPeer(data, locations)
		}
		if err != nil {
			return false, err
		}
		// Only the commands end with an empty line.
		contents[i] = bytes.TrimRight(data, "\n")
	}
	return bytes.Equal(contents[0], contents[1]), nil
}

func (s *bench) throughPeer(data []byte, flags ...string) ([]byte, error) {
	command := exec.Command(s.peer, append([]string{allowUnregistered}, flags...)...)
	command.Stdin = bytes.NewReader(data)
	return output(command)
}

// output runs a command. If it fails, the error has the start of what it said.
func output(command *exec.Cmd) ([]byte, error) {
	var complaint bytes.Buffer
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s: %w\n%.1000s", command, err, complaint.Bytes())
	}
	return out, nil
}
