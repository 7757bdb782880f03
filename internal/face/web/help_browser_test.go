package web

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func TestTheManualOnAPhone(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	b := s.browser(owner, phone)
	b.open(s.base + "/desk?lang=ru")
	b.tap(".top .help")
	until[bool](b, `(box => box.top >= 0 && box.bottom < innerHeight)(document.querySelector("[name=the-docket]:target").parentElement.getBoundingClientRect())`)
	b.tap("#leave-manual")
	b.await("#party", "Jazz")

	all, err := manual()
	require.NoError(t, err)
	for file, page := range all {
		if page.Lang == text.English && all[strings.TrimSuffix(file, "md")+"ru.md"] != nil {
			continue // its twin has the longer words
		}
		address, _, _ := strings.Cut(strings.TrimPrefix(file, "README"), ".")
		b.open(s.base + helpPath + address)
		assert.Equal(t, page.Title, b.await("h1"))
		assert.EqualValues(t, phone, until[int](b, "document.documentElement.scrollWidth"), file)
		assert.Empty(t, until[[]string](b, "[...document.images].filter(image => !image.naturalWidth).map(image => image.src)"), file)
	}
}
