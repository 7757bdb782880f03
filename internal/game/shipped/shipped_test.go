package shipped_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/games"
	"letopis/internal/game/shipped"
	"letopis/internal/testkit/ruletest"
)

func source(t *testing.T, name string) string {
	t.Helper()
	source, ships := shipped.Source(name)
	require.True(t, ships, name)
	return source
}

// add lists each of a file's problems, where the refusal would only count them.
func add(t *testing.T, table *ruletest.Table, source string) {
	t.Helper()
	summary, problems := gamefile.Check(table.Registry(), table.State(), source)
	for _, p := range problems {
		t.Errorf("%s, line %d: %s", summary.ID, p.Line, p.Message.In(text.English))
	}
	require.False(t, t.Failed())
	_, err := table.Take(gamefile.Intent(source))
	require.NoError(t, err)
}

func tableWith(t *testing.T, names ...string) *ruletest.Table {
	t.Helper()
	table := ruletest.New(t, games.Games()...)
	for _, name := range names {
		add(t, table, source(t, name))
	}
	return table
}

func TestEachFileIsNamedAfterItsGame(t *testing.T) {
	require.Equal(t, []string{"d20", "four-dice", "moves", "percentile", "pool"}, shipped.Names())
	for _, name := range shipped.Names() {
		t.Run(name, func(t *testing.T) {
			assert.Equal(t, name, tableWith(t, name).State().Games[0].ID)
		})
	}
	for _, name := range []string{"", "chess", "d20.yaml", "../shipped/d20"} {
		_, ships := shipped.Source(name)
		assert.False(t, ships, name)
	}
}

func TestAnyGameCanJoinTheOthers(t *testing.T) {
	names := shipped.Names()
	for range 2 { // each pair meets in both orders
		assert.Len(t, tableWith(t, names...).State().Games, len(names))
		slices.Reverse(names)
	}
}
