package web

import (
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
)

// elsewhere stands for a service's site where no test follows a link to it.
const elsewhere = "https://chat.example"

// runBot says how a bot stands, as the server that runs it does.
func (s *site) runBot(service client.ChatService, state client.ChatState, origin string) {
	who := chatstore.Identity{Name: "TableBot", Open: origin + "/users/7", Invite: origin + "/add/" + string(service)}
	if service == client.TelegramChat {
		who.Open, who.TakesCode = origin+"/TableBot?start=", true
	}
	_, err := s.engine.Chats.Hold(s.t.Context(), service, "test", 0, func(b *chatstore.Bot) { b.State, b.Identity = state, who })
	require.NoError(s.t, err)
}

var chatCode = regexp.MustCompile(`\b[A-Z2-7]{38}\b`)

// startBot does what a bot does with the code in a text.
func (s *site) startBot(service client.ChatService, name, withCode string) chatstore.Member {
	s.t.Helper()
	m, lang, err := s.engine.Chats.Redeem(s.t.Context(), chatCode.FindString(withCode), uuid.NewString())
	require.NoError(s.t, err)
	require.NoError(s.t, s.engine.Chats.Link(s.t.Context(), chatstore.Account{Service: service, ID: chatstore.AccountID(name), Name: name, Lang: lang}, chatstore.Seat{Member: m}))
	return m
}

func (s *site) bindGroup(g chatstore.Group) {
	g.Service, g.Place.Chat = client.TelegramChat, chatstore.ChatID(g.Title)
	require.NoError(s.t, s.engine.Chats.Groups.Put(s.t.Context(), g.Key(), &g))
}

// inChat sends a form of the Chat page.
func (g *guest) inChat(pairs ...string) reply {
	return g.post(g.base+"/chat", g.get(g.base+"/chat").form(pairs...))
}

func (g *guest) linkTelegram(name string) chatstore.Member {
	return g.startBot(client.TelegramChat, name, g.inChat("code", "telegram").body)
}

func unlinkButtons(page reply) (ids []string) {
	for _, button := range elements(page.root, "button") {
		if attr(button, "name") == "unlink" {
			ids = append(ids, attr(button, "value"))
		}
	}
	return ids
}

func TestTheChatPageSaysWhyABotIsNotConnected(t *testing.T) {
	s := newSite(t, "Iacon", "permit public=yes")
	gm, anna := s.guest(owner), s.guest("Anna")
	assert.Regexp(t, "Telegram Off .*/newbot.*LETOPIS_TELEGRAM_TOKEN=.* Discord Off .*Reset Token.*LETOPIS_DISCORD_TOKEN=", gm.get(s.base+"/chat").text())
	assert.Contains(t, anna.get(s.base+"/chat").text(), "Telegram Off The server runs no bot there")
	assert.Contains(t, anna.get(s.base+"/more").body, s.base+"/chat")
	assert.NotContains(t, s.stranger().get(s.base+"/more").body, s.base+"/chat")
	assert.Equal(t, http.StatusForbidden, s.stranger().get(s.base+"/chat").status)

	for state, words := range map[client.ChatState]string{
		client.ChatConnecting: "Connecting…", client.ChatUnreachable: "Not connected Telegram does not answer", client.ChatWebhook: "Not connected The bot has a webhook",
		client.ChatBadToken: "Not connected Telegram does not accept the token", client.ChatSecondPoller: "Not connected Another program",
	} {
		s.runBot(client.TelegramChat, state, elsewhere)
		page := anna.inChat("open", "telegram")
		assert.Contains(t, page.text(), "Telegram "+words)
		assert.Contains(t, page.text(), "so no code was made")
		assert.NotContains(t, page.text(), "Link Telegram")
		assert.Equal(t, contentPolicy, page.header.Get("Content-Security-Policy"))
	}
}

func TestOnlyAMembersOwnPostMakesACode(t *testing.T) {
	s := newSite(t, "Iacon", "permit public=yes")
	s.runBot(client.TelegramChat, client.ChatConnected, elsewhere)
	s.runBot(client.DiscordChat, client.ChatConnected, elsewhere)
	anna, chat := s.guest("Anna"), s.base+"/chat"
	anna.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	page := anna.get(chat + "?open=telegram&code=discord")
	assert.NotRegexp(t, chatCode, page.body)
	assert.Contains(t, page.header.Get("Content-Security-Policy"), "form-action 'self' "+elsewhere+";")
	assert.Equal(t, contentPolicy, anna.get(s.base).header.Get("Content-Security-Policy"))

	led := anna.inChat("open", "telegram")
	assert.Equal(t, http.StatusSeeOther, led.status)
	assert.Equal(t, "no-store", led.header.Get("Cache-Control"))
	assert.Regexp(t, `^`+elsewhere+`/TableBot\?start=\w{38}$`, led.header.Get("Location"))
	s.startBot(client.TelegramChat, "anna_tg", led.header.Get("Location"))

	shown := anna.inChat("code", "discord")
	assert.Equal(t, "no-store", shown.header.Get("Cache-Control"))
	assert.Regexp(t, `/start \w{38} `, shown.text())
	assert.Contains(t, shown.body, `href="`+elsewhere+`/users/7"`)
	assert.Contains(t, shown.body, `href="`+chat+`?lang=ru"`)
	s.startBot(client.DiscordChat, "anna_dc", shown.body)
	assert.Regexp(t, "Your accounts Telegram · anna_tg .* Discord · anna_dc ", anna.get(chat).text())

	asAnna := page.form("code", "discord")
	assert.Equal(t, http.StatusConflict, s.guest(owner).post(chat, asAnna).status, "the page was opened by somebody else")
	assert.Equal(t, http.StatusForbidden, s.stranger().post(chat, url.Values{"as": {uuid.Nil.String()}, "code": {"discord"}}).status)
	assert.Equal(t, http.StatusBadRequest, anna.inChat("code", "icq").status)
	assert.Equal(t, http.StatusBadRequest, anna.inChat().status)
	anna.header.Set("Sec-Fetch-Site", "cross-site")
	assert.Equal(t, http.StatusForbidden, anna.post(chat, asAnna).status)
}

