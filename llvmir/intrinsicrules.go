package llvmir

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// This file has what LLVM asks of an intrinsic's call beyond its signature.

// An intrinsicCall fits its signature. The name is without "llvm." and without types.
type intrinsicCall struct {
	w      *writer
	name   string
	result ir.Type
	args   []argument
}

func (a argument) isNumber() bool {
	return a.t != nil && a.text[0] != '%' && a.text != poison && a.text != undef && lanesOf(a.t).count == 0
}

// number returns the value of an argument that is a constant integer.
func (c intrinsicCall) number(i int) int64 {
	n, _ := strconv.ParseInt(c.args[i].text, 10, 64)
	return n
}

func (c intrinsicCall) needs(holds bool, what string) {
	if !holds {
		c.w.refuse("llvm.%s needs %s", c.name, what)
	}
}

func (c intrinsicCall) needsBetween(i int, least, most int64) {
	if n := c.number(i); n < least || n > most {
		c.w.refuse("argument %d of llvm.%s must be from %d to %d, not %d", i, c.name, least, most, n)
	}
}

func (c intrinsicCall) check() {
	switch c.name {
	case "va_start":
		if !ir.FunctionTypeOf(c.w.op.Parent()).(llvm.FunctionType).VarArg() {
			c.w.refuse("its function must be variadic")
		}
	case "assume":
		c.checkAssumptions()
	case "prefetch":
		c.needsBetween(1, 0, 1)
		c.needsBetween(2, 0, 3)
		c.needsBetween(3, 0, 1)
	case "is.fpclass", "vp.is.fpclass":
		c.needsBetween(1, 0, 1<<10-1)
	case "invariant.start":
		c.needsBetween(0, -1, math.MaxInt64)
	case "smul.fix", "smul.fix.sat", "sdiv.fix", "sdiv.fix.sat":
		c.needsBetween(2, 0, scalarWidth(c.result)-1)
	case "umul.fix", "umul.fix.sat", "udiv.fix", "udiv.fix.sat":
		c.needsBetween(2, 0, scalarWidth(c.result))
	case "bswap":
		c.needs(scalarWidth(c.result)%16 == 0, "an even number of bytes")
	case "scmp", "ucmp":
		c.needs(scalarWidth(c.result) >= 2, "a result of 2 bits or more")
		c.needs(sameLanes(c.result, c.args[0].t), "a result with as many elements as its operands")
	case "ptrmask":
		c.needs(hasPointers(c.result) && sameLanes(c.result, c.args[1].t), "pointers, and a mask for each")
	case "get.active.lane.mask":
		c.needs(scalarWidth(c.result) == 1, "a vector of i1 as its result")
	case "stepvector":
		c.needs(hasIntegers(c.result) && scalarWidth(c.result) >= 8, "a vector of integers of 8 bits or more")
	case "vector.extract":
		c.checkSubvector(c.args[0].t, c.result, c.number(1))
	case "vector.insert":
		c.checkSubvector(c.result, c.args[1].t, c.number(2))
	case "vector.reduce.fadd", "vector.reduce.fmul", "vector.reduce.fmax", "vector.reduce.fmin":
		c.needs(hasFloats(c.result), "a vector of floats")
	case "vector.reduce.add", "vector.reduce.mul", "vector.reduce.and", "vector.reduce.or", "vector.reduce.xor",
		"vector.reduce.smax", "vector.reduce.smin", "vector.reduce.umax", "vector.reduce.umin":
		c.needs(hasIntegers(c.result), "a vector of integers")
	case "matrix.multiply":
		c.needs(c.w.sameElements(c.args[0].t, c.result) && c.w.sameElements(c.args[1].t, c.result),
			"matrices of one type of element")
	case "threadlocal.address":
		symbol := c.symbolAt(0)
		c.needs(symbol != nil && symbol.Attr("thread_local_") != nil, "the llvm.mlir.addressof of a thread_local global")
	case "coro.id":
		// LLVM looks through some instructions.
		symbol, isComputed := c.symbolAt(3), c.args[3].text[0] == '%' && c.args[3].value.DefiningOp() != nil
		c.needs(isComputed || c.args[3].text == "null" || symbol != nil && symbol.Attr("constant") != nil,
			"a null pointer or a constant global as its last argument")
	case "trunc", "experimental.constrained.trunc", "vp.lrint", "vp.llrint":
		// LLVM does not check these as conversions.
	default:
		c.checkConversion()
	}
}

