package rewrite

import (
	"slices"
	"strconv"

	"github.com/gomlir/gomlir/ir"
)

// A Conversion rewrites ops until they suit a target. Goroutines may share one.
//
// It visits ops in preorder. The first pattern that matches an op which is not legal is
// applied for good, and the ops that it makes are converted in turn. Where the two sides
// of a use disagree on a type, a cast bridges them until both are converted.
//
// A conversion that fails leaves its work half done; convert a clone to keep the original.
type Conversion struct {
	Target   *Target
	Patterns *Set
	// Types may be nil if no type changes.
	Types   *TypeConverter
	Folding Folding
	// KeepCasts leaves the bridges that are still needed at the end as unrealized conversion
	// casts. Otherwise Types must be able to make real ops of them.
	KeepCasts bool
}

// Folding is when a [Conversion] tries to fold an op that is not legal.
type Folding uint8

// The times to fold.
const (
	FoldNever Folding = iota
	FoldBeforePatterns
	FoldAfterPatterns
)

// Partial converts what it can in root. It returns an [*ir.Error] that names the ops
// which remain although the target says that they are illegal.
//
// Root itself is converted only if it is illegal, and only in place.
func (c Conversion) Partial(root ir.Op) error { return c.run(root, false) }

// Full is [Conversion.Partial], but an op that the target has no opinion on must go too.
func (c Conversion) Full(root ir.Op) error { return c.run(root, true) }

const (
	// maxChain bounds the patterns that lead from an original op to a legal one.
	maxChain = 4096
	// maxConversionSweeps bounds the search for ops that patterns made without telling.
	maxConversionSweeps = 100
	maxReported         = 10
)

// A converter is one run of a conversion.
type converter struct {
	Conversion
	bridges
	rewriter *Rewriter
	full     bool
	rules    map[*ir.OpDef]targetRule
	// stuck has the ops that nothing more can be done for, with the reasons given.
	stuck map[*ir.Operation][]reason
	// chain is the patterns that led to the op being converted.
	chain   []link
	running *Pattern
	reasons []reason
	queue   []*ir.Operation // a stack of what the patterns in chain made
	matched map[*Pattern]bool
}

type link struct {
	pattern *Pattern // nil for a fold
	op      *ir.Operation
}

type reason struct {
	pattern *Pattern
	text    string
}

func (c Conversion) run(root ir.Op, full bool) error {
	v := &converter{
		Conversion: c, rewriter: newRewriter(root), full: full,
		rules: map[*ir.OpDef]targetRule{}, stuck: map[*ir.Operation][]reason{}, matched: map[*Pattern]bool{},
	}
	v.rewriter.conversion = v
	err := v.sweeps()
	bridgeErr := v.resolveBridges(err == nil && !c.KeepCasts)
	if err != nil {
		return err
	}
	return bridgeErr
}

func (c *converter) sweeps() error {
	for sweep := 0; ; sweep++ {
		ops := c.unconverted()
		if !slices.ContainsFunc(ops, func(op *ir.Operation) bool { return !c.isStuck(op) }) {
			return c.report(ops)
		}
		if sweep == maxConversionSweeps {
			names := map[string]bool{}
			for p := range c.matched {
				names[strconv.Quote(p.Name)] = true
			}
			return endless(ops[len(ops)-1], names)
		}
		if sweep < maxConversionSweeps/2 {
			clear(c.matched)
		}
		for _, op := range ops {
			if err := c.convert(op); err != nil {
				return err
			}
		}
	}
}

func endless(op *ir.Operation, patterns map[string]bool) error {
	return op.Errorf("its conversion does not end; still matching: %s", listed(patterns))
}

func (c *converter) isStuck(op *ir.Operation) bool {
	_, stuck := c.stuck[op]
	return stuck
}

func (c *converter) rule(op *ir.Operation) targetRule {
	rule, ok := c.rules[op.Def()]
	if !ok {
		rule = c.Target.ruleFor(op.Name())
		c.rules[op.Def()] = rule
	}
	return rule
}

// needsWork reports whether op must go, or may go and has a way to.
func (c *converter) needsWork(op *ir.Operation, rule targetRule) bool {
	switch {
	case c.isBridge(op):
		return false
	case rule.isLegal != nil:
		return !rule.isLegal(op)
	case op == c.rewriter.root:
		return false
	}
	return c.full || c.Folding != FoldNever || len(c.Patterns.matching(op)) > 0
}

func (c *converter) unconverted() (ops []*ir.Operation) {
	ir.Inspect(c.rewriter.root, func(op *ir.Operation) bool {
		rule := c.rule(op)
		if c.needsWork(op, rule) {
			ops = append(ops, op)
		}
		return !rule.coversInner
	})
	return ops
}

// isCovered reports whether op has left the root, or lies in an op that is legal throughout.
func (c *converter) isCovered(op *ir.Operation) bool {
	for op != c.rewriter.root {
		if op = op.Parent(); op == nil || c.rule(op).coversInner {
			return true
		}
	}
	return false
}

func (c *converter) convert(op *ir.Operation) error {
	if op.IsErased() || !c.needsWork(op, c.rule(op)) || c.isStuck(op) || c.isCovered(op) {
		return nil
	}
	if len(c.chain) == maxChain {
		names := map[string]bool{}
		for _, l := range c.chain[maxChain/2:] {
			if l.pattern == nil {
				names["a fold"] = true
			} else {
				names[strconv.Quote(l.pattern.Name)] = true
			}
		}
		return endless(op, names)
	}
	pattern, ok := c.step(op)
	if !ok {
		c.stuck[op] = slices.Clone(c.reasons)
		return nil
	}
	start := len(c.queue)
	c.queue = append(append(append(c.queue, c.rewriter.created...), c.rewriter.changed...), op)
	c.chain = append(c.chain, link{pattern, op})
	for i, end := start, len(c.queue); i < end; i++ {
		if err := c.convert(c.queue[i]); err != nil {
			return err
		}
	}
	c.chain, c.queue = c.chain[:len(c.chain)-1], c.queue[:start]
	return nil
}

// step applies one pattern, or a fold, for which it returns nil.
func (c *converter) step(op *ir.Operation) (*Pattern, bool) {
	c.reasons = c.reasons[:0]
	canFold := op != c.rewriter.root
	if c.Folding == FoldBeforePatterns && canFold && c.rewriter.fold(op) {
		return nil, true
	}
	for _, p := range c.Patterns.matching(op) {
		// A pattern edits an op in place only once.
		if slices.Contains(c.chain, link{p, op}) {
			continue
		}
		if c.running = p; c.rewriter.try(p, op) {
			c.matched[p] = true
			return p, true
		}
	}
	return nil, c.Folding == FoldAfterPatterns && canFold && c.rewriter.fold(op)
}

func (c *converter) decline(text string) {
	c.reasons = append(c.reasons, reason{c.running, text})
}

// report returns an error for the ops that must go.
func (c *converter) report(stuck []*ir.Operation) error {
	var diagnostics []ir.Diagnostic
	for _, op := range stuck {
		what := "is illegal"
		if c.rule(op).isLegal == nil {
			if what = "is not listed as legal"; !c.full {
				continue
			}
		}
		err := op.Errorf("%s, and no pattern converts it", what)
		for _, r := range c.stuck[op] {
			err = err.Notef(op.Location(), "pattern %q declines: %s", r.pattern.Name, r.text)
		}
		if diagnostics = append(diagnostics, err.Diagnostics...); len(diagnostics) == maxReported {
			break
		}
	}
	if diagnostics == nil {
		return nil
	}
	return &ir.Error{Diagnostics: diagnostics}
}
