package campaign

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/rules"
)

func changesIn(e client.Entry) (told []string) {
	for _, c := range e.Changes {
		told = append(told, c.Sheet+": "+c.Text)
	}
	return told
}

func changedLines(e client.Entry) (lines []string) {
	for _, l := range e.Game.Diff {
		if l.Change != client.LineKept {
			lines = append(lines, string(l.Change)+" "+strings.TrimSpace(l.Text))
		}
	}
	return lines
}

func TestAFixShowsTheFileTheRollsTheLapsesAndTheSheets(t *testing.T) {
	tb := brawling(t)
	tb.do("adjust Pip wind+=3", "Pip: punch Mog dice=1,1")
	_, err := tb.FixGame(t.Context(), gameOf(higherGuard), " ")
	require.ErrorContains(t, err, "needs a reason")

	stricter, err := tb.FixGame(t.Context(), previewing(edited(tavern, "wind > 0", "wind > 3")), "")
	require.NoError(t, err)
	require.Len(t, stricter.Revised, 1)
	assert.Equal(t, []string{"Pip: punch Mog", "lapsed: Pip is on the floor"}, []string{stricter.Revised[0].Line, stricter.Revised[0].After.Text})

	fix := tb.fixGame(higherGuard)
	assert.Equal(t, []any{rules.Word("amend"), rules.Seq(2)}, []any{fix.Action, fix.Target})
	assert.Equal(t, []client.DiffLine{
		{Change: client.LineKept, Line: 9, Text: "    values:"},
		{Change: client.LineRemoved, Line: 10, Text: "      guard: 8 + brawn"},
		{Change: client.LineAdded, Line: 10, Text: "      guard: 10 + brawn"},
		{Change: client.LineKept, Line: 11, Text: "    out: wind = 0"},
	}, fix.Game.Diff)
	require.Len(t, fix.Revised, 2, "Pip's own punch goes as it did")
	assert.Equal(t, []string{"lands, total 10, dice 3 3 6", "wide, total 10, dice 3 3"}, []string{fix.Revised[0].Before.Text, fix.Revised[0].After.Text})
	assert.Empty(t, fix.Revised[1].After.Changes, "there is no wind to get back")
	assert.Equal(t, []string{"Mog: Guard 12 → 14", "Pip: Wind 3 → 10", "Pip: Guard 10 → 12"}, changesIn(fix))

	history, err := tb.Log(t.Context(), LogQuery{Rulings: true})
	require.NoError(t, err)
	assert.Equal(t, fix.Game, history.Entries[0].Game)

	back := tb.do("overturn 8 # it was right")
	assert.Equal(t, []string{"removed guard: 10 + brawn", "added guard: 8 + brawn"}, changedLines(back))
	assert.Equal(t, fix.Game, tb.show(8).Game, "a fix still says what it did")
	assert.EqualValues(t, 3, tb.value("Pip", "wind"))
	tb.verify()
}

func TestEachFixHoldsByItself(t *testing.T) {
	tb := brawling(t)
	retitled := edited(higherGuard, "Tavern brawl", "Inn brawl")
	tb.fixGame(retitled)
	second := tb.fixGame(edited(retitled, "track: 10", "track: 20"))
	assert.Equal(t, []string{"removed wind: {track: 10}", "added wind: {track: 20}"}, changedLines(second))
	assert.Contains(t, tb.previewOf("overturn 6").Warnings[0], "fix 7 has replaced the whole file")
	assert.Empty(t, tb.do("overturn 6 # superseded").Game.Diff)
	assert.Equal(t, "Inn brawl", tb.show(2).Game.Title)
	assert.Equal(t, []int64{12, 20}, []int64{tb.value("Pip", "guard"), tb.value("Pip", "wind")})
	tb.do("overturn 7 # and this")
	assert.Equal(t, tavern, tb.gameSource("tavern", 0))
}

func TestAFixMendsOnlyTheLatestVersion(t *testing.T) {
	tb := brawling(t)
	tb.addGame(edited(tavern, "track: 10", "track: 11"))
	tb.do("adjust Pip wind=9", "Mog: punch Pip dice=3,3,1")
	fix := tb.fixGame(higherGuard)
	assert.EqualValues(t, 6, fix.Target)
	assert.Equal(t, []rules.Word{"lands", "wide"}, []rules.Word{tb.show(5).Result, tb.show(8).Result})

	_, err := tb.FixGame(t.Context(), gameOf(edited(tavern, "game: tavern", "game: inn")), "renamed")
	require.ErrorContains(t, err, "“inn” is not in play")
	tb.fails(fault.CodeRefused, "amend 6 mod=1 # by a line", "game fix")
	tb.fails(fault.CodeRefused, "reroll 6 # by a line", "game fix")
}

