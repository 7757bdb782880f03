package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/rules"
)

const bare27 = "[dice=52272-1:40]"

// timedPost was made at second 37 of its minute.
func timedPost(number int, content string) string {
	return fmt.Sprintf(`<div id="p%d" class="post" data-posted="1700000017"><div class="post-content">%s</div></div>`, number, content)
}

func sampled(report client.ForumImport) (faces [][]int) {
	for _, r := range report.Sample.Readings {
		faces = append(faces, r.Faces)
	}
	return faces
}

func TestAnImportShowsABareTagUnderEachScheme(t *testing.T) {
	for scheme, face := range map[string]int{"": 27, "scrambled": 9, "Перемешанная без времени": 24} {
		tb := newTable(t)
		report := tb.thread(forumPost(7, bare27)+timedPost(12345, tag26+bare27), ThreadOptions{Scheme: scheme})
		assert.Equal(t, [][]int{{27}, {9}, {24}}, sampled(report))
		last := report.Rolls[len(report.Rolls)-2:]
		assert.Equal(t, [][]int{{26}, {face}}, [][]int{last[0].Faces, last[1].Faces})
		assert.Equal(t, scheme == "scrambled", len(report.Problems) == 1, "post 7 has no time")
		assert.Zero(t, report.Skipped)
		assert.Equal(t, len(report.Rolls), tb.verify().Forum)
	}
	tb := newTable(t)
	assert.Nil(t, tb.thread(tag27, ThreadOptions{}).Sample)
	assert.Equal(t, [][]int{{27}, nil, nil}, sampled(tb.thread(bare27, ThreadOptions{})))
	_, err := tb.ImportThread(t.Context(), Upload{File: strings.NewReader(bare27)}, ThreadOptions{Scheme: "odd"})
	assert.ErrorContains(t, err, "choose from: plain, scrambled, scrambled-no-time")
}

func TestAnotherSchemeLeavesRecordedRollsAsTheyAre(t *testing.T) {
	tb, page := newTable(t), timedPost(12345, bare27)
	tb.imports(page, 1, 0)
	tb.do("set forum-scheme=scrambled")
	again := tb.thread(page, ThreadOptions{})
	assert.Zero(t, again.Imported)
	assert.Contains(t, again.Notes[0].Message, "entry 2 imported this roll as 27, and it stays so, though this scheme gives 9")
	assert.Equal(t, []int{27}, tb.do("roll " + bare27).Rolls[0].Faces)
	tb.do("void 2 # the wrong scheme")
	tb.imports(page, 0, 1)
	tb.do("void 4 # its face too")
	assert.Equal(t, []int{9}, tb.thread(page, ThreadOptions{}).Rolls[0].Faces)
}

func TestAPastedTagNeedsItsPostOnAForumThatScrambles(t *testing.T) {
	const link = " post=https://forum.example/t#p12345"
	tb := newTable(t)
	tb.do("set forum-scheme=scrambled-no-time")
	tb.refuses("roll "+bare27, "add post=")
	assert.Equal(t, []int{24}, tb.do("roll " + bare27 + link).Rolls[0].Faces)

	tb = newTable(t)
	tb.do("set forum-scheme=scrambled", "roll "+tag27)
	tb.refuses("roll "+bare27+link, "import the page first")
	tb.imports(timedPost(500, bare27)+timedPost(12345, bare27), 2, 0)
	tb.refuses("roll "+bare27, "give the roll's number")
	assert.Equal(t, []int{9}, tb.do("roll " + bare27 + link).Rolls[0].Faces)
	tb.refuses("roll "+bare27+link, "already the dice")
}

func TestATagOfAnotherFormatIsNamedAsSuch(t *testing.T) {
	tb := newTable(t)
	report := tb.thread("[dice=3d6]\n[dice]2d6[/dice]\n[roll]1d20[/roll] [roll call]\n[dice 1d6]", ThreadOptions{})
	require.Len(t, report.Problems, 4)
	for _, p := range report.Problems {
		assert.Contains(t, p.Message, "another format")
	}
	assert.Contains(t, report.Hint, "another format")
	tb.refuses("roll [dice=3d6]", "another format")
}

func TestAForumRollFillsAWholeRoll(t *testing.T) {
	const two, one = "[dice=3872—7744—2:6]", "[dice=9680-1:6]"
	tb := newTable(t)
	tb.do("add age Amos")
	tb.imports(two, 1, 0)
	for _, dice := range []string{two, "3/1"} {
		tb.refuses("Amos: test strength dice="+dice, "gives 2 of the 3 dice")
	}
	whole := tb.do("Amos: test strength dice=" + two + " " + one).Rolls[0]
	assert.Equal(t, []any{[]int{2, 4, 5}, "rolled on a forum"}, []any{whole.Faces, whole.SourceLabel})
	tb.refuses("amend 4 dice="+one+" # one only", "gives 1 of the 3 dice")

	tb.do("roll [dice=1936-3872-2:6]", "amend 5 expression=3d6 # one more")
	mixed := tb.show(5).Rolls[0]
	assert.Equal(t, fmt.Sprintf("1, 2: rolled on a forum; %d: verifiable", mixed.Faces[2]), mixed.SourceLabel)
	assert.Equal(t, []rules.Source{rules.Forum, rules.Forum, rules.Drawn}, mixed.Sources)
}

func TestAnUploadIsHeldToItsPreview(t *testing.T) {
	tb := newTable(t)
	thread := func(u Upload) (client.ForumImport, error) {
		u.File = strings.NewReader(tag27 + tag26)
		return tb.ImportThread(t.Context(), u, ThreadOptions{})
	}
	load := func(u Upload) (client.Load, error) {
		u.File = strings.NewReader("kind,name\nage,Amos\nowner,name\nAmos,Knife")
		return tb.Load(t.Context(), u, LoadOptions{})
	}
	rolls, err := thread(Upload{Preview: true})
	require.NoError(t, err)
	sheets, err := load(Upload{Preview: true})
	require.NoError(t, err)
	tb.do("roll "+tag26, "set starting-fortune=33")
	_, err = thread(Upload{Expect: rolls.Digest})
	require.ErrorIs(t, err, ErrFileChanged)
	_, err = load(Upload{Expect: sheets.Digest})
	require.ErrorIs(t, err, ErrFileChanged)

	tb.do("void 2 # as it was", "void 3 # as it was")
	_, err = thread(Upload{Expect: rolls.Digest})
	require.NoError(t, err)
	_, err = load(Upload{Expect: sheets.Digest})
	require.NoError(t, err)
	assert.Equal(t, rules.Seq(7), tb.head())
}
