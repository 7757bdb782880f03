package speech_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

// trying seats somebody at a table whose rules can be asked.
func (tb table) trying(who string) speech.Table {
	seat := tb.as(who)
	seat.Try = func(in rules.Intent) error { return seat.Registry.Try(seat.State, in) }
	return seat
}

func TestARollThatCannotBeTheTablesIsThePlayersOwn(t *testing.T) {
	scenes := newTable(t, text.English)
	checkLine(t, scenes.trying("Jazz"), "roll 1d20+7", "Jazz: roll 1d20+7")
	checkLine(t, scenes.trying("Jazz"), "roll 1d20+7 initiative", "Jazz: roll 1d20+7 # initiative")
	checkLine(t, scenes.trying("Jazz"), "roll 1d20+7 scene=Docks", "roll 1d20+7 scene=Docks")
	checkLine(t, scenes.trying("Jazz"), "roll 1d20+strength lifting # go", "Jazz: roll 1d20+strength # lifting; go")
	checkLine(t, scenes.trying("Jazz"), "/r 1d20+strength lifting", "Jazz: roll 1d20+strength # lifting")
	checkLine(t, scenes.trying("Jazz"), "odds roll 1d20+7 vs=12", "? odds Jazz: roll 1d20+7 vs=12")
	checkLine(t, scenes.trying("Jazz,Naomi"), "roll 1d20+7", "roll 1d20+7")
	checkLine(t, scenes.trying(gm), "roll 1d20+7", "roll 1d20+7")

	oneScene := table{recorder.New(t, "speech", "add spark Jazz"), t, text.English}
	checkLine(t, oneScene.trying("Jazz"), "roll 1d20+7", "roll 1d20+7")
	checkLine(t, oneScene.trying("Jazz"), "roll 1d20+strength", "Jazz: roll 1d20+strength")
}

func TestASuggestedSceneKeepsTheRollsNote(t *testing.T) {
	seat, typed := newTable(t, text.English).trying(gm), "roll 1d20+7 initiative"
	meant, err := speech.Understand(t.Context(), seat, typed)
	require.NoError(t, err)
	command, err := meant.Line.Resolve(seat.Registry, seat.State)
	require.NoError(t, err)
	assert.Equal(t, []string{"roll 1d20+7 scene=Main # initiative", "roll 1d20+7 scene=Docks # initiative", "roll 1d20+7 scene=Quarry # initiative"},
		fault.Suggestions(speech.Suggest(t.Context(), seat, typed, meant, seat.Try(command.Intent))))
}
