package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheManualOnAPhone(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	b := s.browser(owner, phone)
	b.open(s.base + "/desk?lang=ru")
	b.tap(".top .help")
	until[bool](b, `(box => box.top >= 0 && box.bottom < innerHeight)(document.querySelector("[name=the-docket]:target").parentElement.getBoundingClientRect())`)
	b.tap("#leave-manual")
	b.await("#party", "Jazz")

	// Between them these have pictures, long code, and the widest tables of prose and of figures.
	for _, address := range []string{"", "playing/web", "playing/posts", "running/game-files", "developing/api", "developing/speed"} {
		b.open(s.base + helpPath + address)
		b.await("article")
		assert.Equal(t, phone, until[int](b, "document.documentElement.scrollWidth"), address)
		assert.Empty(t, until[[]string](b, "[...document.images].filter(image => !image.naturalWidth).map(image => image.src)"), address)
	}
}
