package campaign

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSentencesSayPlainlyWhatHappened(t *testing.T) {
	gm, _ := seated(t)
	gm.do("add age Naomi", "add vehicle Rover")
	for _, c := range [][3]string{
		{"adjust Jazz health-=10", "The GM edits Jazz: Health -10", "Мастер правит анкету «Jazz»: Здоровье -10"},
		{"adjust Jazz health=-10", "The GM edits Jazz: Health set to -10", "Мастер правит анкету «Jazz»: Здоровье теперь -10"},
		{"condition Rod стазис rounds=2", "Rod falls into stasis for 2 rounds", "Rod впадает в стазис на 2 раунда"},
		{"condition Rod погиб", "Rod dies", "Rod погибает"},
		{"Naomi: board Rover operator", "Naomi takes the controls of Rover", "Naomi садится за руль «Rover»"},
		{"Naomi: board", "Naomi gets out of the vehicle", "Naomi выходит из транспорта"},
		{"condition Naomi Dead", "Naomi dies", "Naomi погибает"},
		{"add spark Spark-2", "Spark-2 enters the story", "В истории появляется Spark-2 (Искра)"},
		{"add spark Sparky", "Sparky enters the story (Spark)", "В истории появляется Sparky (Искра)"},
	} {
		gm.tells(gm.do(c[0]).Seq, c[1], c[2])
	}
}

func TestACorrectionReadsAsItsPreviewAndSaysNothingTwice(t *testing.T) {
	gm, _ := seated(t)
	for _, c := range [][3]string{
		{"adjust Jazz health-=10", "health-=25", "(The GM edits Jazz): Health -25"},
		{"adjust Jazz health-=1 money+=5", "money+=7", "(The GM edits Jazz: Health -1): Money +7"},
		{"Rod: hurt 10", "amount=25", "(Rod takes damage): Amount set to 25"},
		{"Rod: hurt 3", "actor=Jazz", "(Jazz takes 3 damage): Actor — Jazz"},
		{"Jazz: check stealth dice=30", "mod=2", "(Jazz rolls for Stealth): Modifier set to 2"},
	} {
		seq := gm.do(c[0]).Seq
		typed, want := fmt.Sprintf("correct %d %s # misread", seq, c[1]), fmt.Sprintf("The GM corrects entry %d %s", seq, c[2])
		assert.Equal(t, want, gm.previewOf(typed).Headline)
		assert.Equal(t, want, gm.show(gm.do(typed).Seq).Headline)
	}
	assert.Contains(t, gm.inRussian().show(gm.head()).Headline, ": Модификатор теперь 2")
}

func TestALapseSaysWhatIsGone(t *testing.T) {
	gm, _ := seated(t)
	gm.do("Jazz: attack Rod shooting dice=30", "Rod: hurt 10", "correct 6 dice=9 # misread")
	assert.Equal(t, "this follows from “Hit” in entry 6, but that entry now has no such thing for Rod", gm.show(7).Lapse)
	assert.Equal(t, "основанием служит «Попадание» из записи 6, но теперь Rod ничего такого от неё не получает", gm.inRussian().show(7).Lapse)
}

func TestFiguresAreWrittenForReading(t *testing.T) {
	gm, _ := seated(t)
	for typed, want := range map[string][2]string{
		"roll 2d6+1": {"from 3 to 13, on average 8", "от 3 до 13, в среднем 8"},
		"roll 1d6+5": {"from 6 to 11, on average 8.5", "от 6 до 11, в среднем 8,5"},
	} {
		en, ru := gm.previewOf(typed).Odds, gm.inRussian().previewOf(typed).Odds
		assert.Equal(t, want, [2]string{en.Note, ru.Note})
		assert.Equal(t, en.Digest, ru.Digest)
	}

	assert.Equal(t, "Mark 1: 2 → 5", gm.do(`item Rod "Mark 1" 2`, `item Rod "Mark 1" 5`).Changes[0].Text)

	bought := gm.do("add pilot Ivan money=500", "add trader Depot", "item Depot Laser 2 price=100", "Ivan: buy Depot Laser")
	require.Contains(t, bought.Facts, bought.IdleFacts[0], "programs still get it")
	assert.Equal(t, []string{"List price 100", "Price 100", "Quantity 1"}, bought.FactTexts())
}
