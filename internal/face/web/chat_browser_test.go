package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"letopis/api/client"
	"letopis/internal/access/chatstore"
)

func TestOneTapLeadsToTelegramWithTheCode(t *testing.T) {
	telegram := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, `<p id="start-bot">Start</p>`) }))
	defer telegram.Close()
	s := newSite(t, "Iacon")
	s.runBot(client.TelegramChat, client.ChatConnected, telegram.URL)
	s.runBot(client.DiscordChat, client.ChatConnected, telegram.URL)
	b := s.browser("Anna", phone)
	b.must(b.driver.setZone("Asia/Yekaterinburg"))
	b.tap("#chat-hint a")
	b.tap("#telegram button", "Link Telegram")
	b.await("#start-bot")
	assert.Empty(t, until[string](b, "document.referrer"))
	s.startBot(client.TelegramChat, "anna_tg", until[string](b, "location.href"))

	b.open(s.base + "/chat")
	b.tap("#discord button", "Link Discord")
	s.startBot(client.DiscordChat, "anna_dc", until[string](b, `byId("start")?.value`))
	until[bool](b, `dispatchEvent(new Event("focus"))`)
	b.await("#mine", "anna_tg", "anna_dc")

	b.tap("#set-quiet")
	b.await("#mine", "23:00–08:00 Asia/Yekaterinburg")
	b.fill("#zone", "UTC")
	b.tap("#own-zone", "Asia/Yekaterinburg")
	assert.Equal(t, "Asia/Yekaterinburg", until[string](b, `byId("zone").value`))
}

func TestTheChatPageFitsItsScreen(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	b := s.browser(owner, phone)
	look := func(name, path, script string) {
		for _, lang := range []string{"en", "ru"} {
			b.open(s.base + path + "?lang=" + lang)
			until[bool](b, script)
			b.fits(lang + "-chat-" + name)
		}
	}
	look("off", "/chat", `[...document.querySelectorAll("details")].every(d => d.open = true)`)
	s.runBot(client.TelegramChat, client.ChatConnected, elsewhere)
	s.runBot(client.DiscordChat, client.ChatBadToken, elsewhere)
	look("new", "/chat", "true")
	look("hint", "", `!!byId("chat-hint")`)

	s.runBot(client.DiscordChat, client.ChatConnected, elsewhere)
	gm := s.guest(owner)
	s.guest("Анна").linkTelegram(strings.Repeat("anna_", 12))
	s.bindGroup(chatstore.Group{By: gm.linkTelegram("boris_tg"), Title: "Мост у Тайгер-Пакса: флуд и броски", Shut: true})
	gm.inChat("from", "23:00", "to", "08:00", "zone", "America/Argentina/Buenos_Aires")
	look("linked", "/chat", `!!byId("mine")`)
	b.tap("#discord button")
	b.await("#code")
	b.fits("ru-chat-code")
}
