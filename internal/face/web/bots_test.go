package web

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/campaign"
)

func TestABotIsIssuedAllowedAndRevokedOnItsPage(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	gm, anna, page := s.guest(owner), s.guest("Anna"), s.base+"/bots"
	s.play("handover Jazz Anna")
	token := regexp.MustCompile(`bot_\w+`).FindString(gm.submit(gm.get(page), "name", "<b>Bot").body)
	assert.NotContains(t, gm.get(page).body, token)
	bot, err := s.engine.AuthenticateBot(t.Context(), token, text.English)
	require.NoError(t, err)
	id, _ := bot.Bot()

	shown := anna.get(page)
	assert.Equal(t, http.StatusForbidden, anna.submit(shown, "revoke", id.String()).status)
	assert.Equal(t, http.StatusConflict, s.guest("Boris").submit(shown, "allow", id.String()).status, "the page was Anna's")
	assert.Contains(t, anna.submit(shown, "allow", id.String()).text(), "<b>Bot acts for you")
	assert.Contains(t, gm.get(page).text(), "Allowed by: Anna")

	acting, err := s.engine.ActFor(t.Context(), bot, "Anna")
	require.NoError(t, err)
	table, err := s.engine.Campaign(t.Context(), acting, "Iacon")
	require.NoError(t, err)
	_, err = table.Do(t.Context(), campaign.Request{Typed: "Jazz: check melee"})
	require.NoError(t, err)
	entry := anna.get(s.base + "/e/6").text()
	assert.Contains(t, entry, "Anna, via <b>Bot")
	assert.Contains(t, entry, "Make it a button")

	stranger := s.stranger()
	address, err := url.Parse(s.server.URL)
	require.NoError(t, err)
	stranger.header = http.Header{"Cookie": {"letopis" + address.Port() + "-owner=" + token}}
	assert.Equal(t, http.StatusForbidden, stranger.get(s.base).status, "a bot's token is no cookie")
	assert.Equal(t, http.StatusForbidden, s.stranger().post("/join/"+token, nil).status, "nor a sign-in link")

	anna.submit(shown, "withdraw", id.String())
	require.ErrorContains(t, s.engine.Recheck(t.Context(), acting), "has not allowed")
	assert.Contains(t, gm.submit(gm.get(page), "revoke", id.String()).text(), "No bot has a token")
}
