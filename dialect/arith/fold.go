package arith

import "github.com/gomlir/gomlir/ods"

func addFolds(*ods.Dialect) {}
