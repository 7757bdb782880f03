package formula

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

// Error is a coded refusal with its place.
type Error struct {
	// At counts the characters before it.
	At    int
	cause error
}

func (e *Error) Error() string { return e.cause.Error() }
func (e *Error) Unwrap() error { return e.cause }

// Parse reads a formula. Its error is an [*Error].
func Parse(source string) (*Formula, error) { return (&parser{}).whole(source) }

// ParseRecorded also reads what is refused as a likely slip, since an entry may have been recorded with it.
func ParseRecorded(source string) (*Formula, error) {
	return (&parser{recorded: true, inLine: true}).whole(source)
}

// ParseTyped is for a line. It refuses the bounds of [Formula.CheckBounds] too, and lets a plain sum be as long as a line.
func ParseTyped(source string) (*Formula, error) {
	f, err := (&parser{inLine: true}).whole(source)
	if err != nil {
		return nil, err
	}
	return f, f.CheckBounds()
}

// ParseStart reads as much of a text as is one formula, and returns the rest.
func ParseStart(source string) (f *Formula, rest string, err error) {
	p := &parser{}
	if f, err = p.start(source); err != nil {
		return nil, "", err
	}
	f.Source = strings.TrimSpace(string(p.src[:p.at]))
	return f, string(p.src[p.at:]), nil
}

// parser keeps its first error, and after that reads nothing more.
type parser struct {
	src []rune
	// offsets has the byte at which each character starts, so that nodes share the source's text.
	offsets   []int
	at, depth int
	formula   Formula
	// recorded lets likely slips through. inLine allows a long plain sum, and a sheet's id as an owner.
	recorded, inLine bool
	err              *Error
}

func (p *parser) whole(source string) (*Formula, error) {
	f, err := p.start(source)
	if err == nil && p.skipSpace() != 0 {
		p.stumble()
		return nil, p.err
	}
	return f, err
}

// maxSum is the length of a line, which a plain sum could always fill with its labels.
const maxSum = 2000

func (p *parser) start(source string) (*Formula, error) {
	length := utf8.RuneCountInString(source)
	if length > MaxLength && (!p.inLine || length > maxSum) {
		return nil, &Error{MaxLength, fault.Invalid(tooLong, MaxLength)}
	}
	p.src, p.formula.Source = []rune(source), source
	for offset := range source + " " {
		p.offsets = append(p.offsets, offset)
	}
	if p.skipSpace() == 0 {
		p.fail(0, empty)
	}
	p.formula.Root = p.or()
	if p.formula.written() > MaxWritten {
		p.fail(p.formula.Groups[len(p.formula.Groups)-1].At, badCount, MaxWritten)
	}
	if length > MaxLength && p.err == nil && !p.formula.IsPlainSum() {
		p.fail(MaxLength, tooLong, MaxLength)
	}
	if p.err != nil {
		return nil, p.err
	}
	return &p.formula, nil
}

func (p *parser) fail(at int, why *text.Phrase, args ...any) *Node {
	if p.err == nil {
		p.err = &Error{at, fault.Invalid(why, args...)}
	}
	p.at = len(p.src)
	return &Node{}
}

// peek returns a coming character in its plain form and in lower case, or 0 at the end.
func (p *parser) peek(ahead int) rune {
	if p.at+ahead >= len(p.src) {
		return 0
	}
	switch r := p.src[p.at+ahead]; r {
	case 0:
		return utf8.RuneError
	case '−', '–':
		return '-'
	case '×', '·':
		return '*'
	case '÷':
		return '/'
	default:
		return unicode.ToLower(r)
	}
}

func (p *parser) skipSpace() rune {
	for unicode.IsSpace(p.peek(0)) {
		p.at++
	}
	return p.peek(0)
}

// take reads the first of some spellings that comes next, with no space before it.
func (p *parser) take(spellings ...string) bool {
	for _, s := range spellings {
		n := 0
		if !strings.ContainsFunc(s, func(r rune) bool { n++; return p.peek(n-1) != r }) {
			p.at += n
			return true
		}
	}
	return false
}

func (p *parser) takeAfterSpace(spellings ...string) bool {
	p.skipSpace()
	return p.take(spellings...)
}

func (p *parser) since(start int) string {
	return strings.TrimSpace(p.formula.Source[p.offsets[start]:p.offsets[p.at]])
}

func (p *parser) node(op Op, start int, args ...*Node) *Node {
	return &Node{Op: op, Text: p.since(start), Args: args}
}

func (p *parser) nested(read func() *Node) *Node {
	if p.depth++; p.depth > MaxDepth {
		return p.fail(p.at, tooDeep, MaxDepth)
	}
	n := read()
	p.depth--
	return n
}

