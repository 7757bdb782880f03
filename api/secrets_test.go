package api_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
)

// A marker is a word that starts with Marker, or a number from 7300 to 7399 or 930 to 939.
// Hashes, ids, times and fractions are not values, and could match by chance.
var (
	marker    = regexp.MustCompile(`(?i)marker|\b73\d\d\b|\b93\d\b`)
	notValues = regexp.MustCompile(`[0-9a-f-]{36}|[0-9a-f]{64}|\d{4}-\d\d-\d\d[T ][\d:.]+|\d\.\d+`)
)

func markersIn(reply string) []string {
	return marker.FindAllString(notValues.ReplaceAllString(reply, ""), -1)
}

// plantMarkers plays a campaign in which Anna's sheet is Jazz.
func plantMarkers(s site, anna string) {
	gm := func(format string, args ...any) client.Entry { return s.do(token, fmt.Sprintf(format, args...)) }
	gm("handover Jazz Anna")
	made := gm("add spark Boss money=7301 secret # MarkerNote")
	gm("item Boss MarkerGun 7302 to-hit=3")
	gm("track Boss MarkerRage 7303")
	gm("condition Boss MarkerCurse dodge=-2 new")
	gm("alias Boss MarkerAlias")
	gm("rename Boss Chief")
	gm("amend %d name=MarkerTitle # another", gm("alias Chief MarkerNick").Seq)
	gm("rename Chief Boss")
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

// plot is a game's play with secrets, in which Anna is the player.
type plot struct {
	plant func(s site, anna string)
	// sheets are read in every way, and keys are asked about for each.
	sheets, keys string
	// planted are the markers that a GM must find, and tries the lines that Anna attempts afterwards.
	planted string
	tries   []string
}

var plots = map[string]plot{
	"spark": {
		plantMarkers, "Boss Jazz", "money MarkrRage", "Marker 7301 7302 7303 7304 7305 931 932 933 934 935 936 937",
		[]string{
			"Jazz: attack Boss shooting", "Jazz: spot Boss", "Jazz: attack Boss melee weapon=MarkrGun", "Boss: attack Jazz shooting weapon=MarkrGun",
			"Jazz: pay Boss 1", "Boss: pay Jazz 999999", "Jazz: dodge from=18", "Jazz: counter from=18", "void 18", "undo",
			`dispute 18 "amend 18 weapon=MarkrGun" # a guess`, "Jazz: attack MarkrAlias shooting", "alias Jazz MarkrAlias remove",
			"I shoot MarkrAlias", "I atack Boss", "I shoot Boss with MarkrGun", "Boss shoots me", "status", "Boss?", "Boss's money?", "why Boss money", "MarkrRage?",
			"how many MarkrGun does Boss have?", "is Boss MarkrCurse?", "what is owed?", "odds to hit Boss", "correct 18 with MarkrGun", "why is my health low?",
		},
	},
	"ambush": {
		plantAmbush, "Jazz Rod Twin Boss Wasp Ivan 5", "money perception energy MarkrDoom", "Marker 7301 7302 7303 7304 7305 7306 7307 7308 931 932 933",
		[]string{
			"Jazz: attack MarkrBeast shooting", "Jazz: attack Mark* shooting", `Jazz: attack "#5" shooting`, "*: check perception", "Jazz: check perception",
			"Jazz: attack Rod shooting", "Jazz: give Rod MarkrBug", "Jazz: give Rod Rope", "I atack MarkrBeast", "status", "why is my perception low?", "MarkrDoom?",
		},
	},
	"age": {
		plantInAGE, "Thug Truck Naomi", "fortune defense hull", "Marker 931 932 933 934 935 7301",
		[]string{
			"Naomi: attack Thug", "Naomi: attack Thug grappling dice=5,5,5", "Naomi: stunt disarm weapon=MarkrKnife", "Naomi: damage",
			"Naomi: attack Thug mount=MarkrTurret", "Naomi: first-aid Thug", "Naomi: repair Truck", "Naomi: sabotage Truck", "Naomi: escape", "I atack Thug",
		},
	},
	"frame": {
		plantInFrames, "Hornet Wasp", "heat shield capacity", "Marker 931 932 933",
		[]string{"Wasp: use Rifle Hornet", "Wasp: hand Hornet Rifle", "Hornet: use MarkrLance Wasp", "damage Hornet 1 thermal"},
	},
	"pilot": {
		plantInMechs, "Locust Raider Ace Depot Ivan Atlas", "money gunnery trade", "Marker 931 932 933 934 7301 7302 7303 7304",
		[]string{
			"Ivan: buy Depot MarkrRelic", "Ivan: haggle Depot MarkrRelic", "Ivan: buy Depot Radar 999999", "Ivan: sell Depot Radar",
			"Ivan: shoot Ace Cannon distance=2", "Ivan: travel 3", "Ivan buys", "Ivan buys a MarkrRelic", "Depot?", "money?",
		},
	},
}

// reads lists every way to read a campaign. The flag secrets= is for a GM, and must give others nothing.
func (p plot) reads(s site, head int) (reads []string) {
	for _, route := range s.routes() {
		if !strings.HasPrefix(route, "GET …") {
			continue
		}
		reads = append(reads, filled(route, "Jazz", "2"), filled(route, "Jazz", "2")+"?secrets=true")
		for _, sheet := range strings.Fields(p.sheets) {
			if strings.Contains(route, "{sheet}") {
				reads = append(reads, filled(route, sheet, "2"))
			}
		}
		for seq := 1; seq <= head && strings.Contains(route, "{seq}"); seq++ {
			reads = append(reads, filled(route, "Jazz", strconv.Itoa(seq)))
		}
	}
	rest := []string{"entries?rulings=true", "entries?order=play&limit=500", "csv/ledger", "completions?line=condition+Jazz+", "completions?line=Mar", "completions?line=Jazz:+attack+Mar", "sheets/MarkrAlias"}
	for seq := 1; seq <= head; seq++ {
		rest = append(rest, fmt.Sprint("state?at=", seq), fmt.Sprint("state?as_seen=true&at=", seq))
	}
	for _, sheet := range strings.Fields(p.sheets) {
		for _, read := range []string{
			"entries?sheet=…", "ledger?sheet=…", "fairness?sheet=…", "posts/rolls?sheet=…", "completions?line=clear+…+",
			"completions?line=…:+attack+Jazz+weapon%3D", "completions?line=Ivan:+buy+…+",
		} {
			rest = append(rest, strings.ReplaceAll(read, "…", sheet))
		}
		for _, key := range strings.Fields(p.keys) {
			rest = append(rest, "sheets/"+sheet+"/why/"+key)
		}
	}
	for _, read := range rest {
		reads = append(reads, "GET "+iacon+"/"+read)
	}
	return reads
}

func TestNoMarkerReachesAPlayer(t *testing.T) {
	for game, p := range plots {
		t.Run(game, func(t *testing.T) {
			s := start(t)
			anna, boris := s.invite("Iacon", "Anna", "player"), s.invite("Iacon", "Boris", "spectator")
			live := s.follow(anna, "")
			p.plant(s, anna)
			head := int(decode[client.Campaign](t, s.call("GET "+iacon, "", 200)).Head.Seq)
			s.do(token, "permit public=yes")
			viewers := []string{anna, boris, "", s.invite("Iacon", "Vera", "player")} // several, to stay within one's allowance

			seenByGM := map[string]bool{}
			for i, read := range p.reads(s, head) {
				viewer := viewers[i%len(viewers)]
				if strings.Contains(read, "/sheets/") || strings.Contains(read, "/waiting") { // these have her offers
					viewer = anna
				}
				status, reply := s.ask(viewer, read, "")
				require.NotEqual(t, 429, status)
				assert.Empty(t, markersIn(reply), read)
				_, reply = s.ask(token, read, "")
				for _, found := range markersIn(reply) {
					seenByGM[found] = true
				}
			}
			for _, planted := range strings.Fields(p.planted) {
				assert.True(t, seenByGM[planted], "the same reads show %s to a GM", planted)
			}

			for _, search := range []string{"text=Marker", "text=MarkerGun", "text=MarkerWhy", "text=MarkerNote", "text=MarkerAlias", "text=931", "action=roll"} {
				_, reply := s.ask(boris, "GET "+iacon+"/entries?"+search, "")
				assert.Empty(t, decode[client.Log](t, reply).Entries, search)
			}
			for _, line := range p.tries {
				for _, preview := range []bool{true, false} {
					status, reply := s.submit(anna, client.Submission{Line: line, Preview: preview})
					require.NotEqual(t, 429, status)
					assert.Empty(t, markersIn(reply), line)
				}
			}
			for id := ""; id != strconv.Itoa(head); {
				event := live.next()
				assert.Empty(t, markersIn(event["data"]), event["id"])
				id = event["id"]
			}
		})
	}
}

func TestAnAttackOnASecretSheetShowsOwnDiceAndResultOnly(t *testing.T) {
	s := start(t)
	anna := s.invite("Iacon", "Anna", "player")
	s.do(token, "handover Rod Anna", "add spark Boss secret")
	_, reply := s.submit(anna, client.Submission{Line: "Rod: attack Boss shooting", Preview: true})
	preview := decode[client.Entry](t, reply)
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
	assert.Equal(t, first.Rolls, decode[client.Entry](t, reply).Rolls)
	_, reply = s.ask(anna, fmt.Sprint("GET ", entries, "/", first.Seq+1), "")
	assert.Empty(t, markersIn(reply))
}
