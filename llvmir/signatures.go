package llvmir

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/base/expr"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// This file holds each call of an intrinsic against LLVM's signature for it. A signature is written as the name, a word
// for each result, "<", and a word for each argument. A word is a type as LLVM spells it, or one of these, where N
// counts those words from 0:
//
//	any, anyint, anyfloat, anyvector, anyptr   a type of that class; a vector of numbers counts as a number
//	same:N       the type of N
//	element:N    the element of the vector N
//	pointers:N   a vector of pointers, as long as N
//	part:N:K     the vector N, with a Kth of its length
//	lanes:N:K    an integer of K bits, or a vector of them if N is a vector, and as long
//	...          any further arguments
//
// A "!" follows the word of an argument that must be a constant.

// olderSignatures has forms that this package writes for the sake of older releases. LLVM 22 knows them by their
// number of arguments, and upgrades them as it reads.
var olderSignatures = [...]string{
	"masked.gather anyvector < pointers:0 anyint! lanes:0:1 same:0",
	"masked.load anyvector < anyptr anyint! lanes:0:1 same:0",
	"masked.scatter < anyvector pointers:0 anyint! lanes:0:1",
	"masked.store < anyvector anyptr anyint! lanes:0:1",
}

// isUpgraded reports whether LLVM takes a call for one of a past form, and rebuilds it with few questions.
func isUpgraded(name string, numArgs int) bool {
	switch family, _, _ := strings.Cut(name, "."); family {
	case "ctlz", "cttz":
		return numArgs == 1
	case "objectsize":
		return numArgs == 2 || numArgs == 3
	case "coro":
		return name == "coro.end" && numArgs == 2
	case "lifetime":
		return numArgs == 2
	case "memcpy", "memmove", "memset":
		return numArgs == 5
	case "ptr", "var":
		return numArgs == 4
	case "dbg", "thread":
		return true
	}
	return false
}

type signature struct {
	name string
	// slots has the results, and then the arguments.
	slots      []slot
	numResults int
	isVariadic bool
}

// A slot is a word of a signature.
type slot struct {
	kind       string
	other      int
	number     int64
	isConstant bool
}

func (s *signature) numFixed() int { return len(s.slots) - s.numResults }

func parseSignature(row string) *signature {
	words := strings.Fields(row)
	s := &signature{name: words[0]}
	for _, word := range words[1:] {
		switch word {
		case "<":
			s.numResults = len(s.slots)
		case "...":
			s.isVariadic = true
		default:
			word, isConstant := strings.CutSuffix(word, "!")
			parts := strings.Split(word+":0:0", ":")
			other, _ := strconv.Atoi(parts[1])
			number, _ := strconv.ParseInt(parts[2], 10, 64)
			s.slots = append(s.slots, slot{parts[0], other, number, isConstant})
		}
	}
	return s
}

// A use is the name of an intrinsic after "llvm.", with or without its types, and the number of its arguments.
type use struct {
	name    string
	numArgs int
}

// signatureOf returns nil for an intrinsic of a target, a past form, and any name that LLVM 22 does not have.
func (w *writer) signatureOf(name string, numArgs int) *signature {
	s, ok := w.signatures[use{name, numArgs}]
	if ok {
		return s
	}
	if found := findSignature(name); found != nil && !isUpgraded(found.name, numArgs) {
		s = found
		for _, row := range olderSignatures {
			if older := parseSignature(row); older.name == s.name && older.numFixed() == numArgs {
				s = older
			}
		}
	}
	w.signatures[use{name, numArgs}] = s
	return s
}

// findSignature finds the longest name that another starts with. What follows it must be the types of an overload.
func findSignature(name string) *signature {
	for _, promoted := range [...]string{"stepvector", "vector.interleave2", "vector.deinterleave2"} {
		if rest, ok := strings.CutPrefix(name, "experimental."); ok && strings.HasPrefix(rest, promoted) {
			name = rest
		}
	}
	for end := len(name); end > 0; end = strings.LastIndexByte(name[:end], '.') {
		prefix := name[:end] + " "
		i, _ := slices.BinarySearch(signatures[:], prefix)
		if i < len(signatures) && strings.HasPrefix(signatures[i], prefix) {
			return expr.If(end == len(name) || strings.Contains(signatures[i], " any"), parseSignature(signatures[i]), nil)
		}
	}
	return nil
}

