func.func @f(%arg0: !async.value<f32>, %arg1: !async.token) {
  %token, %bodyResults = async.execute [%arg1] (%arg0 as %arg2: !async.value<f32>) -> !async.value<f32> attributes {note} {
    async.yield %arg2 : f32
  }
  async.await %token : !async.token
  return
}

// -----

func.func @f() {
  %token = async.execute {
    async.yield
  }
  return
}

// -----

func.func @f(%arg0: !async.value<i32>) {
  %0 = async.await %arg0 : !async.value<i32>
  return
}

// -----

async.func @f(%arg0: f32) -> (!async.token, !async.value<f32>) {
  %0:2 = call @f(%arg0) : (f32) -> (!async.token, !async.value<f32>)
  return %arg0 : f32
}

// -----

async.func private @g() -> !async.value<i32>
