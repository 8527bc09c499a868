package interp_test

// Products and convolutions of random shapes, beside the plain loops of the specification. The elements are small whole
// numbers, whose sums are exact in any order.

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir/internal/kit/dense"
	"github.com/gomlir/gomlir/interp"
)

type floats = interp.Array[float32]

func wholeNumbers(random *rand.Rand, shape []int) floats {
	x := floats{Shape: shape, Data: make([]float32, dense.Count(shape))}
	for i := range x.Data {
		x.Data[i] = float32(random.IntN(9) - 4)
	}
	return x
}

func elementAt(x floats, index []int) *float32 {
	return &x.Data[dense.Dot(index, dense.RowMajor(nil, x.Shape))]
}

func eachIndex(shape []int, visit func(index []int)) {
	for index, more := make([]int, len(shape)), !dense.IsEmpty(shape); more; more = dense.Next(index, shape) {
		visit(index)
	}
}

func picked(items, positions []int) []int {
	list := make([]int, len(positions))
	for i, at := range positions {
		list[i] = items[at]
	}
	return list
}

func commas[T any](list []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(list), "[]"), " ", ", ")
}

func tensorType(shape []int, isDynamic bool) string {
	text := "tensor<"
	for _, n := range shape {
		text += map[bool]string{true: "?", false: fmt.Sprint(n)}[isDynamic] + "x"
	}
	return text + "f32>"
}

// checkProduct runs op on %x and %y, with static shapes and with dynamic ones.
func checkProduct(t *testing.T, op string, x, y, want floats) {
	t.Helper()
	for _, isDynamic := range []bool{false, true} {
		text := fmt.Sprintf(`func.func @main(%%x: %s, %%y: %s) -> %s {
			%%r = stablehlo.%s : (%[1]s, %[2]s) -> %[3]s
			return %%r : %[3]s }`,
			tensorType(x.Shape, isDynamic), tensorType(y.Shape, isDynamic), tensorType(want.Shape, isDynamic), op)
		product := function[func(x, y floats) (floats, error)](t, compile(t, text, interp.Junk(0x7F)), "main")
		for range 2 {
			if got, err := product(x, y); err != nil || !slices.Equal(got.Shape, want.Shape) ||
				!slices.Equal(got.Data, want.Data) {
				t.Fatalf("%s\nis wrong for the shapes %v and %v (%v)", text, x.Shape, y.Shape, err)
			}
		}
	}
}

func TestContractionsAgreeWithPlainLoops(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 150 {
		var sizes []int
		var roles [4][]int // batch, rows, columns, depth
		for role := range roles {
			for range random.IntN(3) {
				roles[role] = append(roles[role], len(sizes))
				sizes = append(sizes, []int{1, 2, 3, 5, 7}[random.IntN(5)])
			}
		}
		if len(sizes) > 0 && random.IntN(15) == 0 {
			sizes[random.IntN(len(sizes))] = 0
		}
		shuffled := func(list []int) []int { return picked(list, random.Perm(len(list))) }
		lhs := shuffled(slices.Concat(roles[0], roles[1], roles[3]))
		rhs := shuffled(slices.Concat(roles[0], roles[2], roles[3]))
		x, y := wholeNumbers(random, picked(sizes, lhs)), wholeNumbers(random, picked(sizes, rhs))
		contracted := func(result []int) floats {
			want := floats{Shape: picked(sizes, result), Data: make([]float32, dense.Count(picked(sizes, result)))}
			eachIndex(sizes, func(i []int) {
				*elementAt(want, picked(i, result)) += *elementAt(x, picked(i, lhs)) * *elementAt(y, picked(i, rhs))
			})
			return want
		}

		result := slices.Concat(roles[0], slices.DeleteFunc(slices.Concat(lhs, rhs), func(loop int) bool {
			return slices.Contains(roles[0], loop) || slices.Contains(roles[3], loop)
		}))
		checkProduct(t, fmt.Sprintf("dot_general %%x, %%y, batching_dims = [%s] x [%s], contracting_dims = [%s] x [%s]",
			positionsIn(lhs, roles[0]), positionsIn(rhs, roles[0]),
			positionsIn(lhs, roles[3]), positionsIn(rhs, roles[3]),
		), x, y, contracted(result))

		result = shuffled(result)[random.IntN(1+len(result))/2:]
		einsum := fmt.Sprintf(`einsum %%x, %%y, config = "%s,%s->%s"`, letters(lhs), letters(rhs), letters(result))
		checkProduct(t, einsum, x, y, contracted(result))
	}
}

func positionsIn(list, items []int) string {
	var positions []int
	for _, item := range items {
		positions = append(positions, slices.Index(list, item))
	}
	return commas(positions)
}

