package llvmir

import (
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

func (w *writer) assembly() {
	text, _ := w.textAttr("asm_string")
	constraints, _ := w.textAttr("constraints")
	w.checkConstraints(constraints)
	w.print(w.tailKind("tail_call_kind"), "call ", w.typeText(w.returnType()), " asm")
	w.printIf(w.has("has_side_effects"), " sideeffect")
	w.printIf(w.has("is_align_stack"), " alignstack")
	w.printIf(llvm.AsmDialect(w.bits("asm_dialect")) == llvm.AsmDialectADIntel, " inteldialect")
	w.print(" ", quote(text), ", ", quote(constraints), "(")
	for i, operand := range w.op.Operands() {
		w.print(expr.If(i > 0, ", ", ""), w.typeText(operand.Type()))
		if t := w.pointeeOf(i); t != nil {
			w.print(" elementtype(", w.typeText(t), ")")
		}
		w.print(" ", w.name(operand))
	}
	w.print(")")
}

// pointeeOf returns the type that an operand of assembly is said to point to, or nil.
func (w *writer) pointeeOf(operand int) ir.Type {
	list, _ := ir.AttrOf[ir.ArrayAttr](w.op, "operand_attrs")
	if operand >= list.Len() {
		return nil
	}
	attrs, _ := list.At(operand).(ir.DictAttr)
	return query.Type(attrs.Get("elementtype"))
}

// The kinds of constraint, in the order in which they are listed.
const (
	output = iota
	input
	clobber
)

// A constraint is an item of a list such as "=&r,=*m,0,{eax},~{memory}".
type constraint struct {
	text       string
	kind       int
	isIndirect bool
	// alternatives has what the operand may be. They are divided by "|", and each has the outputs that it is tied to.
	alternatives [][]int
}

// checkConstraints holds the operands and results of assembly against its list.
func (w *writer) checkConstraints(text string) {
	var list []constraint
	if text != "" {
		for item := range strings.SplitSeq(text, ",") {
			list = append(list, w.constraint(item))
		}
	}
	inputs, outputs := 0, 0
	for i, c := range list {
		switch {
		case i > 0 && c.kind < list[i-1].kind:
			w.refuse("its constraint %q comes too late; list outputs, then inputs, then clobbers", c.text)
		case c.kind == clobber:
		case c.kind == output && !c.isIndirect:
			outputs++
		case inputs >= w.op.NumOperands():
			inputs++
		case c.isIndirect != (w.pointeeOf(inputs) != nil):
			w.refuse("operand %d must have an elementtype if its constraint has a *, and only then", inputs)
		case c.isIndirect && !isPointer(w.op.Operand(inputs).Type()):
			w.refuse("operand %d must be a pointer, since its constraint has a *", inputs)
		default:
			inputs++
		}
	}
	w.checkTies(list)
	results := expr.If(isVoid(w.returnType()), 0, 1)
	if t, ok := w.returnType().(llvm.StructType); ok {
		results = expr.If(t.NumFields() > 1, t.NumFields(), -1)
	}
	if inputs != w.op.NumOperands() || outputs != results {
		w.refuse("its constraints %q are for %d operands and %d results%s", text, inputs, outputs,
			expr.If(strings.Contains(text, "+"), `; for GCC's "+r", write "=r" and an input "0"`, ""))
	}
}

func (w *writer) constraint(text string) constraint {
	c := constraint{text: text, kind: input, alternatives: [][]int{nil}}
	codes := text
	switch {
	case strings.HasPrefix(text, "="):
		c.kind, codes = output, text[1:]
	case strings.HasPrefix(text, "!"):
		w.refuse("its constraint %q is a label, and the llvm dialect has no assembly that jumps", text)
	case strings.HasPrefix(text, "~{"):
		c.kind, codes = clobber, text[1:]
	case strings.HasPrefix(text, "~"):
		w.refuse("its clobber %q needs braces, as in ~{memory}", text)
	}
	codes, c.isIndirect = strings.CutPrefix(codes, "*")
	for allowed := expr.If(c.kind == output, "%&", "%"); strings.IndexAny(codes, "%&*#") == 0; codes = codes[1:] {
		if !strings.Contains(allowed, codes[:1]) {
			w.refuse("its constraint %q may start with =, then *, then one %% and, for an output, one &", text)
		}
		allowed = strings.Replace(allowed, codes[:1], "", 1)
	}
	if codes == "" {
		w.refuse("its constraint %q needs a code, such as r, m or {eax}", text)
	}
	for codes != "" {
		n := codeLength(codes)
		switch last := len(c.alternatives) - 1; {
		case n == 0 || n > len(codes):
			w.refuse("its constraint %q ends within a code, such as {eax}, ^Uv or @3Upa", text)
		case codes[0] == '|':
			c.alternatives = append(c.alternatives, nil)
		case isDigit(codes[0]):
			tied, _ := strconv.Atoi(codes[:n]) // One that is too large stays too large.
			c.alternatives[last] = append(c.alternatives[last], tied)
		}
		codes = codes[n:]
	}
	return c
}

// codeLength returns the length that the first code should have, or 0 if nothing tells.
func codeLength(codes string) int {
	switch first := codes[0]; {
	case first == '{':
		return strings.IndexByte(codes, '}') + 1
	case first == '^':
		return len("^Uv")
	case first == '@' && len(codes) > 1 && isDigit(codes[1]):
		return len("@3") + int(codes[1]-'0')
	case first == '@':
		return 0
	case isDigit(first):
		return len(codes) - len(strings.TrimLeft(codes, "0123456789"))
	}
	return 1
}

// checkTies checks the numbers among the codes. Each puts an input in the place of an output, which has room for one.
func (w *writer) checkTies(list []constraint) {
	type place struct{ output, alternative int }
	taken := map[place]int{}
	for i, c := range list {
		for alternative, ties := range c.alternatives {
			for _, tied := range ties {
				if c.kind != input || tied >= i || list[tied].kind != output {
					w.refuse("its constraint %q has a number, which must tie an input to an output, counted from 0", c.text)
				}
				p := place{tied, -1}
				if len(c.alternatives) > 1 {
					if p.alternative = alternative; len(list[tied].alternatives) < max(2, alternative+1) {
						w.refuse("its constraint %q has more alternatives than output %d", c.text, tied)
					}
				}
				if other, ok := taken[p]; ok && other != i {
					w.refuse("two of its inputs are tied to output %d; give one a constraint such as r", tied)
				}
				taken[p] = i
			}
		}
	}
}