func TestAMemberSetsTheirNudgesWithoutScript(t *testing.T) {
	s := newSite(t, "Iacon")
	s.runBot(client.TelegramChat, client.ChatConnected, elsewhere)
	anna := s.guest("Anna")
	anna.linkTelegram("anna_tg")
	assert.Contains(t, anna.inChat("muted", "yes").text(), "Nudges are muted Unlink Turn nudges on Quiet")

	refused := anna.inChat("from", "22:30", "to", "07:00", "zone", "Mars")
	assert.Equal(t, http.StatusBadRequest, refused.status)
	assert.Contains(t, refused.text(), "There is no time zone “Mars”")
	assert.Contains(t, refused.body, `value="22:30"`)
	set := anna.inChat("from", "22:30", "to", "07:00", "zone", "МСК")
	assert.Contains(t, set.text(), "Nudges are muted; quiet 22:30–07:00 UTC+03:00")
	assert.Regexp(t, `(?s)name="from" value="22:30".*name="to" value="07:00".*name="zone" value="UTC&#43;03:00"`, set.body)

	assert.Contains(t, anna.inChat("from", "22:30", "to", "07:00", "quiet", "off").text(), "Nudges are muted Unlink")
	assert.Contains(t, anna.inChat("muted", "no").text(), "Nudges are on Unlink Mute nudges Quiet")
}

func TestAGMSeesAndEndsEveryLink(t *testing.T) {
	s := newSite(t, "Iacon")
	s.runBot(client.TelegramChat, client.ChatConnected, elsewhere)
	gm, anna, chat := s.guest(owner), s.guest("Anna"), s.base+"/chat"
	anna.linkTelegram("<blink>anna")
	s.bindGroup(chatstore.Group{By: gm.linkTelegram("boris_tg"), Title: "<blink>Party", Shut: true})

	page := gm.get(chat)
	assert.Regexp(t, "boris_tg .* Groups <blink>Party Telegram · every scene The bot cannot write there.* send /here there.* Anna Telegram · <blink>anna ", page.text())
	assert.Contains(t, page.body, `href="`+elsewhere+`/add/telegram"`)
	assert.NotContains(t, page.body, "<blink")
	ids := unlinkButtons(page)
	require.Len(t, ids, 3)

	hers := anna.get(chat)
	assert.Equal(t, ids[2:], unlinkButtons(hers))
	assert.Contains(t, hers.text(), "<blink>Party")
	assert.NotRegexp(t, "boris_tg|/add/", hers.body)
	assert.Equal(t, http.StatusForbidden, anna.inChat("unlink", ids[1]).status)

	assert.Equal(t, []string{ids[0], ids[2]}, unlinkButtons(gm.inChat("unlink", ids[1])))
	assert.Equal(t, ids[:1], unlinkButtons(gm.inChat("unlink", ids[2])))
	assert.Contains(t, anna.inChat("unlink", ids[2]).text(), "That is no longer linked")
}

func TestTheTableMentionsAConnectedBotUntilItIsKnown(t *testing.T) {
	s := newSite(t, "Iacon", "permit public=yes")
	anna, boris := s.guest("Anna"), s.guest("Boris")
	s.runBot(client.TelegramChat, client.ChatBadToken, elsewhere)
	assert.NotContains(t, anna.get(s.base).body, "chat-hint")
	s.runBot(client.TelegramChat, client.ChatConnected, elsewhere)
	assert.Contains(t, anna.get(s.base).text(), "Be told in Telegram when")
	s.runBot(client.DiscordChat, client.ChatConnected, elsewhere)
	assert.Contains(t, boris.get(s.base).text(), "Be told in Telegram or Discord when")
	assert.NotContains(t, s.stranger().get(s.base).body, "chat-hint")

	anna.linkTelegram("anna_tg")
	assert.NotContains(t, anna.get(s.base).body, "chat-hint")
	assert.NotContains(t, boris.post(s.base+"/chat/hide", nil).body, "chat-hint")
}
