package line_test

import (
	"maps"
	"math/rand/v2"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

func TestFormat(t *testing.T) {
	for _, c := range [][3]string{
		{"attack черный лед Depot force мод=2 melee", "Чёрный Лёд: attack Depot melee mod=2 force", "Чёрный Лёд: атака Depot ближний-бой мод=2 принудительно"},
		{"Jazz: attack Depot sneak", "Jazz: attack Depot sneak=yes", "Jazz: атака Depot из-засады"}, // a sheet is called Sneak
		{"Sneak: attack Drone 2 sneak=no", `Sneak: attack "Drone 2" sneak=no`, "Sneak: атака «Drone 2» из-засады=нет"},
		{"Drone: adjust agility-=2 flying=no", `adjust "Drone" agility-=2 flying=no`, "изменить «Drone» ловкость-=2 летает=нет"},
		{"Drone: hurt 5 from=none", "Drone: hurt 5", "Drone: получить-урон 5"},
		{"Jazz: hurt 5 from=none", "Jazz: hurt 5 from=none", "Jazz: получить-урон 5 от=нет"},
		{"condition Depot stunned", "condition Depot stunned", "состояние Depot оглушён"},
	} {
		command, err := resolve(c[0])
		require.NoError(t, err)
		assert.Equal(t, c[1], line.Format(registry, state, command.Intent, text.English))
		assert.Equal(t, c[2], line.Format(registry, state, command.Intent, text.Russian))
	}
}

func TestFormatTakesAnyIntent(t *testing.T) {
	gone := rules.Intent{Action: "attack", Actor: id(90), Kind: bot, Args: rules.Values{
		target: rules.IDValue(id(91)), "ordinal": rules.NumberValue(1), "ammo+": rules.NumberValue(3),
	}}
	assert.Equal(t, `"#90": attack "#91" ammo+=3`, line.Format(registry, state, gone, text.English))
	newer := rules.Intent{Action: "fly", Actor: id(4), Kind: cart, Args: rules.Values{"to": rules.TextValue("the moon")}}
	assert.Equal(t, `Depot: fly to="the moon"`, line.Format(registry, state, newer, text.English))
}

// said drops the arguments that Format may leave out.
func said(in rules.Intent) rules.Intent {
	in.Args = maps.Clone(in.Args)
	maps.DeleteFunc(in.Args, func(key rules.Word, v rules.Value) bool {
		return (key == "from" || key == "scene") && v.Number() == 0 && v.Text() == ""
	})
	if len(in.Args) == 0 {
		in.Args = nil
	}
	return in
}

func requireRoundTrip(t *testing.T, in rules.Intent) {
	t.Helper()
	for _, lang := range []text.Lang{text.English, text.Russian} {
		written := line.Format(registry, state, in, lang)
		if utf8.RuneCountInString(written) > line.MaxLength {
			continue
		}
		again, err := resolve(written)
		require.NoError(t, err, written)
		require.Equal(t, said(in), said(again.Intent), written)
	}
}

func TestAnyTextSurvivesFormat(t *testing.T) {
	pieces := []string{
		"a", "Ё", " ", `"`, `\`, "«", "»", "“", "”", "#", ":", "/", ",", "=", "+", "-", "−", "[", "]",
		"none", "нет", "flying", "force", "Jazz", "2", "http://x",
	}
	random := rand.New(rand.NewPCG(5, 6))
	some := func() (s string) {
		for text.Tidy(s) == "" || random.IntN(2) == 0 && len(s) < 30 {
			s += pieces[random.IntN(len(pieces))]
		}
		return text.Tidy(s)
	}
	for range 2000 {
		requireRoundTrip(t, rules.Intent{Action: "add", Args: rules.Values{
			"kind": rules.WordValue(bot), name: rules.TextValue(some()), "gear": rules.TextValue(some(), some()),
			"about": rules.TextValue(some()), "flying": rules.FlagValue(random.IntN(2) == 0),
		}})
		requireRoundTrip(t, rules.Intent{Action: condition, Args: rules.Values{name: rules.TextValue(some())}})
	}
}

func FuzzResolve(f *testing.F) {
	for _, c := range append(accepted, refused...) {
		f.Add(c[0])
	}
	f.Fuzz(func(t *testing.T, source string) {
		line.Complete(registry, state, source, text.Russian)
		command, err := resolve(source)
		if err != nil {
			require.Contains(t, []fault.Code{fault.CodeUnknown, fault.CodeInvalid, fault.CodeRefused}, fault.From(err).Code)
			return
		}
		requireRoundTrip(t, command.Intent)
	})
}
