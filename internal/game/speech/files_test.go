package speech_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/shipped"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

// withFiles is a state with some games added, and with no sheet of theirs.
func withFiles(t *testing.T, st *rules.State, sources ...string) *rules.State {
	for i, source := range sources {
		verdict, err := recorder.Registry.Decide(st, rules.Question{Seq: rules.Seq(1000 + i), Intent: gamefile.Intent(source)})
		require.NoError(t, err)
		st = verdict.State
	}
	return st
}

func tavern(t *testing.T) string {
	source, err := os.ReadFile("../../campaign/testdata/tavern.yaml")
	require.NoError(t, err)
	return string(source)
}

func TestTheCorpusReadsTheSameWithEveryShippedGameAdded(t *testing.T) {
	sources := []string{tavern(t)}
	for _, name := range shipped.Names() {
		source, _ := shipped.Source(name)
		sources = append(sources, source)
	}
	require.Greater(t, len(sources), 1)
	added := map[*rules.State]*rules.State{}
	for _, l := range corpus(t, "testdata/corpus*.txt") {
		if added[l.seat.State] == nil {
			added[l.seat.State] = withFiles(t, l.seat.State, sources...)
		}
		l.seat.State = added[l.seat.State]
		l.seat.Registry = l.seat.Registry.For(l.seat.State)
		checkLine(t, l.seat, l.typed, l.meaning)
	}
}

func TestSentencesAboutAFilesKindAndABlankSheet(t *testing.T) {
	tb := table{recorder.New(t, "tavern"), t, text.English}
	intent := gamefile.Intent(strings.Replace(tavern(t), "ru: Попытка}", "ru: [Попытка, пробовать]}", 1))
	st, err := tb.Reader().State()
	require.NoError(t, err)
	verdict, err := recorder.Registry.Decide(st, rules.Question{Seq: 2, Intent: intent})
	require.NoError(t, err)
	require.NoError(t, tb.Record(events.Body{Play: &events.Play{Intent: verdict.Intent, Outcome: verdict.Outcome}}))
	tb.Do("add barfly Tom", "alias Tom Том", "add barfly Boris", "alias Boris Борис", "item Tom Stool", "item Tom Табурет", "add barfly Boss secret",
		"add spark Jazz", "alias Jazz Джаз", "add blank Thorin", "alias Thorin Торин", "track Thorin HP 9 max=9", "track Thorin Ловкость 2")
	for _, c := range []struct{ who, typed, meaning string }{
		{"Tom", "Tom punches Boris", "Tom: Throw_Punch Boris"},
		{"Tom", "I punch Boris with the stool from behind +2", "Tom: Throw_Punch Boris prop=Stool from_behind mod=2"},
		{"Tom", "Tom throws a punch at Boris", "Tom: Throw_Punch Boris"},
		{"Tom", "Том колотит Бориса табуретом", "Tom: Throw_Punch Boris prop=Табурет"},
		{"Tom", "Том колотит Бориса со спины", "Tom: Throw_Punch Boris from_behind"},
		{"Tom", "I carouse 2 mugs", "Tom: выпить mugs=2"},
		{"Tom", "Том выпил 2 кружки", "Tom: выпить mugs=2"},
		{"Tom", "Том пробует с помощью удали", "Tom: check удаль"},
		{"Jazz", "Jazz tries perception", "!"},
		{"Tom", "I try dash", "Tom: check удаль"},
		{"Tom", "попытка на мускулы", "Tom: check Brawn"},
		{"Tom", "odds to punch Boris?", "? odds Tom: Throw_Punch Boris"},
		{"Tom", "how much HP do I have?", "? value Tom HP"},
		{"Tom", "сколько у меня хитов?", "? value Tom HP"},
		{"Tom", "почему такая оборона?", "? why Tom Guard_Value"},
		{"Tom", "what is the sore head of Boris?", "? value Boris sore head"},
		{"Tom", "what is the guard of Boss?", "? value Boss Guard_Value"},
		{"Tom", "help punch", "? help Throw_Punch"},
		{gm, "Boris loses 3 HP", "adjust Boris HP-=3"},
		{gm, "Борис теряет 3 хита", "adjust Boris HP-=3"},
		{gm, "Boris is dead drunk", "condition Boris Dead_Drunk"},
		{gm, "создай гуляку Арни", "add barfly Арни"},
		{"Jazz", "Джаз хвастает", "Jazz: boast"},
		{"Jazz", "what is my presence?", "? value Jazz presence"},
		{gm, "Thorin loses 3 hp", "adjust Thorin hp-=3"},
		{"Thorin", "какая у меня ловкость?", "? value Thorin ловкость"},
		{gm, "создай чистый лист Гимли", "add blank Гимли"},
	} {
		seat := tb.as(c.who)
		seat.Registry = seat.Registry.For(seat.State)
		checkLine(t, seat, c.typed, c.meaning)
	}
}
