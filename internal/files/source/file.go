package source

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"
	"runtime"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/internal/base/memory"
	"github.com/gomlir/gomlir/internal/base/workers"
	"github.com/gomlir/gomlir/ir"
)

// Stdin is the name of standard input in locations, as in MLIR.
const Stdin = "<stdin>"

// A Loader brings input into memory.
//
// It makes one copy, which the IR may point into. It never maps a file, since the IR
// would then change, or vanish, when another program writes to that file.
type Loader struct {
	// Limit is the most bytes of input, with 0 for [asm.DefaultInputSize].
	Limit int64
	// ForGood lets a large input go into memory that the collector does not count, and that is never
	// freed. It is for a process that exits next.
	ForGood bool
}

// File returns the contents of a file.
func (l Loader) File(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder; name an MLIR file in it", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return l.Read(path, f)
}

// Read returns the rest of r. The name is for errors.
func (l Loader) Read(name string, r io.Reader) ([]byte, error) {
	l.Limit = min(cmp.Or(l.Limit, asm.DefaultInputSize), math.MaxInt-1)
	if f, ok := r.(*os.File); ok {
		info, err := f.Stat()
		if err == nil && info.Mode().IsRegular() && info.Size() >= pieceSize {
			return l.readLarge(name, f, info)
		}
		if err == nil && info.Mode().IsRegular() {
			return l.readSmall(name, f, info)
		}
	}
	return l.readStream(name, r)
}

func (l Loader) readStream(name string, r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, l.Limit+1))
	if int64(len(data)) > l.Limit {
		return nil, ir.Errorf(ir.FileLoc(name, 1, 1), "the input is past the limit of %d bytes", l.Limit)
	}
	return data, err
}

// readSmall does not trust the size, which is wrong for the files that a kernel makes up.
func (l Loader) readSmall(name string, f *os.File, before fs.FileInfo) ([]byte, error) {
	data, err := l.readStream(name, f)
	if err != nil {
		return nil, err
	}
	return data, checkUnchanged(name, f, before)
}

func (l Loader) readLarge(name string, f *os.File, before fs.FileInfo) ([]byte, error) {
	// Standard input may be a file that was read in part.
	start, err := f.Seek(0, io.SeekCurrent)
	if err != nil {
		return nil, err
	}
	size := max(0, before.Size()-start)
	if size > l.Limit {
		return nil, ir.Errorf(ir.FileLoc(name, 1, 1), "the input has %d bytes, past the limit of %d", size, l.Limit)
	}
	var data []byte
	if l.ForGood {
		data = lastingMemory(int(size))
	} else {
		data = make([]byte, size)
	}
	err = fill(data, f, start)
	if err = cmp.Or(checkUnchanged(name, f, before), err); err != nil {
		return nil, err
	}
	_, err = f.Seek(size, io.SeekCurrent)
	return data, err
}

// pieceSize is the least that is worth a goroutine.
const pieceSize = 256 << 10

// fill reads on several cores, since most of the time goes into getting pages. A piece is small
// enough to stay in the cache from when the system clears it to when it is filled.
func fill(data []byte, r io.ReaderAt, start int64) error {
	const mostWorkers = 4
	pieces := (len(data) + pieceSize - 1) / pieceSize
	return workers.Share(pieces, max(1, min(pieces, runtime.GOMAXPROCS(0), mostWorkers)), func(_, i int) error {
		piece := data[i*pieceSize:][:min(pieceSize, len(data)-i*pieceSize)]
		memory.Populate(piece)
		_, err := r.ReadAt(piece, start+int64(i*pieceSize))
		return err
	})
}

var errChanged = errors.New("changed while it was read; try again once it is written")

// checkUnchanged refuses what may be a mix of two versions of a file.
func checkUnchanged(name string, f *os.File, before fs.FileInfo) error {
	after, err := f.Stat()
	if err == nil && (after.Size() != before.Size() || !after.ModTime().Equal(before.ModTime())) {
		return fmt.Errorf("%s %w", name, errChanged)
	}
	return err
}
