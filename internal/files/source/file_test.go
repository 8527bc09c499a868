package source

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func noiseFile(t *testing.T, size int) (path string, data []byte) {
	path, data = filepath.Join(t.TempDir(), "in"), make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data)
	must(t, os.WriteFile(path, data, 0o600))
	return path, data
}

func open(t *testing.T, path string) *os.File {
	f, err := os.Open(path)
	must(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

func TestWhatWasReadStays(t *testing.T) {
	for _, loader := range []Loader{{}, {ForGood: true}} {
		for _, size := range []int{0, 1, pieceSize - 1, pieceSize, 5*pieceSize + 3} {
			path, want := noiseFile(t, size)
			got, err := loader.File(path)
			must(t, err)
			must(t, os.WriteFile(path, make([]byte, size/2), 0o600))
			if !bytes.Equal(got, want) {
				t.Errorf("%+v: %d bytes differ from what the file held", loader, size)
			}
		}
	}
}

func TestReadTakesTheRest(t *testing.T) {
	for _, size := range []int{100, 3 * pieceSize} {
		path, want := noiseFile(t, size)
		f := open(t, path)
		_, err := f.Seek(7, io.SeekStart)
		must(t, err)
		if got, err := (Loader{}).Read(path, f); err != nil || !bytes.Equal(got, want[7:]) {
			t.Errorf("of %d bytes, got %d and %v", size, len(got), err)
		}
		if rest, err := (Loader{ForGood: true}).Read(path, f); err != nil || len(rest) != 0 {
			t.Errorf("of %d bytes, %d are read twice: %v", size, len(rest), err)
		}
	}
}

func TestChangeDuringReading(t *testing.T) {
	for name, change := range map[string]func(path string) error{
		"cut":         func(path string) error { return os.Truncate(path, 10) },
		"grown":       func(path string) error { return os.Truncate(path, 3*pieceSize) },
		"overwritten": func(path string) error { return os.Chtimes(path, time.Time{}, time.Now().Add(time.Hour)) },
	} {
		path, _ := noiseFile(t, 2*pieceSize)
		before, err := os.Stat(path)
		must(t, errors.Join(err, change(path)))
		loader := Loader{Limit: 1 << 30}
		_, large := loader.readLarge(path, open(t, path), before)
		_, small := loader.readSmall(path, open(t, path), before)
		if !errors.Is(large, errChanged) || !errors.Is(small, errChanged) {
			t.Errorf("%s: got %v and %v", name, large, small)
		}
	}
}

func TestLimit(t *testing.T) {
	for _, size := range []int{100, pieceSize} {
		path, data := noiseFile(t, size)
		for limit, refused := range map[int]bool{size: false, size - 1: true} {
			loader := Loader{Limit: int64(limit)}
			_, ofFile := loader.File(path)
			_, ofStream := loader.Read("pipe", bytes.NewReader(data))
			if errors.As(ofFile, new(*ir.Error)) != refused || errors.As(ofStream, new(*ir.Error)) != refused {
				t.Errorf("%d bytes, limit %d: got %v and %v", size, limit, ofFile, ofStream)
			}
		}
	}
	if _, err := (Loader{Limit: 1000}).Read("endless", rand.NewChaCha8([32]byte{})); err == nil {
		t.Error("an endless stream is accepted")
	}
}

func TestDefaultLimitComesBeforeReading(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("this needs a sparse file")
	}
	path, _ := noiseFile(t, 0)
	must(t, os.Truncate(path, asm.DefaultInputSize+1))
	if _, err := (Loader{}).File(path); err == nil || !strings.Contains(err.Error(), "limit of 17179869184") {
		t.Errorf("got %v", err)
	}
}

func TestOneCopy(t *testing.T) {
	const size = 8 << 20
	path, _ := noiseFile(t, size)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Loader{Limit: size}.File(path)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > size+size/8 {
		t.Errorf("reading %d bytes allocates %d: %v", size, used, err)
	}
}

func TestNoFile(t *testing.T) {
	if _, err := (Loader{}).File(t.TempDir()); err == nil || !strings.Contains(err.Error(), "is a folder") {
		t.Errorf("got %v", err)
	}
	if _, err := (Loader{}).File("missing.mlir"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
