package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
)

func TestALineIsRecordedOnlyAsPreviewed(t *testing.T) {
	for name, c := range map[string]struct{ line, meanwhile string }{
		"a price":             {"Ivan: buy Depot Laser", "item Depot Laser price=3000"},
		"a repair's cost":     {"Ivan: repair paid", "damage Atlas 5 segment=lt"},
		"the round":           {"Jazz: done", "round"},
		"whose turn is next":  {"next", "next"},
		"the hit answered":    {"Jazz: hurt 5", "Foe: attack Jazz melee dice=31"},
		"the entry to undo":   {"undo", "reward Ivan 1"},
		"a roll's modifiers":  {"Jazz: check melee", "condition Jazz Rust melee=-2"},
		"the odds of a roll":  {"Jazz: attack Foe melee", "adjust Foe durability=10 agility=10"},
		"an inserted roll":    {`insert before=11 "Jazz: check melee" # forgotten`, "amend 2 melee=9 # mistyped"},
		"the dice of a retry": {"reroll 11 # cocked", "amend 11 mod=5 # cover"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.do("add spark Jazz", "add spark Foe agility=10", "add mech Atlas structure=80", "add pilot Ivan money=5000 machine=Atlas",
				"add trader Depot", "item Depot Laser 5 price=333", "damage Atlas 20 segment=la", "scene Bridge Jazz Foe", "battle Jazz Foe",
				"Foe: attack Jazz melee dice=30", "reward Ivan 5")
			shown := tb.previewOf(c.line).Expect()
			tb.do(c.meanwhile)
			head := tb.head()
			_, err := tb.send(c.line, Request{Expect: shown})
			require.ErrorIs(t, err, ErrChanged)
			require.Equal(t, head, tb.head())
			_, err = tb.send(c.line, Request{Expect: tb.previewOf(c.line).Expect()})
			require.NoError(t, err)
		})
	}
}

func TestAPreviewHoldsInEitherLanguageAndPastUnrelatedEntries(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: hurt 5")
	russian, err := tb.engine.Campaign(t.Context(), access.Owner(text.Russian), "Test")
	require.NoError(t, err)
	for _, typed := range []string{"add spark Bee", "Jazz: check melee", `insert before=3 "Jazz: hurt 1" # forgotten`, "scene Mine Bee"} {
		shown := (&table{Campaign: russian, t: t}).previewOf(typed).Expect()
		tb.do("roll 1d6")
		_, err := tb.send(typed, Request{Expect: shown})
		require.NoError(t, err, typed)
	}
}

func TestTheOddsOfOneLineConfirmNoOther(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "Jazz: hurt 5")
	shown := tb.previewOf(`insert before=3 "Jazz: check melee"`).Expect()
	_, err := tb.send(`insert before=3 "Jazz: hurt 99" # unseen`, Request{Expect: shown})
	require.ErrorIs(t, err, ErrChanged)
}

func TestALineWithNoPreviewNeedsTheCampaignAsItWasSeen(t *testing.T) {
	tb := newTable(t)
	seen := tb.do("add spark Jazz").Seq
	_, err := tb.send("Jazz: hurt 5", Request{Seen: seen})
	require.NoError(t, err)
	_, err = tb.send("Jazz: hurt 5", Request{Seen: seen})
	require.ErrorIs(t, err, ErrChanged)
}

func TestASecondWoundFromOneHitSaysSoAndCanBeTakenBack(t *testing.T) {
	tb := newTable(t)
	first := tb.do("add spark Jazz", "add spark Foe", "Foe: attack Jazz melee dice=30", "Jazz: hurt 30")
	assert.Empty(t, first.Notes)
	const said = "Entry 4 has already had such a line, so this one counts on top of it and rests on nothing."
	assert.Equal(t, []string{said}, tb.previewOf("Jazz: hurt 30").Notes)

	second := tb.do("Jazz: hurt 30")
	assert.Equal(t, []string{said}, second.Notes)
	require.Len(t, second.Offers, 1)
	require.Equal(t, "undo 6", second.Offers[0].Line)
	tb.do(second.Offers[0].Line)
	assert.EqualValues(t, 70, tb.value("Jazz", "health"))
	assert.Empty(t, tb.show(second.Seq).Offers)

	assert.Equal(t, []string{said}, tb.do("Jazz: injure left-leg damaged", "Jazz: injure right-leg damaged").Notes)
}

func TestTakingBackANamedEntrySparesALaterOne(t *testing.T) {
	tb := newTable(t)
	meant := tb.do("add spark Jazz", "Jazz: hurt 5").Seq
	tb.do("Jazz: hurt 10")
	tb.fails(fault.CodeForbidden, fmt.Sprint("undo ", meant), "only their own last entry")
	assert.EqualValues(t, 85, tb.value("Jazz", "health"))
}

func TestARewindWarnsInItsPreviewOfWhatItKeepsAndWhatElseItChanges(t *testing.T) {
	tb := newTable(t)
	tb.do("add spark Jazz", "add spark Hound", "Hound: hurt 5", "scene Medbay Hound")
	const rewind = "rewind 2 # replay"
	preview := tb.previewOf(rewind)
	assert.Equal(t, []string{
		"entry 3 is kept, since Hound rests on it and plays on in another scene", "this rewind also changes another scene: Medbay",
	}, preview.Warnings)
	tb.fails(fault.CodeRefused, rewind, "preview it")
	_, err := tb.send(rewind, Request{Expect: preview.Expect()})
	require.NoError(t, err)
	assert.EqualValues(t, 100, tb.value("Hound", "health"))
}
