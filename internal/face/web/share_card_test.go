package web

import (
	"bytes"
	"image/png"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/logs"
)

func (r reply) cardPath() string { return attr(elements(elements(r.root, "main")[0], "img")[0], "src") }

func TestACardIsMadeFetchedAndRevokedWithoutScript(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "add spark Rod")
	anna, reader, cards := s.guest("Anna"), s.stranger(), s.base+"/cards"
	s.play("handover Jazz Anna")
	offer := anna.get(cards)
	assert.NotContains(t, offer.text(), "Rod")
	page := anna.post(cards, offer.form())
	address := page.cardPath()
	assert.Equal(t, "[img]"+s.server.URL+address+"[/img]", page.postText())
	assert.Contains(t, page.text(), "![Jazz]("+s.server.URL+address+")")
	assert.Contains(t, page.text(), "Only this computer")

	picture := reader.get(address)
	_, err := png.Decode(strings.NewReader(picture.body))
	require.NoError(t, err)
	assert.Equal(t, "image/png no-cache", picture.header.Get("Content-Type")+" "+picture.header.Get("Cache-Control"))
	assert.Empty(t, picture.header.Get("Set-Cookie")+picture.header.Get("Last-Modified"))
	assert.NotEqual(t, picture.body, reader.get(strings.Replace(address, "en.png", "ru.png", 1)).body)
	reader.header.Set("If-None-Match", picture.header.Get("ETag"))
	assert.Equal(t, http.StatusNotModified, reader.get(address).status)
	s.play("Jazz: hurt 5")
	assert.Equal(t, http.StatusOK, reader.get(address).status)

	revoke := page.form("revoke", address)
	next := anna.post(cards, anna.post(cards, revoke).form()).cardPath()
	gone, never := reader.get(address), reader.get("/card/"+strings.Repeat("A", 42)+"/en.png")
	assert.Equal(t, http.StatusNotFound, gone.status)
	assert.Equal(t, "no-store", gone.header.Get("Cache-Control"))
	assert.Equal(t, never.body, gone.body)
	assert.Equal(t, http.StatusConflict, anna.post(cards, revoke).status, "a stale tab")
	assert.Equal(t, http.StatusOK, reader.get(next).status)
	assert.Equal(t, http.StatusForbidden, anna.post(cards, offer.form("sheet", "Rod")).status)
}

func TestCardsUseUpNoAllowanceAndStayOutOfTheLog(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	made, err := s.table.MakeCard(t.Context(), "Jazz", s.server.URL)
	require.NoError(t, err)
	var log bytes.Buffer
	handler, token := logs.Requests(logs.New(&log), New(s.engine)), strings.Split(made.Path, "/")[2]
	status := func(path string) int {
		answer := httptest.NewRecorder()
		handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
		return answer.Code
	}
	for range 500 {
		require.Equal(t, http.StatusOK, status(made.Path))
	}
	assert.Equal(t, http.StatusOK, status("/"))
	assert.Equal(t, http.StatusNotFound, status("/card/"+token[:20]+"-"+token[20:]+"/en.png"))
	assert.NotContains(t, log.String(), token[20:])
}

func TestTheCardsPageFitsAndCopies(t *testing.T) {
	s := fullSite(t, inRussian)
	b := s.browser("Анна", phone)
	b.open(s.base + "/s/Джаз?lang=ru")
	b.tap("a", "Живая подпись")
	b.tap("button", "Создать карточку")
	until[bool](b, `document.querySelector(".status-card")?.naturalWidth > 0`)
	b.fits("ru-cards")
	b.tap("[data-part]")
	assert.Regexp(t, `^\[img\]`+regexp.QuoteMeta(b.origin)+`/card/[A-Z2-7]+/ru\.png\[/img\]$`, b.pasted())
}
