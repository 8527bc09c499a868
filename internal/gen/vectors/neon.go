package vectors

import (
	"fmt"
	"strconv"
	"strings"
)

// opcodes has the instructions that Go's assembler lacks. They are spelled as Arm does, with the
// result first: "fadd 2 0 1".
var opcodes = map[string]uint32{
	"fadd": 0x4E20D400, "fsub": 0x4EA0D400, "fmul": 0x6E20DC00, "fdiv": 0x6E20FC00, "fsqrt": 0x6EA1F800,
	"fmax": 0x4E20F400, "fmin": 0x4EA0F400, "fcmeq": 0x4E20E400, "fcmge": 0x6E20E400, "fcmgt": 0x6EA0E400,
	"faddp": 0x6E20D400, "scvtf": 0x4E21D800, "sshr": 0x4F200400,
	"fmaxv": 0x6E30F800, "xtn.h": 0x0E612800, "xtn.b": 0x0E212800, "fadd.d": 0x4E60D400, "add": 0x4EA08400,
	"mla": 0x4EA09400, "mul": 0x4EA09C00, "umin": 0x6EA06C00, "ushl": 0x6EA04400, "neg": 0x6EA0B800,
}

// encoded returns a line as Go's assembler needs it.
func encoded(line string) string {
	words := strings.Fields(line)
	code, ok := opcodes[words[0]]
	if !ok {
		return line
	}
	for i, word := range words[1:] {
		n, _ := strconv.Atoi(word)
		if words[0] == "sshr" && i == 2 {
			n = 32 - n
		}
		code |= uint32(n) << []int{0, 5, 16}[i]
	}
	return fmt.Sprintf("WORD $0x%08X // %s", code, line)
}

func neon() *target {
	const (
		lanes  = " V{b}.S4, V{a}.S4, V{d}.S4"
		bytes  = " V{b}.B16, V{a}.B16, V{d}.B16"
		extend = "VUXTL V{d}.H4, V{d}.S4"
	)
	return &target{
		name: "NEON", arch: "arm64", lanes: 4, vectors: 4, registers: 32,
		pointers: []string{"R0", "R1", "R2", "R3"}, loop: neonLoop, tile: neonTile, dots: neonDots, rows: neonRows,
		spellings: map[primitive]string{
			load1: "FMOVS ({p}), F{d}; VUXTL V{d}.B8, V{d}.H8; " + extend, load2: "FMOVD ({p}), F{d}; " + extend,
			load4:  "FMOVQ ({p}), F{d}",
			store1: "xtn.h {d} {a}; xtn.b {d} {d}; FMOVS F{d}, ({p})", store2: "xtn.h {d} {a}; FMOVD F{d}, ({p})",
			store4: "FMOVQ F{a}, ({p})", constant: "FMOVQ {n}(R7), F{d}",
			endIfOrdered: "fmax {d} {a} {b}; fmaxv {d} {d}; FCMPS F{d}, F{d}; BVC {end}",

			plus: "fadd {d} {a} {b}", minus: "fsub {d} {a} {b}", times: "fmul {d} {a} {b}", over: "fdiv {d} {a} {b}",
			root: "fsqrt {d} {a}", timesPlus: "VMOV V{c}.B16, V{d}.B16; VFMLA" + lanes,
			greater: "fmax {d} {a} {b}", lesser: "fmin {d} {a} {b}", fromInt: "scvtf {d} {a}",
			isEqual: "fcmeq {d} {a} {b}", isLess: "fcmgt {d} {b} {a}", isAtMost: "fcmge {d} {b} {a}",

			intPlus: "VADD" + lanes, intMinus: "VSUB" + lanes, and: "VAND" + bytes, or: "VORR" + bytes,
			xor: "VEOR" + bytes, choose: "VMOV V{a}.B16, V{d}.B16; VBSL V{c}.B16, V{b}.B16, V{d}.B16",
			left: "VSHL ${n}, V{a}.S4, V{d}.S4", right: "VUSHR ${n}, V{a}.S4, V{d}.S4", rightSigned: "sshr {d} {a} {n}",
			intTimes: "mul {d} {a} {b}", leastUnsigned: "umin {d} {a} {b}",
			leftBy: "ushl {d} {a} {b}", rightBy: "neg {d} {b}; ushl {d} {a} {d}",
		},
		rest: map[primitive]string{
			load1: "MOVBU ({p}), R6; FMOVS R6, F{d}", load2: "MOVHU ({p}), R6; FMOVS R6, F{d}",
			load4:  "FMOVS ({p}), F{d}",
			store1: "FMOVS F{a}, R6; MOVB R6, ({p})", store2: "FMOVS F{a}, R6; MOVH R6, ({p})",
			store4: "FMOVS F{a}, ({p})",
		},
	}
}

// neonRepeat is [x86Repeat], over R4 elements.
func neonRepeat(w *writer, body func(elements int, isRest bool)) {
	w.lines("SUBS $4, R4; BLT rest; whole:")
	body(4, false)
	w.lines("SUBS $4, R4; BGE whole; rest:; ADDS $4, R4; BEQ done; single:")
	body(1, true)
	w.lines("SUBS $1, R4; BNE single; done:")
}

