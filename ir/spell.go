package ir

import "github.com/gomlir/gomlir/internal/seal"

// A Speller is how this module's bytecode writer gets the text of types and attributes.
// Unlike String it never cuts text short, and what has an identity keeps one name
// throughout. It is of no use elsewhere.
type Speller struct{ job *printJob }

// NewSpeller returns a speller that asks number what to call each distinct attribute.
func NewSpeller(_ seal.Token, number func(DistinctAttr) int) Speller {
	job := newPrinter(nil, newPrintOptions(nil), nil).job
	job.identities.numberDistinct = number
	// Releases differ on the hexadecimal form of booleans.
	job.hexElements = -1
	return Speller{job}
}

// Attr returns the text of a.
func (s Speller) Attr(a Attribute) ([]byte, error) { return s.spell(func(p *Printer) { p.Attr(a) }) }

// Type returns the text of t.
func (s Speller) Type(t Type) ([]byte, error) { return s.spell(func(p *Printer) { p.Type(t) }) }

func (s Speller) spell(write func(*Printer)) ([]byte, error) {
	p := newPrinter(nil, s.job.printOptions, nil)
	p.job, p.pinned = s.job, 1
	err := p.attempt(func() { write(p) })
	return p.buf, err
}

// ResourceName returns the name that r goes by, which no other resource has.
func (s Speller) ResourceName(r *Resource) string { return (&Printer{job: s.job}).resourceName(r) }

// Resources returns the resources that have been named.
func (s Speller) Resources() []*Resource { return cloneSlice(s.job.identities.resourceOrder) }
