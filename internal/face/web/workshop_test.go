package web

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func afterBattle(t *testing.T, words *strings.Replacer) *site {
	s := newSite(t, "Outreach")
	s.link(words.Replace("Anna"))
	s.play(strings.Split(words.Replace(`add mech Atlas structure=80 price=900
add pilot Ivan money=500 machine=Atlas
handover Ivan Anna
add trader Depot
item Depot Laser 3 price=480 space=3
item Ivan Rifle 2 price=30
add mech Wasp structure=20
item Wasp Emitter price=200 space=2 segment=ra
add mech Prime structure=60 price=400 owner=Depot
item Prime Pistol price=50
damage Wasp 20 ct
damage Atlas 30 ct
damage Atlas 50 la`), "\n")...)
	return s
}

func TestABasketIsFilledAndRecordedOnAPhone(t *testing.T) {
	for lang, words := range map[string]*strings.Replacer{"en": strings.NewReplacer(), "ru": inRussian} {
		t.Run(lang, func(t *testing.T) {
			s := afterBattle(t, words)
			anna := s.browser(words.Replace("Anna"), phone)
			anna.look(lang+"-basket-empty", s.base+"/workshop?lang="+lang)
			anna.tap("#table-will-buy .add")
			anna.await(".basket-bar", "+30", "530")
			anna.tap("#table-for-sale .add")
			anna.await(".basket-bar", "450", "50")
			anna.tap("[name=fill]")
			anna.await("#basket-total", "500")
			anna.fits(lang + "-basket")
			anna.tap("[name=remove][value='3']")
			anna.await("#basket-balance", "20")

			s.play(words.Replace("item Depot Laser price=490"))
			anna.await("#table-for-sale", "490")
			anna.tap("#checkout button")
			anna.await("#basket [role=alert]")
			anna.fits(lang + "-basket-changed")
			require.EqualValues(t, 500, s.value(words.Replace("Ivan"), "money"))

			anna.await("#basket-balance", "10")
			anna.tap("#checkout button")
			anna.await("#ledger", "= 530", "= 40", "= 10")
			anna.fits(lang + "-basket-recorded")
			assert.Len(t, s.last().Steps, 3)
			assert.True(t, until[bool](anna, `!document.querySelector("#checkout")`), "the basket is empty again")
		})
	}
}

// checkout is what the form that records a basket would send, and where.
func (r reply) checkout() (action string, values url.Values) {
	for _, form := range elements(r.root, "form") {
		if attr(form, "id") == "checkout" {
			values = url.Values{"do": {"record"}}
			for _, input := range elements(form, "input") {
				values.Add(attr(input, "name"), attr(input, "value"))
			}
			return attr(form, "action"), values
		}
	}
	return "", nil
}

func TestABasketNeedsNoScript(t *testing.T) {
	s := afterBattle(t, strings.NewReplacer())
	anna := s.guest("Anna")
	page := anna.get(s.base + "/workshop?" + url.Values{"basket": {"salvage Wasp Emitter paid"}, "add": {"buy Depot <b>Gun</b>", ""}}.Encode())
	assert.NotContains(t, page.at.RawQuery, "add=", "a reload adds nothing")
	assert.Contains(t, page.text(), "Line 2 cannot be done")
	assert.NotContains(t, page.body, "<b>Gun")
	_, form := page.checkout()
	require.Nil(t, form)

	action, form := anna.get(page.at.RequestURI() + "&remove=1&add=buy+Depot+Prime").checkout()
	s.play("adjust Prime owner=none")
	refused := anna.post(action, form)
	assert.Equal(t, http.StatusUnprocessableEntity, refused.status)
	assert.Contains(t, refused.text(), "Depot does not sell Prime")
	assert.Contains(t, refused.text(), "1. Salvage", "the basket is still there")

	s.play("adjust Prime owner=Depot")
	for range 2 {
		assert.Equal(t, http.StatusOK, anna.post(action, form).status)
	}
	assert.EqualValues(t, 30, s.value("Ivan", "money"), "a second tap records nothing")
}
