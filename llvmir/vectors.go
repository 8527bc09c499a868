package llvmir

import (
	"github.com/gomlir/gomlir/ir"
)

// This file has the intrinsics on vectors whose arguments are not simply the op's operands.

func (t ruleTable) addMasked() {
	for _, name := range [...]string{"masked.load", "masked.gather"} {
		t.add("intr."+name, rule{instruction: func(w *writer) {
			args := w.operandArguments(min(w.op.NumOperands(), 3))
			args = append(args, argument{t: w.resultType(), text: poison})
			w.callIntrinsic(name+w.suffix(w.resultType(), args[0].t), args[0], w.alignmentArgument(), args[1], args[2])
		}})
	}
	for _, name := range [...]string{"masked.store", "masked.scatter"} {
		t.add("intr."+name, rule{instruction: func(w *writer) {
			args := w.operandArguments(3)
			w.callIntrinsic(name+w.suffix(args[0].t, args[1].t), args[0], args[1], w.alignmentArgument(), args[2])
		}})
	}
}

func (w *writer) alignmentArgument() argument {
	return argument{t: ir.I32, text: w.checkedAlignment(max(w.bits("alignment"), 1))}
}

func (t ruleTable) addMatrices() {
	// arguments gives the operands, and then some attributes.
	arguments := func(w *writer, attrs ...string) []argument {
		args := w.operandArguments(w.op.NumOperands())
		for _, attr := range attrs {
			args = append(args, w.immediate(w.op.Attr(attr)))
		}
		return args
	}
	aligned := func(w *writer, matrix ir.Type) string {
		return " align " + decimal(w.layout.alignmentOf(scalarOf(matrix)))
	}

	t.add("intr.matrix.column.major.load", rule{instruction: func(w *writer) {
		args := arguments(w, "isVolatile", "rows", "columns")
		w.checkMatrix(w.resultType(), "rows", "columns")
		args[0].attrs = aligned(w, w.resultType())
		w.callIntrinsic("matrix.column.major.load"+w.suffix(w.resultType(), args[1].t), args...)
	}})
	t.add("intr.matrix.column.major.store", rule{instruction: func(w *writer) {
		args := arguments(w, "isVolatile", "rows", "columns")
		w.checkMatrix(args[0].t, "rows", "columns")
		args[1].attrs = aligned(w, args[0].t)
		w.callIntrinsic("matrix.column.major.store"+w.suffix(args[0].t, args[2].t), args...)
	}})
	t.add("intr.matrix.multiply", rule{instruction: func(w *writer) {
		args := arguments(w, "lhs_rows", "lhs_columns", "rhs_columns")
		w.checkMatrix(args[0].t, "lhs_rows", "lhs_columns")
		w.checkMatrix(args[1].t, "lhs_columns", "rhs_columns")
		w.checkMatrix(w.resultType(), "lhs_rows", "rhs_columns")
		w.callIntrinsic("matrix.multiply"+w.suffix(w.resultType(), args[0].t, args[1].t), args...)
	}})
	t.add("intr.matrix.transpose", rule{instruction: func(w *writer) {
		w.checkMatrix(w.resultType(), "rows", "columns")
		w.callIntrinsic("matrix.transpose"+w.suffix(w.resultType()), arguments(w, "rows", "columns")...)
	}})
}

func (w *writer) checkMatrix(t ir.Type, rows, columns string) {
	if lanesOf(t) != (lanes{count: int64(w.bits(rows) * w.bits(columns))}) || scalarWidth(t) == 0 {
		w.refuse("%s is no matrix of %d by %d numbers", t, w.bits(rows), w.bits(columns))
	}
}

// checkLanes returns the length that the vectors among some types have.
func (w *writer) checkLanes(types []ir.Type) (common lanes) {
	for _, t := range types {
		if each := lanesOf(t); each.count > 0 {
			if common.count > 0 && each != common {
				w.refuse("its vectors differ in length")
			}
			common = each
		}
	}
	return common
}
