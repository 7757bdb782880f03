package campaign

import (
	"bytes"
	_ "embed"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/uuid"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/shipped"
	"letopis/internal/view"
	"letopis/internal/view/post"
	"letopis/rules"
)

//go:embed testdata/brawl.yaml
var tavern string

// edited replaces each of some texts in a file with the one after it.
func edited(source string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		if !strings.Contains(source, pairs[i]) {
			panic("the file has no " + pairs[i])
		}
		source = strings.ReplaceAll(source, pairs[i], pairs[i+1])
	}
	return source
}

var higherGuard = edited(tavern, "8 + brawn", "10 + brawn")

func gameOf(source string) GameUpload {
	return GameUpload{Upload: Upload{File: strings.NewReader(source)}}
}

func previewing(source string) GameUpload {
	u := gameOf(source)
	u.Preview = true
	return u
}

func (tb *table) addGame(source string) client.Entry {
	tb.t.Helper()
	e, err := tb.AddGame(tb.t.Context(), gameOf(source), "")
	require.NoError(tb.t, err, "%v", problemsIn(err))
	return e
}

// fixGame also shows that the ruling is what its preview said.
func (tb *table) fixGame(source string) client.Entry {
	tb.t.Helper()
	preview, err := tb.FixGame(tb.t.Context(), previewing(source), "")
	require.NoError(tb.t, err, "%v", problemsIn(err))
	u := gameOf(source)
	u.Expect = preview.Expect()
	e, err := tb.FixGame(tb.t.Context(), u, "misread")
	require.NoError(tb.t, err)
	require.Equal(tb.t, []any{preview.Headline, preview.Game, preview.Revised, preview.Changes}, []any{e.Headline, e.Game, e.Revised, e.Changes})
	e.Warnings = preview.Warnings
	return e
}

func problemsIn(err error) []client.Remark {
	if err == nil {
		return nil
	}
	return view.FailureOf(err, text.English).Problems
}

func (tb *table) gameSource(name string, version int) string {
	tb.t.Helper()
	file, err := tb.GameFile(tb.t.Context(), name, version)
	require.NoError(tb.t, err)
	return file.Source
}

// brawling has the game as entry 2, and as entry 5 a punch that just lands.
func brawling(t *testing.T) *table {
	tb := newTable(t)
	tb.addGame(tavern)
	tb.do("add brawler Mog brawn=4", "add brawler Pip", "Mog: punch Pip dice=3,3,6")
	require.Zero(t, tb.value("Pip", "wind"))
	return tb
}

func TestAGameIsToldAndNeverPrinted(t *testing.T) {
	tb := brawling(t)
	tb.addGame(edited(higherGuard, "game: tavern", "# xyzzy\ngame: tavern"))
	tb.fixGame(edited(tavern, "game: tavern", "# xyzzy\ngame: tavern"))
	tb.do("overturn 7 # no")
	tb.tells(2, "The GM brings in the game “Tavern brawl”", "Мастер вводит игру «Драка в таверне»")
	tb.tells(6, "The GM brings in version 2 of the game “Tavern brawl”", "Мастер вводит версию 2 игры «Драка в таверне»")
	tb.tells(7, "The GM mends the rules of the game “Tavern brawl”", "Мастер исправляет правила игры «Драка в таверне»")
	assert.Equal(t, []string{"game add tavern", "game fix tavern"}, []string{tb.show(2).Line, tb.show(7).Line})

	log, err := tb.Log(t.Context(), LogQuery{})
	require.NoError(t, err)
	for _, told := range []string{encoded(t, log), tb.plainPost(post.Entries{First: 1, Last: 8}), tb.plainPost(post.Recap{First: 1, Last: 8})} {
		assert.NotContains(t, told, "xyzzy")
		assert.NotContains(t, told, "+ brawn")
	}
	assert.Empty(t, tb.found(LogQuery{Text: "xyzzy"}))
	assert.Subset(t, tb.found(LogQuery{Text: "таверне"}), []rules.Seq{2, 6, 7})
}

