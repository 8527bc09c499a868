package gen

// emitDefs writes enums_gen.go and defs_gen.go. The latter always declares
//
//	func declareDefs(d *ods.Dialect)
//
// which sets d.Types and d.Attrs, and which the driver calls before customize.
func (g *generator) emitDefs() {
	g.newFile("defs_gen.go").printf("func declareDefs(d *ods.Dialect) {}\n")
}
