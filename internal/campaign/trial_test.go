package campaign

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/shipped"
	"letopis/internal/game/starter"
	"letopis/projections"
	"letopis/rules"
)

func triedFile(source string) GameUpload {
	return GameUpload{Upload: Upload{File: strings.NewReader(source)}}
}

func (tb *table) tryGame(source, seed string, lines ...string) client.Trial {
	tb.t.Helper()
	told, err := tb.TryGame(tb.t.Context(), triedFile(source), lines, seed)
	require.NoError(tb.t, err)
	return told
}

var starterGame = starter.Source(text.English)

func TestATrialPlaysItsLinesAndKeepsNothing(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz")
	before, err := tb.Info(t.Context())
	require.NoError(t, err)
	told := tb.tryGame(starterGame, "", "add hero Ann might=3", "", "add hero Bob", "Jazz: hurt 5", "Ann: strike Bob dice=2,3,4", "Bob: strike Ann",
		"amend 5 mod=-1 # dark", "status Ann", "why Ann guard", "set auto-round=yes", "battle Ann Bob initiative=2,1", "Ann: done", "Bob: done",
		"add hero Spy secret", "permit public=yes")
	lines := told.Lines
	assert.Contains(t, lines[2].Refusal, "Jazz", "the campaign's sheets are not there")
	assert.Equal(t, rules.Word("hit"), lines[3].Entry.Result)
	assert.Nil(t, lines[3].Odds)
	assert.Equal(t, "5/18", lines[4].Odds.Results[slices.IndexFunc(lines[4].Odds.Results, func(c client.Chance) bool { return c.Result == "hit" })].Fraction)
	assert.Len(t, lines[4].Entry.Rolls[0].Faces, 2)
	assert.Equal(t, "a trial roll", lines[4].Entry.Rolls[0].SourceLabel)
	assert.Equal(t, rules.Word("miss"), lines[5].Entry.Revised[0].After.Result)
	assert.NotNil(t, lines[6].Entry.Answer)
	assert.Contains(t, lines[7].Refusal, "no chronicle")
	assert.NotNil(t, lines[11].Entry.Then, "a new round")
	require.Len(t, told.Sheets, 3)
	assert.Equal(t, int64(10), told.Sheets[0].Values["guard"])
	assert.Equal(t, int64(10), told.Sheets[1].Values["grit"])

	require.NoError(t, tb.engine.Flush(t.Context()))
	all, err := tb.engine.Campaigns(t.Context(), tb.viewer)
	require.NoError(t, err)
	assert.Equal(t, []client.Campaign{before}, all)
}

func TestASeedKeepsALinesDiceWhateverElseChanges(t *testing.T) {
	tb := newTable(t)
	const roll = "roll 20d100"
	faces := func(l client.TriedLine) []int { return l.Entry.Rolls[0].Faces }
	first := tb.tryGame(starterGame, "", roll, roll)
	assert.NotEqual(t, faces(first.Lines[0]), faces(first.Lines[1]))
	again := tb.tryGame(starter.Source(text.Russian), first.Seed, "roll 1d6", roll)
	assert.Equal(t, faces(first.Lines[0]), faces(again.Lines[1]))
	assert.NotEqual(t, faces(first.Lines[0]), faces(tb.tryGame(starterGame, "", roll).Lines[0]))
}

func TestATrialIsBounded(t *testing.T) {
	tb := newTable(t)
	broken := tb.tryGame(strings.Replace(starterGame, "7 + might", "7 + mite", 1), "", "add hero Ann")
	assert.Equal(t, 11, broken.Problems[0].Line)
	assert.Empty(t, broken.Lines)

	_, err := tb.TryGame(t.Context(), triedFile(starterGame), slices.Repeat([]string{"roll 1d6"}, MaxTriedLines+1), "")
	assert.True(t, fault.Is(err, fault.CodeInvalid), err)
	var crowd []string
	for i := range maxTriedSheets + 1 {
		crowd = append(crowd, "add hero A"+strings.Repeat("a", i))
	}
	told := tb.tryGame(starterGame, "", crowd...)
	assert.Len(t, told.Sheets, maxTriedSheets)
	assert.Contains(t, told.Lines[maxTriedSheets].Refusal, "at most 30 sheets")

	gone, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = tb.TryGame(t.Context(), triedFile(starterGame), crowd, strings.Repeat("7", maxSeed+1))
	assert.True(t, fault.Is(err, fault.CodeInvalid), err)
	_, err = tb.TryGame(gone, triedFile(starterGame), crowd, "")
	assert.ErrorIs(t, err, context.Canceled)
}

func TestEveryKindAndActionHasAnExampleThatPlays(t *testing.T) {
	tb := newTable(t)
	sources := []string{starterGame, starter.Source(text.Russian),
		"game: charm\nkinds: {spark: {fields: {poise: 5}}}\nactions: {preen: {for: spark, args: {mirror: item, times: number}, then: poise += times}}"}
	for _, name := range shipped.Names() {
		source, _ := shipped.Source(name)
		sources = append(sources, source)
	}
	for _, lang := range []text.Lang{text.English, text.Russian} {
		tb.viewer = access.Owner(lang)
		for _, source := range sources {
			check, err := tb.CheckGame(t.Context(), triedFile(source))
			require.NoError(t, err)
			require.Empty(t, check.Problems)
			examples := tb.tryGame(source, "").Examples
			require.Len(t, examples, len(check.Game.Kinds)+len(check.Game.Actions), check.Game.ID)
			for _, e := range examples {
				s, err := tb.newScratch(t.Context(), projections.Member{Role: events.GM}, "", source)
				require.NoError(t, err)
				for _, typed := range append(e.Setup, e.Line) {
					if typed != "" {
						_, err = s.try(t.Context(), typed)
						assert.NoError(t, err, typed)
					}
				}
			}
		}
	}
}
