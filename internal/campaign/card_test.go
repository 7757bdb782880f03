package campaign

import (
	"bytes"
	"path"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/journal"
	"letopis/internal/view/card"
)

const cardOrigin = "https://dice.example"

// cardToken makes a sheet's card, or shows it again.
func (tb *table) cardToken(sheet string) string {
	tb.t.Helper()
	made, err := tb.MakeCard(tb.t.Context(), sheet, cardOrigin)
	require.NoError(tb.t, err)
	return path.Base(path.Dir(made.Path))
}

// cardTag is empty if the address shows nothing.
func (tb *table) cardTag(token string) string {
	tb.t.Helper()
	picture, err := tb.engine.CardPicture(tb.t.Context(), token, text.English)
	if err != nil {
		require.ErrorIs(tb.t, err, access.ErrNoCard)
	}
	return picture.ETag
}

func (tb *table) cardSays(token string, lang text.Lang) card.Face {
	tb.t.Helper()
	held, _, err := tb.engine.CardAt(tb.t.Context(), token)
	require.NoError(tb.t, err)
	face, _, err := tb.engine.cardFace(tb.t.Context(), held, lang)
	require.NoError(tb.t, err)
	return face
}

func TestACardFollowsItsOwnSheetOnly(t *testing.T) {
	gm, anna := seated(t)
	gm.do("adjust Jazz durability=8", "track Jazz Ammo 3 max=6", "track Jazz XP 12", "condition Jazz stunned")
	head, token := gm.head(), anna.cardToken("Jazz")
	assert.Equal(t, token, gm.cardToken("jazz"), "it is shown again")
	assert.Equal(t, head, gm.head(), "a card is no entry")

	face := gm.cardSays(token, text.English)
	assert.Subset(t, face.Figures, []card.Figure{{Label: "Health", Value: 100, Max: 100}, {Label: "Defence", Value: 3}, {Label: "Ammo", Value: 3, Max: 6}, {Label: "XP", Value: 12}})
	assert.Len(t, face.Figures, 6)
	assert.Equal(t, []string{"Stunned"}, face.Conditions)
	assert.Contains(t, gm.cardSays(token, text.Russian).Figures, card.Figure{Label: "Защита", Value: 3})

	whole := gm.cardTag(token)
	gm.do("Rod: hurt 10", "reward Jazz 5")
	assert.Equal(t, whole, gm.cardTag(token), "other play does not show")
	wound := gm.do("Jazz: hurt 10")
	assert.NotEqual(t, whole, gm.cardTag(token))
	gm.do("void " + encoded(t, wound.Seq) + " # a dud")
	assert.Equal(t, whole, gm.cardTag(token))

	gm.do("rename Jazz Meister", "archive Meister")
	assert.Equal(t, "Meister", gm.cardSays(token, text.English).Name)
	assert.Equal(t, "in the archive", gm.cardSays(token, text.English).Kind)
}

func TestASecretSheetsCardHasItsNameOnly(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Boss secret durability=9", "track Boss Phase 2", "condition Boss stunned")
	token := gm.cardToken("Boss")
	assert.Equal(t, card.Face{Name: "Boss", Remark: "only the GM sees its numbers"}, gm.cardSays(token, text.English))
	before := gm.cardTag(token)
	gm.do("Boss: hurt 10")
	assert.Equal(t, before, gm.cardTag(token))
}

func TestACardShowsNoAmbushAndNoSecretPart(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Unicron offstage")
	made, err := gm.MakeCard(t.Context(), "Unicron", cardOrigin)
	require.NoError(t, err)
	assert.NotContains(t, made.Markdown, "Unicron", "it may be pasted early")
	token := gm.cardToken("Unicron")
	assert.Empty(t, gm.cardTag(token))
	gm.do("enter Unicron")
	entered := gm.cardTag(token)
	assert.NotEmpty(t, entered)
	gm.do("track Unicron Doom 3 secret", "condition Unicron virus secret")
	assert.Equal(t, entered, gm.cardTag(token))
}

func TestACardIsItsPlayersToMakeAndRevoke(t *testing.T) {
	gm, anna := seated(t)
	token := anna.cardToken("Jazz")
	gm.cardToken("Rod")
	for who, listed := range map[*table]int{gm: 2, anna: 1, gm.as(gm.invite("Sam", "spectator")): 0} {
		cards, err := who.Cards(t.Context(), cardOrigin)
		require.NoError(t, err)
		assert.Len(t, cards, listed)
	}
	_, err := anna.MakeCard(t.Context(), "Rod", cardOrigin)
	assert.True(t, fault.Is(err, fault.CodeForbidden), err)
	_, err = anna.RevokeCard(t.Context(), "Rod")
	assert.True(t, fault.Is(err, fault.CodeForbidden), err)

	for _, near := range []string{"", token[:16], token[:16] + strings.Repeat("A", 26), token + "A", strings.ToLower(token), "*"} {
		assert.Empty(t, gm.cardTag(near), near)
	}
	assert.False(t, gm.opens(token) || gm.opens(token[16:]), "an address signs nobody in")
	devices, err := gm.engine.Devices(t.Context(), access.Owner(text.English))
	require.NoError(t, err)
	assert.Len(t, devices, 2, "and is no device")

	require.NotEmpty(t, gm.cardTag(token))
	for _, had := range []bool{true, false} {
		ended, err := anna.RevokeCard(t.Context(), "Jazz")
		require.NoError(t, err)
		assert.Equal(t, had, ended.Revoked)
	}
	assert.Empty(t, gm.cardTag(token))
	assert.NotEmpty(t, gm.cardTag(anna.cardToken("Jazz")))
	assert.Empty(t, gm.cardTag(token), "the next card has another address")
}

