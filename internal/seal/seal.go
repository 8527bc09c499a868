// Package seal keeps interfaces that one package of this module declares and
// another implements closed to outsiders, so that they can gain methods.
package seal

// Token is named by a method that only this module can write.
type Token struct{}
