package post

import (
	"bytes"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markdownhtml "github.com/yuin/goldmark/renderer/html"

	"letopis/api/client"
	"letopis/internal/base/text"
)

// everywhere puts one text in every place that a document has for any.
func everywhere(s string) document {
	return document{blocks: []block{
		{lines: []line{{plain(s)}, {plain(s), strong(s), aside(s), faint(s)}, {good(s), bad(s), plain(s), link(s, "https://forum.example/?q="+safePath(s))}, {plain(s)}}},
		{lines: []line{{aside(s)}}, code: s},
	}}
}

// safePath leaves out only what would make an address invalid, and so no link at all.
func safePath(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '%' || text.IsControl(r) {
			return -1
		}
		return r
	}, s)
}

var (
	bbcodeTag = regexp.MustCompile(`\[/?(?:b|i|quote|code|color|url)\]|\[color=[a-z]+\]|\[url=https://[\w:/?#&=%.~+,-]+\]`)
	htmlTag   = regexp.MustCompile(`<[^>]*>`)
	botTag    = regexp.MustCompile(`</?(?:b|i|a|pre)>|<a href="https://[\w:/?#&;=%.~+,-]+">|\(<https://[\w:/?#&=%.~+,-]+>\)`)
	attribute = regexp.MustCompile(`=[^\]>]*`)
	mention   = regexp.MustCompile(`(?i)@|(^|[^a-z0-9])u/`)
	address   = regexp.MustCompile(`https://forum\.example/\?q=[^\s\])]*`)
)

func skeleton(tag *regexp.Regexp, s string) string {
	return attribute.ReplaceAllString(strings.Join(tag.FindAllString(s, -1), ""), "")
}

func markdownToHTML(t require.TestingT, source string) string {
	var out bytes.Buffer
	reader := goldmark.New(goldmark.WithExtensions(extension.Table, extension.Strikethrough, extension.TaskList, extension.Footnote, extension.DefinitionList),
		goldmark.WithRendererOptions(markdownhtml.WithUnsafe()))
	require.NoError(t, reader.Convert([]byte(source), &out))
	return out.String()
}

// checkInert compares a post with that of a harmless word: the text may change, and the structure may not.
func checkInert(t require.TestingT, s string) {
	if strings.TrimSpace(defuse(s)) == "" {
		return
	}
	for format, m := range markups {
		post, harmless := m.render(everywhere(s)), m.render(everywhere("word"))
		assert.NotRegexp(t, mention, address.ReplaceAllString(post, ""), format)
		assert.NotContains(t, post, "@", format)
		if m.forBot {
			assert.NotContains(t, botTag.ReplaceAllString(post, ""), "<", format)
			assert.Equal(t, skeleton(botTag, harmless), skeleton(botTag, post), format)
		} else {
			assert.NotContains(t, post, "<", format)
		}
		assert.False(t, strings.ContainsFunc(post, func(r rune) bool { return r != '\n' && text.IsControl(r) }), format)
		assert.Equal(t, strings.Count(harmless, "\n")+strings.Count(defuseLines(s), "\n"), strings.Count(post, "\n"), "%s: no line is forged", format)
		switch format {
		case client.BBCode:
			assert.Equal(t, skeleton(bbcodeTag, harmless), skeleton(bbcodeTag, post))
			assert.NotRegexp(t, `[\[\]]`, bbcodeTag.ReplaceAllString(post, ""))
		case client.Markdown:
			page := markdownToHTML(t, post)
			assert.Equal(t, skeleton(htmlTag, markdownToHTML(t, harmless)), skeleton(htmlTag, page), post)
			read := html.UnescapeString(htmlTag.ReplaceAllString(page, ""))
			assert.NotRegexp(t, `[@\[\]]`, read, "an entity would bring these back")
			assert.Contains(t, read, "\n"+strings.Join(strings.Fields(defuse(s)), " ")+"\n", "it reads as it was typed")
		case client.TelegramHTML:
			assert.Equal(t, strings.Count(post, "&"), strings.Count(post, "&amp;"), post)
		case client.DiscordMarkdown:
			assert.Equal(t, discordSyntax(harmless), discordSyntax(post), post)
		case client.PlainText:
			assert.NotRegexp(t, `[\[\]]`, post)
		}
	}
}

