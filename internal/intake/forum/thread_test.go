package forum_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/dice"
	"letopis/internal/intake/forum"
)

func page(t testing.TB, name string) string {
	data, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(data)
}

// found writes a line for each tag, and then one for each problem.
func found(t *testing.T, source string) (all []string) {
	thread, err := forum.Read(source, dice.UsualMultiplier)
	require.NoError(t, err)
	for _, s := range thread.Sightings {
		about := strings.Join([]string{s.Reason, s.Post, s.Author, s.Time, s.Link}, "|")
		if s.Quoted {
			about = "quoted"
		}
		all = append(all, strings.TrimRight(fmt.Sprint(s.Line, " ", s.Faces, " ", about), "| "))
	}
	for _, p := range thread.Problems {
		all = append(all, fmt.Sprint(p.Line, " problem"))
	}
	return all
}

func TestAMybbPage(t *testing.T) {
	assert.Equal(t, []string{
		`12 [27] Атака 1: "в спину"|101|Старскрим|2023-11-14T22:13:20Z|https://forum.example/viewtopic.php?id=7#p101`,
		`13 [26] Атака 2|101|Старскрим|2023-11-14T22:13:20Z|https://forum.example/viewtopic.php?id=7#p101`,
		`21 [26] quoted`,
		`22 [5 3 6] |102|Гримлок|2023-11-15 09:00:00|https://forum.example/viewtopic.php?id=7#p102`,
		`23 problem`,
	}, found(t, page(t, "mybb.html")))
}

func TestAPhpBBPage(t *testing.T) {
	assert.Equal(t, []string{
		`9 [2 4] |55|Jazz|Tue Nov 14, 2023 10:13 pm|https://forum.example/b/viewtopic.php?p=55#p55`,
		`14 [2 4] quoted`,
		`15 [2 4] |56|Hound|2023-11-15T08:00:00+00:00`,
	}, found(t, page(t, "phpbb.html")))
}

func TestAPostCannotForgeItsHeading(t *testing.T) {
	assert.Equal(t, []string{"1 [1] |7|Jazz", "1 [2] |7|Jazz"}, found(t, `<div id="p7" class="post"><li class="pa-author">Jazz</li>`+
		`<div class="post-content"><a class="permalink" href="https://other.example/">x</a>[dice=1936-1:6]`+
		`<div id="p8" class="post"><li class="pa-author">Prime</li>[dice=3872-1:6]</div></div></div>`))
}

func TestText(t *testing.T) {
	assert.Equal(t, []string{"1 [1] a < b", "1 [2]", "3 [1] quoted", "3 [2] quoted", "4 [3]", "5 [4]", "4 problem", "6 problem"}, found(t,
		`[dice=1936-1:6:0:a < b][dice=3872-16]

[quote="Jazz"][quote][dice=1936-1:6:0:a < b][/quote][dice=3872-16][/quote]
[dice=1936-1:6:0:not closed [dice=5808-16]
[quote] never closed [dice=7744-16]
[dice=1936-1:6:0:not closed either
[b]text[/b]`))
}

func TestTooManyTags(t *testing.T) {
	_, err := forum.Read(strings.Repeat("[dice=", 20_001), dice.UsualMultiplier)
	assert.ErrorContains(t, err, "at most 20000 dice tags")
}

func FuzzThread(f *testing.F) {
	f.Add(page(f, "mybb.html"))
	f.Add(page(f, "phpbb.html"))
	f.Add("[quote][dice=1936-16][/quote]\n[dice=1936-1:6::a]")
	f.Fuzz(func(t *testing.T, source string) {
		thread, err := forum.Read(source, dice.UsualMultiplier)
		require.NoError(t, err)
		for _, s := range thread.Sightings {
			require.LessOrEqual(t, s.Line, 1+strings.Count(source, "\n"))
			require.Regexp(t, `^(https?://|$)`, s.Link)
		}
	})
}
