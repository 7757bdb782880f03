package campaign

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/access/chatstore"
	"letopis/internal/base/text"
	"letopis/rules"
)

// Each directory of testdata/released is one campaign as a release stored it, and is never
// changed: its data directory, a backup, its stored state and the token of its player, Anna.
// What only later releases could store has checks of its own.
func TestWhatEachReleaseStoredStillOpens(t *testing.T) {
	releases, err := filepath.Glob("testdata/released/*")
	require.NoError(t, err)
	require.NotEmpty(t, releases)
	for _, release := range releases {
		t.Run(filepath.Base(release)+"/data", func(t *testing.T) {
			archive, err := zip.OpenReader(filepath.Join(release, "data.zip"))
			require.NoError(t, err)
			defer archive.Close()
			tb := &table{t: t, dir: t.TempDir(), registry: allGames}
			require.NoError(t, os.CopyFS(tb.dir, archive))
			tb.enter(tb.open())
			tb.checkRelease(release)
		})
		t.Run(filepath.Base(release)+"/backup", func(t *testing.T) {
			tb, e := emptyInstall(t)
			_, err := e.Restore(t.Context(), access.Owner(text.English), bytes.NewReader(tb.file(release, "backup.zip")))
			require.NoError(t, err)
			tb.enter(e)
			tb.checkRelease(release)
		})
	}
}

func (tb *table) file(dir, name string) []byte {
	data, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(tb.t, err)
	return data
}

func (tb *table) token(dir, name string) string { return strings.TrimSpace(string(tb.file(dir, name))) }

func (tb *table) checkRelease(release string) {
	require.JSONEq(tb.t, string(tb.file(release, "state.json")), encoded(tb.t, tb.state()))
	var kinds []rules.Word
	for _, s := range tb.state().Sheets {
		kinds = append(kinds, s.Kind)
	}
	assert.Subset(tb.t, kinds, []rules.Word{"spark", "age", "vehicle", "frame", "pilot", "mech", "trader"})

	anna := tb.as(tb.token(release, "token"))
	for _, reader := range []*table{tb, anna} {
		assert.Positive(tb.t, reader.verify().Verified)
		for seq := range reader.head() {
			assert.NotEmpty(tb.t, reader.show(seq+1).Line)
		}
	}
	assert.Positive(tb.t, anna.verify().Sealed)

	if check, ok := additions[filepath.Base(release)]; ok {
		check(tb, anna, release)
	}

	anna.do("Jazz: check perception")
	before := encoded(tb.t, tb.state())
	ruling := tb.do("void 2 # an old entry can still be ruled on")
	assert.NotEmpty(tb.t, ruling.Revised)
	tb.do("overturn " + encoded(tb.t, ruling.Seq) + " # and brought back")
	assert.JSONEq(tb.t, before, encoded(tb.t, tb.state()))
}

var additions = map[string]func(gm, anna *table, release string){"format-1b": checkGamesBotsAndChats}

// The second fixture has a campaign of random lines and rulings, with game files and fixes to them, which ends
// with every kind of effect and of record. A second campaign was renamed, archived, erased and imported again.
func checkGamesBotsAndChats(gm, anna *table, release string) {
	t, ctx, e := gm.t, gm.t.Context(), gm.engine
	assert.NotEmpty(t, gm.state().Games)
	assert.NotEmpty(t, e.storage.Clocks()[gm.id], "a deadline is running")
	docket, err := gm.Docket(ctx)
	require.NoError(t, err)
	assert.Contains(t, encoded(t, docket), "adjust Jazz shooting+=1")

	bot, err := e.AuthenticateBot(ctx, gm.token(release, "bot-token"), text.English)
	require.NoError(t, err)
	_, err = e.ActFor(ctx, bot, "Anna")
	require.NoError(t, err)
	card, _, err := e.CardAt(ctx, gm.token(release, "card-token"))
	require.NoError(t, err)
	assert.Equal(t, gm.id, card.Campaign)

	chats, err := e.Chats.Backup(ctx)
	require.NoError(t, err)
	require.Len(t, chats.Accounts, 1)
	_, member := anna.viewer.Member()
	assert.True(t, chats.Accounts[0].Holds(chatstore.Member{Campaign: gm.id, ID: member}))
	assert.True(t, chats.Accounts[0].Muted)
	assert.NotZero(t, chats.Accounts[0].Quiet)
	require.Len(t, chats.Groups, 1)
	assert.Equal(t, gm.id, chats.Groups[0].By.Campaign)

	first, err := e.Campaign(ctx, access.Owner(text.English), "Первый сезон")
	require.NoError(t, err)
	archived := &table{Campaign: first, t: t}
	_, err = archived.try("roll 1d20")
	require.ErrorContains(t, err, "archive")
	archived.do("unarchive-campaign", "roll 1d20")
	assert.Equal(t, 2, archived.verify().Verified)
}