func TestABadGameFileHasAllItsProblemsAndRecordsNothing(t *testing.T) {
	tb := brawling(t)
	broken := edited(tavern, "8 + brawn", "8 + brwn", "foe.wind", "foe.wnd")
	_, added := tb.AddGame(t.Context(), gameOf(broken), "")
	_, fixed := tb.FixGame(t.Context(), gameOf(broken), "why not")
	checked, err := tb.CheckGame(t.Context(), gameOf(broken))
	require.NoError(t, err)
	alone, err := tb.engine.CheckGame(t.Context(), access.Owner(text.English), gameOf(broken))
	require.NoError(t, err)
	for _, problems := range [][]client.Remark{problemsIn(added), problemsIn(fixed), checked.Problems, alone.Problems} {
		require.Len(t, problems, 2)
		assert.Equal(t, "10:18", problems[0].Place())
		assert.Equal(t, "      guard: 8 + brwn", problems[0].Text)
		assert.Contains(t, problems[0].Message, "did you mean brawn")
		assert.Equal(t, 31, problems[1].Line)
	}
	assert.True(t, fault.Is(added, fault.CodeInvalid))
	assert.EqualValues(t, 5, tb.head())
}

func TestTheSameGameHoweverSavedChangesNothing(t *testing.T) {
	tb := brawling(t)
	crlf := strings.ReplaceAll(tavern, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf)
	require.NoError(t, err)
	windows, err := charmap.Windows1251.NewEncoder().String(crlf)
	require.NoError(t, err)
	for saved, encoding := range map[string]string{tavern: "", "\ufeff" + crlf: "", wide: "", strings.TrimSpace(tavern): "", tavern + "\n\n": "", windows: "windows-1251"} {
		file := func() GameUpload {
			return GameUpload{Upload: Upload{File: strings.NewReader(saved), Encoding: encoding}}
		}
		_, err := tb.AddGame(t.Context(), file(), "")
		require.ErrorContains(t, err, "in play already")
		_, err = tb.FixGame(t.Context(), file(), "again")
		require.ErrorContains(t, err, "changes nothing")
		check, err := tb.CheckGame(t.Context(), file())
		require.NoError(t, err)
		assert.True(t, check.Unchanged)
	}
	assert.Equal(t, tavern, tb.gameSource("Tavern", 0))
}

func TestAGameFilePastTheLimitIsNotReadWhole(t *testing.T) {
	tb := newTable(t)
	padded := func(size int) string { return tavern + "#" + strings.Repeat("x", size-len(tavern)-1) }
	for _, file := range []io.Reader{
		strings.NewReader(padded(gamefile.MaxSize + 1)),
		io.MultiReader(bytes.NewReader(make([]byte, 5*gamefile.MaxSize)), iotest.ErrReader(errors.New("read too far"))),
	} {
		_, err := tb.AddGame(t.Context(), GameUpload{Upload: Upload{File: file}}, "")
		require.ErrorContains(t, err, "at most 256 KiB")
	}
	tb.addGame(padded(gamefile.MaxSize))
	tb.fixGame(strings.Replace(padded(gamefile.MaxSize), "8 + brawn", "9 + brawn", 1))
}

func TestAGameIsHeldToItsPreviewAndItsCommand(t *testing.T) {
	tb := newTable(t)
	preview, err := tb.AddGame(t.Context(), previewing(tavern), "")
	require.NoError(t, err)
	assert.EqualValues(t, 1, tb.head())
	send := func(source string, command uuid.UUID) (client.Entry, error) {
		return tb.AddGame(t.Context(), GameUpload{Upload: Upload{File: strings.NewReader(source), Expect: preview.Expect(), Command: command}}, "tonight")
	}
	command := uuid.New()
	_, err = send(higherGuard, command)
	require.ErrorIs(t, err, ErrFileChanged)
	first, err := send(tavern, command)
	require.NoError(t, err)
	assert.Equal(t, "tonight", first.Note)
	again, err := send(tavern, command)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	_, err = send(higherGuard, command)
	require.ErrorContains(t, err, "used for something else")

	tb.do("add brawler Mog")
	preview, err = tb.FixGame(t.Context(), previewing(higherGuard), "")
	require.NoError(t, err)
	tb.do("add brawler Pip")
	_, err = tb.FixGame(t.Context(), GameUpload{Upload: Upload{File: strings.NewReader(higherGuard), Expect: preview.Expect()}}, "late")
	require.ErrorIs(t, err, ErrFileChanged, "it now changes Pip too")
}

