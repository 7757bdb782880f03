package client_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

// coverage knows the routes of the OpenAPI document, and which have been called.
type coverage struct {
	mux    *http.ServeMux
	called sync.Map
	routes []string
}

func newCoverage(t *testing.T, c *client.Client) *coverage {
	var document struct {
		Paths map[string]map[string]json.RawMessage
	}
	require.NoError(t, json.Unmarshal(must(c.OpenAPI(t.Context())), &document))
	cover := &coverage{mux: http.NewServeMux()}
	for path, methods := range document.Paths {
		delete(methods, "parameters")
		for method := range methods {
			route := strings.ToUpper(method) + " " + path
			cover.routes = append(cover.routes, route)
			cover.mux.Handle(route, http.NotFoundHandler())
		}
	}
	return cover
}

func (c *coverage) watching(handler http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, route := c.mux.Handler(r)
		c.called.Store(route, true)
		handler.ServeHTTP(w, r)
	})
}

func TestEveryRouteHasACall(t *testing.T) {
	ctx, handler := t.Context(), testHandler(t)
	cover := newCoverage(t, client.Local(handler, "", client.English))
	_, c := serve(t, cover.watching(handler))
	iacon := createIacon(c)
	play(t, iacon, "add trader Depot", "reward Jazz 5", "battle", "Jazz: roll 1d6")

	assert.Equal(t, "ok", must(c.Health(ctx)).Status)
	assert.Equal(t, must(c.Actions(ctx)), must(iacon.Actions(ctx)))
	assert.Len(t, must(c.Campaigns(ctx)), 1)
	assert.Equal(t, "Iacon", must(iacon.Info(ctx)).Name)
	assert.Equal(t, "Jazz", must(iacon.Entry(ctx, 6)).Actor)
	assert.Len(t, must(iacon.Log(ctx, client.LogQuery{Limit: 2})).Entries, 2)
	assert.Len(t, must(iacon.Ledger(ctx, client.LogQuery{})).Deals, 1)
	assert.Len(t, must(iacon.State(ctx, client.Past{At: 2})).Scenes[0].Sheets, 1)
	assert.Equal(t, "Jazz", must(iacon.Sheet(ctx, "2", client.Past{})).Name)
	assert.EqualValues(t, 100, must(iacon.Why(ctx, "Jazz", "health")).Figure.Value)
	assert.Equal(t, "Depot", must(iacon.Workshop(ctx, "Depot")).Sheet)
	assert.NotNil(t, must(iacon.Waiting(ctx)).Debts)
	assert.Empty(t, must(iacon.Docket(ctx)).Disputes)
	assert.Contains(t, must(iacon.Complete(ctx, "Jazz: hu")), "hurt")
	follow(ctx, t, iacon, 5).gets(6)

	for _, about := range []client.PostSubject{
		client.EntriesPost(5, 6), client.LogPost(client.LogQuery{}), client.RollsPost("Jazz", 0), client.BattlePost(0), client.RecapPost(0, 0),
		client.RoundPost(""), client.SheetPost("Jazz", client.Past{}), client.SignaturePost("Jazz"),
	} {
		assert.Contains(t, must(iacon.Post(ctx, about, client.Sharing{Format: client.PlainText})).Text, "Jazz")
	}
	card := must(iacon.MakeCard(ctx, "Jazz", ""))
	assert.Equal(t, []client.Card{card}, must(iacon.Cards(ctx, "")))
	assert.True(t, must(iacon.RevokeCard(ctx, "Jazz")).Revoked)
	assert.Contains(t, string(must(iacon.CSV(ctx, client.CSVQuery{Table: client.RollsTable}, client.Sharing{})).Content), "1d6")
	assert.NotEmpty(t, must(iacon.Fairness(ctx, client.FairnessQuery{}, client.Sharing{})).Series)

	assert.Equal(t, 1, must(iacon.Load(ctx, client.Upload{Data: []byte("kind,name\nspark,Hound")})).Loaded)
	assert.Zero(t, must(iacon.ImportThread(ctx, client.Upload{Data: []byte("no tags")})).Imported)
	assert.Empty(t, must(iacon.ForumRolls(ctx)).Rolls)

	ships := must(c.Games(ctx)).Shipped[0].ID
	mended := client.GameUpload{Data: []byte("# ours\n" + must(c.GameFile(ctx, ships)).Source)}
	assert.Empty(t, must(c.CheckGame(ctx, mended)).Problems)
	tried := must(iacon.TryGame(ctx, mended, "", "roll 20d100 # one, of two", "roll 1d6"))
	require.Len(t, tried.Lines, 2)
	assert.Equal(t, tried.Lines[0].Entry.Rolls, must(iacon.TryGame(ctx, mended, tried.Seed, tried.Lines[0].Line)).Lines[0].Entry.Rolls)
	added := must(iacon.AddGame(ctx, client.GameUpload{Shipped: ships}, "from tonight"))
	assert.Equal(t, 1, must(iacon.CheckGame(ctx, mended)).Version)
	assert.Equal(t, added.Seq, must(iacon.FixGame(ctx, mended, "it is ours")).Target)
	assert.Equal(t, "it is ours", must(iacon.Games(ctx)).InPlay[0].Versions[0].Fixes[0].Note)
	assert.Equal(t, string(mended.Data), must(iacon.GameFile(ctx, ships, 1)).Source)

	assert.Equal(t, client.NewMember, must(iacon.Invite(ctx, "Anna", "")).Was)
	assert.Len(t, must(iacon.Members(ctx)).Members, 1)
	anna := client.Local(cover.watching(handler), must(iacon.Invite(ctx, "Anna", "")).Token, client.English).Campaign("Iacon")
	assert.NotEmpty(t, must(iacon.IssueBot(ctx, "Bot")).Token)
	assert.True(t, must(anna.AllowBot(ctx, "Bot")).Allowed)
	assert.Equal(t, []string{"Anna"}, must(iacon.Bots(ctx))[0].Members)
	assert.False(t, must(anna.WithdrawBot(ctx, "Bot")).Allowed)
	assert.Equal(t, "Bot", must(iacon.RevokeBot(ctx, "Bot")).Name)
	assert.NotEmpty(t, must(c.AddDevice(ctx, "phone")).Token)
	require.NoError(t, c.Revoke(ctx, must(c.Devices(ctx))[0].ID))

	assert.Len(t, must(iacon.Chat(ctx)).Bots, 2)
	assert.NotEmpty(t, must(iacon.ChatLink(ctx)).Code)
	_, err := iacon.UnlinkChat(ctx, "nobody")
	assert.Contains(t, requireCode(t, err, client.CodeUnknown).Message, "nobody")
	_, err = iacon.SetNudges(ctx, client.Nudges{Muted: new(true)})
	assert.Contains(t, requireCode(t, err, client.CodeUnknown).Message, "not linked")

	var export, backup bytes.Buffer
	require.NoError(t, iacon.Export(ctx, func(line []byte) error {
		_, err := export.Write(line)
		return err
	}))
	assert.False(t, must(iacon.VerifyProjections(ctx)).Rebuilt)
	must(c.Backup(ctx, &backup))
	assert.Len(t, must(c.Rebuild(ctx, nil)), 1)
	_, second := serve(t, cover.watching(testHandler(t)))
	assert.Equal(t, "Iacon", must(second.Import(ctx, &export)).Name)
	_, third := serve(t, cover.watching(testHandler(t)))
	assert.Len(t, must(third.Restore(ctx, bytes.NewReader(backup.Bytes()))), 1)
	// These need a server that can close its engine, which the tests of the real binary have.
	_, unrepaired := third.Repair(ctx, client.RepairOptions{})
	_, unreplaced := third.Replace(ctx, &backup)
	_, unerased := third.Campaign("Iacon").Erase(ctx)
	for _, err := range []error{unrepaired, unreplaced, unerased} {
		require.ErrorContains(t, err, "cannot close its data directory")
	}

	for _, route := range cover.routes {
		_, called := cover.called.Load(route)
		assert.True(t, called, route)
	}
}

func TestAnErrorHasItsCodeAndItsLanguage(t *testing.T) {
	ctx := t.Context()
	server, owner := serve(t, testHandler(t))
	must(createIacon(owner).Invite(ctx, "Anna", ""))
	iacon := must(client.Remote(server.URL, token, client.Russian)).Campaign("Iacon")

	_, err := iacon.Load(ctx, client.Upload{Data: []byte("kind,name\nspark,Hound\nrobot,X")})
	assert.Equal(t, 3, requireCode(t, err, client.CodeInvalid).Problems[0].Line)
	_, err = iacon.InviteWith(ctx, client.Invitee{Name: "Anna", Was: client.NewMember}, uuid.Nil)
	_ = requireCode(t, err, client.CodeConflict)
	_, err = iacon.Sheet(ctx, "", client.Past{})
	assert.Equal(t, "имя не может быть пустым", requireCode(t, err, client.CodeInvalid).Message)
	server.Close()
	_, err = iacon.Info(ctx)
	assert.Contains(t, requireCode(t, err, client.CodeUnavailable).Message, "недоступен")
}
