package release_test

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gomlir/gomlir"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/internal/files/roundtrip"
	"github.com/gomlir/gomlir/internal/test/testkit"
	"github.com/gomlir/gomlir/ir"
)

// In testdata, N.mlir is in the syntax of release N, which made N.mlirbc and N.generic.mlir
// of it. N.want.mlir is the same program in the current release.
var samples = []int{17, 19, 20, 21, 23}

var ctx = gomlir.NewContext(ir.AllowUnregistered())

func load(t *testing.T, number int, suffix string) []byte {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprint("testdata/", number, suffix))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func parse(t *testing.T, data []byte, options ...gomlir.ReadOption) ir.Module {
	t.Helper()
	m, err := gomlir.Parse(ctx, "in", data, options...)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func write(t *testing.T, m ir.Module, options ...bytecode.WriteOption) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := bytecode.Write(&data, m, options...); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func same(t *testing.T, got, want ir.Module) {
	t.Helper()
	if diff := roundtrip.Diff(want.String(), got.String()); diff != "" {
		t.Error(diff)
	}
}

// signed returns bytecode with another producer, whose name must be as long as before.
func signed(t *testing.T, data []byte, producer string) []byte {
	t.Helper()
	header, _ := bytecode.ReadHeader(data)
	testkit.Equal(t, len(producer), len(header.Producer))
	return bytes.Replace(data, []byte(header.Producer), []byte(producer), 1)
}

func TestReadsWhatEachReleaseWrote(t *testing.T) {
	for _, number := range samples {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			want := parse(t, load(t, number, ".want.mlir"), gomlir.FromRelease(22))
			same(t, parse(t, load(t, number, ".mlirbc")), want)
			same(t, parse(t, load(t, number, ".mlir"), gomlir.FromRelease(number)), want)
			same(t, parse(t, load(t, number, ".generic.mlir"), gomlir.FromRelease(number)), want)
		})
	}
}

func TestTextWithoutAReleaseIsReadUnlessItIsAmbiguous(t *testing.T) {
	ambiguous := map[int]string{19: "omp.parallel", 21: "memref.atomic_rmw"}
	for _, number := range samples {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			want := parse(t, load(t, number, ".want.mlir"))
			same(t, parse(t, load(t, number, ".mlir")), want)
			if op := ambiguous[number]; op == "" {
				same(t, parse(t, load(t, number, ".generic.mlir")), want)
			} else {
				_, err := gomlir.Parse(ctx, "in", load(t, number, ".generic.mlir"))
				mentions(t, err, op, "--input-release")
			}
		})
	}
}

func mentions(t *testing.T, err error, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want an error that mentions %q", err, text)
		}
	}
}

func TestWhatIsWrittenForAReleaseComesBack(t *testing.T) {
	// The rules for these have no way back.
	oneWay := []string{"scales", "pads"}
	for _, number := range samples[1:] {
		for op := range parse(t, load(t, number, ".want.mlir")).Body().Ops() {
			name := op.Attr(ir.SymbolNameAttr).(ir.StringAttr).Value()
			t.Run(fmt.Sprint(number, "/", name), func(t *testing.T) {
				m := parse(t, load(t, number, ".want.mlir"))
				for _, other := range slices.Collect(m.Body().Ops()) {
					if other.Attr(ir.SymbolNameAttr) != ir.String(name) && other.Name() != "llvm.func" {
						other.Erase()
					}
				}
				before := m.String()
				var data bytes.Buffer
				err := bytecode.Write(&data, m, bytecode.ForRelease(number))
				if testkit.Equal(t, m.String(), before); slices.Contains(oneWay, name) {
					mentions(t, err, fmt.Sprint("for MLIR ", number))
				} else if err != nil {
					t.Fatal(err)
				} else {
					same(t, parse(t, data.Bytes()), m)
				}
			})
		}
	}
}

const atomic = `func.func @f(%m: memref<i32>, %v: i32) {
  %0 = memref.atomic_rmw assign %v, %m[] : (i32, memref<i32>) -> i32
  return
}`

func TestAnUncertainProducerIsNeverGuessed(t *testing.T) {
	m := parse(t, []byte(atomic))
	plain := parse(t, []byte("func.func @f(%m: memref<i32>) { %0 = memref.load %m[] : memref<i32> \n return }"))
	for _, producer := range []string{"MLIR22.0.0git   ", "a compiler, v1.0"} {
		for _, number := range []int{21, 22} {
			data := signed(t, write(t, m, bytecode.ForRelease(number)), producer)
			_, err := gomlir.Parse(ctx, "in", data)
			mentions(t, err, "memref.atomic_rmw", producer, "--input-release")
			same(t, parse(t, data, gomlir.FromRelease(number)), m)
			same(t, parse(t, signed(t, write(t, plain, bytecode.ForRelease(number)), producer)), plain)
		}
	}
}

func TestACertainProducerOutweighsTheUser(t *testing.T) {
	same(t, parse(t, load(t, 21, ".mlirbc"), gomlir.FromRelease(22)), parse(t, load(t, 21, ".want.mlir")))
}

