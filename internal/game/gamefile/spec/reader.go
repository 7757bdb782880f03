package spec

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"letopis/internal/base/formula"
	"letopis/internal/base/text"
	"letopis/rules"
)

// reader makes a game from a file's nodes. Each of its methods reports what is wrong and goes on with what is left.
type reader struct {
	Report
	base  *rules.Registry
	game  *Game
	lines [][]rune
	// names are the file's labels by folded id, and declared its ids in order.
	names    map[string]*labels
	declared []rules.Word
	seen     map[rules.Word]bool
	folded   map[rules.Word][]string
	foreign  []*Kind
	renamed  []rename
	// lookups counts the work of finding names, which grows as formulas times kinds.
	lookups int
	// later waits until every kind, table and condition is known.
	later []func()
}

var (
	notSection = text.Say(`this should be a section: keys on lines of their own under it, indented, such as "{1}"`,
		"здесь нужен раздел: ключи на отдельных строках с отступом, например «{1}»")
	unknownKey = text.Say(`there is no key "{1}" here`, "здесь не бывает ключа «{1}»")
	givenTwice = text.Say(`"{1}" is here twice, first on line {2}; remove one, or join them`, "«{1}» здесь дважды, впервые в строке {2}; уберите одно или объедините их")
	noSpace    = text.Say(`a colon needs a space after it, as in "{1}"`, "после двоеточия нужен пробел: «{1}»")
	needsKey   = text.Say(`"{1}" is missing; add it, as in "{2}"`, "не хватает ключа «{1}»; добавьте его, например «{2}»")
	tooMany    = text.Say("at most {1} can be listed here; split them up, or remove some", "здесь может быть не больше {1} пунктов; разделите их или уберите лишние")
	badID      = text.Say(`"{1}" cannot be an id: start with a letter, and use up to {2} letters, digits, spaces, - and _`,
		"«{1}» не годится в названия: начните с буквы и используйте до {2} букв, цифр, пробелов, знаков - и _")
	notAName = text.Say(`a formula would read "{1}" as dice or as a word of its own; choose another id`,
		"формула прочтёт «{1}» как кубики или служебное слово; выберите другое название")
	notAWord    = text.Say(`this should be one word or name, such as "{1}"`, "здесь нужно одно слово или название, например «{1}»")
	notANumber  = text.Say("this should be a whole number from {1} to {2}", "здесь нужно целое число от {1} до {2}")
	notAFlag    = text.Say("this should be yes or no", "здесь нужно yes или no (да или нет)")
	notAFormula = text.Say("this should be a number or a formula, such as 1d20 + str", "здесь нужно число или формула, например 1к20 + сила")
	cutAtComma  = text.Say("inside { } or [ ] a comma ends the value; put this one in quotes, or a list in [ ]",
		`внутри { } и [ ] запятая обрывает значение; возьмите его в прямые кавычки "…", а список — в [ ]`)
	cutFraction = text.Say("this number has no key; if it ends a fraction, numbers are whole, so for one and a half times write * 3 / 2",
		"у этого числа нет ключа; если это дробь, то числа здесь только целые, и полтора раза записывают как * 3 / 2")
	needsBrackets = text.Say("a list goes in square brackets: [{1}]; if this is one name, put it in quotes",
		`список пишут в квадратных скобках: [{1}]; если это одно название, возьмите его в прямые кавычки "…"`)
	notAText = text.Say(`this should be text, or {en: …, ru: …}; put text that starts with "{" or has ": " in quotes`,
		`здесь нужен текст или {en: …, ru: …}; текст, который начинается с «{» или содержит «: », берут в прямые кавычки "…"`)
	longText = text.Say("this text has at most {1} characters and no control characters; shorten it", "в этом тексте может быть до {1} знаков и не должно быть управляющих символов; сократите его")
)

// maxLookups is several times what the largest file needs if it is written to be played.
const maxLookups = 1_500_000

var intricate = text.Say("the file has too many formulas for too many kinds at once; narrow actions and conditions with \"for\", or split the game in two",
	"в файле слишком много формул сразу для многих видов; ограничьте действия и состояния ключом «for» или разделите игру на две")

// afford reports whether the file is still within its limit after some more lookups.
func (r *reader) afford(lookups int) bool {
	r.lookups += lookups
	return r.lookups <= maxLookups
}

var idForm = regexp.MustCompile(`^\pL[\pL\pM\pN]*([ _-][\pL\pM\pN]+)*$`)

func (r *reader) word(n *node, example string) (string, bool) {
	if !n.isScalar() {
		r.Add(n.At, notAWord, example)
	}
	return text.Tidy(n.text), n.isScalar()
}

// id reads one without declaring it. One that is refused is still returned, so that its uses are not reported too.
func (r *reader) id(n *node) Thing {
	id, ok := r.word(n, "hero")
	switch {
	case !ok:
	case n.inBraces && strings.Contains(id, ":"):
		r.misshapen(n, "")
	case !idForm.MatchString(id) || utf8.RuneCountInString(id) > rules.MaxName:
		r.Add(n.At, badID, quoted(id), rules.MaxName)
	}
	return Thing{ID: rules.Word(quoted(id)), At: n.At}
}

// thing declares an id, so that it gets its labels.
func (r *reader) thing(n *node) Thing {
	t := r.id(n)
	r.declare(t.ID)
	return t
}

// name is thing for an id that formulas use.
func (r *reader) name(n *node) Thing {
	t := r.thing(n)
	if !formula.IsName(inFormula(t.ID)) {
		r.Add(n.At, notAName, string(t.ID))
	}
	return t
}

var underscores = strings.NewReplacer(" ", "_", "-", "_")

