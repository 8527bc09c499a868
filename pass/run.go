package pass

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"
	"sync"
	"time"

	"github.com/gomlir/gomlir/analysis"
	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/internal/base/workers"
	"github.com/gomlir/gomlir/ir"
)

// An Option configures [Pipeline.Run].
type Option func(*runner)

// NoVerify turns off the verification that follows each pass.
func NoVerify() Option { return func(r *runner) { r.noVerify = true } }

// A PanicError is a panic in a pass.
type PanicError struct {
	Pass string
	// Op and Location are those of the op that the pass was given.
	Op       string
	Location ir.Location
	// Value is what was passed to panic.
	Value any
	Stack []byte
}

func (e *PanicError) Error() string {
	return ir.Errorf(e.Location, "pass %s panicked on %s: %v", e.Pass, e.Op, e.Value).Error()
}

// Unwrap returns the panic's value if it is an error, such as an [*ir.UsageError].
func (e *PanicError) Unwrap() error {
	err, _ := e.Value.(error)
	return err
}

// Run runs p on op, in place, and verifies the IR after each pass.
//
// It stops at the first failure, which may leave op partly transformed. The error,
// the diagnostics and the dumps are those of a run on one goroutine. Once ctx is
// cancelled, no further pass starts.
func (p *Pipeline) Run(ctx context.Context, op ir.Op, options ...Option) error {
	if op == nil || op.Op() == nil {
		usage.Panicf("the op is nil")
	}
	r := &runner{root: op.Op(), context: op.Op().Context()}
	for _, option := range options {
		option(r)
	}
	if !p.accepts(r.root) {
		return ir.Errorf(r.root.Location(), "the pipeline %s cannot run on %s", p, r.root.Name())
	}
	t := &task{runner: r}
	for _, s := range p.stages(r.dump.watches) {
		var err error
		if s.delegate != nil {
			err = t.delegate(ctx, s)
		} else {
			err = t.inGo(ctx, s)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// accepts reports whether p is meant for op.
func (p *Pipeline) accepts(op *ir.Operation) bool {
	if p.anchor != Any {
		return p.anchor == op.Name()
	}
	for _, s := range p.steps {
		if !s.fits(op.Name()) {
			return false
		}
	}
	return true
}

// A runner is one call of Run.
type runner struct {
	root     *ir.Operation
	context  *ir.Context
	noVerify bool
	dump     *dumper
	report   *Report
}

// A task is the work of one goroutine on one op.
type task struct {
	*runner
	// deferring is set while other tasks run. Output then waits in pending.
	deferring bool
	pending   []func() error
}

// inOrder does output now, or once all earlier tasks have done theirs.
func (t *task) inOrder(output func() error) error {
	if !t.deferring {
		return output()
	}
	t.pending = append(t.pending, output)
	return nil
}

// pipeline runs p on op. The path names the pipelines around it, for the report.
func (t *task) pipeline(ctx context.Context, p *Pipeline, op *ir.Operation, path string) error {
	ctx = analysis.WithCache(ctx)
	for _, s := range p.steps {
		var err error
		if s.nested != nil {
			err = t.children(ctx, s.nested, op, path+s.nested.anchor+"/")
		} else {
			err = t.pass(ctx, s.name, s.run, op, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *task) delegate(ctx context.Context, s stage) error {
	s.pipeline.anchor = t.root.Name()
	run := func(ctx context.Context, op *ir.Operation) error {
		return (*s.delegate).Run(ctx, op, s.pipeline.String())
	}
	return t.pass(ctx, strings.Join(step{nested: s.pipeline}.names(), ","), run, t.root, "")
}

// children runs p on each op directly inside parent that it is meant for.
func (t *task) children(ctx context.Context, p *Pipeline, parent *ir.Operation, path string) error {
	var ops []*ir.Operation
	for _, region := range parent.Regions() {
		for block := region.Entry(); block != nil; block = block.Next() {
			for op := block.First(); op != nil; op = op.Next() {
				switch {
				case !p.accepts(op):
				case op.HasTrait(ir.IsolatedFromAbove):
					ops = append(ops, op)
				case p.anchor != Any:
					return op.Errorf("a nested pipeline needs a registered op that is isolated from above")
				}
			}
		}
	}
	// The table is built now, while no pass is changing the attributes of its symbols.
	symbols := &ir.SymbolTables{}
	if len(ops) > 0 && parent.HasTrait(ir.HoldsSymbols) {
		symbols.Table(parent)
	}
	ctx = WithSymbols(ctx, symbols)
	count := min(len(ops), runtime.GOMAXPROCS(0))
	if count > 1 && !t.context.IsSingleThreaded() && !t.dump.readsRoot() {
		return t.parallel(ctx, p, ops, path, count)
	}
	for _, op := range ops {
		if err := t.pipeline(ctx, p, op, path); err != nil {
			return err
		}
	}
	return nil
}

// parallel hands ops out in order and lets each that has started finish, so every
// op before the first that fails has run.
func (t *task) parallel(ctx context.Context, p *Pipeline, ops []*ir.Operation, path string, count int) error {
	tasks, failures := make([]task, len(ops)), make([]error, len(ops))
	_ = workers.ShareSingly(len(ops), count, func(_, i int) error {
		tasks[i] = task{runner: t.runner, deferring: true}
		failures[i] = tasks[i].pipeline(ctx, p, ops[i], path)
		return failures[i] // which is returned below, after the output before it
	})
	for i := range tasks {
		for _, output := range tasks[i].pending {
			if err := t.inOrder(output); err != nil {
				return err
			}
		}
		if failures[i] != nil {
			return failures[i]
		}
	}
	return nil
}

// pass runs one pass on one op, with all that is to happen around it.
func (t *task) pass(ctx context.Context, name string, run Func, op *ir.Operation, path string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	before, err := t.dumpBefore(name, op)
	if err != nil {
		return err
	}
	e := &execution{context: t.context, task: t}
	start := time.Now()
	err = call(context.WithValue(ctx, executionKey{}, e), name, run, op)
	if report := t.report; report != nil {
		elapsed := time.Since(start)
		_ = t.inOrder(func() error { report.add(path, name, elapsed, e.counts); return nil })
	}
	if op.IsErased() {
		return err
	}
	if err == nil && !t.noVerify && !e.unchanged {
		err = op.Verify()
		if invalid := (*ir.Error)(nil); errors.As(err, &invalid) {
			err = invalid.Notef(op.Location(), "pass %s left this %s invalid", name, op.Name())
		}
	}
	if dumpErr := t.dumpAfter(name, op, before, err != nil); err == nil {
		err = dumpErr
	}
	return err
}

func call(ctx context.Context, name string, run Func, op *ir.Operation) (err error) {
	opName, at := op.Name(), op.Location()
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{Pass: name, Op: opName, Location: at, Value: value, Stack: debug.Stack()}
		}
	}()
	var located *ir.Error
	switch err = run(ctx, op); {
	case err == nil && op.IsErased():
		return ir.Errorf(at, "pass %s erased the %s that it was given", name, opName)
	case err == nil, errors.As(err, &located):
		return err
	}
	return fmt.Errorf("pass %s: %w", name, err)
}

// An execution is one pass on one op. The pass reaches it through its context.
type execution struct {
	context   *ir.Context
	task      *task
	mu        sync.Mutex // A pass may have goroutines of its own.
	counts    []Counter
	unchanged bool
}

type executionKey struct{}

// during calls f if ctx is that of a pass in a pipeline.
func during(ctx context.Context, f func(*execution)) bool {
	e, ok := ctx.Value(executionKey{}).(*execution)
	if ok {
		e.mu.Lock()
		defer e.mu.Unlock()
		f(e)
	}
	return ok
}

// Emit is [ir.Context.Emit] for a pass that is running on op. The handlers get the
// diagnostics in the order of the IR, however many goroutines there are.
func Emit(ctx context.Context, op ir.Op, d ir.Diagnostic) {
	if !during(ctx, func(e *execution) {
		_ = e.task.inOrder(func() error { e.context.Emit(d); return nil })
	}) {
		op.Op().Context().Emit(d)
	}
}

type symbolsKey struct{}

// Symbols returns tables in which a pass on op can find the symbols around it. The passes of a
// nested pipeline share them, so that each function does not index its module again.
func Symbols(ctx context.Context, op ir.Op) *ir.SymbolTables {
	// An earlier pass may have added symbols to op's own table.
	if symbols, ok := ctx.Value(symbolsKey{}).(*ir.SymbolTables); ok && !op.Op().HasTrait(ir.HoldsSymbols) {
		return symbols
	}
	return &ir.SymbolTables{}
}

// WithSymbols returns a context under which [Symbols] gives these tables. It is for a pass that
// runs a pipeline of its own on each function.
func WithSymbols(ctx context.Context, symbols *ir.SymbolTables) context.Context {
	return context.WithValue(ctx, symbolsKey{}, symbols)
}

type registryKey struct{}

// WithRegistry returns a context under which the options of a pass, such as the pipelines of inline,
// can name the passes of r.
func WithRegistry(ctx context.Context, r Registry) context.Context {
	return context.WithValue(ctx, registryKey{}, r)
}

// RegistryOf returns what [WithRegistry] was given, and reports whether ctx comes from it.
func RegistryOf(ctx context.Context) (Registry, bool) {
	r, ok := ctx.Value(registryKey{}).(Registry)
	return r, ok
}

// Count adds n to a counter of the running pass, for the [Report].
func Count(ctx context.Context, name string, n int) {
	during(ctx, func(e *execution) { e.counts = addCount(e.counts, Counter{name, n}) })
}

// Unchanged says that the running pass has changed nothing, so that the IR need not
// be verified again.
func Unchanged(ctx context.Context) {
	during(ctx, func(e *execution) { e.unchanged = true })
}
