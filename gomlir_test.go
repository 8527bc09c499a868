package gomlir_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/gomlir/gomlir"
	"github.com/gomlir/gomlir/bytecode"
	"github.com/gomlir/gomlir/ir"
)

func TestWriteFileAndReadFile(t *testing.T) {
	ctx := gomlir.NewContext()
	m, err := gomlir.Parse(ctx, "a.mlir", []byte("module @a attributes {demo.n = dense<[1, 2]> : tensor<2xi8>} {}"))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		name       string
		options    []gomlir.WriteOption
		isBytecode bool
	}{
		{"a.mlir", nil, false},
		{"a.mlirbc", nil, true},
		{"a.mlir", []gomlir.WriteOption{gomlir.AsBytecode()}, true},
		{"a.mlirbc", []gomlir.WriteOption{gomlir.AsText()}, false},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := gomlir.WriteFile(path, m, c.options...); err != nil {
			t.Fatal(err)
		}
		if data, err := os.ReadFile(path); err != nil || bytecode.Is(data) != c.isBytecode {
			t.Errorf("%s holds %q, %v", c.name, data, err)
		}
		if back, err := gomlir.ReadFile(ctx, path); err != nil || !ir.Equal(m, back, ir.IgnoreLocations) {
			t.Errorf("%s does not come back: %v", c.name, err)
		}
	}
}

func TestReadErrors(t *testing.T) {
	ctx, invalid := gomlir.NewContext(), []byte("module attributes {unprefixed} {}")
	var located *ir.Error
	if _, err := gomlir.Parse(ctx, "a.mlir", invalid); !errors.As(err, &located) {
		t.Errorf("got %v", err)
	}
	if _, err := gomlir.Parse(ctx, "a.mlir", invalid, gomlir.NoVerify()); err != nil {
		t.Error(err)
	}
	if _, err := gomlir.ReadFile(ctx, "missing.mlir"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestWriteFileRefusesNil(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.mlir")
	if ir.Catch(func() { _ = gomlir.WriteFile(path, nil) }) == nil {
		t.Error("a nil op is accepted")
	}
}

func ExampleParse() {
	m, err := gomlir.Parse(gomlir.NewContext(), "hello.mlir", []byte("module @hello {}"))
	if err != nil {
		fmt.Println(err)
		return
	}
	ir.SetSymbolName(m, "world")
	fmt.Println(m.Op())
	// Output:
	// module @world {
	// }
}
