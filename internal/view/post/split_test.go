package post

import (
	"fmt"
	"html"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

const (
	family     = "👨‍👩‍👧"
	someTarget = "https://forum.example/?q=thread-1"
)

// scribe makes documents of all that is hard to cut.
type scribe struct{ *rand.Rand }

func (s scribe) text() string {
	hard := []string{"слово", "word.", "*", "\\", "_a_", "1.", "#", "-", "[b]", "😀", family, "е\u0301", "&"}
	var written strings.Builder
	for range 1 + s.IntN([]int{3, 12, 150}[s.IntN(3)]) {
		repeats := 1
		if s.IntN(40) == 0 {
			repeats = s.IntN(300)
		}
		written.WriteString(strings.Repeat(hard[s.IntN(len(hard))], repeats) + []string{" ", " ", ""}[s.IntN(3)])
	}
	return written.String() + "z"
}

func (s scribe) document() (d document) {
	d.bare = s.IntN(5) == 0
	for range 1 + s.IntN(4) {
		var b block
		for range s.IntN(4) {
			var l line
			for range s.IntN(4) {
				l = append(l, span{text: s.text(), style: style(s.IntN(int(badStyle) + 1))}, link("#12 label", []string{"", someTarget}[s.IntN(2)]))
			}
			b.lines = append(b.lines, l)
		}
		for range s.IntN(2) * s.IntN(6) {
			b.code += s.text() + "\n"
		}
		d.blocks = append(d.blocks, b)
	}
	return d
}

var discordMarks = regexp.MustCompile("(?s)```(.*?)```|\\\\(.)|\\*")

var unspaced = strings.NewReplacer(" ", "", "\n", "", "—", "")

// read is what a reader sees of a post, without the spaces. It fails on a tag that is left open.
func read(t *testing.T, format client.Format, post string) string {
	switch format {
	case client.BBCode:
		var open []string
		for _, tag := range bbcodeTag.FindAllString(post, -1) {
			name, closes := strings.CutPrefix(strings.Trim(attribute.ReplaceAllString(tag, ""), "[]"), "/")
			if !closes {
				open = append(open, name)
				continue
			}
			require.NotEmpty(t, open, post)
			require.Equal(t, open[len(open)-1], name, post)
			open = open[:len(open)-1]
		}
		require.Empty(t, open, post)
		post = bbcodeTag.ReplaceAllString(post, "")
	case client.Markdown:
		require.Zero(t, strings.Count(post, "```")%2, post)
		post = html.UnescapeString(htmlTag.ReplaceAllString(markdownToHTML(t, post), ""))
	case client.TelegramHTML:
		require.Equal(t, strings.Count(post, "<"), 2*strings.Count(post, "</"), post)
		post = html.UnescapeString(htmlTag.ReplaceAllString(post, ""))
	case client.DiscordMarkdown:
		require.Zero(t, strings.Count(post, "```")%2, post)
		post = discordMarks.ReplaceAllString(post, "$1$2")
	}
	if markups[format].forBot { // a link that is cut in two needs no breaking up
		post = strings.NewReplacer("․", ".", "＃", "#").Replace(post)
	}
	return unspaced.Replace(post)
}

var brokenCharacter = regexp.MustCompile("(?:^|[^е])\u0301")

func TestPartsFitAndReadAsTheWhole(t *testing.T) {
	for seed := range uint64(60) {
		s := scribe{rand.New(rand.NewPCG(seed, 7))}
		d := s.document()
		fit, err := limitOf([]client.Fit{client.Discord, client.Telegram, "200", client.Fit(fmt.Sprint(MinFit + s.IntN(1000)))}[seed%4])
		require.NoError(t, err)
		for format, m := range markups {
			parts, err := splitter{m, fit, d.bare}.split(t.Context(), d)
			require.NoError(t, err)
			whole, joined, links, families := m.render(d), "", 0, 0
			for _, part := range parts {
				require.LessOrEqual(t, fit.length(part), fit.most, "seed %d, %s", seed, format)
				require.True(t, utf8.ValidString(part))
				require.NotRegexp(t, brokenCharacter, part, "seed %d", seed)
				said := read(t, format, part)
				require.NotEmpty(t, said)
				joined, links, families = joined+said, links+strings.Count(part, someTarget), families+strings.Count(part, family)
			}
			require.Equal(t, read(t, format, whole), joined, "seed %d, %s", seed, format)
			require.Equal(t, []int{strings.Count(whole, someTarget), strings.Count(whole, family)}, []int{links, families}, "seed %d, %s", seed, format)
		}
	}
}

func splitFor(t *testing.T, fit client.Fit, d document) []string {
	l, err := limitOf(fit)
	require.NoError(t, err)
	parts, err := splitter{markups[l.format], l, d.bare}.split(t.Context(), d)
	require.NoError(t, err)
	return parts
}

func TestAPostIsCutAtItsBestSeam(t *testing.T) {
	var entries document
	sentence := strings.Repeat("word ", 13) + "end."
	for range 3 {
		entries.add(line{strong("Jazz")}, line{plain(sentence)})
	}
	one := "[b]Jazz[/b]\n" + sentence
	assert.Equal(t, []string{"[quote]" + one + "\n\n" + one + "[/quote]", "[quote]" + one + "[/quote]"}, splitFor(t, "230", entries))

	var prose document
	prose.add(line{aside(strings.Repeat(sentence+" ", 3))})
	assert.Equal(t, []string{"[quote][i]" + sentence + " " + sentence + "[/i][/quote]", "[quote][i]" + sentence + "[/i][/quote]"}, splitFor(t, "200", prose))
}

func TestATableKeepsItsHeadingInEveryPart(t *testing.T) {
	parts := splitFor(t, client.Discord, document{blocks: []block{{code: "Sheet  Damage\n" + strings.Repeat(" Drone     15\n", 300), headed: true}}})
	require.Len(t, parts, 3)
	for _, part := range parts {
		assert.Regexp(t, "^> ```\n> Sheet  Damage\n(>  Drone     15\n)+> ```$", part)
	}
	assert.Equal(t, 300, strings.Count(strings.Join(parts, ""), "Drone"))
}

func TestLengthIsCountedAsEachPlaceDoes(t *testing.T) {
	for _, c := range []struct {
		fit   client.Fit
		text  string
		parts int
	}{
		{client.Discord, strings.Repeat("я", 2000), 1}, {client.Discord, strings.Repeat("я", 2001), 2},
		{"TELEGRAM", strings.Repeat("😀", 2048), 1}, {client.Telegram, strings.Repeat("😀", 2049), 2},
		{"200", strings.Repeat("я\n", 66) + "яя", 1}, {"200", strings.Repeat("я\n", 67), 1}, {"200", strings.Repeat("я\n", 68), 2},
	} {
		assert.Len(t, splitFor(t, c.fit, document{bare: true, blocks: []block{{lines: proseLines(c.text)}}}), c.parts, c.fit)
	}
	for _, bad := range []client.Fit{"199", "1000001", "-5", "irc", "2 000"} {
		_, err := limitOf(bad)
		assert.ErrorContains(t, err, "a length from 200", bad)
	}
}

func TestALinkTooLongForAnyPartLeavesItsLabel(t *testing.T) {
	var d document
	d.add(line{link("post", someTarget+strings.Repeat("x", 300)), plain("end")})
	assert.Equal(t, []string{"[quote]post end[/quote]"}, splitFor(t, "200", d))
}
