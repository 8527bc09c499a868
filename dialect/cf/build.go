package cf

import "github.com/gomlir/gomlir/ir"

// Branch builds a jump to dest, which gets args.
func Branch(b *ir.Builder, dest *ir.Block, args ...*ir.Value) BranchOp {
	state := ir.OpState{Operands: args, Successors: []*ir.Block{dest}}
	return BranchOp{ir.ViewOf(b.Build(Dialect.Op(BranchOp{}.OpName()), state))}
}

// CondBranch builds a jump to one of two blocks, each followed by its arguments.
func CondBranch(b *ir.Builder, condition *ir.Value, then *ir.Block, thenArgs []*ir.Value, otherwise *ir.Block, otherwiseArgs []*ir.Value) CondBranchOp {
	state := ir.OpState{Successors: []*ir.Block{then, otherwise}}
	state.AddOperandGroup(condition)
	state.AddOperandGroup(thenArgs...)
	state.AddOperandGroup(otherwiseArgs...)
	return CondBranchOp{ir.ViewOf(b.Build(Dialect.Op(CondBranchOp{}.OpName()), state))}
}

// A Case is where a [Switch] goes for one value of its flag.
type Case struct {
	Value int64
	Dest  *ir.Block
	Args  []*ir.Value
}

// Switch builds a jump to the case that has the value of flag, or else to fallback.
func Switch(b *ir.Builder, flag *ir.Value, fallback *ir.Block, fallbackArgs []*ir.Value, cases ...Case) SwitchOp {
	state := ir.OpState{Successors: []*ir.Block{fallback}}
	var args []*ir.Value
	var values []ir.Attribute
	var sizes []int32
	for _, c := range cases {
		state.Successors, args = append(state.Successors, c.Dest), append(args, c.Args...)
		values, sizes = append(values, ir.Int(flag.Type(), c.Value)), append(sizes, int32(len(c.Args)))
	}
	state.AddOperandGroup(flag)
	state.AddOperandGroup(fallbackArgs...)
	state.AddOperandGroup(args...)
	state.SetAttr(caseSegments, ir.DenseArray(sizes...))
	if len(cases) > 0 {
		state.SetAttr("case_values", ir.DenseOf(ir.VectorOf(flag.Type(), int64(len(cases))), values...))
	}
	return SwitchOp{ir.ViewOf(b.Build(Dialect.Op(SwitchOp{}.OpName()), state))}
}
