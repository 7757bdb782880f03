package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/game/games"
)

// steps draws the first steps on a page: ✓ for one that is done, > for the next, and · for a later one.
func (r reply) steps() (drawn string) {
	for _, li := range elements(r.part("class", "steps").root, "li") {
		switch {
		case attr(li.Parent, "class") != "steps":
		case attr(li, "class") == "ticked":
			drawn += "✓"
		case attr(li, "aria-current") == "step":
			drawn += ">"
		default:
			drawn += "·"
		}
	}
	return drawn
}

func TestFirstStepsFollowTheCampaign(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	page := gm.get(s.base)
	assert.Equal(t, ">···", page.steps())
	assert.Equal(t, []string{"spark", "age", "frame", "pilot", "blank"}, page.games())
	for _, game := range games.Games() {
		if game.Kinds == nil {
			continue
		}
		require.NotEmpty(t, game.About.EN)
		require.NotEqual(t, game.About.EN, game.About.RU)
		assert.Equal(t, game.Title.EN+" "+game.About.EN, page.part("data-game", string(game.Name)).text())
	}
	page = gm.get(s.base + "?game=pilot")
	assert.Equal(t, "✓>··", page.steps())
	assert.Contains(t, page.text(), "+ Pilot + Mech + Trader")
	assert.Equal(t, ">···", gm.get(s.base+"?game=table").steps())

	anna := s.guest("Anna")
	assert.Equal(t, ">·✓·", gm.get(s.base).steps(), "in any order")
	s.play("add spark Shockwave secret")
	assert.Contains(t, gm.get(s.base).text(), "No sheet is free")
	s.play("add spark Jazz")
	page = gm.get(s.base)
	assert.Equal(t, "✓✓✓>", page.steps())
	assert.Equal(t, "Jazz", page.part("data-player", "Anna").text())
	assert.Contains(t, gm.get(s.base+"/members").part("id", "steps-reminder").text(), "1 step left")
	assert.Empty(t, anna.get(s.base).steps())
	assert.Equal(t, http.StatusForbidden, anna.get(s.base+"/start").status)
	assert.Contains(t, anna.get(s.base).text(), "You have no sheet yet")

	s.play("handover Jazz Anna")
	assert.Empty(t, gm.get(s.base).steps())
	assert.Empty(t, gm.get(s.base+"/members").part("id", "steps-reminder").text())
	assert.Equal(t, "✓✓✓✓", gm.get(s.base+"/start").steps())
	assert.NotContains(t, anna.get(s.base).text(), "You have no sheet yet")
	s.play("Jazz: hurt 100")
	assert.NotContains(t, anna.get(s.base).text(), "You have no sheet yet", "one that can do nothing is still theirs")
	s.play("role Anna spectator")
	assert.NotContains(t, anna.get(s.base).text(), "You have no sheet yet")
}

func TestFirstStepsGoAwayUnfinished(t *testing.T) {
	s := newSite(t, "Iacon")
	gm, first := s.guest(owner), s.base
	require.Contains(t, gm.get(s.base).body, `action="`+s.base+`/start/hide"`)
	page := gm.post(s.base+"/start/hide", nil)
	assert.Empty(t, page.steps())
	assert.Contains(t, page.buttons(), "add", "the table still has a way to start")
	assert.Equal(t, ">···", gm.get(first+"/start").steps())

	s.found("Kaon")
	s.play("add spark Jazz")
	assert.Equal(t, "✓✓>·", gm.get(s.base).steps(), "they were hidden for one campaign")
	s.play("battle")
	assert.Empty(t, gm.get(s.base).steps(), "they give way to a battle")
	s.play("end")
	assert.NotEmpty(t, gm.get(s.base).steps())
	for range newFor {
		s.play("roll 1d6")
	}
	assert.Empty(t, gm.get(s.base).steps(), "a GM who plays alone")
}

func TestTheFirstFiveMinutesOnAPhone(t *testing.T) {
	for lang, name := range map[string]string{"en": "Jazz", "ru": "Джаз"} {
		t.Run(lang, func(t *testing.T) {
			s := newSite(t, "Iacon")
			gm, anna := s.browser(owner, phone), s.browser(owner, phone)
			look := func(b *browser, step string) {
				b.fits(lang + "-start-" + step)
				b.resize(phone)
			}
			gm.open(s.base + "?lang=" + lang)
			look(gm, "games")
			gm.tap("[data-game=spark]")
			gm.await("[data-kind=spark]")
			look(gm, "sheets")
			gm.tap("[data-kind=spark]")
			gm.fill(`[name="a.name"]`, name)
			gm.await("#form-preview .preview", name)
			gm.tap(commit)
			gm.await("#only-here")
			look(gm, "invite")
			gm.tap("[data-action=invite]")
			gm.fill("#invite [name=name]", "Anna")
			gm.tap("#invite .primary")
			link := until[string](gm, `document.getElementById("link")?.value`)
			require.True(t, strings.HasPrefix(link, gm.origin), link)
			look(gm, "link")

			anna.open(s.base + "/devices?lang=" + lang)
			anna.tap("#sign-out")
			anna.await("#paste")
			look(anna, "paste")
			anna.fill("#pasted", link)
			anna.tap("#paste button")
			anna.tap("#enter")
			anna.await("#unseated")
			look(anna, "unseated")

			gm.tap("#steps-reminder a")
			gm.await("[data-player=Anna]")
			look(gm, "hand")
			gm.tap("[data-player=Anna] a", name)
			gm.tap(commit)
			gm.await("#done", "Anna")
			anna.await(".sheet [data-action=check]")
			for _, b := range []*browser{gm, anna} {
				assert.Zero(t, until[int](b, `document.querySelectorAll("#first-steps, #unseated").length`))
			}
			anna.look(lang+"-install", s.base+"/install")
			gm.look(lang+"-start-done", s.base+"/start")
		})
	}
}
