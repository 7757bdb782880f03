package web

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheCommandBoxAnswersAndSuggests(t *testing.T) {
	s := skirmish(t)
	s.play("Jazz: hurt 37")
	anna, head := s.browser("Anna", phone), s.last().Seq

	assert.Less(t, until[float64](anna, `document.getElementById("line").getBoundingClientRect().bottom`), 300.0, "it is on the first screen")
	anna.fill("#line", "how much health do I have?")
	anna.await("#form-preview .answer", "Health 63/100")
	anna.tap(".command .primary", "Ask")
	anna.await("main > .narrow .answer", "Health 63/100")

	anna.fill("#line", "I shoot Starscreem +2")
	anna.tap(".suggestions button", "Jazz: attack Starscream shooting mod=2")
	anna.await("#form-preview", "Odds")
	assert.Equal(t, head, s.last().Seq, "neither a question nor a suggestion records")
	anna.tap(".command .primary", "Roll")
	anna.await("#done", "Jazz: attack Starscream shooting mod=2")

	anna.fill("#line", "I take 3 damage")
	anna.await("#form-preview", "Jazz: hurt 3")
	anna.press(enter)
	anna.await("#done", "Health 63 → 60")
}

func TestASuggestionWorksWithoutScript(t *testing.T) {
	s := skirmish(t)
	anna, head := s.guest("Anna"), s.last().Seq
	refused := anna.post(s.base+"/line", url.Values{"line": {"I take 3 damadge # <b>ouch</b>"}, "do": {"record"}})
	const suggestion = "Jazz: hurt 3 # <b>ouch</b>"
	assert.Contains(t, refused.text(), suggestion)
	assert.Empty(t, elements(elements(refused.root, "form")[0], "b"))

	shown := anna.post(s.base+"/line", refused.form("instead", suggestion))
	assert.Equal(t, suggestion, shown.form().Get("line"))
	assert.Equal(t, head, s.last().Seq)
	assert.Equal(t, http.StatusOK, anna.post(s.base+"/line", shown.form("do", "record")).status)
	assert.Equal(t, "Jazz: hurt 3", s.last().Line)
}

func TestARulingSaidLooselyStillNeedsItsPreview(t *testing.T) {
	s := skirmish(t)
	hurt := s.play("Jazz: hurt 37")
	gm := s.guest(owner)
	shown := gm.post(s.base+"/line", url.Values{"line": {"cancel entry 8 # a slip"}, "do": {"record"}})
	assert.Equal(t, hurt.Seq, s.last().Seq)
	gm.post(s.base+"/line", shown.form("do", "record"))
	assert.Equal(t, "void 8", s.last().Line)
}
