package asm

import (
	"fmt"
	"strconv"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/internal/base/seal"
	"github.com/gomlir/gomlir/internal/kit/release"
	"github.com/gomlir/gomlir/ir"
)

// An input is what all parsers of one text share. It does not change while more than
// one of them runs.
type input struct {
	config
	ctx   *ir.Context
	name  string
	whole string

	attrAliases table[alias[ir.Attribute]]
	typeAliases table[alias[ir.Type]]
	distincts   map[uint64]ir.DistinctAttr
	blobs       map[*ir.Resource]ir.Blob
	external    []ir.ExternalResource
}

func newInput(ctx *ir.Context, name, text string, c config) *input {
	ctx.IsSingleThreaded() // refuses a nil context, which must not pass for bad input
	c.limits = c.limits.withDefaults(len(text))
	if c.scope == nil {
		c.scope = &Scope{}
	}
	return &input{config: c, ctx: ctx, name: name, whole: text}
}

// A parser reads text on one goroutine. Its exported methods implement [ir.Parser].
type parser struct {
	*input
	src      string // input.whole, one load nearer
	tok      token  // the next one
	consumed int    // where the token before it ends
	lines    lineCursor
	origin   ir.Location // in this file

	depth     int
	expansion int64
	namePos   ir.Pos
	blamed    struct{ at, while ir.Pos }
	entered   []ir.Attribute
	bodyEnds  map[int]int // by where they start, for long bodies in angle brackets
	// speculative is set on a parser that reads ahead of the one that counts.
	speculative bool
	// hasReadAhead is indexed by depth.
	hasReadAhead [2]bool
	// loss is the first place where reading has dropped a part of the text; see refuseLoss.
	loss *ir.Error
	// older is nil unless the text may be another release's. It needs the count of regions that were begun.
	older      *older
	numRegions int

	opReader
	repeats
	names
	locations
	affineNames table[affine.Expr]

	// The lists that hooks are handed lie on these stacks.
	operandStack []ir.Operand
	typeStack    []ir.Type
	valueStack   []*ir.Value
	attrStack    []ir.Attribute

	types cache[meaning[ir.Type]]
	attrs cache[meaning[ir.Attribute]]
	dicts cache[meaning[[]ir.NamedAttr]]
	words cache[struct{}]
}

func newParser(in *input) *parser {
	p := &parser{input: in, src: in.whole}
	p.loader, p.unitLoader = newLoader(), newLoader()
	p.lines.line, p.blamed.while, p.defaultDialect = in.startLine, -1, ir.Builtin.Name()
	return p
}

// A failure is the panic that unwinds a parser.
type failure struct {
	err *ir.Error
	at  ir.Pos
}

// run calls read at the first token, and returns the error that stops it.
func (p *parser) run(read func()) error {
	if err := p.checkSize(p.name, len(p.src)); err != nil {
		return err
	}
	stopped := p.catch(func() {
		p.advance()
		read()
	})
	if stopped.err == nil {
		return nil
	}
	at := min(max(int(stopped.at), 0), len(p.src))
	if reason := release.Explain(p.src[:at], p.src[at:]); reason != "" {
		stopped.err.Diagnostics[0].Message = reason
	}
	return stopped.err
}

// catch returns the failure that stops read, or the zero one.
func (p *parser) catch(read func()) (stopped failure) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case failure:
			stopped = r
		case *ir.UsageError:
			at := p.namePos
			if p.blamed.while == p.Pos() {
				at = p.blamed.at
			}
			stopped = p.errorAt(at, "%s", r.Message)
		default:
			panic(r)
		}
	}()
	read()
	return failure{}
}

// blame gives the place to report if a constructor refuses its arguments before another
// token is consumed.
func (p *parser) blame(at ir.Pos) { p.blamed.at, p.blamed.while = at, p.Pos() }

func (p *parser) errorAt(at ir.Pos, format string, args ...any) failure {
	return failure{ir.Errorf(p.Location(at), format, args...), at}
}

func (p *parser) ErrorAt(at ir.Pos, format string, args ...any) {
	panic(p.errorAt(at, format, args...))
}

func (p *parser) Errorf(format string, args ...any) {
	at := p.Pos()
	if p.tok.kind == tokEOF {
		at-- // there may be no line after the last newline
	}
	p.ErrorAt(at, format, args...)
}

// refuseLoss is for text that MLIR reads by dropping a part of it. Reading goes on, so that
// a file which MLIR refuses too gets its error at the same place.
func (p *parser) refuseLoss(format string, args ...any) {
	if p.speculative {
		p.ErrorAt(p.namePos, format, args...)
	}
	if p.loss == nil {
		p.loss = p.errorAt(p.namePos, format, args...).err
	}
}

// conflict stops with an error that has a note at an earlier place.
func (p *parser) conflict(at ir.Pos, message string, earlier ir.Pos, note string) {
	panic(failure{p.errorAt(at, "%s", message).err.Notef(p.Location(earlier), "%s", note), at})
}

// missing is the error for something that should have followed the last token. It is
// reported there, since the next token may be lines away.
func (p *parser) missing(what string) failure {
	at := ir.Pos(p.consumed)
	if at == 0 {
		at = p.Pos()
	}
	return p.errorAt(at, "expected %s, found %s", what, p.found())
}

