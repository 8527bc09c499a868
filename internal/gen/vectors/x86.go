package vectors

import (
	"fmt"
	"maps"
	"strings"
)

// x86 returns what AVX2 and AVX-512 share. In a spelling, a register that starts with @ has the full width.
func x86(name string, lanes, vectors int, own map[primitive]string) *target {
	t := &target{
		name: name, arch: "amd64", lanes: lanes, vectors: vectors, registers: 16,
		pointers: []string{"DI", "SI", "DX", "BX"}, loop: x86Loop, tile: x86Tile, dots: x86Dots, rows: x86Rows,
	}
	t.spellings = map[primitive]string{
		load1: "VPMOVZXBD ({p}), @{d}", load2: "VPMOVZXWD ({p}), @{d}", load4: "VMOVUPS ({p}), @{d}",
		store4: "VMOVUPS @{a}, ({p})", constant: "VBROADCASTSS constants<>+{n}(SB), @{d}",
		root: "VSQRTPS @{a}, @{d}", fromInt: "VCVTDQ2PS @{a}, @{d}",
		timesPlus: "VMOVAPS @{c}, @{d}; VFMADD231PS @{b}, @{a}, @{d}",
		left:      "VPSLLD ${n}, @{a}, @{d}", right: "VPSRLD ${n}, @{a}, @{d}", rightSigned: "VPSRAD ${n}, @{a}, @{d}",
	}
	for p, mnemonic := range map[primitive]string{
		plus: "VADDPS", minus: "VSUBPS", times: "VMULPS", over: "VDIVPS", greater: "VMAXPS", lesser: "VMINPS",
		intPlus: "VPADDD", intMinus: "VPSUBD", and: "VANDPS", or: "VORPS", xor: "VXORPS",
		intTimes: "VPMULLD", leastUnsigned: "VPMINUD", leftBy: "VPSLLVD", rightBy: "VPSRLVD",
	} {
		t.spellings[p] = mnemonic + " @{b}, @{a}, @{d}"
	}
	maps.Copy(t.spellings, own)
	for p, spelling := range t.spellings {
		t.spellings[p] = t.widened(spelling)
	}
	return t
}

// hasMasks reports whether the rest of a loop is one vector under a mask, and not one element at a time.
func (t *target) hasMasks() bool { return t.lanes == 16 }

func (t *target) widened(text string) string {
	if t.hasMasks() {
		return strings.ReplaceAll(text, "@", "Z")
	}
	return strings.ReplaceAll(text, "@", "Y")
}

func (w *writer) wide(format string, args ...any) { w.lines(w.widened(format), args...) }

func avx2() *target {
	const halves = "VEXTRACTI128 $1, @{a}, X{d}; VPACKUSDW X{d}, X{a}, X{d}; "
	t := x86("AVX2", 8, 2, map[primitive]string{
		store1: halves + "VPACKUSWB X{d}, X{d}, X{d}; VMOVQ X{d}, ({p})", store2: halves + "VMOVDQU X{d}, ({p})",
		isEqual: "VCMPPS $0, @{b}, @{a}, @{d}", isLess: "VCMPPS $1, @{b}, @{a}, @{d}",
		isAtMost: "VCMPPS $2, @{b}, @{a}, @{d}", choose: "VBLENDVPS @{a}, @{b}, @{c}, @{d}",
		endIfOrdered: "VCMPPS $3, @{b}, @{a}, @{d}; VTESTPS @{d}, @{d}; JEQ {end}",
	})
	t.rest = map[primitive]string{
		load1: "MOVBLZX ({p}), AX; VMOVD AX, X{d}", load2: "MOVWLZX ({p}), AX; VMOVD AX, X{d}",
		load4:  "VMOVSS ({p}), X{d}",
		store1: "VPEXTRB $0, X{a}, ({p})", store2: "VPEXTRW $0, X{a}, ({p})", store4: "VMOVSS X{a}, ({p})",
	}
	return t
}