func neonLoop(w *writer, f *formula) {
	w.lines("MOVD $-1, R4; MOVD $constants<>(SB), R7")
	for i, size := range f.sizes {
		w.lines("MOVD %s_base+%d(FP), %s; MOVD %[1]s_len+%[4]d(FP), R5", sliceNames[i], 24*i, w.pointers[i], 24*i+8)
		w.lines("LSR $%d, R5; CMP R4, R5; CSEL LO, R5, R4, R4", size/2)
	}
	neonRepeat(w, func(elements int, isRest bool) {
		w.body(f, isRest)
		for i, size := range f.sizes {
			w.lines("ADD $%d, %s", elements*size, w.pointers[i])
		}
	})
	w.lines("MOVB ZR, ret+96(FP); RET")
}

// neonStart clears the first registers for sums, and points those after R10 at rows that are R8 apart.
func neonStart(w *writer, rows, sums int) {
	for row := 1; row < rows; row++ {
		w.lines("ADD R8, R%d, R%d", 10+row-1, 10+row)
	}
	for i := range sums {
		w.lines("VEOR V%d.B16, V%[1]d.B16, V%[1]d.B16", i)
	}
}

func neonList(first, n int) string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprintf("V%d.S4", first+i)
	}
	return "[" + strings.Join(names, ", ") + "]"
}

func neonTile(w *writer, e element, rows, vectors int) {
	const loaded = 24
	lanes, timesPlus, plus := "S4", "VFMLA V%[3]d.S4, V%[2]d.S4, V%[1]d.S4", "fadd"
	switch e {
	case f64:
		lanes, timesPlus, plus = "D2", "VFMLA V%[3]d.D2, V%[2]d.D2, V%[1]d.D2", "fadd.d"
	case i32:
		timesPlus, plus = "mla %d %d %d", "add"
	}
	w.lines("MOVD t+0(FP), R0; MOVD Tile_A(R0), R10; MOVD Tile_ARow(R0), R8; MOVD Tile_AColumn(R0), R9")
	w.lines("MOVD Tile_B(R0), R1; MOVD Tile_BRow(R0), R2; MOVD Tile_Depth(R0), R4")
	neonStart(w, rows, rows*vectors)
	w.lines("deeper:; VLD1.P (R1)(R2), %s", neonList(loaded, vectors))
	for row := range rows {
		factor := loaded + 4 + row%4
		w.lines("VLD1R.P (R%d)(R9), [V%d.%s]", 10+row, factor, lanes)
		for v := range vectors {
			w.lines(timesPlus, row*vectors+v, factor, loaded+v)
		}
	}
	w.lines("SUBS $1, R4; BNE deeper; MOVD Tile_CRow(R0), R2; MOVBU Tile_Adds(R0), R4; CBZ R4, store")
	w.lines("MOVD Tile_C(R0), R1")
	for row := range rows {
		w.lines("VLD1.P (R1)(R2), %s", neonList(loaded, vectors))
		for v := range vectors {
			w.lines("%s %d %[2]d %d", plus, row*vectors+v, loaded+v)
		}
	}
	w.lines("store:; MOVD Tile_C(R0), R1")
	for row := range rows {
		w.lines("VST1.P %s, (R1)(R2)", neonList(row*vectors, vectors))
	}
	w.lines("RET")
}

func neonDots(w *writer) {
	w.lines("MOVD t+0(FP), R0; MOVD Tile_A(R0), R9; MOVD Tile_ARow(R0), R8; MOVD Tile_C(R0), R2")
	w.lines("MOVD Tile_Rows(R0), R3; four:; MOVD R9, R10; MOVD Tile_B(R0), R1; MOVD Tile_Depth(R0), R4")
	neonStart(w, 4, 4)
	neonRepeat(w, func(elements int, isRest bool) {
		w.move(load4, "R1", 4, isRest)
		for i := range 4 {
			w.move(load4, fmt.Sprint("R", 10+i), 5+i, isRest)
			w.lines("VFMLA V4.S4, V%d.S4, V%d.S4; ADD $%d, R%d", 5+i, i, 4*elements, 10+i)
		}
		w.lines("ADD $%d, R1", 4*elements)
	})
	w.lines("faddp 0 0 1; faddp 2 2 3; faddp 0 0 2")
	w.lines("MOVBU Tile_Adds(R0), R4; CBZ R4, store; FMOVQ (R2), F1; fadd 0 0 1; store:; FMOVQ F0, (R2); ADD $16, R2")
	w.lines("ADD R8<<2, R9; SUBS $4, R3; BGT four; RET")
}

func neonRows(w *writer, fills bool) {
	w.lines("MOVD to+0(FP), R8; MOVD from+8(FP), R9; MOVD toRow+16(FP), R10; MOVD fromRow+24(FP), R11")
	w.lines("MOVD rows+32(FP), R12; MOVD columns+40(FP), R13; row:; MOVD R8, R0; MOVD R9, R1; MOVD R13, R4")
	if fills {
		w.lines("VLD1R (R1), [V0.S4]")
	}
	neonRepeat(w, func(elements int, isRest bool) {
		if !fills {
			w.move(load4, "R1", 0, isRest)
		}
		w.move(store4, "R0", 0, isRest)
		w.lines("ADD $%d, R0; ADD $%[1]d, R1", 4*elements)
	})
	w.lines("ADD R10, R8; ADD R11, R9; SUBS $1, R12; BNE row; RET")
}
