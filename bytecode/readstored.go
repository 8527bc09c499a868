package bytecode

import (
	"strings"

	"github.com/gomlir/gomlir/internal/kit/stored"
	"github.com/gomlir/gomlir/ir"
)

// This file reads the dialects that only files hold, such as the vhlo of a portable artifact.
// No op of theirs is ever made: each is upgraded while its attributes are still a list.

// findReader returns the reader of a dialect that only files hold, or nil for any other.
// What gomlir wrote under such a name was unregistered, and stays so.
func (f *file) findReader(c *cursor, name string) *stored.Dialect {
	owner := stored.ReaderOf(name)
	if owner == "" || f.ctx.Dialect(name) != nil || strings.HasPrefix(f.producer, producerName) {
		return nil
	}
	if dialect := f.ctx.Dialect(owner); dialect != nil {
		if reader, ok := stored.Reading.OfDialect(dialect); ok {
			return reader
		}
	}
	panic(c.fault("the file is in the dialect %s; register %s, which reads it", name, owner))
}

// upgrade turns the attributes of a stored op into those of the op that it becomes.
func (r *opReader) upgrade(op *stored.Op, attrs *opAttrs) {
	for i, a := range attrs.inherent {
		if a == nil {
			r.failf("%s lacks its attribute %s", op.Layout.Name, op.Layout.Attrs[i].Name)
		}
	}
	if len(op.Def.Attrs) == 0 {
		attrs.inherent = nil
		return
	}
	inherent := r.loader.Attrs(op.Def)
	op.Upgrade(&r.decoder, attrs.inherent, inherent)
	clear(attrs.inherent) // It stays in its slab.
	attrs.inherent = inherent
	// A stored op keeps among its other attributes those that it has no place for.
	if fillSlots(op.Def, inherent, attrs.discardable) {
		const attrSize = 32
		r.Expand(attrSize * int64(len(attrs.discardable)))
		attrs.discardable = withoutSlots(op.Def, attrs.discardable)
	}
}

// defIn returns the definition that an op of this kind gets in block.
func (k *opKind) defIn(block *ir.Block) *ir.OpDef {
	switch {
	case k.stored == nil:
		return k.def
	case k.stored.InFunction != nil && block.Parent().HasTrait(ir.Function):
		return k.stored.InFunction
	}
	return k.stored.Def
}

func (d *decoder) Producer() string    { return d.producer }
func (d *decoder) Dense() ir.DenseAttr { return d.dense() }

func (d *decoder) Expand(bytes int64) {
	if bytes > d.limits.Expansion || d.expansion.Add(bytes) > d.limits.Expansion {
		d.failf("attributes repeat their parts for more than the limit of %d bytes", d.limits.Expansion)
	}
}
