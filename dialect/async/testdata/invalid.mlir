// expected-error @+1 {{but results are values, after at most one token}}
async.func @f(%a: f32) -> (!async.group, !async.value<f32>) {
  %t, %r = async.call @f(%a) : (f32) -> (!async.token, !async.value<f32>)
  return %a : f32
}
