package web

import (
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/text"
	"letopis/internal/campaign"
	"letopis/internal/game/games"
	"letopis/internal/game/line"
	"letopis/internal/view"
	"letopis/internal/view/members"
	"letopis/rules"
)

// site is a served campaign on a real log and real projections.
type site struct {
	t      testing.TB
	engine *campaign.Engine
	table  *campaign.Campaign
	server *httptest.Server
	base   string
}

func newSite(t testing.TB, name string, lines ...string) *site {
	engine, err := campaign.Open(t.Context(), t.TempDir(), campaign.Options{Registry: campaign.NewRegistry(games.Games()...)})
	require.NoError(t, err)
	// A new handler for each request has a new rate limit, which a test would otherwise run into.
	s := &site{t: t, engine: engine, server: httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { New(engine).ServeHTTP(w, r) }))}
	t.Cleanup(func() {
		engine.EndFollowing()
		s.server.Close()
		require.NoError(t, engine.Close())
	})
	s.found(name)
	s.play(lines...)
	return s
}

func (s *site) found(name string) {
	made, err := s.engine.CreateCampaign(s.t.Context(), access.Owner(text.English), name, uuid.Nil)
	require.NoError(s.t, err)
	s.base = "/c/" + made.ID
	s.table, err = s.engine.Campaign(s.t.Context(), access.Owner(text.English), made.ID)
	require.NoError(s.t, err)
}

// fullSite plays testdata/table.txt with some words replaced. Its player is whatever Anna becomes.
func fullSite(t testing.TB, words *strings.Replacer) *site {
	script, err := os.ReadFile("testdata/table.txt")
	require.NoError(t, err)
	s := newSite(t, strings.Trim(words.Replace("Tyger Pax"), `"`))
	s.link(strings.Trim(words.Replace("Anna"), `"`))
	for l := range strings.Lines(string(script)) {
		if l = strings.TrimSpace(l); l != "" && l[0] != '#' {
			s.play(words.Replace(l))
		}
	}
	return s
}

func (s *site) play(lines ...string) (last client.Entry) {
	s.t.Helper()
	for _, typed := range lines {
		l, err := line.Parse(typed)
		require.NoError(s.t, err, typed)
		last, err = s.table.Do(s.t.Context(), campaign.Request{Line: l})
		require.NoError(s.t, err, typed)
	}
	return last
}

func (s *site) last() client.Entry {
	log, err := s.table.Log(s.t.Context(), view.LogQuery{Limit: 1})
	require.NoError(s.t, err)
	return log.Entries[0]
}

func (s *site) value(sheet string, key rules.Word) int64 {
	told, err := s.table.Sheet(s.t.Context(), sheet, client.Past{})
	require.NoError(s.t, err)
	return told.Values[key]
}

// owner is the name under which link signs in the server's owner.
const owner = ""

// link invites a player, and returns the path that signs them in.
func (s *site) link(name string) string {
	if name == owner {
		token, err := s.engine.NewLink(s.t.Context(), access.Owner(text.English), "")
		require.NoError(s.t, err)
		return members.LinkTo("", token).URL
	}
	invited, err := s.table.Invite(s.t.Context(), name, "", uuid.Nil)
	require.NoError(s.t, err)
	return members.LinkTo("", invited.Token).URL
}

// guest is a browser that runs no script.
type guest struct {
	*site
	client *http.Client
	header http.Header
}

func (s *site) stranger() *guest {
	jar, err := cookiejar.New(nil)
	require.NoError(s.t, err)
	return &guest{s, &http.Client{Jar: jar}, http.Header{}}
}

func (s *site) guest(name string) *guest {
	g := s.stranger()
	require.Equal(s.t, http.StatusOK, g.post(s.link(name), nil).status)
	return g
}

type reply struct {
	status int
	header http.Header
	// at is where any redirects led.
	at   *url.URL
	body string
	root *html.Node
}

func (g *guest) get(path string) reply { return g.send(http.MethodGet, path, nil) }

func (g *guest) post(path string, form url.Values) reply { return g.send(http.MethodPost, path, form) }

func (g *guest) send(method, path string, form url.Values) reply {
	g.t.Helper()
	request, err := http.NewRequestWithContext(g.t.Context(), method, g.server.URL+path, strings.NewReader(form.Encode()))
	require.NoError(g.t, err)
	request.Header = g.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := g.client.Do(request)
	require.NoError(g.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(g.t, err)
	root, err := html.Parse(strings.NewReader(string(body)))
	require.NoError(g.t, err)
	return reply{response.StatusCode, response.Header, response.Request.URL, string(body), root}
}

func attribute(n *html.Node, name string) (value string, has bool) {
	for _, a := range n.Attr {
		if a.Key == name {
			return a.Val, true
		}
	}
	return "", false
}

func attr(n *html.Node, name string) string {
	value, _ := attribute(n, name)
	return value
}

func elements(root *html.Node, tag string) (found []*html.Node) {
	for n := range root.Descendants() {
		if n.Type == html.ElementNode && (n.Data == tag || tag == "*") {
			found = append(found, n)
		}
	}
	return found
}

// text is what the page reads as.
func (r reply) text() string {
	var words []string
	for n := range r.root.Descendants() {
		if n.Type == html.TextNode {
			words = append(words, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// form returns what the page's first form would send, with some fields replaced by pairs of keys and values.
func (r reply) form(pairs ...string) url.Values {
	values := url.Values{}
	for _, n := range elements(elements(r.root, "form")[0], "*") {
		_, checked := attribute(n, "checked")
		_, selected := attribute(n, "selected")
		switch kind := attr(n, "type"); {
		case n.Data == "input" && (checked || (kind != "checkbox" && kind != "radio")):
			values.Add(attr(n, "name"), attr(n, "value"))
		case n.Data == "textarea" && n.FirstChild != nil:
			values.Add(attr(n, "name"), n.FirstChild.Data)
		case selected:
			values.Add(attr(n.Parent, "name"), attr(n, "value"))
		}
	}
	for i := 0; i < len(pairs); i += 2 {
		values.Set(pairs[i], pairs[i+1])
	}
	return values
}
