package web

import (
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

func (g *guest) submit(page reply, pairs ...string) reply {
	return g.post(attr(elements(page.root, "form")[0], "action"), page.form(append([]string{"do", "record"}, pairs...)...))
}

func TestAFormShowsTheOddsAndRollsWithoutScript(t *testing.T) {
	s := skirmish(t)
	anna := s.guest("Anna")
	head := s.last().Seq
	preview := anna.submit(anna.get(s.base+"/do?actor=Jazz&action=attack"), "a.target", "Prime", "a.mod", "-2", "do", "preview")
	assert.Contains(t, preview.text(), "Critical failure 12.5%")
	assert.Contains(t, preview.text(), "Modifier −2")
	assert.Contains(t, preview.text(), "Roll · success 55%", "+2 +2 −2 needs a face of 19")
	require.Equal(t, head, s.last().Seq)

	done := anna.submit(preview)
	assert.Equal(t, "Jazz: attack Prime shooting mod=-2", s.last().Line)
	assert.Equal(t, s.base+"?done="+digits(head+1), done.at.RequestURI())
	assert.Contains(t, anna.get(s.base+"/e/"+digits(head+1)).text(), "1 die matches its key")
}

func TestADoubleTapRecordsOnce(t *testing.T) {
	s := skirmish(t)
	anna := s.guest("Anna")
	head, page := s.last().Seq, anna.get(s.base+"/do?line=Jazz:+check+stealth")
	var taps sync.WaitGroup
	for range 4 {
		taps.Go(func() { assert.Equal(t, digits(head+1), anna.submit(page).at.Query().Get("done")) })
	}
	taps.Wait()
	assert.Equal(t, head+1, s.last().Seq)
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	s := skirmish(t)
	anna := s.guest("Anna")
	refused := anna.submit(anna.get(s.base+"/do?actor=Jazz&action=attack"), "a.target", "Prime", "a.mod", "3", "a.justice", "yes", "note", "for <Iacon>")
	assert.Equal(t, http.StatusUnprocessableEntity, refused.status)
	assert.Contains(t, refused.text(), "needs less than 50 health, and Jazz has 100")
	for key, want := range map[string]string{"a.target": "Prime", "a.mod": "3", "a.justice": "yes", "note": "for <Iacon>"} {
		assert.Equal(t, want, refused.form().Get(key), key)
	}

	refused = anna.post(s.base+"/line", url.Values{"line": {"Jazz: atack Prime"}, "do": {"record"}})
	assert.Contains(t, refused.text(), "did you mean attack")
	assert.Equal(t, "Jazz: atack Prime", refused.form().Get("line"))

	refused = anna.post(s.base+"/line", url.Values{"line": {strings.Repeat("x", maxForm)}})
	assert.Equal(t, http.StatusBadRequest, refused.status)
}

func TestEditingRecordsOnlyWhatChanged(t *testing.T) {
	s := newSite(t, "Iacon")
	gm := s.guest(owner)
	gm.submit(gm.get(s.base+"/do?action=add&kind=spark"), "a.name", "Ultra Magnus", "a.agility", "8", "a.specialities", "swords, war hammers", "a.super-mode", "")
	assert.Equal(t, `add spark "Ultra Magnus" agility=8 specialities=swords,"war hammers"`, s.last().Line)

	page := gm.get(s.base + "/do?actor=2&action=adjust")
	s.play("Ultra Magnus: hurt 30")
	gm.submit(page, "a.strength", "9", "a.specialities", "")
	assert.Equal(t, `adjust "Ultra Magnus" strength=9 specialities=none`, s.last().Line)
	assert.EqualValues(t, 70, s.value("2", "health"), "the wound that came while the form was open stays")

	for _, allowed := range []string{"yes", ""} {
		gm.submit(gm.get(s.base+"/do?action=permit"), "a.public", allowed)
		assert.Equal(t, allowed != "", s.stranger().get(s.base).status == http.StatusOK)
	}
	gm.submit(gm.get(s.base+"/do?action=set"), "a.least-attacks", "2")
	assert.Equal(t, "set least-attacks=2", s.last().Line)
}

// An offer's form, sent as it is, must ask for just what the offer's own line does.
func TestEveryOfferSurvivesItsForm(t *testing.T) {
	s := fullSite(t, inRussian)
	gm := s.guest(owner)
	state, err := s.table.State(t.Context(), client.Past{})
	require.NoError(t, err)
	var offers []client.Offer
	for _, scene := range state.Scenes {
		for _, sheet := range scene.Sheets {
			for _, open := range sheet.Open {
				offers = append(offers, open.Offers...)
			}
		}
	}
	workshop, err := s.table.Workshop(t.Context(), "Иван")
	require.NoError(t, err)
	offers = append(offers, workshop.Offers...)
	for _, table := range workshop.Tables {
		for _, row := range table.Rows {
			offers = append(offers, row.Offers...)
		}
	}
	require.Greater(t, len(offers), 30)
	buttons := regexp.MustCompile(` (← Back to the table|Record|Roll( · success \S+)?)$`)
	previewOf := func(r reply) string {
		_, after, _ := strings.Cut(r.text(), "nothing is recorded yet")
		before, _, _ := strings.Cut(after, " Preview")
		return buttons.ReplaceAllString(before, "")
	}
	for _, offer := range offers {
		if offer.Needs != nil {
			continue
		}
		typed := previewOf(gm.post(s.base+"/line", url.Values{"line": {offer.Line}}))
		assert.NotEmpty(t, typed, offer.Line)
		assert.Equal(t, typed, previewOf(gm.submit(gm.get(withQuery(s.base+"/do", "line", offer.Line)), "do", "preview")), offer.Line)
	}
}

func TestARulingIsCommittedOnlyAsPreviewed(t *testing.T) {
	s := skirmish(t)
	shot := s.play("Starscream: attack Jazz shooting mod=4 dice=15").Seq
	gm := s.guest(owner)
	head := s.last().Seq
	preview := gm.submit(gm.get(s.base+"/do?action=amend&entry="+digits(shot)), "a.mod", "0", "note", "no height")
	assert.Contains(t, preview.text(), "Commit the ruling")
	assert.Contains(t, gm.post(s.base+"/line", url.Values{"line": {"void 3 # typed"}, "do": {"record"}}).text(), "Commit the ruling")
	require.Equal(t, head, s.last().Seq)

	s.play("Jazz: hurt 60")
	again := gm.submit(preview)
	assert.Equal(t, http.StatusConflict, again.status)
	assert.Contains(t, again.text(), "Health 40 → 100")
	gm.submit(again)
	assert.EqualValues(t, 100, s.value("Jazz", "health"))
	assert.Equal(t, "no height", s.last().Note)
}

func TestAFormLeadsBackOnlyIntoItsCampaign(t *testing.T) {
	for address, want := range map[string]string{
		"/c/1/s/3?at=4": "/c/1/s/3?at=4", "//elsewhere.example/c/1/log": "/c/1/log", "https://elsewhere.example/": "/c/1",
		"/c/1/../../join/x": "/c/1", "/c/12": "/c/1", "%": "/c/1", "": "/c/1",
	} {
		assert.Equal(t, want, within("/c/1", address), address)
	}
}

func TestTheDeskPreviewsAnOldDisputeOnlyWhenAsked(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: hurt 30", `dispute 3 "void 3" # it missed`)
	gm := s.guest(owner)
	assert.Contains(t, gm.get(s.base+"/desk").text(), "Health 70 → 100")
	s.play(slices.Repeat([]string{"roll 1d6"}, previewed)...)
	assert.Contains(t, gm.get(s.base+"/desk").text(), "Preview the proposal")
	gm.submit(gm.get(s.base + "/do?action=accept&entry=3"))
	assert.EqualValues(t, 100, s.value("Jazz", "health"))
}
