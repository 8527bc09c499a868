package interp_test

// Some ways in which JAX spells an op are known and run faster. Each must give the bits of a spelling that is not.

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/ir"
)

func sameWhenRespelled(t *testing.T, known, other string, write func(x *exercise)) {
	t.Helper()
	for seed := range uint64(60) {
		x := &exercise{Rand: rand.New(rand.NewPCG(seed, 0))}
		write(x)
		respelled := strings.ReplaceAll(x.text(), known, other)
		if respelled == x.text() {
			t.Fatalf("there is no %q in %s", known, respelled)
		}
		got := callMain(t, parse(t, x.text()), attributes(x.args)...)
		if want := callMain(t, parse(t, respelled), attributes(x.args)...); !slices.Equal(got, want) {
			t.Fatalf("got %.300v, want %.300v, of\n%s", got, want, x.text())
		}
	}
}

// tied adds an argument of floats with many ties, and now and then a NaN.
func (x *exercise) tied(element ir.Type, shape ...int) operand {
	rare := oneOf(x, 1, math.NaN(), math.Inf(1))
	choices := oneOf(x, []float64{0}, []float64{math.Inf(1)}, []float64{0, 1, 2, 2.5, 7})
	return x.arg(element, shape, func() float64 {
		if x.IntN(100) == 0 {
			return rare * oneOf(x, 1.0, -1)
		}
		return oneOf(x, choices...) * oneOf(x, 1.0, -1)
	})
}

func TestArgmaxIsItsReduction(t *testing.T) {
	sameWhenRespelled(t, "or %wins, %nan", "or %nan, %wins", func(x *exercise) {
		element, index := oneOf[ir.Type](x, ir.F32, ir.BF16, ir.F16), oneOf[ir.Type](x, ir.I32, ir.I64)
		rows, n := oneOf(x, 1, 3, 400), oneOf(x, 33, 250)
		body := strings.NewReplacer("$V", typed(element).Type().String(), "$I", typed(index).Type().String(),
			"$B", "tensor<i1>", "$WINS", oneOf(x, "GT", "LT")).Replace(`({
		^bb0(%x: $V, %i: $I, %y: $V, %j: $I):
		  %wins = stablehlo.compare $WINS, %x, %y, FLOAT : ($V, $V) -> $B
		  %nan = stablehlo.compare NE, %x, %x, FLOAT : ($V, $V) -> $B
		  %keeps = stablehlo.or %wins, %nan : $B
		  %same = stablehlo.compare EQ, %x, %y, FLOAT : ($V, $V) -> $B
		  %earlier = stablehlo.compare LT, %i, %j, SIGNED : ($I, $I) -> $B
		  %tie = stablehlo.and %same, %earlier : $B
		  %stays = stablehlo.or %keeps, %tie : $B
		  %value = stablehlo.select %keeps, %x, %y : $B, $V
		  %index = stablehlo.select %stays, %i, %j : $B, $I
		  stablehlo.return %value, %index : $V, $I
		}) {dimensions = array<i64: 1>}`)
		indices := x.arg(index, []int{rows, n}, func() float64 { return float64(x.IntN(2000) - 1000) })
		x.op("reduce", body, []operand{x.tied(element, rows, n), indices, x.tied(element), x.small(index)},
			typed(element, rows), typed(index, rows))
	})
}

func TestTopKIsItsSort(t *testing.T) {
	sameWhenRespelled(t, "GT, %x, %y", "LT, %y, %x", func(x *exercise) {
		element, rows, n := oneOf[ir.Type](x, ir.F32, ir.BF16, ir.F64), oneOf(x, 1, 30), oneOf(x, 5, 300)
		along, order := oneOf(x, 1, 1, 1, 0), oneOf(x, "TOTALORDER", "TOTALORDER", "FLOAT")
		values := x.tied(element, rows, n)
		if order == "FLOAT" { // which has no place for a NaN
			values = x.small(element, rows, n)
		}
		indices := x.hidden("iota", fmt.Sprintf("{iota_dimension = %d}", oneOf(x, 1, 1, 1, 0)), nil, typed(ir.I32, rows, n))[0]
		sorted := x.hidden("sort", fmt.Sprintf(`({
		^bb0(%%x: %[1]s, %%y: %[1]s, %%i: tensor<i32>, %%j: tensor<i32>):
		  %%r = stablehlo.compare GT, %%x, %%y, %[2]s : (%[1]s, %[1]s) -> tensor<i1>
		  stablehlo.return %%r : tensor<i1>
		}) {dimension = %[3]d, is_stable = true}`, typed(element).Type(), order, along),
			[]operand{values, indices}, values, indices)
		for _, v := range sorted {
			first := x.IntN(2)
			end := first + x.IntN(oneOf(x, 4, n))
			x.op("slice", fmt.Sprintf("{start_indices = %s, limit_indices = %s, strides = array<i64: 1, 1>}",
				array([]int{0, first}), array([]int{rows, end})), []operand{v}, typed(v.element, rows, end-first))
		}
	})
}

