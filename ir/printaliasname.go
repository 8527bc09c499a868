package ir

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// finish orders and numbers the aliases, and reports whether there are any.
func (t *aliasTable) finish() bool {
	total := 0
	for i := range t.groups {
		t.groups[i].members = make([]int32, 0, t.groups[i].size)
	}
	for i := range t.entries {
		if entry := &t.entries[i]; entry.group > 0 {
			group := &t.groups[entry.group-1]
			group.members = append(group.members, int32(i))
			total++
			if !entry.deferred {
				t.numEarly++
			}
		}
	}
	sorted := slices.Clone(t.groups)
	slices.SortFunc(sorted, func(a, b aliasGroup) int {
		if a.depth == b.depth && a.isType != b.isType {
			if a.isType {
				return -1
			}
			return 1
		}
		return cmp.Or(cmp.Compare(a.depth, b.depth), strings.Compare(a.name, b.name))
	})
	t.order = make([]int32, total)
	early, late := int32(0), int32(t.numEarly)
	suffixes := aliasSuffixes{}
	for _, group := range sorted {
		next := suffixes.forName(group.name)
		for _, i := range group.members {
			entry, position := &t.entries[i], &early
			if entry.deferred {
				position = &late
			}
			entry.suffix, entry.position, t.order[*position] = next(), *position, i
			*position++
		}
	}
	return total > 0
}

// aliasSuffixes tracks, for each stem, the numbers that have followed it in a name.
type aliasSuffixes map[string]*aliasStem

type aliasStem struct {
	last uint32 // every number from 1 to this is taken
	// asked holds the numbers taken by names that end in one of their own; 0 is none.
	asked map[uint32]bool
}

func (s aliasSuffixes) stem(name string) *aliasStem {
	if s[name] == nil {
		s[name] = &aliasStem{asked: map[uint32]bool{}}
	}
	return s[name]
}

// forName returns a function that gives a free suffix for name, or 0 if it needs none.
func (s aliasSuffixes) forName(name string) func() uint32 {
	letters := strings.TrimRight(name, "0123456789")
	owner, number := s.stem(name), uint32(0)
	if n, err := strconv.ParseUint(name[len(letters):], 10, 32); err == nil && name[len(letters)] != '0' {
		owner, number = s.stem(letters), uint32(n)
	}
	free := !owner.asked[number] && (number == 0 || number > owner.last)
	owner.asked[number] = true
	if letters != name {
		name += "_"
	}
	stem := s.stem(name)
	return func() uint32 {
		if free {
			free = false
			return 0
		}
		for stem.last++; len(stem.asked) > 0 && stem.asked[stem.last]; {
			stem.last++
		}
		return stem.last
	}
}

// aliasesPerPart is how many definitions one goroutine prints at a time.
const aliasesPerPart = 4096

// defineAliases writes the definitions that go before the op, or those that go after it.
func (p *Printer) defineAliases(deferred bool) {
	t := p.job.aliases
	if t == nil {
		return
	}
	start, end := 0, t.numEarly
	if deferred {
		start, end = end, len(t.order)
	}
	p.defining = true
	p.inOrder((end-start+aliasesPerPart-1)/aliasesPerPart, func(p *Printer, part int) {
		from := start + part*aliasesPerPart
		for _, i := range t.order[from:min(from+aliasesPerPart, end)] {
			p.defineAlias(&t.entries[i])
		}
	})
	p.defining, p.definedAliases = false, int32(end)
}

func (p *Printer) defineAlias(entry *aliasEntry) {
	p.definedAliases = entry.position
	p.aliasName(entry)
	p.Text(" = ")
	var value piece
	if entry.parts > 0 {
		value = p.job.aliases.parts[entry.parts-1].value
	}
	switch {
	case value.typ != nil:
		p.typeInFull(value.typ, entry.key.n)
	case value.attr != nil:
		p.attrInFull(value.attr, keepType)
	default:
		p.location(entry.key, false)
	}
	p.char('\n')
	p.spill()
}

func (p *Printer) aliasName(entry *aliasEntry) {
	group := &p.job.aliases.groups[entry.group-1]
	if group.isType {
		p.char('!')
	} else {
		p.char('#')
	}
	p.Text(group.name)
	if entry.suffix > 0 {
		if isASCIIDigit(group.name[len(group.name)-1]) {
			p.char('_')
		}
		p.Int(int64(entry.suffix))
	}
}

// named returns the entry of key if it has an alias, and otherwise nil.
func (t *aliasTable) named(key Location) *aliasEntry {
	if i := t.find(key); i >= 0 && t.entries[i].group > 0 {
		return &t.entries[i]
	}
	return nil
}

// typeAlias writes the alias of a type if it has one. A recursive type is written in full
// until its alias has been defined.
func (p *Printer) typeAlias(n *node) bool {
	if p.job.aliases == nil || !n.mayNeedAlias() {
		return false
	}
	entry := p.job.aliases.named(Location{n: n})
	if entry == nil || entry.position >= p.definedAliases {
		return false
	}
	p.aliasName(entry)
	return true
}

// attrAlias writes the alias of a if it has one. There must be a table.
func (p *Printer) attrAlias(a Attribute) bool {
	key, ok := p.job.aliases.keyOf(a)
	return ok && p.aliasOf(key)
}

func (p *Printer) locationAlias(l Location) bool {
	switch {
	case p.job.aliases == nil:
		return false
	case l.Kind() == LocDialect:
		return p.attrAlias(l.Attr())
	}
	return p.aliasOf(l)
}

func (p *Printer) aliasOf(key Location) bool {
	entry := p.job.aliases.named(key)
	if entry != nil {
		p.aliasName(entry)
	}
	return entry != nil
}
