package web

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (b *browser) valueOf(selector string) string {
	return until[string](b, "document.querySelector("+quoted(selector)+")?.value")
}

func TestAFormFollowsItsOwnChoices(t *testing.T) {
	s := newSite(t, "Hangar", "add frame Wasp grid=3 cpu=2 engines=2 psi=2 capacity=6", `item Wasp Rifle size="1 CPU"`, "Wasp: install Rifle")
	gm := s.browser(owner, phone)
	gm.open(s.base + "/do?actor=Wasp&action=damage")
	gm.fill(`[name="a.amount"]`, "3")
	gm.tap(".chip", "Thermal")
	gm.await("#field-slots", "3 · empty")
	gm.tap(".chip", "Electromagnetic")
	gm.tap(".chip", "2 · empty")
	gm.tap(".chip", "1 · Rifle")
	gm.await("#form-preview .preview", "slots=2,1")
	assert.Equal(t, "3", gm.valueOf(`[name="a.amount"]`))

	gm.tap(commit)
	gm.await("#done")
	assert.Equal(t, "damage Wasp 3 electromagnetic slots=2,1", s.last().Line)
}

func TestOnAPhoneTheButtonNeverComesBeforeThePreview(t *testing.T) {
	s := fullSite(t, inRussian)
	gm := s.browser(owner, phone)
	for _, form := range []string{"actor=Джаз&action=attack&a.target=Прайм", "actor=Джаз&action=hurt&a.amount=5", "action=set&a.auto-round=yes"} {
		gm.open(s.base + "/do?lang=ru&" + form)
		// For each position of the page at which the button is in sight: is the preview's start above it?
		seen := until[[]bool](gm, `(() => {
			const seen = [], top = (selector) => document.querySelector(selector).getBoundingClientRect().top;
			for (let y = 0; y < document.documentElement.scrollHeight; y += 20) {
				scrollTo({top: y, behavior: "instant"});
				if (top(".submit .primary") < top("#bar")) seen.push(top(".preview") + 100 < top(".submit .primary"));
			}
			return seen;
		})()`)
		assert.Contains(t, seen, true, form)
		assert.NotContains(t, seen, false, form)
	}
}

func TestEveryActionsFormFitsAPhone(t *testing.T) {
	s := fullSite(t, inRussian)
	s.play("add vehicle Вездеход scene=Доки")
	gm, opened := s.browser(owner, phone), map[string]bool{}
	for _, actor := range []string{"", "Джаз", "Мира", "Вездеход", "Оса", "Иван", "Атлас", "Склад"} {
		verbs, err := s.table.AllVerbs(t.Context(), actor, "")
		require.NoError(t, err)
		for _, verb := range verbs {
			// These two take each kind's own fields.
			if name := verb.Help; !verb.OnEntry && (!opened[name] || verb.Action == "adjust" || verb.Action == "item") {
				opened[name] = true
				gm.open(withQuery(s.base+"/do", "actor", actor, "action", verb.Action, "lang", "ru"))
				assert.Empty(t, until[[]string](gm, `(document.getElementById("further").open = true, `+overflowing+`)`), "%s: %s", actor, verb.Action)
			}
		}
	}
	assert.Greater(t, len(opened), 100)
}

func TestTypingOutlastsTheKindTheLanguageAndTheKeyEnter(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Prime")
	gm := s.browser(owner, phone)
	gm.fill("#line", "Prime: hurt 5")
	gm.tap(".lang")
	gm.await("#form-preview .preview", "Здоровье")
	assert.Equal(t, "Prime: hurt 5", gm.valueOf("#line"))

	gm.open(s.base + "/do?action=add&lang=ru")
	gm.fill(`[name="a.name"]`, "Naomi")
	gm.tap("#kinds button", "AGE")
	gm.fill(`[name="a.dexterity"]`, "2")
	gm.tap(".lang")
	gm.await("h1", "New sheet")
	gm.fill(`#field-focuses .own`, "poker")
	gm.await("#form-preview .preview", "poker")
	gm.press(enter)
	gm.await("#done")
	assert.Equal(t, "add age Naomi dexterity=2 focuses=poker", s.last().Line)
}

func TestASendWithNoConnectionLosesNothingAndRecordsOnce(t *testing.T) {
	s := skirmish(t)
	// The line to the server is cut before a form reaches it, or after.
	var cutBefore, cutAfter atomic.Bool
	served := s.server.Config.Handler
	s.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if cutAfter.Load() && r.Method == http.MethodPost {
			served.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		} else if cutBefore.Load() {
			panic(http.ErrAbortHandler)
		}
		served.ServeHTTP(w, r)
	}))
	flaky := s.server
	t.Cleanup(func() {
		s.engine.EndFollowing()
		flaky.Close()
	})
	anna := s.browser("Anna", phone)
	for _, c := range []struct{ page, field, typed, button string }{
		{"/do?actor=Jazz&action=hurt", `[name="a.amount"]`, "10", commit},
		{"", "#line", "Jazz: hurt 10", ".command .primary"},
	} {
		head := s.last().Seq
		anna.open(s.base + c.page)
		anna.fill(c.field, c.typed)
		anna.await("#form-preview .preview")
		for i, cut := range []*atomic.Bool{&cutBefore, &cutAfter} {
			cut.Store(true)
			until[bool](anna, `(document.querySelector(".unsent")?.remove(), true)`)
			anna.tap(c.button)
			anna.await(".unsent", "no connection")
			assert.Equal(t, c.typed, anna.valueOf(c.field))
			assert.EqualValues(t, i, s.last().Seq-head)
			cut.Store(false)
		}
		anna.tap(c.button)
		anna.await("#done")
		assert.Equal(t, head+1, s.last().Seq)
	}
	assert.EqualValues(t, 80, s.value("Jazz", "health"))
}
