package llvmir

import (
	"slices"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// A literal is an attribute, as a value of a type.
type literal struct {
	value ir.Attribute
	t     ir.Type
}

// literal returns the constant that an attribute stands for.
func (e *evaluator) literal(value ir.Attribute, t ir.Type) constant {
	e.checkConstantType(t)
	switch value := value.(type) {
	case ir.IntegerAttr, ir.FloatAttr:
		if converted := convertNumber(value, t); converted != nil {
			return number{converted}
		}
	case ir.StringAttr:
		bytes, _ := ir.DenseFromBytes(ir.TensorOf(ir.I8, int64(len(value.Value()))), value.Value())
		if t == llvm.NewArrayType(ir.I8, uint64(bytes.Len())) {
			return e.denseConstant(bytes, t)
		}
	case ir.DenseAttr:
		return e.denseConstant(value, t)
	case ir.DenseResourceAttr:
		return e.denseConstant(e.contentsOf(value), t)
	case ir.SparseAttr:
		return e.sparse(value, t)
	case ir.ArrayAttr:
		if n, ok := numMembers(t); ok && n == int64(value.Len()) {
			return e.list(value, t)
		}
	case ir.SymbolRefAttr:
		return e.address(value, t)
	case llvm.ZeroAttr:
		if target, ok := t.(llvm.TargetExtType); ok && !hasZero(target) {
			e.refuse("LLVM has no zero of %s; use llvm.mlir.poison", t)
		}
		return zeroOf(t)
	case llvm.UndefAttr:
		return atom{t, undef}
	case llvm.PoisonAttr:
		return atom{t, poison}
	}
	e.refuse("LLVM has no constant %.80s of type %s", value, t)
	return nil
}

func (w *writer) checkConstantType(t ir.Type) {
	w.spell(t)
	switch t.(type) {
	case llvm.VoidType, llvm.FunctionType, llvm.LabelType, llvm.MetadataType, llvm.X86AMXType:
		w.refuse("LLVM has no constants of type %s", t)
	}
}

// list remembers its results, since an array may hold one array many times, at each of many levels.
func (e *evaluator) list(values ir.ArrayAttr, t ir.Type) constant {
	key := literal{values, t}
	if e.lists[key] == nil {
		list := listOf(t, int64(values.Len()), func(i int64) constant {
			return e.literal(values.At(int(i)), memberType(t, i))
		})
		if e.lists == nil {
			e.lists = map[literal]constant{}
		}
		e.lists[key] = list
	}
	return e.lists[key]
}

func (w *writer) contentsOf(a ir.DenseResourceAttr) ir.DenseAttr {
	blob, ok := a.Resource().Blob()
	if !ok {
		w.refuse("the resource %q has no data", a.Resource().Name())
	}
	contents, err := ir.DenseFromBytes(a.Type(), blob.Data)
	if size, _ := ir.ElementSize(a.Type().ElementType()); err != nil || int64(len(blob.Data)) != int64(size)*contents.Len() {
		w.refuse("the %d bytes of the resource %q are no %s", len(blob.Data), a.Resource().Name(), a.Type())
	}
	return contents
}

func (e *evaluator) sparse(a ir.SparseAttr, t ir.Type) constant {
	leaf, leaves, ok := leavesOf(t)
	values, isDense := a.Values().(ir.DenseAttr)
	if !ok || !isDense || leaves != a.Type().NumElements() || e.spell(t).isScalable {
		e.refuse("%s cannot hold a sparse %s", t, a.Type())
	}
	result, shape := zeroOf(t), a.Type().Shape()
	// Of two values for one place, the first counts.
	for i := values.Len() - 1; i >= 0; i-- {
		var offset int64
		for j, length := range shape {
			offset = offset*length + query.Int(a.Indices().At(i*int64(len(shape))+int64(j)))
		}
		result = insert(result, positionOf(t, leaves, offset), e.literal(values.At(i), leaf), e.op)
		if values.IsSplat() && a.Indices().IsSplat() {
			break
		}
	}
	return result
}

// positionOf returns the indices of one of the scalars in t, which has so many.
func positionOf(t ir.Type, leaves, offset int64) (position []int64) {
	for n, ok := numMembers(t); ok; n, ok = numMembers(t) {
		leaves /= n
		position, offset, t = append(position, offset/leaves), offset%leaves, memberType(t, 0)
	}
	return position
}

// address returns a pointer of type t to a symbol of the module.
func (w *writer) address(name ir.SymbolRefAttr, t ir.Type) constant {
	symbol := w.symbol(name)
	if space, ok := addressSpace(t); !ok || space != w.spaceOf(symbol) {
		w.refuse("%s is in address space %d, so its address is no %s", name, w.spaceOf(symbol), t)
	}
	return atom{t, w.identifier("@", name.Root())}
}

// pointerTo returns the type and the name of a symbol, as in "ptr @main".
func (w *writer) pointerTo(name ir.SymbolRefAttr) string {
	return "ptr" + w.spaceText(w.spaceOf(w.symbol(name))) + " " + w.identifier("@", name.Root())
}

func (w *writer) symbol(name ir.SymbolRefAttr) *ir.Operation {
	symbol := w.symbols.Lookup(name.Root())
	addressable := []string{"llvm.func", "llvm.mlir.global", "llvm.mlir.alias", "llvm.mlir.ifunc"}
	if symbol == nil || !name.IsFlat() || !slices.Contains(addressable, symbol.Name()) {
		w.refuse("%s is no function, global or alias of the llvm dialect in this module", name)
	}
	return symbol
}

func (w *writer) spaceOf(symbol *ir.Operation) int64 {
	if global, ok := ir.As[llvm.GlobalOp](symbol); ok {
		return global.AddrSpace()
	}
	if ir.Is[llvm.AliasOp](symbol) {
		space, _ := addressSpace(initialValue(symbol).Type())
		return space
	}
	if ifunc, ok := ir.As[llvm.IFuncOp](symbol); ok {
		return ifunc.AddressSpace()
	}
	return w.layout.codeSpace
}

// initialValue returns what the region of a global or an alias gives.
func initialValue(op *ir.Operation) *ir.Value { return op.Region(0).Entry().Last().Operand(0) }
