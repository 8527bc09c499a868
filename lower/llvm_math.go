package lower

import (
	"github.com/gomlir/gomlir/dialect/llvm"
	"github.com/gomlir/gomlir/internal/kit/fold"
	"github.com/gomlir/gomlir/internal/kit/nearzero"
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/rewrite"
)

// The classes of floats that llvm.intr.is.fpclass tests for.
const (
	classNaN    = 0b00_0000_0011
	classFinite = 0b01_1111_1000
)

func (l *LLVM) mathPatterns() []rewrite.Pattern {
	names := map[string]string{"absf": "intr.fabs", "powf": "intr.pow"}
	for _, name := range []string{
		"acos", "asin", "atan", "atan2", "ceil", "copysign", "cos", "cosh", "ctpop", "exp", "exp2", "floor", "fma",
		"log", "log10", "log2", "round", "roundeven", "sin", "sinh", "sqrt", "tan", "tanh", "trunc",
	} {
		names[name] = "intr." + name
	}
	patterns := append(l.directs("math", names),
		l.ofOneRow("math.absi", func(s *site) *ir.Value { return llvm.Abs(s.b, s.out, s.in[0], false) }),
		l.ofOneRow("math.ctlz", func(s *site) *ir.Value { return llvm.CountLeadingZeros(s.b, s.in[0], false) }),
		l.ofOneRow("math.cttz", func(s *site) *ir.Value { return llvm.CountTrailingZeros(s.b, s.in[0], false) }),
		l.ofOneRow("math.isnan", func(s *site) *ir.Value { return llvm.IsFPClass(s.b, s.out, s.in[0], classNaN) }),
		l.ofOneRow("math.isfinite", func(s *site) *ir.Value {
			return llvm.IsFPClass(s.b, s.out, s.in[0], classFinite)
		}),
		l.pattern("math.fpowi", convertIntegerPower),
		l.pattern("math.sincos", convertSinCos),
		// expm1(x) => exp(x) - 1
		l.nearZero("math.expm1", func(s *site, t ir.Type, in []*ir.Value) *ir.Value {
			one := s.floatOne(t)
			return s.apply("llvm.fsub", s.apply("llvm.intr.exp", in[0]), one)
		}),
		// rsqrt(x) => 1 / sqrt(x)
		l.rowwise("math.rsqrt", func(s *site, t ir.Type, in []*ir.Value) *ir.Value {
			return s.apply("llvm.fdiv", s.floatOne(t), s.apply("llvm.intr.sqrt", in[0]))
		}),
	)
	if l.options.KeepLog1p {
		return patterns
	}
	// log1p(x) => log(1 + x)
	return append(patterns, l.nearZero("math.log1p", func(s *site, t ir.Type, in []*ir.Value) *ir.Value {
		return s.apply("llvm.intr.log", s.apply("llvm.fadd", s.floatOne(t), in[0]))
	}))
}

// nearZero returns a pattern that uses a rough formula only where approximations are allowed.
func (l *LLVM) nearZero(root string, rough rowFunc) rewrite.Pattern {
	exact := nearzero.Ops{
		Constant: llvm.Constant, Log: llvm.Log, Exp: llvm.Exp, Select: llvm.Select,
		Add: llvm.FAdd, Sub: llvm.FSub, Mul: llvm.FMul, Div: llvm.FDiv,
		Equal: func(b *ir.Builder, x, y *ir.Value) *ir.Value { return llvm.FCmp(b, x, y, llvm.FCmpPredicateOeq) },
	}
	return l.rowwise(root, func(s *site, t ir.Type, in []*ir.Value) *ir.Value {
		if nearzero.IsNeeded(s.op) {
			return exact.Expand(s.b, s.op, in[0])
		}
		return rough(s, t, in)
	})
}

// ofOneRow returns a pattern for an op that MLIR converts only on scalars and vectors of one dimension.
func (l *LLVM) ofOneRow(root string, build func(s *site) *ir.Value) rewrite.Pattern {
	return l.pattern(root, func(s *site) bool {
		if hasRows(s.op.Operand(0).Type()) {
			return s.r.Declinef("its vectors have several dimensions")
		}
		return s.hasRealFloats() && s.done(build(s))
	})
}

// apply is [site.like] for an op whose result has the type of its operands.
func (s *site) apply(name string, operands ...*ir.Value) *ir.Value {
	return sameAs(name)(s, operands[0].Type(), operands)
}

func (s *site) floatOne(t ir.Type) *ir.Value {
	return llvm.Constant(s.b, fold.Filled(t, ir.Float(ir.ElementTypeOf(t), 1)))
}

func convertIntegerPower(s *site) bool {
	if _, ok := s.in[1].Type().(ir.IntegerType); !ok {
		return s.r.Declinef("LLVM takes one exponent for a whole vector")
	}
	return s.hasRealFloats() && s.done(s.apply("llvm.intr.powi", s.in...))
}

func convertSinCos(s *site) bool {
	if hasRows(s.op.Operand(0).Type()) {
		return s.r.Declinef("its vectors have several dimensions")
	}
	if !s.hasRealFloats() {
		return false
	}
	pair := sameAs("llvm.intr.sincos")(s, llvm.NewStructType(s.out, s.out), s.in)
	return s.done(llvm.ExtractValue(s.b, pair, 0), llvm.ExtractValue(s.b, pair, 1))
}
