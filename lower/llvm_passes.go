package lower

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/iface"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/pass"
	"github.com/gomlir/gomlir/rewrite"
)

// The conversions of one dialect each. They leave unrealized casts, which reconcile-unrealized-casts
// removes once all have run.
var (
	ArithToLLVM = &pass.Pass{
		Name: "convert-arith-to-llvm", Summary: "lower arith to the llvm dialect",
		Setup: setUpArithToLLVM,
	}
	CFToLLVM = &pass.Pass{
		Name: "convert-cf-to-llvm", Summary: "lower cf to the llvm dialect", Anchor: moduleName,
		Setup: setUpCFToLLVM,
	}
	FuncToLLVM = &pass.Pass{
		Name: "convert-func-to-llvm", Summary: "lower func to the llvm dialect", Anchor: moduleName,
		Setup: setUpFuncToLLVM,
	}
	IndexToLLVM = &pass.Pass{
		Name: "convert-index-to-llvm", Summary: "lower index to the llvm dialect",
		Setup: setUpIndexToLLVM,
	}
	MathToLLVM = &pass.Pass{
		Name: "convert-math-to-llvm", Summary: "lower math to LLVM's intrinsics",
		Setup: setUpMathToLLVM,
	}
	MemRefToLLVM = &pass.Pass{
		Name: "finalize-memref-to-llvm", Summary: "lower memref to the llvm dialect", Anchor: moduleName,
		Setup: setUpMemRefToLLVM,
	}
	UBToLLVM = &pass.Pass{
		Name: "convert-ub-to-llvm", Summary: "lower ub to the llvm dialect",
		Setup: setUpUBToLLVM,
	}
)

func setUpArithToLLVM(flags *flag.FlagSet) pass.Func {
	return single("arith", withIndexBits(flags), nil)
}

func setUpCFToLLVM(flags *flag.FlagSet) pass.Func {
	return single("cf", withIndexBits(flags), func(t *rewrite.Target) { t.Legal(); t.Illegal("cf") })
}

func setUpFuncToLLVM(flags *flag.FlagSet) pass.Func {
	o := withIndexBits(flags)
	flags.BoolVar(&o.BarePointers, "use-bare-ptr-memref-call-conv", false, "pass each memref as one pointer")
	return func(ctx context.Context, root *ir.Operation) error {
		options := *o
		options.Layout, options.PointerBits = iface.DataLayoutAt(root), pointerBitsOf(root)
		return single("func", &options, nil)(ctx, root)
	}
}

func setUpIndexToLLVM(flags *flag.FlagSet) pass.Func {
	return single("index", withIndexBits(flags), func(t *rewrite.Target) { t.Illegal("index") })
}

func setUpMathToLLVM(flags *flag.FlagSet) pass.Func {
	lowersLog1p := flags.Bool("approximate-log1p", true, "compute log1p from log, or else leave it")
	return func(ctx context.Context, root *ir.Operation) error {
		return single("math", &LLVMOptions{KeepLog1p: !*lowersLog1p}, nil)(ctx, root)
	}
}

func setUpMemRefToLLVM(flags *flag.FlagSet) pass.Func {
	o := withIndexBits(flags)
	flags.BoolVar(&o.AlignedAlloc, "use-aligned-alloc", false, "allocate with aligned_alloc")
	flags.BoolVar(&o.GenericAlloc, "use-generic-functions", false, "allocate with _mlir_memref_to_llvm_alloc")
	return func(ctx context.Context, root *ir.Operation) error {
		options := *o
		options.Layout = iface.DataLayoutAt(root)
		return single("memref", &options, nil)(ctx, root)
	}
}

func setUpUBToLLVM(flags *flag.FlagSet) pass.Func { return single("ub", withIndexBits(flags), nil) }

const moduleName = "builtin.module"

func withIndexBits(flags *flag.FlagSet) *LLVMOptions {
	o := &LLVMOptions{}
	flags.Func("index-bitwidth", "the bits in an index, or 0 for the default", func(text string) error {
		n, err := strconv.ParseUint(text, 0, 23)
		if o.IndexBits = int(n); err != nil {
			return errors.New("it must be the width of an integer type")
		}
		return nil
	})
	return o
}

// single returns the pass for one dialect. Adjust may be nil.
func single(dialect string, options *LLVMOptions, adjust func(*rewrite.Target)) pass.Func {
	return func(ctx context.Context, root *ir.Operation) error {
		l := NewLLVM(root, *options)
		if dialect != "index" { // That pass of MLIR folds the casts too.
			l.Target.Legal(ir.UnrealizedCastOp{}.OpName())
		}
		if adjust != nil {
			adjust(l.Target)
		}
		found := censusOf(root)
		return found.checked(root, convertOnAllCores(ctx, root, l.Conversion(l.Patterns(dialect)...)))
	}
}

