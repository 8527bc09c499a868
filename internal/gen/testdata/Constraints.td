// An instance of each class of constraint that takes arguments. The others are records already.
include "mlir/IR/OpBase.td"

def Types {
  list<TypeConstraint> all = [
    AnyI<3>, I<3>, SI<3>, UI<3>, F<32>, Complex<F32>, OpaqueType<"a", "b", "">, AllOfType<[I1, I1]>,
    VectorOfRankAndType<[1], [F32]>, FixedVectorOfLengthAndType<[2], [F32]>, ScalableVectorOfRankAndLengthAndType<[1], [2], [I1]>,
    VectorWithTrailingDimScalableOf<[F32]>, FixedVectorOfShapeAndType<[2, 2], F32>, ShapedTypeWithNthDimOfSize<-1, [2]>,
    TensorRankOf<[F32], [1, 2]>, StaticShapeTensorOf<[F32]>, Non0RankedTensorOf<[F32]>, UnrankedTensorOf<[F32]>,
    MemRefRankOf<[F32], [1]>, StaticShapeMemRefOf<[F32]>, StridedMemRefRankOf<[F32], [1]>, RankedOrUnrankedMemRefOf<[F32]>,
    TupleOf<[F32]>, NestedTupleOf<[F32]>, TypeOrValueSemanticsContainer<F32, "">
  ];
}

def Attrs {
  list<AttrConstraint> all = [
    AnyAttrOf<[I32Attr, StrAttr]>, TypeAttrOf<F32>, TypedStrAttr<I32>, RankedF32ElementsAttr<[2]>, RankedI64ElementsAttr<[2]>,
    IntNEQValue<1>, IntMinValue<1>, IntMaxValue<1>, ArrayMaxCount<1>, ArrayMinCount<1>, ArrayCount<1>,
    DenseArrayCount<1>, DenseArrayStrictlyPositive<DenseI32ArrayAttr>, DenseArrayNonNegative<DenseI64ArrayAttr>,
    DenseArraySorted<DenseI64ArrayAttr>, DenseArrayStrictlySorted<DenseI64ArrayAttr>,
    IntArrayNthElemEq<0, 1>, IntArrayNthElemMinValue<0, 1>, IntArrayNthElemMaxValue<0, 1>, IntArrayNthElemInRange<0, 1, 2>
  ];
}
