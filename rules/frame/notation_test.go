package frame_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/frametest"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/frame"
)

func written(tb *ruletest.Table, name string, lang text.Lang) string {
	return tb.Registry().Kind(frame.Kind).Notation(tb.State(), tb.Sheet(name), lang)
}

// requireRoundTrip pastes a frame back in both languages, with its line breaks and without.
func requireRoundTrip(t *testing.T, tb *ruletest.Table, name string) {
	t.Helper()
	for _, lang := range []text.Lang{text.English, text.Russian} {
		want := written(tb, name, lang)
		for _, post := range []string{want, strings.ReplaceAll(want, "\n", " ")} {
			again := newTable(t, "")
			again.Do("add frame Copy notation=" + post)
			require.Equal(t, want, written(again, "Copy", lang), post)
			for _, key := range []rules.Word{"grid", "cpu", "engines", "psi", "armor", "shield", "heat", "arms"} {
				require.Equal(t, tb.Value(name, key), again.Value("Copy", key), key)
			}
		}
	}
}

const battered = `Armor: 1/2
Shield: 0
Heat Capacity: 6
Heat Dissipation: 0
Heat: 4

Grid: 4/5
1: [Laser Rifle] (1)
2: [Laser Rifle] (1)
3: [!!][Shield Emitter]
4: [1/2][!!][Shield Emitter]
5: [0/2][!!][Shield Emitter]

CPU: 0/2
1: [0/2][X][F][Core]
2: [0/2][!!][F][Core]

Engines: 2
1: [Empty]
2: [1/2][Empty]

Psi: 2
1: [Empty]
2: [Empty]

Arms: 2
1: [Laser Rifle] (2)
2: [Empty]

[Core][F]
Size: 2 CPU

[Laser Rifle][Arm]
Size: 2 Grid OR 1 Arm
Cost: 1 Grid
Heat: 2
Damage: 3 Thermal
Quantity: 3

[Shield Emitter]
Size: 3 Grid
Mend: 2 Shield`

func TestNotationHasEveryMark(t *testing.T) {
	tb := newTable(t, wasp+`
		item Wasp "Laser Rifle" qty=3 cost=1 pool=grid heat=2 damage=3 type=thermal
		item Wasp "Shield Emitter" mend=2 part=shield
		item Wasp Core size="2 CPU" fixed
		item Wasp Cargo
		Wasp: install "Laser Rifle" arms
		Wasp: install Core
		damage Wasp 3 thermal slots=5,4
		damage Wasp 1 kinetic slots=auto
		Wasp: turn
		damage Wasp 6 electromagnetic slots=2,1,1
		adjust Wasp armor.max=2 armor=1 heat=4`)
	assert.Equal(t, battered, written(tb, "Wasp", text.English))
	requireRoundTrip(t, tb, "Wasp")
}

func TestPastedMarksHaveTheirEffects(t *testing.T) {
	tb := newTable(t, "")
	tb.Do("add frame Wasp notation=" + battered)
	tb.Play(`
		? Wasp +disabled destroyed.cpu.1=1 destroyed.cpu.2=0 armor=1 "item:Laser Rifle=3"
		mend Wasp
		? Wasp armor=2 +destroyed -offline
		! Wasp: use Core
		! Wasp: uninstall Core
		adjust Wasp pool.grid=1
		Wasp: use "Laser Rifle" copy=2
		= damage=3
		? Wasp heat=6 pool.grid=0`)
}

