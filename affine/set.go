package affine

// Constraint requires Expr == 0 if Equal is set, and Expr >= 0 otherwise.
type Constraint struct {
	Expr  Expr
	Equal bool
}

// Set holds the integer points that meet all of its constraints. The zero value
// is () : (0 == 0).
type Set struct {
	list *list // nil for () : (0 == 0)
}

var zeroSet = list{exprs: []Expr{{}}, equal: []bool{true}}

func (s Set) data() *list {
	if s.list == nil {
		return &zeroSet
	}
	return s.list
}

// NewSet returns the set with these constraints, which may use only the first
// numDims dimensions and numSymbols symbols. Given none, the set has the one
// constraint 0 == 0, as in MLIR's text.
func NewSet(numDims, numSymbols int, constraints ...Constraint) Set {
	if len(constraints) == 0 {
		return newSet(numDims, numSymbols, zeroSet.exprs, zeroSet.equal)
	}
	exprs, equal := make([]Expr, 0, 8), make([]bool, 0, 8)
	for _, c := range constraints {
		exprs, equal = append(exprs, c.Expr), append(equal, c.Equal)
	}
	return newSet(numDims, numSymbols, exprs, equal)
}

func newSet(numDims, numSymbols int, exprs []Expr, equal []bool) Set {
	if numDims == 0 && numSymbols == 0 && len(exprs) == 1 && exprs[0] == Const(0) && equal[0] {
		return Set{}
	}
	return Set{internList(numDims, numSymbols, exprs, equal)}
}

// EmptySet returns the set whose one constraint is 1 == 0.
func EmptySet(numDims, numSymbols int) Set {
	return NewSet(numDims, numSymbols, Constraint{Const(1), true})
}

// IsCanonicalEmpty reports whether s is one that [EmptySet] returns. Other sets
// may have no points too.
func (s Set) IsCanonicalEmpty() bool {
	return s.NumConstraints() == 1 && s.Constraint(0) == Constraint{Const(1), true}
}

// NumDims returns the number of dimensions.
func (s Set) NumDims() int { return s.data().numDims }

// NumSymbols returns the number of symbols.
func (s Set) NumSymbols() int { return s.data().numSymbols }

// NumInputs returns the number of dimensions and symbols together.
func (s Set) NumInputs() int { return s.NumDims() + s.NumSymbols() }

// NumConstraints returns the number of constraints, which is at least 1.
func (s Set) NumConstraints() int { return len(s.data().exprs) }

// NumEqualities returns the number of constraints of the form e == 0.
func (s Set) NumEqualities() int {
	n := 0
	for _, equal := range s.data().equal {
		if equal {
			n++
		}
	}
	return n
}

// NumInequalities returns the number of constraints of the form e >= 0.
func (s Set) NumInequalities() int { return s.NumConstraints() - s.NumEqualities() }

// Constraint returns constraint i.
func (s Set) Constraint(i int) Constraint {
	checkIndex("constraint", i, s.NumConstraints())
	return Constraint{s.data().exprs[i], s.data().equal[i]}
}

// Constraints returns a copy of the constraints.
func (s Set) Constraints() []Constraint {
	constraints := make([]Constraint, s.NumConstraints())
	for i := range constraints {
		constraints[i] = s.Constraint(i)
	}
	return constraints
}

// Hash returns a hash that is the same for equal sets.
func (s Set) Hash() uint64 { return s.data().hash }

// Replace substitutes an expression for every dimension and symbol, giving a
// set with numDims dimensions and numSymbols symbols.
func (s Set) Replace(dims, symbols []Expr, numDims, numSymbols int) Set {
	l := s.data()
	l.checkArguments(len(dims), len(symbols))
	return newSet(numDims, numSymbols, l.apply(func(e Expr) Expr { return e.Replace(dims, symbols) }), l.equal)
}