// checkSignature checks the current op as a call with some arguments.
func (w *writer) checkSignature(s *signature, args []argument) {
	// These had other signatures, which only the releases of their time read.
	if w.release < NewestRelease && (strings.HasPrefix(s.name, "coro.end") || strings.HasPrefix(s.name, "instrprof.")) {
		return
	}
	if len(args) < s.numFixed() || len(args) > s.numFixed() && !s.isVariadic {
		w.refuse("llvm.%s takes %s%d arguments, not %d", s.name, expr.If(s.isVariadic, "at least ", ""), s.numFixed(),
			len(args))
	}
	types := w.appendResults(make([]ir.Type, 0, 8), s)
	for i, arg := range args[:s.numFixed()] {
		if types = append(types, arg.t); arg.t == nil {
			types[len(types)-1] = llvm.NewMetadataType()
		}
		if s.slots[s.numResults+i].isConstant && !arg.isNumber() {
			w.refuse("argument %d of llvm.%s must be a constant, from llvm.mlir.constant", i, s.name)
		}
	}
	// A type that others follow is checked before them, so that it gets the blame.
	for _, isFollower := range [...]bool{false, true} {
		for i, each := range s.slots {
			if isFollower == strings.HasPrefix(each.kind, "any") {
				continue
			}
			if wanted := w.lacks(types[i], each, types[each.other]); wanted != "" {
				w.refuse("%s of llvm.%s must be %s, not %s", s.nameOfSlot(i), s.name, wanted, types[i])
			}
		}
	}
	intrinsicCall{w, s.name, w.returnType(), args}.check()
}

func (w *writer) appendResults(types []ir.Type, s *signature) []ir.Type {
	t := w.returnType()
	record, isStruct := t.(llvm.StructType)
	switch {
	case s.numResults == 0 && isVoid(t):
		return types
	case s.numResults == 0:
		w.refuse("llvm.%s has no result, so the op must have none", s.name)
	case s.numResults == 1:
		return append(types, t)
	case !isStruct || record.NumFields() != s.numResults:
		w.refuse("the result of llvm.%s must be a struct of %d fields, not %s", s.name, s.numResults, t)
	}
	return append(types, record.Fields()...)
}

func (s *signature) nameOfSlot(i int) string {
	if i >= s.numResults {
		return fmt.Sprint("argument ", i-s.numResults)
	}
	return expr.If(s.numResults == 1, "the result", fmt.Sprint("field ", i, " of the result"))
}

// lacks returns what t should be in a slot, or "" if it is that.
func (w *writer) lacks(t ir.Type, s slot, other ir.Type) string {
	element, length := scalarOf(other), lanesOf(other)
	switch s.kind {
	case "any":
		return ""
	case "anyint":
		return expr.If(hasIntegers(t), "", "an integer or a vector of them")
	case "anyfloat":
		return expr.If(hasFloats(t), "", "a float or a vector of them")
	case "anyvector":
		return expr.If(lanesOf(t).count > 0, "", "a vector")
	case "anyptr":
		return expr.If(isPointer(t), "", "a pointer")
	case "pointers":
		return expr.If(hasPointers(t) && sameLanes(t, other), "", "a vector with a pointer for each element")
	case "same":
	case "element":
		length = lanes{}
	case "lanes":
		element = ir.IntegerOf(int(s.number), ir.Signless)
	case "part":
		length.count /= s.number
	default:
		return expr.If(w.typeText(t) == s.kind, "", s.kind)
	}
	if lanesOf(t) == length && w.sameElements(t, element) {
		return ""
	}
	if length.count == 0 {
		return element.String()
	}
	return fmt.Sprintf(expr.If(length.isScalable, "vector<[%d]x%s>", "vector<%dx%s>"), length.count, element)
}

// sameElements compares text, since LLVM has one type for i32 and ui32.
func (w *writer) sameElements(a, b ir.Type) bool {
	return w.typeText(scalarOf(a)) == w.typeText(scalarOf(b))
}

func hasIntegers(t ir.Type) bool { return query.TypeIs[ir.IntegerType](scalarOf(t)) }

func hasFloats(t ir.Type) bool { return scalarWidth(t) > 0 && !hasIntegers(t) }

func hasPointers(t ir.Type) bool { return isPointer(scalarOf(t)) }