func TestAnyNameSurvivesTheNotation(t *testing.T) {
	for _, name := range []string{
		"X", "f", "Empty", "Arm", "Grid", "b", "1/2", "!!", "-", "Mk [2]", "Jet (2)", `"Hammer"`, `"Big" Gun`, `a\`, "a | b", "**",
		"color=red", "R&amp;D", "<b>", "Size: 2 Grid", "Щит «Эгида»", "#1 gun", "]", `"]`, "a\u200bb", "`",
	} {
		quoted := strings.ReplaceAll(strconv.Quote(name), `\u200b`, "\u200b")
		tb := newTable(t, wasp)
		tb.Do(fmt.Sprintf(`item Hornet %s size="1 Psi" qty=2`, quoted))
		tb.Do("Hornet: install " + quoted)
		tb.Do("Hornet: install " + quoted)
		requireRoundTrip(t, tb, "Hornet")
	}
}

const plainPost = `Grid: 5
1: [Laser Rifle]
2: [Laser Rifle]
3: [Shield Emitter]
4: [1/2][Shield Emitter]
5: [0/2][Shield Emitter]
CPU: 2
Engines: 2
Psi: 2
Armor: 1
Heat Capacity: 6
Arms: 2
1: [Club]
2: [Empty]`

// posts all mean the same as plainPost.
var posts = map[string]string{
	"Windows line breaks and no-break spaces": strings.NewReplacer("\n", " \r\n\r\n\t", " ", "\u00a0", ":", ":\u200b\u200e").Replace(plainPost),
	"one line": strings.ReplaceAll(plainPost, "\n", " "),
	"HTML":     "<p>" + strings.NewReplacer("\n", "<br />", "Grid", `<span style="color: red">Grid</span>`, ": [", ":&nbsp;[").Replace(plainPost) + "</p>",
	"Markdown": "```\n> " + strings.NewReplacer("\n", "\n> - ", "Grid:", "## **Grid:**", "[", `\[`, "]", `\]`).Replace(plainPost) + "\n```",
	"BBCode and talk": `[quote="Ivan"][size=150][b]"Wasp", hull #7[/b][/size][img]https://forum.example/w.png[/img]
Psi is not my strong side, and 2 hits hurt.
[color=#f00]Armor[/color] - 1, Heat Capacity = 6
[spoiler=Systems][b]Grid[/b][list][*]1: [[i]Laser Rifle[/i]][*]2: [laser rifle][*]3: [Shield Emitter][/list]
4: [Shield Emitter] [1/2] ouch
5: [0 / 2] [Shield Emitter]
1. Remember to vent.
CPU (2); Engines 2; Psi: 2/2
[Arms]
1) [Club]
2) [ ][/spoiler][/quote]`,
	"numbers first, and the heading counts working slots": `Grid 4, CPU 2, Engines 2, Psi 2, Armor 1, Capacity 6, Arms 2
Grid:
1-2: [Laser Rifle]
3: [Shield Emitter]
4: [1/2][Shield Emitter]
5: [0/2][Shield Emitter]
[Arm][Club]`,
	"Russian, with no brackets": `Мех «Оса». Броня: 1
Теплоёмкость — 6
Энергосеть
1. Laser Rifle
2. Laser Rifle
3. Shield Emitter
4. [1/2] Shield Emitter
5. Shield Emitter [0/2]
ЦПУ: 2, Двигатели: 2, Пси-усилитель: 2
Руки
1. Club
2. пусто`,
	"a table": `| Grid | 5 |
| 1 | [Laser Rifle] |
| 2 | [Laser Rifle] |
| 3 | [Shield Emitter] |
| 4 | [1/2][Shield Emitter] |
| 5 | [0/2][Shield Emitter] |
| CPU | 2 | Engines | 2 | Psi | 2 | Armor | 1 | Heat Capacity | 6 |
| Arms | 2 |
| 1 | [Club] |`,
	"in quotes, with a note": `"` + plainPost + `" # from the thread`,
}

func TestPostsAsPeopleWriteThem(t *testing.T) {
	want := newTable(t, "")
	want.Do("add frame Wasp notation=" + plainPost)
	want.Play(`? Wasp grid=4 grid.4=1 cpu=2 armor=1 capacity=6 arms=2 arms.1=1 item:Club=1 "item:Laser Rifle=1" +failing`)
	for name, post := range posts {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "")
			tb.Do("добавить фрейм Wasp нотация=" + post)
			assert.Equal(t, written(want, "Wasp", text.English), written(tb, "Wasp", text.English))
		})
	}
}

// TestAFormKeepsThePost covers the structured form of a line, and the line that the log then shows.
func TestAFormKeepsThePost(t *testing.T) {
	for name, post := range posts {
		if strings.HasPrefix(post, `"`) {
			continue // a form's field is never quoted
		}
		typed, sent := newTable(t, ""), newTable(t, "")
		l, err := line.Compose("", "add", map[string][]string{"kind": {"frame"}, "name": {"Wasp"}, "notation": {post}, "heat": {"2"}}, "")
		require.NoError(t, err, name)
		command, err := l.Resolve(sent.Registry(), sent.State())
		require.NoError(t, err, name)
		shown := line.Format(sent.Registry(), sent.State(), command.Intent, text.Russian)
		assert.Equal(t, typed.Do("add frame Wasp heat=2 notation="+post).Intent, sent.Do(shown).Intent, name)
	}
}

const rest = "add frame Wasp cpu=1 engines=1 psi=1 capacity=4 notation="

func TestPasteDetails(t *testing.T) {
	ruletest.Run(t, `
case What is not understood is told
`+rest+`[Wasp] | Grid: 2 | Pilot: Ivan, 31 | Shield: +2
= note~"Pilot: Ivan, 31" note~"Shield: +2" note~[Wasp]
? Wasp shield=0 item:Wasp=0

case The line's own fields win
add frame Wasp grid=3 notation=Grid 2 CPU 1 Engines 1 Psi 1 Heat: 3/8
? Wasp grid=3 grid.3=2 heat=3 capacity=8

case A stated size splits slots into copies
`+rest+`Grid | 1-4: [Laser] | [Laser] | Size: 2 Grid / 1 Arm
? Wasp item:Laser=2

case Copies are numbered inside the brackets or after, and the Cyrillic X counts
`+rest+`Grid | 1: [Jet (1)] | 2: [Х][Jet](2)
? Wasp item:Jet=2 grid=2 +destroyed
Wasp: use Jet copy=1
! Wasp: use Jet copy=2

case Heat after a slot is the frame's, and after a size the system's
`+rest+`Grid | 1: [Jet] | Size: 1 Grid | Heat: 2 | 2: [Fan] | Heat: 3
? Wasp heat=3
Wasp: use Jet
? Wasp heat=5

case A mark before a name is not the last slot's
`+rest+`Grid 1: [Jet] [F][Core] Size: 1 CPU
Wasp: uninstall Jet
Wasp: install Core
! Wasp: uninstall Core
`, games...)
}

