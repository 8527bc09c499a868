package llvmir

import (
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
)

// The operations of DWARF's expressions that have rules of their own.
const (
	opSwap            = 0x16
	opFirstRegister   = 0x50
	opLastRegister    = 0x8f
	opStackValue      = 0x9f
	opFragment        = 0x1000
	opEntryValue      = 0x1003
	opExtractSigned   = 0x1006
	opExtractUnsigned = 0x1007
)

// numArguments takes the number of a DW_OP. It returns -1 for an operation that LLVM's IR does not have.
func numArguments(code uint64) int {
	switch code {
	case 0x06, 0x12, 0x14, opSwap, 0x17, 0x18, 0x19, 0x1a, 0x1b, 0x1c, 0x1d, 0x1e, 0x1f, 0x20, 0x21, 0x22, 0x24, 0x25,
		0x26, 0x27, 0x29, 0x2a, 0x2b, 0x2c, 0x2d, 0x2e, 0x30, 0x97, opStackValue, 0x1004:
		return 0
	case 0x10, 0x11, 0x23, 0x90, 0x94, 0x1002, 0x1005:
		return 1
	case 0x92, opFragment, 0x1001, opExtractSigned, opExtractUnsigned:
		return 2
	}
	return -1
}

// endsChecks reports whether LLVM accepts whatever follows an operation.
func endsChecks(code uint64) bool {
	return code == opEntryValue || opFirstRegister <= code && code <= opLastRegister
}

// expression is written in place.
func (t *trailer) expression(a llvm.DIExpressionAttr) string {
	words, _ := t.wordsOf(a)
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = unsigned(word)
	}
	return "!DIExpression(" + strings.Join(texts, ", ") + ")"
}

// wordsOf returns an expression as the numbers that LLVM has, and the offset and size of its fragment, if it has one.
func (w *writer) wordsOf(a llvm.DIExpressionAttr) (words, fragment []uint64) {
	afterFragment := false
	for _, operation := range a.Operations() {
		code, args := operation.Opcode(), operation.Arguments()
		if code == opExtractSigned || code == opExtractUnsigned {
			w.require(19, "DW_OP_LLVM_extract_bits")
		}
		// LLVM allows one fragment, so a fragment of a fragment becomes one.
		isFragment := code == opFragment && len(args) == 2
		if isFragment && afterFragment {
			words[len(words)-2] += args[0]
			continue
		}
		words, afterFragment = append(append(words, uint64(code)), args...), isFragment
	}
	for rest := words; len(rest) > 0 && !endsChecks(rest[0]); {
		code, n := rest[0], numArguments(rest[0])
		if n < 0 {
			w.refuse("LLVM has no operation %#x in an expression, as in %s", code, a)
		}
		if n >= len(rest) || code == opSwap && len(words) == 1 {
			w.refuse("operation %#x lacks an argument in %s", code, a)
		}
		args := rest[1 : 1+n]
		switch rest = rest[1+n:]; {
		case code == opFragment && len(rest) > 0, code == opStackValue && len(rest) > 0 && rest[0] != opFragment:
			w.refuse("DW_OP_stack_value and then DW_OP_LLVM_fragment must come last in %s", a)
		case code == opFragment:
			fragment = args
		}
	}
	return words, fragment
}

// checkFragment checks that an expression is about all of a variable of some type, or a proper part.
func (w *writer) checkFragment(a llvm.DIExpressionAttr, t ir.Attribute) {
	_, fragment := w.wordsOf(a)
	if fragment == nil {
		return
	}
	if offset, part, whole := fragment[0], fragment[1], sizeOf(t); whole != 0 && (offset+part > whole || part == whole) {
		w.refuse("its fragment of %d bits at %d %s", part, offset, expr.If(offset+part > whole,
			"lies outside the variable's "+unsigned(whole)+" bits", "is the whole variable; leave it out"))
	}
}

// sizeOf returns the bits of a type of debug information, or 0 if it does not say.
func sizeOf(t ir.Attribute) uint64 {
	if derived, ok := t.(llvm.DIDerivedTypeAttr); ok && derived.SizeInBits() == 0 {
		return sizeOf(derived.BaseType())
	}
	if sized, ok := t.(interface{ SizeInBits() uint64 }); ok {
		return sized.SizeInBits()
	}
	return 0
}
