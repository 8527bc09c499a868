//go:build !linux

package ir

func populate([]byte) bool { return false }
