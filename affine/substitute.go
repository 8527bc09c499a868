package affine

// Replace substitutes dims[i] for dimension i and symbols[i] for symbol i, all
// at once. Variables past the end of their slice stay as they are.
func (e Expr) Replace(dims, symbols []Expr) Expr {
	return e.rewrite(func(x Expr) (Expr, bool) {
		switch {
		case x.Kind() == KindDim && x.Position() < len(dims):
			return dims[x.value], true
		case x.Kind() == KindSymbol && x.Position() < len(symbols):
			return symbols[x.value], true
		}
		return x, false
	})
}

// ReplaceExpr substitutes to for every occurrence of the subexpression from.
func (e Expr) ReplaceExpr(from, to Expr) Expr {
	return e.rewrite(func(x Expr) (Expr, bool) { return to, x == from })
}

// Compose substitutes m's results for e's dimensions. Symbols stay as they are.
func (e Expr) Compose(m Map) Expr {
	e.checkInputs(m.NumResults(), maxInputs)
	return e.Replace(m.data().exprs, nil)
}

// ShiftDims adds shift to the position of each dimension from offset upward.
func (e Expr) ShiftDims(shift, offset int) Expr { return e.shift(KindDim, Dim, shift, offset) }

// ShiftSymbols adds shift to the position of each symbol from offset upward.
func (e Expr) ShiftSymbols(shift, offset int) Expr { return e.shift(KindSymbol, Symbol, shift, offset) }

func (e Expr) shift(kind Kind, variable func(int) Expr, shift, offset int) Expr {
	return e.rewrite(func(x Expr) (Expr, bool) {
		if x.Kind() != kind || x.Position() < offset {
			return x, false
		}
		return variable(x.Position() + shift), true
	})
}

// rewrite replaces the outermost subexpressions that replace accepts, and
// simplifies whatever holds them.
func (e Expr) rewrite(replace func(Expr) (Expr, bool)) Expr {
	if x, ok := replace(e); ok {
		return x
	}
	if !e.Kind().IsBinary() {
		return e
	}
	lhs, rhs := e.node.lhs.rewrite(replace), e.node.rhs.rewrite(replace)
	if lhs == e.node.lhs && rhs == e.node.rhs {
		return e
	}
	return Binary(e.Kind(), lhs, rhs)
}

// Eval computes e from a value for each variable that it uses. Sums and
// products wrap around. It reports false for a division by zero, a quotient
// that overflows, or a mod by less than 1.
func (e Expr) Eval(dims, symbols []int64) (int64, bool) {
	e.checkInputs(len(dims), len(symbols))
	return e.eval(dims, symbols)
}

func (e Expr) eval(dims, symbols []int64) (int64, bool) {
	switch e.Kind() {
	case KindConst:
		return e.value, true
	case KindDim:
		return dims[e.value], true
	case KindSymbol:
		return symbols[e.value], true
	}
	a, lhsOK := e.node.lhs.eval(dims, symbols)
	b, rhsOK := e.node.rhs.eval(dims, symbols)
	switch {
	case !lhsOK || !rhsOK:
		return 0, false
	case e.Kind() == KindAdd:
		return a + b, true
	case e.Kind() == KindMul:
		return a * b, true
	}
	return divide(e.Kind(), a, b)
}
