package llvm

import (
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

const overflowAttr = "overflowFlags"

// customizeFlags completes the flags that ops hold as plain integers.
func customizeFlags(d *ods.Dialect) {
	for i := range d.Ops {
		for j := range d.Ops[i].Attrs {
			attr := &d.Ops[i].Attrs[j]
			if !attr.Property {
				continue
			}
			enum, codec := attr.Constraint.Enum, *attr.Codec
			codec.Normalize = func(value ir.Attribute) ir.Attribute { return normalizeFlags(enum, value) }
			attr.Codec = &codec
			if attr.Name == overflowAttr {
				attr.Parse = func(p ir.Parser) ir.Attribute { return enum.Attr(enum.ParseBare(p)) }
			}
		}
	}
}

func normalizeFlags(enum *ods.Enum, value ir.Attribute) ir.Attribute {
	switch value := value.(type) {
	case IntegerOverflowFlagsAttr:
		if enum == &enumIntegerOverflowFlags {
			return value.Param(0)
		}
	case ir.IntegerAttr:
		if value.IsInt64() && enum.Valid(value.Uint64()) {
			return enum.Attr(value.Uint64())
		}
	}
	return value
}

// Setting lets [ir.Builder.With] give the flags to an op.
func (v IntegerOverflowFlags) Setting() ir.NamedAttr {
	return ir.Named(overflowAttr, enumIntegerOverflowFlags.Attr(uint64(v)))
}