// unexpected stops with an error at the next token.
func (p *parser) unexpected(want string) { p.Errorf("expected %s, found %s", want, p.found()) }

// descend counts a level of nesting, until the matching ascend.
func (p *parser) descend() {
	if p.depth++; p.depth > p.limits.Nesting {
		p.tooDeep()
	}
}

func (p *parser) tooDeep() { p.Errorf("the input nests past the limit of %d levels", p.limits.Nesting) }

func (p *parser) ascend() { p.depth-- }

// expand counts bytes that the text stands for but does not spell out.
func (p *parser) expand(at ir.Pos, size int64) {
	if size > p.limits.Expansion-p.expansion {
		p.ErrorAt(at, "the input expands past the limit of %d bytes", p.limits.Expansion)
	}
	p.expansion += size
}

func (p *parser) Sealed(seal.Token)    {}
func (p *parser) Context() *ir.Context { return p.ctx }
func (p *parser) Pos() ir.Pos          { return ir.Pos(p.tok.start) }
func (p *parser) NamePos() ir.Pos      { return p.namePos }

var publicKinds = [128]ir.TokenKind{
	tokWord: ir.TokenKeyword, tokInteger: ir.TokenInteger, tokFloat: ir.TokenFloat, '"': ir.TokenString,
	'%': ir.TokenValue, '^': ir.TokenBlock, '@': ir.TokenSymbol, '#': ir.TokenAttribute, '!': ir.TokenType,
}

func (p *parser) Next() (ir.TokenKind, string) {
	kind := publicKinds[p.tok.kind&127]
	if kind == ir.TokenEOF && p.tok.kind != tokEOF {
		kind = ir.TokenPunct
	}
	return kind, p.text()
}

func (p *parser) Peek(token string) bool {
	if len(token) != p.tok.end-p.tok.start {
		return false
	}
	if len(token) == 1 {
		return p.src[p.tok.start] == token[0]
	}
	return p.text() == token
}

func (p *parser) Accept(token string) bool {
	if !p.Peek(token) {
		return false
	}
	p.advance()
	return true
}

func (p *parser) Expect(token string) {
	if !p.Peek(token) {
		if classes[byteAt(token, 0)]&classLetter != 0 {
			p.unexpected(strconv.Quote(token))
		}
		panic(p.missing(strconv.Quote(token)))
	}
	p.advance()
}

// accept and expect are Accept and Expect for one character of punctuation.
func (p *parser) accept(kind tokenKind) bool {
	if p.tok.kind != kind {
		return false
	}
	p.advance()
	return true
}

func (p *parser) expect(kind tokenKind) {
	if p.tok.kind != kind {
		panic(p.missing(strconv.Quote(string(rune(kind)))))
	}
	p.advance()
}

// opens consumes an opening bracket, and reports whether an item follows. If none does,
// it consumes the closing bracket too.
func (p *parser) opens(open, end tokenKind) bool {
	p.expect(open)
	return !p.accept(end)
}

// continues consumes what follows an item: a comma, or else the closing bracket.
func (p *parser) continues(end tokenKind) bool {
	kind := p.tok.kind
	if kind != ',' && kind != end {
		panic(p.missing(fmt.Sprintf(`"," or "%c"`, end)))
	}
	p.advance()
	return kind == ','
}

func (p *parser) List(open, end string, item func()) {
	if open != "" {
		if p.Expect(open); p.Accept(end) {
			return
		}
	}
	p.descend() // a hook may call itself for each item
	for more := true; more; more = p.accept(',') {
		item()
	}
	p.ascend()
	if end != "" && !p.Accept(end) {
		panic(p.missing(fmt.Sprintf(`"," or %q`, end)))
	}
}

// take consumes a token, and returns its spelling.
func (p *parser) take() string {
	text := p.text()
	p.advance()
	return text
}

func (p *parser) Keyword() string {
	if p.tok.kind != tokWord {
		p.unexpected("a keyword")
	}
	return p.keep(p.take())
}

func (p *parser) KeywordOrString() string {
	if p.tok.kind == '"' {
		return p.Quoted()
	}
	if p.tok.kind != tokWord {
		p.unexpected("a keyword or a string")
	}
	return p.Keyword()
}

func (p *parser) Quoted() string {
	if p.tok.kind != '"' {
		p.unexpected("a string")
	}
	return p.keep(unquote(p.take()))
}

func (p *parser) SymbolName() string {
	if p.tok.kind != '@' {
		p.unexpected("a symbol such as @name")
	}
	name := p.take()[1:]
	if name[0] == '"' {
		name = unquote(name)
	}
	return p.keep(name)
}

// A stackMark holds the heights of the scratch stacks.
type stackMark struct{ operands, types, values int }

func (p *parser) markStacks() stackMark {
	return stackMark{len(p.operandStack), len(p.typeStack), len(p.valueStack)}
}

func (p *parser) releaseStacks(m stackMark) {
	p.operandStack = p.operandStack[:m.operands]
	p.typeStack = p.typeStack[:m.types]
	p.valueStack = p.valueStack[:m.values]
}
