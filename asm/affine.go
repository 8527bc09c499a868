package asm

import (
	"math"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// maxAffineDepth leaves room for the levels that simplifying an expression may add.
const maxAffineDepth = affine.MaxDepth / 2

// An affineReader reads the expressions of one map or set.
type affineReader struct {
	*parser
	mark                tableMark
	numDims, numSymbols int
	given               map[string]affine.Expr // by a hook
	// If the leaves are operands, dims and symbols collect them.
	ofOperands    bool
	dims, symbols []ir.Operand
}

func (p *parser) openAffine() affineReader {
	return affineReader{parser: p, mark: p.affineNames.open(true)}
}

func (r *affineReader) close() { r.affineNames.close(r.mark) }

func (p *parser) affineAttr() ir.Attribute {
	var a ir.Attribute
	isMap := p.take() == "affine_map"
	if p.expect('<'); isMap {
		a = ir.AffineMap(p.AffineMap())
	} else {
		a = ir.IntegerSet(p.IntegerSet())
	}
	p.expect('>')
	return a
}

func (p *parser) AffineMap() affine.Map {
	r := p.openAffine()
	defer r.close()
	r.declarations()
	p.Expect("->")
	var results []affine.Expr
	for more := p.opens('(', ')'); more; more = p.continues(')') {
		results = append(results, r.sum())
	}
	return affine.NewMap(r.numDims, r.numSymbols, results...)
}

func (p *parser) IntegerSet() affine.Set {
	r := p.openAffine()
	defer r.close()
	r.declarations()
	p.expect(':')
	var constraints []affine.Constraint
	for more := p.opens('(', ')'); more; more = p.continues(')') {
		constraints = append(constraints, r.constraint())
	}
	return affine.NewSet(r.numDims, r.numSymbols, constraints...)
}

func (p *parser) AffineExpr(names map[string]affine.Expr) affine.Expr {
	r := p.openAffine()
	defer r.close()
	r.given = names
	return r.sum()
}

func (p *parser) AffineMapOfOperands(open, end string) (affine.Map, []ir.Operand) {
	r := p.openAffine()
	defer r.close()
	r.ofOperands = true
	results := make([]affine.Expr, 0, 4)
	p.List(open, end, func() { results = append(results, r.sum()) })
	return affine.NewMap(len(r.dims), len(r.symbols), results...), append(r.dims, r.symbols...)
}

func (p *parser) AffineExprOfOperands() (e affine.Expr, dims, symbols []ir.Operand) {
	r := p.openAffine()
	defer r.close()
	r.ofOperands = true
	e = r.sum()
	return e, r.dims, r.symbols
}

// declarations reads (d0, d1)[s0].
func (r *affineReader) declarations() {
	for more := r.opens('(', ')'); more; more = r.continues(')') {
		r.declare(affine.Dim(r.numDims))
		r.numDims++
	}
	for more := r.tok.kind == '[' && r.opens('[', ']'); more; more = r.continues(']') {
		r.declare(affine.Symbol(r.numSymbols))
		r.numSymbols++
	}
}

func (r *affineReader) declare(leaf affine.Expr) {
	if r.tok.kind != tokWord {
		panic(r.missing("the name of a dimension or symbol"))
	}
	if r.affineNames.add(r.text(), leaf) != nil {
		r.Errorf("%s is declared twice", r.found())
	}
	r.advance()
}

func (r *affineReader) constraint() affine.Constraint {
	lhs := r.sum()
	relation := r.tok.kind
	if !r.accept('>') && !r.accept('<') && !r.accept('=') || !r.accept('=') {
		r.unexpected(`">=", "<=" or "=="`)
	}
	rhs := r.sum()
	if relation == '<' {
		lhs, rhs = rhs, lhs
	}
	return affine.Constraint{Expr: lhs.Sub(rhs), Equal: relation == '='}
}

func (r *affineReader) bounded(e affine.Expr) affine.Expr {
	if limit := min(maxAffineDepth, r.limits.Nesting); e.Depth() > limit {
		r.Errorf("the affine expression nests past the limit of %d levels", limit)
	}
	return e
}

func (r *affineReader) sum() affine.Expr {
	for e := r.product(); ; e = r.bounded(e) {
		switch {
		case r.accept('+'):
			e = e.Add(r.product())
		case r.accept('-'):
			e = e.Sub(r.product())
		default:
			return e
		}
	}
}

func (r *affineReader) product() affine.Expr {
	for e := r.factor(); ; e = r.bounded(e) {
		var kind affine.Kind
		switch r.text() {
		case "*":
			kind = affine.KindMul
		case "floordiv":
			kind = affine.KindFloorDiv
		case "ceildiv":
			kind = affine.KindCeilDiv
		case "mod":
			kind = affine.KindMod
		default:
			return e
		}
		at, operator := r.Pos(), r.take()
		rhs := r.factor()
		switch {
		case rhs.IsSymbolic():
		case kind != affine.KindMul:
			r.ErrorAt(at, "this is not affine: the right side of %s may have only constants and symbols", operator)
		case !e.IsSymbolic():
			r.ErrorAt(at, "this is not affine: one side of * may have only constants and symbols")
		}
		e = affine.Binary(kind, e, rhs)
	}
}

func (r *affineReader) factor() (e affine.Expr) {
	switch r.tok.kind {
	case tokInteger:
		return affine.Const(int64(r.unsigned("an affine constant", math.MaxInt64)))
	case tokWord:
		return r.named()
	case '%':
		return r.operand(false)
	case '(':
		r.advance()
		r.descend()
		e = r.sum()
		r.expect(')')
	case '-':
		r.advance()
		// The least number is the one whose digits alone are out of range.
		if r.tok.kind == tokInteger && r.text() == "9223372036854775808" {
			r.advance()
			return affine.Const(math.MinInt64)
		}
		r.descend()
		e = r.bounded(r.factor().Neg())
	default:
		r.unexpected("an affine expression")
	}
	r.ascend()
	return e
}

func (r *affineReader) named() affine.Expr {
	if r.ofOperands && r.Accept("symbol") {
		r.expect('(')
		e := r.operand(true)
		r.expect(')')
		return e
	}
	e, ok := r.given[r.text()]
	if declared := r.affineNames.find(r.text()); declared != nil {
		e = *declared
	} else if !ok {
		r.ErrorAt(r.Pos(), "%s is not a dimension or a symbol here", r.found())
	}
	r.advance()
	return e
}

func (r *affineReader) operand(isSymbol bool) affine.Expr {
	if !r.ofOperands {
		r.unexpected("a dimension, a symbol or a constant")
	}
	operand := r.Operand()
	list, leaf := &r.dims, affine.Dim(len(r.dims))
	if isSymbol {
		list, leaf = &r.symbols, affine.Symbol(len(r.symbols))
	}
	if known := r.affineNames.add(r.src[operand.Pos:r.consumed], leaf); known != nil {
		return *known
	}
	*list = append(*list, operand)
	return leaf
}
