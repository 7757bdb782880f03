package help

import (
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

func read(t *testing.T, pages map[string]string) Manual {
	files := fstest.MapFS{}
	for name, content := range pages {
		files[name] = &fstest.MapFile{Data: []byte(content)}
	}
	manual, err := Read(files)
	require.NoError(t, err)
	return manual
}

func TestAnchorsAreGitHubs(t *testing.T) {
	src, err := parse("a.md", []byte("# A\n## On a phone's home screen\n## 4. A die's size, and an \"if\"\n### `log` and `rulings`\n"+
		"## Ещё «Искра» — d40\n## four-dice_2\n## Limits\n## Limits\n```\n# a comment\n```\n"))
	require.NoError(t, err)
	var anchors []string
	for _, h := range src.headings {
		anchors = append(anchors, h.Anchor)
	}
	assert.Equal(t, []string{"a", "on-a-phones-home-screen", "4-a-dies-size-and-an-if", "log-and-rulings", "ещё-искра--d40", "four-dice_2", "limits", "limits-1"}, anchors)
}

func TestAPageComesInTheReadersLanguageOrInItsOwn(t *testing.T) {
	manual := read(t, map[string]string{"README.md": "# Index", "a/both.md": "# Both", "a/both.ru.md": "# Обе", "a/en.md": "# One", "a/ru.ru.md": "# Одна"})
	for address, want := range map[string][2]string{"": {"Index", "Index"}, "a/both": {"Both", "Обе"}, "a/en": {"One", "One"}, "a/ru": {"Одна", "Одна"}} {
		got := [2]string{manual.Page(address, text.English).Title, manual.Page(address, text.Russian).Title}
		assert.Equal(t, want, got, address)
	}
	for _, address := range []string{"a", "a/", "a/none", "a/both.md", "a/both.ru", "README", "../a/both"} {
		assert.Nil(t, manual.Page(address, text.English), address)
	}
}

func TestLinksLeadToAddresses(t *testing.T) {
	for written, served := range map[string]string{
		"[x](#part)":                      `<a href="#part">x</a>`,
		"[x](../b/both.md#part)":          `<a href="./../b/both#part">x</a>`,
		"[x](../README.md)":               `<a href="./../">x</a>`,
		"[x](../b/both.ru.md)":            `<a href="./../b/both?lang=ru">x</a>`,
		"[x](only.ru.md)":                 `<a href="./../a/only">x</a>`,
		"[both.md](../b/both.md)":         `<a href="./../b/both">“Both &amp; more”</a>`,
		"[x](https://example.org/a.md)":   `<a href="https://example.org/a.md">x</a>`,
		"[`x` y](../../events/record.go)": `<code>x</code> y`,
		"![x](../table.png)":              `<img src="../table.png" alt="x">`,
	} {
		manual := read(t, map[string]string{"a/page.md": "# Page\n" + written, "README.md": "# Index", "a/only.ru.md": "# Одна", "b/both.md": "# Both & more", "b/both.ru.md": "# Обе"})
		assert.Equal(t, "<p>"+served+"</p>\n", string(manual["a/page.md"].Body), written)
	}
}

func TestASectionAnswersToItsTwinsAnchor(t *testing.T) {
	manual := read(t, map[string]string{"a.md": "# A\n## Limits\n## d20", "a.ru.md": "# А\n## Пределы\n## d20"})
	assert.Equal(t, "<h2><a name=\"limits\"></a><a name=\"пределы\"></a>Пределы</h2>\n<h2><a name=\"d20\"></a>d20</h2>\n", string(manual["a.ru.md"].Body))
}

func TestAPageNeedsATitle(t *testing.T) {
	_, err := Read(fstest.MapFS{"a.md": {Data: []byte("Words\n\n# Late")}})
	assert.EqualError(t, err, "a.md does not begin with its title")
}
