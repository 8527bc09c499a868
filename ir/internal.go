package ir

import "github.com/gomlir/gomlir/internal/base/seal"

// Internal is the one door to what this module's other packages need of this one, and users
// do not. No other module can call it.
func Internal(seal.Token) internal { return internal{} }

type internal struct{}

// AppendUses is [Value.Uses] without its allocations.
func (internal) AppendUses(uses []*Use, v *Value) []*Use { return v.appendUses(uses) }

// FetchAhead starts loading the ops after op, for a pass that reads all parts of each.
func (internal) FetchAhead(op *Operation) { op.fetchAhead() }

// Tracked is [Builder.Observed] for a rewriter, which takes the place of any other.
func (internal) Tracked(b *Builder, track func(*Operation)) *Builder {
	c := *b
	c.track = track
	return &c
}

// Signature is the inputs and results of t without a copy, so they must not be changed.
func (internal) Signature(t FunctionType) (inputs, results []Type) { return t.inputs(), t.results() }

// InherentList identifies the list of op's inherent attributes, which ops may share.
func (internal) InherentList(op *Operation) *Attribute { return op.inherent }

// PrintSpans reports, on one goroutine, which bytes of the text each op takes, once it
// has ended, and each name of a value. One of op and v is nil.
func (internal) PrintSpans(span func(op *Operation, v *Value, start, end int64)) PrintOption {
	return func(o *printOptions) { o.span = span }
}
