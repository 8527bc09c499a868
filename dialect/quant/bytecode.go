package quant

import "github.com/gomlir/gomlir/ir"

// The codes that start each type in bytecode.
const (
	codeAny = iota + 1
	codeAnyExpressed
	codeCalibrated
	codeUniform
	codePerAxis
	codeSubChannel
)

func encodeType(e ir.Encoder, t ir.Type) bool {
	switch t := t.(type) {
	case AnyType:
		if t.ExpressedType() == nil {
			encodeHead(e, codeAny, t)
		} else {
			encodeHead(e, codeAnyExpressed, t)
		}
		encodeRange(e, t)
	case CalibratedType:
		e.Uint(codeCalibrated)
		e.Type(t.ExpressedType())
		e.Float(ir.Float(ir.F64, t.Min()))
		e.Float(ir.Float(ir.F64, t.Max()))
	case UniformType:
		encodeHead(e, codeUniform, t)
		e.Float(ir.Float(ir.F64, t.Scale()))
		e.Int(t.ZeroPoint())
		encodeRange(e, t)
	case PerAxisType:
		encodeHead(e, codePerAxis, t)
		e.Uint(uint64(t.QuantizedDimension()))
		encodeRange(e, t)
		encodeList(e, t.Scales(), func(scale float64) { e.Float(ir.Float(ir.F64, scale)) })
		encodeList(e, t.ZeroPoints(), e.Int)
	case SubChannelType:
		encodeHead(e, codeSubChannel, t)
		encodeRange(e, t)
		encodeList(e, t.QuantizedDimensions(), e.Int)
		encodeList(e, t.BlockSizes(), e.Int)
		e.Attr(t.Scales())
		e.Attr(t.ZeroPoints())
	default:
		return false
	}
	return true
}

func encodeHead(e ir.Encoder, code uint64, t QuantizedType) {
	var flags uint64
	if t.IsSigned() {
		flags = 1
	}
	e.Uint(code)
	e.Uint(flags)
	e.Type(t.Storage().Type)
	if code != codeAny {
		e.Type(t.ExpressedType())
	}
}

func encodeRange(e ir.Encoder, t QuantizedType) {
	e.Int(t.Storage().Min)
	e.Int(t.Storage().Max)
}

func encodeList[T any](e ir.Encoder, list []T, item func(T)) {
	e.Uint(uint64(len(list)))
	for _, v := range list {
		item(v)
	}
}

func decodeList[T any](d ir.Decoder, item func() T) []T {
	list := make([]T, d.Count())
	for i := range list {
		list[i] = item()
	}
	return list
}

func decodeType(d ir.Decoder) ir.Type {
	float := func() float64 { return d.Float(ir.F64).Float64() }
	code := d.Uint()
	if code < codeAny || code > codeSubChannel {
		d.Errorf("quant has no type with the code %d", code)
	}
	if code == codeCalibrated {
		return NewCalibratedType(d.Type(), float(), float())
	}
	signed := d.Uint()&1 != 0
	stored, ok := d.Type().(ir.IntegerType)
	if !ok {
		d.Errorf("quantized values must be stored as integers")
	}
	storage := func() Storage { return Storage{stored, signed, d.Int(), d.Int()} }
	if code == codeAny {
		return NewAnyType(storage(), nil)
	}
	expressed := d.Type()
	switch code {
	case codeAnyExpressed:
		return NewAnyType(storage(), expressed)
	case codeUniform:
		scale, zeroPoint := float(), d.Int()
		return NewUniformType(storage(), expressed, scale, zeroPoint)
	case codePerAxis:
		dimension := int64(d.Uint())
		return NewPerAxisType(storage(), expressed, dimension, decodeList(d, float), decodeList(d, d.Int))
	}
	dense := func() ir.DenseAttr {
		a, ok := d.Attr().(ir.DenseAttr)
		if !ok {
			d.Errorf("the scales and zero points of blocks must be dense elements")
		}
		return a
	}
	return NewSubChannelType(storage(), expressed, decodeList(d, d.Int), decodeList(d, d.Int), dense(), dense())
}
