package campaign

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/rules"
)

const (
	tag27 = "[dice=52272-1:40:6:Атака 1.]"
	tag26 = "[dice=50336-1:40:6:Атака 2.]"
)

func (tb *table) thread(source string, o ThreadOptions) client.ForumImport {
	tb.t.Helper()
	report, err := tb.ImportThread(tb.t.Context(), Upload{File: strings.NewReader(source)}, o)
	require.NoError(tb.t, err)
	return report
}

// imports asserts how many of a thread's tags are new, and how many are skipped.
func (tb *table) imports(source string, imported, skipped int) {
	tb.t.Helper()
	report := tb.thread(source, ThreadOptions{})
	assert.Equal(tb.t, []int{imported, skipped}, []int{report.Imported, report.Skipped}, source)
}

func (tb *table) load(source string) client.Load {
	tb.t.Helper()
	loaded, err := tb.Load(tb.t.Context(), Upload{File: strings.NewReader(source)}, LoadOptions{})
	require.NoError(tb.t, err)
	return loaded
}

func (tb *table) refuses(typed, why string) {
	tb.t.Helper()
	_, err := tb.try(typed)
	assert.ErrorContains(tb.t, err, why, typed)
}

func forumPost(number int, content string) string {
	return fmt.Sprintf(`<div id="p%d" class="post"><div class="post-content">%s</div></div>`, number, content)
}

func TestImportedRollsAreNeverVerified(t *testing.T) {
	tb := newTable(t)
	tb.imports(tag27+"\n"+tag26, 2, 0)
	rolls := tb.show(2).Rolls
	assert.Equal(t, [][]int{{27}, {26}}, [][]int{rolls[0].Faces, rolls[1].Faces})
	assert.Equal(t, client.Origin{Ref: "2/2", Line: 2}, *rolls[1].Origin)
	assert.Equal(t, rules.Forum, tb.do("roll [dice=9680-5808-11616-36]").Rolls[0].Source)
	report := tb.verify()
	assert.Equal(t, []int{0, 0, 3}, []int{report.Verified, report.Entered, report.Forum})
	tb.refuses("reroll 2 # no", "came from a file")
	tb.refuses("amend 2 mod=1 # no", "came from a file")
	tb.refuses("forum", "no action")
}

func TestAGrownThreadAddsOnlyItsNewRolls(t *testing.T) {
	tb := newTable(t)
	tb.imports(tag27+tag27, 2, 0)
	tb.imports("a new title\n"+tag27+tag27, 0, 2)
	assert.Equal(t, rules.Seq(2), tb.head())
	tb.imports(tag27+tag27+tag26+"[quote]"+tag26+"[/quote]"+tag27, 2, 3)
	assert.Equal(t, 1, tb.thread(tag27, ThreadOptions{Name: "Another thread"}).Imported)
	tb.do("void 2 # the wrong file")
	tb.imports(tag27+tag27+tag26+tag27, 2, 2)

	tb = newTable(t)
	tb.imports(forumPost(1, tag27), 1, 0)
	tb.imports(forumPost(31, tag27), 1, 0)
	tb.imports(forumPost(1, tag27)+forumPost(2, tag27)+forumPost(31, tag27), 1, 2)
	tb.imports(tag27+tag27+tag27, 0, 3)
}

func TestATagThatWasPlayedIsNotImported(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: check melee dice="+tag27, "roll "+tag26+" post=https://forum.example/t#p5")
	tb.imports(tag27+tag27, 1, 1)
	tb.imports(forumPost(6, tag26), 1, 0)
	tb.imports(forumPost(5, tag26), 0, 1)
}

func TestAClaimHoldsAcrossRulings(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz melee=8")
	tb.imports(tag27, 1, 0)
	first := tb.do("Jazz: check melee dice=3/1")
	assert.Equal(t, int64(30), first.Facts[rules.Total])
	assert.Equal(t, []string{"the tag adds +6, but the rules give +3, and that is what counts"}, first.Notes)
	tb.do("amend 4 mod=3 # a bonus")
	assert.Empty(t, tb.show(4).Notes)
	assert.Equal(t, rules.Seq(4), tb.show(3).Rolls[0].Origin.Claimed)
	tb.refuses("Jazz: check stealth dice=3/1", "already the dice of entry 4")
	tb.refuses("Jazz: check stealth "+tag27, "already the dice of entry 4")

	tb.do("void 4 # the wrong skill", "Jazz: check stealth "+tag27, "overturn 6 # it was right")
	assert.Equal(t, events.Lapsed, tb.show(7).Status)
	tb.do("reroll 4 # with our dice")
	assert.Equal(t, events.Standing, tb.show(7).Status)
	tb.do(`insert before=4 "Jazz: check shooting dice=3/1" # it was for this`)
	assert.Equal(t, events.Lapsed, tb.show(7).Status)
	tb.do("amend 10 dice=5 # misread")
	assert.Equal(t, events.Standing, tb.show(7).Status)

	tb.do("void 3 # again")
	tb.imports(tag27, 0, 1)
	want := tb.state()
	tb.reopen(tb.deleteProjections)
	assert.Equal(t, want.Claims, tb.state().Claims)
	assert.Zero(t, tb.verify().Sealed)
}

