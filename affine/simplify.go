package affine

import (
	"cmp"
	"slices"
)

// Simplify rewrites e as a sum with like terms collected and common factors
// cancelled from divisions. e may use only the first numDims dimensions and
// numSymbols symbols. Terms are not collected if that would overflow, or if e
// divides by a constant below 1.
func (e Expr) Simplify(numDims, numSymbols int) Expr {
	e.checkInputs(numDims, numSymbols)
	if !e.IsPureAffine() {
		e = cancelSymbols(e)
	}
	var f flattener
	flat := f.flatten(e)
	simple := f.build(flat)
	if !e.IsPureAffine() && simple != e {
		simple = f.build(f.groupByPosition(flat))
	}
	if f.failed {
		return e
	}
	return simple
}

// The classes of column, in the order in which their terms are summed.
const (
	dimColumn = iota
	symbolColumn
	localColumn
	constColumn
)

// A term is a multiple of a dimension, a symbol, a local or the number 1.
type term struct {
	class       int
	position    int
	coefficient int64
}

func compareColumns(a, b term) int {
	return cmp.Or(cmp.Compare(a.class, b.class), cmp.Compare(a.position, b.position))
}

// A flattener turns expressions into sums: terms sorted by column, none zero.
// It gives each part that is not linear a column of its own, a local.
type flattener struct {
	locals    []Expr
	positions map[Expr]int // the index of each of locals
	failed    bool         // once set, results mean nothing
}

func (f *flattener) flatten(e Expr) []term {
	switch e.Kind() {
	case KindConst:
		return f.scale([]term{{constColumn, 0, 1}}, e.value)
	case KindDim:
		return []term{{dimColumn, e.Position(), 1}}
	case KindSymbol:
		return []term{{symbolColumn, e.Position(), 1}}
	}
	kind, lhs, rhs := e.Kind(), f.flatten(e.node.lhs), f.flatten(e.node.rhs)
	c, isConst := e.node.rhs.Const()
	switch {
	case kind == KindAdd:
		return f.add(lhs, rhs)
	case !isConst:
		return f.local(Binary(kind, f.build(lhs), f.build(rhs)))
	case kind == KindMul:
		return f.scale(lhs, c)
	case c < 1:
		f.failed = true
		return nil
	case kind == KindMod:
		return f.add(lhs, f.scale(f.divide(KindFloorDiv, lhs, c), -c))
	}
	return f.divide(kind, lhs, c)
}

// add may change sum.
func (f *flattener) add(sum, more []term) []term {
	for _, t := range more {
		i, found := slices.BinarySearchFunc(sum, t, compareColumns)
		if !found {
			sum = slices.Insert(sum, i, t)
		} else if sum[i].coefficient = f.check(addExact(sum[i].coefficient, t.coefficient)); sum[i].coefficient == 0 {
			sum = slices.Delete(sum, i, i+1)
		}
	}
	return sum
}

// scale may change sum.
func (f *flattener) scale(sum []term, c int64) []term {
	if c == 0 {
		return nil
	}
	for i := range sum {
		sum[i].coefficient = f.check(mulExact(sum[i].coefficient, c))
	}
	return sum
}

func (f *flattener) check(v int64, ok bool) int64 {
	f.failed = f.failed || !ok
	return v
}

// divide needs a positive divisor, and leaves sum as it is.
func (f *flattener) divide(kind Kind, sum []term, divisor int64) []term {
	common := divisor
	for _, t := range sum {
		common = gcd(common, abs(t.coefficient))
	}
	sum = slices.Clone(sum)
	for i := range sum {
		sum[i].coefficient /= common
	}
	if common == divisor {
		return sum
	}
	return f.local(f.build(sum).div(kind, Const(divisor/common)))
}

func (f *flattener) local(e Expr) []term {
	position, ok := f.positions[e]
	if !ok {
		if f.positions == nil {
			f.positions = map[Expr]int{}
		}
		position = len(f.locals)
		f.positions[e] = position
		f.locals = append(f.locals, e)
	}
	return []term{{localColumn, position, 1}}
}

func (f *flattener) column(t term) Expr {
	switch t.class {
	case dimColumn:
		return Dim(t.position)
	case symbolColumn:
		return Symbol(t.position)
	case localColumn:
		return f.locals[t.position]
	}
	return Const(1)
}

