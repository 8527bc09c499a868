package main

import (
	"cmp"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/gen/tblgen"
)

// signatures lists the intrinsics that belong to no target, in the notation that llvmir/signatures.go explains.
func signatures(records *tblgen.Records) string {
	var rows []string
	for _, intrinsic := range records.DerivedFrom("Intrinsic") {
		if intrinsic.String("TargetPrefix") != "" {
			continue
		}
		name := cmp.Or(strings.TrimPrefix(intrinsic.String("LLVMName"), "llvm."),
			strings.ReplaceAll(strings.TrimPrefix(intrinsic.Name, "int_"), "_", "."))
		rows = append(rows, fmt.Sprintf("%q", name+" "+signature(intrinsic)))
	}
	return table("signatures", "string", rows)
}

func signature(intrinsic *tblgen.Record) string {
	results := intrinsic.Defs("RetTypes")
	types := slices.Concat(results, intrinsic.Defs("ParamTypes"))
	// TableGen refers to a type by its number among the overloaded ones.
	var overloaded []int
	for i, t := range types {
		if t.Is("LLVMAnyType") {
			overloaded = append(overloaded, i)
		}
	}
	words := make([]string, len(types))
	for i, t := range types {
		words[i] = typeWord(t, overloaded)
	}
	for _, property := range intrinsic.Defs("IntrProperties") {
		if property.Is("ImmArg") {
			words[len(results)+int(property.Int("ArgNo"))-1] += "!"
		}
	}
	return strings.Join(slices.Insert(words, len(results), "<"), " ")
}

func typeWord(t *tblgen.Record, overloaded []int) string {
	if !t.Anonymous {
		return strings.Replace(strings.TrimSuffix(strings.TrimPrefix(t.Name, "llvm_"), "_ty"), "vararg", "...", 1)
	}
	// The arguments of a class are left only in its encoding, after two numbers for the class and the other type.
	const i1, i32 = 1, 4
	class, encoding := t.Superclasses[len(t.Superclasses)-1], t.Ints("Sig")
	switch last := encoding[len(encoding)-1]; {
	case class == "LLVMMatchType":
		return fmt.Sprint("same:", overloaded[t.Int("Number")])
	case class == "LLVMVectorElementType":
		return fmt.Sprint("element:", overloaded[t.Int("Number")])
	case class == "LLVMVectorOfAnyPointersToElt":
		return fmt.Sprint("pointers:", overloaded[t.Int("Number")])
	case class == "LLVMOneNthElementsVectorType":
		return fmt.Sprint("part:", overloaded[t.Int("Number")], ":", last)
	case class == "LLVMScalarOrSameVectorWidth" && len(encoding) == 3 && (last == i1 || last == i32):
		return fmt.Sprint("lanes:", overloaded[t.Int("Number")], ":", map[int64]int{i1: 1, i32: 32}[last])
	}
	log.Fatalf("there is no word for a %s with the encoding %d", class, encoding)
	return ""
}
