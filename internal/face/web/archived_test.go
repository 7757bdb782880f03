package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/decide/record"
	"letopis/rules"
)

func TestAnArchivedCampaignOffersNothingThatItWouldRefuse(t *testing.T) {
	s := fullSite(t, strings.NewReplacer())
	s.play("archive-campaign")
	for _, name := range []string{owner, "Anna"} {
		pages := s.guest(name).crawl(func(path string, r reply) {
			require.Equal(t, http.StatusOK, r.status, "%s: %s", path, r.text())
			assert.Empty(t, leftovers.FindString(r.body), path)
			for _, form := range elements(r.root, "form") {
				if attr(form, "method") == "post" && elements(form, "button") != nil {
					assert.NotRegexp(t, `/(line|games|upload|editor|import|workshop)(\?|$)`, attr(form, "action"), path)
				}
			}
			for _, input := range elements(r.root, "input") {
				if attr(input, "name") == "action" && attr(input, "type") == "hidden" {
					assert.True(t, record.InArchive(rules.Word(attr(input, "value"))), "%s offers %s", path, attr(input, "value"))
				}
			}
		}, s.base)
		assert.Greater(t, pages, 100)
	}
}

func TestTheArchiveStandsApartAtHome(t *testing.T) {
	s := newSite(t, "Iacon", "archive-campaign")
	gm, iacon := s.guest(owner), s.base
	opens := func() *url.URL { return gm.get("/open").at }
	assert.Equal(t, iacon, opens().Path, "there is no other")

	s.found("Kaon")
	assert.Equal(t, s.base, opens().Path)
	home := gm.get("/")
	assert.Regexp(t, "Kaon .* In the archive Iacon", home.text())
	assert.NotContains(t, home.part("id", "archive").text(), "Kaon")
}

func TestAGMRenamesAndArchivesWhileAPlayerWatches(t *testing.T) {
	s := skirmish(t)
	anna, gm := s.browser("Anna", phone), s.browser(owner, phone)
	anna.await("#mine")

	gm.tap("#bar a", "More")
	gm.fits("more")
	gm.resize(phone)
	gm.tap("[data-action=rename-campaign]")
	assert.Equal(t, "Tyger Pax", until[string](gm, `document.querySelector('[name="a.name"]')?.value`))
	gm.fill(`[name="a.name"]`, "Siege of <Iacon>")
	gm.await("#form-preview", "is now called")
	gm.tap("#commit")
	anna.await(".top .name", "Siege of <Iacon>")
	until[bool](anna, `document.querySelector("h1").textContent === "Siege of <Iacon>"`)

	gm.tap("#bar a", "More")
	gm.tap("[data-action=archive-campaign]")
	gm.tap("#commit")
	anna.await("#archived", "A GM can bring it back")
	until[bool](anna, `!document.querySelector("#line, #mine, [data-action]")`)
	anna.fits("archived")

	gm.tap("#archived [data-action=unarchive-campaign]")
	gm.tap("#commit")
	anna.await("#mine")
	anna.await("#line")
}
