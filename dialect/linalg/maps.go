package linalg

import (
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gomlir/gomlir/affine"
	"github.com/gomlir/gomlir/ir"
)

// A window is the strides, then the dilations, of up to three dimensions.
type window [2][3]int64

var windowAttrs = [2]string{"strides", "dilations"}

// windowOf reads a window from the attributes of an op or a state. What is absent, or
// is malformed and so will not verify, counts as 1.
func windowOf(attr func(name string) ir.Attribute) window {
	w := window{{1, 1, 1}, {1, 1, 1}}
	for i, name := range windowAttrs {
		steps, ok := attr(name).(ir.DenseAttr)
		if !ok || steps.Type().ElementType() != ir.I64 {
			continue
		}
		for j := range min(steps.Len(), int64(len(w[i]))) {
			w[i][j] = steps.At(j).(ir.IntegerAttr).Int64()
		}
	}
	return w
}

// A mapCache holds the indexing maps of one named op for the last few windows, since
// making maps costs more than all the rest of reading the op.
type mapCache struct {
	entries [8]atomic.Pointer[cachedMaps]
	next    atomic.Uint32
}

type cachedMaps struct {
	window window
	maps   ir.ArrayAttr
}

var mapCaches sync.Map // *namedOp to *mapCache

// tableMaps returns the indexing maps that the table gives an op with loops.
func (n *namedOp) tableMaps(w window) ir.ArrayAttr {
	found, ok := mapCaches.Load(n)
	if !ok {
		found, _ = mapCaches.LoadOrStore(n, new(mapCache))
	}
	cache := found.(*mapCache)
	for i := range cache.entries {
		if entry := cache.entries[i].Load(); entry != nil && entry.window == w {
			return entry.maps
		}
	}
	var maps []ir.Attribute
	for _, word := range strings.Fields(n.indices) {
		maps = append(maps, ir.AffineMap(n.mapOf(strings.TrimPrefix(word, "-"), w)))
	}
	entry := &cachedMaps{w, ir.Array(maps...)}
	cache.entries[(cache.next.Add(1)-1)%uint32(len(cache.entries))].Store(entry)
	return entry.maps
}

func (n *namedOp) mapOf(word string, w window) affine.Map {
	loop := func(letter byte) affine.Expr { return affine.Dim(strings.IndexByte(n.loops, letter)) }
	results, windows := make([]affine.Expr, len(word)), 0
	for i := range len(word) {
		axis := strings.IndexByte("DHW", word[i])
		if axis < 0 {
			results[i] = loop(word[i])
			continue
		}
		stride, dilation := affine.Const(w[0][windows]), affine.Const(w[1][windows])
		results[i] = loop("dhw"[axis]).Mul(stride).Add(loop("zyx"[axis]).Mul(dilation))
		windows++
	}
	return affine.NewMap(len(n.loops), 0, results...)
}

func (n *namedOp) defaultMaps() ir.ArrayAttr { return n.tableMaps(window{}) }

func defaultMatmulIndexingMaps() ir.Attribute      { return lookUp("matmul").defaultMaps() }
func defaultBatchMatmulIndexingMaps() ir.Attribute { return lookUp("batch_matmul").defaultMaps() }
func defaultBatchReduceMatmulIndexingMaps() ir.Attribute {
	return lookUp("batch_reduce_matmul").defaultMaps()
}

// plainMaps has the identity and the map without results for each usual number of loops.
var plainMaps = sync.OnceValue(func() *[9][2]affine.Map {
	var maps [9][2]affine.Map
	for n := range maps {
		maps[n] = [2]affine.Map{affine.Identity(n), affine.NewMap(n, 0)}
	}
	return &maps
})

func identityMap(loops int) affine.Map {
	if maps := plainMaps(); loops < len(maps) {
		return maps[loops][0]
	}
	return affine.Identity(loops)
}

func scalarMap(loops int) affine.Map {
	if maps := plainMaps(); loops < len(maps) {
		return maps[loops][1]
	}
	return affine.NewMap(loops, 0)
}

func identityMaps(n, loops int) ir.ArrayAttr {
	maps := make([]ir.Attribute, n)
	for i := range maps {
		maps[i] = ir.AffineMap(identityMap(loops))
	}
	return ir.Array(maps...)
}

func mapArray(maps []affine.Map) ir.ArrayAttr {
	attrs := make([]ir.Attribute, len(maps))
	for i, m := range maps {
		attrs[i] = ir.AffineMap(m)
	}
	return ir.Array(attrs...)
}

// appendMaps appends the maps of an array, up to the first item that is none.
func appendMaps(maps []affine.Map, a ir.Attribute) []affine.Map {
	array, _ := a.(ir.ArrayAttr)
	for i := range array.Len() {
		m, ok := array.At(i).(ir.AffineMapAttr)
		if !ok {
			break
		}
		maps = append(maps, m.Map())
	}
	return maps
}

// appendIndexingMaps appends a map for each operand of op, if it is valid.
func (n *namedOp) appendIndexingMaps(maps []affine.Map, op *ir.Operation) []affine.Map {
	switch {
	case n.ownMaps:
		if own := op.Attr(mapsAttr); own != nil || n.loops == "" {
			return appendMaps(maps, own)
		}
		return appendMaps(maps, n.defaultMaps())
	case n.loops != "":
		if memo, ok := op.Attr(memoAttr).(ir.ArrayAttr); ok {
			return appendMaps(maps, memo)
		}
		return appendMaps(maps, n.tableMaps(windowOf(op.Attr)))
	}
	loops := n.numLoops(op)
	for i := range op.NumOperands() {
		if rankOf(op.Operand(i).Type()) == 0 {
			maps = append(maps, scalarMap(loops))
		} else {
			maps = append(maps, identityMap(loops))
		}
	}
	return maps
}

func (n *namedOp) numLoops(op *ir.Operation) int {
	switch first := numInputs(op); {
	case n.loops != "":
		return len(n.loops)
	case n.body == multiplyAdd:
		if maps := appendMaps(make([]affine.Map, 0, 3), op.Attr(mapsAttr)); len(maps) > 0 {
			return maps[len(maps)-1].NumDims()
		}
	case first < op.NumOperands():
		return rankOf(op.Operand(first).Type())
	}
	return 0
}