func TestNamingTheReleaseChangesValidText(t *testing.T) {
	var generic bytes.Buffer
	if err := parse(t, []byte(strings.Replace(atomic, "assign", "andi", 1))).Op().Print(&generic,
		ir.PrintGeneric()); err != nil {
		t.Fatal(err)
	}
	if got := parse(t, generic.Bytes(), gomlir.FromRelease(21)).String(); !strings.Contains(got, "atomic_rmw assign ") {
		t.Errorf("case 2 of MLIR 21 is assign, but the text became\n%s", got)
	}
}

func TestWritingRefusesWhatAReleaseCannotHold(t *testing.T) {
	for _, c := range []struct {
		number     int
		text, want string
	}{
		{21, strings.Replace(atomic, "assign", "xori", 1), "cannot be xori"},
		{21, "func.func @f(%m: memref<i32>) { %0 = memref.load %m[] {alignment = 8} : memref<i32> \n return }",
			"alignment"},
		{20, "func.func @f(%x: vector<1xf32>) { %0 = vector.to_elements %x : vector<1xf32> \n return }", "no such op"},
		{19, "func.func private @f(f4E2M1FN)", "no f4E2M1FN"},
		{19, `func.func private @f() loc("a":1:2 to 3:4)`, "--strip-debuginfo"},
		{21, `#d = #llvm.alias_scope_domain<id = distinct[0]<>>
			llvm.func @f(%p: !llvm.ptr) {
				%0 = llvm.load %p {alias_scopes = [
					#llvm.alias_scope<id = distinct[1]<>, domain = #d>, #llvm.alias_scope<id = distinct[2]<>, domain = #d>
				]} : !llvm.ptr -> i8
				llvm.return
			}`, "different domains"},
		{17, "", "from 19 to 23"},
		{24, "", "from 19 to 23"},
	} {
		var data bytes.Buffer
		mentions(t, bytecode.Write(&data, parse(t, []byte(c.text)), bytecode.ForRelease(c.number)), c.want)
		testkit.Equal(t, data.Len(), 0)
	}
}

func TestMessagesForWhatCannotBeRead(t *testing.T) {
	inFunc := func(op string) string {
		return "func.func @f(%x: f32, %t: tensor<?xf32>, %m: memref<1x1x1x1x1xf32>) { " + op + "\n return }"
	}
	for text, want := range map[string]string{
		"func.func private @f(!llvm.ptr<i32>)":             "older syntax, which the opaque !llvm.ptr replaced",
		"func @f() { return }":                             "older syntax, which func.func replaced",
		"!a = type i32":                                    "older syntax, which `!name = T` replaced",
		"func.func private @f(memref<1xf32, offset: 0>)":   "older syntax, which `strided<",
		inFunc("%0 = linalg.init_tensor [] : tensor<f32>"): "older syntax, which tensor.empty replaced",
		inFunc("%0 = torch.aten.relu %x : f32"):            "--mlir-print-op-generic",
		inFunc("%0 = arith.addf %x, %x upward : f32"):      "a rounding mode here is MLIR 23's",
		inFunc("%0 = tensor.expand_shape %t [[0, 1]] : " +
			"tensor<?xf32> into tensor<?x?xf32>"): "output_shape does not follow from the types",
		inFunc(`%0 = "arith.addf"(%x, %x) <{roundingmode = 1 : i32}> : (f32, f32) -> f32`): "no place for its roundingmode",
		inFunc(`%0 = "tosa.reshape"(%t) {new_shape = [1, 1], a} : (tensor<?xf32>) -> ()`):  "older syntax",
	} {
		_, err := gomlir.Parse(ctx, "in", []byte(text))
		testkit.Fails(t, err, 1, want)
	}
	testkit.Refused(t, "from 17 to 23", func() { gomlir.FromRelease(16) })
}

func TestAConvolutionThatChangedItsFilterIsRefused(t *testing.T) {
	const text = `!t = memref<1x1x1x1x1xf32>
		func.func @f(%m: !t) {
			linalg.conv_2d_ngchw_fgchw ins(%m, %m : !t, !t) outs(%m : !t)
			return
		}`
	_, err := gomlir.Parse(ctx, "in", []byte(text), gomlir.FromRelease(17))
	testkit.Fails(t, err, 3, "rename it conv_2d_ngchw_gfchw")

	// In generic form, MLIR 17 gave it the maps of the other op.
	var generic strings.Builder
	other := parse(t, []byte(strings.Replace(text, "fgchw", "gfchw", 1)))
	if err := other.Op().Print(&generic, ir.PrintGeneric()); err != nil {
		t.Fatal(err)
	}
	_, err = gomlir.Parse(ctx, "in", []byte(strings.Replace(generic.String(), "gfchw", "fgchw", 1)))
	mentions(t, err, "rename it conv_2d_ngchw_gfchw")
}

func TestOldTextThatMayBeFromTheChangeOfALoopNestIsRefused(t *testing.T) {
	_, err := gomlir.Parse(ctx, "in", []byte(`func.func @f(%i: i32) {
		%0 = vector.splat %i : vector<1xi32>
		omp.simd { omp.loop_nest (%a, %b) : i32 = (%i, %i) to (%i, %i) step (%i, %i) { omp.yield } }
		return
	}`))
	testkit.Fails(t, err, 3, "collapses", "--input-release")
}
