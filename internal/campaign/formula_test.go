package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/base/fault"
)

func TestWordsAfterARollAreItsNoteUnlessTheyMakeASentence(t *testing.T) {
	gm, _ := seated(t)
	for typed, note := range map[string]string{
		"roll 1d20+7 initiative": "initiative", "roll 1d20 for damage # again": "for damage; again", "roll 1d20 and run": "and run",
		"roll 1d20 climb the wall vs=12": "climb the wall", "roll 1d20 find the secret door": "find the secret door",
	} {
		e := gm.do(typed)
		assert.Equal(t, note, e.Note, typed)
		assert.Empty(t, e.Veil, typed)
	}
	assert.NotEmpty(t, gm.do("roll 1d20 listening secret").Veil)
	e := gm.do("roll 1d20 against 12")
	assert.Equal(t, []string{"roll 1d20 vs=12", ""}, []string{e.Line, e.Note})
}

func TestAFormulaIsWrittenWithTodaysNamesAndReadsBack(t *testing.T) {
	gm, _ := seated(t)
	gm.do(`add spark "Dr. Who"`, "add spark D2", `add spark "★"`)
	for _, typed := range []string{
		"Jazz: roll 1d6 + Dr_Who.strength * D2.health", "roll 5d10>=8 vs=2 times=3", "roll max(1d4-3,1)", "Jazz: hurt amount=strength",
		"adjust Jazz health-=1d8+2 energy+=1d4", "Jazz: roll 1d20 under=Rod.strength+1", `roll "1d6+#8.strength"`, "Jazz: heal 1d4 + 1",
	} {
		written := gm.do(typed).Line
		assert.Equal(t, written, gm.do(written).Line, typed)
	}
	seq := gm.do("roll 1d6+Rod.strength").Seq
	gm.do("rename Rod Hot-Rod", "add spark Rod")
	assert.Equal(t, "roll 1d6+Hot_Rod.strength", gm.show(seq).Line)
	assert.Contains(t, gm.show(seq).Headline, "1d6+Hot_Rod.strength")
}

func TestTheWorkingOfAFormula(t *testing.T) {
	gm, _ := seated(t)
	gm.do("adjust Jazz strength=4")
	for typed, faces := range map[string][]string{
		"roll 4d6kh3 dice=1,4,5,6": {"1✗", "4", "5", "6"}, "roll 2d6r1! dice=1,6,3,2": {"1↻", "6!", "3", "2"},
		"roll 3d10>7 dice=8,7,9": {"8✓", "7", "9✓"}, "roll 3dF dice=1,2,3": {"−", "0", "+"},
	} {
		assert.Equal(t, faces, gm.do(typed).Rolls[0].FaceTexts(), typed)
	}
	assert.False(t, gm.do("roll 2d10>7 dice=1,2").Rolls[0].Thrown()[0].Counts())

	figures := func(r client.Roll) (all []string) {
		for _, term := range r.Modifiers {
			all = append(all, term.Figure()+" "+term.Label)
		}
		return all
	}
	const typed = "Jazz: roll 1d8 + (1d6+strength)*2 - 1[fog]"
	rolls := gm.do(typed + " dice=5,3").Rolls
	assert.Nil(t, rolls[0].Sum())
	assert.Equal(t, int64(18), *rolls[1].Sum())
	assert.Equal(t, []string{"(4) Strength", "+14 Calculation: (1d6+strength)*2", "-1 Number: fog"}, figures(rolls[1]))
	assert.Equal(t, "? Calculation: (1d6+strength)*2", figures(gm.previewOf(typed).Rolls[1])[1])

	repeated := gm.do("roll 1d6+1d4 times=2 dice=1,2,3,4").Rolls
	assert.Equal(t, []int64{3, 7}, []int64{*repeated[1].Sum(), *repeated[3].Sum()})
	assert.Equal(t, "Jazz takes 7 damage", gm.do("Jazz: hurt 2d6 dice=3,4").Headline)
	assert.Equal(t, "Rod takes 5 damage", gm.do("Jazz, Rod: hurt 1d6 dice=2,5").Steps[1].Headline)
	assert.Equal(t, "Jazz rolls 1d20 against 12 and gets 3: failure", gm.do("Jazz: roll 1d20 vs=12 dice=3").Headline)
}

