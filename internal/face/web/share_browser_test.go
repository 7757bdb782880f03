package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// pasted presses Ctrl+V in a new field, as a player would on their forum.
func (b *browser) pasted() string {
	until[bool](b, `(window.forum = document.body.appendChild(document.createElement("textarea")), forum.focus(), true)`)
	b.must(b.driver.paste())
	return until[string](b, `forum.value || false`)
}

func TestOneTapPutsAPostOnTheClipboard(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	b := s.browser("Anna", phone)
	s.play("handover Jazz Anna", "Jazz: check melee dice=27 # first")
	b.open(s.base)
	b.tap(`[data-seq="5"] [data-share]`)
	b.await(`[data-seq="5"] [data-share]`, "Copied")
	assert.True(t, strings.HasPrefix(b.pasted(), "[quote][b]Jazz: check melee[/b] [i]first[/i]\n"))

	b.tap("a", "Copy my rolls")
	b.tap("a", "Markdown")
	b.await("[aria-current]", "Markdown")
	b.tap("[data-post]")
	until[bool](b, `document.getElementById("copied").hidden`)
	assert.True(t, strings.HasPrefix(b.pasted(), "> **Jazz: check melee** *first*"))

	s.play("Jazz: check melee # second")
	b.open(s.base + "/share?what=rolls")
	next := until[string](b, `document.getElementById("post").value`)
	assert.True(t, strings.HasPrefix(next, "> **Jazz: check melee** *second*"), next)
}

func TestPostsAndHistogramsFitTheScreen(t *testing.T) {
	s := fullSite(t, inRussian)
	s.play("Джаз: roll 100d40", "Джаз: roll 30d6 dice="+strings.Repeat("6,5,", 14)+"6,6")
	b := s.browser(owner, phone)
	b.open("/?lang=ru")
	for _, page := range []screen{
		{"share", "/share"}, {"rolls", "/share?what=rolls"}, {"signature", "/share?what=signature&sheet=Джаз&secrets=yes"},
		{"fairness", "/fairness"}, {"luck", "/fairness?sheet=Джаз"},
	} {
		b.look("ru-"+page.name, s.base+page.path)
	}
}

func TestEachPartOfAPostIsCopiedByItself(t *testing.T) {
	s := fullSite(t, inRussian)
	b := s.browser("Анна", phone)
	b.open(s.base + "/share?lang=ru")
	b.tap("a", "Пересказ последнего боя")
	b.await("h1", "Пересказ")
	b.fits("ru-recap")
	b.open(s.base + "/share?what=entries&first=5&last=17")
	b.tap("a", "Discord")
	b.await("[aria-current]", "Discord")
	b.fits("ru-parts")
	b.tap(".part + .part [data-part]")
	assert.Equal(t, until[string](b, `document.querySelector(".part + .part textarea").value`), b.pasted())
}
