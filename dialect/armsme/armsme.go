// Package armsme is the arm_sme dialect: tiles and instructions of Arm's Scalable Matrix Extension.
package armsme

import (
	"slices"

	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods"
)

func customize(d *ods.Dialect) {
	for i := range d.Ops {
		if slices.Contains(d.Ops[i].Traits, "ArmSMETileOpInterface") {
			d.Ops[i].Verify = verifyTileID
		}
	}
}

func verifyTileID(op *ir.Operation) error {
	if id, ok := ir.AttrOf[ir.IntegerAttr](op, "tile_id"); ok && id.Type() != ir.I32 {
		return op.Errorf("its tile_id must be an i32, not %s", id)
	}
	return nil
}
