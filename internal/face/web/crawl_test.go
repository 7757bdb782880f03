package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"
)

// crawl follows every link from some pages, except links that only repeat a page for another moment or way back.
func (g *guest) crawl(visit func(path string, r reply), queue ...string) (pages int) {
	seen := map[string]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		address, err := url.Parse(queue[0])
		require.NoError(g.t, err)
		shape := address.Query()
		shape.Del("back")
		for _, key := range []string{"at", "a.before", "first", "format"} {
			if shape.Has(key) {
				shape.Set(key, "some")
			}
		}
		if shape.Has("entry") && shape.Get("action") != "amend" && shape.Get("action") != "dispute" {
			shape.Set("entry", "some")
		}
		key := address.Path + "?" + shape.Encode()
		if seen[key] || shape.Has("lang") || !strings.HasPrefix(address.Path, "/") || address.Host != "" {
			continue
		}
		seen[key] = true
		r := g.get(address.RequestURI())
		visit(address.RequestURI(), r)
		for _, a := range elements(r.root, "a") {
			queue = append(queue, attr(a, "href"))
		}
	}
	return len(seen)
}

func isLabelled(root, control *html.Node) bool {
	for outer := range control.Ancestors() {
		if outer.Data == "label" {
			return true
		}
	}
	for _, label := range elements(root, "label") {
		if id := attr(control, "id"); id != "" && attr(label, "for") == id {
			return true
		}
	}
	return attr(control, "aria-label") != "" || attr(control, "type") == "hidden"
}

// leftovers are what a template prints when it is handed the wrong thing. A game file's table, {1: 2}, is no gap.
var leftovers = regexp.MustCompile(`<nil>|&lt;nil&gt;|ZgotmplZ|%!|\{\d([|}]|:\S)|0x[0-9a-f]{8}`)

// Names and notes are markup here, so this is also the test that users' text stays text.
func TestEveryLinkLeadsToASoundPage(t *testing.T) {
	var pairs []string
	for _, word := range []string{"Tyger Pax", "Anna", "Jazz", "Wasp", "Rifle", "Ivan", "Laser", "Hangar", "Dazzled", "diving", "landed"} {
		pairs = append(pairs, word, `"<blink id='x'>`+word+`&amp;"`)
	}
	s := fullSite(t, strings.NewReplacer(pairs...))
	s.play("track Prime Патроны 3 max=6", "post 8 https://forum.example/t/7?a=<blink>")
	for name, lang := range map[string]string{owner: "en", "<blink id='x'>Anna&amp;": "ru"} {
		g := s.guest(name)
		g.header.Set("Accept-Language", lang)
		pages := g.crawl(func(path string, r reply) {
			require.Equal(t, http.StatusOK, r.status, "%s: %s", path, r.text())
			if r.header.Get("Content-Disposition") != "" { // a download is no page
				return
			}
			assert.Equal(t, lang, r.header.Get("Content-Language"), path)
			assert.Empty(t, leftovers.FindString(r.body), path)
			assert.NotContains(t, r.body, "<blink", path)
			assert.Len(t, elements(r.root, "h1"), 1, path)
			for _, n := range elements(r.root, "*") {
				if n.Data == "input" || n.Data == "select" || n.Data == "textarea" {
					assert.True(t, isLabelled(r.root, n), "%s: %s has no label", path, attr(n, "name"))
				}
				assert.Empty(t, attr(n, "style"), "%s: the content policy forbids it", path)
			}
		}, "/")
		assert.Greater(t, pages, 200)
		assert.Contains(t, g.get(s.base).text(), "<blink id='x'>Jazz&amp;")
	}
}

func TestPlayersSeeNoSecret(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz shooting=7")
	anna := s.guest("Anna")
	s.play("handover Jazz Anna", "permit public=yes",
		"add spark Shockwave secret agility=83 specialities=PLANTEDskill # PLANTEDplan",
		"item Shockwave PLANTEDgun bonus=3", "condition Shockwave PLANTEDrust agility=-2 rounds=9", "track Shockwave PLANTEDammo 765432",
		"adjust Shockwave money=765432", "add pilot Spy secret money=765432", "item Spy PLANTEDloot", "battle",
		"Jazz: attack Shockwave shooting dice=38", "Shockwave: attack Jazz melee dice=30")
	roll := s.play("roll 1d6+765432[PLANTEDterm] secret # PLANTEDambush")
	proof, err := s.table.Proof(t.Context(), roll.Seq)
	require.NoError(t, err)
	planted := regexp.MustCompile(`(?i)planted|\b76543\d\b|` + string(proof.Key))

	found := map[string]bool{}
	s.guest(owner).crawl(func(_ string, r reply) {
		for _, secret := range planted.FindAllString(r.body, -1) {
			found[secret] = true
		}
	}, s.base)
	require.True(t, found["765432"] && found["PLANTED"] && found[string(proof.Key)], "the GM sees them")

	starts := []string{s.base}
	for _, path := range []string{
		"/desk", "/s/Shockwave/why/agility", "/s/Shockwave/why/money", "/s/Shockwave?at=12&view=seen", "/workshop?sheet=Spy", "/log?q=plant",
		"/do?actor=Shockwave&action=adjust", "/do?action=amend&entry=6", "/do?line=Shockwave:+attack+Jazz", "/do?line=Jazz:+attack+Shockwave+melee",
		"/do?actor=Jazz&action=give", "/complete?line=Shockwave:+attack+Jazz+weapon=", "/complete?line=adjust+Shockwave+",
	} {
		starts = append(starts, s.base+path)
	}
	for _, g := range []*guest{anna, s.stranger()} {
		pages := g.crawl(func(path string, r reply) { assert.Empty(t, planted.FindString(r.body), path) }, starts...)
		assert.Greater(t, pages, 50)
	}
}
