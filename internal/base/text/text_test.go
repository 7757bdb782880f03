package text_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
)

var (
	words    = text.BuiltIn("test")
	energy   = words.Word("energy", "Energy", "Энергия", "эн")
	perRound = words.Word("per-round", "Per round", "За раунд")
	power    = words.Word("power", "Might", "Мощь")
	might    = words.Word("might", "Strength", "Сила")
	spent    = words.Phrase("spent", "{1} spent {2} {3}", "{1}: {3} −{2}")

	otherGame = text.BuiltIn("other")
	_         = otherGame.Word("energy", "Charge", "Заряд")
	heat      = otherGame.Word("heat", "Heat", "Нагрев")
)

func TestFolding(t *testing.T) {
	assert.Equal(t, "черный еж", text.Fold("  ЧЁРНЫЙ \u00a0 Ёж\t"))
	assert.Equal(t, "еж мой", text.Fold("е\u0308ж мои\u0306"), "decomposed letters")
	assert.NotEqual(t, text.Fold("мой"), text.Fold("мои"))
	assert.Equal(t, "Чёрный Ёж", text.Tidy(" Чёрный   Е\u0308ж "))
	assert.Equal(t, "per-round-cost", text.FoldWord("Per  round_cost"))
	assert.Equal(t, "-1-2-3-4-5+6", text.PlainMinus("−1–2+-3+−4+–5+6"))
}

func TestControlCharacters(t *testing.T) {
	for _, r := range "\x00\x1b\n\u009b\u202e\u2066\u2028\u2029" {
		assert.True(t, text.IsControl(r), "%U", r)
	}
	for _, r := range "aё «🎲\u200d" {
		assert.False(t, text.IsControl(r), "%U", r)
	}
}

func TestSuggest(t *testing.T) {
	assert.Equal(t, []string{"attack"}, text.Suggest("ATACK", []string{"defend", "attack", "attack"}))
	assert.Equal(t, []string{"Старскрим"}, text.Suggest("стар", []string{"Гримлок", "Старскрим"}))
	assert.Equal(t, []string{"roll", "role", "toll"}, text.Suggest("roll", []string{"rule", "role", "toll", "doll", "roll"}))
	assert.Empty(t, text.Suggest("xyz", []string{"attack"}))
}

func TestMatch(t *testing.T) {
	for _, preference := range []string{"ru", "ru-RU", "ru_RU.UTF-8", "ru-RU,ru;q=0.9,en;q=0.8", "en;q=0.3,ru;q=0.7",
		"ru,xx", "xx-YY, ru;q=0.9, en;q=0.8", "ru-RU,en-US@posix;q=0.5", "en;q=high,ru;q=0.1"} {
		assert.Equal(t, text.Russian, text.Match(preference), preference)
	}
	for _, preference := range []string{"", "C", "C.UTF-8", "en_US.UTF-8", "de", "en,ru;q=0.5", ";;;", "xx", "xx,en,ru;q=0.5", "xx,ru;q=0"} {
		assert.Equal(t, text.English, text.Match(preference), preference)
	}
}

func TestPlurals(t *testing.T) {
	dice := text.Say("{1|die|dice}", "{1|кубик|кубика|кубиков}")
	for n, want := range map[int64]text.Text{
		0: text.T("dice", "кубиков"), 1: text.T("die", "кубик"), -1: text.T("die", "кубик"),
		2: text.T("dice", "кубика"), 5: text.T("dice", "кубиков"), 11: text.T("dice", "кубиков"),
		21: text.T("dice", "кубик"), 112: text.T("dice", "кубиков"),
		math.MaxInt64: text.T("dice", "кубиков"),
	} {
		assert.Equal(t, want, text.T(dice.In(text.English, n), dice.In(text.Russian, n)), n)
	}
}

func TestPluralsOfExtremeNumbers(t *testing.T) {
	dice := text.Say("{1|die|dice}", "{1|кубик|кубика|кубиков}")
	assert.Equal(t, "dice", dice.In(text.English, 1_000_001))
	assert.Equal(t, "кубик", dice.In(text.Russian, 1_000_001))
	assert.Equal(t, "кубиков", dice.In(text.Russian, int64(math.MinInt64)))
}

func TestGaps(t *testing.T) {
	say := func(phrase string, args ...any) string { return text.Say(phrase, phrase).In(text.Russian, args...) }
	assert.Equal(t, "+2 -3 +0", say("{1:+} {2:+} {3:+}", 2, -3, 0))
	assert.Equal(t, "{2} and b", say("{1} and {2}", "{2}", "b"), "users' text is not a template")
	assert.Equal(t, "a {2} {0}", say("{1} {2} {0}", "a"))
	assert.Equal(t, "Энергия, Нагрев", say("{1}", []text.Word{energy, heat}))
	assert.Equal(t, "за-раунд", say("{1}", text.Typed(perRound)))
	assert.Equal(t, "(Bee: Энергия −0)", say("({1})", spent.With("Bee", 0, energy)))
}

func TestAStoredMessageReadsInEitherLanguage(t *testing.T) {
	data, err := json.Marshal(spent.With("Bee", 0, energy))
	require.NoError(t, err)
	assert.JSONEq(t, `{"id":"test.spent","args":[{"text":"Bee"},{"n":0},{"word":"energy"}]}`, string(data))
	var m text.Message
	require.NoError(t, json.Unmarshal(data, &m))
	assert.Equal(t, "Bee spent 0 Energy", m.In(text.English))
	assert.Equal(t, "Bee: Энергия −0", m.In(text.Russian))

	m.ID = "newer.phrase"
	assert.Equal(t, "newer.phrase Bee, 0, Energy", m.In(text.English))
	assert.Contains(t, text.Phrases(), text.T("{1} spent {2} {3}", "{1}: {3} −{2}"))
}

func TestNothingIsDeclaredTwice(t *testing.T) {
	assert.Panics(t, func() { words.Phrase("spent", "", "") })
	assert.Panics(t, func() { words.Word("energy", "", "") })
}

func TestLabels(t *testing.T) {
	assert.Equal(t, "Энергия", words.Label(energy, text.Russian))
	assert.Equal(t, "Заряд", otherGame.Label(energy, text.Russian))
	assert.Equal(t, "Heat", words.Label(heat, text.English), "another game's word")
	assert.Equal(t, "Per round: Energy", words.Label(perRound.Dot(energy), text.English))
	assert.Equal(t, "mystery", words.Label("mystery", text.Russian))
	assert.Equal(t, []string{"per-round.energy", "за-раунд.энергия"}, words.Spellings([]text.Word{perRound.Dot(energy)}))
	assert.True(t, words.Knows("energy.2"))
	assert.False(t, words.Knows("energy.mystery"))
}

func TestFind(t *testing.T) {
	known := []text.Word{energy, power, might, perRound.Dot(energy)}
	for typed, want := range map[string]text.Word{
		"ENERGY": energy, "энергия": energy, "Эн": energy, "мощь": power,
		"might": might, "за раунд.energy": perRound.Dot(energy), "heat": "", "": "",
	} {
		found, ok := text.Find(known, typed)
		assert.Equal(t, want, found, typed)
		assert.Equal(t, want != "", ok, typed)
	}
}

func TestAbridged(t *testing.T) {
	all := []text.Word{"grid", "a.1", "a.2", "a.3", "a.4", "a.5", "a.6", "b.1", "b.2", "auto"}
	require.Equal(t, []text.Word{"grid", "a.1", "…", "a.6", "b.1", "b.2", "auto"}, text.Abridged(all))
}
