package ir

import (
	"runtime"
	"slices"
	"strings"

	"github.com/gomlir/gomlir/internal/base/usage"
)

// A Builder creates operations at an insertion point, with a location. The methods
// that return a Builder leave their receiver as it is.
type Builder struct {
	block  *Block     // nil to leave new ops detached
	before *Operation // nil for the end of block
	// context and arena serve where no op around the block provides them.
	context *Context
	arena   *arena

	location Location
	goFrames int // how many callers make up an op's location, in place of location
	settings []NamedAttr
	// observe calls all that [Builder.Observed] was given. A rewriter hears through track, so that it
	// hears once, however often it is handed its own builder.
	observe, track func(*Operation)
}

// AtEnd returns a builder that appends to block.
func AtEnd(block *Block) *Builder { return &Builder{block: block.live()} }

// AtStart returns a builder that inserts before what is now the first op of block.
func AtStart(block *Block) *Builder { return &Builder{block: block.live(), before: block.first} }

// BeforeTerminator returns a builder that inserts before the terminator of block, or
// at its end if it has none.
func BeforeTerminator(block *Block) *Builder {
	return &Builder{block: block, before: block.Terminator()}
}

// Before returns a builder that inserts before op, with op's location.
func Before(op Op) *Builder {
	b := builderBefore(op) // With the work elsewhere this inlines, and a builder may stay on the stack.
	return &b
}

func builderBefore(op Op) Builder {
	o := operation(op)
	return Builder{block: o.attachedBlock(), before: o, location: o.location}
}

// After returns a builder that inserts after op, in the order of creation, with op's
// location.
func After(op Op) *Builder {
	o := operation(op)
	return &Builder{block: o.attachedBlock(), before: o.next, location: o.location}
}

// Detached returns a builder whose ops are in no block. It and the builders made
// from it are for one goroutine.
func Detached(c *Context) *Builder { return &Builder{context: c.need(), arena: &arena{}} }

// At returns a builder that gives its ops the location l.
func (b *Builder) At(l Location) *Builder {
	c := *b
	c.location, c.goFrames = l, 0
	return &c
}

// AtGoLines returns a builder that gives each op the line of Go that asked for it.
func (b *Builder) AtGoLines() *Builder { return b.AtGoStack(1) }

// AtGoStack is [Builder.AtGoLines] with the lines that led there, as a call-site location
// of at most the given number of frames, which is from 1 to 32.
func (b *Builder) AtGoStack(frames int) *Builder {
	if frames < 1 || frames > maxGoFrames {
		usage.Panicf("a location has 1 to %d frames of Go, not %d", maxGoFrames, frames)
	}
	c := *b
	c.goFrames = frames
	return &c
}

// In returns a builder like b that appends to another block, such as the body of an
// op that b has made. What [Builder.With] set does not carry over.
func (b *Builder) In(block *Block) *Builder {
	c := b.in(block)
	return &c
}

func (b *Builder) in(block *Block) Builder {
	c := *b
	c.block, c.before, c.settings = block.live(), nil, nil
	if block.parent() == nil {
		c.context, _ = b.surroundings()
	}
	return c
}

// Body adds a block to a region of an op that b has made. It returns [Builder.In] of the
// block, and its arguments, which have the given types and b's location.
func (b *Builder) Body(r *Region, args ...Type) (*Builder, []*Value) {
	block := r.AddBlock(args...)
	values, at := block.Args(), b.Location()
	for _, v := range values {
		v.SetLocation(at)
	}
	return b.In(block), values
}

// Observed returns a builder that calls observe with each op that it, or a builder
// made from it, creates or inserts. The observers of b are called first.
func (b *Builder) Observed(observe func(*Operation)) *Builder {
	c := *b
	if earlier := b.observe; earlier == nil {
		c.observe = observe
	} else if observe != nil {
		c.observe = func(op *Operation) {
			earlier(op)
			observe(op)
		}
	}
	return &c
}

// announce tells of an op that b has created or inserted.
func (b *Builder) announce(op *Operation) {
	if b.track != nil {
		b.track(op)
	}
	if b.observe != nil {
		b.observe(op)
	}
}

