package table_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/spark"
	"letopis/rules/table"
)

func TestExamples(t *testing.T) {
	setup := map[text.Lang]string{
		text.English: "add spark Jazz\nadd spark Grimlock\nadd spark Drone\nscene Bridge\nitem Jazz Laser 2\nadd spark Unicron offstage\nadd spark Boss secret\nJazz: save Snipe feint",
		text.Russian: "add spark Джаз\nadd spark Гримлок\nadd spark Дрон\nscene Мост\nitem Джаз Лазер 2\nadd spark Юникрон offstage\nadd spark Босс secret\nДжаз: save Снайпер feint",
	}
	var intents [2][]rules.Intent
	for i, lang := range []text.Lang{text.English, text.Russian} {
		tb := ruletest.New(t, table.Game(), spark.Game())
		tb.Play(setup[lang])
		for _, action := range tb.Registry().Actions() {
			if action.Words != table.Game().Words {
				continue
			}
			example := action.Example.In(lang)
			l, err := line.Parse(example)
			require.NoError(t, err, example)
			command, err := l.Resolve(tb.Registry(), tb.State())
			require.NoError(t, err, example)
			if action.Name == rules.Press { // it is read as the line that it presses
				action = tb.Registry().Action("feint", "spark")
			}
			require.Same(t, action, command.Action, example)
			intents[i] = append(intents[i], command.Intent)

			require.NotEmpty(t, action.Help.In(lang), example)
			for _, p := range action.Params {
				require.True(t, p.Hidden || p.Help.In(lang) != "", "%s: %s has no help", example, p.Name)
			}
		}
	}
	for i, english := range intents[0] {
		require.Len(t, intents[1][i].Args, len(english.Args), "the examples of %s differ", english.Action)
	}
}

func TestWhatPlayersMayDo(t *testing.T) {
	var open []rules.Word
	for _, action := range table.Game().Actions {
		if !action.GM {
			open = append(open, action.Name)
		}
	}
	require.Equal(t, []rules.Word{"alias", "roll", "roll", "pay", "give", "done", "away", "back", "describe", "narrate", "narrate",
		"consume", "stow", "equip", "drop", "reload", "save", "forget", "press"}, open)
}

func TestVerbsAreDistinct(t *testing.T) {
	var verbs []rules.Word
	for _, action := range table.Game().Actions {
		verbs = append(verbs, action.Name)
	}
	for _, verb := range verbs {
		found, _ := text.Find(verbs, table.Game().Words.Spell(verb, text.Russian))
		require.Equal(t, verb, found)
	}
}
