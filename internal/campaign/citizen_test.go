package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/access"
	"letopis/internal/base/fault"
	"letopis/internal/base/text"
	"letopis/internal/view/card"
	"letopis/internal/view/forms"
	"letopis/internal/view/manual"
	"letopis/internal/view/post"
	"letopis/rules"
)

// addTavern adds testdata/tavern.yaml, with some of its text replaced.
func (tb *table) addTavern(oldNew ...string) client.Entry {
	tb.t.Helper()
	source := string(tb.file("testdata", "tavern.yaml"))
	for i := 0; i < len(oldNew); i += 2 {
		require.Contains(tb.t, source, oldNew[i])
	}
	e, err := tb.AddGame(tb.t.Context(), GameUpload{Upload: Upload{File: strings.NewReader(strings.NewReplacer(oldNew...).Replace(source))}}, "")
	require.NoError(tb.t, err)
	return e
}

// inTavern is a table where Anna plays Tom, and the GM plays Boris and Jazz.
func inTavern(t *testing.T) (gm, anna *table) {
	gm = newTable(t)
	anna = gm.as(gm.invite("Anna", "player"))
	gm.do("add spark Jazz")
	gm.addTavern()
	gm.do("add barfly Tom brawn=3 money=10", "add barfly Boris", "item Tom Stool damage=1d6+1", "handover Tom Anna")
	return gm, anna
}

func (tb *table) ownerInRussian() *table {
	other := *tb
	var err error
	other.Campaign, err = tb.engine.Campaign(tb.t.Context(), access.Owner(text.Russian), "Test")
	require.NoError(tb.t, err)
	return &other
}

func (tb *table) formOf(q forms.FormQuery) map[rules.Word]forms.Field {
	tb.t.Helper()
	form, err := tb.Form(tb.t.Context(), q)
	require.NoError(tb.t, err)
	fields := map[rules.Word]forms.Field{}
	for _, f := range form.Fields {
		fields[f.Key] = f
	}
	return fields
}

func optionLabels(f forms.Field) (labels []string) {
	for _, o := range f.Options {
		labels = append(labels, o.Label)
	}
	return labels
}

func termsOfWhy(why client.Why) (terms []string) {
	for _, term := range why.Figure.Terms {
		terms = append(terms, fmt.Sprintf("%s %+d", term.Label, term.Value))
	}
	return terms
}

func TestAFilesKindHasFormsAndButtons(t *testing.T) {
	gm, anna := inTavern(t)
	ru := gm.ownerInRussian()
	verbs, err := anna.Verbs(t.Context(), "Tom")
	require.NoError(t, err)
	var own []string
	for _, verb := range verbs {
		if verb.Own {
			own = append(own, verb.Label)
		}
	}
	assert.Equal(t, []string{"Throw a punch", "Carouse", "Try"}, own)

	punch := ru.formOf(forms.FormQuery{Actor: "Tom", Action: "Throw_Punch"})
	assert.Equal(t, "Жертва", punch["Victim"].Label)
	assert.Equal(t, []string{"Boris"}, optionLabels(punch["Victim"]))
	assert.Equal(t, "Со спины", punch["from_behind"].Label)
	assert.Len(t, punch["prop"].Options, 1)
	assert.Equal(t, "Желудок", ru.formOf(forms.FormQuery{Action: "add", Kind: "Bar_Fly"})["strength"].Label)
	edit := ru.formOf(forms.FormQuery{Actor: "Tom", Action: "adjust"})
	assert.Equal(t, "Желудок", edit["strength"].Label)
	assert.Equal(t, []string{"0"}, edit["sore head"].Value)
	assert.Equal(t, []string{"4"}, ru.formOf(forms.FormQuery{Actor: "Jazz", Action: "adjust"})["swagger"].Value)
	assert.Contains(t, optionLabels(ru.formOf(forms.FormQuery{Actor: "Tom", Action: "condition"})["name"]), "В стельку")

	preview := anna.previewOf("Tom: punch Boris")
	chances := map[string]string{}
	for _, chance := range preview.Odds.Results {
		chances[chance.Label] = chance.Fraction
	}
	assert.Equal(t, map[string]string{"Haymaker": "1/20", "Hit": "13/20", "Miss": "3/10"}, chances)
}

func TestEveryLineOfAFilesKindIsWrittenSoThatItReadsAgain(t *testing.T) {
	gm, _ := inTavern(t)
	for _, typed := range []string{
		`add barfly Olga sore_head=1 max_hp=20 strength=4 удаль=1`, "adjust Tom sore-head+=1 HP-=1 stomach=3", "adjust Jazz кураж=7",
		"Tom: throw a punch Boris prop=Stool from_behind", "Tom: carouse mugs=2", "Tom: try dash", "Jazz: boast",
		"condition Tom Cursed guard=-1 per-round.sore_head=1 stomach=1", "condition Tom dead-drunk", "condition Smoke swing=-1 presence=1",
		"item Tom Flask on-use.hp=1d4 on-use.sore_head=1 brawn=1", "Tom, Boris: try brawn",
	} {
		for _, reader := range []*table{gm, gm.ownerInRussian()} {
			first := reader.previewOf(typed)
			assert.Equal(t, first.Line, reader.previewOf(first.Line).Line, typed)
			assert.NotContains(t, first.Headline, "_", typed)
		}
	}
}

