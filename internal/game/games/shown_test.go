package games_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/testkit/improv"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

// A GM accepts a proposal by its line, so the line must not leave out a no or a none that the rules would notice.
func TestAShownLineDoesWhatItsIntentDoes(t *testing.T) {
	checked := 0
	for i, kind := range registry.Kinds() {
		table, player := ruletest.New(t, games.Games()...), improv.New(registry, uint64(i), kind)
		for range 60 {
			st := table.State()
			decide := func(in rules.Intent) (rules.Verdict, error) {
				return registry.Decide(st, rules.Question{Seq: table.Seq() + 1, Intent: in, Dice: rules.Dice{Draw: rules.DrawOnes}})
			}
			typed := player.Line(st)
			played, err := read(st, typed)
			require.NoError(t, err, typed)
			for _, p := range played.Action.Params {
				denied, err := read(st, line.Format(registry, st, without(played.Intent, p.Name), text.English)+" "+string(p.Name)+"=none")
				if err != nil {
					continue
				}
				want, err := decide(denied.Intent)
				if err != nil {
					continue
				}
				shown := line.Format(registry, st, want.Intent, improv.Pick(player, []text.Lang{text.English, text.Russian}))
				again, err := read(st, shown)
				require.NoError(t, err, shown)
				got, err := decide(again.Intent)
				if checked++; assert.NoError(t, err, "%s, with %s=none", shown, p.Name) {
					assert.True(t, assert.ObjectsAreEqual(want.Outcome, got.Outcome), "%s, with %s=none", shown, p.Name)
				}
			}
			_, _ = table.Try(typed) // other dice may have it refused
		}
	}
	assert.Greater(t, checked, 500)
}

func read(st *rules.State, typed string) (line.Command, error) {
	l, err := line.Parse(typed)
	if err != nil {
		return line.Command{}, err
	}
	return l.Resolve(registry, st)
}

func without(in rules.Intent, key rules.Word) rules.Intent {
	in.Args = in.Args.Without(key)
	return in
}

func TestNoAndNoneAreShown(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Play("add spark Jazz\nadd spark Rod\ntrack Jazz Ammo 6 max=6 own\ncondition Smoke perception=-2 secret")
	for _, c := range [][3]string{
		{"track Jazz Ammo own=no", "track Jazz Ammo own=no", "счётчик Jazz Ammo свой=нет"},
		{"condition Smoke secret=no", "condition Smoke perception=-2 secret=no", "состояние Smoke восприятие=-2 тайно=нет"},
		{"Jazz: dodge from=none", "Jazz: dodge from=none", "Jazz: уклонение от=нет"},
		{"Jazz: counter melee from=none target=Rod against=20", "Jazz: counter melee from=none target=Rod against=20", "Jazz: контратака ближний-бой от=нет цель=Rod против=20"},
		{"add spark Bee secret notation=none", "add spark Bee secret", "добавить искра Bee тайно"},
		{"Jazz: hurt 5", "Jazz: hurt 5", "Jazz: урон 5"},
		{"set battle-repair=нет", "set battle-repair=no", "настроить ремонт-в-бою=нет"},
		{"set battle-repair=none", "set battle-repair", "настроить ремонт-в-бою"},
		{"set battle-refit=none", "set battle-refit=no", "настроить монтаж-в-бою=нет"},
	} {
		before := table.State()
		in := table.Do(c[0]).Intent
		assert.ElementsMatch(t, strings.Fields(c[1]), strings.Fields(line.Format(registry, before, in, text.English)))
		assert.ElementsMatch(t, strings.Fields(c[2]), strings.Fields(line.Format(registry, before, in, text.Russian)))
	}
}

func TestABlowThatIsNotAnsweredIsShown(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Play("add mech Atlas structure=80 weight=3000\nadd mech Locust structure=40\nadd pilot Ivan machine=Atlas\nadd pilot Olga machine=Locust")
	shown := func(typed string) string {
		before := table.State()
		return line.Format(registry, before, table.Do(typed).Intent, text.English)
	}
	assert.Equal(t, "Olga: evade", shown("Olga: evade"))
	table.Do("Ivan: melee Locust mod=100 force")
	assert.Equal(t, "Olga: evade from=none", shown("Olga: evade from=none"))
	assert.Equal(t, "damage Locust 1 from=none", shown("damage Locust 1 from=none"))
}

func TestAnExampleUsesItsActionsOwnWords(t *testing.T) {
	for _, a := range registry.Actions() {
		for _, lang := range []text.Lang{text.English, text.Russian} {
			l, err := line.Parse(a.Example.In(lang))
			require.NoError(t, err, a.Name)
			assert.Equal(t, a.Words.Spell(a.Name, lang), l.Verb)
		}
		for _, kind := range registry.Kinds() {
			if kind.Words.Spell(kind.Name, text.Russian) != string(kind.Name) {
				assert.NotContains(t, strings.Fields(a.Example.RU), string(kind.Name))
			}
		}
	}
}
