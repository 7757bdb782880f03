package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func seatedSite(t *testing.T) *site {
	s := newSite(t, "Test", "add spark Jazz", "add spark Rod")
	s.link("Anna")
	s.play("handover Jazz Anna")
	return s
}

func TestAPlayersFormOfTheGMsEndsInAProposal(t *testing.T) {
	s := seatedSite(t)
	anna := s.guest("Anna")
	assert.Contains(t, anna.get(s.base+"/actions?actor=2").body, `data-proposed="adjust"`)
	assert.Equal(t, http.StatusForbidden, anna.get(s.base+"/do?actor=Rod&action=adjust").status)

	form := anna.get(s.base + "/do?action=add&kind=spark")
	assert.NotContains(t, form.body, `name="a.secret"`)
	assert.NotContains(t, form.body, `name="a.offstage"`)
	done := anna.post(s.base+"/do", form.form("a.notation", "Name: Bee\nAgility: 9", "note", "my scout", "do", "record"))
	require.Equal(t, rules.Word("propose"), s.last().Action, done.text())
	assert.Contains(t, s.last().Proposal.Line, "add spark Bee agility=9")

	gm := s.guest(owner)
	gm.post(s.base+"/do", gm.get(s.base+"/desk").form("do", "record"))
	assert.EqualValues(t, 9, s.value("Bee", "agility"))
	assert.Contains(t, anna.get(s.base).text(), "accepted in entry")
}

func TestAFormFilledBeyondAPlayersRightsIsProposedOnlyOnceTheyAreTold(t *testing.T) {
	s := seatedSite(t)
	anna := s.guest("Anna")
	head := s.play("permit max-mod=5").Seq
	refused := anna.post(s.base+"/do", anna.get(s.base+"/do?actor=Jazz&action=hurt").form("do", "preview"))
	assert.NotContains(t, refused.body, `name="proposes"`)
	refused = anna.post(s.base+"/do", anna.get(s.base+"/do?actor=Jazz&action=roll").form("a.expression", "1d6", "a.mod", "9", "do", "record"))
	assert.Equal(t, http.StatusForbidden, refused.status)
	assert.Contains(t, refused.text(), "at most 5")
	require.Equal(t, head, s.last().Seq)
	anna.post(s.base+"/do", refused.form("do", "record"))
	assert.Equal(t, "Jazz: roll 1d6 mod=9", s.last().Proposal.Line)
}

func TestTheCommandBoxProposesOnlyByItsOwnButton(t *testing.T) {
	s := seatedSite(t)
	anna := s.guest("Anna")
	head := s.last().Seq
	refused := anna.post(s.base+"/line", url.Values{"line": {"void 3 # twice"}, "do": {"record"}})
	refused = anna.post(s.base+"/line", refused.form("do", "record"))
	require.Equal(t, head, s.last().Seq)
	require.Contains(t, refused.body, `value="propose"`)
	anna.post(s.base+"/line", refused.form("do", "propose"))
	assert.Equal(t, []string{"void 3", "twice"}, []string{s.last().Proposal.Line, s.last().Note})
}