// The number 7919 is a secret throughout, so it must be in nothing that the player gets.
func TestAFormulaGivesNoSecretAway(t *testing.T) {
	gm, anna := seated(t)
	gm.do("add spark Boss secret money=7919", "alias Boss Megatron", "track Boss Minions 3", "add spark Lurker offstage",
		"track Jazz Doom 7919 secret", "condition Jazz Hexed strength=3 secret", "reward Jazz 50")
	for _, typed := range []string{
		"Jazz: roll 1d6 + Megatron.money vs=10", "Jazz: roll 1d6 * Boss.money", "roll max(1d6, Boss.money)", "Jazz: roll 1d6 + doom",
		"Jazz: roll 1d6 + has(self, Hexed)", "roll 1d6 times=2 vs=Boss.money", "Rod: hurt min(1d6, Boss.money)", "adjust Jazz doom+=1d4",
		"Jazz: roll if(Boss.money > 5, 0, 1d6)",
	} {
		seen := encoded(t, anna.show(gm.do(typed).Seq))
		for _, secret := range []string{":7919", " 7919", ":792", "Megatron", "oom", "Hexed"} {
			assert.NotContains(t, seen, secret, typed)
		}
	}
	assert.Zero(t, anna.show(gm.do("Jazz: roll (strength)d6").Seq).Rolls[0].Sides, "the count would tell the modifier")
	gm.fails(fault.CodeRefused, "Jazz: roll 1d6 + Lurker.strength", "offstage")

	refusal := func(typed string) string {
		_, err := anna.try(typed)
		require.Error(t, err, typed)
		return err.Error()
	}
	assert.Equal(t, `Jazz has no number or counter "doom"`, refusal("Jazz: roll 1d6+doom"))
	assert.Equal(t, `Boss has no number or counter "minions"`, refusal("Jazz: roll 1d6+Boss.minions"))
	assert.NotContains(t, refusal("Jazz: roll 1d6+Lurke.strength"), "Lurker")
	assert.Contains(t, refusal("Jazz: roll (Boss.money)d6"), "only add")
	assert.Contains(t, refusal("Jazz: hurt Boss.money"), "only the GM")
	assert.Contains(t, refusal("adjust Jazz energy=Boss.money"), "Boss is a secret sheet")

	const probe = "Jazz: roll 1d2 + Boss.money vs=5000"
	assert.Empty(t, anna.previewOf(probe).Odds.Results)
	probed := anna.do(probe)
	assert.Empty(t, probed.Result)
	assert.Empty(t, probed.Notes)
	assert.Contains(t, gm.show(probed.Seq).Notes[0], "Success")

	asked := anna.do("Jazz: roll 1d2 + 100*has(self, Hexed) vs=50")
	assert.Equal(t, "failure", string(asked.Result))
	assert.Empty(t, asked.Veil)
	gm.do("adjust Jazz strength=2")
	anna.do("Jazz: pay Rod sum=strength")
	assert.Equal(t, int64(48), gm.value("Jazz", "money"))
	gm.verify()
}

func TestAProposedAmountIsRolledWhenItIsAccepted(t *testing.T) {
	gm, anna := seated(t)
	proposed := anna.do("propose adjust Jazz energy-=1d8+10")
	assert.Equal(t, int64(100), gm.value("Jazz", "energy"))
	accepted := gm.do("accept " + encoded(t, proposed.Seq))
	assert.Equal(t, int64(90-accepted.Rolls[0].Faces[0]), gm.value("Jazz", "energy"))
}

func TestNamesInAFormulaAreCompleted(t *testing.T) {
	gm, _ := seated(t)
	for partial, want := range map[string]string{
		"Jazz: roll 1d20+stre": "1d20+strength", "Jazz: roll 1d20 + Ro": "Rod.", "roll 1d20-Rod.hea": "1d20-Rod.health",
	} {
		words, err := gm.Complete(t.Context(), partial)
		require.NoError(t, err)
		assert.Contains(t, words, want, partial)
	}
}
