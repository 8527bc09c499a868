package bytecode

import (
	"cmp"
	"maps"
	"slices"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/ir"
)

// Read decodes and verifies a module. Anything else at the top of the file is put in
// a new one. The name is for errors. Bad input gives an [*ir.Error].
func Read(ctx *ir.Context, name string, data []byte, options ...ReadOption) (ir.Module, error) {
	op, err := read(ctx, name, data, options, false)
	m, _ := ir.As[ir.Module](op)
	return m, err
}

// ReadOp is [Read] for a file that holds exactly one op, of any kind, which it returns.
func ReadOp(ctx *ir.Context, name string, data []byte, options ...ReadOption) (*ir.Operation, error) {
	return read(ctx, name, data, options, true)
}

// The defaults that [asm.Limits] documents.
const (
	defaultNesting      = ir.MaxDepth / 2
	defaultIntegerWidth = 1 << 16
	defaultExpansion    = 256 << 20
	expansionPerByte    = 16
)

func read(ctx *ir.Context, name string, data []byte, options []ReadOption, singleOp bool) (*ir.Operation, error) {
	f := &file{ctx: ctx}
	for _, option := range options {
		if option == nil {
			usage.Panicf("an option is nil")
		}
		option(&f.readOptions)
	}
	f.limits.Nesting = cmp.Or(f.limits.Nesting, defaultNesting)
	f.limits.IntegerWidth = cmp.Or(f.limits.IntegerWidth, defaultIntegerWidth)
	f.limits.Expansion = cmp.Or(f.limits.Expansion, defaultExpansion+expansionPerByte*int64(len(data)))
	holder := ir.NewModule(ctx)
	place := ir.FileLoc(name, 0, 0)
	holder.Op().SetLocation(place)
	if limit := cmp.Or(f.limits.InputSize, asm.DefaultInputSize); int64(len(data)) > limit {
		return nil, ir.Errorf(place, "the input has %d bytes, past the limit of %d", len(data), limit)
	}

	r := newOpReader(f)
	if err := r.guard(func() {
		f.readTables(data)
		r.readTop(holder.Body())
	}); err != nil {
		return nil, ir.Errorf(place, "%v", err)
	}
	if err := f.readBodies(r.deferred); err != nil {
		return nil, ir.Errorf(place, "%v", err)
	}
	// Blobs come last, as in text, so that one of the wrong size is the verifier's to judge.
	for _, stored := range f.resources {
		if stored.blob.Align != 0 {
			stored.resource.SetBlob(stored.blob)
		}
	}
	if err := f.upgrade(holder.Op(), r.selected); err != nil {
		return nil, err
	}
	for _, dialect := range f.dialects {
		if dialect.reader != nil {
			dialect.reader.Finish(holder.Op())
			break // A file may list the one such dialect many times.
		}
	}

	root := holder.Op()
	if top := holder.Body(); top.NumOps() == 1 && (singleOp || ir.Is[ir.Module](top.First())) {
		root = top.First()
		root.Detach()
	} else if singleOp {
		return nil, ir.Errorf(place, "the file must hold one top-level op, but has %d", top.NumOps())
	}
	if len(f.external) > 0 {
		root.SetExternalResources(f.external...)
	}
	if err := f.check(root, r.selected, place); err != nil {
		return nil, err
	}
	return root, nil
}

// check verifies what was loaded in full.
func (f *file) check(root *ir.Operation, selected []*ir.Operation, place ir.Location) error {
	complete := []*ir.Operation{root}
	if f.bodies != nil {
		complete = selected
		missing := maps.Clone(f.bodies)
		for op := range ir.Preorder(root) {
			if name, ok := symbolName(op); ok {
				delete(missing, name)
			}
		}
		if len(missing) > 0 {
			return ir.Errorf(place, "the file has no symbol %q", slices.Sorted(maps.Keys(missing))[0])
		}
	}
	if f.noVerify {
		return nil
	}
	for _, op := range complete {
		if err := op.Verify(); err != nil {
			return err
		}
	}
	return nil
}

func symbolName(op *ir.Operation) (string, bool) {
	a := op.Attr(ir.SymbolNameAttr)
	if properties, ok := op.Properties().(ir.DictAttr); ok && a == nil {
		a = properties.Get(ir.SymbolNameAttr)
	}
	name, ok := a.(ir.StringAttr)
	return name.Value(), ok
}

// batchBytes is how much of the IR section one task reads, at least.
const batchBytes = 32 << 10

// readBodies reads isolated regions on all cores. Of several faults it returns the first.
func (f *file) readBodies(bodies []deferredBody) error {
	batches := batch(bodies, batchBytes, func(b deferredBody) int { return b.data.remaining() })
	return share(f.ctx, len(batches), func() func(int) error {
		r := newOpReader(f)
		return func(i int) error {
			return r.guard(func() {
				for _, body := range batches[i] {
					r.readDeferred(body)
				}
			})
		}
	})
}
