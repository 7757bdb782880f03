package campaign

import (
	"bytes"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/projections"
	"letopis/rules"
)

func TestAnApostropheIsOneLetterInEveryName(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Kael'thas specialities=hunter's", "Kael’thas: hurt 5", "scene Hell's Kael’thas", "scene Hell’s rename=Heaven",
		"item Kael’thas Widow's 1 skill=melee", "item Kael’thas Widow’s qty+=1", "Kael’thas: check melee speciality=hunter’s",
		"condition Kael’thas Dragon's agility=1", "condition Kael’thas Dragon’s")
	s := tb.state().SheetNamed("KAELʼTHAS")
	assert.Equal(t, []int64{95, 6}, []int64{tb.value(s.Name, "health"), tb.value(s.Name, "agility")})
	require.Len(t, s.Items, 1)
	assert.Equal(t, int64(2), s.Items[0].Qty)
	assert.Len(t, tb.state().Scenes, 2)
	assert.Len(t, tb.state().Definitions, 2)
	tb.do("clear Kael'thas Dragon’s", "rename Kael'thas Kael’thas", "add spark Other")

	for _, name := range []string{"Kael'thas", "Kael\u200b’thas", "Kael’thas\u00ad", "Kael’thas\ufe0f"} {
		tb.refuses("add spark "+name, "is taken")
		tb.refuses("rename Other "+name, "is taken")
		tb.refuses("alias Other "+name, "is taken")
	}
	tb.refuses("amend 13 name=Kael'thas # a twin", "is taken")
	tb.refuses("add spark 1\u200b2", "cannot be a name")

	tb.invite("O'Neil", "")
	tb.invite("O’Neil", "")
	assert.Len(t, stored(tb, rosterOf).Members, 1)

	owner := access.Owner(text.English)
	made, err := tb.engine.CreateCampaign(t.Context(), owner, "Prime's", uuid.Nil)
	require.NoError(t, err)
	_, err = tb.engine.CreateCampaign(t.Context(), owner, "Prime’s", uuid.Nil)
	require.ErrorContains(t, err, "already a campaign")
	found, err := tb.engine.Campaign(t.Context(), owner, "Prime’s")
	require.NoError(t, err)
	assert.Equal(t, made.ID, found.id.String())
}

func TestANameMustShowSomething(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz")
	for _, name := range []string{"\u200b", "\u3164", "\u2800\u2060", "\u00ad"} {
		for _, start := range []string{"add spark ", "rename Jazz ", "alias Jazz ", "item Jazz ", "scene ", "condition Jazz "} {
			tb.refuses(start+name, "only invisible")
		}
		_, err := tb.Invite(t.Context(), name, "", uuid.Nil)
		require.ErrorContains(t, err, "plain text")
		_, err = tb.engine.CreateCampaign(t.Context(), access.Owner(text.English), name, uuid.Nil)
		require.ErrorContains(t, err, "characters")
	}
	tb.do("add spark 👩\u200d🚀")
}

// lookalikes.zip is a backup from a release that took such names for different ones.
func TestStoredLookalikesStayApart(t *testing.T) {
	tb, e := emptyInstall(t)
	_, err := e.Restore(t.Context(), access.Owner(text.English), bytes.NewReader(tb.file("testdata", "lookalikes.zip")))
	require.NoError(t, err)
	tb.enter(e)
	before := encoded(t, tb.state())
	assert.Empty(t, tb.do(`insert before=2 "roll 1d6" # every entry is decided again`).Revised)
	assert.JSONEq(t, before, encoded(t, tb.state()))

	for name, strength := range map[string]int64{"kael'thas": 6, "kael’thas": 7, "Kael\u200b'thas": 8, "\u200b": 9} {
		tb.do("adjust " + name + " strength+=10")
		assert.Equal(t, strength+10, tb.value(name, "strength"), name)
	}
	tb.do("item Bystander Widow’s qty+=5")
	items := tb.state().SheetNamed("Bystander").Items
	assert.Equal(t, []int64{1, 7}, []int64{items[0].Qty, items[1].Qty})
	assert.Len(t, tb.state().Definitions, 2)
	for _, apostrophe := range []string{"'", "’"} {
		def, _ := tb.state().Definition(rules.ItemSource, "widow"+apostrophe+"s")
		assert.Equal(t, "Widow"+apostrophe+"s", def.Name)
		assert.Equal(t, tb.state().SheetNamed("Kael"+apostrophe+"thas").Scene, tb.state().SceneNamed("hell"+apostrophe+"s").ID)
		assert.Equal(t, "O"+apostrophe+"Neil", stored(tb, rosterOf).MemberNamed("o"+apostrophe+"neil").Name)
		c, err := e.Campaign(t.Context(), access.Owner(text.English), "kael"+apostrophe+"thas")
		require.NoError(t, err)
		info, err := c.Info(t.Context())
		require.NoError(t, err)
		assert.Equal(t, "Kael"+apostrophe+"thas", info.Name)
	}
}

func rosterOf(r *projections.Reader) (projections.Roster, error) { return r.Roster, nil }
