package web

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/campaign"
)

// tavernSite has a file's kind, a built-in one that the file adds to, and a blank sheet. Anna plays one of each.
func tavernSite(t *testing.T, oldNew ...string) *site {
	source, err := os.ReadFile("../../campaign/testdata/tavern.yaml")
	require.NoError(t, err)
	s := newSite(t, "Tavern")
	file := strings.NewReader(strings.NewReplacer(oldNew...).Replace(string(source)))
	_, err = s.table.AddGame(t.Context(), campaign.GameUpload{Upload: campaign.Upload{File: file}}, "")
	require.NoError(t, err)
	s.link("Anna")
	s.play("add Bar_Fly Tom brawn=3 money=10", "add Bar_Fly Boris", "item Tom Stool damage=1d6", "add spark Unicron max-health=400 health=250",
		"add blank Thorin", "track Thorin HP 20 max=24 own", "track Thorin DEX -1 min=-5", "track Thorin Mood 0 min=-3 max=3", "track Thorin Gold 120",
		"condition Thorin Hasted dex=2", "handover Tom Anna", "handover Thorin Anna", "handover Unicron Anna",
		"battle Tom Boris Thorin", "Tom: выпить mugs=2", "Tom: Throw_Punch Boris prop=Stool dice=15,4", "end")
	return s
}

func TestCardsShowAFilesKindAndABlankSheetsCounters(t *testing.T) {
	s := tavernSite(t)
	page := s.guest("Anna").get(s.base)
	for name, shown := range map[string][]string{
		"Tom":     {"HP 12 /12", "Guard 11", "Dead drunk", "Throw a punch"},
		"Thorin":  {"HP 20 /24", "Mood 0 /3", "DEX 1 Gold 120", "Roll"},
		"Unicron": {"Health 250 /400", "Poise 6 /6", "Boast"},
	} {
		for _, words := range shown {
			assert.Contains(t, page.part("data-sheet", name).text(), words)
		}
	}
	assert.Equal(t, "50%", attr(elements(page.part("data-key", "mood").root, "rect")[0], "width"))
}

// Labels are markup here, so this is also the test that a file's text stays text.
func TestEveryPageOfAFilesKindIsSound(t *testing.T) {
	var pairs []string
	for _, label := range []string{"Гуляка", "Хиты", "Похмелье", "Оборона", "В стельку", "Тумак", "Жертва", "Замах", "Кураж"} {
		pairs = append(pairs, label, `"<blink>`+label+`"`)
	}
	s := tavernSite(t, append([]string{"{actor} замахивается, цель — {Victim}", "{actor} <blink> {Victim}"}, pairs...)...)
	g := s.guest("Anna")
	g.header.Set("Accept-Language", "ru")
	visited := map[string]bool{}
	g.crawl(func(path string, r reply) {
		require.Equal(t, http.StatusOK, r.status, "%s: %s", path, r.text())
		if visited[path] = true; r.header.Get("Content-Disposition") == "" {
			assert.Empty(t, leftovers.FindString(r.body), path)
			assert.NotContains(t, r.body, "<blink", path)
		}
	}, s.base)
	assert.True(t, visited[s.base+"/s/4/why/sore%20head"])
	assert.Contains(t, g.get(s.base+"/s/Boris").part("class", "chart").text(), "<blink>Хиты 12 → 5")
}

func TestAFilesActionIsPlayedFromAPhone(t *testing.T) {
	s := tavernSite(t)
	anna := s.browser("Anna", phone)
	anna.open("/?lang=ru")
	anna.look("citizen-table", s.base)
	anna.tap(`[data-sheet="Tom"] [data-action="Throw_Punch"]`)
	anna.await("main", "Нокаут")
	assert.NotContains(t, anna.await(`.submit [value="record"]`), "%", "a haymaker is no built-in success")
	anna.fits("citizen-punch")
	anna.tap(`.submit [value="record"]`)
	anna.await("#party")
	assert.Equal(t, "Tom: Throw_Punch Boris prop=Stool", s.last().Line)
	anna.look("citizen-blank", s.base+"/s/Thorin")
	anna.look("citizen-barfly", s.base+"/s/Tom")
	gm := s.browser(owner, phone)
	gm.look("citizen-track", s.base+"/do?actor=Thorin&action=track")
	gm.look("citizen-add", s.base+"/do?action=add&kind=Bar_Fly")
}
