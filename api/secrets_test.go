package api_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/events"
	"letopis/internal/client/wire"
	"letopis/internal/view"
)

// A marker is a word that starts with Marker, or a number from 7300 to 7399 or 930 to 939.
// Hashes, ids and times are not values, and could match by chance.
var (
	marker    = regexp.MustCompile(`(?i)marker|\b73\d\d\b|\b93\d\b`)
	notValues = regexp.MustCompile(`[0-9a-f-]{36}|[0-9a-f]{64}|\d{4}-\d\d-\d\d[T ][\d:.]+`)
)

func markersIn(reply string) []string {
	return marker.FindAllString(notValues.ReplaceAllString(reply, ""), -1)
}

// plantMarkers plays a campaign in which Anna's sheet is Jazz.
func plantMarkers(s site, anna string) {
	gm := func(format string, args ...any) view.Entry { return s.do(token, fmt.Sprintf(format, args...)) }
	gm("handover Jazz Anna")
	made := gm("add spark Boss money=7301 secret # MarkerNote")
	gm("item Boss MarkerGun 7302 to-hit=3")
	gm("track Boss MarkerRage 7303")
	gm("condition Boss MarkerCurse dodge=-2 new")
	gm("copy Boss")
	gm("battle Jazz Boss Rod")
	hit := gm("Boss: attack Jazz shooting weapon=MarkerGun mod=931 dice=20 # MarkerPlan")
	s.do(anna, "Jazz: hurt 10", "Jazz: attack Boss shooting")
	gm("adjust Boss money+=7304")
	free := gm("Rod: roll 1d1000+932 dice=933 secret post=https://forum.example/MarkerPost # MarkerWhy")
	check := gm("Jazz: check perception mod=934 secret")
	gm("amend %d mod=935 # a slip", check.Seq)
	gm("reroll %d # again", free.Seq)
	gm(`insert before=%d "Boss: check melee mod=936" # forgotten`, hit.Seq)
	gm("amend %d money=7305 # richer", made.Seq)
	s.do(anna, fmt.Sprintf(`dispute %d "void %d" # too far`, hit.Seq, hit.Seq))
	gm("amend %d mod=937 # closer", hit.Seq)
	gm("overturn %d # after all", gm("void %d # no boss", made.Seq).Seq)
	gm("round")
	gm("end")
}

func TestNoMarkerReachesAPlayer(t *testing.T) {
	s := start(t)
	anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "spectator")
	live := s.follow(anna, "")
	plantMarkers(s, anna)
	head := int(decode[view.Campaign](t, s.call("GET "+iacon, "", 200)).Head.Seq)
	s.do(token, "permit public=yes")

	var reads []string
	for _, route := range s.routes() {
		if strings.HasPrefix(route, "GET …") {
			reads = append(reads, filled(route, "Boss", "2"), filled(route, "Jazz", "2"))
		}
		for seq := 1; seq <= head && strings.Contains(route, "{seq}"); seq++ {
			reads = append(reads, filled(route, "Boss", strconv.Itoa(seq)))
		}
	}
	for seq := 1; seq <= head; seq++ {
		reads = append(reads, fmt.Sprintf("GET %s/state?at=%d", iacon, seq), fmt.Sprintf("GET %s/state?as_seen=true&at=%d", iacon, seq))
	}
	for _, rest := range []string{
		"entries?rulings=true", "entries?sheet=Boss", "entries?order=play", "sheets/Boss/why/money", "sheets/Boss/why/MarkrRage",
		"ledger?sheet=Boss", "completions?line=Boss:+attack+Jazz+weapon%3D", "completions?line=condition+Jazz+", "completions?line=clear+Boss+",
	} {
		reads = append(reads, "GET "+iacon+"/"+rest)
	}
	seenByGM := map[string]bool{}
	for i, read := range reads {
		status, reply := s.ask([]string{anna, boris, ""}[i%3], read, "") // three viewers, to stay within one's allowance
		require.NotEqual(t, 429, status)
		assert.Empty(t, markersIn(reply), read)
		_, reply = s.ask(token, read, "")
		for _, found := range markersIn(reply) {
			seenByGM[found] = true
		}
	}
	for _, planted := range strings.Fields("Marker 7301 7302 7303 7304 7305 931 932 933 934 935 936 937") {
		assert.True(t, seenByGM[planted], "the same reads show %s to a GM", planted)
	}

	for _, search := range []string{"text=MarkerGun", "text=MarkerWhy", "text=MarkerNote", "text=931", "action=roll"} {
		_, reply := s.ask(anna, "GET "+iacon+"/entries?"+search, "")
		assert.Empty(t, decode[view.Log](t, reply).Entries, search)
	}
	for _, line := range []string{
		"Jazz: attack Boss shooting", "Jazz: detect Boss", "Jazz: attack Boss melee weapon=MarkrGun", "Boss: attack Jazz shooting weapon=MarkrGun",
		"Jazz: pay Boss 1", "Boss: pay Jazz 999999", "Jazz: dodge from=13", "Jazz: counter from=13", "void 13", "undo", `dispute 13 "amend 13 weapon=MarkrGun" # a guess`,
	} {
		for _, preview := range []bool{true, false} {
			_, reply := s.submit(anna, wire.Submission{Line: line, Preview: preview})
			assert.Empty(t, markersIn(reply), line)
		}
	}
	for id := ""; id != strconv.Itoa(head); {
		event := live.next()
		assert.Empty(t, markersIn(event["data"]), event["id"])
		id = event["id"]
	}
}

func TestAnAttackOnASecretSheetShowsOwnDiceAndResultOnly(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Rod Anna", "add spark Boss secret")
	_, reply := s.submit(anna, wire.Submission{Line: "Rod: attack Boss shooting", Preview: true})
	preview := decode[view.Entry](t, reply)
	assert.Empty(t, preview.Odds.Results)
	assert.Empty(t, preview.Digest)

	attack := s.do(anna, "Rod: attack Boss shooting")
	assert.NotEmpty(t, attack.Result)
	assert.Len(t, attack.Rolls[0].Faces, 1)
	assert.EqualValues(t, 3, attack.Rolls[0].Modifiers[0].Value)
	assert.Nil(t, attack.Rolls[0].Total)
	assert.Empty(t, attack.Facts)
}

func TestARevealedRollVerifies(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	first := s.do(token, "Jazz: check melee mod=931 secret")
	s.do(token, "Jazz: check melee mod=932 secret")
	verify := func() (events.Report, []string) {
		_, export := s.ask(anna, "GET "+iacon+"/export", "")
		report, err := events.Verify(strings.NewReader(export), nil)
		require.NoError(t, err)
		return report, markersIn(export)
	}
	report, _ := verify()
	assert.Equal(t, []int{0, 2}, []int{report.Verified, report.Sealed})

	s.do(token, fmt.Sprint("reveal ", first.Seq))
	report, markers := verify()
	assert.Equal(t, []int{1, 1}, []int{report.Verified, report.Sealed})
	assert.Contains(t, markers, "931")
	_, reply := s.ask(anna, fmt.Sprint("GET ", entries, "/", first.Seq), "")
	assert.Equal(t, first.Rolls, decode[view.Entry](t, reply).Rolls)
	_, reply = s.ask(anna, fmt.Sprint("GET ", entries, "/", first.Seq+1), "")
	assert.Empty(t, markersIn(reply))
}
