package line_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/rules"
)

func resolve(source string) (line.Command, error) {
	l, err := line.Parse(source)
	if err != nil {
		return line.Command{}, err
	}
	return l.Resolve(registry, state)
}

// brief writes a command as "ACTION ACTOR ARGS [DICE] POST", less what it lacks.
func brief(c line.Command) string {
	parts := []string{string(c.Intent.Action)}
	if !c.Intent.Actor.IsZero() {
		parts = append(parts, c.Intent.Actor.String())
	}
	if c.Intent.Args != nil {
		args, _ := json.Marshal(c.Intent.Args)
		parts = append(parts, strings.NewReplacer(`\"`, `"`, `"`, "").Replace(string(args)))
	}
	if c.Dice != nil {
		parts = append(parts, fmt.Sprint(c.Dice))
	}
	return strings.TrimSpace(strings.Join(append(parts, c.Post), " "))
}

var accepted = [][2]string{
	{"Jazz: attack Drone shooting sneak mod=-2 dice=4,5 # a: b=c", "attack 2 {mod:-2,skill:shooting,sneak:1,target:5} [4 5]"},
	{"attack jz Depot", "attack 2 {target:4}"},
	{"Jazz:attack mod = −2 dice=4, 5 skill=melee Depot", "attack 2 {mod:-2,skill:melee,target:4} [4 5]"},
	{"Jazz: attack Depot, melee, mod=+-2, sneak=no", "attack 2 {mod:-2,skill:melee,sneak:0,target:4}"},
	{"черный \t\u00a0лед: АТАКА Drone 2 ближний бой из засады мод=–1", "attack 3 {mod:-1,skill:melee,sneak:1,target:6}"},
	{"Jazz: attack «Чёрный Лёд» sneak=да", "attack 2 {sneak:1,target:3}"},
	{"Jazz: attack target=черный лед sneak", "attack 2 {sneak:1,target:3}"},
	{"Jazz: attack Sneak sneak", "attack 2 {sneak:1,target:9}"},
	{"Jazz: attack Depot weapon=laser rifle melee", "attack 2 {skill:melee,target:4,weapon:[11,Laser Rifle]}"},
	{"Jazz: attack Depot weapon=нет sneak=none", "attack 2 {sneak:0,target:4,weapon:[]}"},
	{`"R2:\"D2\", #1": attack “Drone”`, "attack 8 {target:5}"},
	{"Depot: атака", "ram 4"},
	{"Jazz: получить урон 5 от=нет", "hurt 2 {amount:5,from:0}"},
	{"hurt Drone 2 2 from=12", "hurt 6 {amount:2,from:12}"},
	{`hurt "Drone" 2`, "hurt 5 {amount:2}"},
	{"Jazz: buy Depot spare wheel melee", "buy 2 {item:[12,Spare Wheel],skill:melee,target:4}"},
	{"Jazz: buy item=spare wheel Depot 3", "buy 2 {item:[12,Spare Wheel],qty:3,target:4}"},
	{"battle", "battle"},
	{"battle Drone 2 Jazz, Drone черный лед scene=old mine", "battle {scene:20,sheets:[6,2,5,3]}"},
	{"battle sheets=Drone 2, Depot sneak scene=main", "battle {scene:1,sheets:[6,4],sneak:1}"},
	{"roll 3d6 + 2 [a, b: c=#1] -1", "roll {terms:3d6 + 2 [a, b: c=#1] -1}"},
	{"roll Jazz 2к6+5 force", "roll 2 {force:1,terms:2к6+5}"},
	{"roll d6 post=https://forum.example/t?id=4,5#p2 # note", "roll {terms:d6} https://forum.example/t?id=4,5#p2"},
	{"condition Jazz оглушен", "condition 2 {name:stunned}"},
	{"condition Smoke#2", "condition {name:Smoke#2}"},
	{"condition name=Depot", "condition {name:Depot}"},
	{`condition Jazz "force"`, "condition 2 {name:force}"},
	{"add bot «Отряд  «Альфа»» agility=3 flying gear=a, «b c»", "add {agility:3,flying:1,gear:[a,b c],kind:bot,name:Отряд «Альфа»}"},
	{`add agility=3 bot "none" about="x \\ y"`, `add {about:x \\ y,agility:3,kind:bot,name:none}`},
	{"adjust Jazz agility -= 20 hit_points=4 flying=no gear=none", "adjust 2 {agility+:-20,flying:0,gear:[],hit-points:4}"},
	{"Jazz: изменить ловкость+=1", "adjust 2 {agility+:1}"},
	{`insert before=7 "Jazz: hurt 5 # late" # why`, "insert {before:7,line:Jazz: hurt 5 # late}"},
}

func TestResolve(t *testing.T) {
	for _, c := range accepted {
		command, err := resolve(c[0])
		if assert.NoError(t, err, c[0]) {
			assert.Equal(t, c[1], brief(command), c[0])
		}
	}
}

