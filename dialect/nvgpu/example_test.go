package nvgpu_test

import (
	"fmt"
	"log"

	"github.com/gomlir/gomlir/dialect/funcops"
	"github.com/gomlir/gomlir/dialect/nvgpu"
	"github.com/gomlir/gomlir/ir"
)

func Example() {
	signature := ir.FuncOf([]ir.Type{nvgpu.NewDeviceAsyncTokenType()}, nil)
	f := funcops.Func(ir.Detached(ir.NewContext()), "wait", signature, func(b *ir.Builder, args []*ir.Value) {
		nvgpu.DeviceAsyncWait(b, nvgpu.DeviceAsyncCreateGroup(b, args[0]))
		funcops.Return(b)
	})
	if err := f.Op().Verify(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(f)
	// Output:
	// func.func @wait(%arg0: !nvgpu.device.async.token) {
	//   %0 = nvgpu.device_async_create_group %arg0
	//   nvgpu.device_async_wait %0
	//   return
	// }
}
