package asm

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/gomlir/gomlir/ir"
)

// A tokenKind is one of the constants below, or else the token's first character:
// punctuation, '"' for a string, or the sigil of a name.
type tokenKind uint8

const (
	tokEOF tokenKind = iota
	tokWord
	tokInteger
	tokFloat
	tokArrow
	tokEllipsis
	tokMetadataOpen
	tokMetadataClose
)

type token struct {
	kind       tokenKind
	start, end int
}

// The classes of character.
const (
	classSpace = 1 << iota
	classDigit
	classHex
	classLetter // or an underscore
	classWord   // may continue a bare word
	className   // may continue a name that has a sigil
	classSingle // always a token by itself
)

var classes = [256]uint8{
	0: classSpace, ' ': classSpace, '\t': classSpace, '\n': classSpace, '\r': classSpace,
	'$': classWord | className, '.': classWord | className, '-': className,
	'(': classSingle, ')': classSingle, '[': classSingle, ']': classSingle, '<': classSingle, '>': classSingle,
	'}': classSingle, ',': classSingle, ':': classSingle, '=': classSingle, '+': classSingle, '*': classSingle,
	'?': classSingle, '|': classSingle,
	'0': digit, '1': digit, '2': digit, '3': digit, '4': digit, '5': digit, '6': digit, '7': digit, '8': digit, '9': digit,
	'a': hexLetter, 'b': hexLetter, 'c': hexLetter, 'd': hexLetter, 'e': hexLetter, 'f': hexLetter,
	'A': hexLetter, 'B': hexLetter, 'C': hexLetter, 'D': hexLetter, 'E': hexLetter, 'F': hexLetter,
	'g': letter, 'h': letter, 'i': letter, 'j': letter, 'k': letter, 'l': letter, 'm': letter, 'n': letter, 'o': letter, 'p': letter,
	'q': letter, 'r': letter, 's': letter, 't': letter, 'u': letter, 'v': letter, 'w': letter, 'x': letter, 'y': letter, 'z': letter,
	'G': letter, 'H': letter, 'I': letter, 'J': letter, 'K': letter, 'L': letter, 'M': letter, 'N': letter, 'O': letter, 'P': letter,
	'Q': letter, 'R': letter, 'S': letter, 'T': letter, 'U': letter, 'V': letter, 'W': letter, 'X': letter, 'Y': letter, 'Z': letter,
	'_': letter,
}

const (
	digit     = classDigit | classHex | classWord | className
	letter    = classLetter | classWord | className
	hexLetter = letter | classHex
)

// skip returns the offset of the first character from i on that is not of the class.
func skip(s string, i int, class uint8) int {
	for uint(i) < uint(len(s)) && classes[s[i]]&class != 0 {
		i++
	}
	return i
}

// byteAt returns s[i], or 0 past the end.
func byteAt(s string, i int) byte {
	if uint(i) < uint(len(s)) {
		return s[i]
	}
	return 0
}

func (p *parser) text() string { return p.src[p.tok.start:p.tok.end] }

// seek makes the first token from offset on the next one.
func (p *parser) seek(offset int) {
	p.tok.end = offset
	p.advance()
}

// advance consumes a token.
func (p *parser) advance() {
	s, i := p.src, p.tok.end
	p.consumed = i
	for uint(i) < uint(len(s)) {
		c := s[i]
		if c == ' ' {
			i++
			continue
		}
		switch class := classes[c]; {
		case class == classSpace:
			i++
			continue
		case class == classSingle:
			p.tok = token{tokenKind(c), i, i + 1}
		case class&classLetter != 0:
			p.tok = token{tokWord, i, skip(s, i+1, classWord)}
		case c == '%' && classes[byteAt(s, i+1)]&className != 0:
			p.tok = token{'%', i, nameEnd(s, i)}
		case class&classDigit != 0:
			p.tok = scanNumber(s, i)
		case c == '/' && byteAt(s, i+1) == '/':
			i = commentEnd(s, i)
			continue
		default:
			p.tok = p.scanOther(i)
		}
		return
	}
	p.tok = token{tokEOF, len(s), len(s)}
}

// nameEnd returns the offset after the name, which may be empty, that follows a sigil.
func nameEnd(s string, sigil int) int {
	class := uint8(className)
	if byteAt(s, sigil+1)-'0' <= 9 {
		class = classDigit
	}
	return skip(s, sigil+1, class)
}

func commentEnd(s string, i int) int {
	for i < len(s) && s[i] != '\n' && s[i] != '\r' {
		i++
	}
	return i
}

