package gamefile_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/gamefile"
	"letopis/internal/game/gamefile/spec"
	"letopis/internal/game/games"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
)

var registry = rules.NewRegistry(games.Games()...)

func problemsIn(st *rules.State, source string) (all []string) {
	_, problems := gamefile.Check(registry, st, source)
	for _, p := range problems {
		all = append(all, fmt.Sprintf("%d:%d %s", p.Line, p.Column, p.Message.In(text.English)))
	}
	return all
}

// assertProblems takes each problem's place and a part of its message, with a space between.
func assertProblems(t *testing.T, st *rules.State, source string, want ...string) {
	t.Helper()
	got := problemsIn(st, source)
	require.Len(t, got, len(want), "%s", strings.Join(got, "\n"))
	for i, one := range want {
		place, part, _ := strings.Cut(one, " ")
		assert.True(t, strings.HasPrefix(got[i], place+" "), "%s is not at %s", got[i], place)
		assert.Contains(t, got[i], part)
	}
}

func TestEveryProblemIsListedAtItsPlace(t *testing.T) {
	assertProblems(t, rules.NewState(), `game: bad
kinds:
  thing:
    feilds:
    fields:
      power: {default: 30, max: 20}
      power: 2
      d6: 1
      hit-points: {track: power, max: 3}
      сила: 1
    values:
      first: second + 1
      second: "first + сила + powr"
      luck: 2 + 1d6
      half: hit-points / 2
    status: [powre]
conditions:
  weak: {modifiers: {pwer: -1}, rounds: many}
  out: {when: power = 0}
actions:
  hit:
    for: thign
  poke:
    args: {target: shet, tool: item, foe: sheet}
    rolls: {aim: 2к6х2}
    results:
      good:
        when: natural(aym) > foe.powr
        then:
          - first += 1
          - condition foe out
          - power -= tool
          - explode
      bad:
        when: aim < 3
names:
  pover: Power
`,
		"4:5 did you mean fields", "6:24 from", "7:7 twice, first on line 6", "8:7 as dice", "9:39 remove \"max\"",
		"12:7 first → second → first", "13:31 did you mean power", "14:17 dice cannot be rolled", "15:13 write hit_points", "15:17 write hit_points",
		"16:14 did you mean power", "18:22 did you mean power", "18:41 whole number", "22:10 did you mean thing", "24:20 did you mean sheet",
		"25:21 2к6*2", "28:23 did you mean aim", "28:30 did you mean power", "30:13 worked out", "31:27 follows from",
		"32:22 tool.qty", "33:13 no effect", "35:15 last result", "37:3 did you mean power")
}

func TestSlipsOfYAMLAreExplained(t *testing.T) {
	const head = "game: g\nkinds:\n  k:\n    fields:\n"
	for source, want := range map[string][]string{
		"":                                   {"1:1 \"game\" is missing"},
		"game: g":                            {"1:1 no game in it"},
		head + "\ta: 1\n\tb: 2":              {"5:1 tab", "6:1 tab"},
		head + "      a:1":                   {"5:7 \"a: 1\""},
		head + "      a: 1\n       b: 2":     {"6:9 colon"},
		head + "      a: 1\n     b: 2":       {"6:6 line it up"},
		head + "      a: \"1\n      b: 2":    {"5:10 quote is not closed"},
		head + "      a: {track: min(1, 2)}": {"5:18 comma ends"},
		head + "      a: *none":              {"5:10 alias"},
		head + "      a: !b":                 {"5:10 in quotes"},
		head + "      a: 1\x00":              {"5:11 control character"},
		head + "      a: 1\n---\ngame: h":    {"6:1 one game"},
		head + "actions:\n  x:\n    then:\n      - note Left: {a}": {"8:9 in quotes"},
		"title: a: b\nabout: c: d\n" + head:                        {"1:9 colon", "2:9 colon"},
		"\ufeff---\n" + head + "      a: 1\n":                      nil,
		strings.ReplaceAll(head+"      a: b", "\n", "\r\n"):        {"5:10 not known"},
	} {
		t.Run(source, func(t *testing.T) { assertProblems(t, rules.NewState(), source, want...) })
	}
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	laughs := "a0: &a0 [lol, lol]\n"
	for i := range 30 {
		laughs += fmt.Sprintf("a%d: &a%d [*a%d, *a%d, *a%d]\n", i+1, i+1, i, i, i)
	}
	for name, c := range map[string]struct{ source, want string }{
		"size":    {"game: g\n#" + strings.Repeat("x", gamefile.MaxSize), "256 KiB"},
		"aliases": {laughs, "256 KiB"},
		"itself":  {"a: &a [*a]", "levels deep"},
		"nesting": {strings.Repeat("[", gamefile.MaxSize), "levels deep"},
		"formula": {"game: g\nkinds: {k: {values: {v: 1" + strings.Repeat("+1", 500) + "}}}", "1000 characters"},
	} {
		got := problemsIn(rules.NewState(), c.source)
		require.Len(t, got, 1, name)
		assert.Contains(t, got[0], c.want, name)
	}
}

