package llvmir

import (
	"cmp"
	"slices"
	"sort"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
)

// A tag of TBAA says that a scalar is accessed at an offset within another type. A struct has its fields as members.
// A scalar has one member, at offset 0: the more general scalar that it may alias, or the root.

type aliasType struct {
	members  []llvm.TBAAMemberAttr
	isScalar bool
	isSorted bool
}

// offsetOf is unsigned, as it is to LLVM.
func offsetOf(member llvm.TBAAMemberAttr) uint64 { return uint64(member.Offset()) }

// aliasTypeOf returns no members for a root.
func (t *trailer) aliasTypeOf(a ir.Attribute) aliasType {
	known, ok := t.aliasTypes[a]
	if descriptor, isType := a.(llvm.TBAATypeDescriptorAttr); isType && !ok {
		known.members = descriptor.Members()
		known.isSorted = slices.IsSortedFunc(known.members, func(a, b llvm.TBAAMemberAttr) int {
			return cmp.Compare(offsetOf(a), offsetOf(b))
		})
		if len(known.members) == 1 && known.members[0].Offset() == 0 {
			parent := t.aliasTypeOf(known.members[0].TypeDesc())
			known.isScalar = parent.isScalar || len(parent.members) == 0
		}
		t.aliasTypes[a] = known
	}
	return known
}

// checkAccessPath follows a tag's offset from its base type down to its access type.
func (t *trailer) checkAccessPath(tag llvm.TBAATagAttr) {
	access := tag.AccessType()
	if !t.aliasTypeOf(access).isScalar {
		t.refuse("the access type %q of its tbaa tag must be a scalar: its one member, at offset 0, is a root or a scalar",
			access.Id())
	}
	var within ir.Attribute = tag.BaseType()
	for offset := uint64(tag.Offset()); within != access || offset != 0; {
		outer := t.aliasTypeOf(within)
		if len(outer.members) > 0 && !outer.isSorted {
			t.refuse("the members of the tbaa type %q must be in the order of their offsets",
				within.(llvm.TBAATypeDescriptorAttr).Id())
		}
		i := sort.Search(len(outer.members), func(i int) bool { return offsetOf(outer.members[i]) > offset })
		if i == 0 {
			t.refuse("its tbaa tag has the access type %q, and %q has no such member at offset %d",
				access.Id(), tag.BaseType().Id(), tag.Offset())
		}
		within, offset = outer.members[i-1].TypeDesc(), offset-offsetOf(outer.members[i-1])
	}
}
