module attributes {dlti.dl_spec = #dlti.dl_spec<!ptr.ptr<#ptr.generic_space> = #ptr.spec<size = 64, abi = 32, preferred = 64, index = 32>>} {
  llvm.func @g(!llvm.struct<(!ptr.ptr<#llvm.address_space<1>>)>)
  "t.t"() ({
  ^bb0(%arg0: !ptr.ptr<#ptr.generic_space>, %arg1: !ptr.ptr<#llvm.address_space<1>>, %arg2: memref<f32, #ptr.generic_space>, %arg3: index, %arg4: vector<2xi32>, %arg5: vector<2xi1>):
    %0 = ptr.constant #ptr.null : !ptr.ptr<#ptr.generic_space>
    %1 = ptr.constant #ptr.address<4096> : !ptr.ptr<#ptr.generic_space>
    %2 = ptr.to_ptr %arg2 : memref<f32, #ptr.generic_space> -> <#ptr.generic_space>
    %3 = ptr.get_metadata %arg2 : memref<f32, #ptr.generic_space>
    %4 = ptr.from_ptr %2 metadata %3 : <#ptr.generic_space> -> memref<f32, #ptr.generic_space>
    %5 = ptr.ptr_add inbounds %arg0, %arg3 : !ptr.ptr<#ptr.generic_space>, index
    %6 = ptr.ptr_add %arg0, %arg4 : !ptr.ptr<#ptr.generic_space>, vector<2xi32>
    %7 = ptr.ptr_diff nuw|nsw %6, %6 : vector<2x!ptr.ptr<#ptr.generic_space>> -> vector<2xi64>
    %8 = ptr.load volatile %arg1 atomic syncscope("s") acquire nontemporal invariant invariant_group alignment = 4 : !ptr.ptr<#llvm.address_space<1>> -> i32
    %9 = ptr.load %arg0 : !ptr.ptr<#ptr.generic_space> -> index
    ptr.store %8, %arg1 atomic release nontemporal alignment = 8 : i32, !ptr.ptr<#llvm.address_space<1>>
    %10 = ptr.gather %6, %arg5, %arg4 alignment = 4 : vector<2x!ptr.ptr<#ptr.generic_space>> -> vector<2xi32>
    ptr.scatter %arg4, %6, %arg5 : vector<2xi32>, vector<2x!ptr.ptr<#ptr.generic_space>>
    %11 = ptr.masked_load %arg0, %arg5, %arg4 : !ptr.ptr<#ptr.generic_space> -> vector<2xi32>
    ptr.masked_store %arg4, %arg0, %arg5 alignment = 2 : vector<2xi32>, !ptr.ptr<#ptr.generic_space>
    %12 = ptr.type_offset f32 : index
  }) : () -> ()
}
