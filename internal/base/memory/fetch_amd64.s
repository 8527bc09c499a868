#include "textflag.h"

// A prefetch never faults. One near nil would still walk the page tables, so a takes the place of nil.
#define FETCH(place, distance) \
	MOVQ       place, BX        \
	TESTQ      BX, BX           \
	CMOVQEQ    AX, BX           \
	PREFETCHT0 distance(BX)     \
	PREFETCHT0 (distance+64)(BX)

// func fetch(a, b, c, d unsafe.Pointer)
TEXT ·fetch(SB), NOSPLIT, $0-32
	MOVQ a+0(FP), AX
	FETCH(AX, 2048)
	FETCH(b+8(FP), 1024)
	FETCH(c+16(FP), 512)
	FETCH(d+24(FP), 512)
	RET