func avx512() *target {
	const compared = ", @{b}, @{a}, K2; VPMOVM2D K2, @{d}"
	t := x86("AVX512", 16, 4, map[primitive]string{
		store1: "VPMOVDB @{a}, ({p})", store2: "VPMOVDW @{a}, ({p})",
		isEqual: "VCMPPS $0" + compared, isLess: "VCMPPS $1" + compared, isAtMost: "VCMPPS $2" + compared,
		choose:       "VMOVAPS @{a}, @{d}; VPTERNLOGD $0xCA, @{c}, @{b}, @{d}",
		endIfOrdered: "VCMPPS $3, @{b}, @{a}, K2; KORTESTW K2, K2; JEQ {end}",
	})
	t.rest = map[primitive]string{
		load1: "VPMOVZXBD.Z ({p}), K1, Z{d}", load2: "VPMOVZXWD.Z ({p}), K1, Z{d}",
		load4:  "VMOVUPS.Z ({p}), K1, Z{d}",
		store1: "VPMOVDB Z{a}, K1, ({p})", store2: "VPMOVDW Z{a}, K1, ({p})", store4: "VMOVUPS Z{a}, K1, ({p})",
	}
	return t
}

// sliceNames has the arguments of a loop.
var sliceNames = []string{"out", "x", "y", "z"}

// x86Repeat writes a loop over CX elements. The body moves its pointers on by the elements that it is told.
func x86Repeat(w *writer, body func(elements int, isRest bool)) {
	w.lines("SUBQ $%d, CX; JLT rest; PCALIGN $32; whole:", w.lanes)
	body(w.lanes, false)
	w.lines("SUBQ $%d, CX; JGE whole; rest:; ADDQ $%[1]d, CX; JEQ done", w.lanes)
	if w.hasMasks() {
		w.lines("MOVL $1, AX; SHLL CX, AX; DECL AX; KMOVW AX, K1")
		body(0, true)
	} else {
		w.lines("single:")
		body(1, true)
		w.lines("DECQ CX; JNE single")
	}
	w.lines("done:")
}

func x86Loop(w *writer, f *formula) {
	w.lines("MOVQ $-1, CX")
	for i, size := range f.sizes {
		w.lines("MOVQ %s_base+%d(FP), %s; MOVQ %[1]s_len+%[4]d(FP), AX", sliceNames[i], 24*i, w.pointers[i], 24*i+8)
		w.lines("SHRQ $%d, AX; CMPQ AX, CX; CMOVQCS AX, CX", size/2)
	}
	x86Repeat(w, func(elements int, isRest bool) {
		w.body(f, isRest)
		for i := 0; i < len(f.sizes) && elements > 0; i++ {
			w.lines("ADDQ $%d, %s", elements*f.sizes[i], w.pointers[i])
		}
	})
	w.lines("VZEROUPPER; MOVB $0, ret+96(FP); RET")
}

// x86Tile keeps the sums in the first registers, then a row of B, an element of A, and a product.
func x86Tile(w *writer, e element, rows, vectors int) {
	sums, bytes, factor := rows*vectors, 4*w.lanes, rows*vectors+vectors
	broadcast, timesPlus, plus := "VBROADCASTSS", "VFMADD231PS @%d, @%d, @%d", "VADDPS"
	switch e {
	case f64:
		broadcast, timesPlus, plus = "VBROADCASTSD", "VFMADD231PD @%d, @%d, @%d", "VADDPD"
	case i32:
		timesPlus, plus = fmt.Sprintf("VPMULLD @%%d, @%%d, @%d; VPADDD @%[1]d, @%%d, @%%[3]d", factor+1), "VPADDD"
	}
	w.lines("MOVQ t+0(FP), AX; MOVQ Tile_A(AX), SI; MOVQ Tile_ARow(AX), R8; MOVQ Tile_AColumn(AX), R10")
	w.lines("MOVQ Tile_B(AX), DX; MOVQ Tile_BRow(AX), R11; MOVQ Tile_C(AX), DI; MOVQ Tile_CRow(AX), R12")
	w.lines("MOVQ Tile_Depth(AX), CX; LEAQ (SI)(R8*2), R9; ADDQ R8, R9")
	for i := range sums {
		w.wide("VXORPS @%d, @%[1]d, @%[1]d", i)
	}
	w.lines("PCALIGN $32; deeper:")
	for v := range vectors {
		w.wide("VMOVUPS %d(DX), @%d", v*bytes, sums+v)
	}
	for row, address := range []string{"(SI)", "(SI)(R8*1)", "(SI)(R8*2)", "(R9)", "(R9)(R8*1)", "(R9)(R8*2)"}[:rows] {
		w.wide("%s %s, @%d", broadcast, address, factor)
		for v := range vectors {
			w.wide(timesPlus, sums+v, factor, row*vectors+v)
		}
	}
	w.lines("ADDQ R10, SI; ADDQ R10, R9; ADDQ R11, DX; DECQ CX; JNE deeper")
	eachSum := func(format string) {
		w.lines("MOVQ DI, BX")
		for i := range sums {
			if w.wide(format, i%vectors*bytes, i); (i+1)%vectors == 0 && i+1 < sums {
				w.lines("ADDQ R12, BX")
			}
		}
	}
	w.lines("CMPB Tile_Adds(AX), $0; JEQ store")
	eachSum(plus + " %d(BX), @%d, @%[2]d")
	w.lines("store:")
	eachSum("VMOVUPS @%[2]d, %[1]d(BX)")
	w.lines("VZEROUPPER; RET")
}

