package web

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"letopis/internal/game/shipped"
)

// hasAnchor reports that a browser would stop at that heading, and not at a part of the layout with such an id.
func (r reply) hasAnchor(anchor string) bool {
	all := elements(r.root, "*")
	return slices.ContainsFunc(all, func(n *html.Node) bool { return attr(n, "name") == anchor }) &&
		!slices.ContainsFunc(all, func(n *html.Node) bool { return attr(n, "id") == anchor })
}

func (r reply) helpLink() *html.Node {
	links := elements(r.root, "a")
	return links[slices.IndexFunc(links, func(a *html.Node) bool { return attr(a, "class") == "help" })]
}

func TestAStrangerReadsTheWholeManualByItsLinks(t *testing.T) {
	s := newSite(t, "Iacon")
	for lang, picture := range map[string]string{"en": "/help/table.png", "ru": "/help/table.ru.png"} {
		g := s.stranger()
		g.header.Set("Accept-Language", lang)
		read := map[string]reply{}
		for queue := []*url.URL{{Path: helpPath}}; len(queue) > 0; queue = queue[1:] {
			to := queue[0]
			page, seen := read[to.Path]
			if !seen {
				page = g.get(to.Path)
				read[to.Path] = page
				require.Equal(t, http.StatusOK, page.status, to.Path)
				assert.Equal(t, contentPolicy, page.header.Get("Content-Security-Policy"))
				for _, article := range elements(page.root, "article") {
					assert.Equal(t, attr(article, "lang") != lang, strings.Contains(page.body, `id="untranslated"`), to.Path)
					for _, n := range elements(article, "*") {
						assert.Empty(t, attr(n, "style"), "%s: the content policy forbids it", to.Path)
						next, err := page.at.Parse(attr(n, "href") + attr(n, "src"))
						require.NoError(t, err)
						if next.Host == page.at.Host {
							queue = append(queue, next)
						}
					}
				}
			}
			assert.True(t, to.Fragment == "" || page.hasAnchor(to.Fragment), "%s: %s#%s", lang, to.Path, to.Fragment)
		}
		assert.Greater(t, len(read), 30)
		assert.Equal(t, "image/png", read[picture].header.Get("Content-Type"))
		assert.Equal(t, lang, attr(elements(read["/help/playing/formulas"].root, "article")[0], "lang"))
	}
}

func TestTheManualStaysInACampaignOnlyForThoseWhoMayEnterIt(t *testing.T) {
	s := newSite(t, "Iacon")
	page := s.guest("Anna").get(s.base + "/help/running/rulings")
	assert.Equal(t, s.base+"/help/running/rulings", page.at.Path)
	assert.Contains(t, page.body, `id="leave-manual" href="`+s.base+`"`)

	g := s.stranger()
	for path, at := range map[string]string{s.base + "/help/running/rulings": "/help/running/rulings", s.base + "/help/": "/help/", "/c/none/help/": "/help/", "/help": "/help/"} {
		page = g.get(path)
		assert.Equal(t, http.StatusOK, page.status, path)
		assert.Equal(t, at, page.at.Path)
		assert.NotContains(t, page.body, "Iacon")
	}
	for _, path := range []string{"/help/none", "/help/none.png", "/help/embed.go", "/help/running", "/help/..%2Fgo.mod"} {
		assert.Equal(t, http.StatusNotFound, g.get(path).status, path)
	}
}

func TestEveryTopicIsInTheManual(t *testing.T) {
	var topics []helpTopic
	for page, topic := range pageTopics {
		assert.Contains(t, pages()["en"], page)
		topics = append(topics, topic)
	}
	for _, topic := range gameTopics {
		topics = append(topics, topic)
	}
	for topic := range actionTopics {
		topics = append(topics, topic)
	}
	for _, game := range shipped.Names() {
		topics = append(topics, helpTopic("playing/shipped-games#"+game))
	}
	g := newSite(t, "Iacon").stranger()
	for _, topic := range topics {
		address, anchor, _ := strings.Cut(string(topic), "#")
		for _, lang := range []string{"en", "ru"} {
			page := g.get(helpPath + address + "?lang=" + lang)
			assert.Equal(t, http.StatusOK, page.status, topic)
			assert.True(t, anchor == "" || page.hasAnchor(anchor), "%s in %s", topic, lang)
		}
	}
}

func TestAPageLinksToItsOwnPartOfTheManual(t *testing.T) {
	s := fullSite(t, strings.NewReplacer())
	gm := s.guest(owner)
	for path, topic := range map[string]string{
		"": "", "/e/999": "", "/desk": "running/proposals#the-docket", "/import": "running/import", "/editor": "running/own-game",
		"/workshop": "playing/workshop", "/s/Wasp": "playing/frame", "/s/Atlas": "playing/pilot", "/actions?actor=3": "playing/spark", "/actions": "running/table",
		"/do?action=amend&entry=10&a.mod=0": "running/rulings", "/do?action=void&entry=10": "running/rulings", "/do?action=dispute&entry=17": "running/proposals",
		"/do?actor=Jazz&action=attack": "playing/spark", "/do?actor=Mira&action=attack": "playing/age", "/do?actor=Jazz&action=pay": "running/table",
		"/do?action=add&kind=frame": "playing/frame", "/do?action=roll": "playing/formulas", "/do?actor=Ivan&action=buy": "playing/workshop",
	} {
		link := gm.get(s.base + path).helpLink()
		assert.Equal(t, s.base+helpPath+topic, attr(link, "href"), path)
		typedInto := strings.HasPrefix(path, "/do") || path == "/import" || path == "/editor"
		assert.Equal(t, typedInto, attr(link, "target") == "_blank", path)
	}
	for _, path := range []string{"/", "/none", s.base} {
		assert.Equal(t, helpPath, attr(s.stranger().get(path).helpLink(), "href"), path)
	}
}
