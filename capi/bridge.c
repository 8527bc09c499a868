//go:build mlir

#include "bridge.h"

#include <string.h>

static void append(MlirStringRef text, void *buffer) {
  Buffer *b = buffer;
  if (text.length == 0)
    return;
  if (text.length > b->capacity - b->length) {
    b->capacity = 2 * b->capacity + text.length;
    if (!(b->data = realloc(b->data, b->capacity)))
      abort(); // as MLIR and Go both do when memory runs out
  }
  memcpy(b->data + b->length, text.data, text.length);
  b->length += text.length;
}

typedef struct {
  Buffer *message;
  MlirLocation *at;
} FirstError;

static MlirLogicalResult keepFirstError(MlirDiagnostic diagnostic, void *firstError) {
  FirstError *first = firstError;
  if (mlirDiagnosticGetSeverity(diagnostic) != MlirDiagnosticError)
    return mlirLogicalResultFailure(); // for the context's other handlers
  if (mlirLocationIsNull(*first->at)) {
    *first->at = mlirDiagnosticGetLocation(diagnostic);
    mlirDiagnosticPrint(diagnostic, append, first->message);
  }
  return mlirLogicalResultSuccess();
}

MlirOperation gomlirParse(MlirContext context, MlirStringRef source, Buffer *error, MlirLocation *at) {
  FirstError first = {error, at};
  MlirDiagnosticHandlerID handler = mlirContextAttachDiagnosticHandler(context, keepFirstError, &first, NULL);
  MlirOperation op = mlirOperationCreateParse(context, source, mlirStringRefCreateFromCString("<export>"));
  mlirContextDetachDiagnosticHandler(context, handler);
  return op;
}

void gomlirWriteBytecode(MlirOperation op, Buffer *out) { mlirOperationWriteBytecode(op, append, out); }

void gomlirWriteText(MlirOperation op, Buffer *out) {
  MlirOpPrintingFlags flags = mlirOpPrintingFlagsCreate();
  mlirOpPrintingFlagsPrintGenericOpForm(flags);
  mlirOpPrintingFlagsEnableDebugInfo(flags, true, false);
  mlirOperationPrintWithFlags(op, flags, append, out);
  mlirOpPrintingFlagsDestroy(flags);
}

bool gomlirParsePipeline(MlirPassManager manager, MlirStringRef text, Buffer *error) {
  return mlirLogicalResultIsSuccess(mlirParsePassPipeline(mlirPassManagerGetAsOpPassManager(manager), text, append, error));
}

void gomlirPrintPipeline(MlirPassManager manager, Buffer *out) {
  mlirPrintPassPipeline(mlirPassManagerGetAsOpPassManager(manager), append, out);
}
