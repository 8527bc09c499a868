package asm

import (
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/gomlir/gomlir/ir"
)

// locations is the part of a parser that reads loc(...).
type locations struct {
	// lastFile saves a look-up for each location in the same file as the one before.
	lastFile struct {
		literal string
		origin  ir.Location
	}
	// standIn is a file that no input can name. A position in it stands for an alias
	// that is defined later, and holds the offset of that use.
	standIn ir.Location
	pending pendingList
}

// A pendingLocation is an op or a block argument that waits for an alias.
type pendingLocation struct {
	op  *ir.Operation
	arg *ir.Value
	use int // offset of the alias's name
	// from, if not nil, has the location that arg is to get, once earlier entries are done.
	from *ir.Value
}

// A pendingList is kept in pieces, since it may have an entry for every op of a file.
// A copy stays as it was when the original grows.
type pendingList struct {
	full  [][]pendingLocation
	last  []pendingLocation
	count int
}

func (l *pendingList) add(pending pendingLocation) {
	const pieceSize = 1024
	if len(l.last) >= pieceSize {
		l.full, l.last = append(l.full, l.last), make([]pendingLocation, 0, pieceSize)
	}
	l.last, l.count = append(l.last, pending), l.count+1
}

func (l *pendingList) join(other pendingList) {
	l.full, l.last = append(append(l.full, l.last), other.full...), other.last
	l.count += other.count
}

const standInBits = 30

func (p *parser) OptionalLocation() (l ir.Location, ok bool) {
	l, use, ok := p.trailingLocation()
	if use == 0 {
		return l, ok
	}
	if p.standIn == (ir.Location{}) {
		p.standIn = ir.FileLoc("alias "+strconv.FormatUint(rand.Uint64(), 36), 0, 0)
	}
	return p.standIn.At(use>>standInBits, use&(1<<standInBits-1)), true
}

// trailingLocation reads an optional loc(...). If that names an alias that is not defined
// yet, it returns the offset of the name instead of a location.
func (p *parser) trailingLocation() (l ir.Location, use int, ok bool) {
	if p.tok.kind != tokWord || !p.Accept("loc") {
		return l, 0, false
	}
	p.expect('(')
	if p.tok.kind == '#' && p.atAlias() && p.attrAliases.find(p.text()) == nil {
		use = p.tok.start
		p.advance()
	} else {
		l = p.location()
	}
	p.expect(')')
	return l, use, true
}

// addArg appends arg to block. Its location may be a stand-in.
func (p *parser) addArg(block *ir.Block, arg *ir.Argument) *ir.Value {
	l := arg.Location
	if !arg.HasLocation {
		l = p.Location(arg.Pos)
	}
	v := p.loader.AddArg(block, arg.Type, l)
	if arg.HasLocation && p.standIn != (ir.Location{}) && l.Kind() == ir.LocFile && l.At(0, 0) == p.standIn {
		_, high, low := l.File()
		p.pending.add(pendingLocation{arg: v, use: high<<standInBits | low})
	}
	return v
}

func (p *parser) ShareLocation(arg, from *ir.Value) {
	arg.SetLocation(from.Location())
	if p.pending.count > 0 {
		p.pending.add(pendingLocation{arg: arg, from: from})
	}
}

func (p *parser) resolveLocations() {
	for _, piece := range append(p.pending.full, p.pending.last) {
		p.resolvePiece(piece)
	}
	p.pending = pendingList{}
}

func (p *parser) resolvePiece(piece []pendingLocation) {
	for _, pending := range piece {
		if pending.from != nil {
			if !pending.arg.IsErased() && !pending.from.IsErased() {
				pending.arg.SetLocation(pending.from.Location())
			}
			continue
		}
		at, name := ir.Pos(pending.use), p.src[pending.use:p.scanOther(pending.use).end]
		a := p.attrAliases.find(name)
		if a == nil {
			p.ErrorAt(at, "location alias %s is never defined", brief(name))
		}
		l, ok := ir.LocationOf(a.value)
		switch {
		case !ok:
			p.ErrorAt(at, "%s is not a location", brief(name))
		case pending.op != nil && !pending.op.IsErased():
			pending.op.SetLocation(l)
		case pending.arg != nil && !pending.arg.IsErased():
			pending.arg.SetLocation(l)
		}
	}
}

