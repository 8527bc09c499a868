package pass

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Report is the time and the counters of each pass. Its zero value is empty.
// It is for one run at a time.
type Report struct {
	// Entries are in the order in which the passes first ran.
	Entries []Entry
}

// An Entry sums up the runs of a pass at one level of nesting.
type Entry struct {
	// Path is the anchor of each nested pipeline around the pass, with a slash after each.
	Path string
	Pass string
	// Runs is how many ops the pass ran on.
	Runs int
	// Time is summed over goroutines, and leaves out verification.
	Time     time.Duration
	Counters []Counter
}

// A Counter is what a pass has counted with [Count].
type Counter struct {
	Name  string
	Value int
}

// Measure adds the figures of a run to report.
func Measure(report *Report) Option { return func(r *runner) { r.report = report } }

func (r *Report) add(path, pass string, elapsed time.Duration, counts []Counter) {
	r.merge(Entry{path, pass, 1, elapsed, counts})
}

func (r *Report) merge(e Entry) {
	i := slices.IndexFunc(r.Entries, func(old Entry) bool { return old.Path == e.Path && old.Pass == e.Pass })
	if i < 0 {
		i, r.Entries = len(r.Entries), append(r.Entries, Entry{Path: e.Path, Pass: e.Pass})
	}
	sum := &r.Entries[i]
	sum.Runs += e.Runs
	sum.Time += e.Time
	for _, c := range e.Counters {
		sum.Counters = addCount(sum.Counters, c)
	}
}

func addCount(counters []Counter, c Counter) []Counter {
	for i := range counters {
		if counters[i].Name == c.Name {
			counters[i].Value += c.Value
			return counters
		}
	}
	return append(counters, c)
}

// Flat returns a report with one entry for each pass, wherever it ran.
func (r *Report) Flat() *Report {
	flat := &Report{}
	for _, e := range r.Entries {
		e.Path = ""
		flat.merge(e)
	}
	return flat
}

// Timing returns a table of the times.
func (r *Report) Timing() string {
	var total time.Duration
	for _, e := range r.Entries {
		total += e.Time
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%10s %7s %7s  %s\n", "seconds", "share", "runs", "name")
	for _, e := range r.Entries {
		fmt.Fprintf(&b, "%10.4f %6.1f%% %7d  %s%s\n", e.Time.Seconds(), 100*float64(e.Time)/float64(max(total, 1)), e.Runs, e.Path, e.Pass)
	}
	fmt.Fprintf(&b, "%10.4f %7s %7s  total\n", total.Seconds(), "", "")
	return b.String()
}

// Statistics returns a table of the counters.
func (r *Report) Statistics() string {
	var b strings.Builder
	for _, e := range r.Entries {
		for _, c := range e.Counters {
			fmt.Fprintf(&b, "%10d  %s%s: %s\n", c.Value, e.Path, e.Pass, c.Name)
		}
	}
	return b.String()
}