var refused = [][2]string{
	{"", "invalid: the line names no action"},
	{"Jazz: # note", "invalid: the line names no action"},
	{": attack", "invalid: a sheet's name must come before"},
	{"roll d6\n", "invalid: a line cannot hold the control character U+000A"},
	{"roll d6 # \u202e", "invalid: a line cannot hold the control character U+202E"},
	{"roll \xff", "invalid: the line is not UTF-8"},
	{"roll d6 #" + strings.Repeat("я", 1992), "invalid: a line has at most 2000 characters, and this has 2001"},
	{"add bot «Jazz", "invalid: the quote « is not closed with »"},
	{"battle Jazz,", "invalid: a comma needs"},
	{"battle Jazz,,Drone", "invalid: a comma needs"},
	{"roll d6 mod= dice=3", "invalid: mod needs a value"},
	{"roll d6 mod", "invalid: mod needs a value"},
	{"=3", "invalid: an argument's name"},
	{"Jazz: atack Drone", `unknown: there is no action "atack"; did you mean attack?`},
	{"Jaz: attack Drone", `unknown: there is no sheet "Jaz"; did you mean Jazz, Jazz Drone?`},
	{"condition Jaz Rust", `unknown: there is no sheet "Jaz"; did you mean Jazz, Jazz Drone?`},
	{"battle Jazz Depo", `unknown: there is no sheet "Depo"; did you mean Depot?`},
	{"battle scene=Mine", `unknown: there is no scene "Mine"; did you mean Main, Old Mine?`},
	{"Jazz: attack Drone snek", `unknown: attack has no argument "snek"; did you mean sneak?`},
	{"Jazz: attack Drone wepon=Laser Rifle", `unknown: attack has no argument "wepon"; did you mean weapon?`},
	{"Jazz: attack Drone ordinal=1", `unknown: attack has no argument "ordinal"`},
	{"add cart Van agility=3", `unknown: add has no argument "agility"`},
	{"Jazz: hurt 3 dice=4", `unknown: hurt has no argument "dice"`},
	{"Depot: attack Jazz", "refused: Depot is of kind cart, which has no action attack; that is for: bot"},
	{"Jazz: attack Drone weapon=Lazer", `refused: Jazz has no "Lazer"; did you mean Laser?`},
	{"Jazz: buy item=Laser Depot", `refused: Depot has no "Laser"`},
	{"Jazz: battle", `invalid: battle is for the whole table`},
	{"attack", `invalid: attack needs a sheet`},
	{"Jazz: attack", "invalid: attack needs target"},
	{"Jazz: attack none", "invalid: attack needs target"},
	{"add agility=3", "invalid: add needs kind, one of: bot, cart"},
	{"Jazz: attack Drone mele", `invalid: skill cannot be "mele" (choices: melee, shooting); did you mean melee?`},
	{"Jazz: attack Drone sneak=maybe", `invalid: sneak cannot be "maybe" (choices: yes, no)`},
	{"Jazz: attack Drone sneak sneak=no", "invalid: sneak is given twice"},
	{"adjust Jazz agility=1 agility+=1", "invalid: agility is given twice"},
	{"battle Jazz jz", "invalid: Jazz is listed twice"},
	{"roll d6 mod=1,2", "invalid: mod takes one value"},
	{"roll d6 mod+=1", "invalid: mod cannot take +="},
	{"roll d6 dice=0", "invalid: dice must be from 1 to 1000, not 0"},
	{"roll 3d6 +", `invalid: the formula "3d6 +" stops short`},
	{"roll d6 post=javascript:alert(1)", "invalid: post takes an http or https address"},
	{"Jazz: hurt 1.5", `invalid: amount takes a whole number, not "1.5"`},
	{"Jazz: hurt 5 from=0", `invalid: from takes an entry's number`},
	{"adjust Jazz agility-=-99999999999999999999", "invalid: agility must be from -1000000000000 to 1000000000000"},
	{"Jazz: buy Depot Spare Wheel 10", "invalid: qty must be from 1 to 9, not 10"},
	{"Jazz: buy Drone Laser", "invalid: Drone is of kind bot, and target takes: cart"},
	{"add bot " + strings.Repeat("я", 61), "invalid: name must have 1 to 60 characters, and this has 61"},
	{"add bot Black Ice agility=3", `invalid: if name has several words, put it in quotes: "Black Ice"`},
	{"add bot Van about=a red one", `invalid: if about has several words, put it in quotes: "a red one"`},
	{"battle Jazz Drone", `invalid: this could mean "Jazz Drone" or "Jazz"`},
	{"hurt Drone 2", `invalid: this could mean "Drone 2" or "Drone"`},
}

func TestBadLines(t *testing.T) {
	for _, c := range refused {
		_, err := resolve(c[0])
		if assert.Error(t, err, c[0]) {
			coded := fault.From(err)
			assert.Contains(t, string(coded.Code)+": "+coded.Error(), c[1], c[0])
			assert.Regexp(t, "^[^{}]*[а-я][^{}]*$", coded.Message.In(text.Russian), c[0])
		}
	}
}

