package speech_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/dice"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/game/speech"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

// table is a campaign of all four games, with its names in one language.
type table struct {
	*recorder.Recorder
	t    testing.TB
	lang text.Lang
}

func newTable(t testing.TB, lang text.Lang, more ...string) table {
	return table{recorder.New(t, "speech", append(linesOf(t, "testdata/table."+string(lang)+".txt"), more...)...), t, lang}
}

func linesOf(t testing.TB, path string) []string {
	source, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.Split(strings.TrimSpace(string(source)), "\n")
}

// gm stands for the speaker who plays no sheet of their own.
const gm = "-"

// as seats the player of some sheets, given with commas between, or the GM.
func (tb table) as(who string) speech.Table {
	st, err := tb.Reader().State()
	require.NoError(tb.t, err)
	seat := speech.Table{Registry: recorder.Registry, State: st, GM: who == gm, Members: []string{"Анна", "Anna"}, Lang: tb.lang}
	seat.Played = func(seq rules.Seq) (rules.Intent, bool) {
		e, err := tb.Reader().Entry(seq)
		if err != nil || e == nil || !e.IsPlay() {
			return rules.Intent{}, false
		}
		return e.Intent, true
	}
	for name := range strings.SplitSeq(who, ",") {
		if who != gm {
			seat.Own = append(seat.Own, st.SheetNamed(name).ID)
		}
	}
	return seat
}

// canonical writes a strict line in the one way that the English grammar does.
func canonical(t speech.Table, l line.Line) string {
	command, err := l.Resolve(t.Registry, t.State)
	if terms, err := dice.Parse(command.Intent.Args["expression"].Text()); err == nil {
		command.Intent.Args["expression"] = rules.TextValue(dice.Format(terms))
	}
	if w, ok := text.Find(t.Registry.Kind(command.Intent.Kind).Conditions, command.Intent.Args["name"].Text()); ok {
		command.Intent.Args["name"] = rules.WordValue(w)
	}
	written := line.Format(t.Registry, t.State, command.Intent, text.English)
	if number, changes := l.CutOperand(); l.Is("amend") {
		seq, _ := rules.ParseID(number)
		target, _ := t.Played(seq.Entry)
		command, err = changes.Changes(t.Registry, t.State, target)
		written, command.Dice = "amend "+number+" "+line.FormatChanges(t.Registry, t.State, target, command, text.English), nil
	}
	if err != nil {
		return "not strict: " + err.Error()
	}
	if command.Dice != nil {
		written += " dice=" + strings.Join(line.Spell(t.State, rules.DiceParam, rules.NumberValue(command.Dice...)), ",")
	}
	return strings.TrimSpace(written+" "+command.Post) + strings.TrimSuffix(" # "+l.Note, " # ")
}

// told writes a meaning as the corpus does.
func told(t speech.Table, m speech.Meaning) string {
	q := m.Question
	if q == nil {
		return canonical(t, m.Line)
	}
	parts := []string{"?", string(q.Topic)}
	for _, id := range q.Sheets {
		if q.Topic != speech.Help {
			parts = append(parts, line.Quote(t.State.Sheet(id).Name, text.English))
		}
	}
	switch {
	case q.Topic == speech.Odds:
		parts = append(parts, canonical(t, m.Line))
	case q.Item != "":
		parts = append(parts, q.Item)
	case len(q.Keys) == 1:
		parts = append(parts, string(q.Keys[0]))
	case q.Keys != nil:
		first, _ := q.Keys[0].Cut()
		parts = append(parts, string(first))
	case q.Actions != nil:
		parts = append(parts, string(q.Actions[0].Name))
	}
	return strings.Join(parts, " ")
}

// expected writes a label as [told] would.
func expected(t speech.Table, label string) string {
	strict, odds := strings.CutPrefix(label, "? odds ")
	if strings.HasPrefix(strict, "?") {
		return label
	}
	l, err := line.Parse(strict)
	if err != nil {
		return "not strict: " + err.Error()
	}
	if odds {
		return "? odds " + canonical(t, l)
	}
	return canonical(t, l)
}
