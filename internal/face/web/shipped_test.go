package web

import (
	"fmt"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/game/shipped"
)

func shippedSite(t *testing.T, names ...string) *site {
	s := newSite(t, "Iacon")
	for _, name := range names {
		source, _ := shipped.Source(name)
		s.addGame(source)
	}
	return s
}

func TestANewSheetStartsWithAGameThatWasAdded(t *testing.T) {
	s := shippedSite(t, "d20")
	form := s.guest("Anna").get(s.base + "/do?action=add")
	assert.Equal(t, "adventurer", form.form().Get("kind"))
	assert.Regexp(t, `^Adventurer\s*Monster`, form.within("kinds"))

	hints := s.guest("Anna").get(s.base + "/do?action=add&lang=ru").text()
	assert.Contains(t, hints, "По умолчанию Модификатор силы; считается один раз")
	assert.Contains(t, hints, "По умолчанию Опыт для уровня(Уровень);")
}

func TestACopyOfAGameInPlayIsToldTheWayOut(t *testing.T) {
	s := shippedSite(t)
	source, _ := shipped.Source("moves")
	s.addGame(strings.Replace(source, "game: moves", "game: mine", 1))
	gm := s.guest(owner)
	assert.Contains(t, gm.post(s.base+"/games", url.Values{"shipped": {"moves"}}).text(), `keep its id, "game: mine"`)
	assert.Equal(t, "1 problem", gm.get(s.base+"/editor?game=moves&shipped=yes").within("verdict"))

	gm.confirm(gm.follow(gm.get(s.base+"/games"), "data-action", "void"), "note", "not this one")
	assert.Empty(t, gm.get(s.base+"/games").games())
}

func TestTheButtonHasNoChanceThatLeavesASuccessOut(t *testing.T) {
	s := shippedSite(t, "d20", "pool", "four-dice")
	s.play("add daredevil Vex", "add protagonist Zoe", "add adventurer Brand", "add monster Ogre level=0")
	for line, want := range map[string]string{
		"Vex: act sneak": "Roll", "Zoe: overcome fight": "Roll", "Brand: attack Ogre": "Roll · success 55%",
	} {
		assert.Equal(t, want, s.guest(owner).get(s.base+"/do?line="+url.QueryEscape(line)).within("commit"), line)
	}
}

func TestAFilesActionStartsWithTheLikelyItem(t *testing.T) {
	s := shippedSite(t, "d20", "four-dice")
	s.play("add adventurer Brand", "add monster Ogre level=9", "item Brand Mail armor=4", "item Brand Axe damage=1d8", "item Brand Bow damage=1d6",
		"add protagonist Zoe", "item Zoe Smuggler", "Zoe: overcome fight")
	gm := s.guest(owner)
	assert.Equal(t, "Axe", gm.get(s.base+"/do?actor=Brand&action=attack").form().Get("a.weapon"))
	s.play("Brand: attack Ogre weapon=Bow")
	assert.Equal(t, "Bow", gm.get(s.base+"/do?actor=Brand&action=attack").form().Get("a.weapon"))

	invoke := gm.get(s.base + "/do?actor=Zoe&action=invoke")
	assert.Equal(t, "Smuggler", invoke.form().Get("a.aspect"))
	assert.Contains(t, invoke.text(), "Leave it out for an aspect of the scene")
}

func TestARollShowsWhatItWasJudgedAgainst(t *testing.T) {
	s := shippedSite(t, "d20", "four-dice")
	s.play("add adventurer Brand", "add monster Ogre armor=14", "add protagonist Zoe",
		"add monster Shade armor=37 secret", "add monster Imp armor=10", "condition Imp Ward armor=27 secret")
	anna := s.guest("Anna")
	played := func(line string) string { return anna.get(fmt.Sprint(s.base, "/e/", s.play(line).Seq)).text() }
	for line, want := range map[string]string{
		"Brand: skill-check lore": "Needed 12", "Brand: attack Ogre": "Needed 14", "Zoe: overcome fight difficulty=0": "To beat 0",
	} {
		assert.Contains(t, played(line), want, line)
	}
	for _, line := range []string{"Brand: attack Shade", "Brand: attack Imp"} {
		assert.NotContains(t, played(line), "Needed", line)
		assert.NotContains(t, anna.get(s.base+"/log").text(), "Needed 37", line)
	}

	checked := s.play("Brand: skill-check lore")
	assert.NotContains(t, anna.get(s.base+"/log").text(), "Disadvantage", "a flag that was not given")
	dispute := anna.get(fmt.Sprint(s.base, "/do?action=dispute&entry=", checked.Seq)).within("main-fields")
	for _, label := range []string{"Skill", "DC", "Advantage"} {
		assert.Contains(t, dispute, label)
	}
}

func TestTheEditorTellsOfAnOlderVersionAndOfRenaming(t *testing.T) {
	s := duel(t)
	s.addGame(harder)
	gm := s.guest(owner)
	assert.Contains(t, gm.get(s.base+"/editor?game=my-game&version=1").within("older"), "You opened version 1, but version 2 is in play")
	latest := gm.get(s.base + "/editor?game=my-game&version=2")
	assert.Empty(t, latest.within("older"))
	assert.Contains(t, gm.edit(latest, "source", strings.ReplaceAll(harder, "might", "power"), "do", "add").within("game-preview"), "was:")
}

func TestRulingsOnAGameAreToldInItsWords(t *testing.T) {
	s := duel(t)
	gm := s.guest(owner)
	preview := func(line string) string {
		return gm.get(s.base + "/do?line=" + url.QueryEscape(line)).within("form-preview")
	}
	added := s.addGame(strings.Replace(myGame, "might: 1", "might: 1\n      wit: 9", 1))
	assert.Contains(t, preview("rewind 4"), "“my-game” stays as entry 6 added it")
	assert.Contains(t, preview(fmt.Sprint("void ", added.Seq)), "(9) is no longer on the sheet")
	s.play(fmt.Sprint("void ", added.Seq, " # no wit"))

	_, err := s.table.FixGame(t.Context(), uploadOf(strings.ReplaceAll(myGame, "foe", "rival")), "a better word")
	require.NoError(t, err)
	lapsed, err := s.table.Entry(t.Context(), 5)
	require.NoError(t, err)
	assert.NotEmpty(t, lapsed.Lapse)
	assert.Equal(t, "Ann: strike Bob", lapsed.Line)
}

func TestShippedGamesAndLongLabelsFitAPhone(t *testing.T) {
	s := shippedSite(t, "d20", "pool")
	long := strings.Repeat("Ш", 40)
	s.addGame(strings.NewReplacer("hero", long, "grit", long+"а").Replace(myGame))
	s.play("add adventurer Бранд str=16", "item Бранд Топор damage=1d8", "item Бранд Кольчуга armor=4", "add monster Огр", "add clock Сейф",
		"add "+long+" Длинный", "roll 4d6dl1 times=2", "Бранд: attack Огр weapon=Топор")
	b := s.browser(owner, phone)
	b.open("/?lang=ru")
	for name, path := range map[string]string{
		"table": "", "sheet": "/s/Бранд", "long-sheet": "/s/Длинный", "new": "/do?action=add", "games": "/games", "attack": "/do?actor=Бранд&action=attack",
	} {
		b.look("ru-shipped-"+name, s.base+path)
	}
}
