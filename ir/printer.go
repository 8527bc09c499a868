package ir

import (
	"io"

	"github.com/gomlir/gomlir/affine"
)

// A Printer is what the hooks of a dialect write their syntax with. No method adds
// spaces of its own, unless it says so.
type Printer struct{}

// Text writes s as it is.
func (p *Printer) Text(s string) {}

// Int writes a number in decimal.
func (p *Printer) Int(v int64) {}

// Float writes a number without its type.
func (p *Printer) Float(v FloatAttr) {}

// Quoted writes s in quotes, with escapes.
func (p *Printer) Quoted(s string) {}

// KeywordOrString writes s bare if it is one word, and otherwise in quotes.
func (p *Printer) KeywordOrString(s string) {}

// SymbolName writes @name.
func (p *Printer) SymbolName(name string) {}

// Dims writes sizes joined by x, with ? for [Dynamic].
func (p *Printer) Dims(shape []int64) {}

// Newline starts a line at the current indentation.
func (p *Printer) Newline() {}

// Indent changes the indentation of later lines by a number of levels.
func (p *Printer) Indent(levels int) {}

// Type writes a type.
func (p *Printer) Type(t Type) {}

// Types writes types with commas between.
func (p *Printer) Types(types ...Type) {}

// TypesOf writes the types of values with commas between.
func (p *Printer) TypesOf(values ...*Value) {}

// ResultTypes writes what follows an arrow: one type, or a list in parentheses.
func (p *Printer) ResultTypes(types ...Type) {}

// FunctionalType writes (inputs) -> results.
func (p *Printer) FunctionalType(inputs, results []Type) {}

// StrippedType writes a dialect's type without its !dialect.mnemonic, unless it has an
// alias or nothing would be left.
func (p *Printer) StrippedType(t Type) {}

// Attr writes an attribute.
func (p *Printer) Attr(a Attribute) {}

// AttrWithoutType writes an attribute without the ": type" after it.
func (p *Printer) AttrWithoutType(a Attribute) {}

// StrippedAttr is [Printer.StrippedType] for an attribute. It writes a
// [DenseArrayAttr] as [1, 2].
func (p *Printer) StrippedAttr(a Attribute) {}

// AttrDict writes a space and {...} with the attributes of op other than those
// named, or nothing if there are none.
func (p *Printer) AttrDict(op *Operation, elided ...string) {}

// AttrDictWithKeyword is [Printer.AttrDict] with the word "attributes" first.
func (p *Printer) AttrDictWithKeyword(op *Operation, elided ...string) {}

// NamedAttrs writes a space and {...} with attrs in the given order, or nothing if
// there are none.
func (p *Printer) NamedAttrs(attrs []NamedAttr) {}

// Enter records that the body of a recursive type or attribute is being written,
// until Leave. It reports false, and records nothing, if it already is.
func (p *Printer) Enter(a Attribute) bool { return true }

// Leave ends the last [Printer.Enter] that succeeded.
func (p *Printer) Leave() {}

// IdentifiedName returns the name to write for an identified type: its own, unless
// another type in this output has taken that.
func (p *Printer) IdentifiedName(t Type) string { return "" }

// AffineMap writes a map without the affine_map<> around it.
func (p *Printer) AffineMap(m affine.Map) {}

// AffineMapOfOperands writes the results of m with commas between, over operands.
func (p *Printer) AffineMapOfOperands(m affine.Map, operands []*Value) {}

// AffineExprOfOperands writes e over %dim and symbol(%symbol).
func (p *Printer) AffineExprOfOperands(e affine.Expr, dims, symbols []*Value) {}

// Value writes the name of a value.
func (p *Printer) Value(v *Value) {}

// Values writes the names of values with commas between.
func (p *Printer) Values(values ...*Value) {}

// Argument writes %name, then ": type" if asked, then attrs unless empty, then the
// location if locations are printed.
func (p *Printer) Argument(arg *Value, withType bool, attrs DictAttr) {}

// OptionalLocation writes a space and loc(...) if locations are printed.
func (p *Printer) OptionalLocation(l Location) {}

// Successor writes the name of a block.
func (p *Printer) Successor(b *Block) {}

// RegionStyle says what [Printer.Region] leaves out or adds.
type RegionStyle uint8

// The styles, which combine. Zero writes a region in full.
const (
	// OmitEntryArgs leaves out the label of the entry block, whose arguments the op has written.
	OmitEntryArgs RegionStyle = 1 << iota
	// OmitTerminators leaves out the terminator of the entry block.
	OmitTerminators
	// LabelEmptyEntry writes the label of an entry block that holds nothing.
	LabelEmptyEntry
)

// Region writes {...}.
func (p *Printer) Region(r *Region, style RegionStyle) {}

// GenericOp writes op in generic form, without the names of its results.
func (p *Printer) GenericOp(op *Operation) {}

// ShadowArgs makes the entry arguments of an isolated region go by the names of values.
func (p *Printer) ShadowArgs(r *Region, values []*Value) {}

// A Namer takes an op's suggestions for names. Clashes get a suffix.
type Namer struct{}

// Value suggests a name, without its %, for a result of the op or an argument of one
// of its blocks. A result that is named, even "", starts a new group of results.
func (n *Namer) Value(v *Value, name string) {}

// Block suggests a name, without its ^, for one of the op's blocks.
func (n *Namer) Block(b *Block, name string) {}

// A PrintOption changes how IR is printed.
type PrintOption func()

// Print writes op as text.
func (op *Operation) Print(w io.Writer, options ...PrintOption) error { return nil }

// String returns op as text.
func (op *Operation) String() string { return "" }

func typeString(t Type) string      { return "" }
func attrString(a Attribute) string { return "" }
