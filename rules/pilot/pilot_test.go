package pilot_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/frame"
	"letopis/rules/pilot"
	"letopis/rules/table"
)

var games = []rules.Game{table.Game(), frame.Game(), pilot.Game()}

// cast starts every script. A plain shot by Ivan at Locust has the target 12.
const cast = `
add mech Atlas structure=80 weight=3000 speed=6
add mech Locust structure=40 speed=8
add frame Wasp grid=3 cpu=2 engines=2 psi=2 capacity=6 arms=1 armor=1
add pilot Ivan piloting=12 gunnery=12 trade=13 repair=13 caution=14 money=5000 machine=Atlas
add pilot Olga machine=Locust
add pilot Petr repair=12 money=100 machine=Wasp
add trader Depot trade=15
item Atlas Cannon range=4 damage=10
item Depot Laser 2 price=1000 space=3 range=6 damage=15
`

func play(t *testing.T, script string) *ruletest.Table {
	t.Helper()
	tb := ruletest.New(t, games...)
	tb.Play(cast + script)
	return tb
}

func TestScripts(t *testing.T) {
	files, err := filepath.Glob("testdata/*.case")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	for _, file := range files {
		source, err := os.ReadFile(file)
		require.NoError(t, err)
		t.Run(filepath.Base(file), func(t *testing.T) { ruletest.Run(t, cast+string(source), games...) })
	}
}

func TestExamplesAgreeInBothLanguages(t *testing.T) {
	tb := play(t, "alias Ivan Иван\nalias Olga Ольга\nalias Atlas Атлас\nalias Locust Саранча\nalias Wasp Оса\nalias Depot Склад\nitem Locust Laser\nitem Locust Лазер")
	for _, action := range pilot.Game().Actions {
		var intents []rules.Intent
		for _, lang := range []text.Lang{text.English, text.Russian} {
			l, err := line.Parse(action.Example.In(lang))
			require.NoError(t, err)
			command, err := l.Resolve(tb.Registry(), tb.State())
			require.NoError(t, err, action.Example.In(lang))
			command.Intent.Args = command.Intent.Args.Without("item").Without("weapon").Without("rows") // users' own text
			for i, step := range command.Intent.Steps {
				command.Intent.Steps[i].Args = step.Args.Without("item")
			}
			intents = append(intents, command.Intent)
		}
		require.Equal(t, action.Name, intents[0].Action)
		require.Equal(t, intents[0], intents[1])
	}
}

func TestWhatOnlyTheGMMayDo(t *testing.T) {
	var kept []rules.Word
	for _, action := range pilot.Game().Actions {
		if action.GM {
			kept = append(kept, action.Name)
		} else {
			require.Equal(t, []rules.Word{"pilot"}, action.Kinds, action.Name)
		}
	}
	require.Equal(t, []rules.Word{"prize", "damage", "impact", "open", "close", "encounters"}, kept)
}
