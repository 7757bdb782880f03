package spec

import (
	"cmp"
	"slices"
	"strings"

	"letopis/internal/base/text"
	"letopis/rules"
)

// The keys of each section whose keys the format fixes.
var (
	GameKeys      = []string{"game", "title", "about", "kinds", "tables", "conditions", "actions", "names"}
	KindKeys      = []string{"fields", "values", "items", "groups", "initiative", "out", "status", "buttons"}
	FieldKeys     = []string{"default", "min", "max", "track", "was", "burden", "hidden"}
	ItemKeys      = []string{"default", "was"}
	ConditionKeys = []string{"modifiers", "per_round", "rounds", "until", "when", "for", "hidden", "was"}
	ActionKeys    = []string{"for", "gm", "turn", "group", "help", "says", "args", "require", "rolls", "total", "mod", "results", "then", "was"}
	ArgumentKeys  = []string{"type", "one_of", "choice", "of", "kinds", "other", "optional", "min", "max", "default", "help"}
)

var nothingIn = text.Say(`the file has no game in it; give it "kinds", as the shipped games have`,
	"в файле нет игры; добавьте раздел «kinds», как в готовых играх")

// Read reads a file for a registry of the built-in games. The game is fit to play only if the report has no
// problems. It is nil if the file is not YAML, or is past a limit of its size.
func Read(source string, base *rules.Registry) (*Game, *Report) {
	source = strings.TrimPrefix(source, "\ufeff")
	r := &reader{base: base, seen: map[rules.Word]bool{}, folded: map[rules.Word][]string{}}
	root := parseYAML(source, &r.Report)
	if root == nil {
		return nil, &r.Report
	}
	for line := range strings.Lines(plainSpaces.Replace(source)) {
		r.lines = append(r.lines, []rune(line))
	}
	s := r.section(root, GameKeys...)
	r.game = &Game{Title: r.prose(s["title"]).text(), About: r.prose(s["about"]).text(), spellings: r.folded}
	r.readNames(s["names"])
	if s["game"].isBlank() {
		r.Add(Place{1, 1}, needsKey, "game", "game: my-game")
	} else {
		r.game.ID = r.thing(s["game"]).ID
	}
	r.readTables(s["tables"])
	for _, p := range r.entries(s["kinds"], maxKinds, "hero:") {
		r.readKind(p)
	}
	actions := r.openActions(s["actions"])
	r.readConditions(s["conditions"])
	for _, a := range actions {
		a.read()
	}
	for _, finish := range r.later {
		finish()
	}
	for _, k := range r.game.Kinds {
		r.checkCircles(k)
	}
	r.checkRenames()
	if !r.afford(0) { // what was left unlinked would give problems that are none
		tooMuch := &Report{}
		tooMuch.Add(Place{}, intricate)
		return nil, tooMuch
	}
	if r.game.Kinds == nil && r.problems == nil {
		r.Add(root.At, nothingIn)
	}
	r.makeGlossary()
	r.game.Title = cmp.Or(r.game.Title, text.T(r.game.Words.Label(r.game.ID, text.English), r.game.Words.Label(r.game.ID, text.Russian)))
	return r.game, &r.Report
}

// Table gives a number for any other, in steps.
type Table struct {
	Thing
	rows []row
}

type row struct{ from, value int64 }

// Row returns the value of the row with the greatest key not above n, or else of the first.
func (t *Table) Row(n int64) int64 {
	i, exact := slices.BinarySearchFunc(t.rows, n, func(r row, n int64) int { return cmp.Compare(r.from, n) })
	if !exact {
		i = max(i-1, 0)
	}
	return t.rows[i].value
}

var (
	noRows = text.Say("a table needs rows, such as {1}", "в таблице нужны строки, например {1}")
	badRow = text.Say("a row's key is the one whole number from which it applies; for 1 to 4 and 5 on, write {1}",
		"ключ строки — одно целое число, начиная с которого она действует; для «от 1 до 4» и «от 5» пишите {1}")
)

const rowsExample = "{1: 2, 5: 3}"

func (r *reader) readTables(n *node) {
	r.game.tables = map[string]*Table{}
	for _, p := range r.entries(n, maxKeys, "training: "+rowsExample) {
		t := &Table{Thing: r.name(p.key)}
		if isFunction(t.ID) {
			r.Add(t.At, notAName, string(t.ID))
		}
		lines := map[int64]int{}
		for _, cells := range r.entries(p.value, MaxSize, "1: 2") {
			from, ok := wholeNumber(cells.key.text)
			switch line, again := lines[from]; {
			case strings.Contains(cells.key.text, ":"):
				r.misshapen(cells.key, "")
			case !ok:
				r.Add(cells.key.At, badRow, rowsExample)
			case again:
				r.Add(cells.key.At, givenTwice, quoted(cells.key.text), line)
			default:
				t.rows, lines[from] = append(t.rows, row{from, r.anyNumber(cells.value, 0)}), cells.key.At.Line
			}
		}
		if p.value.isBlank() || (p.value.isMapping() && p.value.pairs == nil) {
			r.Add(t.At, noRows, rowsExample)
		}
		slices.SortFunc(t.rows, func(a, b row) int { return cmp.Compare(a.from, b.from) })
		index(r, r.game.tables, t.Thing, t)
	}
}
