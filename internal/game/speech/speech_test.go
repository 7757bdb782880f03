package speech_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/speech"
	"letopis/internal/testkit/recorder"
	"letopis/rules"
)

func TestTwoNamesThatFitAreBothOffered(t *testing.T) {
	seat := newTable(t, text.Russian, "add spark Александр", "add spark Александра", "add spark Гром").as(gm)
	for typed, meaning := range map[string]string{
		"Джаз: атака Александра стрельба":      "Джаз: attack Александра shooting",
		"Джаз стреляет в Александра":           "! Джаз: attack Александр shooting",
		"Джаз атакует Александре стрельбой":    "! Джаз: attack Александра shooting",
		"Джаз состязается с Александрой силой": "Джаз: contest Александра strength",
		"Джаз состязается с Александром силой": "Джаз: contest Александр strength",
		"Джаз стреляет в «Александра»":         "Джаз: attack Александра shooting",
		"Александра стреляет в Грома":          "Александра: attack Гром shooting",
		"Наоми стреляет в Громилу":             "Наоми: attack Громила",
	} {
		checkLine(t, seat, typed, meaning)
	}
}

func TestNamesOfEveryDeclension(t *testing.T) {
	for name, forms := range map[string]string{
		"Прайм": "Прайма, Прайму, Праймом", "Илья": "Илью, Илье, Ильёй", "Мария": "Марию, Марии", "Сергей": "Сергея, Сергею",
		"Аркадий": "Аркадия, Аркадию", "Тень": "Тени, Тенью", "Ворчунок": "Ворчунка", "Боец": "Бойца", "Орёл": "Орла", "Лев": "Льва",
		"Рыжий": "Рыжего", "Серая Тень": "Серую Тень, Серой Тени", "Сити-бот": "сити-бота, сити бота", "Мастер Ли": "Мастера Ли",
		"R2-D2": "r2-d2", "Отряд №7": "отряда №7", "Д'Арк": "Д’Арка", "C++": "c++",
	} {
		seat := newTable(t, text.Russian, fmt.Sprintf("add spark %q", name)).as(gm)
		for form := range strings.SplitSeq(forms, ", ") {
			checkLine(t, seat, "Джаз стреляет в "+form+"!", fmt.Sprintf("Джаз: attack %q shooting", name))
		}
	}
}

func TestAnAnswerNamesTheAttackByItsAttacker(t *testing.T) {
	tb := newTable(t, text.Russian)
	first := tb.Do("Старскрим: attack Джаз shooting dice=30").Seq
	second := tb.Do("Арси: attack Джаз melee dice=30").Seq
	checkLine(t, tb.as("Джаз"), "уклоняюсь от Старскрима", fmt.Sprint("Джаз: dodge from=", first))
	checkLine(t, tb.as("Джаз"), "получаю 15 урона от Арси", fmt.Sprint("Джаз: hurt 15 from=", second))
	checkLine(t, tb.as(gm), "Старскрим наносит Джазу 20 урона", fmt.Sprint("Джаз: hurt 20 from=", first))
	checkLine(t, tb.as("Джаз"), "контратакую Арси мечом", fmt.Sprint("Джаз: counter weapon=Меч from=", second))
	checkLine(t, tb.as(gm), "Джаз takes 10 damage from Арси", fmt.Sprint("Джаз: hurt 10 from=", second))
	checkLine(t, tb.as("Джаз"), "уклоняюсь от Рэтчета", "!")
}

