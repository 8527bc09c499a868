package amdgpu_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/amdgpu"
	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	signature := ir.FuncOf([]ir.Type{ir.MemRefOf(ir.F32, 64), ir.I32}, []ir.Type{ir.F32})
	f := funcops.Func(ir.Detached(ir.NewContext()), "load", signature, func(b *ir.Builder, args []*ir.Value) {
		amdgpu.LDSBarrier(b)
		funcops.Return(b, amdgpu.RawBufferLoad(b, ir.F32, args[0], args[1:], nil))
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @load(%arg0: memref<64xf32>, %arg1: i32) -> f32 {
	//   amdgpu.lds_barrier
	//   %0 = amdgpu.raw_buffer_load %arg0[%arg1] : memref<64xf32>, i32 -> f32
	//   return %0 : f32
	// }
}
