package asm

import (
	"strings"

	"github.com/gomlir/gomlir/internal/base/workers"
	"github.com/gomlir/gomlir/ir"
)

// Functions are read in parallel by guessing where they start. Other parsers read ahead
// from those places, and stop before any op that is faulty or whose meaning could depend on
// what precedes it. The main parser adopts their ops only if it arrives at the very same
// place, and reads everything else itself. So a wrong guess costs time, but changes
// neither the result nor the error.

// A stretch is a run of ops that was read ahead.
type stretch struct {
	start, limit int // no op that starts at or after limit was read
	block        *ir.Block
	numAliases   int // of attributes, when it was read
	progress
}

// progress is the state of a parser after the last good op of a stretch.
type progress struct {
	numOps    int
	consumed  int
	lines     lineCursor // counted from the start of the stretch
	pending   pendingList
	expansion int64
}

// needOrder stops a parser that reads ahead, at something that must be read in order.
func (p *parser) needOrder() {
	if p.speculative {
		panic(failure{})
	}
}

// standsAlone reports whether the next op can neither use nor clash with a known name.
func (p *parser) standsAlone() bool { return len(p.values.entries) == 0 && len(p.forward) == 0 }

// readAhead reads the later ops of the block that starts at the next token, if that block
// is the file's or lies directly in its first op.
func (p *parser) readAhead() []*stretch {
	if p.listener != nil {
		return nil
	}
	if p.depth > 1 || p.speculative || p.older != nil || p.hasReadAhead[p.depth] || !p.standsAlone() {
		return nil
	}
	count := p.workerCount(len(p.src) - p.tok.start)
	if count == 1 {
		return nil
	}
	p.hasReadAhead[p.depth] = true
	stretches := p.guessStretches(count)
	if len(stretches) < 2 {
		p.loader.UseSpareCore()
		p.unitLoader.UseSpareCore()
		return nil
	}
	p.hasReadAhead[1] = true
	p.Location(p.Pos())
	line := p.lines.line
	for i, s := range stretches {
		s.lines = p.lines
		if i > 0 {
			s.lines = lineCursor{offset: s.start, lineStart: strings.LastIndexByte(p.src[:s.start], '\n') + 1}
		}
	}
	newlines := make([]int, len(stretches))
	p.share(len(stretches)-1, len(p.src), func(i int) bool {
		newlines[i] = strings.Count(p.src[stretches[i].start:stretches[i].limit], "\n")
		return true
	})
	for i, s := range stretches {
		s.lines.line = line
		line += newlines[i]
	}
	readers := make([]*parser, min(count, len(stretches)))
	workers.ShareSingly(len(stretches), len(readers), func(worker, i int) (failed bool) {
		reader := readers[worker]
		if reader == nil {
			reader = newParser(p.input)
			reader.speculative, reader.depth, reader.defaultDialect = true, p.depth, p.defaultDialect
		}
		if reader.expansion = p.expansion; !reader.readStretch(stretches[i]) {
			reader = nil // it stopped in the middle of an op
		}
		readers[worker] = reader
		return false
	})
	return stretches
}

// guessStretches cuts the text after lines that start with a brace, indented like the next op.
func (p *parser) guessStretches(workers int) []*stretch {
	const stretchesPerWorker = 16
	s, start := p.src, p.tok.start
	indent := s[strings.LastIndexByte(s[:start], '\n')+1 : start]
	if strings.Trim(indent, " \t") != "" {
		return nil
	}
	closing := "\n" + indent + "}"
	step := max(minSharedText, (len(s)-start)/(stretchesPerWorker*workers))
	stretches := []*stretch{{start: start, limit: len(s)}}
	for from := start + step; from < len(s); {
		brace := strings.IndexByte(s[from:], '}')
		if brace < 0 {
			break
		}
		if from += brace + 1; !strings.HasSuffix(s[:from], closing) {
			continue
		}
		from = nextCode(s, commentEnd(s, from))
		if c := byteAt(s, from); c == '"' || classes[c]&classLetter != 0 {
			stretches[len(stretches)-1].limit = from
			stretches = append(stretches, &stretch{start: from, limit: len(s)})
			from += step
		}
	}
	return stretches
}

// nextCode skips spaces and comments.
func nextCode(s string, i int) int {
	for i = skip(s, i, classSpace); strings.HasPrefix(s[i:], "//"); {
		i = skip(s, commentEnd(s, i), classSpace)
	}
	return i
}

// readStretch reports whether p is still fit for use.
func (p *parser) readStretch(s *stretch) (fit bool) {
	// The main parser will read the op that failed, and meet the same error or panic.
	defer func() { _ = recover() }()
	before := p.expansion
	s.numAliases = len(p.attrAliases.entries)
	s.block, p.lines, p.pending = ir.NewBlock(), s.lines, pendingList{}
	for p.seek(s.start); p.tok.start < s.limit && (p.tok.kind == tokWord || p.tok.kind == '"'); {
		p.operation(s.block)
		if !p.standsAlone() || len(p.blocks.entries) > 0 {
			return false
		}
		p.settleForwardUses()
		s.progress = progress{s.block.NumOps(), p.consumed, p.lines, p.pending, p.expansion - before}
	}
	return true
}

// adopt moves the ops of the stretch that starts at the next token, if any, to block.
func (p *parser) adopt(ahead *[]*stretch, block *ir.Block) bool {
	for len(*ahead) > 0 && (*ahead)[0].start <= p.tok.start {
		s := (*ahead)[0]
		(*ahead)[0], *ahead = nil, (*ahead)[1:]
		if s.start < p.tok.start || s.numOps == 0 || !p.standsAlone() || p.expansion+s.expansion > p.limits.Expansion {
			continue
		}
		if s.pending.count > 0 && s.numAliases != len(p.attrAliases.entries) {
			continue // an alias that it waits for may be defined by now, and be no location
		}
		for range s.numOps {
			s.block.First().MoveToEnd(block)
		}
		p.lines, p.expansion = s.lines, p.expansion+s.expansion
		p.pending.join(s.pending)
		p.seek(s.consumed)
		return true
	}
	return false
}
