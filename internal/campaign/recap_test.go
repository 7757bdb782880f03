package campaign

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"letopis/api/client"
	"letopis/events"
	"letopis/internal/view/post"
)

func (tb *table) plainPost(about post.Subject) string {
	tb.t.Helper()
	written, err := tb.Post(tb.t.Context(), about, post.Options{Format: client.PlainText, Origin: cardOrigin}, Everyone)
	require.NoError(tb.t, err)
	return written.Text
}

func TestARecapTellsABattleAsItStands(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Jazz", "add spark Foe", "add spark Bystander", "battle Jazz Foe initiative=10,5", // 5
		"Jazz: check perception dice=25", "Jazz: attack Foe melee charged dice=22", "Foe: hurt 20", "round",
		`narrate "The bridge gives way."`, "Foe: hurt 77", "Foe: attack Jazz melee dice=40", "Jazz: hurt 30", // 11 to 13
		"injure Jazz left-leg damaged", "condition Foe dead", "end",
		"reward Jazz 500", "item Jazz Rifle", "item Bystander Hat", "void 11 # a dud", "amend 8 amount=25 # armour")
	assert.Equal(t, strings.Join([]string{
		"How the battle went: Main", "",
		"A battle begins: Jazz and Foe.",
		"Round 1. Jazz strikes Foe: a critical hit (Charged Strike). Foe takes 25 damage (Health 100 → 75). The GM corrects entry 8 (Foe takes damage): Amount set to 25 — armour.",
		"Round 2. — The bridge gives way.",
		"The GM voids entry 11 (Foe takes 77 damage) — a dud. Foe strikes Jazz: a critical hit. Jazz takes 30 damage (Health 100 → 70). " +
			"Jazz is injured: left leg damaged. Foe dies. The battle ends.",
		"Afterwards. Jazz gets a reward of 500. Jazz now has Rifle.",
	}, "\n"), strings.Split(gm.plainPost(post.Recap{}), "\n\nEntries")[0])

	gm.do("battle Jazz Bystander", "reward Jazz 9")
	assert.NotContains(t, gm.plainPost(post.Recap{First: 7}), "reward of 9", "that is the next battle's")
	assert.Contains(t, gm.plainPost(post.Recap{}), "The battle goes on")

	span := gm.plainPost(post.Recap{First: 12, Last: 13})
	assert.Contains(t, span, "Foe strikes Jazz: a critical hit. Jazz takes 30 damage")
	assert.NotContains(t, span, "Charged")
	assert.Contains(t, gm.plainPost(post.Recap{First: 2, Last: 3}), "Nothing of note")
	for refusal, about := range map[string]post.Recap{"the earlier first": {First: 9, Last: 8}, "entry 999": {First: 1, Last: 999}, "not part of a battle": {First: 2}} {
		_, err := gm.Post(t.Context(), about, post.Options{Origin: cardOrigin}, Everyone)
		assert.ErrorContains(t, err, refusal)
	}
}

func TestALongRecapKeepsSomeOfEverything(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Jazz", "add spark Foe", "battle Jazz Foe", "Jazz: attack Foe melee charged dice=22 force")
	gm.do("void "+encoded(t, gm.do("Foe: hurt 3").Seq)+" # a dud", "Foe: hurt 45", "injure Foe neck damaged", `narrate "`+strings.Repeat("Dust. ", 600)+`"`)
	for range 50 {
		gm.do("Jazz: check melee dice=40", "Foe: hurt 1", "round")
	}
	gm.do("condition Foe dead", "end", "reward Jazz 500")
	for _, format := range post.Formats() {
		written, err := gm.Post(t.Context(), post.Recap{}, post.Options{Format: format, Origin: cardOrigin}, Everyone)
		require.NoError(t, err)
		length := len(utf16.Encode([]rune(written.Text)))
		assert.Less(t, length, 2000)
		assert.Greater(t, length, 1700)
		for _, told := range []string{"A battle begins", "Charged Strike", "a dud", "45 damage", "neck", "Dust. Dust.", "critical success", "Foe dies", "The battle ends", "500", "more events"} {
			assert.Contains(t, written.Text, told, format)
		}
	}
}

func TestARecapKeepsSecretsEvenFromAGM(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Jazz", "add spark Boss secret", "battle Jazz Boss", "Jazz: check stealth secret dice=40 # MARKER",
		"Boss: hurt 37", "item Boss MARKER", `describe Jazz gm="MARKER"`, "Boss: attack Jazz melee charged dice=22", "Jazz: hurt 5", "amend 6 amount=38 # oops", "end")
	for _, about := range []post.Recap{{}, {First: 1, Last: gm.head()}} {
		told := strings.Split(gm.plainPost(about), "https:")[0]
		assert.NotRegexp(t, `MARKER|critical success|Charged|37|38|→ 6\d|Stealth`, told)
		assert.Contains(t, told, "Health 100 → 95")
		whole, err := gm.Post(t.Context(), about, post.Options{Origin: cardOrigin}, GMOnly)
		require.NoError(t, err)
		assert.Contains(t, whole.Text, "Health 100 → 62")
	}
}