func TestANameThatWouldChangeALineIsRefused(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	add(t, table, crypt(t))
	add(t, table, forum)
	table.Play("add spark Jazz\ntrack Jazz Luck 3\ncondition Jazz Rusty agility=-1")
	assertProblems(t, table.State(), `game: clash
kinds:
  ghoul:
  pirate:
    fields: {scene: 1, luck: 1}
    items: {bound: 0}
  spark:
    fields: {luck: 1, ловкость: 1, обаяние: 1}
conditions:
  rusty:
actions:
  give: {for: pirate}
  void: {for: pirate}
  attack: {for: pirate, args: {mod: 1}}
  dodge: {for: spark}
  hand: {for: pirate, was: pay}
`, "3:3 The Crypt", "5:14 already means", "6:13 already means", "8:14 Jazz has a counter", "8:23 already has", "8:36 has given",
		"10:3 home-made", "12:3 already means the action", "14:32 any action", "15:3 already means the action", "16:3 \"pay\" already means")
}

func TestANewVersionCannotTakeAHomeMadeConditionsName(t *testing.T) {
	table := inCrypt(t)
	table.Play("condition Ann Blessed to_hit=2\ncondition Poisoned guard=-1")
	assertProblems(t, table.State(), crypt(t, "  warned:\n", "  blessed:\n  warned:\n"), "40:3 home-made")
}

var mutants = flag.Int("mutants", 300, "how many changed files to check")

// Bytes at random seldom get past YAML, so this swaps and drops whole words and lines.
func TestAChangedFileIsRefusedOrPlays(t *testing.T) {
	random, sound := rand.New(rand.NewPCG(1, 6)), 0
	for i := range *mutants {
		source := []string{crypt(t), forum}[i%2]
		pieces := regexp.MustCompile([]string{`[\pL\d_]+|[^\pL\d_]+`, `.*\n`, `[^:\n]+|[:\n]`}[i%3]).FindAllString(source, -1)
		for range 1 + random.IntN(2) {
			other := []string{pieces[random.IntN(len(pieces))], "", " []", " {}", " 0", " -1"}
			pieces[random.IntN(len(pieces))] = other[max(random.IntN(12)-6, 0)]
		}
		if source = strings.Join(pieces, ""); problemsIn(rules.NewState(), source) == nil {
			playEverything(t, source)
			sound++
		}
	}
	assert.Greater(t, sound, *mutants/50)
}

func FuzzCheck(f *testing.F) {
	f.Add(crypt(f))
	f.Add(forum)
	f.Add("game: g\nkinds: {k: {fields: {a: {track: b}, b: 1}}}\nactions: {x: {args: {o: {one_of: []}}, then: [o += 1]}}")
	f.Fuzz(func(t *testing.T, source string) {
		_, problems := gamefile.Check(registry, rules.NewState(), source)
		for _, p := range problems {
			assert.NotEmpty(t, p.Message.In(text.Russian))
		}
		if problems == nil {
			playEverything(t, source)
		}
	})
}