func TestPlayersReadAGameAndOnlyAGMChangesIt(t *testing.T) {
	gm := brawling(t)
	gm.addGame(higherGuard)
	gm.fixGame(edited(higherGuard, "2d6", "1d12"))
	anna := gm.as(gm.invite("Anna", "player"))
	all, err := anna.GameFiles(t.Context())
	require.NoError(t, err)
	require.Len(t, all.InPlay, 1)
	versions := all.InPlay[0].Versions
	require.Len(t, versions, 2)
	assert.Equal(t, []rules.Seq{2, 6, 7}, []rules.Seq{versions[0].Entry, versions[1].Entry, versions[1].Fixes[0].Seq})
	assert.Equal(t, []client.GameWord{{ID: "punch", Label: "Punch"}}, all.InPlay[0].Actions)
	assert.Len(t, all.Shipped, len(shipped.Names()))
	assert.Equal(t, tavern, anna.gameSource("tavern", 1))
	assert.Contains(t, anna.gameSource("tavern", 0), "1d12")
	_, err = anna.GameFile(t.Context(), "tavern", 3)
	require.ErrorContains(t, err, "its latest is 2")
	_, err = anna.GameFile(t.Context(), "inn", 0)
	require.ErrorContains(t, err, "there are: tavern, ")

	_, added := anna.AddGame(t.Context(), gameOf(tavern), "")
	_, fixed := anna.FixGame(t.Context(), previewing(tavern), "")
	_, checked := anna.CheckGame(t.Context(), gameOf(tavern))
	for _, err := range []error{added, fixed, checked} {
		require.ErrorIs(t, err, access.ErrOnlyGM)
	}
}

func TestAGameStaysPublicAndItsSecretSheetsSecret(t *testing.T) {
	gm := brawling(t)
	gm.do("add brawler Boss brawn=731 secret", "add brawler Lurker brawn=947 offstage")
	anna := gm.as(gm.invite("Anna", "player"))
	second := edited(tavern, "      wind:", "      luck: brawn * 1000\n      wind:")
	added, fixed := gm.addGame(second), gm.fixGame(edited(second, "brawn * 1000", "brawn * 100"))
	assert.EqualValues(t, 94700, gm.value("Lurker", "luck"))
	assert.EqualValues(t, 400, anna.value("Mog", "luck"))
	assert.Equal(t, gm.gameSource("tavern", 0), anna.gameSource("tavern", 0))
	for _, whole := range []client.Entry{gm.show(added.Seq), gm.show(fixed.Seq)} {
		shown := anna.show(whole.Seq)
		assert.Equal(t, []any{whole.Headline, whole.Line, whole.Game}, []any{shown.Headline, shown.Line, shown.Game})
		assert.NotEmpty(t, shown.Game.Diff)
		assert.Contains(t, encoded(t, whole.Changes), "Lurker")
		assert.NotContains(t, encoded(t, shown.Changes), "Boss")
	}
	assert.NotRegexp(t, `Lurker|:-?(731|947)0*[,}]`, anna.export())
	anna.verify()
}

// chronicleOf is all that a reader is told of the first entries, and of the state after each.
func (tb *table) chronicleOf(last rules.Seq) (told []any) {
	for seq := rules.Seq(1); seq <= last; seq++ {
		told = append(told, tb.show(seq))
		for _, asSeen := range []bool{false, true} {
			st, err := tb.State(tb.t.Context(), Past{At: seq, AsSeen: asSeen})
			require.NoError(tb.t, err)
			told = append(told, st.Scenes)
		}
	}
	return told
}

// slapping is a second version with none of the first's action, and another label.
var slapping = edited(higherGuard, "punch", "slap", "Punch", "Slap", "Врезать", "Шлёпнуть", "foe", "cheek", "en: Lands", "en: Stings")

func TestEveryCopyReadsThePastByTheVersionOfItsTime(t *testing.T) {
	tb := brawling(t)
	tb.fixGame(edited(tavern, "1d6 + brawn", "1d6"))
	tb.addGame(slapping)
	tb.do("Mog: slap Pip dice=6,6,1")
	old := tb.show(5)
	assert.Equal(t, []string{"Mog: punch Pip", "Lands"}, []string{old.Line, old.ResultLabel})
	assert.Equal(t, "Mog: врезать Pip", tb.inRussian().show(5).Line)
	assert.Equal(t, "Stings", tb.show(8).ResultLabel)
	then, err := tb.Sheet(t.Context(), "Pip", Past{At: 5})
	require.NoError(t, err)
	assert.Equal(t, []int64{10, 4}, []int64{then.Values["guard"], then.Values["wind"]})

	tb.addGame(edited(slapping, "en: Guard", "en: Cover"))
	then, err = tb.Sheet(t.Context(), "Pip", Past{At: 5})
	require.NoError(t, err)
	assert.Contains(t, encoded(t, then.Figures), `"Guard"`)

	want, export := encoded(t, tb.chronicleOf(8)), tb.export()
	var backup bytes.Buffer
	owner := access.Owner(text.English)
	require.NoError(t, tb.engine.Backup(t.Context(), owner, &backup))
	tb.reopen(tb.deleteProjections)
	imported, e := emptyInstall(t)
	_, err = e.Import(t.Context(), owner, strings.NewReader(export))
	require.NoError(t, err)
	imported.enter(e)
	restored, e := emptyInstall(t)
	_, err = e.Restore(t.Context(), owner, &backup)
	require.NoError(t, err)
	restored.enter(e)
	for _, copied := range []*table{tb, imported, restored} {
		assert.JSONEq(t, want, encoded(t, copied.chronicleOf(8)))
		copied.do("overturn 6 # it was right")
		assert.Equal(t, tavern, copied.gameSource("tavern", 1))
		copied.verify()
	}
}

