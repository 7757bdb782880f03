package web

import (
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestBoundsAreShownAsBoundsAndFit(t *testing.T) {
	s := skirmish(t)
	form := s.base + "/do?line=" + url.QueryEscape("Jazz: roll max(1d8!,1d6!) vs=4")
	shown := s.guest("Anna").get(form).text()
	assert.Contains(t, shown, "Success 81.24–81.26%")
	assert.Contains(t, shown, "These are bounds, not exact odds")
	assert.Contains(t, shown, "Roll · success at least 81.2%")

	b := s.browser("Anna", phone)
	for _, lang := range []string{"en", "ru"} {
		b.open("/?lang=" + lang)
		b.look(lang+"-bounds", form)
	}
}
