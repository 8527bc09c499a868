package release

import (
	"github.com/gomlir/gomlir/ir"
	"github.com/gomlir/gomlir/ods/query"
)

// checkAliasScopes refuses an access with two scopes of one distinct domain. MLIR reads each scope
// as a text of its own, with a new domain. It would then take what is apart from one of the scopes
// to be apart from the access.
func checkAliasScopes(op *ir.Operation, number int) error {
	scopes, _ := ir.AttrOf[ir.ArrayAttr](op, "alias_scopes")
	if scopes.Len() < 2 {
		return nil
	}
	const domainAt, idAt = 1, 0
	scopeIn := map[ir.DistinctAttr]ir.Attribute{}
	for _, scope := range scopes.Elements() {
		id, ok := query.Param(query.Param(scope, domainAt), idAt).(ir.DistinctAttr)
		if !ok || !query.AttrIsNamed(scope, "llvm.alias_scope") {
			continue
		}
		if other := scopeIn[id]; other != nil && other != scope {
			return op.Errorf("MLIR %d would read its alias_scopes as being of different domains; "+
				"remove alias_scopes from this op, which only forgoes an optimization", number)
		}
		scopeIn[id] = scope
	}
	return nil
}