func x86Dots(w *writer) {
	w.lines("MOVQ t+0(FP), R13; MOVQ Tile_A(R13), R10; MOVQ Tile_ARow(R13), R8; LEAQ (R8)(R8*2), R9")
	w.lines("MOVQ Tile_C(R13), DI; MOVQ Tile_Rows(R13), R11")
	w.lines("four:; MOVQ R10, SI; MOVQ Tile_B(R13), DX; MOVQ Tile_Depth(R13), CX")
	for i := range 4 {
		w.wide("VXORPS @%d, @%[1]d, @%[1]d", i)
	}
	x86Repeat(w, func(elements int, isRest bool) {
		w.move(load4, "DX", 4, isRest)
		for i, address := range []string{"SI", "SI)(R8*1", "SI)(R8*2", "SI)(R9*1"} {
			if isRest {
				w.move(load4, address, 5, isRest)
				w.wide("VFMADD231PS @5, @4, @%d", i)
			} else {
				w.wide("VFMADD231PS (%s), @4, @%d", address, i)
			}
		}
		w.lines("ADDQ $%d, SI; ADDQ $%[1]d, DX", 4*elements)
	})
	// Each 16 bytes get a part of all four sums, and are then added up.
	for _, merge := range []struct {
		unit   string
		to, by int
	}{{"PS", 0, 1}, {"PS", 2, 3}, {"PD", 0, 2}} {
		w.wide("VUNPCKL%s @%[3]d, @%[2]d, @4; VUNPCKH%[1]s @%[3]d, @%[2]d, @5; VADDPS @4, @5, @%[2]d",
			merge.unit, merge.to, merge.by)
	}
	if w.hasMasks() {
		w.lines("VEXTRACTF32X8 $1, Z0, Y4; VADDPS Y4, Y0, Y0")
	}
	w.lines("VEXTRACTF128 $1, Y0, X1; VADDPS X1, X0, X0")
	w.lines("CMPB Tile_Adds(R13), $0; JEQ store; VADDPS (DI), X0, X0; store:")
	w.lines("VMOVUPS X0, (DI); ADDQ $16, DI; LEAQ (R10)(R8*4), R10; SUBQ $4, R11; JGT four; VZEROUPPER; RET")
}

func x86Rows(w *writer, fills bool) {
	w.lines("MOVQ to+0(FP), R8; MOVQ from+8(FP), R9; MOVQ toRow+16(FP), R10; MOVQ fromRow+24(FP), R11")
	w.lines("MOVQ rows+32(FP), R12; MOVQ columns+40(FP), R13; row:; MOVQ R8, DI; MOVQ R9, SI; MOVQ R13, CX")
	if fills {
		w.wide("VBROADCASTSS (SI), @0")
	}
	x86Repeat(w, func(elements int, isRest bool) {
		if !fills {
			w.move(load4, "SI", 0, isRest)
		}
		w.move(store4, "DI", 0, isRest)
		w.lines("ADDQ $%d, SI; ADDQ $%[1]d, DI", 4*elements)
	})
	w.lines("ADDQ R10, R8; ADDQ R11, R9; DECQ R12; JNE row; VZEROUPPER; RET")
}