func TestAFilesKindIsToldInBothLanguages(t *testing.T) {
	gm, anna := inTavern(t)
	ru := gm.ownerInRussian()
	punch := gm.do("Tom: punch Boris prop=Stool dice=12,2")
	assert.Equal(t, "Tom swings at Boris with Stool: hit", punch.Headline)
	assert.Equal(t, []string{"Boris has 6 left"}, punch.Notes)
	told := ru.show(punch.Seq)
	assert.Equal(t, "Tom: тумак Boris предмет=Stool", told.Line)
	assert.Equal(t, "Замах", told.Rolls[0].Label)
	assert.Equal(t, "Хиты 12 → 6", told.Changes[0].Text)
	assert.Equal(t, "Tom выполняет действие «Попытка»: успех", ru.show(gm.do("Tom: try dash dice=3,4").Seq).Headline)
	assert.Equal(t, "Мастер правит анкету «Tom»: Желудок +1", ru.show(gm.do("adjust Tom strength+=1").Seq).Headline)

	gm.do("condition Tom Cornered guard=-2", "condition Dead-drunk")
	why, err := ru.Why(t.Context(), "Tom", "оборона")
	require.NoError(t, err)
	assert.Subset(t, termsOfWhy(why), []string{"Мускулы +3", "Cornered -2"})
	why, err = anna.Why(t.Context(), "Jazz", "presence")
	require.NoError(t, err)
	assert.Equal(t, []string{"Swagger +4", "Intellect +5"}, termsOfWhy(why))
	trend, err := gm.Trend(t.Context(), "Boris", "HP")
	require.NoError(t, err)
	assert.Equal(t, []client.Step{{Mention: client.Mention{Seq: punch.Seq}, From: 12, To: 6}}, trend)
	state, err := ru.State(t.Context(), Past{})
	require.NoError(t, err)
	assert.Equal(t, "В стельку", state.Scenes[0].Conditions[0].Label)

	assert.Equal(t, card.Face{Name: "Boris", Kind: "Гуляка", Conditions: []string{"В стельку"},
		Figures: []card.Figure{{Label: "Хиты", Value: 6, Max: 12}, {Label: "Оборона", Value: 10}}}, gm.cardSays(gm.cardToken("Boris"), text.Russian))
	assert.Contains(t, gm.plainPost(post.Signature{Sheet: "Jazz"}), "Defence 0 · Poise 6/6")
	assert.Contains(t, ru.plainPost(post.Entries{First: punch.Seq}), "Мускулы")
	assert.NotContains(t, gm.plainPost(post.Sheet{Name: "Tom"}), "Tab")

	for _, q := range []LogQuery{{Text: "тумак"}, {Text: "swings"}, {Text: "Throw_Punch"}, {Action: "колотить"}, {Sheet: "Boris", Action: "punch"}} {
		assert.Equal(t, []rules.Seq{punch.Seq}, gm.found(q), q)
	}
}

func TestAFilesKindIsCompletedAndDocumented(t *testing.T) {
	gm, anna := inTavern(t)
	for partial, want := range map[string]string{
		"Tom: thr": "Throw_Punch", "Tom: punch B": "Boris", "Tom: punch Boris fr": "from_behind", "add ba": "Bar_Fly", "Tom: try у": "удаль",
		"Jazz: boa": "boast", "adjust Tom Bra": "Brawn=",
	} {
		words, err := gm.Complete(t.Context(), partial)
		require.NoError(t, err)
		assert.Contains(t, words, want, partial)
	}
	words, err := gm.Complete(t.Context(), "adjust Tom sor")
	require.NoError(t, err)
	require.Len(t, words, 1)
	gm.do("adjust Tom " + words[0] + "2")

	inForce, err := anna.Rules(t.Context())
	require.NoError(t, err)
	var documented []string
	for _, action := range manual.Of(inForce, text.Russian).Actions {
		if action.Section == "Драка в таверне" {
			documented = append(documented, action.Example)
		}
	}
	assert.Equal(t, []string{"Анна: тумак Борис", "Анна: выпить", "Анна: попытка мускулы", "Анна: похвальба"}, documented)
}

