package dense

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/gomlir/gomlir/internal/base/floats"
	"github.com/gomlir/gomlir/internal/base/scalar"
	"github.com/gomlir/gomlir/internal/kit/dense/simd"
)

type rowOn struct {
	row *scalar.Op
	scalar.Signature
}

func rowsOn(s scalar.Signature, rows ...*scalar.Op) (list []rowOn) {
	for _, row := range rows {
		list = append(list, rowOn{row, s})
	}
	return list
}

// checkBits compares a loop with the table, on elements of which the first have every pattern in their last 16 bits.
func checkBits(t *testing.T, loop Loop, c rowOn) {
	t.Helper()
	const n = 1<<16 + 1<<13
	random, first, size := rand.New(rand.NewPCG(1, 2)), SizeOf(c.First), SizeOf(c.Result)
	x, y, z := edgyElements(random, c.First, n), edgyElements(random, c.Rest, n), edgyElements(random, c.Rest, n)
	for i := range 1 << 16 {
		Store(x, first, i, c.First.Wrap(random.Uint64()<<16|uint64(i)))
	}
	copy(y[:64], x)
	byTable, _ := tableLoop(c.row, c.Signature)
	got, want := Allocate(n*size), Allocate(n*size)
	loop(got, x, y, z)
	byTable(want, x, y, z)
	for i := range n {
		if a, b := Load(got, size, i), Load(want, size, i); a != b {
			t.Fatalf("%v of %#x and %#x: got %#x, want %#x",
				c.Signature, Load(x, first, i), Load(y, SizeOf(c.Rest), i), a, b)
		}
	}
	for short := range 35 {
		const untouched = 0xA5
		part, at := bytes.Repeat([]byte{untouched}, 64*size), n-64
		loop(part[:short*size], x[at*first:], y[at*SizeOf(c.Rest):], z[at*SizeOf(c.Rest):])
		if !bytes.Equal(part[:short*size], want[at*size:][:short*size]) ||
			bytes.Count(part[short*size:], []byte{untouched}) != (64-short)*size {
			t.Fatalf("%v is wrong for %d elements", c.Signature, short)
		}
	}
}

func TestVectorLoopsGiveTheBitsOfTheTable(t *testing.T) {
	i1, i32, bf16, f16 := scalar.Int(1), scalar.Int(32), scalar.Float(floats.BF16), scalar.Float(floats.F16)
	cases := slices.Concat(
		rowsOn(scalar.Uniform(f32), scalar.AddFloat, scalar.SubFloat, scalar.MulFloat, scalar.DivFloat, scalar.Maximum,
			scalar.Minimum, scalar.Negate, scalar.AbsFloat, scalar.Sqrt),
		rowsOn(scalar.Cast(f32, i1), scalar.OrderedEqual, scalar.OrderedLess, scalar.OrderedLessOrEqual,
			scalar.OrderedGreater, scalar.OrderedGreaterOrEqual, scalar.UnorderedNotEqual),
		rowsOn(scalar.Uniform(i32), scalar.Add, scalar.Sub, scalar.Mul, scalar.And, scalar.Or, scalar.Xor),
		rowsOn(scalar.Cast(scalar.Int(8), f32), scalar.SignedToFloat), rowsOn(scalar.Cast(i32, f32), scalar.SignedToFloat),
		rowsOn(scalar.Signature{First: i1, Rest: f32, Result: f32}, scalar.Select),
		rowsOn(scalar.Cast(bf16, f32), scalar.Convert), rowsOn(scalar.Cast(f32, bf16), scalar.Convert),
		rowsOn(scalar.Cast(f16, f32), scalar.Convert), rowsOn(scalar.Cast(f32, f16), scalar.Convert))
	for _, set := range simd.All() {
		if set == simd.None {
			continue
		}
		t.Run(set.Name, func(t *testing.T) {
			for _, c := range cases {
				checkBits(t, vectorLoop(set, c.row, c.Signature), c)
			}
		})
	}
}

func TestComparisonsGiveTheBitsOfTheTable(t *testing.T) {
	for _, width := range []int{4, 16, 32, 64} {
		for _, c := range rowsOn(scalar.Cast(scalar.Int(width), scalar.Int(1)), scalar.Equal, scalar.NotEqual,
			scalar.LessSigned, scalar.GreaterOrEqualSigned, scalar.LessOrEqualUnsigned, scalar.GreaterUnsigned) {
			checkBits(t, comparisonLoop(c.row, c.First), c)
		}
	}
}

// finiteFirst has many elements that a quick loop takes, before those at which it gives way to the table.
func finiteFirst(random *rand.Rand, t scalar.Type, n int) []byte {
	data := edgyElements(random, t, n)
	for i := range n - 12 {
		bits, _ := t.Encode(random.ExpFloat64() * math.Exp2(float64(random.IntN(40)-30)))
		Store(data, SizeOf(t), i, bits)
	}
	return data
}

func checkSame(t *testing.T, quick, byTable Loop, part scalar.Type, operandBytes, resultBytes int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		const n = 40
		parts := n * operandBytes / SizeOf(part)
		x, y := finiteFirst(random, part, parts), finiteFirst(random, part, parts)
		got, want := Allocate(n*resultBytes), Allocate(n*resultBytes)
		quick(got, x, y, nil)
		if byTable(want, x, y, nil); !bytes.Equal(got, want) {
			t.Fatalf("%x and %x give %x, want %x", x, y, got, want)
		}
	}
}

func TestFunctionsOfFloat32GiveTheBitsOfTheTable(t *testing.T) {
	for _, c := range append(rowsOn(scalar.Cast(f64, f32), scalar.Convert), rowsOn(scalar.Uniform(f32),
		scalar.Sin, scalar.Cos, scalar.Exp, scalar.Log, scalar.Erfc, scalar.Asin, scalar.PowerFloat, scalar.Atan2)...) {
		byTable, _ := tableLoop(c.row, c.Signature)
		checkSame(t, typedLoop(c.row, c.Signature), byTable, c.First, SizeOf(c.First), 4)
	}
}

func TestInequalityOfFloat32GivesTheBitsOfTheTable(t *testing.T) {
	s := scalar.Cast(f32, scalar.Int(1))
	byTable, _ := tableLoop(scalar.UnorderedNotEqual, s)
	checkSame(t, typedLoop(scalar.UnorderedNotEqual, s), byTable, f32, 4, 1)
}

func TestComplexLoopsGiveTheBitsOfTheTable(t *testing.T) {
	for _, number := range []scalar.Type{f32, f64} {
		part, whole := Elem{Number: number, Size: SizeOf(number)}, Elem{Number: number, Complex: true, Size: 2 * SizeOf(number)}
		for row, e := range map[*scalar.ComplexOp][3]Elem{
			scalar.ComplexOf: {part, part, whole}, scalar.RealPart: {whole, {}, part}, scalar.ImagPart: {whole, {}, part},
			scalar.ComplexAbs: {whole, {}, part}, scalar.ComplexMul: {whole, whole, whole},
		} {
			quick, _ := ComplexLoopOf(row, e[0], e[1], e[2])
			byTable, _ := complexTableLoop(row, e[0], e[1], e[2])
			checkSame(t, quick, byTable, number, e[0].Size, e[2].Size)
		}
	}
}
