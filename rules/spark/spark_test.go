package spark_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/spark"
	"letopis/rules/table"
)

func newTable(t *testing.T) *ruletest.Table { return ruletest.New(t, table.Game(), spark.Game()) }

// play runs a script's cases, each after the same opening lines.
func play(t *testing.T, opening, script string) {
	t.Helper()
	var whole strings.Builder
	for l := range strings.Lines(script) {
		whole.WriteString(l)
		if strings.HasPrefix(l, "case ") {
			whole.WriteString(opening + "\n")
		}
	}
	ruletest.Run(t, whole.String(), table.Game(), spark.Game())
}

const duel = "add spark Jazz\nadd spark Foe"

func TestExamplesMeanTheSameInBothLanguages(t *testing.T) {
	tb := newTable(t)
	for en, ru := range map[string]string{
		"Jazz": "Джаз", "Prime": "Прайм", "Grimlock": "Гримлок", "Starscream": "Старскрим", "Drift": "Дрифт",
		"Bee": "Би", "Hound": "Хаунд", "Ratchet": "Рэтчет", "Magnus": "Магнус", "Trailbreaker": "Трейлбрейкер",
	} {
		tb.Do("add spark " + en)
		tb.Do(fmt.Sprintf("alias %s %s", en, ru))
	}
	resolve := func(source string) rules.Intent {
		l, err := line.Parse(source)
		require.NoError(t, err, source)
		command, err := l.Resolve(tb.Registry(), tb.State())
		require.NoError(t, err, source)
		return command.Intent
	}
	for _, action := range spark.Game().Actions {
		in := resolve(action.Example.EN)
		assert.Equal(t, action.Name, in.Action)
		assert.Equal(t, in, resolve(action.Example.RU))
		assert.NotEmpty(t, action.Help.RU, action.Name)
	}
}

func TestEveryWordCanBeTypedInRussian(t *testing.T) {
	game := spark.Game()
	kind := game.Kinds[0]
	lists := [][]rules.Word{kind.Conditions, kind.Modifiable}
	declared := []rules.Params{kind.Fields, kind.ItemFields, game.Settings}
	var verbs []rules.Word
	for _, action := range newTable(t).Registry().Actions() {
		verbs, declared = append(verbs, action.Name), append(declared, action.Params)
	}
	for _, params := range declared {
		lists = append(lists, params.Names())
		for _, p := range params {
			lists = append(lists, p.Choices)
		}
	}
	for _, list := range append(lists, verbs) {
		for _, w := range list {
			found, _ := text.Find(list, game.Words.Spell(w, text.Russian))
			assert.Equal(t, w, found)
		}
	}
}

func TestOffers(t *testing.T) {
	for script, want := range map[string]string{
		"Foe: attack Jazz melee dice=30":                                                 "dodge counter counter hurt injure",
		"Foe: attack Jazz melee dice=36":                                                 "counter counter hurt injure",
		"Foe: attack Jazz melee dice=30\nJazz: dodge dice=6":                             "hurt injure",
		"Foe: attack Jazz melee dice=30\nJazz: hurt 5":                                   "injure",
		"battle\nFoe: attack Jazz melee dice=30\nJazz: feint":                            "hurt injure",
		"Jazz: warcry\nFoe: attack Jazz melee dice=20":                                   "counter counter hurt injure",
		"battle Foe\nFoe: attack Jazz melee dice=30":                                     "dodge hurt injure",
		"Jazz: warcry\nFoe: attack Jazz melee dice=20\nJazz: warcry stop":                "counter counter hurt injure",
		"condition Jazz paralysed\nFoe: attack Jazz melee dice=20\nclear Jazz paralysed": "hurt injure",
		"Jazz: check melee dice=1":                                                       "broken-weapon hurt-arm fall stuck-weapon ally-struck",
		"Jazz: check melee unarmed dice=1":                                               "hurt-arm fall ally-struck",
		"Jazz: check shooting dice=1":                                                    "detonation misfire ally-shot cave-in",
		"Jazz: check computing dice=1":                                                   "security overload jammed-allies butterfingers broadcast",
		"Jazz: check mechanics dice=1":                                                   "explosion rogue-drone",
		"Jazz: check stealth dice=1":                                                     "pratfall jammed-lock caught own-mine glitched-bomb",
	} {
		tb := newTable(t)
		tb.Play(duel + "\n" + script)
		jazz := tb.Sheet("Jazz")
		open := openRoll(t, jazz)
		var got []string
		for _, offer := range tb.Registry().Kind(jazz.Kind).Offers(tb.State(), jazz, open) {
			assert.Equal(t, open.ID.Entry, offer.Intent.Args["from"].Entry(), script)
			if offer.Intent.Action == "mishap" {
				got = append(got, offer.Intent.Args["consequence"].Text())
			} else {
				got = append(got, string(offer.Intent.Action))
			}
		}
		assert.Equal(t, want, strings.Join(got, " "), script)
	}
}

