package table_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"letopis/internal/base/text"
	"letopis/internal/game/line"
	"letopis/internal/testkit/ruletest"
	"letopis/rules"
	"letopis/rules/spark"
	"letopis/rules/table"
)

func storyTable(t *testing.T) *ruletest.Table {
	tb := ruletest.New(t, table.Game(), spark.Game())
	tb.Play(`
add spark Jazz
add spark Bee
item Jazz "Med kit" 2
scene Mine`)
	return tb
}

func TestEitherPartOfADescriptionChangesAlone(t *testing.T) {
	tb := storyTable(t)
	sheet := func() rules.Description { return tb.State().SheetNamed("Jazz").About }
	item := func() rules.Description { return tb.State().SheetNamed("Jazz").Items[0].About }
	scene := func() rules.Description { return tb.State().SceneNamed("Mine").About }
	for _, step := range []struct {
		line       string
		of         func() rules.Description
		text, note string
	}{
		{`describe Jazz "Born in Iacon." gm="A spy."`, sheet, "Born in Iacon.", "A spy."},
		{`Jazz: describe "One.\n\nTwo: C:\\new"`, sheet, "One.\n\nTwo: C:\\new", "A spy."},
		{`описать Jazz «Раз.\nДва.»`, sheet, "Раз.\nДва.", "A spy."},
		{`describe Jazz gm=none`, sheet, "Раз.\nДва.", ""},
		{`describe Jazz none gm=Loyal`, sheet, "", "Loyal"},
		{`describe Jazz "none"`, sheet, "none", "Loyal"},
		{`describe Jazz ""`, sheet, "", "Loyal"},
		{`describe Jazz med kit "Dented."`, item, "Dented.", ""},
		{`describe Jazz "Med kit" gm="Poison."`, item, "Dented.", "Poison."},
		{`describe Jazz "Med kit" Red`, item, "Red", "Poison."},
		{`item Jazz "Med kit" new`, item, "Red", "Poison."},
		{`describe Mine "Dark." gm="A trap."`, scene, "Dark.", "A trap."},
		{`describe "Damp." scene=Mine`, scene, "Damp.", "A trap."},
		{`describe Mine none`, scene, "", "A trap."},
	} {
		tb.Play(step.line)
		require.Equal(t, rules.Description{Text: step.text, Note: step.note}, step.of(), step.line)
	}
	require.Equal(t, rules.Description{Note: "Loyal"}, sheet())
}

func TestASlipInANameDescribesNothing(t *testing.T) {
	storyTable(t).Play(`
! describe Jazz Medkat "Dented."
= error~"Med kit"
! describe Jaz "Born in Iacon."
= code=unknown error~Jazz
! describe Jazz born in Iacon
= error~"in quotes"
! narrate Jazz runs away
= error~"in quotes"
! describe Jazz
! narrate " " scene=Mine
! narrate "Dust."
= error~"scene="`)
}

func TestAPassageSurvivesBeingWrittenAsALine(t *testing.T) {
	tb := storyTable(t)
	long := strings.Repeat("я\n", rules.MaxPassage/2-1) + "яя"
	for _, written := range []string{"Boom", "Jazz", "none", "force", "Med kit", "Mine", "a\nb", `a\nb`, `say "hi" # «там» x=1`, long} {
		for _, parts := range []struct {
			actor, verb string
			args        map[string][]string
		}{
			{"Jazz", "narrate", map[string][]string{}},
			{"", "narrate", map[string][]string{"scene": {"Mine"}}},
			{"Jazz", "describe", map[string][]string{"gm": {written}}},
			{"Jazz", "describe", map[string][]string{"item": {"Med kit"}}},
			{"", "describe", map[string][]string{"scene": {"Mine"}}},
		} {
			parts.args["text"] = []string{strings.ReplaceAll(written, "\n", "\r\n")}
			l, err := line.Compose(parts.actor, parts.verb, parts.args, "")
			require.NoError(t, err)
			composed, err := l.Resolve(tb.Registry(), tb.State())
			require.NoError(t, err)
			require.Equal(t, written, composed.Action.Passage(composed.Intent))
			for _, lang := range []text.Lang{text.English, text.Russian} {
				typed := line.Format(tb.Registry(), tb.State(), composed.Intent, lang)
				l, err = line.Parse(typed)
				require.NoError(t, err, typed)
				parsed, err := l.Resolve(tb.Registry(), tb.State())
				require.NoError(t, err, typed)
				require.Equal(t, composed.Intent, parsed.Intent, typed)
			}
		}
	}
	_, err := line.Parse(`narrate "` + long + `!"`)
	require.ErrorContains(t, err, "at most 4000 characters")
	_, err = line.Parse("narrate \"\x1b[2J\"")
	require.ErrorContains(t, err, "control character")
}

func TestCopiesCannotFillACampaignWithDescriptions(t *testing.T) {
	tb := storyTable(t)
	tb.Play(`describe Jazz "` + strings.Repeat("я", rules.MaxPassage) + `"`)
	tb.Play(strings.Repeat("copy Jazz 50\n", 4) + "! copy Jazz 50\n= error~\"bytes of descriptions\"\ncopy Jazz 49\ndescribe Jazz none")
}
