package bytecode

import (
	"bytes"
	"errors"
	"sync"

	"github.com/gomlir/gomlir/asm"
	"github.com/gomlir/gomlir/ir"
)

// A textReader parses the types and attributes that a file stores as text.
type textReader struct {
	mu sync.Mutex
}

func (d *decoder) decodeText(e *decoded, isAttr bool) {
	text, _, ended := bytes.Cut(d.cursor.data[d.pos:], []byte{0})
	if !ended {
		d.failf("the text of an attribute or a type has no end")
	}
	d.text.mu.Lock()
	defer d.text.mu.Unlock()
	var err error
	if isAttr {
		e.attr, err = asm.ParseAttr(d.ctx, string(text))
	} else {
		e.typ, err = asm.ParseType(d.ctx, string(text))
	}
	if err != nil {
		reason := err.Error()
		if located := (*ir.Error)(nil); errors.As(err, &located) {
			reason = located.Diagnostics[0].Message
		}
		d.failf("in `%.200s`: %s", text, reason)
	}
	d.pos += len(text) + 1
}
