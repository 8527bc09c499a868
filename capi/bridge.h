// What package capi cannot do without a C callback.

#include <stdlib.h>

#include "mlir-c/AffineMap.h"
#include "mlir-c/BuiltinAttributes.h"
#include "mlir-c/Diagnostics.h"
#include "mlir-c/IR.h"
#include "mlir-c/Pass.h"
#include "mlir-c/RegisterEverything.h"
#include "mlir-c/Rewrite.h"

// A Buffer gathers output. Its user frees data.
typedef struct {
  char *data;
  size_t length, capacity;
} Buffer;

// gomlirParse reads text or bytecode. On failure it returns null, with the first error.
MlirOperation gomlirParse(MlirContext context, MlirStringRef source, Buffer *error, MlirLocation *at);
void gomlirWriteBytecode(MlirOperation op, Buffer *out);
void gomlirWriteText(MlirOperation op, Buffer *out);
bool gomlirParsePipeline(MlirPassManager manager, MlirStringRef text, Buffer *error);
void gomlirPrintPipeline(MlirPassManager manager, Buffer *out);
