package llvm

import "github.com/gomlir/gomlir/ods"

func customize(d *ods.Dialect) {
	customizeTypes(d)
}