func TestTagsInLines(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Prime")
	contest := tb.do("Jazz: contest Prime strength dice=" + tag27 + " " + tag26)
	assert.Equal(t, [][]int{{27}, {26}}, [][]int{contest.Rolls[0].Faces, contest.Rolls[1].Faces})
	free := tb.do("бросок [dice=9680-1:6:-2:a: b # c]")
	assert.Equal(t, []any{"roll 1d6-2", "a: b # c", int64(3)}, []any{free.Line, free.Note, free.Facts[rules.Total]})
	for typed, why := range map[string]string{
		"Jazz: check melee dice=[dice=9680-1:6]":        "rolled a d6, but this needs a d40",
		"Jazz: check melee dice=[dice=32211-1:40]":      "multiplier, 1936",
		"Jazz: check melee dice=" + tag27 + "," + tag26: "2 faces were entered",
		"Jazz: check melee dice=" + tag27 + ",5":        "not both",
		"Jazz: check melee dice=5 " + tag27:             "twice",
		"roll " + tag27 + " dice=5":                     "twice",
		"Jazz: check melee dice=2/1":                    "no imported roll 2/1",
	} {
		tb.refuses(typed, why)
	}
	assert.Equal(t, []int{27}, tb.do("set forum-multiplier=1193", "Jazz: check melee dice=[dice=32211-1:40]").Rolls[0].Faces)
}

func TestALoadIsOneEntryThatRulingsDecideAgain(t *testing.T) {
	tb := newTable(t)
	tb.do("add trader Depot", "item Depot Laser 5 price=1")
	loaded := tb.load("owner,name,price,qty\nDepot,Laser,1000,2\n\nkind,name,money\npilot,Ivan,5000\nspark,Jazz")
	assert.Equal(t, []any{rules.Seq(4), 3}, []any{loaded.Seq, loaded.Loaded})
	tb.do("Ivan: buy Depot Laser")
	ivan := tb.state().SheetNamed("Ivan").ID

	// The first row now makes a stack, and must not take the id of the sheet after it.
	tb.do("void 3 # never there")
	assert.Equal(t, ivan, tb.state().SheetNamed("Ivan").ID)
	assert.Equal(t, int64(4000), tb.value("Ivan", rules.Money))
	tb.do("void 2 # no depot")
	assert.Equal(t, events.Lapsed, tb.show(4).Status)
	assert.Empty(t, tb.state().Sheets)
}

func TestARetriedUploadReturnsItsEntry(t *testing.T) {
	tb, command := newTable(t), uuid.New()
	for range 2 {
		loaded, err := tb.Load(t.Context(), Upload{File: strings.NewReader("kind,name\nspark,Jazz"), Command: command}, LoadOptions{})
		require.NoError(t, err)
		assert.Equal(t, []any{rules.Seq(2), 1}, []any{loaded.Seq, loaded.Loaded})
	}
	_, err := tb.ImportThread(t.Context(), Upload{File: strings.NewReader(tag27), Command: command}, ThreadOptions{})
	assert.ErrorContains(t, err, "used for something else")
}

func TestTheLargestImport(t *testing.T) {
	tb := newTable(t)
	var thread bytes.Buffer
	for i := range 2000 {
		fmt.Fprintf(&thread, "[dice=9680-5808-11616-3:6:%d:%s]\n", i, uuid.New())
	}
	_, err := tb.ImportThread(t.Context(), Upload{File: strings.NewReader(thread.String() + tag27)}, ThreadOptions{})
	require.ErrorContains(t, err, "at most 2000 rolls")
	tb.imports(thread.String(), 2000, 0)
	log, err := tb.Log(t.Context(), LogQuery{})
	require.NoError(t, err)
	assert.Len(t, log.Entries[1].Rolls, 10)
	assert.Equal(t, 2000, tb.verify().Forum)
}
