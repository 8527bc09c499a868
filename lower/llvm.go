package lower

import (
	"context"
	"slices"
	"sync"

	"github.com/gomlir/gomlir/iface"
	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/rewrite"
)

// LLVMOptions says how types and calls look in the llvm dialect. The zero value is MLIR's default.
type LLVMOptions struct {
	// IndexBits is the width of the integer that index becomes. If it is 0, Layout decides.
	IndexBits int
	// Layout is the data layout, or nil for the default, in which index has 64 bits.
	Layout *iface.DataLayout
	// PointerBits gives the width of the pointers into an address space. If it is nil, all have 64 bits.
	PointerBits func(addressSpace int64) int
	// AddressSpace gives the number for the memory space of a memref, where that is not a number
	// already. It may be nil.
	AddressSpace func(memorySpace ir.Attribute) (int64, bool)
	// BarePointers passes each memref to and from functions as one pointer. Its shape must be static.
	BarePointers bool
	// AlignedAlloc allocates with aligned_alloc, and not with malloc.
	AlignedAlloc bool
	// GenericAlloc allocates and frees with the functions whose names start with _mlir_memref_to_llvm_.
	GenericAlloc bool
	// KeepLog1p leaves math.log1p, for a later pass such as [MathToLibm].
	KeepLog1p bool
}

// An LLVM is one conversion to the llvm dialect. It has the types and the patterns of convert-to-llvm,
// and a user's lowering joins them:
//
//	l := lower.NewLLVM(module, lower.LLVMOptions{})
//	l.Target.Illegal("toy")
//	err := l.Convert(ctx, append(l.Patterns(), rewrite.For("print", lowerPrint))...)
type LLVM struct {
	// Types turns index into an integer, a memref into its [Descriptor], and so on. Append rules for
	// other types before the first use. They also apply inside memrefs, functions and structs.
	Types *rewrite.TypeConverter
	// Target starts with the llvm dialect as legal, and no opinion on the rest.
	Target *rewrite.Target

	options LLVMOptions
	root    *ir.Operation
	index   ir.Type
	known   sync.Map // from ir.Type to *typeFacts
	// layoutMu guards options.Layout, which remembers its answers.
	layoutMu sync.Mutex
}

// ToLLVM lets a dialect take part in convert-to-llvm, wherever one of its ops or types occurs:
//
//	func init() { lower.ToLLVM.Attach(toy.Dialect, func(l *lower.LLVM) []rewrite.Pattern { ... }) }
//
// The function returns the dialect's patterns. It may add rules to l.Types and l.Target.
var ToLLVM = ir.NewInterface[func(l *LLVM) []rewrite.Pattern]("ToLLVM")

// NewLLVM prepares the conversion of what root holds.
func NewLLVM(root ir.Op, options LLVMOptions) *LLVM {
	if root == nil || root.Op() == nil {
		usage.Panicf("the op is nil")
	}
	if options.Layout == nil {
		options.Layout = &iface.DataLayout{}
	}
	if options.IndexBits == 0 {
		options.IndexBits = int(options.Layout.IndexBits())
	}
	l := &LLVM{
		Target: &rewrite.Target{}, options: options, root: root.Op(),
		index: ir.IntegerOf(options.IndexBits, ir.Signless),
	}
	l.Types = &rewrite.TypeConverter{Rules: []rewrite.TypeRule{rewrite.ForType(l.builtinRule)}, Join: l.join}
	l.Target.Legal("llvm")
	return l
}

// llvmPatterns has the patterns of each dialect that this package converts.
var llvmPatterns = map[string]func(*LLVM) []rewrite.Pattern{
	"arith":  (*LLVM).arithPatterns,
	"cf":     (*LLVM).cfPatterns,
	"func":   (*LLVM).funcPatterns,
	"index":  (*LLVM).indexPatterns,
	"math":   (*LLVM).mathPatterns,
	"memref": (*LLVM).memrefPatterns,
	"ub":     (*LLVM).ubPatterns,
}

// Patterns returns the patterns for the named dialects, which are among arith, cf, func, index, math,
// memref and ub. Without names it returns them all.
func (l *LLVM) Patterns(dialects ...string) (patterns []rewrite.Pattern) {
	for _, name := range dialects {
		if llvmPatterns[name] == nil {
			usage.Panicf("there are no patterns that take the dialect %q to llvm", name)
		}
	}
	for name, of := range llvmPatterns {
		if len(dialects) == 0 || slices.Contains(dialects, name) {
			patterns = append(patterns, of(l)...)
		}
	}
	return patterns
}

// Conversion returns a conversion with these patterns that works as MLIR's does: it folds first, and
// leaves unrealized casts around the ops that it does not convert.
func (l *LLVM) Conversion(patterns ...rewrite.Pattern) rewrite.Conversion {
	return newConversion(l.Target, l.Types, patterns)
}

// Convert applies [LLVM.Conversion] to what it can in the root, on one goroutine.
func (l *LLVM) Convert(ctx context.Context, patterns ...rewrite.Pattern) error {
	return l.Conversion(patterns...).Partial(l.root, rewrite.WithContext(ctx))
}