// pointerBitsOf reads the entries such as p1:32:32 in the layout that a module gives for LLVM.
func pointerBitsOf(module *ir.Operation) func(int64) int {
	layout, _ := ir.AttrOf[ir.StringAttr](module, "llvm.data_layout")
	bits := map[int64]int{0: 64}
	for entry := range strings.SplitSeq(layout.Value(), "-") {
		if fields := strings.Split(entry, ":"); len(fields) > 1 && strings.HasPrefix(entry, "p") {
			space, _ := strconv.ParseInt(strings.TrimLeft(fields[0], "peu"), 10, 64)
			bits[space], _ = strconv.Atoi(fields[1])
		}
	}
	return func(space int64) int {
		if n, ok := bits[space]; ok {
			return n
		}
		return bits[0]
	}
}

// ConvertToLLVM converts arith, cf, func, index, math, memref and ub at once, and each dialect that has
// [ToLLVM]. It lacks the rules for the other dialects that MLIR's pass converts, such as vector.
var ConvertToLLVM = &pass.Pass{
	Name:    "convert-to-llvm",
	Summary: "lower arith, cf, func, index, math, memref and ub to the llvm dialect",
	Setup:   setUpConvertToLLVM,
	Lacks:   lackOfConvertToLLVM,
}

func setUpConvertToLLVM(flags *flag.FlagSet) pass.Func {
	c := &allToLLVM{}
	flags.Var(c, "filter-dialects", "the only dialects to convert")
	flags.BoolVar(&c.dynamic, "dynamic", false, "take the width of index from the data layout")
	flags.Bool("allow-pattern-rollback", true, "has no effect")
	return c.run
}

func lackOfConvertToLLVM(root *ir.Operation, flags *flag.FlagSet) error {
	return flags.Lookup("filter-dialects").Value.(*allToLLVM).lacks(root)
}

// allToLLVM has the options of convert-to-llvm. As a flag, it is the list of dialects.
type allToLLVM struct {
	only    []string
	dynamic bool
}

func (c *allToLLVM) String() string { return strings.Join(c.only, ",") }

func (c *allToLLVM) Set(list string) error {
	c.only = append(c.only, strings.FieldsFunc(list, func(r rune) bool { return r == ',' })...)
	return nil
}

func (c *allToLLVM) wants(dialect string) bool {
	return c.only == nil || slices.Contains(c.only, dialect)
}

// upstreamOnly is the dialects that MLIR's pass converts, and this one does not.
var upstreamOnly = []string{"amx", "complex", "mpi", "nvvm", "omp", "ptr", "vector", "xevm"}

func (c *allToLLVM) lacks(root *ir.Operation) error {
	for _, use := range censusOf(root).uses {
		name := use.dialect.Name()
		if _, converts := ToLLVM.OfDialect(use.dialect); converts {
			continue
		}
		// With the option dynamic, the targets of a gpu.module add their own rules.
		if c.wants(name) && slices.Contains(upstreamOnly, name) || c.dynamic && name == "gpu" {
			return needsMLIR(use.op, "convert-to-llvm", "the "+name+" dialect")
		}
	}
	return nil
}

func (c *allToLLVM) run(ctx context.Context, root *ir.Operation) error {
	options := LLVMOptions{}
	if c.dynamic {
		options.Layout = iface.DataLayoutAt(root)
	}
	l := NewLLVM(root, options)
	var patterns []rewrite.Pattern
	found := censusOf(root)
	for _, use := range found.uses {
		if add, ok := ToLLVM.OfDialect(use.dialect); ok && c.wants(use.dialect.Name()) {
			patterns = append(patterns, add(l)...)
		}
	}
	// Nothing is known of other people's patterns, which may edit the module as they go.
	isOurs := patterns == nil && len(l.Types.Rules) == 1
	for name := range llvmPatterns {
		if c.wants(name) {
			patterns = append(patterns, l.Patterns(name)...)
		}
	}
	if err := c.checkNames(root.Context()); err != nil {
		return err
	}
	if isOurs {
		return found.checked(root, convertOnAllCores(ctx, root, l.Conversion(patterns...)))
	}
	return found.checked(root, l.Convert(ctx, patterns...))
}

func (c *allToLLVM) checkNames(known *ir.Context) error {
	for _, name := range c.only {
		if llvmPatterns[name] != nil || slices.Contains(upstreamOnly, name) {
			continue
		}
		if known == nil || known.Dialect(name) == nil {
			return fmt.Errorf("filter-dialects names %q, which is no dialect", name)
		}
		if _, ok := ToLLVM.OfDialect(known.Dialect(name)); !ok {
			return fmt.Errorf("filter-dialects names %q, which has no conversion to the llvm dialect", name)
		}
	}
	return nil
}
