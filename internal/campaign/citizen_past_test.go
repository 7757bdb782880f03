package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/base/fault"
	"letopis/internal/view/forms"
	"letopis/internal/view/post"
	"letopis/rules"
)

func TestThePastIsReadByTheVersionOfItsTime(t *testing.T) {
	gm, _ := inTavern(t)
	ru := gm.ownerInRussian()
	punch := gm.do("Tom: punch Boris from_behind dice=8,2")
	gm.addTavern("Guard_Value", "Dodging", "{en: Guard, ru: Оборона}", "{ru: Увёртки}", "from_behind", "sly", "Throw_Punch", "slap", "8 + Brawn", "12 + Brawn")

	then := Past{At: punch.Seq}
	sheet, err := ru.Sheet(t.Context(), "Boris", then)
	require.NoError(t, err)
	assert.Contains(t, encoded(t, sheet.Figures), `"key":"Guard_Value","label":"Оборона"`)
	why, err := ru.WhyAt(t.Context(), "Boris", "оборона", then)
	require.NoError(t, err)
	assert.EqualValues(t, 10, why.Figure.Value)
	assert.Contains(t, ru.plainPost(post.Sheet{Name: "Boris", Past: then}), "Оборона 10")
	assert.Equal(t, "Tom: тумак Boris со-спины", ru.show(punch.Seq).Line)
	assert.Equal(t, []string{"yes"}, gm.formOf(forms.FormQuery{Action: "amend", Entry: punch.Seq})["from_behind"].Value)
	assert.Equal(t, []rules.Seq{punch.Seq}, gm.found(LogQuery{Action: "Throw_Punch"}))

	gm.do(on("amend", punch) + " from_behind=no mod=-2 # he saw it coming")
	assert.Equal(t, rules.Word("miss"), gm.show(punch.Seq).Result)
	rolls, err := ru.CSV(t.Context(), client.CSVQuery{Table: client.RollsTable}, cardOrigin, Everyone)
	require.NoError(t, err)
	assert.Contains(t, string(rolls.Content), "Замах")
}

func TestASheetWhoseKindIsGoneSaysSoAndStopsNothing(t *testing.T) {
	gm, anna := inTavern(t)
	punch := gm.do("track Tom Luck 3", "battle", "Tom: punch Boris dice=12,2")
	next := gm.addTavern("Bar_Fly", "Regular", "Barfly", "Regular")

	sheet, err := anna.Sheet(t.Context(), "Tom", Past{})
	require.NoError(t, err)
	require.Len(t, sheet.Notes, 1)
	assert.Contains(t, sheet.Notes[0], "No game in play has the kind “Bar_Fly”")
	assert.Equal(t, map[rules.Word]int64{"money": 10, "luck": 3}, sheet.Values)
	anna.fails(fault.CodeRefused, "Tom: punch Boris", "which no game in play has now")
	assert.Equal(t, "Tom swings at Boris: hit", anna.show(punch.Seq).Headline)
	_, err = anna.Table(t.Context())
	require.NoError(t, err)
	_, err = anna.AllVerbs(t.Context(), "Tom", "")
	require.NoError(t, err)
	gm.do("round", "Tom: roll 1d6", "adjust Tom luck+=1 money+=1", "Jazz: check perception", "end")
	assert.NotEmpty(t, gm.plainPost(post.Recap{}))

	gm.do(on("void", next) + " # keep the old name")
	assert.EqualValues(t, 7, gm.value("Boris", "HP"))
}

func TestEntriesOfAVoidedGameStillRead(t *testing.T) {
	gm := newTable(t)
	added := gm.addTavern()
	gm.do("add barfly Tom brawn=3")
	tried := gm.do("Tom: try dash dice=1,2")
	gm.do(on("void", added) + " # another game")
	ru := gm.ownerInRussian()
	assert.Equal(t, events.Lapsed, ru.show(tried.Seq).Status)
	assert.Equal(t, "Tom: попытка удаль", ru.show(tried.Seq).Line)
}