func TestAFixIsHeldAgainstWhatHasComeSince(t *testing.T) {
	lucky := edited(tavern, "      wind:", "      luck: 1\n      wind:")
	other := "game: docks\nkinds:\n  sailor:\n    fields: {grog: 1}\n"
	sailors := edited(tavern, "\nconditions:", "  sailor:\n    fields: {brawn: 1, wind: 1, guard: 1}\n\nconditions:")
	for name, c := range map[string]struct {
		since      func(*table)
		file, want string
	}{
		"a counter":            {func(tb *table) { tb.do("track Mog luck") }, lucky, `counter "luck"`},
		"a counter since gone": {func(tb *table) { tb.do("track Mog luck", "track Mog luck remove") }, lucky, `counter "luck"`},
		"a condition": {
			func(tb *table) { tb.do("condition Mog Drunk swing=-2") },
			edited(tavern, "conditions:", "conditions:\n  drunk: {modifiers: {swing: -1}}"), "home-made condition",
		},
		"a game":                   {func(tb *table) { tb.addGame(other) }, sailors, "already a kind"},
		"a game's earlier version": {func(tb *table) { tb.addGame(other); tb.addGame(edited(other, "sailor", "docker")) }, sailors, "already a kind"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := brawling(t)
			_, err := tb.FixGame(t.Context(), previewing(c.file), "")
			require.NoError(t, err, "%v", problemsIn(err))
			c.since(tb)
			_, err = tb.FixGame(t.Context(), gameOf(c.file), "more")
			require.Len(t, problemsIn(err), 1, "%v", err)
			assert.Contains(t, problemsIn(err)[0].Message, c.want)
		})
	}
}

func TestAFixThatRenamesKeepsThePast(t *testing.T) {
	tb := brawling(t)
	tb.do("adjust Mog brawn+=1")
	renamed := edited(tavern, "brawn", "might", "Brawn", "Might", "punch", "thump", "Punch", "Thump", "swing", "blow")
	careless, err := tb.FixGame(t.Context(), previewing(renamed), "")
	require.NoError(t, err)
	require.Len(t, careless.Warnings, 1)
	assert.Contains(t, careless.Warnings[0], "no longer has: brawn, punch")
	assert.Equal(t, "Mog: punch Pip", careless.Revised[1].Line)

	fix := tb.fixGame(edited(renamed, "might: 2", "might: {default: 2, was: brawn}", "  thump:\n", "  thump:\n    was: punch\n"))
	assert.Empty(t, fix.Warnings)
	assert.Equal(t, []string{"Mog: brawn → Might", "Pip: brawn → Might"}, changesIn(fix))
	assert.Empty(t, fix.Revised, "nothing went otherwise")
	assert.Equal(t, []any{"Mog: thump Pip", []int{3, 3}}, []any{tb.show(5).Line, tb.show(5).Rolls[0].Faces})
	assert.Equal(t, []int64{5, 0}, []int64{tb.value("Mog", "might"), tb.value("Pip", "wind")})

	tb.do("amend 3 might=6 # stronger", "amend 6 might=9 # and then some")
	assert.EqualValues(t, 9, tb.value("Mog", "might"))
	tb.do("overturn 7 # the old names")
	assert.EqualValues(t, 9, tb.value("Mog", "brawn"))
}

func TestRulingsUnderAnOlderVersionUseIt(t *testing.T) {
	tb := brawling(t)
	tb.do("add brawler Boss secret")
	tb.addGame(slapping)
	anna := tb.as(tb.invite("Anna", "player"))

	amended := tb.do("amend 5 mod=-1 # drunk")
	assert.Equal(t, []string{"Mog: punch Pip mod=-1", "wide, total 9, dice 3 3"}, []string{amended.Revised[0].Line, amended.Revised[0].After.Text})
	assert.Equal(t, "amend 5 foe=Mog", tb.previewOf("amend 5 foe=Mog").Line)
	assert.Contains(t, encoded(t, tb.previewOf("reroll 5").Odds), `"Lands"`)
	tb.do("reroll 5 # cocked")
	assert.EqualValues(t, "lands", tb.do(`insert before=5 "Mog: punch Pip dice=3,3,1" # forgotten`).Result)
	tb.fails(fault.CodeUnknown, `insert before=5 "Mog: slap Pip" # too early`, "slap")

	// Only the first version's declaration says that this line names a secret sheet, and that its name may show.
	veiled := tb.do(`insert before=7 "Mog: punch Boss dice=1,1" # forgotten`)
	assert.Equal(t, events.Partly, veiled.Veil)
	assert.Contains(t, anna.show(veiled.Seq).Line, "Mog: punch Boss")

	proposed := anna.do(`propose "insert before=5 «Pip: punch Mog»" # I swung first`)
	assert.Equal(t, "Pip", tb.do("accept "+encoded(t, proposed.Seq)).Actor)
	tb.verify()
}

