// Places where any op may be tried, each marked by sweep.here, and examples of the ops
// whose rules are too narrow for the search and that no dialect's testdata has.

"sweep.here"() : () -> ()

// -----

func.func @host() {
  "sweep.here"() : () -> ()
  return
}

// -----

module @inner {
  %0 = unrealized_conversion_cast to i32
}
