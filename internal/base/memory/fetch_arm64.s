#include "textflag.h"

// A prefetch never faults. One near nil would still walk the page tables, so a takes the place of nil.
#define FETCH(place, distance) \
	MOVD place, R1                \
	CMP  $0, R1                   \
	CSEL EQ, R0, R1, R1           \
	PRFM distance(R1), PLDL1KEEP  \
	PRFM (distance+64)(R1), PLDL1KEEP

// func fetch(a, b, c, d unsafe.Pointer)
TEXT ·fetch(SB), NOSPLIT, $0-32
	MOVD a+0(FP), R0
	FETCH(R0, 2048)
	FETCH(b+8(FP), 1024)
	FETCH(c+16(FP), 512)
	FETCH(d+24(FP), 512)
	RET
