package ir_test

import (
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/internal/test/testkit"
	"github.com/gomlir/gomlir/ir"
)

func lines(ops iter.Seq[*ir.Operation]) (lines []int) {
	for op := range ops {
		lines = append(lines, testkit.Line(op.Location()))
	}
	return lines
}

func TestNavigation(t *testing.T) {
	s := newSample(t)
	testkit.Equal(t, s.neg.Parent(), s.scope)
	testkit.Equal(t, s.neg.ParentRegion().Index(), 0)
	testkit.Equal(t, s.f.Contains(s.neg) && !s.neg.Contains(s.f), true)
	testkit.Equal(t, s.entry.IsEntry() && !s.end.IsEntry(), true)
	testkit.Equal(t, s.entry.Terminator(), s.br)
	testkit.Equal(t, s.Body().Terminator(), nil)
	testkit.EqualSlices(t, s.entry.Successors(), s.end)
	testkit.EqualSlices(t, s.end.Predecessors(), s.entry)
	testkit.Equal(t, s.entry.Arg(1).Index(), 1)
	testkit.Equal(t, s.x.DefiningOp(), nil)
	testkit.Equal(t, s.x.HasOneUse(), true)
	testkit.Equal(t, s.erasedRegion.IsErased() && s.erasedBlock.IsErased() && s.erasedArg.IsErased(), true)

	f, ok := ir.ParentOf[testkit.FuncOp](s.neg)
	testkit.Equal(t, ok && f.Op() == s.f, true)
	testkit.Equal(t, ir.Is[testkit.AddOp](s.sum) && !ir.Is[testkit.AddOp](s.neg) && !ir.Is[testkit.AddOp](s.x.DefiningOp()), true)
	impostor := ir.Detached(ir.NewContext(ir.AllowUnregistered())).Create(ir.OpState{Name: "t.add"})
	testkit.Equal(t, ir.Is[testkit.AddOp](impostor), false)
}

func TestWalks(t *testing.T) {
	s := newSample(t)
	testkit.EqualSlices(t, lines(ir.Preorder(s.f)), 1, 2, 3, 4, 5, 6, 8, 10)
	testkit.EqualSlices(t, lines(ir.Postorder(s.f)), 2, 3, 5, 6, 4, 8, 10, 1)
	testkit.EqualSlices(t, lines(func(yield func(*ir.Operation) bool) {
		ir.Inspect(s.f, func(op *ir.Operation) bool { return yield(op) && op != s.scope })
	}), 1, 2, 3, 4, 8, 10)
	for _, walk := range []iter.Seq[*ir.Operation]{ir.Preorder(s), ir.Postorder(s)} {
		next, stop := iter.Pull(walk)
		_, ok := next()
		stop()
		testkit.Equal(t, ok, true)
	}
	visits := 0
	for add := range ir.Ops[testkit.AddOp](s) {
		visits++
		ir.After(add).Clone(add, nil)
	}
	testkit.Equal(t, visits, 1)
}

func TestInsertionPoints(t *testing.T) {
	s := newSample(t)
	for i, b := range []*ir.Builder{ir.AtStart(s.entry), ir.After(s.sum), ir.BeforeTerminator(s.entry), ir.AtEnd(s.entry)} {
		testkit.Build(b.At(ir.FileLoc("new", 100*(i+1), 1)), "use", nil)
		testkit.Build(b.At(ir.FileLoc("new", 100*(i+1)+1, 1)), "use", nil)
	}
	s.b.Insert(s.detached)
	testkit.EqualSlices(t, lines(s.entry.Ops()), 100, 101, 2, 0, 3, 200, 201, 4, 300, 301, 8, 400, 401)
	testkit.Equal(t, testkit.Build(s.b, "use", nil).Location(), s.sum.Location())

	var seen []*ir.Operation
	observed := s.b.Observed(func(op *ir.Operation) { seen = append(seen, op) })
	made := []*ir.Operation{testkit.Build(observed.In(s.end), "use", nil), observed.Clone(s.sum, nil)}
	testkit.Build(s.b, "use", nil)
	testkit.EqualSlices(t, seen, made...)

	seen = nil
	twice := testkit.Build(observed.Observed(func(op *ir.Operation) { seen = append(seen, op) }), "use", nil)
	testkit.EqualSlices(t, seen, twice, twice)
}

