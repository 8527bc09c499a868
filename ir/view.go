package ir

// A View is the one field of a typed view of an operation:
//
//	type AddOp struct{ ir.View }
//
//	func (AddOp) OpName() string { return "toy.add" }
type View struct{ op *Operation }

// Op returns the operation, which is nil for a zero view.
func (v View) Op() *Operation { return v.op }

// String returns the operation as text.
func (v View) String() string { return v.op.String() }

// TypedOp is the constraint that typed views satisfy.
type TypedOp interface {
	~struct{ View }
	// OpName returns the full name of the ops that the view is for.
	OpName() string
}

func (op *Operation) is(name string) bool { return op.def.Name == name && op.def.has(bitRegistered) }

// As returns a typed view of op, and reports whether op is of that kind. A nil op is
// of no kind, so the result of [Value.DefiningOp] can be passed as it is.
func As[T TypedOp](op Op) (view T, ok bool) {
	if op == nil {
		return view, false
	}
	o := op.Op()
	if o == nil || !o.live().is(view.OpName()) {
		return view, false
	}
	return T(struct{ View }{View{o}}), true
}

// Is reports whether op, which may be nil, is of the kind T.
func Is[T TypedOp](op Op) bool {
	_, ok := As[T](op)
	return ok
}

// ParentOf returns the nearest operation of the kind T around op.
func ParentOf[T TypedOp](op Op) (view T, ok bool) {
	for parent := operation(op).parent(); parent != nil && !ok; parent = parent.parent() {
		view, ok = As[T](parent)
	}
	return view, ok
}

// ViewOf returns the field for a typed view, without checking the op's kind. It is
// for a dialect's own code, which knows the kind; others use [As].
func ViewOf(op *Operation) View { return View{op} }