func TestAProposalGoesFromAPhoneToTheDeskAndBack(t *testing.T) {
	for lang, words := range map[string]*strings.Replacer{"en": strings.NewReplacer(), "ru": inRussian} {
		t.Run(lang, func(t *testing.T) {
			s := seatedSite(t)
			s.play("track Jazz Ammo 6 max=6 own", "permit max-mod=5", "Jazz: attack Rod melee dice=12", `dispute 8 "amend 8 mod=2" # a little`)
			anna, gm := s.browser("Anna", phone), s.browser(owner, phone)
			see := func(b *browser, name string) {
				b.fits(lang + "-" + name)
				b.resize(phone)
			}
			gm.open(s.base + "/desk?lang=" + lang)
			anna.open(s.base + "?lang=" + lang)
			anna.fill("#line", "reward Jazz 1000")
			anna.await("[data-action=propose]")
			see(anna, "offer")
			anna.tap("[data-action=propose]")
			anna.await("#done") // a live update may show the proposal before the form's own answer has come
			anna.await("#proposals [data-fate=open]")

			anna.open(s.base + "/do?actor=Jazz&action=adjust")
			anna.fill(`[name="a.strength"]`, "7")
			anna.await("[name=proposes]")
			see(anna, "form")
			anna.tap("#commit")
			anna.await("#done")
			anna.open(s.base + "/e/8")
			anna.tap("[data-action=counter]")
			anna.fill("[name=note]", words.Replace("diving from above"))
			anna.fill(`[name="a.mod"]`, "20")
			anna.tap("#commit")
			anna.await("#open-disputes [data-action=withdraw]")

			// What is typed in the box outlasts another's entry.
			anna.fill("#comment textarea", "<b>so</b>")
			s.play("comment 8 # how high?")
			anna.await("#thread", "how high?")
			see(anna, "thread")
			anna.tap("#comment button")
			anna.await("#thread", "<b>so</b>")

			gm.await("#docket", "<b>so</b>")
			see(gm, "docket")
			gm.tap(".proposal [data-action=decline]")
			gm.fill("[name=note]", "not earned")
			see(gm, "decline")
			gm.tap("#commit")
			gm.await("#done")
			gm.tap(".proposal [data-action=accept]")
			gm.await("#done .entry.play", "Anna")
			assert.Equal(t, []int64{7, 0}, []int64{s.value("Jazz", "strength"), s.value("Jazz", "money")})

			anna.open(s.base)
			anna.await("#proposals [data-fate=declined]", "not earned")
			anna.await("#proposals [data-fate=accepted]")
			see(anna, "fates")
			anna.look(lang+"-permissions", s.base+"/members")
		})
	}
}

func TestAProposedEditKeepsWhatIsEarnedWhileItWaits(t *testing.T) {
	s := seatedSite(t)
	s.play("track Jazz XP 12")
	anna := s.guest("Anna")
	anna.submit(anna.submit(anna.get(s.base+"/do?actor=Jazz&action=adjust"), "a.xp", "2", "a.shooting", "7", "do", "preview"))
	proposal := s.last()
	s.play("adjust Jazz xp+=5", "accept "+digits(proposal.Seq))
	assert.Equal(t, []int64{7, 7}, []int64{s.value("Jazz", "xp"), s.value("Jazz", "shooting")})
}

func TestAPastedSheetKeepsItsOtherLines(t *testing.T) {
	s := seatedSite(t)
	gm, form := s.guest(owner), s.base+"/do?action=add"
	paste := func(name string, more ...string) {
		filled := append([]string{"a.notation", "Name: " + name + "\nAgility: 9\nFaction: Autobots\nGM: a spy", "do", "preview"}, more...)
		gm.submit(gm.submit(gm.get(form), filled...))
	}
	paste("Bee")
	paste("Shade", "a.secret", "yes")
	anna := s.guest("Anna")
	assert.Contains(t, anna.get(s.base+"/s/Bee").text(), "Faction: Autobots")
	assert.NotContains(t, anna.get(s.base+"/s/Bee").text(), "a spy")
	assert.NotContains(t, anna.get(s.base+"/s/Shade").text(), "Autobots")
	assert.Regexp(t, "Autobots.*a spy", gm.get(s.base+"/s/Shade").text())
}

func TestACounterProposalReachesThePlayersTable(t *testing.T) {
	s := seatedSite(t)
	anna := s.guest("Anna")
	shot := digits(s.play("Rod: attack Jazz melee dice=30").Seq)
	anna.post(s.base+"/line", url.Values{"line": {"dispute " + shot + ` "amend ` + shot + ` mod=-4" # fog`}, "do": {"record"}})
	s.play("dispute " + shot + ` "amend ` + shot + ` mod=-2" # a haze`)
	assert.Regexp(t, "mod=-2 a haze", anna.get(s.base).part("id", "counters").text())
}