func TestAnAmbushIsInNoRecapUntilItEnters(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Jazz", "add spark Unicron offstage", "battle Jazz", "item Unicron Horns", "void 5 # no horns", "condition Jazz virus secret", "Jazz: hurt 5")
	for _, about := range []post.Recap{{}, {First: 1, Last: gm.head()}} {
		assert.NotRegexp(t, `Unicron|Horns|Virus`, gm.plainPost(about))
	}
	gm.do("enter Unicron")
	assert.Contains(t, gm.plainPost(post.Recap{}), "Unicron")
}

func TestRandomCampaignsHaveRecapsThatFit(t *testing.T) {
	for seed := range *seeds / 2 {
		s := newSimulation(t, seed)
		for range 100 {
			s.step()
		}
		spectator := s.as(s.invite("Recap reader", "spectator"))
		about := []post.Recap{{First: 1, Last: s.head()}}
		for seq := range s.head() {
			if e := spectator.show(seq + 1); e.Action == "battle" && e.Status == events.Standing {
				about = append(about, post.Recap{First: e.Seq})
			}
		}
		for _, recap := range about {
			told := s.plainPost(recap)
			assert.Less(t, len(utf16.Encode([]rune(told))), 2000)
			assert.Equal(t, spectator.plainPost(recap), told)
		}
	}
}

func TestARecapTellsAMechFight(t *testing.T) {
	gm := newTable(t)
	gm.do("add mech Atlas structure=80 weight=3000 speed=6", "add mech Locust structure=20 price=100", "add pilot Ivan machine=Atlas piloting=12", "item Locust Laser price=300 segment=ra",
		"battle Ivan Locust", "Ivan: move 3 heavy-obstacles run dice=3,3,3,4,4,4", "damage Locust 20 ct", "end",
		"add trader Depot", "item Depot Radar price=5", "Ivan: salvage Locust Laser dice=1,2,3", "Ivan: prize Locust", "Ivan: sell Depot Laser", "Ivan: sell Depot Locust")
	told := gm.plainPost(post.Recap{})
	assert.Regexp(t, `Ivan runs 3 hexes: a fall \(Atlas: Structure −\d+\)\. Locust takes 20 damage to the centre torso \(Wrecked; `, told)
	assert.Regexp(t, `Afterwards\. Ivan [^.]*salvage Laser[^.]*\. Ivan takes Locust as a prize\. Ivan sells the mech Locust to Depot for \d+\.\n`, told)
}

func TestARecapFindsACriticalInACrowd(t *testing.T) {
	gm := newTable(t)
	gm.do("add spark Drone", "copy Drone 2", "Drone*: check perception dice=10,40,30", "hurt Drone* 15")
	told := gm.plainPost(post.Recap{First: 1, Last: gm.head()})
	assert.Contains(t, told, "Drone-2 rolls for Perception: critical success")
	assert.Contains(t, told, "Drone-3: Health 100 → 85")
}

func TestARoundSummaryFoldsTheGMsSheets(t *testing.T) {
	gm, _ := seated(t)
	gm.do("copy Rod 6", "battle", "Rod-2: hurt 5")
	told := gm.plainPost(post.Round{})
	assert.Contains(t, told, "Rod, Rod-3, Rod-4, Rod-5, Rod-6, Rod-7 · Health 100/100")
	assert.Regexp(t, `Still owed:\nJazz \(Anna\): A post #\d+ \S+\nThe GM \(Rod, Rod-2, Rod-3 and 4 more\): A post #\d+ \S+$`, told)
}

func TestARoundSummaryHasGuestsAndProposals(t *testing.T) {
	gm, anna := seated(t)
	gm.do("scene Flashback Rod", "scene Flashback Jazz guest", "Rod: attack Jazz melee dice=30")
	gm.do("decline " + encoded(t, anna.do(`propose "reward Jazz 1000"`).Seq) + " # not earned")
	anna.do(`propose "reward Jazz 5"`)
	told := gm.plainPost(post.Round{})
	assert.Contains(t, told, "Still owed:\nJazz (Anna): An answer to an attack")
	assert.Regexp(t, `Waiting for the GM:\n#\d+ \S+ Anna: reward Jazz 5$`, told)
}

func TestPostsTellProse(t *testing.T) {
	gm, anna := seated(t)
	told := anna.do(`Jazz: narrate "I run.\nFast.\n\nThe [b]bridge falls."`)
	assert.True(t, strings.HasPrefix(gm.plainPost(post.Entries{First: told.Seq}), fmt.Sprint("Jazz\nI run.\nFast.\n\nThe ［b］bridge falls.\n#", told.Seq)))

	described := gm.do(`describe Jazz "Born in Iacon.\nLikes music." gm="A double agent."`)
	for _, about := range []post.Subject{post.Sheet{Name: "Jazz"}, post.Entries{First: described.Seq}} {
		assert.Contains(t, gm.plainPost(about), "\nBorn in Iacon.\nLikes music.\n")
		assert.NotContains(t, gm.plainPost(about), "agent")
	}
}