func TestWindowsChooseTogetherWhatEachWould(t *testing.T) {
	const compare = "%r = stablehlo.compare GE, %x, %y"
	barred := "%z = stablehlo.optimization_barrier %y : tensor<f32> %r = stablehlo.compare GE, %x, %z"
	sameWhenRespelled(t, compare, barred, func(x *exercise) {
		in, sizes, strides, low := x.ints(2, 3, 40), x.ints(2, 1, 3), x.ints(2, 1, 3), x.ints(2, 0, 4)
		places := make([]int, 2)
		for d, n := range in {
			places[d] = (low[d]+n+1-sizes[d])/strides[d] + 1
		}
		from := x.tied(ir.F32, in...)
		x.op("select_and_scatter", fmt.Sprintf(
			"(%s, %s) {window_dimensions = %s, window_strides = %s, padding = dense<[[%d, 1], [%d, 1]]> : tensor<2x2xi64>}",
			region(ir.F32, ir.I1, "compare GE, %x, %y"), region(ir.F32, ir.F32, "add %x, %y"),
			array(sizes), array(strides), low[0], low[1]),
			[]operand{from, x.arg(ir.F32, places, x.NormFloat64), x.small(ir.F32)}, from)
	})
}

func TestManySlicesAreGatheredAndScattered(t *testing.T) {
	const rows, batches, each = 50, 70, 301
	for _, width := range []int{1, 3} {
		p := compile(t, strings.NewReplacer(
			"$TABLE", fmt.Sprintf("tensor<%dx%dxi32>", rows, width), "$WIDTH", fmt.Sprint(width),
			"$INDICES", fmt.Sprintf("tensor<%dx%dx1xi32>", batches, each),
			"$SLICES", fmt.Sprintf("tensor<%dx%dx%dxi32>", batches, each, width),
			"$ADD", region(ir.I32, ir.I32, "add %x, %y")).Replace(`
		func.func @main(%table: $TABLE, %at: $INDICES) -> ($SLICES, $TABLE) {
		  %slices = "stablehlo.gather"(%table, %at) {slice_sizes = array<i64: 1, $WIDTH>,
		    dimension_numbers = #stablehlo.gather<offset_dims = [2], collapsed_slice_dims = [0], start_index_map = [0],
		    index_vector_dim = 2>} : ($TABLE, $INDICES) -> $SLICES
		  %sums = "stablehlo.scatter"(%table, %at, %slices) ($ADD) {
		    scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [2], inserted_window_dims = [0],
		    scatter_dims_to_operand_dims = [0], index_vector_dim = 2>} : ($TABLE, $INDICES, $SLICES) -> $TABLE
		  return %slices, %sums : $SLICES, $TABLE
		}`))
		random := rand.New(rand.NewPCG(1, 2))
		table, indices := make([]int32, rows*width), make([]int32, batches*each)
		for i := range table {
			table[i] = random.Int32N(1000)
		}
		wantSlices, wantSums := []int32(nil), slices.Clone(table)
		for i := range indices {
			indices[i] = random.Int32N(rows+4) - 2
			row := max(0, min(int(indices[i]), rows-1))
			for j, v := range table[row*width:][:width] {
				if wantSlices = append(wantSlices, v); row == int(indices[i]) {
					wantSums[row*width+j] += v
				}
			}
		}
		gathered, sums, err := function[func(table, at []int32) (_, _ []int32, _ error)](t, p, "main")(table, indices)
		if err != nil || !slices.Equal(gathered, wantSlices) || !slices.Equal(sums, wantSums) {
			t.Errorf("slices of %d differ, or fail with %v", width, err)
		}
	}
}