// A Setting is an optional attribute for [Builder.With]: a [NamedAttr], or a
// dialect's typed flag.
type Setting interface {
	// Setting returns the attribute. If its name is empty, it goes to the one inherent
	// attribute of the op that accepts it.
	Setting() NamedAttr
}

// With returns a builder that gives its ops these attributes too. Creating an op that
// cannot have one of them is refused.
func (b *Builder) With(settings ...Setting) *Builder {
	c := *b
	c.settings = slices.Clip(c.settings)
	for _, s := range settings {
		if s == nil {
			usage.Panicf("a setting is nil")
		}
		attr := s.Setting()
		needAttr(attr.Value)
		c.settings = append(c.settings, attr)
	}
	return &c
}

// Block returns the block that b inserts into, or nil.
func (b *Builder) Block() *Block { return b.block }

// NextOp returns the op that b inserts before, or nil if it appends.
func (b *Builder) NextOp() *Operation { return b.before }

// Context returns the context that b creates ops in. It is nil if b's block is in no op
// and b did not come from [Detached].
func (b *Builder) Context() *Context {
	context, _ := b.surroundings()
	return context
}

// Location returns the location that the next op gets.
func (b *Builder) Location() Location {
	if b.goFrames > 0 {
		return callerLocation(b.goFrames)
	}
	return b.location
}

// Insert puts a detached operation at the insertion point.
func (b *Builder) Insert(op Op) {
	o := operation(op)
	if b.checkPoint(); b.block == nil {
		usage.Panicf("the builder has no block to insert %s into", o.def.Name)
	}
	b.block.adopt(o, b.before)
	b.announce(o)
}

func (b *Builder) checkPoint() {
	switch {
	case b == nil || b.block == nil && b.context == nil:
		usage.Panicf("the builder is nil or zero; make one with ir.AtEnd, ir.Before or the like")
	case b.block != nil && b.block.erased:
		usage.Panicf("the builder's block was erased")
	case b.before != nil && b.before.block != b.block:
		usage.Panicf("the %s that the builder inserts before was moved or erased", b.before.def.Name)
	}
}

// surroundings returns the context of the outermost op around the insertion point,
// and the op whose arena serves there: the nearest isolated one, or else the
// outermost, or nil.
func (b *Builder) surroundings() (context *Context, owner *Operation) {
	context = b.context
	if b.block == nil {
		return context, nil
	}
	var outermost *Operation
	for op := b.block.parent(); op != nil; op = op.parent() {
		if outermost = op; owner == nil && op.def.has(bitIsolated) {
			owner = op
		}
	}
	if outermost == nil {
		return context, nil
	}
	if rare := outermost.extra.rare; rare != nil && rare.context != nil {
		context = rare.context
	}
	if owner == nil {
		owner = outermost
	}
	return context, owner
}

func (b *Builder) arenaOf(owner *Operation) *arena {
	home := &b.arena
	if owner != nil {
		home = &owner.needRare().arena
	}
	if *home == nil {
		*home = &arena{}
	}
	return *home
}

const maxGoFrames = 32

// callerLocation returns the n nearest lines of Go outside this module's packages.
func callerLocation(n int) Location {
	var pcs [4 * maxGoFrames]uintptr
	var lines []Location
	frames := runtime.CallersFrames(pcs[:runtime.Callers(2, pcs[:min(32+3*n, len(pcs))])])
	for more := true; more && len(lines) < n; {
		var frame runtime.Frame
		frame, more = frames.Next()
		inside, isOurs := strings.CutPrefix(frame.Function, "github.com/gomlir/gomlir/")
		if !isOurs || strings.HasSuffix(frame.File, "_test.go") || strings.HasPrefix(inside, "examples/") {
			lines = append(lines, FileLoc(frame.File, frame.Line, 0))
		}
	}
	var stack Location
	for i, line := range slices.Backward(lines) {
		if i < len(lines)-1 {
			line = CallSiteLoc(line, stack)
		}
		stack = line
	}
	return stack
}