func TestBuilderSettings(t *testing.T) {
	isNumber := func(a ir.Attribute) bool { _, ok := a.(ir.IntegerAttr); return ok }
	one, two := ir.Attribute(ir.Int(ir.I8, 1)), ir.Attribute(ir.Int(ir.I8, 2))
	def := &ir.OpDef{Name: "d.op", NumRegions: 1, Attrs: []ir.AttrSlot{{Name: "level", Accepts: isNumber, Default: func() ir.Attribute { return one }}}}
	dialect := ir.NewDialect("d", ir.DialectDef{Ops: []*ir.OpDef{def}})
	b := ir.Detached(ir.NewContext())
	plain := b.Build(dialect.Op("d.op"), ir.OpState{})
	testkit.Equal(t, b.Context().Dialect("d"), dialect)

	with := b.With(ir.Named("", two), ir.Named("note", ir.Unit))
	op := with.Build(def, ir.OpState{})
	testkit.EqualSlices(t, op.Attrs(), ir.Named("level", two), ir.Named("note", ir.Unit))
	testkit.EqualSlices(t, with.In(op.Region(0).AddBlock()).Build(def, ir.OpState{}).Attrs(), ir.Named("level", one))
	plain.SetAttr("level", two)
	testkit.Equal(t, b.Build(def, ir.OpState{}).Attr("level"), one)
	testkit.Refused(t, "cannot be unit", func() { b.With(ir.Named("level", ir.Unit)).Build(def, ir.OpState{}) })
	testkit.Refused(t, "has no attribute that can be", func() { b.With(ir.Named("", ir.String("x"))).Build(def, ir.OpState{}) })
}

func TestGoLocations(t *testing.T) {
	b := ir.Detached(testkit.NewContext())
	inner := func(b *ir.Builder) ir.Location { return testkit.Build(b, "use", nil).Location() }
	line, stack := inner(b.AtGoLines()), inner(b.AtGoStack(2))
	callee, caller := stack.CallSite()
	file, _, _ := line.File()
	testkit.Equal(t, strings.HasSuffix(file, "operation_test.go"), true)
	testkit.Equal(t, callee, line)
	testkit.Equal(t, testkit.Line(caller), testkit.Line(line)+1)
}

func TestTypeInference(t *testing.T) {
	s := newSample(t)
	wide, add := testkit.Const(s.b, ir.Int(ir.I64, 1)), testkit.Dialect.Op("t.add")
	types, err := add.InferResultTypes(ir.OpState{Operands: []*ir.Value{wide, wide}})
	testkit.Equal(t, err, nil)
	testkit.EqualSlices[ir.Type](t, types, ir.I64)
	_, err = add.InferResultTypes(ir.OpState{Operands: []*ir.Value{wide, s.x}})
	testkit.Fails(t, err, 0, "t.add: needs operands of one type")
	_, err = add.InferResultTypes(ir.OpState{})
	testkit.Fails(t, err, 0, "has no operand 0")
	_, err = s.neg.Def().InferResultTypes(ir.OpState{})
	testkit.Fails(t, err, 0, "does not infer")
	testkit.Equal(t, wide.HasUses(), false)

	testkit.EqualSlices[ir.Type](t, testkit.Build(s.b, "add", nil, wide, wide).ResultTypes(), ir.I64)
	testkit.EqualSlices[ir.Type](t, testkit.Build(s.b, "add", nil, wide, s.x).ResultTypes(), ir.None)
	testkit.EqualSlices[ir.Type](t, testkit.Build(s.b, "add", nil).ResultTypes(), ir.None)
}