func TestAnAmendmentTakesItsEntrysWords(t *testing.T) {
	tb := newTable(t, text.Russian)
	seq := fmt.Sprint(tb.Do("Джаз: attack Старскрим weapon=Бластер").Seq)
	for typed, meaning := range map[string]string{
		"исправь N мод -2 # туман":        "amend N mod=-2 # туман",
		"исправить запись N со штрафом 3": "amend N mod=-3",
		"исправить N по Арси из пушки":    `amend N target=Арси weapon="Плазменная пушка"`,
		"correct N +1": "amend N mod=1",
		"исправить N заряженный":  "amend N charged",
		"correct N mod by 2":      "!",
		"исправь N 2":             "!",
		"исправь N цель Старскрм": "! amend N target=Старскрим",
	} {
		checkLine(t, tb.as(gm), strings.Replace(typed, "N", seq, 1), strings.Replace(meaning, "N", seq, 1))
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	seat := newTable(t, text.English).as(gm)
	for typed, cause := range map[string]string{
		"Jazz does not attack Starscream":      `"not" is not understood`,
		"Jazz shoots Starscream angrily":       `"angrily" is not understood`,
		"Jazz shoots Naomi":                    "Naomi is of kind age",
		"Jazz shoots Starscream +5000":         "from -1000 to 1000",
		"Jazz hits Starscream with the dagger": `Jazz has no "Dagger"`,
		"Ivan shoots Locust with the cannon":   "needs distance",
		"Atlas shoots Locust with the cannon":  `Atlas (Mech) has no action that "shoots"`,
		"shoots Starscream":                    "which sheet",
		"Ivan gets 15":                         `"reward Ivan 15"`,
		"1000d6":                               "1 to 100 dice",
		"Jazz: attack Starscreem shooting":     "did you mean Starscream",
		"frobnicate":                           `no action "frobnicate"`,
		"Jazz frobnicates":                     `"frobnicates" is not understood`,
		"Naomi: stunt nonsense":                "the nearest of its",
		"Jazz shoots Starscream\x1b":           "control character",
		strings.Repeat("Jazz shoots ", 200):    "at most 2000",
	} {
		_, err := speech.Understand(t.Context(), seat, typed)
		require.ErrorContains(t, err, cause, typed)
		assert.LessOrEqual(t, len(fault.Suggestions(err)), 4, typed)
	}
}

// The corpus gives its meanings as strict lines.
func TestAStrictLineKeepsItsMeaning(t *testing.T) {
	for _, l := range corpus(t, "testdata/corpus*.txt") {
		if strings.HasPrefix(l.meaning, "!") || strings.HasPrefix(l.meaning, "?") {
			continue
		}
		meant, err := speech.Understand(t.Context(), l.seat, l.meaning)
		if assert.NoError(t, err, l.meaning) {
			assert.Equal(t, expected(l.seat, l.meaning), told(l.seat, meant))
		}
	}
	seat := newTable(t, text.English).as("Jazz")
	for _, typed := range []string{"hurt Drone 2", "barrier Arcee", "roll 2d6", `Naomi: test dexterity "-2"`, "Naomi: test dexterity focus=-2", "Naomi: test dexterity juggling", "rename Jazz Who?"} {
		checkLine(t, seat, typed, typed)
	}
}

func TestANegationIsNeverUnderstood(t *testing.T) {
	for _, l := range corpus(t, "testdata/corpus*.txt") {
		typed := text.T("never ", "не ").In(l.seat.Lang) + l.typed
		if meant, err := speech.Understand(t.Context(), l.seat, typed); err == nil && !strings.Contains(typed, "insert") {
			t.Errorf("%s: guessed to be %s", typed, told(l.seat, meant))
		}
	}
}

func TestSayingsNameTheirActionsArguments(t *testing.T) {
	for _, a := range recorder.Registry.Actions() {
		for _, s := range a.Speech {
			for _, name := range []rules.Word{s.Param, s.Unless, s.SettledWith} {
				_, declared := a.Params.Find(name)
				assert.True(t, declared || name == "", "%s of %v has no %s", a.Name, a.Kinds, name)
			}
			if p, _ := a.Params.Find(s.Param); p.Type == rules.Choice && !s.Value.IsZero() {
				assert.Contains(t, p.Choices, s.Value.Word(), a.Name)
			}
		}
	}
}

func crowded(t testing.TB) speech.Table {
	more := []string{"add spark Солдат", "item Солдат Ружьё skill=shooting"}
	for range 9 {
		more = append(more, "copy Солдат 50")
	}
	return newTable(t, text.Russian, more...).as(gm)
}

func TestACrowdIsNoHindrance(t *testing.T) {
	seat := crowded(t)
	require.Greater(t, len(seat.State.Sheets), 450)
	checkLine(t, seat, "солдат 317 стреляет в солдата 42 из ружья", "Солдат-317: attack Солдат-42 shooting weapon=Ружьё")
}

func BenchmarkUnderstand(b *testing.B) {
	for size, seat := range map[string]speech.Table{"table": newTable(b, text.Russian).as(gm), "crowd": crowded(b)} {
		for name, typed := range map[string]string{
			"strict":   "Джаз: атака Старскрим стрельба",
			"sentence": "Джаз стреляет в Старскрима из плазменной пушки +3",
			"question": "сколько здоровья у Джаза?",
			"typo":     "Джаз стреляет в Старскрма из плазменной пушки +3",
			"longest":  "бой " + strings.Repeat("Джаз и солдат 2 дрон 3 ", 6),
		} {
			b.Run(size+"/"+name, func(b *testing.B) {
				for b.Loop() {
					_, _ = speech.Understand(b.Context(), seat, typed)
				}
			})
		}
	}
}

// A suggestion is one tap from being recorded, so it must not drop or reverse what matters.
func TestNothingMisleadingIsSuggested(t *testing.T) {
	ru, en := newTable(t, text.Russian), newTable(t, text.English)
	for _, c := range []struct {
		seat  speech.Table
		lines []string
	}{
		{ru.as("Иван"), []string{"плачу Ольге 1 000", "плачу Ольге 2к", "покупаю лазер за 800"}},
		{ru.as("Джаз"), []string{"получил 2 аптечки", "атакую Старскрима мечом +2 +3", "бью Арси в руку мечом", "пока", "теряю ход", "// финт"}},
		{ru.as(gm), []string{"Джаз атакован Арси", "Арси атакована Старскримом", "Наоми схвачена"}},
		{en.as("Ivan"), []string{"pay Olga 1,000"}},
		{en.as(gm), []string{"end Jazz's turn now please thanks", "Jazz is attacked by Arcee", "Jazz is shot", "nice shot Starscream"}},
	} {
		for _, typed := range c.lines {
			_, err := speech.Understand(t.Context(), c.seat, typed)
			require.Error(t, err, typed)
			assert.Empty(t, fault.Suggestions(err), typed)
		}
	}
}

func TestAShortNameAndAPlainWeapon(t *testing.T) {
	seat := newTable(t, text.Russian, "add spark Скиф", "item Джаз Дубина").as("Джаз")
	checkLine(t, seat, "стреляю в Скфа из бластера", "! Джаз: attack Скиф shooting weapon=Бластер")
	checkLine(t, seat, "атака Скф бластер", "! Джаз: attack Скиф weapon=Бластер")
	checkLine(t, seat, "бью Скифа дубиной", "Джаз: attack Скиф melee weapon=Дубина")
	checkLine(t, seat, "бью Скифа из бластера", "Джаз: attack Скиф weapon=Бластер")
}
