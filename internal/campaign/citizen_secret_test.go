package campaign

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/internal/view/forms"
	"letopis/internal/view/post"
)

// prying reads another sheet in each way that a file can.
const prying = `  pry:
    for: Bar_Fly
    args: {mark: sheet}
    rolls:
      look: 1d20 + max(mark.Brawn, 1) + 2 * mark.strength + if(mark.удаль > 4, 3, 1)
      pool: (mark.Brawn)d6 + 1d(mark.max_HP)
      again: look - pool
    results:
      seen: {when: look > 1}
      unseen:
    then:
      - let weight = mark.max_HP
      - note weighs {weight}, and {mark.Guard_Value} to hit
      - mark.HP -= 1d4 + mark.strength
  bully:
    for: Bar_Fly
    args: {mark: sheet}
    require: [{that: mark.Brawn > 4, else: picks only on the strong}]
    rolls: {shove: 1d6}
  boast:
    for: spark`

// seenOf is all that a player can read of some play, less what differs between any two campaigns.
func (tb *table) seenOf(previews ...string) (seen []string) {
	tb.t.Helper()
	bare := func(e client.Entry) string {
		e.Time, e.Hash, e.Digest = client.Entry{}.Time, "", ""
		return encoded(tb.t, e)
	}
	for seq := range tb.head() {
		if e := tb.show(seq + 1); e.Type == client.PlayEntry && e.Action != "game" {
			seen = append(seen, bare(e))
		}
	}
	for _, typed := range previews {
		e, err := tb.send(typed, Request{Preview: true})
		seen = append(seen, fmt.Sprint(typed, bare(e), err))
	}
	for _, action := range []string{"Throw_Punch", "bully"} {
		seen = append(seen, fmt.Sprint(optionLabels(tb.formOf(forms.FormQuery{Actor: "Tom", Action: action})["Victim"])))
	}
	state, err := tb.State(tb.t.Context(), Past{})
	require.NoError(tb.t, err)
	return append(seen, encoded(tb.t, state.Scenes), anyLink.ReplaceAllString(tb.plainPost(post.Recap{First: 1, Last: tb.head()}), ""))
}

// The same play with other secret numbers must look the same to a player, as long as its results are the same.
func TestAPlayerCannotTellAFilesSecretNumbersApart(t *testing.T) {
	play := func(brawn, strength, dash, health, bonus int) []string {
		gm := newTable(t)
		anna := gm.as(gm.invite("Anna", "player"))
		gm.addTavern("  boast:\n    for: spark", prying)
		numbers := fmt.Sprintf("brawn=%d stomach=%d dash=%d max_hp=%d", brawn, strength, dash, health)
		pool := strings.Repeat(",1", brawn+1)
		gm.do("add barfly Tom max_hp=50", "handover Tom Anna", "add barfly Boris max_hp=50",
			"add barfly Boss secret "+numbers, "add barfly Lurker offstage "+numbers,
			fmt.Sprintf("add spark Spy secret swagger=%d", dash),
			"Tom: punch Boss dice=19,2", "Tom: punch Boss dice=1", "Tom: pry Boss dice=9"+pool+",2",
			"Boss: punch Tom dice=1", "Boss: try brawn dice=6,6", "Lurker: try dash dice=1,1", "adjust Lurker hp-=2", "Spy: boast dice=10",
			fmt.Sprintf("Boris: try brawn secret dice=%d,1", bonus),
			fmt.Sprintf("condition Tom Hexed secret swing=%d guard=%d", bonus, bonus), fmt.Sprintf("item Tom Charm secret dash=%d", bonus),
			"Tom: punch Boris dice=15,2", "Tom: try dash dice=6,6", "Boris: punch Tom dice=1")
		gm.addTavern("  boast:\n    for: spark", prying, "      tab:", "      grit: Brawn + 1\n      tab:")
		return anna.seenOf("Tom: punch Boss", "Tom: punch Boris", "Tom: pry Boss", "Tom: bully Boss", "Tom: try dash", "Tom: punch Lurker")
	}
	one, other := play(2, 1, 3, 30, 1), play(5, 4, 7, 44, 3)
	require.Len(t, other, len(one))
	for i := range one {
		assert.Equal(t, one[i], other[i])
	}
	assert.NotContains(t, strings.Join(one[:len(one)-5], ""), "Lurker")
}

func TestASecretSheetOfAFilesKindIsNotTakenForFallen(t *testing.T) {
	gm, anna := inTavern(t)
	gm.do("add barfly Boss secret")
	assert.ElementsMatch(t, []string{"Boris", "Boss"}, optionLabels(anna.formOf(forms.FormQuery{Actor: "Tom", Action: "Throw_Punch"})["Victim"]))
	standing := anna.previewOf("Tom: punch Boss")
	assert.NotEmpty(t, standing.Rolls)
	gm.do("adjust Boss hp=0")
	assert.Equal(t, standing.Rolls, anna.previewOf("Tom: punch Boss").Rolls)
	_, err := anna.try("Tom: punch Boss")
	assert.ErrorContains(t, err, "only the GM can see")
}