func TestVoidingAGameLapsesWhatRestsOnIt(t *testing.T) {
	tb := brawling(t)
	tb.do("add spark Jazz")
	void := tb.do("void 2 # not that game")
	require.Len(t, void.Revised, 4)
	assert.Equal(t, "Mog: punch Pip", void.Revised[3].Line)
	assert.Equal(t, []string{"добавить драчун Mog мощь=4", "Mog: врезать Pip"}, []string{tb.inRussian().show(3).Line, tb.inRussian().show(5).Line})
	assert.Equal(t, []events.Status{events.Lapsed, events.Lapsed, events.Standing}, []events.Status{tb.show(3).Status, tb.show(5).Status, tb.show(6).Status})
	_, err := tb.FixGame(t.Context(), gameOf(higherGuard), "gone")
	require.ErrorContains(t, err, "not in play")

	tb.addGame(edited(higherGuard, "game: tavern", "game: inn"))
	assert.Equal(t, events.Lapsed, tb.show(5).Status, "a later add does not reach back")
	assert.Contains(t, strings.Join(tb.previewOf("overturn 7").Warnings, " "), "the game in entry 8 will then share a name")
	tb.do("void 8 # nor this", "overturn 7 # that one after all")
	assert.Zero(t, tb.value("Pip", "wind"))

	tb.addGame(higherGuard)
	tb.do("add brawler Kit", "void 2 # only the second version")
	assert.Equal(t, 1, tb.show(11).Game.Version)
	assert.EqualValues(t, 12, tb.value("Kit", "guard"))
}

func TestRewindingPastAGameOrAFix(t *testing.T) {
	tb := brawling(t)
	tb.fixGame(higherGuard)
	tb.do("Pip: punch Mog", "rewind 5 # again")
	assert.EqualValues(t, 12, tb.value("Pip", "guard"), "a fix is a ruling, and those stand")

	tb.addGame(slapping)
	tb.do("Mog: slap Pip")
	assert.Contains(t, tb.previewOf("rewind 5 all").Warnings[0], "as entry 9 added it")
	assert.Empty(t, tb.previewOf("rewind 5 all keep=9").Warnings)
	tb.do("rewind 5 all # again")
	assert.Equal(t, higherGuard, tb.gameSource("tavern", 0))
	assert.Equal(t, "Mog: slap Pip", tb.show(10).Line)
	tb.do("overturn 11 # no")
	assert.Equal(t, slapping, tb.gameSource("tavern", 0))
}

func TestReorderingAroundAGame(t *testing.T) {
	tb := brawling(t)
	tb.addGame(higherGuard)
	tb.fails(fault.CodeRefused, "reorder 3 before=2 # early", "entry 3 would then not be allowed")
	tb.fails(fault.CodeRefused, "reorder 2 before=5 # late", "entry 3 would then not be allowed")
	tb.do("reorder 6 before=5 # we had agreed on it by then")
	assert.EqualValues(t, "wide", tb.show(5).Result)
	tb.fixGame(edited(tavern, "8 + brawn", "7 + brawn"))
	assert.EqualValues(t, "lands", tb.show(5).Result)
}

func TestAFixInTheDocket(t *testing.T) {
	tb := brawling(t)
	anna := tb.as(tb.invite("Anna", "player"))
	anna.fails(fault.CodeRefused, `dispute 2 "amend 2 mod=1" # guard is too low`, "game fix")
	anna.do("dispute 2 # guard is too low")
	fix := tb.fixGame(higherGuard)
	assert.Empty(t, tb.docket().Disputes)

	anna.do(`dispute 8 "overturn 8" # not that high`)
	open := tb.docket().Disputes[0]
	assert.Equal(t, fix.Game, open.Entry.Game)
	assert.Equal(t, []string{"removed guard: 10 + brawn", "added guard: 8 + brawn"}, changedLines(*open.Preview))
	_, err := tb.send("accept 8", Request{Expect: open.Preview.Expect()})
	require.NoError(t, err)
	assert.Zero(t, tb.value("Pip", "wind"))
}