func TestParseKeepsTheNote(t *testing.T) {
	l, err := line.Parse(`Black  Ice : hurt 5 #  said "so # and so `)
	require.NoError(t, err)
	assert.Equal(t, []string{"Black Ice", "hurt", `said "so # and so`}, []string{l.Actor, l.Verb, l.Note})
}

func TestChanges(t *testing.T) {
	amend := words.Word("amend", "Amend", "Исправить")
	for _, c := range [][3]string{
		{"Jazz: attack Drone", "amend 12 target=Drone 2 sneak dice=3", "attack {sneak:1,target:6} [3]"},
		{"Jazz: attack Drone", "исправить 12 weapon=Laser sneak=no", "attack {sneak:0,weapon:[10,Laser]}"},
		{"Drone: attack Depot", "amend 12 weapon=Laser actor=Jazz", "attack 2 {weapon:[10,Laser]}"},
		{"Jazz: buy Depot Spare Wheel", "amend 12 item=spare wheel", "buy {item:[12,Spare Wheel]}"},
		{"add bot Van", "amend 12 agility=4 flying", "add {agility:4,flying:1}"},
		{"adjust Jazz agility=1", "amend 12 hit-points=2", "adjust {hit-points:2}"},
		{"Jazz: attack Drone", "amend 12 melee", `write the change as key=value; "melee" is not a flag of attack`},
		{"Jazz: attack Drone", "amend 12 target=none", "attack needs target"},
		{"Jazz: attack Drone", "amend 12 actor=Depot", "Depot is of kind cart, which has no action attack; that is for: bot"},
		{"battle", "amend 12 actor=Jazz", `battle has no argument "actor"`},
	} {
		target, err := resolve(c[0])
		require.NoError(t, err)
		l, err := line.Parse(c[1])
		require.NoError(t, err)
		first, rest := l.CutOperand()
		assert.True(t, l.Is(amend) && !l.Is(roll))
		assert.Equal(t, "12", first)
		if changes, err := rest.Changes(registry, state, target.Intent); err != nil {
			assert.EqualError(t, err, c[2], c[1])
		} else {
			assert.Equal(t, c[2], brief(changes), c[1])
		}
	}
}

func TestComposeReadsNoSyntax(t *testing.T) {
	l, err := line.Compose(`R2:"D2", #1`, "adjust", map[string][]string{
		"agility-": {"2"}, "about": {`a, "b" # c=d`}, "gear": {"none", "x,y"}, "flying": {"yes"}, "money": {},
	}, "why # not")
	require.NoError(t, err)
	command, err := l.Resolve(registry, state)
	require.NoError(t, err)
	assert.Equal(t, "why # not", l.Note)
	assert.Equal(t, rules.Intent{Action: "adjust", Actor: id(8), Kind: bot, Args: rules.Values{
		"agility+": rules.NumberValue(-2), "about": rules.TextValue(`a, "b" # c=d`), "gear": rules.TextValue("none", "x,y"),
		"flying": rules.FlagValue(true), "money": {},
	}}, command.Intent)

	_, err = line.Compose("", "roll", map[string][]string{"terms": {"d6\x1b"}}, "")
	assert.True(t, fault.Is(err, fault.CodeInvalid))
}

func TestUsage(t *testing.T) {
	assert.Equal(t, "SHEET: attack TARGET [SKILL] [weapon=ITEM] [mod=N] [dice=N,…] [scene=SCENE] [sneak] [secret] [force]",
		line.Usage(registry.Action("attack", bot), text.English))
	assert.Equal(t, "изменить АНКЕТА [ключ=значение…] [принудительно]", line.Usage(registry.Action("adjust", bot), text.Russian))
	assert.Equal(t, "battle [SHEETS…] [scene=SCENE] [sneak]", line.Usage(registry.Action("battle", ""), text.English))
}

func TestComplete(t *testing.T) {
	for partial, want := range map[string][]string{
		"a":                            {"add", "adjust", "attack"},
		"dep":                          {"Depot:"},
		"Depot: r":                     {"ram", "roll"},
		"adjust Dr":                    {`"Drone 2"`, "Drone"},
		"Jazz: buy ":                   {"Depot"},
		"Jazz: attack Depot s":         {"shooting", "sneak", "secret"},
		"Jazz: attack Depot w":         {"weapon="},
		"Jazz: attack Depot weapon=la": {`weapon="Laser Rifle"`, "weapon=Laser"},
		"add bot Van ag":               {"agility="},
		"Nobody: attack ":              nil,
		"Jazz: attack Depot # a s":     nil,
	} {
		assert.ElementsMatch(t, want, line.Complete(registry, state, partial, text.English), partial)
	}
	assert.Equal(t, []string{"стрельба"}, line.Complete(registry, state, "Jazz: атака Depot ст", text.Russian))
}