// discordSyntax is the marks that Discord would act on.
func discordSyntax(post string) string {
	prose, _, _ := strings.Cut(botTag.ReplaceAllString(post, ""), "```")
	prose = regexp.MustCompile(`\\.`).ReplaceAllString(prose, "x")
	return strings.Join(regexp.MustCompile(`(?m)[*_~|\\\[\]]|^[#>-]|^\d+\.`).FindAllString(prose, -1), "")
}

func TestABotsPostMakesNoLinkOfUsersText(t *testing.T) {
	for typed, want := range map[string]string{
		"see https://evil.example/x":      "see https:／／evil․example/x",
		"evil.com, пример.рф, t.me/a":     "evil․com, пример․рф, t․me/a",
		"at 10.0.0.1":                     "at 10․0․0․1",
		"/stop, (/stop) #тег #1a $USD":    "／stop, (／stop) ＃тег ＃1a ＄USD",
		"Health 70/100, 12.5%. See #12 $": "Health 70/100, 12.5%. See #12 $",
	} {
		var d document
		d.add(line{plain(typed)})
		assert.Equal(t, want, markups[client.TelegramHTML].render(d))
	}

	m := NewMessage(client.TelegramChat, text.English, "")
	m.Say(text.Say("Send /stop, {1}", "Отправьте /stop, {1}"), "/stop & a.com")
	m.Entry(client.Entry{Seq: 3, Headline: "Jazz rolls", Status: "standing", Post: "https://evil.example/"})
	parts, err := m.Parts(t.Context())
	require.NoError(t, err)
	assert.Equal(t, []string{"Send /stop, ／stop &amp; a․com\n\n<b>Jazz rolls</b>\n#3 ·"}, parts)
}

var hostile = []string{
	"[", "]", "[b]", "[/quote]", "[/code]", "[/url]", "[dice=52272-1:40:6:x]", "[url=javascript:x]", "[img]", "[mention]", "@everyone", "<@123>", "<!channel>",
	"/u/", "u/", "U/name", "*id1", "&#64;", "&#91;", "&commat;", "<script>", "*", "**", "_", "~~", "||", "`", "```", "~~~", "\\", "![a](b)", "(", ")", "!", `"`, "'",
	"#", "# ", "- ", "+ ", "1. ", "12) ", "> ", "===", "---", ": ", "|", "$", "    ", "\n", "\n\n", "\r", "\t", "\x1b[2J", "\u202e", "\u2028", "\u00a0", "\xff", "a", "я", " ",
}

func TestUsersTextStaysText(t *testing.T) {
	for _, s := range hostile {
		checkInert(t, s)
	}
	for _, s := range mixtures(hostile) {
		checkInert(t, s)
	}
}

// mixtures are seeded runs of a few pieces each.
func mixtures(pieces []string) []string {
	random, all := rand.New(rand.NewPCG(1, 1)), make([]string, 1000)
	for i := range all {
		for range 2 + random.IntN(6) {
			all[i] += pieces[random.IntN(len(pieces))]
		}
	}
	return all
}

func FuzzUsersTextStaysText(f *testing.F) {
	for _, s := range hostile {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) { checkInert(t, s) })
}

func TestOnlyWebAddressesBecomeLinks(t *testing.T) {
	for target, want := range map[string]string{
		"https://forum.example/viewtopic.php?id=7&p=2#p45": "https://forum.example/viewtopic.php?id=7&p=2#p45",
		"https://forum.example/a][b](c) @я":                "https://forum.example/a%5D%5Bb%5D%28c%29%20%40%D1%8F",
		"javascript:alert(1)":                              "",
		"https://name:password@forum.example/":             "",
		"//forum.example":                                  "",
	} {
		assert.Equal(t, want, safeLink(target), target)
	}
}