// chain reads operands with operators between them, from left to right.
func (p *parser) chain(operand func() *Node, operator func() (Op, bool)) *Node {
	start := p.at
	n := operand()
	for op, more := operator(); more; op, more = operator() {
		right := operand()
		n = p.node(op, start, n, right)
	}
	return n
}

func (p *parser) or() *Node {
	return p.chain(p.and, func() (Op, bool) { return Or, p.connective(Or) })
}

func (p *parser) and() *Node {
	return p.chain(p.not, func() (Op, bool) { return And, p.connective(And) })
}

func (p *parser) connective(op Op) bool {
	p.skipSpace()
	start := p.at
	if found, ok := connectives[text.Fold(p.word())]; ok && found == op {
		return true
	}
	p.at = start
	return false
}

func (p *parser) not() *Node {
	if start := p.at; p.connective(Not) {
		operand := p.nested(p.not)
		return p.node(Not, start, operand)
	}
	return p.comparison()
}

func (p *parser) comparison() *Node {
	compared := false
	return p.chain(p.sum, func() (Op, bool) {
		p.skipSpace()
		at := p.at
		op, ok := p.comparer()
		if ok && compared {
			p.fail(at, chained)
		}
		compared = true
		return op, ok && p.err == nil
	})
}

func (p *parser) comparer() (Op, bool) {
	switch {
	case p.take("!=", "<>", "≠"):
		return Unequal, true
	case p.take("<=", "≤"):
		return AtMost, true
	case p.take(">=", "≥"):
		return AtLeast, true
	case p.take("<"):
		return Less, true
	case p.take(">"):
		return Greater, true
	default:
		return Equal, p.take("==", "=")
	}
}

func (p *parser) either(first string, a Op, second string, b Op) func() (Op, bool) {
	return func() (Op, bool) {
		if p.takeAfterSpace(first) {
			return a, true
		}
		return b, p.take(second)
	}
}

func (p *parser) sum() *Node     { return p.chain(p.product, p.either("+", Add, "-", Subtract)) }
func (p *parser) product() *Node { return p.chain(p.signed, p.either("*", Multiply, "/", Divide)) }

func (p *parser) signed() *Node {
	start := p.at
	switch {
	case p.takeAfterSpace("+"):
		return p.nested(p.signed)
	case p.take("-"):
		operand := p.nested(p.signed)
		return p.node(Negate, start, operand)
	}
	n := p.operand()
	if p.takeAfterSpace("[") {
		length := slices.IndexFunc(p.src[p.at:], func(r rune) bool { return r == '[' || r == ']' })
		if length < 0 || p.peek(length) != ']' {
			return p.fail(p.at-1, unclosed, "[", "]")
		}
		n.Label = text.Tidy(text.PlainMinus(string(p.src[p.at : p.at+length])))
		p.at += length + 1
	}
	return n
}

func (p *parser) operand() *Node {
	first := p.skipSpace()
	start := p.at
	var count *Node
	switch {
	case p.startsOwner():
		return p.named()
	case p.startsDice(false):
		return p.dice(start, &Node{Value: 1})
	case first == '(':
		count = p.bracketed()
	case isDigit(first):
		count = p.number()
	case unicode.IsLetter(first):
		return p.named()
	default:
		return p.stumble()
	}
	if p.startsDice(true) {
		return p.dice(start, count)
	}
	p.checkEnd(start)
	return count
}

// checkEnd refuses a letter or a digit that follows a number or dice at once.
func (p *parser) checkEnd(start int) {
	switch next := p.peek(0); {
	case (next == 'x' || next == 'х') && (isDigit(p.peek(1)) || p.peek(1) == '('):
		p.fail(p.at, meansTimes, string(p.src[p.at]), p.since(start)+"*2")
	case isInWord(next):
		p.stumble()
	}
}

func (p *parser) bracketed() *Node {
	open := p.at
	p.at++
	n := p.nested(p.or)
	p.closeBracket(open)
	return n
}

func (p *parser) closeBracket(open int) {
	switch {
	case p.takeAfterSpace(")"):
	case p.peek(0) == 0:
		p.fail(open, unclosed, "(", ")")
	default:
		p.stumble()
	}
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isInWord(r rune) bool { return r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N) }

// digits gives the largest number for too many, which every limit refuses.
func (p *parser) digits() int64 {
	start := p.at
	for isDigit(p.peek(0)) {
		p.at++
	}
	n, _ := strconv.ParseInt(string(p.src[start:p.at]), 10, 64)
	return n
}

func (p *parser) number() *Node {
	start := p.at
	value := p.digits()
	switch {
	case value > MaxValue:
		return p.fail(start, bigNumber, MaxValue)
	case p.peek(0) == '.' && isDigit(p.peek(1)):
		return p.fail(start, notWhole)
	}
	return &Node{Text: p.since(start), Value: value}
}
