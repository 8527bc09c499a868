//go:build mlir

// Package peer is the C code that the tests of capi talk to, since a test cannot use cgo.
package peer

/*
#cgo linux CFLAGS: -I/usr/lib/llvm-22/include
#cgo linux LDFLAGS: -L/usr/lib/llvm-22/lib -Wl,-rpath,/usr/lib/llvm-22/lib
#cgo LDFLAGS: -lMLIRCAPITransforms -lMLIRCAPIIR -lMLIR -lLLVM -lstdc++
#include "mlir-c/BuiltinTypes.h"
#include "mlir-c/IR.h"
#include "mlir-c/Pass.h"
#include "mlir-c/Rewrite.h"

static MlirOperation firstBodyTerminator(MlirModule module) {
  MlirOperation function = mlirBlockGetFirstOperation(mlirModuleGetBody(module));
  return mlirBlockGetTerminator(mlirRegionGetFirstBlock(mlirOperationGetRegion(function, 0)));
}

static void applyToResult(MlirModule module, _GoString_ name) {
  MlirOperation ret = firstBodyTerminator(module);
  MlirValue operands[] = {mlirOperationGetOperand(ret, 0), mlirOperationGetOperand(ret, 0)};
  MlirType type = mlirValueGetType(operands[0]);
  MlirLocation at = mlirLocationFileLineColGet(mlirModuleGetContext(module), mlirStringRefCreateFromCString("peer.c"), 1, 2);
  MlirOperationState state = mlirOperationStateGet(mlirStringRefCreate(_GoStringPtr(name), _GoStringLen(name)), at);
  mlirOperationStateAddOperands(&state, 2, operands);
  mlirOperationStateAddResults(&state, 1, &type);
  MlirOperation op = mlirOperationCreate(&state);
  mlirBlockInsertOwnedOperationBefore(mlirOperationGetBlock(ret), ret, op);
  mlirOperationSetOperand(ret, 0, mlirOperationGetResult(op, 0));
}
*/
import "C"

import "github.com/gomlir/gomlir/capi"

// ApplyToResult makes the first function return name(x, x) in place of x.
func ApplyToResult(m capi.Module, name string) { C.applyToResult(C.MlirModule{ptr: m.Ptr}, name) }

// FirstOperand returns operand 0 of op.
func FirstOperand(op capi.Operation) capi.Value {
	return capi.Value{Ptr: C.mlirOperationGetOperand(C.MlirOperation{ptr: op.Ptr}, 0).ptr}
}

// BlockOf returns the block that holds op.
func BlockOf(op capi.Operation) capi.Block {
	return capi.Block{Ptr: C.mlirOperationGetBlock(C.MlirOperation{ptr: op.Ptr}).ptr}
}

// IntegerTypeID returns the kind of the integer types.
func IntegerTypeID() capi.TypeID { return capi.TypeID{Ptr: C.mlirIntegerTypeGetTypeID().ptr} }

// Run runs passes, and reports whether they succeeded.
func Run(passes capi.PassManager, op capi.Operation) bool {
	return C.mlirPassManagerRunOnOp(C.MlirPassManager{ptr: passes.Ptr}, C.MlirOperation{ptr: op.Ptr}).value != 0
}

// Apply applies patterns greedily, and reports whether that converged.
func Apply(patterns capi.FrozenRewritePatternSet, m capi.Module) bool {
	config := C.mlirGreedyRewriteDriverConfigCreate()
	defer C.mlirGreedyRewriteDriverConfigDestroy(config)
	return C.mlirApplyPatternsAndFoldGreedily(C.MlirModule{ptr: m.Ptr}, C.MlirFrozenRewritePatternSet{ptr: patterns.Ptr}, config).value != 0
}