var badPosts = map[string]string{
	"hello":                                   "grid needs a value",
	"1: [Laser]":                              "no heading above it",
	"Grid | 1: [Laser] | 1: [Jet]":            "Grid 1 twice",
	"Grid | 0: [Laser]":                       "slots go from 1 to 20",
	"Grid | 1-999: [Laser]":                   "slots go from 1 to 20",
	"Grid: 99999999999999999999999":           "must be from 1 to 20",
	"Grid: 2 | 3: [Laser]":                    "gives Grid as 2, but lists 3 slots",
	"Grid: 1/2":                               "gives Grid as 1/2, but lists 2 slots, of which 2 work",
	"Grid: 2 | Grid: 3":                       "two different values",
	"Grid | 1: [3/2][Laser]":                  "cannot read Grid 1",
	"Grid | 1: [Arm][Laser]":                  "cannot read Grid 1",
	"Grid 1 | Arms | 1: [1/2][Laser]":         "cannot read Arms 1",
	"Grid 1: Laser Armor: 2":                  "cannot read Grid 1",
	"Grid | 1: [Laser] | Size: 2 Grid":        "its size is 2 Grid",
	"Grid | 1: [Jet] (1) | 2-3: [Jet] (2)":    "its size is 1 Grid",
	"Grid | 1: [Laser] | Size: huge":          `cannot read the size "huge"`,
	"Grid | 1: [Laser] | Cost: 500":           "Cost must be from 0 to 20",
	"Grid | 1: [Laser] | Damage: 3":           "needs type=",
	"Grid | 1: [A] (1) | 2: [A] (2) | Qty: 1": "but installs 2",
	"Grid 1 | [Arm][Club]":                    "in Arms, and there are 0",
	"Grid 1 | [X][Club]":                      "in no slot or arm",
	"Grid | 1: [12]":                          "cannot be a name",
	"Grid 1 \x1b[31m":                         "U+001B",
	`"Grid 1`:                                 "not closed",
}

func TestBadPostsAreRefused(t *testing.T) {
	refused := func(source, want string) {
		tb := newTable(t, "")
		_, err := tb.Try(source)
		require.ErrorContains(t, err, want, "%.80s", source)
		assert.Empty(t, tb.State().Sheets)
	}
	for post, want := range badPosts {
		refused(rest+post, want)
	}
	refused(rest+"Grid | 1: ["+strings.Repeat("a", 61)+"]", "1 to 60 characters")
	refused(rest+strings.Repeat("я", rules.MaxNotation+1), "at most 16000")
	refused(rest+`"Grid 1" # `+strings.Repeat("a", 2000), "at most 2000")
	refused(rest+"\"Grid 1\"\nadd frame Hornet", "U+000A")
	var names strings.Builder
	for i := range rules.MaxItems + 1 {
		fmt.Fprintf(&names, "[Gun %d]\n", i)
	}
	refused(rest+names.String(), "more than 200")
	refused("add spark Jazz notation=Grid 1", "has no notation")
}

func TestTheLargestFrameFitsItsNotation(t *testing.T) {
	var post strings.Builder
	for _, place := range []string{"Grid", "CPU", "Engines", "Psi", "Arms"} {
		fmt.Fprintln(&post, place)
		for n := 1; n <= 20; n++ {
			fmt.Fprintf(&post, "%d: [%s Autocannon Mk %d]\nCost: 1\nHeat: 2\nDamage: 3 EM\n", n, place, n)
		}
	}
	tb := newTable(t, "")
	tb.Do("add frame Titan capacity=1000 notation=" + post.String())
	require.Len(t, tb.Sheet("Titan").Items, 100)
	requireRoundTrip(t, tb, "Titan")
}

// FuzzPaste shows that any text is refused with a reason or makes a sound frame, whose notation reads back.
func FuzzPaste(f *testing.F) {
	f.Add(battered)
	for _, post := range posts {
		f.Add(post)
	}
	for post := range badPosts {
		f.Add(post)
	}
	f.Fuzz(func(t *testing.T, post string) {
		tb := newTable(t, "")
		if _, err := tb.Try("add frame Wasp capacity=4 notation=Grid 1 CPU 1 Engines 1 Psi 1\n" + post); err != nil {
			if _, err = tb.Try("add frame Wasp notation=" + post); err != nil {
				require.Contains(t, []fault.Code{fault.CodeInvalid, fault.CodeRefused, fault.CodeUnknown}, fault.From(err).Code)
				return
			}
		}
		frametest.RequireSound(t, tb.Registry(), tb.State(), tb.Sheet("Wasp"))
		requireRoundTrip(t, tb, "Wasp")
	})
}
