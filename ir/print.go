package ir

import (
	"io"
	"math"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/gomlir/gomlir/internal/base/usage"
)

// Print writes op as text. Invalid IR is written in the generic form.
//
// An op that is in no block is written as a whole file: with aliases, resources and a
// final newline. Any other op is written alone, with the names that its values have in
// the IR around it. Finding those takes time in proportion to that IR; a [PrintState]
// does so once for many ops.
//
// The error is that of w, or an [*Error] for IR that nests too deeply or whose text
// would be out of all proportion to its size. Part of the text may have been written.
func (op *Operation) Print(w io.Writer, options ...PrintOption) error {
	p := newPrinter(w, newPrintOptions(options), op.live())
	return p.run(func() {
		defer p.blameInvalid(op)
		p.nameAround(op)
		p.outermost(op)
	})
}

// String returns op as [Operation.Print] writes it, without the final newline.
//
// Each call verifies the function around op and names all its values. To print many of its
// ops, pay for that once with [NewPrintState], and call [PrintState.Print] for each.
func (op *Operation) String() string {
	if op == nil || op.def == nil {
		return "<nil operation>"
	}
	if op.IsErased() {
		return "<erased " + op.def.Name + ">"
	}
	var text strings.Builder
	err := op.Print(&text)
	return finishString(&text, err)
}

// String returns the block's label and its ops, without a final newline.
func (b *Block) String() string {
	if b == nil || b.erased {
		return "<nil or erased block>"
	}
	var text strings.Builder
	p := newPrinter(&text, newPrintOptions(nil), b.parent())
	err := p.run(func() {
		p.nameAroundBlock(b)
		p.block(b, true, true)
	})
	return finishString(&text, err)
}

// String returns the value's name and type, such as "%0 : i32".
func (v *Value) String() string {
	if v == nil || v.typ == nil {
		return "<nil or erased value>"
	}
	return v.Name() + " : " + v.typ.String()
}

// Name returns the name that v is printed by, such as "%0". It takes time in proportion
// to the IR around v; a [PrintState] pays that once for many values.
func (v *Value) Name(options ...PrintOption) string {
	holder := v.live().op
	if holder == nil {
		holder = v.block().parent()
	}
	var text strings.Builder
	p := newPrinter(&text, newPrintOptions(options), holder)
	err := p.run(func() {
		if b := v.block(); b != nil {
			p.nameAroundBlock(b)
		} else {
			p.nameAround(v.op)
		}
		p.Value(v)
	})
	return finishString(&text, err)
}

func finishString(text *strings.Builder, err error) string {
	if err != nil {
		text.WriteString("<<" + err.Error() + ">>")
	}
	return strings.TrimSuffix(text.String(), "\n")
}

func typeString(t Type) string      { return pieceString(piece{typ: t}, nil) }
func attrString(a Attribute) string { return pieceString(piece{attr: a}, nil) }

// pieceString returns text for people to read, which is cut short if it is too large.
func pieceString(value piece, options []PrintOption) string {
	p := newPrinter(nil, newPrintOptions(options), nil)
	p.pinned, p.job.maxRepeated = 1, maxRepeatedInString
	stopped := p.attempt(func() {
		if value.typ != nil {
			p.Type(value.typ)
		} else {
			p.Attr(value.attr)
		}
	})
	if stopped != nil {
		p.Text("...")
	}
	return string(p.buf)
}

// A printJob is what the printers of one output share.
type printJob struct {
	printOptions
	spareOutputs
	workers     int
	root        *Operation // may be nil
	maxRepeated int64
	repeated    atomic.Int64 // see growthGuard
	aliases     *aliasTable  // nil if there are none; read-only once text is being written

	// focus is the isolated op that has all that is printed, if there is IR around it. When
	// it is invalid it takes the generic form, but its numbers start where the custom form's would.
	focus          *Operation
	focusIsInvalid bool

	// Only the printer whose turn it is may use the rest.
	w          io.Writer
	written    int64
	identities identityNames
	divided    map[*Block][]*Operation // what divide has found, for the second pass
}

// flushBytes is how much text is gathered for one write.
const flushBytes = 64 << 10

