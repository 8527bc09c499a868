package vectors

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// A primitive is what an instruction set must be able to do to each lane. A comparison sets all bits or none.
type primitive uint8

const (
	load1 primitive = iota // of so many bytes for each lane, extended with zeros
	load2
	load4
	store1 // of lanes that fit in so many bytes
	store2
	store4
	constant
	endIfOrdered // passes over the rest of the formula, unless a or b has a NaN

	plus
	minus
	times
	over
	root
	timesPlus // a*b + c, rounded once
	// greater and lesser give a NaN if b is one, and either of two zeros.
	greater
	lesser
	isEqual
	isLess
	isAtMost
	fromInt

	intPlus
	intMinus
	intTimes
	leastUnsigned
	and
	or
	xor
	choose // b where the comparison a holds, and otherwise c
	left   // by n
	right
	rightSigned
	leftBy // b, which is at most 32
	rightBy
)

// A formula is the instructions that compute one vector of a result.
type formula struct {
	name string
	// sizes has the bytes of an element of the result, and then of each operand.
	sizes []int
	code  []instruction
}

type instruction struct {
	primitive primitive
	operands  []int // positions in the code
	// n is a constant's bits, the length of a shift, or the position of a pointer.
	n uint32
}

// A vector is the result of an instruction.
type vector struct {
	formula  *formula
	position int
}

// define returns the formula that applies f to operands of some sizes. The first size is the result's.
func define(name string, sizes []int, f func(x, y, z vector) vector) *formula {
	start := vector{formula: &formula{name: name, sizes: sizes}}
	var operands [3]vector
	for i, size := range sizes[1:] {
		operands[i] = start.emit(load1+primitive(size/2), uint32(i+1))
	}
	f(operands[0], operands[1], operands[2]).store()
	return start.formula
}

func (v vector) store() { v.emit(store1+primitive(v.formula.sizes[0]/2), 0, v) }

func (v vector) emit(p primitive, n uint32, operands ...vector) vector {
	in := instruction{primitive: p, n: n}
	for _, operand := range operands {
		in.operands = append(in.operands, operand.position)
	}
	v.formula.code = append(v.formula.code, in)
	return vector{v.formula, len(v.formula.code) - 1}
}

func (v vector) bits(n uint32) vector    { return v.emit(constant, n) }
func (v vector) number(x float64) vector { return v.bits(math.Float32bits(float32(x))) }

func (v vector) do(p primitive, others ...vector) vector {
	return v.emit(p, 0, append([]vector{v}, others...)...)
}

func (v vector) with(p primitive, x float64) vector    { return v.do(p, v.number(x)) }
func (v vector) withBits(p primitive, n uint32) vector { return v.do(p, v.bits(n)) }
func (v vector) shift(p primitive, n uint32) vector    { return v.emit(p, n, v) }

// body writes the instructions of f, for whole vectors or for the rest. A register is free after its last use.
func (w *writer) body(f *formula, isRest bool) {
	lastUse, registers, isTaken := make([]int, len(f.code)), make([]int, len(f.code)), make([]bool, w.registers)
	for i, in := range f.code {
		for _, operand := range in.operands {
			lastUse[operand] = i
		}
	}
	end := map[bool]string{false: "next", true: "last"}[isRest]
	for i, in := range f.code {
		registers[i] = slices.Index(isTaken, false)
		isTaken[registers[i]] = true
		fields := append(w.numberFields(in), "{d}", strconv.Itoa(registers[i]), "{end}", end)
		for j, operand := range in.operands {
			fields = append(fields, "{"+"abc"[j:j+1]+"}", strconv.Itoa(registers[operand]))
			isTaken[registers[operand]] = lastUse[operand] > i
		}
		spelling := w.spellings[in.primitive]
		if other, ok := w.rest[in.primitive]; ok && isRest {
			spelling = other
		}
		w.lines("%s", strings.NewReplacer(fields...).Replace(spelling))
	}
	w.lines("%s:", end)
}

func (w *writer) numberFields(in instruction) []string {
	switch {
	case in.primitive <= store4:
		return []string{"{p}", w.pointers[in.n]}
	case in.primitive != constant:
		return []string{"{n}", strconv.Itoa(int(in.n))}
	case !slices.Contains(w.constants, in.n):
		w.constants = append(w.constants, in.n)
	}
	return []string{"{n}", strconv.Itoa(constantBytes * slices.Index(w.constants, in.n))}
}

// move writes load4 or store4 for a register. For the rest of a loop, a load leaves 0 in the other lanes.
func (w *writer) move(p primitive, pointer string, register int, isRest bool) {
	spelling, number := w.spellings[p], strconv.Itoa(register)
	if isRest {
		spelling = w.rest[p]
	}
	w.lines("%s", strings.NewReplacer("{p}", pointer, "{d}", number, "{a}", number).Replace(spelling))
}
