package llvmir

import (
	"maps"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// A constant is a value that LLVM has without an instruction. It is checked as it is made, so writing it cannot
// fail. It takes no more memory than the IR that it comes from, however long its text is.
type constant interface {
	typeOf() ir.Type
	// size is about how many numbers and names the text has.
	size() int64
	write(w *writer)
}

// The greatest sizes. The text of a function is held in memory, and that of a global is not.
const (
	maxGlobalSize = 1 << 32
	maxLocalSize  = 1 << 24
)

// An atom is a constant that is one word, such as poison or the name of a global.
type atom struct {
	t    ir.Type
	text string
}

const (
	undef      = "undef"
	poison     = "poison"
	zeroFilled = "zeroinitializer"
)

func (a atom) typeOf() ir.Type { return a.t }
func (a atom) size() int64     { return 1 }
func (a atom) write(w *writer) { w.print(a.text) }

func zeroOf(t ir.Type) constant {
	switch t.(type) {
	case ir.IntegerType:
		return number{ir.Int(t, 0)}
	case ir.FloatType:
		return number{ir.FloatFromBits(t, 0, 0)}
	case llvm.TokenType:
		return atom{t, "none"}
	}
	return atom{t, expr.If(isPointer(t), "null", zeroFilled)}
}

func hasZero(t llvm.TargetExtType) bool {
	switch name := t.ExtTypeName(); name {
	case "spirv.Image", "spirv.SignedImage", "spirv.Type", "spirv.IntegralConstant", "spirv.Literal", "spirv.Padding":
		return false
	default:
		return strings.HasPrefix(name, "spirv.") || name == "aarch64.svcount" || name == "riscv.vector.tuple"
	}
}

// An expression is an operation that the linker works out, such as "ptrtoint (ptr @a to i64)".
type expression struct {
	t           ir.Type
	open, close string
	operands    []constant
	total       int64
}

func newExpression(t ir.Type, open, close string, operands ...constant) *expression {
	e := &expression{t, open, close, operands, 1}
	for _, operand := range operands {
		e.total += operand.size()
	}
	return e
}

func (e *expression) typeOf() ir.Type { return e.t }
func (e *expression) size() int64     { return e.total }

func (e *expression) write(w *writer) {
	w.print(e.open)
	for i, operand := range e.operands {
		if w.printIf(i > 0, ", "); w.spill() {
			w.typedConstant(operand)
		}
	}
	w.print(e.close)
}

func (w *writer) typedConstant(c constant) {
	w.print(w.typeText(c.typeOf()), " ")
	c.write(w)
}

// An aggregate is an array, a struct or a vector: another one, with some members replaced.
type aggregate struct {
	base    constant
	members map[int64]constant
	total   int64
	// owner alone may change the aggregate. It stands for a chain of insertions in which each result has
	// one use, so that filling n members does not make n copies.
	owner *ir.Operation
}

func newAggregate(base constant, owner *ir.Operation) *aggregate {
	if a, ok := base.(*aggregate); ok {
		return &aggregate{a.base, maps.Clone(a.members), a.total, owner}
	}
	n, _ := numMembers(base.typeOf())
	return &aggregate{base, map[int64]constant{}, min(n, maxGlobalSize+1) + base.size(), owner}
}

func (a *aggregate) typeOf() ir.Type { return a.base.typeOf() }
func (a *aggregate) size() int64     { return a.total }

func (a *aggregate) write(w *writer) {
	n, _ := numMembers(a.typeOf())
	opening, closing := brackets(a.typeOf())
	w.print(opening)
	for i := int64(0); i < n && w.spill(); i++ {
		w.printIf(i > 0, ", ")
		w.typedConstant(memberOf(a, i))
	}
	w.print(closing)
}

func brackets(t ir.Type) (opening, closing string) {
	switch t := t.(type) {
	case llvm.ArrayType:
		return "[", "]"
	case llvm.StructType:
		if t.IsPacked() {
			return "<{ ", " }>"
		}
		return "{ ", " }"
	}
	return "<", ">"
}

// hasMembers reports whether memberOf can look into c, which it cannot for an expression.
func hasMembers(c constant) bool {
	_, isFixed := numMembers(c.typeOf())
	_, isExpression := c.(*expression)
	return isFixed && !isExpression
}

func memberOf(c constant, i int64) constant {
	t := memberType(c.typeOf(), i)
	switch c := c.(type) {
	case *aggregate:
		if member, ok := c.members[i]; ok {
			return member
		}
		return memberOf(c.base, i)
	case dense:
		return c.member(i)
	case atom:
		if c.text != zeroFilled {
			return atom{t, c.text}
		}
	}
	return zeroOf(t)
}

// insert returns c with the member at a position replaced. It changes what owner owns, and copies the rest.
func insert(c constant, position []int64, value constant, owner *ir.Operation) constant {
	if len(position) == 0 {
		return value
	}
	a, ok := c.(*aggregate)
	if !ok || a.owner != owner {
		a = newAggregate(c, owner)
	}
	member := memberOf(a, position[0])
	before := member.size()
	member = insert(member, position[1:], value, owner)
	a.members[position[0]], a.total = member, min(a.total+member.size()-before, maxGlobalSize+1)
	return a
}

// listOf returns the constant of type t that has the given members.
func listOf(t ir.Type, n int64, member func(i int64) constant) constant {
	a := newAggregate(zeroOf(t), nil)
	for i := range n {
		a.members[i] = member(i)
		a.total = min(a.total+a.members[i].size(), maxGlobalSize+1)
	}
	return a
}

// isZero reports whether every bit of c is known to be zero.
func isZero(c constant) bool {
	switch c := c.(type) {
	case number:
		return c == zeroOf(c.typeOf())
	case atom:
		return c.text == zeroFilled || c.text == "null"
	case *aggregate:
		n, _ := numMembers(c.typeOf())
		for _, member := range c.members {
			if !isZero(member) {
				return false
			}
		}
		return int64(len(c.members)) == n || isZero(c.base)
	}
	return false
}

func (w *writer) constantText(c constant) string {
	if c.size() > maxLocalSize {
		w.refuse("a constant in a function can have %d elements at most; make it a global", maxLocalSize)
	}
	start := len(w.text)
	c.write(w)
	text := string(w.text[start:])
	w.text = w.text[:start]
	return text
}

// integerOf reports whether c is an integer, and returns its low bits.
func integerOf(c constant) (uint64, bool) {
	n, ok := c.(number)
	return query.Bits(n.value), ok && query.AttrIs[ir.IntegerAttr](n.value)
}
