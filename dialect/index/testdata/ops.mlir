func.func @f(%arg0: index) {
  %idx-3 = index.constant -3
  %false = index.bool.constant false
  %0 = index.cmp ult(%arg0, %idx-3)
  %1 = index.casts %arg0 : index to i8
  return
}

// -----
func.func @f(%a: i8) {
  // expected-error @+1 {{exactly one}}
  %0 = index.castu %a : i8 to i32
  return
}
