package api_test

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/game/shipped"
	"letopis/rules"
)

func (s site) head() rules.Seq {
	return decode[client.Campaign](s.t, s.call("GET "+iacon, "", 200)).Head.Seq
}

func (s site) postOf(seq rules.Seq, query string) *client.Post {
	return new(decode[client.Post](s.t, s.call(fmt.Sprintf("GET %s/posts/entries/%d?%s", iacon, seq, query), "", 200)))
}

func TestAWritesReplyHasItsPost(t *testing.T) {
	s := start(t)
	const roll = `{"line":"Jazz: check melee"}`
	for _, format := range []string{"bbcode", "markdown", "text", "telegram", "discord"} {
		first := decode[client.Entry](t, s.call("POST "+entries+"?post="+format, roll, 201, "Idempotency-Key: "+format))
		require.NotNil(t, first.ReadyPost, format)
		assert.Contains(t, first.ReadyPost.Text, "Jazz")
		assert.Equal(t, s.postOf(first.Seq, "format="+format), first.ReadyPost)
		s.do(token, "Rod: hurt 1")
		again := decode[client.Entry](t, s.call("POST "+entries+"?post="+format, roll, 201, "Idempotency-Key: "+format))
		assert.Equal(t, first.ReadyPost, again.ReadyPost)
	}
	fitted := decode[client.Entry](t, s.call("POST "+entries+"?fit=200&origin=https://dice.example", roll, 201))
	assert.Equal(t, s.postOf(fitted.Seq, "fit=200&origin=https://dice.example"), fitted.ReadyPost)

	assert.NotContains(t, s.call("POST "+entries, roll, 201), "ready_post")
	assert.NotContains(t, s.call("POST "+entries+"?post=text", `{"line":"Jazz: hurt 1","preview":true}`, 200), "ready_post")
	assert.NotContains(t, s.call("POST "+entries+"?post=text", `{"line":"whose turn?"}`, 200), "ready_post")

	s.do(token, "set auto-round=yes", "battle", "Jazz: done")
	last := decode[client.Entry](t, s.call("POST "+entries+"?post=text", `{"line":"Rod: done"}`, 201))
	require.NotNil(t, last.Then)
	assert.Equal(t, s.postOf(last.Then.Seq, "format=text"), last.Then.ReadyPost)
}

func TestAFilesReplyHasItsPost(t *testing.T) {
	s := start(t)
	for route, body := range map[string]string{
		"/load?": "kind,name\nspark,Hound", "/forum?": "[dice=1936-1:6:0:]", "/games?shipped=" + shipped.Names()[0] + "&": "",
	} {
		assert.NotContains(t, s.call("POST "+iacon+route+"post=text&preview=true", body, 200), "ready_post")
		head := s.head()
		s.call("POST "+iacon+route+"post=html", body, 400)
		require.Equal(t, head, s.head())
		for range 2 {
			reply := decode[client.Posted](t, s.call("POST "+iacon+route+"post=text", body, 201, "Idempotency-Key: "+route))
			assert.Equal(t, s.postOf(head+1, "format=text"), reply.ReadyPost, route)
		}
		s.call("POST "+entries, `{"line":"roll 1d6"}`, 409, "Idempotency-Key: "+route)
	}
}

func TestAGMsReadyPostKeepsTheSecret(t *testing.T) {
	s := start(t)
	rolled := decode[client.Entry](t, s.call("POST "+entries+"?post=text", `{"line":"Jazz: check melee secret # an ambush"}`, 201))
	assert.Equal(t, "an ambush", rolled.Note)
	assert.NotEmpty(t, rolled.ReadyPost.Text)
	assert.NotRegexp(t, "ambush|melee", rolled.ReadyPost.Text)
}

func TestABadPostIsRefusedBeforeTheWrite(t *testing.T) {
	s := start(t)
	for query, cause := range map[string]string{"post=html": "“html”", "post=text&fit=7": "“7”", "post=text&origin=dice": "“dice”"} {
		assert.Contains(t, s.call("POST "+entries+"?"+query, `{"line":"Jazz: hurt 1"}`, 400), cause)
	}
	assert.EqualValues(t, 3, s.head())
}

// Telegram refuses a message with a tag that it does not know, an unclosed one, or a bare < or &.
func TestEveryPostInTelegramsHTMLParses(t *testing.T) {
	s := start(t)
	const note = `<b>loud</b> & <a href='https://evil.example'>here</a> @all /stop`
	s.do(token, `rename Rod "R&D <i>"`, "battle")
	rolled := decode[client.Entry](t, s.call("POST "+entries+"?post=telegram", `{"actor":"R&D <i>","action":"check","args":{"skill":"melee"},"note":"`+note+`"}`, 201))
	texts := []string{rolled.ReadyPost.Text}
	for _, route := range []string{"entries/6", "log", "rolls", "battle", "recap", "round", "sheets/3", "signatures/3"} {
		assert.Equal(t, client.DiscordMarkdown, decode[client.Post](t, s.call("GET "+iacon+"/posts/"+route+"?format=discord", "", 200)).Format)
		written := decode[client.Post](t, s.call("GET "+iacon+"/posts/"+route+"?format=telegram&fit=400", "", 200))
		texts = append(append(texts, written.Text), written.Messages()...)
	}
	assert.Contains(t, texts[0], "R&amp;D")
	for _, html := range texts {
		assert.NotRegexp(t, `@all|evil\.example| /stop|<b>loud`, html)
		for parser := xml.NewDecoder(strings.NewReader("<b>" + html + "</b>")); ; {
			next, err := parser.Token()
			if err != nil {
				require.ErrorIs(t, err, io.EOF, html)
				break
			}
			if tag, opens := next.(xml.StartElement); opens {
				assert.Contains(t, []string{"a", "b", "i", "pre"}, tag.Name.Local)
			}
		}
	}
	assert.Contains(t, s.call("GET /openapi.json", "", 200), `"enum":["bbcode","markdown","text","telegram","discord"]`)
}