func scanNumber(s string, start int) token {
	if s[start] == '0' && byteAt(s, start+1) == 'x' && classes[byteAt(s, start+2)]&classHex != 0 {
		return token{tokInteger, start, skip(s, start+3, classHex)}
	}
	i := skip(s, start+1, classDigit)
	if byteAt(s, i) != '.' {
		return token{tokInteger, start, i}
	}
	i = skip(s, i+1, classDigit)
	if byteAt(s, i)|0x20 == 'e' {
		exponent := i + 1
		if sign := byteAt(s, exponent); sign == '-' || sign == '+' {
			exponent++
		}
		if end := skip(s, exponent, classDigit); end > exponent {
			i = end
		}
	}
	return token{tokFloat, start, i}
}

func (p *parser) scanOther(i int) token {
	s := p.src
	c, next := s[i], byteAt(s, i+1)
	switch c {
	case '%', '^', '#', '!':
		if c == '#' && next == '-' && byteAt(s, i+2) == '}' {
			return token{tokMetadataClose, i, i + 3}
		}
		if end := nameEnd(s, i); end > i+1 {
			return token{tokenKind(c), i, end}
		}
		p.ErrorAt(ir.Pos(i), "expected a name after %c", c)
	case '"':
		return token{'"', i, p.stringEnd(i + 1)}
	case '@':
		if next == '"' {
			return token{'@', i, p.stringEnd(i + 2)}
		}
		if classes[next]&classLetter == 0 {
			p.ErrorAt(ir.Pos(i+1), "a symbol's name starts with a letter or _, or is in quotes")
		}
		return token{'@', i, skip(s, i+2, classWord)}
	case '-':
		if next == '>' {
			return token{tokArrow, i, i + 2}
		}
		return token{'-', i, i + 1}
	case '{':
		if next == '-' && byteAt(s, i+2) == '#' {
			return token{tokMetadataOpen, i, i + 3}
		}
		return token{'{', i, i + 1}
	case '/':
		return token{'/', i, i + 1}
	case '.':
		if strings.HasPrefix(s[i:], "...") {
			return token{tokEllipsis, i, i + 3}
		}
	}
	if r, size := utf8.DecodeRuneInString(s[i:]); r != utf8.RuneError || size > 1 {
		p.ErrorAt(ir.Pos(i), "unexpected character %q", r)
	}
	panic(p.errorAt(ir.Pos(i), "unexpected byte 0x%02X; is this a text file?", c))
}

// stringEnd returns the offset after the quote that closes the string whose text starts at i.
func (p *parser) stringEnd(i int) int {
	const window = 4096
	s := p.src
	for {
		for end := min(i+window, len(s)); i < end; i++ {
			switch c := s[i]; {
			case c > '"' && c != '\\':
			case c == '"':
				return i + 1
			case c == '\\':
				i += p.escapeLength(i) - 1
			case c == '\n' || c == '\v' || c == '\f':
				p.ErrorAt(ir.Pos(i), "the string has no closing quote on its line")
			}
		}
		if i >= len(s) {
			p.ErrorAt(ir.Pos(len(s)), "the string has no closing quote")
		}
		// A string this long is likely to be megabytes of hex digits.
		for i+window <= len(s) && isPlain(s[i:i+window]) {
			i += window
		}
	}
}

func isPlain(text string) bool {
	for _, c := range []byte("\"\\\n\v\f") {
		if strings.IndexByte(text, c) >= 0 {
			return false
		}
	}
	return true
}

func (p *parser) escapeLength(i int) int {
	switch c := byteAt(p.src, i+1); {
	case c == '"' || c == '\\' || c == 'n' || c == 't':
		return 2
	case classes[c]&classes[byteAt(p.src, i+2)]&classHex != 0:
		return 3
	}
	panic(p.errorAt(ir.Pos(i), `unknown escape; a string may have \", \\, \n, \t, or \ and two hex digits`))
}

// unquote returns the bytes that a well-formed string spells. They may be part of it.
func unquote(literal string) string {
	text := literal[1 : len(literal)-1]
	if strings.IndexByte(text, '\\') < 0 {
		return text
	}
	out := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		c := text[i]
		if c == '\\' {
			i++
			switch c = text[i]; c {
			case 'n':
				c = '\n'
			case 't':
				c = '\t'
			case '"', '\\':
			default:
				i++
				c = hexValue(c)<<4 | hexValue(text[i])
			}
		}
		out = append(out, c)
	}
	return frozen(out)
}

func hexValue(c byte) byte { return c&0xF + 9*(c>>6) }

// found describes the next token for an error message.
func (p *parser) found() string {
	switch p.tok.kind {
	case tokEOF:
		return "the end of the input"
	case '"':
		return "a string"
	}
	return strconv.Quote(brief(p.text()))
}

// brief shortens what an error message quotes.
func brief(text string) string {
	const most = 200
	if len(text) > most {
		return text[:most] + "..."
	}
	return text
}