// newPrinter returns a printer for IR around op, which may be nil.
func newPrinter(w io.Writer, options printOptions, op *Operation) *Printer {
	job := &printJob{printOptions: options, w: w, root: op, workers: 1, maxRepeated: maxRepeatedInFile}
	if options.abridged {
		job.maxRepeated = maxRepeatedInString
	}
	if op != nil {
		if w == nil {
			usage.Panicf("the writer is nil")
		}
		if options.span == nil && !options.abridged {
			job.workers = op.Context().workerCount(math.MaxInt, minSharedOps)
		}
	}
	return &Printer{job: job, op: op, flushAt: flushBytes, defaultDialect: "builtin"}
}

// A printStop is the panic that unwinds through the hooks of dialects when printing
// cannot go on.
type printStop struct{ err error }

func (p *Printer) fail(format string, args ...any) {
	if p.op == nil {
		panic(printStop{Errorf(Location{}, format, args...)})
	}
	panic(printStop{p.op.Errorf("cannot be printed: "+format, args...)})
}

// attempt runs f and returns the error that stopped it, if any.
func (p *Printer) attempt(f func()) (err error) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case printStop:
			err = r.err
		default:
			panic(r)
		}
	}()
	f()
	return nil
}

// run prints with f and writes out what is left.
func (p *Printer) run(f func()) error {
	return p.attempt(func() {
		p.abridge(func() { p.blameMisuse(f) })
		p.flush()
	})
}

// blameMisuse runs f, and stops printing if a hook finds its op too malformed to read.
func (p *Printer) blameMisuse(f func()) {
	if misuse := Catch(f); misuse != nil {
		p.fail("%v", misuse)
	}
}

// blameInvalid is deferred. Hooks rely on what the verifier checks, so if one crashes on IR
// that was wrongly assumed to be valid, the error is the verifier's. On valid IR, the crash
// is a bug and goes on.
func (p *Printer) blameInvalid(op *Operation) {
	if !p.job.assumeVerified {
		return
	}
	r := recover()
	if _, crashed := r.(runtime.Error); crashed {
		if err := op.Verify(); err != nil {
			panic(printStop{err})
		}
	}
	if r != nil {
		panic(r)
	}
}

// outermost writes the op that was asked for, whose values have been named.
func (p *Printer) outermost(op *Operation) {
	if op.block != nil || p.job.localScope {
		p.operation(op)
		return
	}
	p.collectAliases(op)
	p.defineAliases(false)
	p.operation(op)
	p.char('\n')
	p.defineAliases(true)
	p.fileMetadata(op)
}

// A PrintState holds the names of all the values and blocks around an operation, so that
// many can be asked for at the cost of one. It does not follow later edits: what is newer
// has no name in it. It is safe for concurrent use.
type PrintState struct {
	options printOptions
	names   *nameTable
}

// NewPrintState names the values in and around op as [Operation.Print] would. It fails
// only if the IR nests too deeply.
func NewPrintState(op Op, options ...PrintOption) (*PrintState, error) {
	root := operation(op)
	p := newPrinter(io.Discard, newPrintOptions(options), root)
	root = root.namingRoot(p.job.localScope)
	if err := p.run(func() { p.nameAll(root, root, nameByIdentity) }); err != nil {
		return nil, err
	}
	return &PrintState{p.job.printOptions, p.names}, nil
}

func (s *PrintState) printer(w io.Writer, op *Operation) *Printer {
	if s == nil || s.names == nil {
		usage.Panicf("the print state is nil or zero; make one with NewPrintState")
	}
	p := newPrinter(w, s.options, op)
	p.names = s.names
	return p
}

// Name returns the name that v is printed by, such as "%0".
func (s *PrintState) Name(v *Value) string {
	p := s.printer(nil, nil)
	p.Value(v)
	return string(p.buf)
}

// BlockName returns the name that b is printed by, such as "^bb1".
func (s *PrintState) BlockName(b *Block) string {
	p := s.printer(nil, nil)
	p.Successor(b)
	return string(p.buf)
}

// Print is [Operation.Print] with the names and options of s.
func (s *PrintState) Print(w io.Writer, op Op) error {
	p := s.printer(w, operation(op))
	return p.run(func() {
		defer p.blameInvalid(op.Op())
		p.outermost(op.Op())
	})
}