func TestAFilesKindFightsBattles(t *testing.T) {
	gm, anna := inTavern(t)
	gm.do("copy Boris 2", "battle Tom Boris Boris-2 Boris-3", "Tom: punch Boris prop=Stool dice=20,6", "Boris-*: punch Tom dice=2,15,1")
	assert.EqualValues(t, 9, gm.value("Tom", "HP"))
	gm.fails(fault.CodeRefused, "Boris: punch Tom", "Boris is on the floor")
	gm.do("item Boris Tonic 2 on-use.hp=3", "item Tom Tonic")
	gm.fails(fault.CodeRefused, "Boris: consume Tonic", "Boris cannot act now")
	gm.fails(fault.CodeRefused, "Boris: give Tonic Tom", "Boris cannot act now")
	assert.Len(t, gm.previewOf("Tom: consume Tonic Boris").Changes, 3, "the tonic, his HP, and off the floor")
	anna.do(`save Tom Booze "carouse mugs=2"`, "Tom: press Booze")
	assert.EqualValues(t, 2, gm.value("Tom", "sore head"))
	end := gm.do("end")
	report := gm.ownerInRussian().plainPost(post.Battle{Entry: end.Seq})
	assert.Contains(t, report, "В стельку")
	assert.Contains(t, report, "12")
	recap := gm.ownerInRussian().plainPost(post.Recap{})
	assert.Contains(t, recap, "Tom замахивается, цель — Boris: нокаут")
	assert.Contains(t, recap, "На полу")

	assert.Equal(t, [][]string{{"Bar_Fly", "0", "floored"}}, gm.query(`SELECT kind, health, conditions FROM character_condition WHERE sheet = 'Boris'`))
	assert.Equal(t, [][]string{{"2", "4"}}, gm.query(`SELECT value, maximum FROM sheet_figures WHERE sheet = 'Tom' AND key = 'sore head'`))
	assert.Equal(t, [][]string{{"9"}}, gm.query(`SELECT value FROM sheet_figures WHERE sheet = 'Jazz' AND key = 'presence'`))
	assert.Equal(t, [][]string{{"-4", "6"}}, gm.query(`SELECT change, balance FROM ledger WHERE sheet = 'Tom'`))
	assert.Equal(t, [][]string{{"1d20", "[20]", "3", "23", "Hay_Maker"}},
		gm.query(`SELECT dice, faces, modifier, total, result FROM roll_history WHERE sheet = 'Tom' AND roll = 'swing.d20'`))
	rolls, err := gm.CSV(t.Context(), client.CSVQuery{Table: client.RollsTable}, cardOrigin, Everyone)
	require.NoError(t, err)
	assert.Regexp(t, `Swing,1d20,\[20\],20,entered by hand,"?Brawn \+3.*,23,,,Haymaker`, string(rolls.Content))
}

func TestAPlayerProposesAndKeepsAFilesKind(t *testing.T) {
	gm, anna := inTavern(t)
	proposal := anna.do(`propose "add гуляка Olga мускулы=4"`)
	assert.Equal(t, "Anna proposes: Olga enters the story (Barfly)", proposal.Headline)
	gm.do(on("accept", proposal))
	assert.Equal(t, "Anna", gm.playerOf("Olga"))
	anna.fails(fault.CodeForbidden, "adjust Tom dash+=1", "")
	gm.do("permit own-sheets=yes")
	anna.do("adjust Tom dash+=1")
	assert.EqualValues(t, 4, gm.value("Tom", "удаль"))

	punch := gm.do("Tom: punch Boris dice=5")
	gm.do(on("accept", anna.do(fmt.Sprintf(`dispute %d "amend %d from_behind" # he had turned away`, punch.Seq, punch.Seq))))
	assert.Equal(t, rules.Word("hit"), gm.show(punch.Seq).Result)
}

func TestAFilesKindLoadsFromTablesProfilesAndItsOwnPosts(t *testing.T) {
	gm, _ := inTavern(t)
	loaded := gm.load("Вид;Имя;Мускулы;Желудок;Sore head;Оборона;Кураж\nГуляка;Olga;5;7;1;13;\nИскра;Rod;;;;;8\n")
	assert.Equal(t, []string{"the column “Оборона” is left out, since the game works that value out"}, messages(loaded.Notes))
	assert.EqualValues(t, 7, gm.value("Olga", "strength"))
	assert.EqualValues(t, 8, gm.value("Rod", "swagger"))
	gm.load("Owner,Item,Damage,Brawn\nOlga,Mug,1d4+1,1\n")
	assert.EqualValues(t, 14, gm.value("Olga", "Guard_Value"))
	gm.load("[b]Имя:[/b] Федя\nМускулы: 4\nУдаль — 6\nХиты: 15/20\n")
	assert.EqualValues(t, 15, gm.value("Федя", "HP"))
	assert.EqualValues(t, 20, gm.value("Федя", "max_HP"))

	gm.do("adjust Olga hp-=3", "item Olga Vest max_hp=2", "adjust Rod poise=2")
	to := newTable(t)
	to.addTavern()
	for _, name := range []string{"Olga", "Rod"} {
		gm.postsLoadBack(to, name)
	}
}

func (tb *table) postsLoadBack(to *table, name string) {
	tb.t.Helper()
	for form, written := range tb.posts(name) {
		loaded := to.load(written)
		assert.Empty(tb.t, messages(loaded.Notes), "%s:\n%s", form, written)
		require.Equal(tb.t, tb.sheetAsShown(name), to.sheetAsShown(name), "%s:\n%s", form, written)
		to.do(fmt.Sprintf("void %d # for the next form", loaded.Seq))
	}
}
