package web

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/rules"
)

func TestImportingInABrowser(t *testing.T) {
	s := newSite(t, "Иакон")
	b := s.browser(owner, phone)
	preview := func(table string) {
		b.paste(table)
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

	page, err := filepath.Abs("../../intake/forum/testdata/mybb.html")
	require.NoError(t, err)
	b.open(s.base + "/import?what=thread")
	b.upload("input[type=file]", page)
	b.tap("button", "Предпросмотр")
	b.await("button", "Импортировать 3 броска")
	b.fits("ru-import-thread")
	b.tap("button", "Импортировать")
	b.await("#entry", "3/3", "Гримлок")
	b.fits("ru-import-entry")
}

func (b *browser) paste(source string) {
	until[bool](b, `(document.querySelector("textarea").value = `+quoted(source)+`, true)`)
}

func (b *browser) chooseFile(content string) {
	path := filepath.Join(b.t.TempDir(), "chosen.txt")
	require.NoError(b.t, os.WriteFile(path, []byte(content), 0o600))
	b.upload("input[type=file]", path)
}

const previewOutdated = "have changed since the preview"

func TestLoadRecordsOnlyWhatItsPreviewShowed(t *testing.T) {
	s := newSite(t, "Iacon", "add trader Depot", "add trader Shop", "item Shop Laser 5 price=1", "add pilot Ivan money=9")
	b := s.browser(owner, phone)
	b.open(s.base + "/import")
	b.paste("kind,name,agility\nspark,Jazz,8")
	b.tap("button", "Preview")
	b.await("#preview", "agility=8")
	b.paste("kind,name,agility\nspark,Jazz,9")
	b.tap("button", "Load 1 row")
	b.await("body", previewOutdated, "agility=9")
	assert.Equal(t, rules.Seq(5), s.last().Seq)
	s.play("roll 1d6") // an entry that has no bearing on the file
	b.tap("button", "Load 1 row")
	b.await("#entry", "Jazz")
	assert.Equal(t, int64(9), s.value("Jazz", "agility"))

	b.open(s.base + "/import")
	b.chooseFile("Name,Cost,Qty\nLaser,450,2")
	b.fill("[name=owner]", "Depot")
	b.tap("button", "Preview")
	b.await("#preview", "item Depot Laser 2 price=450")
	b.fill("[name=owner]", "Ivan")
	b.tap("button", "Preview")
	b.await("body", "item Ivan Laser 2", "“chosen.txt” is used again")
	b.fill("[name=owner]", "Shop")
	b.tap("button", "Load 1 row")
	b.await("body", previewOutdated, "item Shop Laser 2", "qty=5")
	b.fits("import-outdated")
	bought := s.play("Ivan: buy Shop Laser").Seq
	b.tap("button", "Load 1 row")
	b.await("body", previewOutdated, "qty=4")
	assert.Equal(t, bought, s.last().Seq)
	b.tap("button", "Load 1 row")
	b.await("#entry", "Laser")
	assert.Equal(t, bought+1, s.last().Seq)
}

func TestAThreadIsImportedUnderTheSchemeThatItsPreviewShowed(t *testing.T) {
	s := newSite(t, "Iacon")
	b := s.browser(owner, phone)
	b.open(s.base + "/import?what=thread")
	b.chooseFile(`<div id="p12345" class="post"><a class="permalink" href="https://forum.example/t#p12345">Today 10:15:37</a>` +
		`<div class="post-content">[dice=52272-1:40]</div></div>`)
	b.tap("button", "Preview")
	assert.Regexp(t, `(?s)27\s+Plain in use.*9\s+Scrambled.*24\s+Scrambled no time`, b.await("#sample"))
	b.fits("import-schemes")
	until[bool](b, `(document.querySelector("[name=scheme]").value = "scrambled", true)`)
	b.tap("button", "Import 1 roll")
	b.await("body", previewOutdated, "Scrambled in use")
	assert.Equal(t, rules.Seq(1), s.last().Seq)
	b.tap("button", "Import 1 roll")
	b.await("#entry", "2/1")
	assert.Equal(t, []int{9}, s.last().Rolls[0].Faces)
}
