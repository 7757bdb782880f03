package web

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// postText is what the page offers to copy.
func (r reply) postText() string {
	for _, field := range elements(r.root, "textarea") {
		return field.FirstChild.Data
	}
	return ""
}

func TestRollsAreCopiedOnceWithoutScript(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz")
	anna, rolls := s.guest("Anna"), s.base+"/share?what=rolls"
	s.play("handover Jazz Anna", "Jazz: check melee # first")
	anna.get(rolls)
	page := anna.get(rolls)
	require.Contains(t, page.postText(), "[i]first[/i]", "looking moves no bookmark")
	assert.Contains(t, page.postText(), "[url="+s.server.URL+s.base+"/e/5]")

	s.play("Jazz: check melee # second")
	page = anna.post(s.base+"/share/copied", page.form())
	assert.Contains(t, page.postText(), "second", "it came after the page that was copied")
	assert.NotContains(t, page.postText(), "first")
	assert.Contains(t, anna.post(s.base+"/share/copied", page.form()).text(), "There are no new rolls.")
	assert.Contains(t, anna.get(rolls+"&sheet=Jazz").postText(), "first", "a sheet has its own bookmark")
	assert.Contains(t, anna.get(rolls+"&after=0").postText(), "first")
	assert.EqualValues(t, 6, s.last().Seq, "a copy is no entry")
}

func TestAPostKeepsItsFormatAndNoSecret(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Boss secret money=765432")
	gm, sheet := s.guest(owner), s.base+"/share?what=sheet&sheet=Boss"
	assert.NotContains(t, gm.get(sheet+"&format=markdown").body, "765432")
	assert.Regexp(t, `(?s)^> .*Money 765432`, gm.get(sheet+"&secrets=yes").postText())
	assert.Equal(t, http.StatusForbidden, s.guest("Anna").get(sheet+"&secrets=yes").status)
	for query, status := range map[string]int{"what=nothing": 404, "what=entries&first=x": 400, "what=entries&first=9": 404, "what=round&format=html": 400} {
		assert.Equal(t, status, gm.get(s.base+"/share?"+query).status, query)
	}
	assert.NotEmpty(t, gm.get(sheet).postText(), "a bad format is not remembered")
}

func TestCSVDownloadsInThePagesLanguage(t *testing.T) {
	s := newSite(t, "Иакон", "add spark Jazz", "Jazz: check melee dice=27")
	file := s.guest("Anna").get(s.base + "/csv/rolls?lang=ru")
	assert.True(t, strings.HasPrefix(file.body, "\uFEFFЗапись;"), file.body)
	assert.Contains(t, file.body, ";[27];27;")
	assert.Regexp(t, `^attachment; .*rolls\.csv$`, file.header.Get("Content-Disposition"))
}

func TestTheFairnessPageDrawsEachSeries(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "Jazz: roll 40d2 dice="+strings.Repeat("2,", 39)+"1", "Jazz: roll 1d6")
	page := s.guest("Anna").get(s.base + "/fairness?sheet=Jazz")
	cards := elements(page.root, "article")
	require.Len(t, cards, 2)
	assert.Equal(t, []string{"too-few", "suspect"}, []string{attr(cards[0], "data-verdict"), attr(cards[1], "data-verdict")})
	paths := elements(cards[1], "path")
	assert.Equal(t, "M5.00 100V97.5h40.00V100ZM55.00 100V2.5h40.00V100Z", attr(paths[0], "d"))
	assert.Equal(t, "M0.00 50.0h50.00L50.00 50.0h50.00", attr(paths[1], "d"))
	assert.Contains(t, page.text(), "The dice have run high.")
}

func TestALongPostComesInPartsAndTheChoiceIsRemembered(t *testing.T) {
	s := newSite(t, "Iacon", `narrate "`+strings.Repeat("Пыль висит в воздухе. ", 150)+`"`)
	anna, entry := s.guest("Anna"), s.base+"/share?what=entries&first=2"
	parts := func(r reply) int { return len(elements(r.root, "textarea")) }
	whole := anna.get(entry)
	assert.Equal(t, 1, parts(whole))
	assert.Equal(t, 4, parts(anna.get(s.base+"/share?"+whole.form("fit", "1000").Encode())))
	assert.Contains(t, anna.get(entry+"&fit=discord&format=markdown").text(), "Part 2 of 2")
	assert.Equal(t, http.StatusBadRequest, anna.get(entry+"&fit=7").status)
	assert.Equal(t, 2, parts(anna.get(entry)))
	anna.get(entry + "&fit=whole")
	assert.Equal(t, 1, parts(anna.get(entry)))
}

func TestABattlesEndLeadsToItsRecap(t *testing.T) {
	s := newSite(t, "Iacon", "add spark Jazz", "battle", "Jazz: hurt 5", "end")
	anna := s.guest("Anna")
	assert.Contains(t, anna.get(s.base+"/e/5").body, "/share?first=5&amp;what=recap")
	assert.Contains(t, anna.get(s.base+"/share?first=5&what=recap").postText(), "[b]Round 1.[/b] Jazz takes 5 damage")
	assert.Contains(t, anna.get(s.base+"/share?first=4&last=&what=recap").postText(), "Entries 4–6")
}
