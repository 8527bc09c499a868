package ir

const functionTypeAttr = "function_type"

// FunctionTypeOf returns the signature of an op with the trait [Function], or nil if op has
// none. That is a [FunctionType] unless the op's dialect has its own, as llvm does.
func FunctionTypeOf(op Op) Type {
	attr, _ := operation(op).Attr(functionTypeAttr).(TypeAttr)
	return attr.value
}

// SetFunctionType changes the signature of a function. Its body and its callers stay as
// they are.
func SetFunctionType(op Op, t Type) { operation(op).SetAttr(functionTypeAttr, TypeAttrOf(t)) }

// Callee returns what op calls: a value, or if that is nil a symbol, which
// [SymbolTables.Resolve] finds. It reports false if op is not a call.
func Callee(op Op) (symbol SymbolRefAttr, value *Value, ok bool) {
	call := operation(op)
	callee := call.Def().Callee
	if callee == nil {
		return SymbolRefAttr{}, nil, false
	}
	symbol, value = callee(call)
	return symbol, value, true
}