// inFormula spells an id as a formula must.
func inFormula(id rules.Word) string { return underscores.Replace(string(id)) }

func (r *reader) number(n *node, low, high, otherwise int64) int64 {
	if n == nil {
		return otherwise
	}
	if f, err := formula.Parse(n.text); err == nil {
		if sides := sidesOf(f); sides > 0 && !strings.HasPrefix(n.text, "1") { // 1d4 is rather meant to be rolled
			r.Add(n.At, keepSides, sides)
		}
		if value, constant := f.Constant(); constant && low <= value && value <= high {
			return value
		}
	}
	r.Add(n.At, notANumber, low, high)
	return otherwise
}

func (r *reader) anyNumber(n *node, otherwise int64) int64 {
	return r.number(n, -rules.MaxNumber, rules.MaxNumber, otherwise)
}

func (r *reader) flag(n *node) bool {
	if n == nil {
		return false
	}
	word := text.Fold(n.text)
	yes := slices.Contains([]string{"yes", "true", "on", "да"}, word)
	if !yes && !slices.Contains([]string{"no", "false", "off", "нет"}, word) {
		r.Add(n.At, notAFlag)
	}
	return yes
}

// oneOf returns "" for a word that is missing or not among the choices.
func (r *reader) oneOf(n *node, choices ...string) string {
	if n == nil {
		return ""
	}
	word := text.Fold(n.text)
	if !slices.Contains(choices, word) {
		r.unknownWord(n, choices, noSuchChoice)
		return ""
	}
	return word
}

var noSuchChoice = text.Say(`"{1}" cannot stand here`, "здесь не может быть «{1}»")

// prose is text as it stands in each language. A language that the file leaves out has the other's.
type prose struct{ en, ru *node }

func (r *reader) prose(n *node) prose {
	p := prose{n, n}
	if n.isMapping() && slices.ContainsFunc(n.pairs, func(p pair) bool { return !p.value.isBlank() }) {
		s := r.section(n, "en", "ru")
		p = prose{firstGiven(s["en"], s["ru"]), firstGiven(s["ru"], s["en"])}
	}
	for _, one := range []*node{p.en, p.ru} {
		switch {
		case one.isBlank():
			return prose{}
		case !one.isScalar():
			r.Add(one.At, notAText)
			return prose{}
		case !text.IsPlainName(text.Tidy(one.text), maxText):
			r.Add(one.At, longText, maxText)
			return prose{}
		}
	}
	return p
}

func firstGiven(a, b *node) *node {
	if a.isBlank() {
		return b
	}
	return a
}

func (p prose) text() text.Text {
	if p.en == nil {
		return text.Text{}
	}
	return text.T(text.Tidy(p.en.text), text.Tidy(p.ru.text))
}

// span is a part of a node's text, from a byte on.
type span struct {
	*node
	from int
	text string
}

func whole(n *node) span { return span{n, 0, n.text} }

func (s span) cut(from, to int) span { return span{s.node, s.from + from, s.text[from:to]} }

// place finds a character of a span. Where the text is folded over lines or has escapes, it gives the start of the value.
func (r *reader) place(s span, characters int) Place {
	at := s.At
	if at.Line < 1 || at.Line > len(r.lines) || r.full || r.trying != nil {
		return at
	}
	line, before := r.lines[at.Line-1], []rune(s.node.text[:s.from])
	before = append(before, []rune(s.text)[:min(characters, utf8.RuneCountInString(s.text))]...)
	start := min(max(at.Column-1, 0), len(line))
	if start < len(line) && (line[start] == '"' || line[start] == '\'') {
		start++
	}
	if end := start + len(before); end <= len(line) && slices.Equal(line[start:end], before) {
		at.Column = end + 1
	}
	return at
}

// formula returns nil for one that is missing, and 0 in place of one that cannot be read.
func (r *reader) formula(n *node) *Expr {
	switch {
	case n == nil:
		return nil
	case !n.isScalar():
		r.Add(n.At, notAFormula)
	case n.inBraces && strings.Count(n.text, "(") > strings.Count(n.text, ")"):
		r.Add(n.At, cutAtComma)
	default:
		return r.formulaIn(whole(n))
	}
	return r.formulaIn(span{node: n, text: "0"})
}

func (r *reader) formulaIn(s span) *Expr {
	f, err := formula.Parse(s.text)
	if failure, failed := errors.AsType[*formula.Error](err); failed {
		r.refusal(r.place(s, failure.At), err)
		f, _ = formula.Parse("0")
	}
	return &Expr{Formula: f, Links: make([]Link, len(f.Refs)), MayRoll: f.HasDice(), in: s}
}

var (
	noDiceHere = text.Say("dice cannot be rolled here; roll them in an action, under rolls or then",
		"здесь нельзя бросать кубики; бросьте их в действии, в разделе rolls или then")
	keepSides = text.Say("dice cannot be rolled here; for a die's size write its number of sides, {1}, and roll it in an action, under rolls, as 1d(field)",
		"здесь нельзя бросать кубики; размер кубика записывают числом граней, {1}, а бросают его в действии, в разделе rolls: 1к(поле)")
)

// sidesOf is 0 unless a formula is a single die.
func sidesOf(f *formula.Formula) int {
	if g := f.Root.Group; g != nil && g.Count == 1 {
		return g.Sides
	}
	return 0
}

// diceless refuses dice in a formula that is read outside a decision, or before one may roll.
func (r *reader) diceless(e *Expr) *Expr {
	switch {
	case e == nil || !e.HasDice():
	case sidesOf(e.Formula) > 0:
		r.Add(r.place(e.in, 0), keepSides, sidesOf(e.Formula))
	default:
		r.Add(r.place(e.in, e.Groups[0].At), noDiceHere)
	}
	return e
}
