package api_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
)

// diceCounted gives the length of each series, by its name, die and source.
func (s site) diceCounted(query string) map[string]int {
	counted := map[string]int{}
	for _, series := range decode[client.Fairness](s.t, s.read(token, "fairness?"+query)).Series {
		counted[fmt.Sprint(series.Name, " ", series.Die, " ", series.Source)] = series.Dice
	}
	return counted
}

func TestEachDieCountsOnceWhateverRulingsDo(t *testing.T) {
	s := start(t)
	for _, step := range []struct {
		line string
		dice int
	}{
		{"Jazz: roll 2d6", 2}, {"amend 4 mod=1 # the same dice", 2}, {"amend 4 expression=3d6 # one more", 3}, {"overturn 6 # back to two", 3},
		{"amend 4 expression=3d6 # the same third die", 3}, {"reroll 4 # three new", 6}, {"overturn 9 # the old three", 6},
		{"amend 4 dice=6,6,6 # chosen, not rolled", 6}, {"void 4 # rolled all the same", 6}, {`insert before=4 "Jazz: roll 1d6" # forgotten`, 7},
		{"rewind 3 # from the start", 7},
	} {
		s.do(token, step.line)
		assert.Equal(t, map[string]int{"Jazz d6 drawn": step.dice}, s.diceCounted("sheet=Jazz"), step.line)
	}
}

func TestDiceBelongToWhoPlayedTheSheetThen(t *testing.T) {
	s := start(t)
	anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "player")
	s.do(token, "Jazz: roll 1d6", "handover Jazz Anna", "Jazz: roll 3d6 dice=1")
	s.do(anna, "Jazz: roll 4d6")
	s.do(token, "handover Jazz Boris")
	s.do(boris, "Jazz: roll 8d6")
	assert.Equal(t, map[string]int{
		"The whole table d6 drawn": 15, "The whole table d6 entered": 1, "Jazz d6 drawn": 15, "Jazz d6 entered": 1,
		"the server's owner d6 drawn": 1, "Anna d6 drawn": 6, "Anna d6 entered": 1, "Boris d6 drawn": 8,
	}, s.diceCounted(""))
	assert.Equal(t, map[string]int{"Boris d6 drawn": 8}, s.diceCounted("player=boris"))
	assert.Contains(t, s.call("GET "+iacon+"/fairness?player=Ana", "", 404), "Anna")
}

func TestVerdictsInPlainWords(t *testing.T) {
	s := start(t)
	s.do(token, "Jazz: roll 30d6 dice="+strings.Repeat("6,5,", 14)+"6,6", "Rod: roll 30d6 dice="+strings.Repeat("1,2,3,4,5,6,", 4)+"1,2,3,4,5,6",
		"Rod: check melee dice=40", "Rod: check melee dice=20", "amend 6 mod=1 # still one critical")
	jazz := decode[client.Fairness](t, s.read(token, "fairness?sheet=Jazz"))
	assert.Equal(t, 4, jazz.Tested, "the series that were not asked for count too")
	assert.Equal(t, "The dice have run high. Fair dice stray this far at most about 1 time in 10000, which is too rare to put down to luck.", jazz.Series[0].VerdictText)
	assert.Equal(t, client.Bar{From: 6, To: 6, Count: 16, Expected: 5}, jazz.Series[0].Bars[5])

	rod := decode[client.Fairness](t, s.read(token, "fairness?sheet=Rod&lang=ru")).Series
	require.Len(t, rod, 2)
	assert.Equal(t, "Судить рано: для проверки нужно 30 кубиков, а брошено 2.", rod[0].VerdictText)
	assert.Equal(t, client.Criticals{Rolls: 2, Successes: 1, ExpectedSuccesses: 0.25, ExpectedFailures: 0.25}, rod[0].Criticals)
	assert.Equal(t, client.VerdictFair, rod[1].Verdict)
}

func TestAForumRollCountsOnceAndApart(t *testing.T) {
	s := start(t)
	s.invite("Iacon", "jazz", "player")
	thread, err := os.ReadFile("../internal/intake/forum/testdata/phpbb.html")
	require.NoError(t, err)
	status, reply := s.ask(token, "POST "+iacon+"/forum", string(thread))
	require.Less(t, status, 300, reply)
	want := map[string]int{"The whole table d6 forum": 4, "jazz d6 forum": 2, "Hound d6 forum": 2}
	assert.Equal(t, want, s.diceCounted(""))

	want["Rod d6 forum"] = 2
	for _, line := range []string{"Rod: roll 2d6 dice=5/2", "void 6 # the wrong sheet", "Jazz: roll 2d6 dice=5/2", "void 5 # the wrong thread"} {
		s.do(token, line)
		assert.Equal(t, want, s.diceCounted(""), line)
	}
	s.do(token, "Jazz: check melee dice=[dice=52272-1:40:6:aim]")
	assert.Equal(t, map[string]int{"Jazz d40 forum": 1}, s.diceCounted("sheet=Jazz"))
	assert.Equal(t, map[string]int{"Hound d6 forum": 2}, s.diceCounted("player=hound"))

	assert.Equal(t, "Hound", s.table("rolls", ',')[2][3])
	assert.Contains(t, s.post(token, "entries/5?format=text").Text, "\nHound · ")
	assert.NotContains(t, s.post(token, "log").Text, "[dice")
}
