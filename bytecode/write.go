package bytecode

import (
	"fmt"
	"io"
	"slices"

	"github.com/gomlir/gomlir/internal/base/usage"
	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/ir"
)

// Write encodes op and all that it holds. The same IR always gives the same bytes.
//
// It does not verify op. IR that the format or the chosen version cannot hold gives an
// [*ir.Error], before anything is written.
func Write(w io.Writer, op ir.Op, options ...WriteOption) error {
	if w == nil || op == nil {
		usage.Panicf("the writer or the operation is nil")
	}
	root := op.Op()
	o := writeOptions{version: LatestVersion, producer: producer, release: release.Current}
	for _, option := range options {
		if option == nil {
			usage.Panicf("an option is nil")
		}
		option(&o)
	}
	if o.version < 0 || o.version > LatestVersion {
		return fmt.Errorf("there is no version %d of bytecode; choose one from 0 to %d", o.version, LatestVersion)
	}
	if err := release.CheckWritten(o.release); err != nil {
		return err
	}
	e, written := newEncoder(root.Context(), o), root
	if o.release != release.Current {
		var err error
		if written, err = release.Downgrade(root, o.release, attrReader(root.Context())); err != nil {
			return err
		}
	}
	ops, err := e.encodeOps(written)
	if err != nil {
		return err
	}
	var out rope
	if err := guardWrite(&root, func() { out = e.assemble(root, ops) }); err != nil {
		return err
	}
	return out.writeTo(w)
}

// guardWrite runs write, and returns the error that stops it. Where a hook finds the IR
// too malformed to encode, the op that current then points to is blamed.
func guardWrite(current **ir.Operation, write func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *ir.Error:
			err = r
		case *ir.UsageError:
			err = (*current).Errorf("cannot be written as bytecode: %s", r.Message)
		default:
			panic(r)
		}
	}()
	write()
	return nil
}

// batchOps is about how many ops one task writes. Batches shape the output, so they
// must depend on the IR alone.
const batchOps = 4096

// encodeOps returns the IR section. Each batch of bodies is recorded on any core, has its
// references numbered when its turn comes, and is then played back on that core.
func (e *encoder) encodeOps(root *ir.Operation) (*rope, error) {
	top := newRecorder(e.version)
	top.defers = true
	if err := guardWrite(&top.current, func() {
		top.number(withFlag(1, false))
		top.recordOp(root)
		top.link(e)
	}); err != nil {
		return nil, err
	}

	batches := batch(top.deferred, batchOps, func(b *body) int { return shallowSize(b.op) })
	// Batch i may use e once turns[i] yields, which is false if an earlier one has failed or panicked.
	turns := make([]chan bool, len(batches)+1)
	for i := range turns {
		turns[i] = make(chan bool, 1)
	}
	turns[0] <- true
	err := share(e.ctx, len(batches), func() func(int) error {
		r := newRecorder(e.version)
		return func(i int) error {
			defer close(turns[i+1]) // so that nobody waits for a task that has panicked
			r.reset()
			err := guardWrite(&r.current, func() {
				for _, b := range batches[i] {
					r.recordDeferred(b)
				}
			})
			ok := <-turns[i] && err == nil
			if ok {
				err = guardWrite(&r.current, func() { r.link(e) })
				ok = err == nil
			}
			if turns[i+1] <- ok; ok {
				r.play(batches[i])
			}
			return err
		}
	})
	if err != nil {
		return nil, err
	}
	return &rope{tail: top.play(top.deferred)}, nil
}

// shallowSize is a cheap guess at the number of ops in op, from those directly in it.
func shallowSize(op *ir.Operation) int {
	const usualFunction = 8
	n, each := 1, 1
	if op.HasTrait(ir.HoldsSymbols) {
		each = usualFunction
	}
	for i := range op.NumRegions() {
		for b := op.Region(i).Entry(); b != nil; b = b.Next() {
			n += each * b.NumOps()
		}
	}
	return n
}

func (e *encoder) assemble(root *ir.Operation, ops *rope) rope {
	// These two add strings, and the first a dialect.
	resourceIndex, resources, align := e.resourceSections(root.ExternalResources())
	dialects := e.dialectSection()
	sizes, entries := e.entrySections()

	var out rope
	out.text(magic)
	out.count(e.version)
	out.text(e.producer + "\x00")
	out.section(sectionDialects, dialects, 1)
	out.section(sectionEntrySizes, sizes, 1)
	out.section(sectionEntries, entries, 1)
	out.section(sectionIR, ops, 1)
	out.section(sectionResourceIndex, resourceIndex, 1)
	out.section(sectionResources, resources, align)
	out.section(sectionStrings, e.stringSection(), 1)
	if e.version >= versionProperties {
		var properties rope
		properties.count(e.propertyIndex.len())
		properties.join(&e.properties)
		out.section(sectionProperties, &properties, 1)
	}
	return out
}

func (e *encoder) stringSection() *rope {
	var out rope
	out.count(len(e.strings.items))
	for _, s := range slices.Backward(e.strings.items) {
		out.count(len(s) + 1)
	}
	for _, s := range e.strings.items {
		out.text(s)
		out.byte(0)
	}
	return &out
}

func (e *encoder) dialectSection() *rope {
	var names rope
	if e.version >= versionOptionalArgLoc {
		names.count(len(e.opNames.items))
	}
	for defs := e.opNames.items; len(defs) > 0; {
		dialect, _ := splitOpName(defs[0].Name)
		n := slices.IndexFunc(defs, func(def *ir.OpDef) bool {
			other, _ := splitOpName(def.Name)
			return other != dialect
		})
		if n < 0 {
			n = len(defs)
		}
		names.uint(e.dialectIndex(dialect, defs[0].Dialect()))
		names.count(n)
		for _, def := range defs[:n] {
			_, name := splitOpName(def.Name)
			names.uint(e.flaggedString(name, def.Dialect() != nil, versionProperties))
		}
		defs = defs[n:]
	}

	var out rope
	out.count(len(e.dialects.items))
	for _, name := range e.dialects.items {
		version := e.dialectVersions[name]
		versioned := len(version) > 0 && e.version >= versionDialectVersions
		out.uint(e.flaggedString(name, versioned, versionDialectVersions))
		if versioned {
			out.section(sectionDialectVersion, &rope{tail: version}, 1)
		}
	}
	out.join(&names)
	return &out
}

// flaggedString returns a reference that has had a flag since the given version.
func (e *encoder) flaggedString(s string, flag bool, since int) uint64 {
	if e.version < since {
		return e.strings.add(s)
	}
	return withFlag(e.strings.add(s), flag)
}

func (e *encoder) entrySections() (sizes, data *rope) {
	sizes, data = &rope{}, &rope{}
	sizes.uint(e.attrs.count)
	sizes.uint(e.types.count)
	for _, run := range slices.Concat(e.attrs.runs, e.types.runs) {
		sizes.uint(run.dialect)
		sizes.count(run.count)
		sizes.refer(run.sizes)
		data.join(&run.data)
	}
	return sizes, data
}
