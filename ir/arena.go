package ir

import (
	"slices"
	"unsafe"

	"github.com/gomlir/gomlir/internal/base/memory"
)

// An arena hands out the storage of operations from slabs. Each isolated op has
// one for the ops inside it, so that they are edited without locks and freed
// together. Slots are never reused.
type arena struct {
	opStore
	attrs slab[Attribute]
	// lazyNests is apart, since many isolated ops hold nothing that needs it.
	lazyNests *nestStore

	types []Type // scratch for inference
	// registered caches dialects that are known to be registered in context.
	registered [4]*Dialect
	context    *Context
}

// An opStore holds ops, and their operands and results.
type opStore struct {
	ops    slab[Operation]
	uses   slab[Use]
	values slab[Value]
	made   int // ops
	// mayUseSpareCore says that another goroutine may make slabs ahead.
	mayUseSpareCore bool
}

// A nestStore holds what an op with regions needs besides.
type nestStore struct {
	extras   slab[opExtra]
	held     slab[*Region]
	regions  slab[Region]
	blocks   slab[Block]
	args     slab[argument]
	argLists slab[*Value]
}

// addArg appends an argument to b.
func (s *nestStore) addArg(b *Block, t Type, at Location) *Value {
	arg := s.args.one()
	arg.typ, arg.block, arg.location, arg.index = t, b, at, len(b.args)
	b.args = append(b.args, &arg.Value)
	return &arg.Value
}

func (a *arena) nests() *nestStore {
	if a.lazyNests == nil {
		a.lazyNests = &nestStore{}
	}
	return a.lazyNests
}

// A joinedSlab is the three slabs of an opStore as one object. Most pointers then stay within it, and
// the collector passes over those without a look-up.
type joinedSlab[Ops, Values, Uses any] struct {
	ops    Ops
	values Values
	uses   Uses
}

func newJoined[Ops, Values, Uses any]() *joinedSlab[Ops, Values, Uses] {
	return memory.New[joinedSlab[Ops, Values, Uses]]()
}

// newLarge is [newJoined] for one of the largest slabs.
func newLarge[Slab any](s *opStore, supply *memory.Supply[Slab]) *Slab {
	if s.mayUseSpareCore {
		return supply.New()
	}
	return memory.New[Slab]()
}

var (
	sparseSlabs  memory.Supply[joinedSlab[[284]Operation, [144]Value, [284]Use]]
	storingSlabs memory.Supply[joinedSlab[[248]Operation, [160]Value, [376]Use]]
	usualSlabs   memory.Supply[joinedSlab[[230]Operation, [230]Value, [360]Use]]
)

const (
	leastJoinedOps = 16
	mostJoinedOps  = 284
	// Values and uses that outrun their share get small slabs, since the next join abandons them.
	spareParts = 16
)

// join gets slabs for n ops, or for as many as one holds. The uses fill up each size class.
// The largest, of 40 KiB, has no header, which the allocator would read before [memory.Make] could write.
func (s *opStore) join(n int) {
	switch {
	case n <= leastJoinedOps:
		j := newJoined[[16]Operation, [16]Value, [31]Use]()
		s.use(j.ops[:], j.values[:], j.uses[:])
	case n <= 32:
		j := newJoined[[32]Operation, [32]Value, [63]Use]()
		s.use(j.ops[:], j.values[:], j.uses[:])
	case n <= 128:
		j := newJoined[[64]Operation, [64]Value, [127]Use]()
		s.use(j.ops[:], j.values[:], j.uses[:])
	case s.hadFew(1, 2) && len(s.uses.all) > spareParts && s.uses.used < len(s.ops.all): // as with many small functions
		j := newLarge(s, &sparseSlabs)
		s.use(j.ops[:], j.values[:], j.uses[:])
	case s.hadFew(2, 3): // as with many loops and stores
		j := newLarge(s, &storingSlabs)
		s.use(j.ops[:], j.values[:], j.uses[:])
	default:
		j := newLarge(s, &usualSlabs)
		s.use(j.ops[:], j.values[:], j.uses[:])
	}
}

// hadFew reports whether the last slab had under so many values for so many ops.
func (s *opStore) hadFew(values, ops int) bool {
	return len(s.values.all) > spareParts && s.values.used*ops < len(s.ops.all)*values
}

func (s *opStore) use(ops []Operation, values []Value, uses []Use) {
	s.ops = slab[Operation]{all: ops}
	s.uses = slab[Use]{all: uses, limit: spareParts}
	s.values = slab[Value]{all: values, limit: spareParts}
}

// newOp returns an op that has no results yet.
func (s *opStore) newOp(def *OpDef, at Location, inherent []Attribute, operands []*Value) *Operation {
	// A slab has room for about as many ops as came before it.
	if s.ops.isEmpty() && s.made >= leastJoinedOps/2 {
		s.join(s.made)
	}
	s.made++
	op := s.ops.one()
	op.def, op.location, op.inherent = def, at, first(inherent)
	if len(operands) > 0 {
		op.setUses(s.uses.take(len(operands)), operands)
	}
	return op
}

// following returns op.next. That is usually its neighbour in a slab, and saying so lets the
// processor fetch many ops ahead, where it would otherwise wait for each link in turn.
//
// The neighbour may start another slab. The pointer is sound even so, since it equals op.next, but
// the check of pointers that comes with -race would end the program.
//
//go:nocheckptr
func (op *Operation) following() *Operation {
	const stride = unsafe.Sizeof(Operation{})
	if uintptr(unsafe.Pointer(op.next)) == uintptr(unsafe.Pointer(op))+stride {
		return (*Operation)(unsafe.Add(unsafe.Pointer(op), stride))
	}
	return op.next
}

// fetchAhead is for a pass that reads all parts of each op in turn. That is about the order in which
// they left their slabs, so what lies past the parts of op is needed soon.
func (op *Operation) fetchAhead() {
	memory.Fetch(op, op.operands, op.results, op.inherent)
	if regions := op.regions(); len(regions) > 0 && regions[0].first != nil {
		var arg *Value
		if args := regions[0].first.args; len(args) > 0 {
			arg = args[len(args)-1]
		}
		memory.Fetch(op.extra, arg, regions[0].first, regions[0])
	}
}

// settled returns a list of attributes that was just filled in a slab. One with a large constant moves
// out, so that the constant is freed with its ops, and not only with all their neighbours.
func settled(list []Attribute) []Attribute {
	if !slices.ContainsFunc(list, holdsMuchData) {
		return list
	}
	defer clear(list)
	return cloneSlice(list)
}

func holdsMuchData(a Attribute) bool {
	const much = 4 << 10
	switch a := a.(type) {
	case DenseAttr:
		return len(a.data) >= much
	case DenseArrayAttr:
		return len(a.data) >= much
	case StringAttr:
		return len(a.value) >= much
	case DenseResourceAttr, SparseAttr:
		return true
	}
	return false
}

// register makes sure that d is registered in c.
func (a *arena) register(c *Context, d *Dialect) {
	if a.context != c {
		a.context, a.registered, a.mayUseSpareCore = c, [4]*Dialect{}, !c.singleThreaded
	}
	for _, known := range &a.registered {
		if known == d {
			return
		}
	}
	if c.Dialect(d.name) != d {
		c.Register(d)
	}
	copy(a.registered[1:], a.registered[:])
	a.registered[0] = d
}

// first returns a pointer from which unsafe.Slice can give s back.
func first[T any](s []T) *T {
	if len(s) == 0 {
		return nil
	}
	return &s[0]
}
