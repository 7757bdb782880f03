package formula

import (
	"strings"
	"unicode"

	"letopis/internal/base/text"
)

// word reads a name, with any dots in it.
func (p *parser) word() string {
	start := p.at
	for isInWord(p.peek(0)) || (p.peek(0) == '.' && p.at > start && isInWord(p.peek(1))) {
		p.at++
	}
	return text.Tidy(string(p.src[start:p.at]))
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
			n.Text = p.since(start)
			return n
		})
	}
	return p.refer(ownedKey(start, name), name)
}

func ownedKey(at int, name string) *Ref {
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
		return p.fail(start, oneRow, name)
	case len(args) < f.least || (f.most > 0 && len(args) > f.most):
		return wrong()
	default:
		return &Node{Op: f.op, Args: args}
	}
}

// question reads the arguments of a function that is asked about names.
func (p *parser) question(ask Func) (*Ref, bool) {
	if !unicode.IsLetter(p.skipSpace()) {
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
