package formula

import (
	"strings"
	"unicode"

	"letopis/internal/base/text"
)

// word reads a name, with any dots in it.
func (p *parser) word() string {
	start := p.at
	if p.startsID() {
		p.at++
	}
	for isInWord(p.peek(0)) || (p.peek(0) == '.' && p.at > start && isInWord(p.peek(1))) {
		p.at++
	}
	return text.Tidy(string(p.src[start:p.at]))
}

// startsID reports "#12", which is how a line writes a sheet that has no name to go by.
func (p *parser) startsID() bool { return p.inLine && p.peek(0) == '#' && isDigit(p.peek(1)) }

// startsOwner tells a sheet whose name looks like dice or a number, as in D2.health, by the key after it.
func (p *parser) startsOwner() bool {
	n := 0
	for isInWord(p.peek(n)) {
		n++
	}
	return p.startsID() || (n > 0 && p.peek(n) == '.' && unicode.IsLetter(p.peek(n+1)))
}

// IsName reports whether a formula reads a text as one plain name.
func IsName(s string) bool {
	f, err := Parse(s)
	return err == nil && f.Root.Op == Name && f.Root.Ref.Func == Plain && f.Root.Ref.Key == text.Tidy(s) && !IsSelf(s)
}

func (p *parser) named() *Node {
	start := p.at
	name := p.word()
	if value, ok := truths[text.Fold(name)]; ok {
		return &Node{Text: name, Value: value}
	}
	if _, ok := connectives[text.Fold(name)]; ok {
		p.at = start
		return p.stumble()
	}
	f, builtIn := functionNamed(name)
	if end := p.at; builtIn && p.skipSpace() != '(' {
		p.at = end
	}
	if open := p.at; p.take("(") {
		return p.nested(func() *Node {
			n := p.call(start, name, f)
			p.closeBracket(open)
			if f.spellings == nil || f.ask != Plain || f.op != Number {
				n.Text = p.since(start)
			}
			return n
		})
	}
	return p.refer(ownedKey(start, name), name)
}

func ownedKey(at int, name string) *Ref {
	if key := strings.TrimLeft(name, "#.0123456789"); name[0] == '#' { // an id may have a dot of its own
		return &Ref{At: at, Owner: strings.TrimSuffix(name[:len(name)-len(key)], "."), Key: key}
	}
	if owner, key, dotted := strings.Cut(name, "."); dotted {
		return &Ref{At: at, Owner: owner, Key: key}
	}
	return &Ref{At: at, Key: name}
}

func (p *parser) refer(ref *Ref, written string) *Node {
	ref.Index = len(p.formula.Refs)
	p.formula.Refs = append(p.formula.Refs, ref)
	n := &Node{Op: Name, Text: written, Ref: ref}
	if ref.Arg != nil {
		n.Args = []*Node{ref.Arg}
	}
	return n
}

// call reads the arguments of a function, or of a table if f is none.
func (p *parser) call(start int, name string, f function) *Node {
	wrong := func() *Node {
		return p.fail(start, misused, name, text.Say(f.usage.EN, f.usage.RU).With())
	}
	if f.ask != Plain {
		if ref, ok := p.question(f.ask); ok && p.skipSpace() != ',' {
			return p.refer(ref, "")
		}
		return wrong()
	}
	var args []*Node
	for more := p.skipSpace() != ')'; more; more = p.takeAfterSpace(",", ";") {
		args = append(args, p.or())
	}
	switch {
	case f.spellings == nil && len(args) == 1:
		return p.refer(&Ref{At: start, Func: Table, Key: name, Arg: args[0]}, "")
	case f.spellings == nil:
		return p.fail(start, oneRow, name, functionList())
	case f.op == Number && len(args) == 1: // floor, which other dice bots need for what division does here
		return args[0]
	case len(args) < f.least || (f.most > 0 && len(args) > f.most):
		return wrong()
	default:
		return &Node{Op: f.op, Args: args}
	}
}

// question reads the arguments of a function that is asked about names.
func (p *parser) question(ask Func) (*Ref, bool) {
	if first := p.skipSpace(); !unicode.IsLetter(first) && !p.startsOwner() && (!p.inLine || !isDigit(first)) {
		return nil, false
	}
	at := p.at
	first := p.word()
	ref := &Ref{At: at, Key: first}
	if (ask == Has || ask == Count) && !p.takeAfterSpace(",", ";") {
		return nil, false
	}
	switch ask {
	case Has:
		p.skipSpace()
		ref.Owner, ref.Key = first, p.word()
	case Fighting:
		ref.Owner, ref.Key = first, ""
	case Top:
		ref = ownedKey(at, first)
	case Count:
		ref.Arg = p.or()
	}
	ref.Func = ask
	next := p.skipSpace()
	return ref, (ask != Has || ref.Key != "") && (next == ')' || next == 0)
}

// IsArguments reports whether a text is brackets around one formula or several, as a function takes them.
func IsArguments(bracketed string) bool {
	_, err := ParseRecorded("min" + strings.TrimSuffix(bracketed, ")") + ",0)")
	return err == nil
}
