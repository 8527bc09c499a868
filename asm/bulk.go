package asm

import (
	"runtime"

	"github.com/gomlir/gomlir/internal/base/hexcodec"
	"github.com/gomlir/gomlir/internal/base/workers"
)

// A row is a run of numbers in a literal with only commas and spaces between them.
type row struct {
	start, end   int // offsets of the first number and of the end of the last
	index, count int // among the literal's numbers
}

const (
	shortestRow = 8       // numbers; shorter ones are not worth recording
	longestRow  = 1 << 14 // numbers; each row is a task for one core
)

// plainNumber scans a number with an optional minus sign. It reports false if none
// starts at i.
func plainNumber(s string, i int) (t token, negative, ok bool) {
	if negative = byteAt(s, i) == '-'; negative {
		i++
	}
	if classes[byteAt(s, i)]&classDigit == 0 {
		return token{}, false, false
	}
	return scanNumber(s, i), negative, true
}

// plainRow consumes the row that starts at the next token, and returns its length,
// which may be 0.
func (p *parser) plainRow(l *literal) int {
	s := p.src
	r := row{start: p.tok.start, index: l.count}
	for i := r.start; r.count < longestRow; i = skip(s, r.end+1, classSpace) {
		t, _, ok := plainNumber(s, i)
		if !ok {
			break
		}
		if r.end, r.count = t.end, r.count+1; byteAt(s, r.end) != ',' {
			break
		}
	}
	if r.count >= shortestRow {
		l.rows = append(l.rows, r)
	}
	if r.count > 0 {
		l.count += r.count
		p.seek(r.end)
	}
	return r.count
}

// encodeRows stores the numbers of each row in data. It reports false if one does not fit.
func (p *parser) encodeRows(data []byte, rows []row, e *encoder) bool {
	if len(rows) == 0 {
		return true
	}
	s, shared := p.src, *e
	return p.share(len(rows), rows[len(rows)-1].end-rows[0].start, func(task int) bool {
		r := rows[task]
		for i, index := r.start, r.index; i < r.end; index++ {
			t, negative, _ := plainNumber(s, i)
			if shared.put(data[index*shared.size:][:shared.size], number{s[t.start:t.end], t.kind, negative}) != nil {
				return false
			}
			i = skip(s, t.end+1, classSpace)
		}
		return true
	})
}

func (p *parser) decodeHex(dst []byte, digits string) bool {
	const piece = 256 << 10
	return p.share((len(digits)+piece-1)/piece, len(digits), func(task int) bool {
		start := task * piece
		return hexcodec.Decode(dst[start/2:], digits[start:min(start+piece, len(digits))])
	})
}

// minSharedText is about how many bytes of text repay the start of another goroutine.
const minSharedText = 64 << 10

// workerCount returns how many goroutines should share the work on size bytes of text.
func (p *parser) workerCount(size int) int {
	if size < 2*minSharedText || p.ctx.IsSingleThreaded() {
		return 1
	}
	return min(size/minSharedText, runtime.GOMAXPROCS(0))
}

// share runs tasks 0 to n-1, which cover size bytes of text, and reports whether all succeed.
func (p *parser) share(n, size int, task func(i int) bool) bool {
	failed := workers.ShareSingly(n, min(n, p.workerCount(size)), func(_, i int) bool { return !task(i) })
	return !failed
}