func TestOperandGroups(t *testing.T) {
	s := newSample(t)
	op, y := s.groups(3, 1, 0, 2), s.entry.Arg(1)
	testkit.Equal(t, op.GroupOperand(1), nil)
	op.SetOperandGroup(1, y)
	op.SetOperandGroup(2, y)
	testkit.EqualSlices(t, op.Operands(), s.x, y, y)
	testkit.EqualSlices(t, op.OperandGroup(2), y)
	testkit.Equal[ir.Attribute](t, op.Attr(ir.OperandSegmentSizes), ir.DenseArray[int32](1, 1, 1))
	op.ReplaceOperand(y, s.x)
	testkit.Equal(t, y.HasUses(), false)
	testkit.Consistent(t, s)

	def := &ir.OpDef{Name: "d.op", Results: []ir.Arity{ir.Variadic, ir.Single, ir.Variadic}}
	shared := s.b.Build(ir.NewDialect("d", ir.DialectDef{Ops: []*ir.OpDef{def}}).Op("d.op"), ir.OpState{Results: slices.Repeat([]ir.Type{ir.I8}, 5)})
	testkit.Equal(t, shared.GroupResult(1), shared.Result(2))
	testkit.EqualSlices(t, shared.ResultGroup(2), shared.Results()[3:]...)
}

func TestAttributesOfAnOp(t *testing.T) {
	s := newSample(t)
	op, twin, one := s.constant, s.constant.Clone(), ir.Int(ir.I32, 1)
	op.SetAttr("z", ir.Unit)
	op.SetAttr("a", ir.Unit)
	op.SetAttr("a", one)
	testkit.EqualSlices(t, op.Attrs(), ir.Named("a", one), ir.Named("value", one), ir.Named("z", ir.Unit))
	testkit.EqualSlices(t, []bool{op.RemoveAttr("z"), op.RemoveAttr("z"), op.RemoveAttr("value"), op.RemoveAttr("value")}, true, false, true, false)
	testkit.EqualSlices(t, op.DiscardableAttrs(), ir.Named("a", one))
	testkit.EqualSlices(t, twin.Attrs(), ir.Named("value", one))
	_, isString := ir.AttrOf[ir.StringAttr](op, "a")
	testkit.Equal(t, isString, false)
	testkit.Refused(t, "is registered", func() { op.SetProperties(ir.Unit) })
}

func TestEditingBlocksAndUses(t *testing.T) {
	s := newSample(t)
	added := s.entry.InsertArg(0, ir.F32, ir.FileLoc("new", 7, 1))
	testkit.EqualSlices(t, []int{added.Index(), s.x.Index(), testkit.Line(added.Location())}, 0, 1, 7)
	s.entry.EraseArg(0)
	testkit.Equal(t, s.x.Index(), 0)

	region, middle := s.f.Region(0), s.entry.Split(s.scope)
	testkit.EqualSlices(t, s.end.Predecessors(), middle)
	s.end.MoveBefore(middle)
	testkit.EqualSlices(t, region.Blocks(), s.entry, s.end, middle)
	s.br.SetSuccessor(0, middle)
	testkit.EqualSlices(t, s.end.Predecessors())
	testkit.Consistent(t, s)
	ir.EraseBlocks(s.neg.Block(), middle, s.end)
	testkit.EqualSlices(t, region.Blocks(), s.entry)

	testkit.Build(s.b, "use", nil, s.x, s.x)
	before := slices.Collect(s.x.Uses())
	s.x.ReorderUses([]int{2, 0, 1})
	testkit.EqualSlices(t, slices.Collect(s.x.Uses()), before[1], before[2], before[0])
	first := s.x.FirstUse()
	testkit.EqualSlices(t, []*ir.Use{first, first.Next(), first.Next().Next().Next()}, before[1], before[2], nil)
	testkit.Refused(t, "twice", func() { s.x.ReorderUses([]int{0, 0, 1}) })
	testkit.Consistent(t, s)
}

func TestAnEmptyRegionListedTwiceIsNotShared(t *testing.T) {
	r := ir.NewRegion()
	op := ir.Detached(testkit.NewContext()).Create(ir.OpState{Name: "u.op", Regions: []*ir.Region{r, r}})
	testkit.Equal(t, op.Region(1).Index(), 1)
}