func openRoll(t *testing.T, s *rules.Sheet) rules.Mark {
	t.Helper()
	open := s.Marks.Where(func(m rules.Mark) bool { return m.Class == rules.OpenRoll })
	require.Len(t, open, 1)
	return open[0]
}

func TestWhatAHitOwes(t *testing.T) {
	tb := newTable(t)
	tb.Play(duel + "\nbattle\nFoe: attack Jazz melee dice=30")
	assert.Equal(t, rules.OwesAnswer, openRoll(t, tb.Sheet("Jazz")).Owes)
	tb.Do("Jazz: dodge dice=6")
	assert.Equal(t, rules.OwesDamage, openRoll(t, tb.Sheet("Jazz")).Owes)
	tb.Do("Jazz: hurt 10")
	assert.Empty(t, openRoll(t, tb.Sheet("Jazz")).Owes)
	tb.Play("end\n? Jazz -open:attacked\nJazz: hurt 100\nFoe: attack Jazz melee dice=30")
	assert.Equal(t, rules.OwesDamage, openRoll(t, tb.Sheet("Jazz")).Owes, "no answer can come from stasis")
}

func TestTallies(t *testing.T) {
	tb := newTable(t)
	tb.Play(duel + "\nbattle\nFoe: attack Jazz melee charged dice=30\nJazz: hurt 130")
	tallies := tb.State().Scenes[0].Battle.Tallies
	assert.Equal(t, rules.Numbers{"dealt": 100, "spark-uses": 1}, tallies[tb.Sheet("Foe").ID])
	assert.Equal(t, rules.Numbers{"taken": 100}, tallies[tb.Sheet("Jazz").ID])
	assert.True(t, tb.Registry().Out(tb.State(), tb.Sheet("Jazz")))
	assert.False(t, tb.Registry().Out(tb.State(), tb.Sheet("Foe")))
}

func TestWorkingNamesEachSource(t *testing.T) {
	tb := newTable(t)
	tb.Play("add spark Jazz shooting=8 agility=7\nadd spark Foe durability=8\n" +
		"condition Jazz Rust agility=-1\nFoe: injure reactor damaged")
	foe := tb.Sheet("Foe").ID
	assert.Equal(t, rules.Modifiers{
		{Source: "shooting", Value: 3},
		{Source: "agility", Value: 2},
		{Source: "home-made", Name: "Rust", Via: "agility", Entry: 4, Value: -1},
		{Source: "aim", Value: -5},
		{Source: "defense", Of: foe, Value: -3},
		{Source: "reactor.damaged", Via: "defense", Of: foe, Entry: 5, Value: 2},
		{Source: "mod", Value: 4},
	}, tb.Do("Jazz: attack Foe shooting aim=part mod=4").Outcome.Rolls[0].Modifiers)
}

// A ruling decides a recorded intent on a state that its author never saw.
func TestDecidingAgainOnAnotherState(t *testing.T) {
	for _, c := range []struct {
		was, line, now string
		total          int64
		lapses         bool
	}{
		{was: "adjust Jazz companion=targetmaster", line: "Jazz: attack Foe shooting", now: "adjust Jazz money=1", total: 20},
		{was: "adjust Jazz specialities=swords", line: "Jazz: attack Foe melee speciality=swords", now: "adjust Jazz money=1", total: 20},
		{was: "adjust Jazz money=1", line: "Jazz: attack Foe melee", now: "item Jazz Saber bonus=3", total: 20},
		{was: "item Jazz Saber bonus=3", line: "Jazz: attack Foe melee", now: "item Jazz Saber bonus=1\nitem Jazz Axe bonus=9", total: 21},
		{was: "condition Jazz caught\ncondition Jazz stuck-weapon", line: "Jazz: free", now: "adjust Jazz money=1\ncondition Jazz stuck-weapon", lapses: true},
		{was: "Foe: attack Jazz melee dice=30", line: "Jazz: dodge", now: "Foe: attack Jazz melee dice=10", lapses: true},
		{was: "Foe: attack Jazz melee dice=30", line: "Jazz: hurt 5", now: "Foe: attack Jazz melee dice=10", lapses: true},
		{was: "Jazz: check melee dice=1", line: "Jazz: mishap fall", now: "Jazz: check melee dice=6", lapses: true},
	} {
		then, now := newTable(t), newTable(t)
		then.Play(duel + "\n" + c.was)
		now.Play(duel + "\n" + c.now)
		verdict, err := now.Registry().Decide(now.State(), rules.Question{
			Seq: now.Seq() + 1, Intent: then.Do(c.line).Intent, Revising: true,
			Dice: rules.Dice{Draw: func(roll rules.Roll, _ bool) { roll.Faces[0] = 20 }},
		})
		assert.Equal(t, c.lapses, err != nil, c.line)
		assert.Equal(t, c.total, verdict.Outcome.Facts[rules.Total], c.line)
	}
}
