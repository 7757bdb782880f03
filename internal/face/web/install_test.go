package web

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"math"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (g *guest) icon(path string) image.Image {
	icon, err := png.Decode(strings.NewReader(g.get(path).body))
	require.NoError(g.t, err, path)
	return icon
}

func TestTheManifestIsInTheReadersLanguageAndHasItsIcons(t *testing.T) {
	g := newSite(t, "Iacon").stranger()
	var m manifest
	for lang, name := range map[string]string{"ru": "Летопись", "en": "Letopis", "": "Letopis"} {
		sent := g.get("/manifest.json?lang=" + lang)
		require.NoError(t, json.Unmarshal([]byte(sent.body), &m))
		assert.Equal(t, name, m.Name)
		assert.Empty(t, sent.header.Values("Set-Cookie"), "fetching it chooses no language")
	}
	var kinds []string
	for _, told := range m.Icons {
		icon := g.icon(told.Src)
		size := icon.Bounds().Dx()
		assert.Equal(t, told.Sizes, fmt.Sprintf("%dx%d", size, icon.Bounds().Dy()))
		if kinds = append(kinds, told.Purpose+" "+told.Sizes); told.Purpose == "maskable" {
			assert.InDelta(t, 0.35, reach(icon), 0.05, "a launcher keeps only 0.4 of the width around the centre")
		}
	}
	assert.ElementsMatch(t, []string{"any 192x192", "any 512x512", "maskable 192x192", "maskable 512x512"}, kinds)

	apple := g.icon(attr(g.get("/").part("rel", "apple-touch-icon").root, "href"))
	_, _, _, alpha := apple.At(0, 0).RGBA()
	assert.EqualValues(t, 0xffff, alpha, "iOS paints black what is clear")

	styles := g.get("/static/base.css").body
	assert.Contains(t, styles, "--paper: "+m.Background+"; --card: "+m.Theme)
	for _, meta := range elements(g.get("/").root, "meta") {
		if attr(meta, "name") == "theme-color" {
			assert.Contains(t, styles, "--card: "+attr(meta, "content"))
		}
	}
}

// reach is how far from the centre anything differs from the corner, as a share of the width.
func reach(icon image.Image) (farthest float64) {
	size := icon.Bounds().Dx()
	for x := range size {
		for y := range size {
			if icon.At(x, y) != icon.At(0, 0) {
				farthest = max(farthest, math.Hypot(float64(x-size/2), float64(y-size/2))/float64(size))
			}
		}
	}
	return farthest
}

func TestTheInstalledSiteOpensOnItsOnlyCampaign(t *testing.T) {
	s := newSite(t, "Iacon")
	assert.Equal(t, "/", s.stranger().get("/open").at.Path)
	anna := s.guest("Anna")
	assert.Equal(t, s.base, anna.get("/open").at.Path)
	s.found("Kaon")
	anna.post(s.link("Anna"), nil)
	assert.Equal(t, "/", anna.get("/open").at.Path)
}

func TestAPastedLinkSignsIn(t *testing.T) {
	s := newSite(t, "Iacon")
	for _, copied := range []string{"%s", " " + s.server.URL + "%s\n", "Держи: https://table.example%s. Жду!", "[url=http://192.168.1.5:7340%s]вход[/url]"} {
		app, link := s.stranger(), s.link("Anna")
		welcome := app.submit(app.get("/open"), "link", fmt.Sprintf(copied, link))
		require.Equal(t, s.server.URL+link, welcome.at.String(), copied)
		assert.Contains(t, app.submit(welcome).text(), "Anna · Player")
	}

	used, app := s.link("Anna"), s.stranger()
	s.stranger().post(used, nil)
	for pasted, why := range map[string]string{
		"hello":                               "That is not a sign-in link",
		s.server.URL + s.base:                 "That is not a sign-in link",
		s.server.URL + used:                   "has been used or withdrawn",
		"https://<blink>.example/join/ABC234": "it was made for https://<blink>.example",
	} {
		refused := app.post("/join", url.Values{"link": {pasted}})
		assert.GreaterOrEqual(t, refused.status, http.StatusBadRequest)
		assert.Contains(t, refused.text(), why)
		assert.NotContains(t, refused.body, "<blink")
		assert.Equal(t, pasted, refused.form().Get("link"))
		assert.Equal(t, "/?lang=ru", attr(refused.part("class", "lang").root, "href"))
	}

	assert.Equal(t, s.base, app.submit(app.submit(app.get(s.base), "link", s.link("Anna"))).at.Path, "from a campaign that is closed to them, too")
}
