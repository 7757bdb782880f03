package web

import (
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestImportingInABrowser(t *testing.T) {
	s := newSite(t, "Иакон")
	b := s.browser(owner, phone)
	preview := func(table string) {
		until[bool](b, `(document.querySelector("textarea").value = `+quoted(table)+`, true)`)
		b.tap("button", "Предпросмотр")
	}
	b.open(s.base + "/import?lang=ru")
	preview("вид;имя;ловкость\nискра;Джаз;много\nробот;Прайм")
	b.await(".urgent", "строка 2", "строка 3")
	b.fits("ru-import-problems")
	preview("Экипаж\nвид;имя;ловкость\nискра;Джаз;8\nискра;Прайм")
	b.await("button", "Загрузить 2 строки")
	b.fits("ru-import-table")
	b.tap("button", "Загрузить")
	b.await("#entry", "Прайм")
	assert.Equal(t, int64(8), s.value("Джаз", "agility"))

	page, err := filepath.Abs("../forum/testdata/mybb.html")
	require.NoError(t, err)
	b.open(s.base + "/import?what=thread")
	b.do(chromedp.SetUploadFiles("input[type=file]", []string{page}))
	b.tap("button", "Предпросмотр")
	b.await("button", "Импортировать 3 броска")
	b.fits("ru-import-thread")
	b.tap("button", "Импортировать")
	b.await("#entry", "3/3", "Гримлок")
	b.fits("ru-import-entry")
}
