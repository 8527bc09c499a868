package gpu_test

import (
	"fmt"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/gpu"
	"github.com/gomlir/gomlir/ir"
)

func ExampleKernel() {
	m := ir.NewModule(ir.NewContext())
	kernels := gpu.Module(ir.AtEnd(m.Body()), "kernels", func(b *ir.Builder) {
		gpu.Kernel(b, "wait", []ir.Type{ir.F32}, func(b *ir.Builder, _ []*ir.Value) { gpu.Barrier(b) })
	})
	fmt.Println(m.Verify())
	fmt.Println(kernels)
	// Output:
	// <nil>
	// gpu.module @kernels {
	//   gpu.func @wait(%arg0: f32) kernel {
	//     gpu.barrier
	//     gpu.return
	//   }
	// }
}

func ExampleLaunch() {
	m := ir.NewModule(ir.NewContext())
	f := funcops.Func(ir.AtEnd(m.Body()), "f", ir.FuncOf([]ir.Type{ir.Index}, nil), func(b *ir.Builder, args []*ir.Value) {
		size := gpu.Dim3{X: args[0], Y: args[0], Z: args[0]}
		gpu.Launch(b, size, size, func(b *ir.Builder, at gpu.Position) {
			gpu.Printf(b, []*ir.Value{at.Thread.X, at.BlockSize.X}, "%d of %d")
		})
		funcops.Return(b)
	})
	fmt.Println(m.Verify())
	fmt.Println(f)
	// Output:
	// <nil>
	// func.func @f(%arg0: index) {
	//   gpu.launch blocks(%arg1, %arg2, %arg3) in (%arg7 = %arg0, %arg8 = %arg0, %arg9 = %arg0) threads(%arg4, %arg5, %arg6) in (%arg10 = %arg0, %arg11 = %arg0, %arg12 = %arg0) {
	//     gpu.printf "%d of %d", %arg4, %arg10 : index, index
	//     gpu.terminator
	//   }
	//   return
	// }
}