func TestClone(t *testing.T) {
	s := newSample(t)
	twin := s.Clone()
	testkit.Matches(t, twin, sampleText)
	testkit.Equal(t, ir.Equal(s, twin) && twin.Context() == s.Context(), true)
	testkit.At(t, twin, 1).Erase()
	testkit.Matches(t, s.Module, sampleText)

	var mapping ir.Mapping
	mapping.SetValue(s.sum.Result(0), s.x)
	scope := ir.After(s.scope).Clone(s.scope, &mapping)
	testkit.Equal(t, mapping.Value(s.scope.Result(0)), scope.Result(0))
	testkit.Equal(t, mapping.Block(s.neg.Block()).Parent(), scope)
	testkit.Equal(t, mapping.Value(s.neg.Result(0)).DefiningOp().Operand(0), s.x)
	scope.Erase()

	mapping = ir.Mapping{}
	mapping.SetValue(s.x, s.entry.Arg(1))
	body := ir.NewRegion()
	mapping.CloneRegion(s.f.Region(0), body)
	testkit.Equal(t, body.Entry().NumArgs(), 1)
	testkit.Equal(t, body.Entry().First().Next().Operand(0), s.entry.Arg(1))
	testkit.EqualSlices(t, body.Entry().Successors(), body.Last())
	ir.EraseBlocks(body.Blocks()...)
	testkit.Refused(t, "erased", func() { mapping.Clone(s.br) })
	testkit.Matches(t, s.Module, sampleText)
}

func TestCloneOfAnIsolatedOpThatReachesOutside(t *testing.T) {
	s := newSample(t)
	testkit.Build(ir.AtEnd(testkit.Build(s.b, "isolated", nil).Region(0).AddBlock()), "ret", nil, s.x)
	twin := s.Clone()
	testkit.Consistent(t, s)
	testkit.Consistent(t, twin)
	testkit.Equal(t, ir.Equal(s, twin), true)
}

func TestEqual(t *testing.T) {
	for difference, c := range map[string]struct {
		edit       func(s *sample)
		overlooked ir.EqualOption
	}{
		"location":          {func(s *sample) { s.neg.SetLocation(ir.Location{}) }, ir.IgnoreLocations},
		"argument location": {func(s *sample) { s.x.SetLocation(ir.Location{}) }, ir.IgnoreLocations},
		"operand order":     {func(s *sample) { s.sum.SetOperands(s.sum.Operand(1), s.x) }, ir.IgnoreCommutativeOrder},
		"operand":           {edit: func(s *sample) { s.sum.SetOperand(0, s.entry.Arg(1)) }},
		"attribute":         {edit: func(s *sample) { s.constant.SetAttr("value", ir.Int(ir.I32, 2)) }},
		"extra attribute":   {edit: func(s *sample) { s.neg.SetAttr("a", ir.Unit) }},
		"type":              {edit: func(s *sample) { s.neg.Result(0).SetType(ir.I8) }},
		"successor":         {edit: func(s *sample) { s.br.SetSuccessor(0, s.entry) }},
		"extra op":          {edit: func(s *sample) { s.b.Insert(s.detached) }},
		"extra block":       {edit: func(s *sample) { s.scope.Region(0).AddBlock() }},
	} {
		a, b := newSample(t), newSample(t)
		c.edit(b)
		if ir.Equal(a, b) || ir.Equal(b, a) || ir.Equal(a, b, ir.IgnoreLocations, ir.IgnoreCommutativeOrder) != (c.overlooked != 0) ||
			ir.Equal(a, b, c.overlooked) != (c.overlooked != 0) || ir.EqualBlocks(a.Body(), b.Body(), c.overlooked) != (c.overlooked != 0) {
			t.Errorf("wrong about a difference of %s", difference)
		}
	}
	s := newSample(t)
	swapped := testkit.Value(s.b, "add", s.sum.Operand(1), s.x).DefiningOp()
	testkit.Equal(t, ir.Hash(swapped), ir.Hash(s.sum))
	testkit.Equal(t, ir.Hash(s.neg) != ir.Hash(s.sum), true)
}