// symbolAt returns the symbol whose address an argument is, or nil.
func (c intrinsicCall) symbolAt(i int) *ir.Operation {
	if name, ok := ir.ConstantOf(c.args[i].value).(ir.SymbolRefAttr); ok {
		return c.w.symbol(name)
	}
	return nil
}

func (c intrinsicCall) checkConversion() {
	operation := strings.TrimPrefix(strings.TrimPrefix(c.name, "vp."), "experimental.constrained.")
	for _, each := range conversions {
		if !slices.Contains(each.names, operation) {
			continue
		}
		from, to := c.args[0].t, c.result
		if !each.from(from) || !each.to(to) || !sameLanes(from, to) ||
			each.growth != 0 && each.growth*(scalarWidth(to)-scalarWidth(from)) <= 0 {
			c.w.refuse("llvm.%s makes %s, one for one, and cannot make %s of %s", c.name, each.text, to, from)
		}
	}
}

var conversions = [...]struct {
	names    []string
	from, to func(ir.Type) bool
	growth   int64
	text     string
}{
	{[]string{"trunc"}, hasIntegers, hasIntegers, -1, "integers narrower"},
	{[]string{"zext", "sext"}, hasIntegers, hasIntegers, 1, "integers wider"},
	{[]string{"fptrunc"}, hasFloats, hasFloats, -1, "floats narrower"},
	{[]string{"fpext"}, hasFloats, hasFloats, 1, "floats wider"},
	{[]string{"fptoui", "fptosi", "lrint", "llrint", "lround", "llround"}, hasFloats, hasIntegers, 0, "integers of floats"},
	{[]string{"uitofp", "sitofp"}, hasIntegers, hasFloats, 0, "floats of integers"},
	{[]string{"ptrtoint"}, hasPointers, hasIntegers, 0, "integers of pointers"},
	{[]string{"inttoptr"}, hasIntegers, hasPointers, 0, "pointers of integers"},
}

func (c intrinsicCall) checkSubvector(whole, part ir.Type, position int64) {
	all, some := lanesOf(whole), lanesOf(part)
	c.needs(c.w.sameElements(whole, part), "vectors of one type of element")
	if uint32(position)%uint32(some.count) != 0 {
		c.w.refuse("the position of llvm.%s must be a multiple of %d, the length of the part", c.name, some.count)
	}
	c.needs(all.isScalable != some.isScalable || int64(uint32(position))+some.count <= all.count,
		"a part that lies within the whole vector")
}

// checkAssumptions checks the bundles of llvm.assume, each of which gives a value one of LLVM's attributes.
func (c intrinsicCall) checkAssumptions() {
	sizes := query.Ints(c.w.op.Attr("op_bundle_sizes"))
	if len(sizes) == 0 {
		return
	}
	c.needs(c.args[0].text == "true" || c.w.release < 22,
		"the constant true as its condition if it has bundles; assume each by itself")
	operands := c.w.op.OperandGroup(len(c.w.op.Def().Operands) - 1)
	for i, tag := range query.Each(c.w.op.Attr("op_bundle_tags"), query.Text) {
		c.checkAssumption(tag, operands[:sizes[i]])
		operands = operands[sizes[i]:]
	}
}

func (c intrinsicCall) checkAssumption(tag string, operands []*ir.Value) {
	var shape string
	for _, operand := range operands {
		t := operand.Type()
		shape += expr.If(isPointer(t), "p", expr.If(query.TypeIs[ir.IntegerType](t), "i", "?"))
	}
	switch tag {
	case "ignore":
	case "separate_storage":
		c.needs(shape == "pp", "two pointers in a bundle separate_storage")
	case "align":
		c.needs(shape == "pi" || shape == "pii", "a pointer, an alignment and perhaps an offset in a bundle align")
	case "dereferenceable":
		c.needs(shape == "pi", "a pointer and a size in a bundle dereferenceable")
	case "nonnull", "noundef":
		c.needs(len(shape) == 1, "one value in a bundle "+tag)
	default:
		isAttr := slices.Contains(flagsOfFunctions[:], tag) || slices.Contains(otherAttrs[:], tag) ||
			slices.Contains(booleanAttrs[:], tag) || strings.HasPrefix(tag, "denormal-fp-math")
		c.needs(isAttr, "the name of one of LLVM's attributes, such as nonnull, and not "+quote(tag)+" as a bundle's tag")
	}
}