// location reads what is inside loc(...).
func (p *parser) location() ir.Location {
	start := p.Pos()
	switch {
	case p.tok.kind == '#':
		l, ok := ir.LocationOf(p.dialectAttr(nil))
		if !ok {
			p.ErrorAt(start, "this attribute is not a location")
		}
		return l
	case p.tok.kind == '"':
		if l, ok := p.samePosition(); ok {
			return l
		}
		literal := p.take()
		if p.accept(':') {
			return p.fileLocation(literal)
		}
		var child ir.Location
		if p.accept('(') {
			child = p.innerLocation()
			p.expect(')')
		}
		p.blame(start)
		return ir.NameLoc(unquote(literal), child)
	case p.Accept("unknown"):
		return ir.Location{}
	case p.Accept("callsite"):
		p.expect('(')
		callee := p.innerLocation()
		if !p.Accept("at") {
			panic(p.missing(`"at"`))
		}
		caller := p.innerLocation()
		p.expect(')')
		p.blame(start)
		return ir.CallSiteLoc(callee, caller)
	case p.Accept("fused"):
		return p.fusedLocation(start)
	}
	panic(p.missing("a location"))
}

func (p *parser) innerLocation() ir.Location {
	p.descend()
	l := p.location()
	p.ascend()
	return l
}

func (p *parser) fusedLocation(start ir.Pos) ir.Location {
	var metadata ir.Attribute
	if p.accept('<') {
		p.descend()
		metadata = p.Attr(nil)
		p.ascend()
		p.expect('>')
	}
	var members []ir.Location
	for more := p.opens('[', ']'); more; more = p.continues(']') {
		at, member := p.Pos(), p.innerLocation()
		if member.Kind() == ir.LocFused && member.Metadata() == metadata {
			const memberSize = 16
			p.expand(at, memberSize*int64(len(member.Fused()))) // they are spliced in
		}
		members = append(members, member)
	}
	p.blame(start)
	return ir.FusedLoc(metadata, members...)
}

// samePosition is a short cut for the usual location: "file":line:column) with no spaces,
// in the same file as the last one. It does not consume the parenthesis.
func (p *parser) samePosition() (l ir.Location, ok bool) {
	const mostDigits = 9
	if p.text() != p.lastFile.literal {
		return l, false
	}
	var numbers [2]uint64
	end := p.tok.end
	for i := range numbers {
		start := end + 1
		if byteAt(p.src, end) != ':' {
			return l, false
		}
		if end = skip(p.src, start, classDigit); end == start || end-start > mostDigits {
			return l, false
		}
		numbers[i], _ = parseUint(p.src[start:end])
	}
	if byteAt(p.src, end) != ')' {
		return l, false
	}
	p.seek(end)
	return p.lastFile.origin.At(int(numbers[0]), int(numbers[1])), true
}

// fileLocation reads what follows "file": in a position or a range.
func (p *parser) fileLocation(literal string) ir.Location {
	const most = min(math.MaxUint32, math.MaxInt)
	line, column := int(p.unsigned("a line number", most)), 0
	if p.accept(':') {
		column = int(p.unsigned("a column number", most))
		if p.Accept("to") {
			endLine := line
			if p.tok.kind == tokInteger {
				endLine = int(p.unsigned("a line number", most))
			}
			p.expect(':')
			return ir.FileRangeLoc(unquote(literal), line, column, endLine, int(p.unsigned("a column number", most)))
		}
	}
	if p.lastFile.literal != literal {
		p.lastFile.literal, p.lastFile.origin = literal, ir.FileLoc(unquote(literal), 0, 0)
	}
	return p.lastFile.origin.At(line, column)
}
