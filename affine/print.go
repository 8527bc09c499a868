package affine

import "strconv"

// String returns e as MLIR prints it, such as "d0 * 2 - s0".
func (e Expr) String() string { return string(e.Append(nil, nil)) }

// Append appends e's text to dst. If name is not nil, it appends each dimension
// and symbol in place of d0 or s0; it is not called for constants.
func (e Expr) Append(dst []byte, name func(dst []byte, leaf Expr) []byte) []byte {
	switch kind := e.Kind(); {
	case kind == KindConst:
		return strconv.AppendInt(dst, e.value, 10)
	case kind == KindAdd:
		return e.node.rhs.appendTerm(e.node.lhs.Append(dst, name), name)
	case kind == KindMul && e.node.rhs == Const(-1):
		return e.node.lhs.appendOperand(append(dst, '-'), name)
	case kind.IsBinary():
		spellings := [...]string{KindMul: " * ", KindMod: " mod ", KindFloorDiv: " floordiv ", KindCeilDiv: " ceildiv "}
		dst = append(e.node.lhs.appendOperand(dst, name), spellings[kind]...)
		return e.node.rhs.appendOperand(dst, name)
	case name != nil:
		return name(dst, e)
	case kind == KindDim:
		return strconv.AppendInt(append(dst, 'd'), e.value, 10)
	}
	return strconv.AppendInt(append(dst, 's'), e.value, 10)
}

// appendOperand appends e, in parentheses unless it is a leaf.
func (e Expr) appendOperand(dst []byte, name func([]byte, Expr) []byte) []byte {
	if !e.Kind().IsBinary() {
		return e.Append(dst, name)
	}
	return append(e.Append(append(dst, '('), name), ')')
}

// appendTerm appends the right operand of a sum, after a plus or a minus sign.
func (e Expr) appendTerm(dst []byte, name func([]byte, Expr) []byte) []byte {
	switch x, c := e.coefficient(); {
	case e.isConst() && e.value < 0:
		return strconv.AppendInt(append(dst, " - "...), -e.value, 10)
	case c == -1 && x.Kind() == KindAdd:
		return x.appendOperand(append(dst, " - "...), name)
	case c == -1:
		return x.Append(append(dst, " - "...), name)
	case c < 0:
		dst = x.appendOperand(append(dst, " - "...), name)
		return strconv.AppendInt(append(dst, " * "...), -c, 10)
	}
	return e.Append(append(dst, " + "...), name)
}

// String returns m as MLIR prints it, such as "(d0)[s0] -> (d0 + s0)".
func (m Map) String() string { return string(m.Append(nil)) }

// Append appends m's text to dst.
func (m Map) Append(dst []byte) []byte { return m.data().append(dst, " -> (") }

// String returns s as MLIR prints it, such as "(d0) : (d0 - 1 >= 0)".
func (s Set) String() string { return string(s.Append(nil)) }

// Append appends s's text to dst.
func (s Set) Append(dst []byte) []byte { return s.data().append(dst, " : (") }

func (l *list) append(dst []byte, separator string) []byte {
	dst = append(appendVariables(append(dst, '('), 'd', l.numDims), ')')
	if l.numSymbols > 0 {
		dst = append(appendVariables(append(dst, '['), 's', l.numSymbols), ']')
	}
	dst = append(dst, separator...)
	for i, e := range l.exprs {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		dst = e.Append(dst, nil)
		switch {
		case l.equal == nil:
		case l.equal[i]:
			dst = append(dst, " == 0"...)
		default:
			dst = append(dst, " >= 0"...)
		}
	}
	return append(dst, ')')
}

func appendVariables(dst []byte, prefix byte, n int) []byte {
	for i := range n {
		if i > 0 {
			dst = append(dst, ", "...)
		}
		dst = strconv.AppendInt(append(dst, prefix), int64(i), 10)
	}
	return dst
}