func letters(loops []int) (text string) {
	for _, loop := range loops {
		text += string(rune('a' + loop))
	}
	return text
}

// A convCase has its tensors with the batch or the output features first, then the features, then the spatial
// dimensions. Its layouts say in which order the op has those.
type convCase struct {
	input, kernel, result                             []int
	layouts                                           [3][]int
	strides, inputDilation, kernelDilation, low, high []int
	isReversed                                        []bool
	featureGroups, batchGroups                        int
}

func randomConvolution(random *rand.Rand) convCase {
	oneOf := func(list ...int) int { return list[random.IntN(len(list))] }
	c := convCase{featureGroups: oneOf(1, 1, 3), batchGroups: 1}
	if c.featureGroups == 1 {
		c.batchGroups = oneOf(1, 1, 2)
	}
	batch, features, outputs := oneOf(1, 2), oneOf(1, 1, 3, 37), oneOf(1, 1, 2)*c.featureGroups*c.batchGroups
	c.input, c.kernel = []int{batch * c.batchGroups, features * c.featureGroups}, []int{outputs, features}
	c.result = []int{batch, outputs}
	for range oneOf(0, 1, 2, 2, 2) {
		size, taps, stride := oneOf(0, 1, 4, 5, 6, 7, 8), oneOf(1, 2, 3, 3, 4), oneOf(1, 1, 2)
		spread, reach, low, high := oneOf(1, 1, 1, 2, 2, 3), oneOf(1, 1, 2), oneOf(-3, -1, 0, 1, 2, 4), oneOf(-1, 0, 1, 2)
		places := 0
		for places*stride+(taps-1)*reach < low+max(0, (size-1)*spread+1)+high {
			places++
		}
		c.input, c.kernel, c.result = append(c.input, size), append(c.kernel, taps), append(c.result, places)
		c.strides, c.low, c.high = append(c.strides, stride), append(c.low, low), append(c.high, high)
		c.inputDilation, c.kernelDilation = append(c.inputDilation, spread), append(c.kernelDilation, reach)
		c.isReversed = append(c.isReversed, random.IntN(4) == 0)
	}
	for i := range c.layouts {
		c.layouts[i] = random.Perm(len(c.input))
	}
	return c
}

func (c *convCase) String() string {
	layout := func(i int, names ...string) string {
		var list []string
		for _, dim := range c.layouts[i] {
			list = append(list, append(names, "0", "1")[dim])
		}
		return commas(list)
	}
	var padding []string
	for i, low := range c.low {
		padding = append(padding, fmt.Sprintf("[%d, %d]", low, c.high[i]))
	}
	return fmt.Sprintf(`convolution(%%x, %%y) dim_numbers = [%s]x[%s]->[%s],
		window = {stride = [%s], pad = [%s], lhs_dilate = [%s], rhs_dilate = [%s], reverse = [%s]}
		{feature_group_count = %d : i64, batch_group_count = %d : i64}`,
		layout(0, "b", "f"), layout(1, "o", "i"), layout(2, "b", "f"), commas(c.strides), strings.Join(padding, ", "),
		commas(c.inputDilation), commas(c.kernelDilation), commas(c.isReversed), c.featureGroups, c.batchGroups)
}

// term returns what one element of the kernel adds to one of the result.
func (c *convCase) term(x, y floats, place, tap []int) float32 {
	output := place[1]
	from := []int{
		output/(c.result[1]/c.batchGroups)*c.result[0] + place[0],
		output/(c.result[1]/c.featureGroups)*c.kernel[1] + tap[0],
	}
	for i, k := range tap[1:] {
		if c.isReversed[i] {
			k = c.kernel[2+i] - 1 - k
		}
		at := place[2+i]*c.strides[i] + k*c.kernelDilation[i] - c.low[i]
		from = append(from, at/c.inputDilation[i])
		if at < 0 || at%c.inputDilation[i] != 0 || from[2+i] >= c.input[2+i] {
			return 0
		}
	}
	weight := *elementAt(y, picked(append([]int{output}, tap...), c.layouts[1]))
	return *elementAt(x, picked(from, c.layouts[0])) * weight
}

func TestConvolutionsAgreeWithPlainLoops(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 300 {
		c := randomConvolution(random)
		x := wholeNumbers(random, picked(c.input, c.layouts[0]))
		y := wholeNumbers(random, picked(c.kernel, c.layouts[1]))
		want := floats{Shape: picked(c.result, c.layouts[2]), Data: make([]float32, dense.Count(c.result))}
		eachIndex(c.result, func(place []int) {
			sum := elementAt(want, picked(place, c.layouts[2]))
			eachIndex(c.kernel[1:], func(tap []int) { *sum += c.term(x, y, place, tap) })
		})
		checkProduct(t, c.String(), x, y, want)
	}
}