// playEverything makes two sheets of each kind that has a game of its own, and takes each action once.
func playEverything(t *testing.T, source string) {
	t.Helper()
	st, seq := rules.NewState(), rules.Seq(1)
	play := func(in rules.Intent) {
		seq++
		verdict, err := registry.Decide(st, rules.Question{Seq: seq, Intent: in, Dice: rules.Dice{Draw: rules.DrawOnes}})
		if err == nil {
			st = verdict.State
		} else {
			require.NotContains(t, err.Error(), "after its dice were drawn")
		}
	}
	play(gamefile.Intent(source))
	require.Len(t, st.Games, 1)
	summary := gamefile.Summarize(registry, source)
	for i, kind := range summary.Kinds {
		for _, name := range []string{"A", "B"} {
			play(rules.Intent{Action: "add", Args: rules.Values{"kind": rules.WordValue(kind), "name": rules.TextValue(fmt.Sprint(name, i))}})
		}
	}
	for _, s := range st.Sheets {
		play(rules.Intent{Action: rules.ItemSource, Actor: s.ID, Kind: s.Kind, Args: rules.Values{"name": rules.TextValue("Thing")}})
		for _, name := range summary.Actions {
			if action := registry.For(st).Action(name, s.Kind); action != nil {
				play(rules.Intent{Action: name, Actor: s.ID, Kind: s.Kind, Args: anyArguments(action, st, st.Sheet(s.ID))})
			}
		}
		registry.Read(st, st.Sheet(s.ID))
	}
	play(rules.Intent{Action: "round"})
}

func anyArguments(action *rules.Action, st *rules.State, actor *rules.Sheet) rules.Values {
	args := rules.Values{rules.ForceParam.Name: rules.FlagValue(true)}
	for _, p := range action.Params {
		switch {
		case !p.Required:
		case p.Type == rules.SheetRef:
			args[p.Name] = rules.IDValue(st.Sheets[0].ID)
		case p.Type == rules.ItemRef && actor.Items != nil:
			args[p.Name] = rules.ItemValue(actor.Items[0])
		case p.Type == rules.Choice:
			args[p.Name] = rules.WordValue(p.Choices[0])
		case p.Type == rules.Number:
			args[p.Name] = rules.NumberValue(p.Max)
		}
	}
	return args
}

func TestTheReferenceShowsASoundFileAndEveryKey(t *testing.T) {
	for _, page := range []string{"game-files.md", "game-files.ru.md"} {
		written, err := os.ReadFile("../../../docs/running/" + page)
		require.NoError(t, err)
		_, example, _ := strings.Cut(string(written), "```yaml\n")
		example, _, _ = strings.Cut(example, "```")
		assert.Empty(t, problemsIn(rules.NewState(), example), page)
		playEverything(t, example)
		for _, key := range slices.Concat(spec.GameKeys, spec.KindKeys, spec.FieldKeys, spec.ConditionKeys, spec.ActionKeys, spec.ArgumentKeys) {
			assert.Regexp(t, "[`{ ]"+key+"[`:]", string(written), page)
		}
	}
}

func TestTooManyFormulasForTooManyKindsAreRefused(t *testing.T) {
	var source strings.Builder
	source.WriteString("game: g\nkinds:\n")
	for i := range 100 {
		fmt.Fprintf(&source, "  k%d: {fields: {a: 1}}\n", i)
	}
	source.WriteString("actions:\n")
	for i := range 40 {
		fmt.Fprintf(&source, "  x%d: {rolls: {r: a%s}}\n", i, strings.Repeat("+a", 400))
	}
	assertProblems(t, rules.NewState(), source.String(), "0:0 too many formulas")
}

func TestAnActionTakesNoWordThatSentencesAboutItsKindUse(t *testing.T) {
	table := ruletest.New(t, games.Games()...)
	table.Play("add blank Tom\ntrack Tom Luck 1")
	assertProblems(t, table.State(), `game: g
kinds: {rogue: }
actions:
  energy: {for: spark}
  shoots: {for: spark}
  status: {for: blank}
  luck: {for: blank}
  sneer: {for: spark}
  help: {for: rogue}`, `4:3 already use "energy"`, `5:3 already use "shoots"`, `6:3 already use "status"`, `7:3 already use "luck"`)
}

func TestAFormerIDIsNobodysID(t *testing.T) {
	assertProblems(t, rules.NewState(), `game: g
kinds:
  hero:
    fields:
      might: {was: str}
      cash: {was: money}
  beast: {fields: {str: 1}}`, `5:7 beast still has "str"`, `6:7 still has "money"`)
}