// handMade gives a campaign's export with a game's file changed, and its chain made good again.
func handMade(t *testing.T, export string, change func(*events.Body)) string {
	var forged strings.Builder
	var last *events.Entry
	out := events.NewExport(&forged)
	require.NoError(t, events.ReadExport(strings.NewReader(export), func(e *events.Entry) (err error) {
		if change(&e.Body); last != nil {
			e.Prev = last.Hash
		}
		if last, err = events.NewEntry(e.Header, e.Body); err != nil {
			return err
		}
		return out.Write(last)
	}))
	require.NoError(t, out.Close())
	return forged.String()
}

func TestAnImportedGameThatIsBrokenStopsNothing(t *testing.T) {
	for name, broken := range map[string]string{"not YAML": "game: [", "a circle": edited(tavern, "8 + brawn", "guard"), "empty": ""} {
		t.Run(name, func(t *testing.T) {
			old := brawling(t)
			old.do("add spark Jazz", "battle")
			export := handMade(t, old.export(), func(body *events.Body) {
				if body.Play != nil && body.Play.Intent.Action == rules.AddGame {
					body.Play.Intent.Args[gamefile.SourceArg], body.Play.Outcome.Effects[0].Game.Source = rules.TextValue(broken), broken
				}
			})
			tb, e := emptyInstall(t)
			_, err := e.Import(t.Context(), access.Owner(text.English), strings.NewReader(export))
			require.NoError(t, err)
			tb.enter(e)
			tb.chronicleOf(7)
			tb.do("Jazz: check melee", "round", "end", `insert before=2 "add spark Bee" # forgotten`)
			assert.Equal(t, events.Standing, tb.show(5).Status, "what was played by it stays")
			all, err := tb.GameFiles(t.Context())
			require.NoError(t, err)
			assert.True(t, all.InPlay[0].Unreadable)
			assert.EqualValues(t, 12, old.value("Mog", "guard"), "another campaign's copy of the game is its own")

			tb.fixGame(higherGuard)
			assert.Equal(t, []int64{12, 10}, []int64{tb.value("Pip", "guard"), tb.value("Pip", "wind")})
		})
	}
}

func TestARollByAnotherSheetIsThatSheets(t *testing.T) {
	gm := brawling(t)
	opposed := edited(tavern, "swing: 2d6 + brawn", "swing: 2d6 + brawn\n      duck: {by: foe, roll: 1d8}\n      lead: swing - duck\n    total: lead", "foe.guard", "duck")
	gm.addGame(opposed)
	gm.do("add brawler Ann", "add brawler Bob", "add brawler Boss secret", "condition Bob Nimble duck=2", "condition Ann Slow duck=-5")
	anna := gm.as(gm.invite("Anna", "player"))
	rolled := func(e client.Entry) (all []string) {
		for _, r := range e.Rolls {
			if r.Faces != nil && r.Dice != "" {
				all = append(all, r.Sheet+" · "+r.Label)
			}
		}
		return all
	}

	open := gm.do("Ann: punch Bob dice=4,4,3,1")
	assert.Equal(t, []string{"Ann · Swing", "Bob · Duck", "Ann · Wind (Bob)"}, rolled(open))
	assert.Equal(t, map[rules.Word]int64{"swing": 10, "duck": 5, rules.Total: 5}, open.Facts)
	assert.Empty(t, rolled(anna.show(gm.do("Boss: punch Bob dice=4,4,3,1").Seq)))

	shown := anna.show(gm.do("Ann: punch Boss dice=4,4,7,1").Seq)
	assert.Equal(t, []string{"Ann · Swing", "Ann · Wind (Boss)"}, rolled(shown))
	assert.NotRegexp(t, `:-?7[,}\]]`, encoded(t, shown))

	_, err := gm.AddGame(t.Context(), gameOf(edited(opposed, "roll: 1d8", "roll: 1d8 + brawn")), "")
	assert.Contains(t, encoded(t, problemsIn(err)), "reads only that sheet's numbers")
}