// build adds up the terms in the order given.
func (f *flattener) build(sum []term) Expr {
	// A long sum is deeper than the tree it came from.
	const depthLimit = MaxDepth - 16
	var e Expr
	for _, t := range sum {
		x := f.column(t)
		if f.failed = f.failed || max(e.Depth(), x.Depth()) > depthLimit; f.failed {
			return Expr{}
		}
		e = e.Add(x.Mul(Const(t.coefficient)))
	}
	return e
}

// groupByPosition reorders a sum as MLIR does for one that is not purely
// affine: by the position of each term's first variable, as in
// d0 + d0 * s0 + s0 + d1. Nested terms and the constant come last.
func (f *flattener) groupByPosition(sum []term) []term {
	key := func(t term) []int {
		lhs, rhs := f.column(t), Const(1)
		if lhs.Kind().IsBinary() {
			lhs, rhs = lhs.node.lhs, lhs.node.rhs
		} else if t.class == localColumn {
			return []int{maxInputs}
		}
		switch {
		case !lhs.isVariable() || rhs.Kind().IsBinary():
			return []int{maxInputs}
		case t.class == dimColumn:
			return []int{lhs.Position(), 0}
		case lhs.Kind() == KindSymbol:
			return []int{lhs.Position(), 3}
		case rhs.isConst():
			return []int{lhs.Position(), 1, -t.position}
		}
		return []int{lhs.Position(), 2, rhs.Position()}
	}
	slices.SortStableFunc(sum, func(a, b term) int { return slices.Compare(key(a), key(b)) })
	return sum
}

// cancelSymbols resolves divisions by a symbol that is a factor of the dividend.
func cancelSymbols(e Expr) Expr {
	kind := e.Kind()
	if !kind.IsBinary() {
		return e
	}
	lhs, rhs := cancelSymbols(e.node.lhs), cancelSymbols(e.node.rhs)
	if kind == KindMod && isRoundedDown(lhs, rhs) {
		return Const(0)
	}
	if kind != KindAdd && kind != KindMul && rhs.Kind() == KindSymbol {
		// As in MLIR, the factor must show in the dividend as it was written.
		if _, ok := divideBySymbol(kind, e.node.lhs, rhs); ok {
			if kind == KindMod {
				return Const(0)
			}
			if quotient, ok := divideBySymbol(kind, lhs, rhs); ok {
				return quotient
			}
		}
	}
	return Binary(kind, lhs, rhs)
}

// divideBySymbol returns e divided by symbol, if the symbol cancels. The
// quotient is rounded as kind says; for KindMod it is exact.
func divideBySymbol(kind Kind, e, symbol Expr) (Expr, bool) {
	const exact = KindMod
	switch {
	case e == symbol:
		return Const(1), true
	case !e.Kind().IsBinary():
		return e, e == Const(0)
	}
	lhs, rhs := e.node.lhs, e.node.rhs
	switch e.Kind() {
	case KindMul:
		if x, ok := divideBySymbol(exact, lhs, symbol); ok {
			return x.Mul(rhs), true
		}
		y, ok := divideBySymbol(exact, rhs, symbol)
		return lhs.Mul(y), ok
	case KindAdd, KindMod:
		// Rounding distributes over a sum only if one side needs none.
		lhsKind := exact
		y, ok := divideBySymbol(exact, rhs, symbol)
		if e.Kind() == KindAdd {
			if ok {
				lhsKind = kind
			} else if kind != exact {
				y, ok = divideBySymbol(kind, rhs, symbol)
			}
		}
		if ok {
			if x, ok := divideBySymbol(lhsKind, lhs, symbol); ok {
				return Binary(e.Kind(), x, y), true
			}
		}
	case kind:
		// Two divisions that round the same way can be done in either order.
		if x, ok := divideBySymbol(kind, lhs, symbol); ok {
			return x.div(kind, rhs), true
		}
	}
	return Expr{}, false
}

// isRoundedDown reports whether e is x - x mod step, with its terms in any order.
func isRoundedDown(e, step Expr) bool {
	summands := e.appendSummands(nil)
	for i, summand := range summands {
		remainder, c := summand.coefficient()
		x, divisor, ok := remainder.split(KindMod)
		if !ok || c != -1 || divisor != step {
			continue
		}
		var rest Expr
		for j, other := range summands {
			if j != i {
				rest = rest.Add(other)
			}
		}
		var f flattener
		if f.build(f.flatten(rest.Sub(x))) == Const(0) && !f.failed {
			return true
		}
	}
	return false
}

func (e Expr) appendSummands(dst []Expr) []Expr {
	if lhs, rhs, ok := e.split(KindAdd); ok {
		return rhs.appendSummands(lhs.appendSummands(dst))
	}
	return append(dst, e)
}