func TestACardStopsWithItsHoldersRights(t *testing.T) {
	gm, _ := seated(t)
	boris, greg := gm.as(gm.invite("Boris", "player")), gm.as(gm.invite("Greg", "gm"))
	annas, gregs := gm.cardToken("Jazz"), greg.cardToken("Rod")
	gm.do("handover Jazz Boris")
	assert.Empty(t, gm.cardTag(annas))
	gm.do("handover Jazz Anna")
	assert.NotEmpty(t, gm.cardTag(annas), "a sheet that was only lent")
	gm.do("handover Jazz Boris")
	boriss := boris.cardToken("Jazz")
	assert.NotEqual(t, annas, boriss)

	gm.do("dismiss Boris", "dismiss Greg")
	assert.Empty(t, gm.cardTag(boriss)+gm.cardTag(gregs))
	gm.invite("Boris", "player")
	gm.invite("Greg", "gm")
	gm.do("handover Jazz Boris")
	assert.Empty(t, gm.cardTag(boriss)+gm.cardTag(gregs)+gm.cardTag(annas), "a new invitation brings no address back")
}

func TestACardGoesAndReturnsWithItsSheet(t *testing.T) {
	gm, _ := seated(t)
	kept, revoked := gm.cardToken("Rod"), gm.cardToken("Jazz")
	require.NotEmpty(t, gm.cardTag(kept))
	rewind := gm.do("rewind 2 # start again")
	assert.Empty(t, gm.cardTag(kept))
	cards, err := gm.Cards(t.Context(), cardOrigin)
	require.NoError(t, err)
	require.Len(t, cards, 2)
	assert.False(t, cards[0].Shown)
	_, err = gm.RevokeCard(t.Context(), "Jazz")
	require.NoError(t, err)
	gm.do("overturn " + encoded(t, rewind.Seq) + " # no need")
	assert.NotEmpty(t, gm.cardTag(kept))
	assert.Empty(t, gm.cardTag(revoked))
}

func TestACardSurvivesARestartAndARestore(t *testing.T) {
	gm, anna := seated(t)
	token, revoked := anna.cardToken("Jazz"), gm.cardToken("Rod")
	_, err := gm.RevokeCard(t.Context(), "Rod")
	require.NoError(t, err)
	tag := gm.cardTag(token)
	gm.reopen(gm.deleteProjections)
	assert.Equal(t, tag, gm.cardTag(token))

	var backup bytes.Buffer
	require.NoError(t, gm.engine.Backup(t.Context(), access.Owner(text.English), &backup))
	restored, e := emptyInstall(t)
	_, err = e.Restore(t.Context(), access.Owner(text.English), &backup)
	require.NoError(t, err)
	restored.enter(e)
	assert.Equal(t, tag, restored.cardTag(token))
	assert.Equal(t, token, restored.cardToken("Jazz"))
	assert.Empty(t, restored.cardTag(revoked))
	assert.NotContains(t, gm.export(), token[16:])
}

func TestRequestsAtOnceMakeOneCard(t *testing.T) {
	gm, _ := seated(t)
	var all errgroup.Group
	addresses := make([]string, 8)
	for i := range addresses {
		all.Go(func() error {
			made, err := gm.MakeCard(t.Context(), "Jazz", cardOrigin)
			addresses[i] = made.URL
			return err
		})
	}
	require.NoError(t, all.Wait())
	for _, address := range addresses {
		assert.Equal(t, cardOrigin+"/card/"+gm.cardToken("Jazz")+"/en.png", address)
	}
}

func TestACardDoesNotWaitForAWrite(t *testing.T) {
	gm, _ := seated(t)
	token := gm.cardToken("Jazz")
	_, unlock, err := gm.lockCampaign(t.Context())
	require.NoError(t, err)
	defer unlock()
	assert.NotEmpty(t, gm.cardTag(token))
}

func TestACardWorksOnEveryServerOfACluster(t *testing.T) {
	node, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, JetStream: true, StoreDir: t.TempDir(), NoSigs: true})
	require.NoError(t, err)
	node.Start()
	t.Cleanup(func() {
		node.Shutdown()
		node.WaitForShutdown()
	})
	require.True(t, node.ReadyForConnections(journal.Patience))
	a, b := &table{t: t}, &table{t: t}
	for _, tb := range []*table{a, b} {
		e, err := Open(t.Context(), t.TempDir(), Options{Registry: allGames, Cluster: journal.Cluster{URL: node.ClientURL(), Replicas: 1}})
		require.NoError(t, err)
		t.Cleanup(func() { _ = e.Close() })
		if tb == a {
			_, err = e.CreateCampaign(t.Context(), access.Owner(text.English), "Test", uuid.Nil)
			require.NoError(t, err)
		}
		tb.enter(e)
	}
	a.do("add spark Jazz")
	token := a.cardToken("Jazz")
	whole := b.cardTag(token)
	assert.Equal(t, a.cardTag(token), whole)
	a.do("Jazz: hurt 10")
	assert.NotContains(t, []string{"", whole}, b.cardTag(token))
	_, err = a.RevokeCard(t.Context(), "Jazz")
	require.NoError(t, err)
	assert.Empty(t, b.cardTag(token))
}