func TestEffects(t *testing.T) {
	for text, want := range map[string]struct {
		kinds             ir.EffectKind
		known, pure, dead bool
	}{
		"%r = t.neg(%x)":                    {0, true, true, true},
		"%r = t.load(%x)":                   {ir.Read, true, false, true},
		"%r = t.alloc":                      {ir.Allocate, true, false, true},
		"t.store(%x)":                       {ir.Write, true, false, false},
		"t.use":                             {},
		`"u.op"() : () -> ()`:               {},
		"t.scope { t.ret }":                 {0, true, true, true},
		"t.scope { %r = t.load(%x) t.ret }": {ir.Read, true, false, true},
		"t.scope { %r = t.load(%x) t.scope { t.store(%r) t.ret } t.ret }": {ir.Read | ir.Write, true, false, false},
		"t.scope { t.store(%x) t.use t.ret }":                             {},
	} {
		op := testkit.At(t, testkit.Parse(t, "t.func @f(%x) {\n"+text+"\nt.ret }"), 2)
		got := want
		effects, known := ir.Effects(op)
		got.kinds, got.known, got.pure, got.dead = 0, known, ir.IsPure(op), ir.IsTriviallyDead(op)
		for _, e := range effects {
			got.kinds |= e.Kind
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
	s := newSample(t)
	testkit.Equal(t, ir.IsDeadIfUnused(s.sum) && !ir.IsTriviallyDead(s.sum) && !ir.IsDeadIfUnused(s.br) && !ir.IsDeadIfUnused(s.g), true)
	testkit.EqualSlices(t, []ir.Attribute{ir.ConstantOf(s.sum.Operand(1)), ir.ConstantOf(s.x)}, ir.Attribute(ir.Int(ir.I32, 1)), nil)
}

func TestFolder(t *testing.T) {
	s := newSample(t)
	var f ir.Folder
	one := s.constant.Result(0)
	fold := func(op *ir.Operation, wantChanged bool, want ...ir.Folded) {
		t.Helper()
		results, changed := f.Fold(op)
		testkit.EqualSlices(t, results, want...)
		testkit.Equal(t, changed, wantChanged)
	}
	fold(s.sum, false)
	fold(s.neg, false)
	fold(testkit.Build(s.b, "add", nil, one, one), false, ir.Folded{Constant: ir.Int(ir.I32, 2)})
	fold(testkit.Build(s.b, "add", nil, testkit.Const(s.b, ir.Int(ir.I32, 0)), s.x), true, ir.Folded{Value: s.x})
	fold(ir.UnrealizedCast(s.b, []ir.Type{ir.I32}, s.x).Op(), false, ir.Folded{Value: s.x})
	fold(ir.UnrealizedCast(s.b, []ir.Type{ir.I64}, s.x).Op(), false)
	testkit.Refused(t, "has 1 results, but its fold yields 2", func() { f.Fold(testkit.Value(s.b, "divmod", one, one).DefiningOp()) })
}

func TestPredecessorsKeepTheirOrder(t *testing.T) {
	end := ir.NewBlock()
	var from []*ir.Block
	for range 4 {
		b := ir.NewBlock()
		ir.AtEnd(b).Build(testkit.Dialect.Op("t.br"), ir.OpState{Successors: []*ir.Block{end}})
		from = append(from, b)
	}
	testkit.EqualSlices(t, end.Predecessors(), from...)
	from[1].Last().Erase()
	from[3].Last().Erase()
	testkit.EqualSlices(t, end.Predecessors(), from[0], from[2])
	testkit.Equal(t, end.SinglePredecessor(), nil)
	from[0].Last().SetSuccessor(0, from[1])
	testkit.Equal(t, end.SinglePredecessor(), from[2])
	testkit.Equal(t, from[1].SinglePredecessor(), from[0])
	testkit.Equal(t, from[0].SinglePredecessor(), nil)
}

func TestEraseArgs(t *testing.T) {
	b := ir.NewBlock(ir.I1, ir.I32, ir.I1, ir.F32)
	last := b.Arg(3)
	testkit.Build(ir.AtEnd(b), "use", nil, last)
	testkit.Refused(t, "still uses", func() { b.EraseArgs(func(*ir.Value) bool { return true }) })
	b.EraseArgs(func(v *ir.Value) bool { return v.Type() == ir.I1 })
	testkit.EqualSlices(t, b.ArgTypes(), ir.Type(ir.I32), ir.Type(ir.F32))
	testkit.Equal(t, last.Index(), 1)
}

func TestHashSeesIntoRegions(t *testing.T) {
	s := newSample(t)
	twin := s.scope.Clone()
	testkit.Equal(t, ir.Hash(twin), ir.Hash(s.scope))
	s.neg.SetOperand(0, s.entry.AddArg(s.neg.Operand(0).Type(), ir.Location{}))
	testkit.Equal(t, ir.Hash(twin) != ir.Hash(s.scope), true)
	testkit.Equal(t, ir.Hash(s.f.Clone()), ir.Hash(s.f))
}
